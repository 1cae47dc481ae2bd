"""Find the quantities in a text, and pass over identifiers, dates and times."""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import isclose

from doceval_tui.values import number_phrases as phrases
from doceval_tui.values.bounds import bound_after, bound_before
from doceval_tui.values.dates import find_dates
from doceval_tui.values.numerals import Numeral, read_digits, read_words
from doceval_tui.values.quantity import Bound, Quantity
from doceval_tui.values.unit_reading import read_unit
from doceval_tui.values.unit_table import CURRENCIES
from doceval_tui.values.units import conversions, is_measure, known_unit

_PLAIN = re.compile(r"-?(?:0|[1-9]\d{0,17})(?:\.(\d{1,17}))?")
_FRACTION_SIGNS = "".join(phrases.FRACTION_SIGNS)
_INITIALS = "".join(sorted({word[0] for word in (*phrases.NUMBER_WORDS, "half", "a")}))
_CANDIDATE = re.compile(
    rf"""(?<![a-z](?=[a-z]))(?=[\d.{_FRACTION_SIGNS}]|\b(?i:[{_INITIALS}]))  # passes quickly over every other place
      (?:(?<![\w.])\.?\d|(?<=USD|EUR|GBP|CHF)\d|[{_FRACTION_SIGNS}]
      |\b(?i:(?:{"|".join(phrases.NUMBER_WORDS)}|twice|half(?=\ an?\ )
      |once(?=\ (?:a|per)\ |\ (?:dai|week|month|year)ly|[.,]|$)(?<!at\ once)
      |an?(?=\ (?:dozen|hundred|thousand|million|billion|minute|hour|day|week|fortnight|month|year)\b))\b))""",
    re.VERBOSE,
)
_PREFIX = re.compile(
    rf"""(?:(?<![\w)%+-])(?P<minus>[-−–]|(?<!or\ )(?:[Mm]inus|[Nn]egative)\ ))?
      (?:(?P<currency>(?:\b(?:US|CA?|AU?))?\$|[€£¥₹]|\b(?:Rs\.?|{"|".join(sorted(CURRENCIES))}))
      \ ?(?P<inner_minus>[-−])?)?$""",
    re.VERBOSE,
)
_MAGNITUDE = re.compile(rf"[ -]?(?i:({'|'.join(phrases.SCALE_WORDS)}))\b|( ?)([A-Za-z]{{1,2}})\b")
_REPEATED_IN_DIGITS = re.compile(r" ?\((\d[\d,]{0,12})\)")
_CURRENCY_AGAIN = re.compile(r" (?:USD|EUR|GBP|dollars|euros)\b")
_IDENTIFIER_TAIL = re.compile(
    r"[.:]\d|\([a-z\d]\)|-\d{1,9}-\d|/\d{1,9}(?![\d.,%])| ?(?i:[ap]\.?m\b|o'clock)|-\d{1,4}[A-Z]\b(?<![KMBTVW])"
)
_IDENTIFIER_HEAD = re.compile(r"(?:[#§№^] ?|\d[:/]|\b[^\W\d]\w{0,12}[-‑/]|\d-\d{1,9}-)$")
_REST_OF_IDENTIFIER = re.compile(r"(?:\d|[.:/‑-](?=\d))+")
_PREVIOUS_WORD = re.compile(r"([^\W\d]++)(\.?)[ \u00a0]$")
_RANGE_LINK = re.compile(
    r" ?(?:[-–—‑~…]|\.{2,3}) ?\+?| (?:to|through|bis) (?:\+|plus )?|-to-| (?P<both>and) (?:\+|plus )?"
)
_SIGN_WORDS = ("minus ", "Minus ", "negative ", "Negative ")
_AND_A_HALF = " and a half"
_YEAR_LEADS = ("in", "since", "year", "until", "during", "from", "fy", "copyright")
_ARTICLE_LEADS = ("within", "for", "least", "after", "than", "to", "over", "about", "takes", "is")
_COMMA_DECIMAL = re.compile(r"(?<![\d,.])(?:0,\d+|\d+,\d{1,2})(?![,.]?\d)")
_POINT_DECIMAL = re.compile(r"(?<![\d,.])(?:0\.\d+|\d+\.\d{1,2}|\d{1,3}(?:,\d{3}){2,})(?![,.]?\d)")
_SPACED_THOUSANDS = re.compile(r"(?<![\w.,])[1-9]\d{0,2}(?: \d{3})+(?!\d)")


def find_quantities(text: str, *, decimal_comma: bool = False) -> list[Quantity]:
    """Every quantity in the text, in order. With `decimal_comma`, 1,250 is one and a quarter."""
    if not decimal_comma and (plain := _plain(text)):
        return [plain]
    quantities: list[Quantity] = []
    dates = [(date.start, date.end) for date in reversed(find_dates(text))]
    position, floor = 0, -2
    while candidate := _CANDIDATE.search(text, position):
        while dates and dates[-1][1] <= candidate.start():
            dates.pop()
        in_date = bool(dates) and dates[-1][0] <= candidate.start()
        quantity = None if in_date else _read(text, candidate, floor, decimal_comma)
        if quantity is None:
            rest = None if candidate[0].isalpha() else _REST_OF_IDENTIFIER.match(text, candidate.end())
            position = rest.end() if rest else candidate.end()
            continue
        position = floor = quantity.end
        if quantities and (joined := _as_range(text, quantities[-1], quantity)):
            quantities[-1] = joined
        else:
            quantities.append(quantity)
    return quantities


def parse_quantity(text: str, *, decimal_comma: bool = False) -> Quantity | None:
    """The quantity, where the text is one number or range and nothing more than its bound or a restatement of it."""
    if not decimal_comma and (plain := _plain(text)):
        return plain
    source = _SPACED_THOUSANDS.sub(lambda spaced: spaced[0].replace(" ", "\u00a0"), text)
    found = find_quantities(source, decimal_comma=decimal_comma)
    if not 1 <= len(found) <= 2:
        return None
    first, last = found[0], found[-1]
    if last is not first and not (text[first.end : last.start].strip() == "(" and _restates(last, first)):
        return None
    before = text[: bound_before(text, first.start)[1]].strip().lower()
    after = text[bound_after(text, last.end)[1] :].strip(" \t\n.*+" if last is first else " \t\n.)")
    if after or before not in ("", "+", "±", "between", "from"):
        return None
    return replace(first, text=text[first.start : first.end])


def uses_decimal_comma(texts: Iterable[str]) -> bool:
    """Whether these texts write 0,35 more often than 0.35."""
    commas = points = 0
    for text in texts:
        if "," in text:
            commas += len(_COMMA_DECIMAL.findall(text))
        points += len(_POINT_DECIMAL.findall(text))
    return commas > points


def _plain(text: str) -> Quantity | None:
    found = _PLAIN.fullmatch(text)
    return Quantity(float(text), text, 0, len(text), resolution=1 / 10 ** len(found[1] or "")) if found else None


def _restates(second: Quantity, first: Quantity) -> bool:
    return any(isclose(value, first.value) for value in conversions(second.value, second.unit, first.unit))


def _read(text: str, candidate: re.Match[str], floor: int, decimal_comma: bool) -> Quantity | None:
    in_words = candidate[0].isalpha()
    at = candidate.start()
    numeral = _in_words(text, candidate) if in_words else read_digits(text, at, decimal_comma)
    if numeral is None or (not in_words and _is_part_of_identifier(text, at, numeral.end, floor)):
        return None
    start, sign, currency = _prefix(text, at, floor)
    value, resolution, end = _scaled(text, numeral, bool(currency))
    plus = text[end : end + 1] == "+" and not text[end + 1 : end + 2].isdigit()
    inner_bound, after_bound = bound_after(text, end + plus)
    unit, unit_end = _money_unit(text, end, currency) if currency else read_unit(text, after_bound, value)
    if unit and text.startswith(_AND_A_HALF, unit_end):
        value, resolution, unit_end = value + 0.5, 0.1, unit_end + len(_AND_A_HALF)
    is_times = candidate[0].lower() in ("once", "twice")
    if not unit or (is_times and "/" not in unit):
        unit, unit_end = "time" if is_times else "", end + plus
    if text[unit_end : unit_end + 1].isalnum() or _is_no_amount(text, candidate, start, numeral, unit):
        return None
    bound: Bound = "at_least" if plus or text[unit_end : unit_end + 2].rstrip(" .,") == "+" else inner_bound
    if bound == "exact":
        bound = bound_before(text, start)[0]
    if bound == "exact":
        bound = bound_after(text, unit_end)[0]
    return Quantity(sign * value, text[start:unit_end], start, unit_end, unit, bound, None, resolution)


def _in_words(text: str, candidate: re.Match[str]) -> Numeral | None:
    word = candidate[0].lower()
    if word == "half":
        return Numeral(0.5, 0.1, text.index(" ", candidate.end() + 1))
    if word in ("once", "twice"):
        return Numeral(1.0 if word == "once" else 2.0, 1.0, candidate.end())
    numeral = read_words(text, candidate.start())
    if numeral is None:
        opens = not text[max(0, candidate.start() - 2) : candidate.start()].strip()
        counts = opens or _word_before(text, candidate.start()) in _ARTICLE_LEADS
        return Numeral(1.0, 1.0, candidate.end()) if counts else None
    repeated = _REPEATED_IN_DIGITS.match(text, numeral.end)
    if repeated and float(repeated[1].replace(",", "")) == numeral.value:
        return numeral._replace(end=repeated.end())
    return numeral


def _money_unit(text: str, end: int, currency: str) -> tuple[str, int]:
    """The currency, with the rate that follows it, as in "$50 a day"."""
    again = _CURRENCY_AGAIN.match(text, end)
    end = again.end() if again else end
    rate, rate_end = read_unit(text, end, 0.5)
    return (currency + rate, rate_end) if rate.startswith("/") else (currency, end)


def _is_part_of_identifier(text: str, start: int, end: int, floor: int) -> bool:
    if text[start] == "0" and text[start + 1 : start + 2].isdigit():
        return True
    if start and (text[start - 1].isdigit() or (text[start - 1] in ".," and text[start - 2 : start - 1].isdigit())):
        return start != floor + 1 or text[start - 1] != ","
    if _IDENTIFIER_TAIL.match(text, end):
        return True
    head = None if _follows_word(text, start) else _IDENTIFIER_HEAD.search(text, max(0, start - 16), start)
    if head:
        return (
            start - floor > 1 and not head[0].endswith("-to-") and not text[head.start() - 1 : head.start()].isdigit()
        )
    return start - floor > 1 and start > 1 and text[start - 1] == "-" and text[start - 2].isdigit()


def _follows_word(text: str, position: int) -> bool:
    """The usual case, which spares the search for a sign or a mark before the number."""
    return position > 1 and text[position - 1] == " " and text[position - 2].islower()


def _prefix(text: str, position: int, floor: int) -> tuple[int, int, str]:
    """Where the quantity starts, its sign, and the currency written before it."""
    if _follows_word(text, position) and not text.endswith(_SIGN_WORDS, 0, position):
        return position, 1, ""
    found = _PREFIX.search(text, max(0, floor, position - 14), position)
    if found is None or not found[0]:
        return position, 1, ""
    currency = known_unit(found["currency"] or "")
    after_quantity = floor > 0 and found.start() - floor < 2 and not text[floor : found.start()].strip()
    if found["minus"] and after_quantity and found["minus"] != "−":
        return found.end("minus"), 1, currency
    return found.start(), -1 if found["minus"] or found["inner_minus"] else 1, currency


def _scaled(text: str, numeral: Numeral, money: bool) -> Numeral:
    found = _MAGNITUDE.match(text, numeral.end)
    if found is None:
        return numeral
    letters = phrases.MONEY_MAGNITUDE_LETTERS if money else phrases.MAGNITUDE_LETTERS
    scale = phrases.SCALE_WORDS.get(found[1].lower()) if found[1] else letters.get(found[3])
    if scale is None or (found[2] and not money and found[3] in "BT"):
        return numeral
    return Numeral(float(f"{numeral.value * scale:.15g}"), float(f"{numeral.resolution * scale:.15g}"), found.end())


def _word_before(text: str, position: int) -> str:
    found = _PREVIOUS_WORD.search(text, max(0, position - 14), position)
    if found is None or (found[2] and len(found[1]) > 4):
        return ""
    word = found[1].lower()
    return "" if word == "no" and not found[2] and text[position].isdigit() else word


def _is_no_amount(text: str, candidate: re.Match[str], start: int, numeral: Numeral, unit: str) -> bool:
    """Whether this is a label's number, a year, or "one" as a pronoun."""
    if is_measure(unit):
        return False
    previous = _word_before(text, start)
    if candidate[0].lower() == "one" and numeral.end == candidate.end():
        following = text[numeral.end : numeral.end + 4]
        if previous in phrases.BEFORE_PRONOUN_ONE or following.startswith("-"):
            return True
        return not unit and following[1:2].isalpha() and following[:1] == " " and following not in (" to ", " or ")
    if previous in phrases.IDENTIFIER_LABELS:
        return numeral.value >= 1
    return previous in _YEAR_LEADS and numeral.end - start == 4 and 1800 <= numeral.value <= 2100


def _as_range(text: str, low: Quantity, high: Quantity) -> Quantity | None:
    link = _RANGE_LINK.fullmatch(text, low.end, high.start)
    if link is None or low.high is not None or (low.unit and high.unit and low.unit != high.unit.split("/")[0]):
        return None
    lead = text[max(0, low.start - 30) : low.start].lower()
    if link["both"] and not lead.rstrip().endswith("between"):
        return None
    if lead.endswith("from ") and any(word in lead for word in phrases.CHANGE_WORDS):
        return None
    value = low.value
    scale = next((scale for scale in (10**12, 10**9, 10**6, 10**3) if high.value >= scale), 1)
    if high.resolution > 1 and low.resolution <= 1 and value < 1000 and value * scale < high.value:
        value *= scale
    if value >= high.value:
        return None
    unit, resolution = high.unit or low.unit, min(low.resolution * (value / low.value if value else 1), high.resolution)
    return Quantity(value, text[low.start : high.end], low.start, high.end, unit, "range", high.value, resolution)
