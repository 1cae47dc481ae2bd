"""Why a key and its value make no fair question."""

import re

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.attributes import (
    CLOCK_TIME,
    has_plain_attribute,
    has_plural_attribute,
    is_owned_by_section,
)
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.cases.generation.labels import is_plural, noun_of
from doceval_tui.cases.generation.predicates import MOST_ENTRIES_READ, lists_commands, opens_with_verb
from doceval_tui.cases.generation.protocol import Withheld
from doceval_tui.cases.generation.remarks import is_predicate, tells_status
from doceval_tui.cases.generation.values import Value
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.values.words import stems

FEWEST_NEW_WORDS = 3
JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|[-_]")
REMARK = re.compile(r"(?:i|you|we|it|they|this|these|yes)\b|no \(|.*[;.] ", re.IGNORECASE)
"""`Rope: it is cut to length` says something of its term, and `Lights: yes (tick the box)` is a setting."""


def why_pair_is_unfit(index: FactIndex, fact: Fact, value: Value) -> Withheld | None:
    if value.kind == "flag" and not is_owned_by_section(index, fact):
        return Withheld("a question on the yes or no would not say whose it is")
    if fact.group in index.records:
        return Withheld("the pair belongs to one of several entries under its heading")
    if fact.group in index.glossaries:
        if not _explains(index, fact, value):
            return Withheld("the value is no plain explanation of its term")
    elif _is_an_instruction(value) and noun_of(fact.relation) not in nouns.DEEDS:
        return Withheld("the value says what to do with its key, and is no attribute")
    elif value.kind == "entity" and _is_no_value_of_key(fact, value):
        return Withheld("the value is a remark on its key, and does not say what that is")
    elif _defines_its_key(fact, value):
        return Withheld("the value describes its key, and gives no value for it")
    if fact.source.section in ("", index.document.title) and is_owned_by_section(index, fact):
        has_namesake = any(other.group != fact.group for other in index.with_attribute(fact.relation))
        is_named = has_plain_attribute(index, fact) or has_plural_attribute(index, fact)
        if has_namesake or not is_named or " " not in fact.relation:
            return Withheld("nothing says what the key is an attribute of")
    return None


def _is_no_value_of_key(fact: Fact, value: Value) -> bool:
    """`Storms: Prompt refund` does not say what the storms are."""
    is_a_case = is_plural(fact.relation) and noun_of(fact.relation) not in nouns.ATTRIBUTES
    *_, last = words = value.text.split()
    is_one_thing = len(words) > 1 and last.isalpha() and last.islower() and not any(map(is_plural, words))
    return tells_status(value.text) or (is_a_case and is_one_thing and "and" not in words)


def _defines_its_key(fact: Fact, value: Value) -> bool:
    """`draught: Depth below the waterline` explains a field, where a question on the draught expects a figure."""
    is_a_field = fact.relation.islower() and value.text[:1].isupper()
    is_a_measure = noun_of(fact.relation) in nouns.MEASURES and not any(map(str.isdigit, BRACKETS.sub("", value.text)))
    return value.kind == "entity" and value.is_phrase and (is_a_field or is_a_measure)


def _explains(index: FactIndex, fact: Fact, value: Value) -> bool:
    if value.kind != "entity" or not value.is_phrase or REMARK.match(value.text):
        return False
    if is_predicate(value.text) or tells_status(value.text) or CLOCK_TIME.search(fact.relation):
        return False
    # `Wind > 30: stay in` is a rule, and `Minor: all other faults` says nothing without the other terms.
    if re.search("[<>≤≥]", fact.relation) or value.text.casefold().startswith(("all other ", "any other ")):
        return False
    if any(entry.tail.startswith(grammar.HOW_TO_FILL) for entry in index.groups[fact.group][:MOST_ENTRIES_READ]):
        return False
    if _is_an_instruction(value) and not lists_commands(index, fact):
        return False
    term, words = set(stems(JOINT.sub(" ", fact.relation))), set(stems(BRACKETS.sub("", value.text)))
    # Anyone can tell that "UpperDeck" is the upper deck of a ferry.
    return not words <= term and (not term or not term <= words or len(words - term) >= FEWEST_NEW_WORDS)


def _is_an_instruction(value: Value) -> bool:
    text = value.text.casefold()
    is_an_order = text.partition(" ")[0] in table_words.FORM_VERBS or text.startswith("do not ")
    first, _, rest = value.text.partition(" ")
    is_an_order |= english().has("verbs", first) and first.islower() and (rest[:1].isupper() or "@" in rest)
    return value.kind == "entity" and bool(is_an_order or opens_with_verb(text) or re.match(r"for \w+ing ", text))
