"""Whether a value in a call or a reply is the one that a suite names."""

import re
from decimal import Decimal

from pydantic import JsonValue

PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,3})?")


def as_number(value: JsonValue) -> Decimal | None:
    """Models write 40, 40.0 and "40" for the same amount."""
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    return Decimal(text) if PLAIN_NUMBER.fullmatch(text) else None


def same_value(wanted: JsonValue, given: JsonValue, *, exact: bool = True) -> bool:
    """Without `exact`, a mapping at any depth may have further keys."""
    if isinstance(wanted, dict) and isinstance(given, dict):
        if exact and len(wanted) != len(given):
            return False
        return all(key in given and same_value(value, given[key], exact=exact) for key, value in wanted.items())
    if isinstance(wanted, list) and isinstance(given, list):
        pairs = zip(wanted, given, strict=False)
        return len(wanted) == len(given) and all(same_value(one, other, exact=exact) for one, other in pairs)
    if isinstance(wanted, str) and isinstance(given, str):
        return wanted == given
    if (number := as_number(wanted)) is not None:
        return number == as_number(given)
    return wanted == given and type(wanted) is type(given)
