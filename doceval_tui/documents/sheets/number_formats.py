"""A cell's value as its number format shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|(?P<padding>[_*].|\[[^\]]*\])'
    r"|(?P<general>General|@)|(?P<fraction>(?:#+ )?[#?]+/[#?\d]+)"
    r"|(?P<digits>\.?[0#?][0#?,.]*(?:E[+-]0+)?)|(?P<other>.)",
    re.IGNORECASE,
)
SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])+')
CONDITION = re.compile(r"\[[<>=]")
LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]')
WIDE = Context(prec=400, rounding=ROUND_HALF_UP)
SIGNIFICANT_DIGITS = 15


def display(value: object, number_format: str) -> str:
    """Dates are ISO and negatives take a minus, since the sheet's own spelling depends on who opens it."""
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(
                Decimal(value if isinstance(value, int) else f"{value:.{SIGNIFICANT_DIGITS}g}"), number_format
            )
        case datetime():
            return _moment(value, LITERALS.sub("", number_format).lower())
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
        case date():
            return value.isoformat()
    return str(value)


def _moment(value: datetime, letters: str) -> str:
    if "h" in letters and value.time() != time():
        return f"{value.date().isoformat()} {display(value.time(), '')}"
    if "y" in letters and "d" not in letters:
        return value.strftime("%B %Y" if "m" in letters else "%Y")
    return value.date().isoformat()


def _number(value: Decimal, number_format: str) -> str:
    sections = SECTION.findall(number_format)
    if not sections or CONDITION.search(number_format) or not value.is_finite():
        return f"{value:f}"
    tokens = list(TOKEN.finditer(sections[0]))
    size = abs(value) * 100 ** sum(token["other"] == "%" for token in tokens)
    patterns = [token["digits"] for token in tokens if token["digits"]]
    if len(patterns) > 1:
        return _masked(size, tokens)
    shown = "".join(_token(token, size) for token in tokens).strip()
    return f"-{shown}" if value < 0 and re.search("[1-9]", shown) else shown


def _token(token: re.Match[str], size: Decimal) -> str:
    match token.lastgroup:
        case "digits":
            return _digits(size, token[0])
        case "general":
            return f"{size:f}"
        case "fraction":
            return _fraction(size, token[0])
        case "padding" | None:
            return ""
        case group:
            return token[group]


def _digits(size: Decimal, pattern: str) -> str:
    mantissa, is_scientific, _ = pattern.upper().partition("E")
    size /= 1000 ** (len(mantissa) - len(mantissa.rstrip(",")))
    whole, _, decimals = mantissa.rstrip(",").partition(".")
    if is_scientific:
        return f"{float(size):.{len(decimals)}E}"
    rounded = size.quantize(Decimal(1).scaleb(-len(decimals)), context=WIDE)
    units, _, fraction = format(rounded, ",f" if "," in whole else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return units.zfill(whole.count("0")) + (f".{fraction}" if fraction else "")


def _fraction(size: Decimal, pattern: str) -> str:
    below = pattern.partition("/")[2]
    nearest = Fraction(size).limit_denominator(int(below) or 1 if below.isdecimal() else 10 ** len(below) - 1)
    whole, rest = divmod(nearest, 1) if " " in pattern else (0, nearest)
    return " ".join(str(part) for part in (whole, rest) if part) or "0"


def _masked(size: Decimal, tokens: list[re.Match[str]]) -> str:
    """A mask such as `000-0000` takes its digits from the right."""
    digits = str(round(size))
    first = next(token for token in tokens if token["digits"])
    pieces = []
    for token in reversed(tokens):
        if pattern := token["digits"]:
            keep = 0 if token is first else max(len(digits) - len(pattern), 0)
            pieces.append(digits[keep:].zfill(pattern.count("0")))
            digits = digits[:keep]
        else:
            pieces.append(_token(token, size))
    return "".join(reversed(pieces)).strip()
