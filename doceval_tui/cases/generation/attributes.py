"""The name of a cell's column, as it reads in a sentence, and whether it says what the cell is."""

import re

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.implied import implied_measure, is_duration, is_money
from doceval_tui.cases.generation.index import BRACKETS, WORD, FactIndex
from doceval_tui.cases.generation.labels import (
    MOST_PLAIN_WORDS,
    common_noun,
    head_of,
    is_attribute,
    is_cryptic,
    is_noun_phrase,
    is_plural,
    noun_of,
)
from doceval_tui.cases.generation.wording import quoted, unpunctuated, without_number
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.graph.vocabulary import PLAN_NAMES
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.unit_table import CURRENCIES
from doceval_tui.values.units import is_measure
from doceval_tui.values.words import singular

MOST_BARE_WORDS = 3
MOST_PEERS_READ = 40
ACRONYM = re.compile(r"[A-Za-z]+[A-Z][A-Za-z]*")
PLAIN_NAME = re.compile(r"[A-Z\d]\w*(?:[ -][A-Z\d]\w*){0,2}")
COUNT = re.compile(r"(?:[Uu]p to )?(?:[\d,]+|[\d.]+[KMB])")
SAYS_WHAT = nouns.STATED - nouns.SIZES
VERSION = re.compile(r"v\d+(?:\.\d+)+|\d+\.\d+\.(?:\d+|x)")
CLOCK_TIME = re.compile(r"\d ?[AaPp][Mm]\b")
JOINED_HEADERS = re.compile(r"\) \w+ \w|=")
"""Several rows of a header run together, or a legend."""
TEST_NAME = re.compile(r"[A-Za-z]+[A-Z](?:-\d)?")
MARK = re.compile(r"[1-9]\d\.\d\d?")
SEVERAL = re.compile(r"[,;&/\n–-]| (?:and|or|to|through) ")
ONE_WORD = {"code", "identifier", "label"}
ONE_EACH = nouns.PEOPLE | ONE_WORD | {"date", "deadline"}
COUNTED = re.compile(r"(?:[a-z]+ )?[a-z]+(?: per [a-z]+)?")
SOME_PERIOD = re.compile(r"(?:prior|previous|current|last|this|next) (?:period|year)", re.IGNORECASE)
VERBS_AS_KEYS = ("returns", "raises", "throws", "yields", "extends", "requires", "provides", "implements", "emits")
NO_ROLE = CellRole(0, 0)


def role_of(fact: Fact) -> CellRole:
    return fact.cell or NO_ROLE


def entity_of(fact: Fact) -> str:
    return unpunctuated(fact.relation if role_of(fact).transposed else fact.head)


def attribute_of(fact: Fact) -> str:
    return unpunctuated(column_of(fact))


def column_of(fact: Fact) -> str:
    return fact.head if role_of(fact).transposed else fact.relation


def is_owned_by_section(index: FactIndex, fact: Fact) -> bool:
    """Whether a pair's owner is only the heading or title above it."""
    headings = (fact.source.section, index.document.title, index.document.id, "")
    return fact.kind == "keyvalue" and without_number(fact.head) in map(without_number, headings)


def attribute_phrase(index: FactIndex, fact: Fact) -> str:
    """Follows "the", and is singular. Empty where nobody would know the cell by its column's name."""
    name = shown_attribute(index, fact)
    return _stated_phrase(index, fact) or (_implied_phrase(index, fact, name) if is_unnamed_number(index, fact) else "")


def is_unnamed_number(index: FactIndex, fact: Fact) -> bool:
    """Whether it stands under a year, a product or a group, so that only its heading can say what was measured."""
    name = shown_attribute(index, fact)
    if not (fact.quantity and _is_sayable(name)) or _is_named_by_heading(fact) or _stated_phrase(index, fact):
        return False
    # Where the row's name is the measure, the table was read the wrong way round.
    is_turned = role_of(fact).transposed and entity_of(fact).casefold() in nouns.MEASURES
    is_a_clause = name.rpartition(" ")[2].casefold() in grammar.PREPOSITIONS or name.endswith("?")
    return not (is_turned or is_a_clause or _is_unmeasured(index, fact) or JOINED_HEADERS.search(name))


def _stated_phrase(index: FactIndex, fact: Fact) -> str:
    name = shown_attribute(index, fact)
    if band := _band_of_section(index, fact):
        return band
    if not _is_sayable(name):
        return ""
    if _is_score(fact, name):
        return f"{name} score"
    if _is_unnamed_date(index, fact, name):
        return f"{name} date"
    if _is_unnamed_version(fact, name):
        return f"{name} version"
    if fact.quantity and name.casefold() in table_words.LEVELS:
        return f"{name.lower()} {'value' if fact.quantity.high is None else 'range'}"
    if span := _span_of_time(fact, name):
        return f"{name} {span}"
    if _is_named_by_heading(fact):
        return _measure_in_heading(index, fact)
    if has_plain_attribute(index, fact) or _is_a_rate(fact, name):
        return name + _kind_of_row(fact, name)
    if _counts_things(fact, name):
        return re.sub(r"^((?:minimum|maximum|total|average) )?", r"\1number of ", name)
    return ""


def _is_named_by_heading(fact: Fact) -> bool:
    """Over "30 days", a column called "Days" or "Policy" does not say what lasts so long."""
    if fact.kind != "table" or not (fact.quantity and is_measure(fact.quantity.unit)):
        return False
    name = singular(attribute_of(fact).casefold())
    return name == fact.quantity.unit or name in ("policy", "rule")


def _measure_in_heading(index: FactIndex, fact: Fact) -> str:
    heading = common_noun(index, without_number(fact.source.section))
    return (
        heading if is_noun_phrase(heading) and noun_of(heading) in nouns.ATTRIBUTES and not is_plural(heading) else ""
    )


def _is_a_rate(fact: Fact, name: str) -> bool:
    """ "Paid leave per year" says what it is, whatever its main noun."""
    is_measured = fact.kind == "table" and fact.quantity is not None and is_measure(fact.quantity.unit)
    return is_measured and " per " in name and is_noun_phrase(name) and not is_plural(name)


def _counts_things(fact: Fact, name: str) -> bool:
    if not is_plural(name) or noun_of(name) in nouns.MEASURES:
        return False
    if entity_of(fact).casefold() in PLAN_NAMES and fact.quantity:
        return is_noun_phrase(name) and not is_measure(fact.quantity.unit.partition("/")[0])
    is_so_many_a_period = fact.quantity is not None and (
        fact.quantity.unit.startswith("/") or role_of(fact).unit in ("K", "M", "B")
    )
    return (is_count(fact) or is_so_many_a_period) and bool(COUNTED.fullmatch(name))


def _is_unmeasured(index: FactIndex, fact: Fact) -> bool:
    """Of `Yacht: 12 m` only a heading such as "Berth lengths" can say what was measured."""
    if not is_owned_by_section(index, fact) or is_money(fact):
        return False
    words = WORD.findall(f"{fact.relation} {fact.source.section}".casefold())
    return nouns.MEASURES.isdisjoint(map(singular, words))


def _is_sayable(name: str) -> bool:
    return 0 < len(name.split()) <= MOST_PLAIN_WORDS and not is_cryptic(name)


def _implied_phrase(index: FactIndex, fact: Fact, name: str) -> str:
    """With the measure that its heading or unit implies. Failing that, only a short name reads well, as a "figure"."""
    noun = noun_of(name)
    if noun in table_words.IDENTIFIERS or (noun in SAYS_WHAT and not (is_plural(name) or _is_a_plan(index, fact))):
        return name
    if bound := table_words.BOUND_COLUMNS.get(name.casefold()):
        return f"{bound} value"
    if name.casefold() in table_words.VALUE_COLUMNS:
        return "value"
    label = attribute_of(fact).removesuffix(f" ({role_of(fact).unit})") if name.islower() else name
    if name.casefold() in table_words.SCORES:
        return f"{label} score"
    if measure := implied_measure(index, fact, name):
        corner = role_of(fact).key_label.casefold()
        if role_of(fact).transposed and corner in table_words.CLASSIFIERS:
            return f"{label} {corner} {measure}"
        if is_owned_by_section(index, fact):
            name = label if name in PLAN_NAMES else name
            return f"{measure} for {name if is_noun_phrase(name) else quoted(name)}"
        return f"{name} {measure}" if is_noun_phrase(name) or PLAIN_NAME.fullmatch(name) else ""
    return f"{label} figure" if not is_owned_by_section(index, fact) and PLAIN_NAME.fullmatch(label) else ""


def _kind_of_row(fact: Fact, name: str) -> str:
    """Under a corner that says "Requirement", the row "Inspection" is the inspection requirement."""
    corner = role_of(fact).key_label.casefold()
    is_activity = role_of(fact).transposed and name.endswith(("tion", "ing"))
    return f" {corner}" if is_activity and corner in table_words.ROW_KINDS else ""


def _is_unnamed_date(index: FactIndex, fact: Fact, name: str) -> bool:
    value = index.value(fact)
    is_date = value is not None and value.kind == "date"
    return is_date and (" " not in name or name.endswith("ed")) and noun_of(name) not in nouns.DATES


def _span_of_time(fact: Fact, name: str) -> str:
    """What "notice" or "remediation" lacks over a length of time."""
    noun = name.rpartition(" ")[2].casefold() if is_duration(fact) and not _kind_of_row(fact, name) else ""
    if noun in nouns.SPANS:
        return nouns.SPANS[noun]
    return "time" if noun in table_words.TIMED_DEEDS or (noun.endswith("tion") and not is_attribute(noun)) else ""


def _is_unnamed_version(fact: Fact, name: str) -> bool:
    is_a_product = fact.kind == "table" and bool(PLAIN_NAME.fullmatch(name)) and not is_attribute(noun_of(name))
    return is_a_product and bool(VERSION.fullmatch(fact.tail))


def is_count(fact: Fact) -> bool:
    if fact.quantity is None:
        return fact.tail.casefold() in table_words.NO_LIMIT
    return not fact.quantity.unit and bool(COUNT.fullmatch(fact.tail))


def _is_score(fact: Fact, name: str) -> bool:
    """Whether a bare number stands under the name of a test."""
    last = BRACKETS.sub("", name).strip().rpartition(" ")[2]
    is_a_task = name.endswith("tion") and " " not in name and not is_attribute(name)
    if fact.kind != "table" or not fact.quantity or fact.quantity.unit or not (name[:1].isupper() or is_a_task):
        return False
    # Beside a model, a bare decimal under an acronym is how it did on a test.
    if noun_of(role_of(fact).key_label) == "model" and TEST_NAME.fullmatch(name) and MARK.fullmatch(fact.tail):
        return True
    around = f"{fact.source.section} {role_of(fact).key_label} {role_of(fact).caption}".casefold()
    is_measured = (last.isalpha() and last.islower() and not is_a_task) or last.casefold() in nouns.MEASURES
    return not is_measured and not table_words.SCORE_CUES.isdisjoint(WORD.findall(around))


def _band_of_section(index: FactIndex, fact: Fact) -> str:
    """Such as "shore leave rate for 5+ years", where the key is a band and the heading says what is measured."""
    if not (fact.quantity and is_owned_by_section(index, fact)):
        return ""
    heading = common_noun(index, without_number(fact.source.section))
    is_band = any(found.unit for found in find_quantities(fact.relation))
    if not (is_band and is_noun_phrase(heading) and len(heading.split()) <= MOST_BARE_WORDS):
        return ""
    band = re.sub(r"^between (\S+) and ", r"\1 to ", index.inline(fact.relation))
    return f"{heading} {'rate' if ' per ' in fact.tail else 'figure'} for {band}"


def has_plain_attribute(index: FactIndex, fact: Fact) -> bool:
    """Whether its name reads as a singular noun that says what the cell is."""
    return _names_attribute(index, fact) and not is_plural(attribute_name(index, fact))


def has_plural_attribute(index: FactIndex, fact: Fact) -> bool:
    return _names_attribute(index, fact) and is_plural(attribute_name(index, fact))


def _names_attribute(index: FactIndex, fact: Fact) -> bool:
    name = attribute_name(index, fact)
    bare = BRACKETS.sub("", name).strip()
    if fact.kind == "keyvalue" and not _may_be_attribute(index, fact, name):
        return False
    if not (is_noun_phrase(name) and _is_sayable(name)) or "," in bare or grammar.AUXILIARIES & set(bare.split()):
        return False
    if fact.kind == "table" and not fact.quantity and any(map(_is_rating, index.peers(fact)[:MOST_PEERS_READ])):
        return False
    noun = noun_of(name)
    if name.startswith(grammar.COUNTS_OF):
        return any(map(str.isdigit, fact.tail)) or is_count(fact) or not column_of(fact).startswith("#")
    if _kind_of_row(fact, name) or _span_of_time(fact, name):
        return True
    if noun in nouns.SIZES and any(
        peer.tail.startswith(("$", "€", "£")) for peer in index.peers(fact)[:MOST_PEERS_READ]
    ):
        return False
    # Over numbers, a period or a name that a table also gives to a row says nothing of what is measured.
    is_a_row_too = not role_of(fact).transposed and index.names_a_row(bare) and noun not in nouns.MEASURES
    if fact.quantity and (SOME_PERIOD.fullmatch(bare) or is_a_row_too):
        return False
    if ACRONYM.fullmatch(head_of(name)):
        return not re.search("[A-Z]s$", bare) and (fact.quantity is not None or " " not in fact.tail)
    if fact.quantity:
        is_physical = is_measure(fact.quantity.unit) and fact.quantity.unit not in ("%", *CURRENCIES)
        is_measured = noun in nouns.MEASURES or noun.endswith("-value")
        return is_measured or (is_physical and fact.kind == "table" and noun.endswith(("tion", *nouns.NOUN_ENDINGS)))
    # Under "Guests", "On request" stands in for a number, and names no guests.
    if is_plural(name) and fact.kind == "table" and any(peer.quantity for peer in index.peers(fact)[:MOST_PEERS_READ]):
        return is_count(fact)
    return noun in nouns.ATTRIBUTES or is_plural(name) or (fact.kind == "table" and is_attribute(noun))


def _may_be_attribute(index: FactIndex, pair: Fact, key: str) -> bool:
    """`Returns: a chart` has a verb for its key, and `Urgent calls: 9 AM` says when, not which."""
    is_a_verb = key.casefold() in VERBS_AS_KEYS and not pair.quantity
    is_a_timetable = is_plural(key) and "hours" not in key and CLOCK_TIME.search(pair.tail)
    is_a_name = any(map(str.isdigit, key)) or _is_a_plan(index, pair)
    return is_owned_by_section(index, pair) and not (is_a_verb or is_a_timetable or is_a_name)


def _is_a_plan(index: FactIndex, fact: Fact) -> bool:
    """Beside "Basic", the key "Premium" is no insurance premium."""
    if fact.kind != "keyvalue" or fact.relation.casefold() not in PLAN_NAMES:
        return False
    return sum(pair.relation.casefold() in PLAN_NAMES for pair in index.groups[fact.group][:MOST_PEERS_READ]) > 1


def _is_rating(cell: Fact) -> bool:
    return cell.tail.casefold().removeprefix("not ") in table_words.RATINGS


def attribute_name(index: FactIndex, fact: Fact) -> str:
    name = common_noun(index, column_of(fact))
    # A column called "Dates" or "Owners" may still give one for each row.
    start, space, noun = name.rpartition(" ")
    is_one_each = singular(noun) in ONE_EACH and (not start or (singular(noun) in ONE_WORD and " " not in fact.tail))
    is_one_figure = fact.quantity and start and singular(noun) in nouns.ONE_FIGURE_EACH
    if fact.kind == "table" and name.endswith("s") and is_one_figure:
        return start + space + singular(noun)
    if fact.kind == "table" and name.endswith("s") and is_one_each:
        return name if SEVERAL.search(fact.tail) else start + space + singular(noun)
    return name


def shown_attribute(index: FactIndex, fact: Fact) -> str:
    """Without a unit that the value carries anyway, unless another column differs from it only in that."""
    name, role = attribute_name(index, fact), role_of(fact)
    bare = name.removesuffix(f" ({role.unit})")
    if bare == name or fact.kind != "table" or not fact.quantity or any(map(str.isdigit, role.unit)):
        return name
    others = (attribute_of(other) for other in index.named(fact.head, fact.relation))
    return bare if all(other == attribute_of(fact) for other in others) else name
