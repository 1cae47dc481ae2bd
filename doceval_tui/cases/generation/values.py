"""A fact's value as the answer to a question: its kind, and how it is written."""

import re
from dataclasses import dataclass
from typing import Literal

from doceval_tui.cases.generation import grammar, table_words
from doceval_tui.cases.generation.protocol import Withheld
from doceval_tui.cases.generation.screening import LEANS, fault_of_cell, fault_of_figure
from doceval_tui.cases.generation.wording import ORNAMENT, POINTER_LAST, quoted, unpunctuated
from doceval_tui.graph.facts import Fact
from doceval_tui.values.dates import parse_date
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.unit_table import CURRENCIES
from doceval_tui.values.units import convert, is_measure
from doceval_tui.values.words import stems

MOST_NAME_WORDS = 6
MOST_MEMBERS = 9
# Code, formulas, and a power of ten whose superscript was lost.
NOTATION = re.compile(r"[\[\]{}<>=→|×]|^10\d{1,2}/|^\?|^\+[$€£]|\dx\d\+|xxx")
OTHER_CASE = re.compile(r";|\b(?:if|unless|except|otherwise)\b")
CAVEAT = re.compile(r"\((?:really|actually|but|in practice|effectively)\b")
ANOTHER_VALUE = re.compile(
    r"(?<![\w-])\d(?!\S* increments)|\b(?:or|OR|plus|whichever|waived|up to|at least|minimum|maximum)\b"
)
QUALIFIER = re.compile(
    r"\+?(?: [^\W\d]+){0,2}|(?: [^\W\d]+)? (?:per|each|once|twice|after|before|from|for)(?: [^\W\d]+){1,5}"
)
"""The words after a number that stay with it in the answer."""
RUN_TOGETHER = re.compile(r"\d,\d{1,2},\d{1,2}(?!\d)|xxx")
REMARK = re.compile(r"\([^()]*\)")
OPEN_ENDED = re.compile(r"\b(?:such as|possibly|etc|and so on|and others|as appropriate|e\.g)\b", re.IGNORECASE)
ONE_OF = re.compile(r"^(?:[Oo]ne|[Aa]ny) of:? ")
MONEY_UNIT = re.compile(r"([$€£])([kKMB]?)")
STANDS_FOR_ANOTHER = re.compile(r"[Aa]s (?:for |in |per )?§?\d+\.\d|\$\{?[A-Z]+_[A-Z_]+\}?$")
STAND_IN = re.compile(
    r"\b(?:foo(?![dlt])|lorem ipsum|j(?:ohn|ane) doe\b|your[-_][a-z])|\bexample\.(?:com|org|net)\b", re.IGNORECASE
)
"""What writers put where the reader's own value goes."""
FIGURE_FIRST = re.compile(r"\+?[$€£]?\d")
CODE = re.compile(r"[\d.]+")
BRACKET_NEXT = re.compile(r"\s*\((?:or )?([^()]+)\)")

ValueKind = Literal["number", "date", "entity", "flag", "set", "description"]


@dataclass(frozen=True, slots=True)
class Value:
    kind: ValueKind
    """A `description` is too long to ask for, so questions quote it and ask whose it is."""
    text: str
    quantity: Quantity | None = None
    equivalent: str = ""
    """The same quantity as the document restates it in brackets."""
    holds: bool = False
    """Whether a `flag` is set."""

    @property
    def shown(self) -> str:
        return self.text if self.kind in ("number", "date") or self.is_code else quoted(self.text)

    @property
    def is_code(self) -> bool:
        return self.kind == "entity" and bool(CODE.fullmatch(self.text))

    @property
    def is_phrase(self) -> bool:
        """Ordinary words, which a right reply may put another way. A name has to be given as it is."""
        words = self.text.split()
        return len(words) >= 3 and sum(word.islower() for word in words) >= 2

    @property
    def members(self) -> list[str]:
        return [re.sub(r"^(?:or|and) ", "", unpunctuated(line)) for line in self.text.splitlines()]

    def differs_from(self, other: "Value") -> bool:
        """Whether it is of the same sort, and plainly another value."""
        if self.kind != other.kind:
            return False
        if self.quantity and other.quantity:
            ends = ends_in_unit(other.quantity, self.quantity.unit)
            own = ends_in_unit(self.quantity, self.quantity.unit)
            return ends is not None and own is not None and ends != own and not _is_inside(ends, own)
        ours, theirs = (set(stems(value.text)) or {value.text.casefold()} for value in (self, other))
        return not (ours <= theirs or theirs <= ours)


def _is_inside(ends: tuple[float, ...], span: tuple[float, ...]) -> bool:
    """Where the dose is 40 to 90, a dose of 50 is not plainly wrong."""
    return len(ends) == 1 and span[0] <= ends[0] <= span[-1]


def ends_in_unit(quantity: Quantity, unit: str) -> tuple[float, ...] | None:
    """A number, or both ends of a range, in another unit."""
    ends = (quantity.value,) if quantity.high is None else (quantity.value, quantity.high)
    if quantity.unit == unit:
        return ends
    converted = [convert(end, quantity.unit, unit) for end in ends]
    return tuple(end for end in converted if end is not None) or None


def restated(text: str, end: int, decimal_comma: bool) -> re.Match[str] | None:
    """The bracket after a quantity that holds only another quantity, as in `2 days (16 hours)`."""
    bracket = BRACKET_NEXT.match(text, end)
    found = find_quantities(bracket[1], decimal_comma=decimal_comma) if bracket else []
    return bracket if bracket and len(found) == 1 and len(bracket[1].split()) <= 3 else None


def value_of(fact: Fact, decimal_comma: bool) -> Value | Withheld:
    if fact.doubt:
        return Withheld("a fact is in doubt")
    if fact.kind == "prose":
        return _stated_value(fact, decimal_comma)
    if fault := fault_of_cell(fact):
        return Withheld(fault)
    if fact.quantity:
        return _number(fact, fact.quantity, decimal_comma)
    return _words(fact)


def _stated_value(fact: Fact, decimal_comma: bool) -> Value | Withheld:
    statement = fact.statement
    if not (statement and statement.slot):
        return Withheld(LEANS)
    if fault := fault_of_figure(fact, statement, *statement.slot):
        return Withheld(fault)
    bracket = restated(statement.sentence, statement.slot[1], decimal_comma)
    return Value("number" if fact.quantity else "date", fact.tail, fact.quantity, bracket[1] if bracket else "")


def _number(fact: Fact, quantity: Quantity, decimal_comma: bool) -> Value | Withheld:
    text, equivalent = fact.tail, ""
    if not quantity.unit and "version" in stems(fact.relation):
        return Withheld("the number is a version, and no amount")
    if not is_measure(quantity.unit) and re.match(r" [A-Za-z]\S* \S+ ", text[quantity.end :]):
        return Withheld("the number is only the start of the value")
    if RUN_TOGETHER.search(text):
        return Withheld("the cell holds several values that nothing tells apart")
    if OTHER_CASE.search(REMARK.sub("", unpunctuated(text[quantity.end :]))):
        return Withheld("the number holds for only one of the cases in its cell")
    if CAVEAT.search(text, quantity.end):
        return Withheld("a remark in the cell takes its number back")
    if len(text) > quantity.end:
        bracket = restated(text, quantity.end, decimal_comma)
        equivalent = bracket[1] if bracket else ""
        rest = unpunctuated(text[bracket.end() if bracket else quantity.end :]).partition(". ")[0]
        if ANOTHER_VALUE.search(rest):
            return Withheld("the cell goes on to another value, or to what changes this one")
        if not QUALIFIER.fullmatch(text, quantity.end):
            text = text[: quantity.end]
    unit = fact.cell.unit if fact.cell else ""
    is_a_remark = re.fullmatch(r"[A-Za-z ]{4,}", unit) and not is_measure(quantity.unit)
    if unit and text[-1].isdigit() and unit not in text and not (is_a_remark or any(map(str.isdigit, unit))):
        text = with_unit(text, unit)
    if text.split()[0].istitle() and text.split()[0].isalpha():
        text = text[0].lower() + text[1:]
    return Value("number", " ".join(text.split()), quantity, equivalent)


def with_unit(number: str, unit: str) -> str:
    """As people write it: `12 kg`, `12%` and, under `$M`, `$12M`."""
    if money := MONEY_UNIT.fullmatch(unit):
        return re.sub(r"^(\D*?)[$€£]?(?=\d)", rf"\1{money[1]}", number) + money[2]
    if unit in CURRENCIES and re.search("[$€£¥]", number):
        return number
    return number + (unit if unit[0] in "%/" else f" {unit}")


def _words(fact: Fact) -> Value | Withheld:
    text = ORNAMENT.sub("", POINTER_LAST.sub("", unpunctuated(fact.tail)))
    plain = text.casefold()
    if fact.cell and fact.cell.mark is not None:
        return Value("flag", text, holds=fact.cell.mark)
    is_a_setting = fact.relation.casefold() == "default" and plain in ("true", "false")
    if (plain in table_words.YES_CELLS or plain in table_words.NO_CELLS) and not is_a_setting:
        return Value("flag", text, holds=plain in table_words.YES_CELLS)
    is_a_link = plain in table_words.LINK_TEXTS or plain == fact.relation.casefold()
    if (
        is_a_link
        or plain in table_words.NO_VALUE
        or plain.startswith(table_words.POINTERS)
        or STANDS_FOR_ANOTHER.match(text)
        or not any(map(str.isalnum, text))
    ):
        return Withheld("the cell gives no value")
    if STAND_IN.search(text) and len(text.split()) <= MOST_NAME_WORDS:
        return Withheld("the value is a placeholder")
    lines = fact.tail.splitlines()
    if len(lines) > 1:
        if sum(any(map(str.isalpha, line)) for line in lines) < len(lines) / 2:
            return Withheld("the cell holds several values that nothing tells apart")
        if all(FIGURE_FIRST.match(line) and " per " in line for line in lines):
            return Withheld("the cell holds several values that nothing tells apart")
        short = all(len(line.split()) <= MOST_NAME_WORDS and not line.endswith(":") for line in lines)
        return Value("set" if short and len(lines) <= MOST_MEMBERS else "description", fact.tail)
    if any(map(str.isdigit, text)) and len(text.split()) <= 4 and parse_date(text):
        return Value("date", text)
    is_prose = fact.kind == "table" and fact.relation.casefold() in table_words.DESCRIPTIONS and " " in text
    return _name(text) if len(text.split()) <= MOST_NAME_WORDS and not is_prose else Value("description", text)


def _name(text: str) -> Value | Withheld:
    is_code = CODE.fullmatch(text)
    if NOTATION.search(text) or not (is_code or any(map(str.isalpha, text))) or len(find_quantities(text)) > 1:
        return Withheld("the value is notation that a right reply may write in many ways")
    parts = ONE_OF.sub("", text).split(", ")
    if any(not any(map(str.isalnum, part)) for part in re.split(", | or ", text)) or "*" in text:
        return Withheld("the value is notation that a right reply may write in many ways")
    if OPEN_ENDED.search(text) or any(part.partition(" ")[0] in grammar.RUNNING_ON for part in parts[1:]):
        return Value("description", text)
    if len(parts) > 1 and "(" not in text:
        return Value("set", "\n".join(parts))
    return Value("entity", text)
