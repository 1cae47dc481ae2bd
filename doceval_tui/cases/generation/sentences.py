"""Topics from the quantities and dates of running text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from doceval_tui.cases.generation import grammar
from doceval_tui.cases.generation.falsehoods import false_direction
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.cases.generation.interrogatives import ask_for_value
from doceval_tui.cases.generation.protocol import Withheld
from doceval_tui.cases.generation.scoping import fewest_headings, headings_of, is_under, titles_between
from doceval_tui.cases.generation.statements.leaning import follows_a_sentence
from doceval_tui.cases.generation.topic import Neighbour, Topic
from doceval_tui.cases.generation.values import Value, restated
from doceval_tui.cases.generation.wording import capitalised, has_phrase, reworded, unpunctuated, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.quantities import values_of
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.words import stems

FEWEST_CONTENT_WORDS = 3
MOST_NEIGHBOURS = 5
SHORT = 5
_DIGIT_WORDS = "|".join(grammar.SMALL_NUMBERS[1:10])
NUMERAL = re.compile(rf"\d+(?:[.,]\d+)*|^[a-z]+ty[ -](?:{_DIGIT_WORDS})\b|^[a-z]+(?=[ -])", re.IGNORECASE)
WEEKDAY_LAST = re.compile(r"\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? $")
AGE = re.compile(r"\bage[ds]? (?:of )?…|… (?:years )?(?:old|of age|or (?:older|younger))\b")
DIGITS = re.compile(r"\d+")
MAGNITUDE = re.compile(r"(?<=\d)[kKMBT]\b|hundred|thousand|[a-z]+illion")
LINKING_OPENER = re.compile(rf"(?:{'|'.join(grammar.LINKING_OPENERS)})(?:,|(?<=that)) ", re.IGNORECASE)
GLOSS = re.compile(r" \(\d[\d.,]*% of [^()]*\)")
ALSO = re.compile(r"(?<!but) also\b|(?<=, )however, ")
CALENDAR = {"hour/day": 24, "day/week": 7, "hour/week": 168, "day/year": 366, "month/year": 12, "week/year": 53}
"""The most that there can be of each."""
PERIOD_NEXT = re.compile(r" (?:work(?:ing)? ?)?(day|week|year)s?\b")
"""A "4-day work week" has so many days per week."""
AFTER_AN = ("8", "11", "18", "e")
# A false figure further than this from the true one would fool nobody.
MOST_TIMES_APART = 30
# A sentence that shares this much of another's words could be taken for it.
ALIKE = 0.5


def sentence_topic(index: FactIndex, fact: Fact, value: Value) -> Topic | Withheld:
    before, written, after = parts_of(index, fact)
    words = set(stems(f"{before} {after}"))
    if len(set(stems(BRACKETS.sub("", f"{before} {after}")))) < FEWEST_CONTENT_WORDS:
        return Withheld("the sentence says too little of what the number is")
    if has_phrase(f"{before} {after}", written):
        return Withheld("the sentence gives the same figure twice")
    others = [other for other in index.of_kind("prose") if other is not fact and _is_same_sort(value, other)]
    elsewhere = [other for other in others if other.source.section != fact.source.section]
    rivals = [other for other in elsewhere if len(words & _words_of(other)) >= ALIKE * len(words)]
    rivals += _twins(index, fact, before, after)
    label = _label_above(fact)
    # A label is no section, and means little without the one that it stands in.
    needed = [*(_headings(index, fact)[-1:] if label else _needed_for_sense(index, fact, words)), *label]
    headings = fewest_headings([*_headings(index, fact), *label], rivals, needed)
    if headings is None:
        return Withheld("no heading tells it from a sentence like it")

    def look_up() -> list[str]:
        fitting = (other for other in index.of_kind("prose") if words <= _words_of(other))
        return [other.tail for other in fitting if is_under(other, headings) and _reads_alike(index, fact, other)]

    def claim(claimed: Value) -> str:
        shown = written if claimed == value else claimed.text
        return unpunctuated(before + (shown if before else capitalised(shown)) + after)

    ask = ask_for_value(fact, before, written, after)
    return Topic(
        index=index,
        fact=fact,
        value=value,
        headings=headings,
        asks=(ask, reworded(ask)) if ask else (),
        claim=claim,
        neighbours=_plainly_false_first(index, fact, list(islice(_neighbours(index, fact, others), MOST_NEIGHBOURS))),
        look_up=look_up,
    )


def parts_of(index: FactIndex, fact: Fact) -> tuple[str, str, str]:
    """The sentence before the value, the value as written, and the rest without a restatement of the value."""
    if not (fact.statement and fact.statement.slot):
        return fact.head, fact.tail, ""
    text, (start, end) = fact.statement.sentence, fact.statement.slot
    bracket = restated(text, end, index.decimal_comma) or GLOSS.match(text, end)
    opener = LINKING_OPENER.match(text, endpos=start)
    before = ALSO.sub("", capitalised(text[opener.end() : start]) if opener else text[:start])
    return before, text[start:end], text[bracket.end() if bracket else end :]


def _twins(index: FactIndex, fact: Fact, before: str, after: str) -> Iterator[Fact]:
    """The same words around another value, of whatever sort."""
    for other in index.of_kind("prose"):
        is_like = other.relation == fact.relation and other.tail != fact.tail
        if is_like and parts_of(index, other)[::2] == (before, after):
            yield other


def _words_of(fact: Fact) -> frozenset[str]:
    """The content words of its sentence, numbers included."""
    return _stem_set(fact.statement.sentence if fact.statement else fact.head)


@lru_cache(maxsize=1 << 14)
def _stem_set(text: str) -> frozenset[str]:
    return frozenset(stems(text))


def _reads_alike(index: FactIndex, fact: Fact, other: Fact) -> bool:
    """Another value of the same sentence answers another question, and so does one in another unit."""
    if other.source.start == fact.source.start and other.source.end == fact.source.end:
        return parts_of(index, other)[0] == parts_of(index, fact)[0]
    return (other.quantity and other.quantity.unit) == (fact.quantity and fact.quantity.unit)


def _is_same_sort(value: Value, other: Fact) -> bool:
    return value.differs_from(Value("number" if other.quantity else "date", other.tail, other.quantity))


def _headings(index: FactIndex, fact: Fact) -> list[str]:
    headings = headings_of(index, fact)
    return headings[: headings.index(fact.source.section) + 1] if fact.source.section in headings else []


def _label_above(fact: Fact) -> list[str]:
    """The title of its list, such as "Night crossings", which says what the sentence holds for."""
    statement = fact.statement
    if not (statement and statement.title in fact.scope):
        return []
    titles = (*titles_between(fact, statement.title), statement.title)
    return [title for title in titles if not has_phrase(statement.sentence, title)]


def _needed_for_sense(index: FactIndex, fact: Fact, words: set[str]) -> list[str]:
    """A sentence leans on its heading if it is short, or goes on about `the` thing that its paragraph is on."""
    section = without_number(fact.source.section)
    clause = fact.statement.clause if fact.statement else None
    has_own_subject = clause is not None and bool(stems(clause.subject))
    goes_on = clause is not None and clause.subject.startswith("the ") and follows_a_sentence(index.document.text, fact)
    is_short = len(words) < (SHORT if has_own_subject else 2 * SHORT)
    leans = (is_short or goes_on) and not set(stems(section)) <= words
    return _headings(index, fact)[-1:] if leans else []


def _plainly_false_first(index: FactIndex, fact: Fact, neighbours: list[Neighbour]) -> tuple[Neighbour, ...]:
    """A false claim takes the first, so that one must not follow from the true figure."""
    direction = false_direction(fact, *parts_of(index, fact)[:2])

    def follows(near: Neighbour) -> bool:
        ours, theirs = fact.quantity, near.value.quantity
        return bool(ours and theirs and direction * (theirs.value - ours.value) < 0)

    made_up = _made_up(index, fact, direction) if all(map(follows, neighbours)) else ()
    return (*made_up, *sorted(neighbours, key=follows))


def _neighbours(index: FactIndex, fact: Fact, others: list[Fact]) -> Iterator[Neighbour]:
    """Other figures in the same unit, each written as it would stand in this sentence."""
    seen = {""}
    for other in sorted(others, key=lambda other: abs(other.source.start - fact.source.start)):
        value, written = index.value(other), parts_of(index, other)[1]
        if not value or not _fits(fact, other):
            continue
        numeral = NUMERAL.search(written)
        text = _in_place(index, fact, numeral[0].lower() if numeral else "") if fact.quantity else written
        if text not in seen and _could_be_believed(index, fact, value):
            seen.add(text)
            is_near = other.group == fact.group
            owner = other.head if is_near else without_number(other.source.section)
            owner = "" if has_phrase(fact.head, owner) else owner  # the right value's sentence names it too
            yield Neighbour(other, Value(value.kind, text, value.quantity), "other" if is_near else "section", owner)


def _made_up(index: FactIndex, fact: Fact, direction: int) -> tuple[Neighbour, ...]:
    """Twice the figure, or half of it where it has to be smaller or is a large percentage."""
    quantity, numeral = fact.quantity, NUMERAL.search(parts_of(index, fact)[1])
    if not (quantity and numeral) or quantity.high is not None or quantity.value < 2 or quantity.value % 1:
        return ()
    if _scale(quantity):
        return ()
    if numeral[0].replace(",", "").isdigit() and int(numeral[0].replace(",", "")) != quantity.value:
        return ()
    halves = direction < 0 or (quantity.unit == "%" and quantity.value > 50)
    number = int(quantity.value // 2 if halves else quantity.value * 2)
    # Digits in place of a word would betray the false figure.
    if numeral[0].isalpha() and quantity.value < len(grammar.SMALL_NUMBERS) - 1:
        number = min(number, len(grammar.SMALL_NUMBERS) - 1)
    # An age limit of 36 would fool nobody.
    if AGE.search("…".join(parts_of(index, fact)[::2])):
        number = int(quantity.value) + (-2 if halves else 2)
    if number <= 1:
        return ()
    text = "" if "." in numeral[0] else _in_place(index, fact, f"{number:,}" if "," in numeral[0] else str(number))
    value = Value("number", text, replace(quantity, value=number))
    return (Neighbour(None, value, "other", ""),) if text and _could_be_believed(index, fact, value) else ()


def _could_be_believed(index: FactIndex, fact: Fact, false: Value) -> bool:
    """Not if the rest of the sentence refutes it, as in `from May 1 to May 1` or `about 30 but no more than 5`."""
    before, _, after = parts_of(index, fact)
    ours, theirs = fact.quantity, false.quantity
    if not (ours and theirs):
        return not WEEKDAY_LAST.search(before) and all(
            value.quantity for value in values_of(f"{before} ; {after}", english())
        )
    period = PERIOD_NEXT.match(after)
    if theirs.value > CALENDAR.get(f"{ours.unit}/{period[1]}" if period else ours.unit, theirs.value):
        return False
    others = find_quantities(f"{before} ; {after}")
    if len(others) > 1 and has_phrase(f"{before} {after}", "total"):
        return False
    beside = [found.value for found in others if found.unit == ours.unit]
    if ours.unit == "%" and ours.value + sum(beside) == 100 and beside:
        return False
    low, high = sorted((ours.value, theirs.value))
    return not any(low <= value <= high for value in beside)


def _in_place(index: FactIndex, fact: Fact, numeral: str) -> str:
    """The value with another numeral. Empty where the sentence repeats either one, or would need "an" for "a"."""
    before, written, after = parts_of(index, fact)
    numeral = _written_like(numeral, written)
    article = before.split()[-1:]
    if article in (["a"], ["an"]) and numeral.startswith(AFTER_AN) != (article == ["an"]):
        return ""
    own = NUMERAL.findall(written)
    if not numeral or len(own) != 1 or {numeral, own[0]} & {"once", "twice"}:
        return ""
    changed = NUMERAL.sub(numeral, written)
    rest = f"{before} {after}"
    is_repeated = own[0] in NUMERAL.findall(rest) or any(has_phrase(rest, each) for each in (numeral, changed, *own))
    return "" if is_repeated else changed


def _written_like(numeral: str, written: str) -> str:
    """In words or digits as the true figure is, so that its spelling does not betray a false one."""
    in_words = written[:1].isalpha() and not any(map(str.isdigit, written))
    if in_words and numeral.isdigit() and int(numeral) < len(grammar.SMALL_NUMBERS):
        return grammar.SMALL_NUMBERS[int(numeral)]
    if not in_words and numeral in grammar.SMALL_NUMBERS:
        return str(grammar.SMALL_NUMBERS.index(numeral))
    return numeral


def _fits(fact: Fact, other: Fact) -> bool:
    ours, theirs = fact.quantity, other.quantity
    if not (ours and theirs):
        return not ours and len(DIGITS.findall(fact.tail)) == len(DIGITS.findall(other.tail))
    if ours.unit != theirs.unit or (not ours.unit and other.group != fact.group):
        return False
    low, high = sorted((ours.value, theirs.value))
    is_single = ours.high is None and theirs.high is None and 1 not in (low, high)
    return is_single and high <= MOST_TIMES_APART * low and _scale(ours) == _scale(theirs)


def _scale(quantity: Quantity) -> list[str]:
    """The `million` or `K` after its numeral, which stays in place when the numeral is swapped."""
    return MAGNITUDE.findall(quantity.text)
