"""Read a unit in any of its spellings, and convert between units."""

import re
from functools import lru_cache

from doceval_tui.values.unit_table import BINARY_TWINS, RATE_SPELLINGS, UNITS, YEAR_IN
from doceval_tui.values.words import singular

_SINGULARS = {name: unit for unit, entry in UNITS.items() for name in filter(None, entry.names.split(","))}
# A name outranks a plural, or `Gbps` would be pounds sterling.
_NAMES = {f"{name}s": unit for name, unit in _SINGULARS.items()} | _SINGULARS | RATE_SPELLINGS
_SYMBOLS = {symbol: unit for unit, entry in UNITS.items() for symbol in filter(None, entry.symbols.split(","))}
_PER = re.compile(r"\s*/\s*|(?:^|\s+)per\s+(?!cent|million)", re.IGNORECASE)


def known_unit(spelling: str) -> str:
    """The unit with this spelling, or nothing."""
    return _SYMBOLS.get(spelling) or _NAMES.get(spelling.lower().replace("-", " "), "")


@lru_cache(maxsize=4096)
def parse_unit(text: str) -> str:
    """One spelling for a unit: `hrs` is `hour`, `requests per sec` is `request/second`, `Layers` is `layer`."""
    parts = _PER.split(" ".join(text.strip("()[]. \t\n").split()))
    return "/".join(known_unit(part) or singular(part.lower()) for part in parts)


def is_measure(unit: str) -> bool:
    """Whether this is a unit of measure or a rate, as against a counted noun or no unit at all."""
    return unit in UNITS or "/" in unit


def convert(value: float, from_unit: str, to_unit: str) -> float | None:
    """The value in another unit, or None where no fixed factor joins the two, as with business days and days."""
    if from_unit == to_unit:
        return value
    if (from_unit, to_unit) == ("°C", "°F"):
        return value * 1.8 + 32
    if (from_unit, to_unit) == ("°F", "°C"):
        return (value - 32) / 1.8
    factor = _factor(from_unit, to_unit)
    return None if factor is None else float(f"{value * factor:.14g}")


def conversions(value: float, from_unit: str, to_unit: str) -> list[float]:
    """Every fair reading of a conversion: a gigabyte is 1,000 megabytes to some writers and 1,024 to others."""
    binary = convert(value, BINARY_TWINS.get(from_unit, from_unit), BINARY_TWINS.get(to_unit, to_unit))
    return [reading for reading in dict.fromkeys((convert(value, from_unit, to_unit), binary)) if reading is not None]


@lru_cache(maxsize=4096)
def _factor(from_unit: str, to_unit: str) -> float | None:
    if from_unit == to_unit:
        return 1.0
    if "/" in from_unit and "/" in to_unit:
        (from_top, from_bottom), (to_top, to_bottom) = from_unit.split("/", 1), to_unit.split("/", 1)
        top = _factor(from_top, to_top) if from_top and to_top else 1.0
        bottom = _factor(from_bottom, to_bottom)
        return top / bottom if top and bottom else None
    if from_unit == "year" and to_unit in YEAR_IN:
        return YEAR_IN[to_unit]
    if to_unit == "year" and from_unit in YEAR_IN:
        return 1 / YEAR_IN[from_unit]
    source, target = UNITS.get(from_unit), UNITS.get(to_unit)
    if source is None or target is None or source.dimension != target.dimension:
        return None
    return source.size / target.size
