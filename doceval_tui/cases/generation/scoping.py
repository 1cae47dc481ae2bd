"""How much of its scope a question about a cell has to name, and the query that checks it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from doceval_tui.cases.generation import table_words
from doceval_tui.cases.generation.attributes import (
    attribute_of,
    entity_of,
    is_owned_by_section,
    is_unnamed_number,
    role_of,
)
from doceval_tui.cases.generation.index import BRACKETS, LINK, FactIndex, plan_nouns
from doceval_tui.cases.generation.naming import is_amount, is_named_by_row
from doceval_tui.cases.generation.wording import without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import name_key
from doceval_tui.values.numbers import parse_quantity

MOST_HEADINGS = 3
KEY_JOINT = re.compile(", | / ")


def keys_of(fact: Fact) -> frozenset[str]:
    role = role_of(fact)
    return frozenset(filter(None, (role.qualifier, *(key for _, key in role.further_keys))))


def headings_of(index: FactIndex, fact: Fact) -> list[str]:
    """The rest of its scope, outermost first."""
    names = (name for name in fact.scope if name not in keys_of(fact) and name != index.document.title)
    return list(dict.fromkeys(names))


def titles_between(fact: Fact, label: str) -> tuple[str, ...]:
    """The titles of the lists that a labelled sentence stands in. One with a condition says itself when it holds."""
    if not {label, fact.source.section} <= set(fact.scope) or (fact.statement and fact.statement.condition):
        return ()
    return fact.scope[fact.scope.index(fact.source.section) + 1 : fact.scope.index(label)]


def is_under(fact: Fact, headings: Iterable[str]) -> bool:
    """A heading also names one that only adds a bracket to it."""
    return all(without_number(heading) in _names_of(fact.scope, fact.source.section) for heading in headings)


@lru_cache(maxsize=1 << 12)
def _names_of(scope: tuple[str, ...], section: str) -> frozenset[str]:
    names = [without_number(name) for name in (*scope, section)]
    return frozenset((*names, *(BRACKETS.sub("", name).strip() for name in names)))


def fewest_headings(headings: Sequence[str], rivals: Sequence[Fact], needed: Sequence[str]) -> tuple[str, ...] | None:
    """The fewest and nearest headings, with those needed anyway, that no rival stands under."""
    for size in range(MOST_HEADINGS + 1):
        for extra in combinations(reversed(headings), size):
            chosen = tuple(name for name in dict.fromkeys((*headings, *needed)) if name in (*extra, *needed))
            if not any(is_under(rival, chosen) for rival in rivals):
                return chosen
    return None


def needed_for_sense(index: FactIndex, fact: Fact) -> list[str]:
    """The headings without which the names of the row and column would say too little."""
    section = fact.source.section
    if section in ("", index.document.title):
        return []
    attribute = BRACKETS.sub("", attribute_of(fact)).strip().casefold()
    vague = attribute in table_words.VAGUE_ATTRIBUTES or (is_amount(entity_of(fact)) and not role_of(fact).key_label)
    # Under "2025" or "Retail", only the heading says what was measured.
    is_unmeasured = is_unnamed_number(index, fact)
    if is_named_by_row(fact):
        *qualifiers, noun = fact.head.casefold().split()
        vague = table_words.BOUND_WORDS.issuperset(qualifiers) and noun in table_words.BARE_MEASURES
    vague = vague and index.has_several_tables
    is_of_its_section = attribute in table_words.OF_THE_SECTION
    if not (is_owned_by_section(index, fact) or is_unmeasured or vague or is_of_its_section):
        return []
    headings = headings_of(index, fact)
    only_names_an_entity = any(other.kind == "table" for other in index.graph.about(index.document.id, section))
    if only_names_an_entity and section in headings[1:]:
        return [headings[headings.index(section) - 1], section]
    return [section]


def scope_to_name(index: FactIndex, fact: Fact) -> tuple[str, ...] | None:
    """Nothing where no choice of headings tells it from a namesake with another value."""
    rivals = [other for other in _fitting(index, fact) if name_key(other.tail) != name_key(fact.tail)]
    return fewest_headings(headings_of(index, fact), rivals, [*plan_above(index, fact), *needed_for_sense(index, fact)])


def plan_above(index: FactIndex, fact: Fact) -> list[str]:
    """The nearest heading that names a plan. What stands under it need not hold for another."""
    return [name for name in headings_of(index, fact) if plan_nouns(name)][-1:]


def _fitting(index: FactIndex, fact: Fact) -> Iterator[Fact]:
    """The namesakes that a reader could take the question to be about."""
    keys = keys_of(fact)
    if not keys:
        yield from index.bracketed_namesakes(fact)
    for other in index.namesakes(fact):
        if other.group != fact.group:
            fits = keys <= keys_of(other) or not keys_of(other)
        else:
            # Within one table a bracket tells two names apart, but "Valve" alone could also mean "Valve (brass)".
            same_row = LINK.sub("", other.head) == LINK.sub("", fact.head) or other.head.startswith(f"{fact.head} (")
            fits = same_row and other.relation == fact.relation and _cases(keys) <= _cases(keys_of(other))
        if fits:
            yield other


@lru_cache(maxsize=1 << 12)
def _cases(keys: frozenset[str]) -> frozenset[str]:
    """A question on the row for "May, June" is also one on the row for "May, June (dry), July"."""
    return frozenset(case for key in keys for part in KEY_JOINT.split(key) for case in (part, part.partition(" (")[0]))


@dataclass(frozen=True)
class CellQuery:
    """What a question says of a cell. It is answered from the whole document, without the fact that it came from."""

    index: FactIndex
    headings: tuple[str, ...]

    def facts(self, entity: str, attribute: str, keys: frozenset[str] = frozenset()) -> list[Fact]:
        names = {name_key(entity), name_key(attribute)}
        found = [fact for fact in self.index.named(entity, attribute) if is_under(fact, self.headings)]
        found = [fact for fact in found if keys <= keys_of(fact)]
        exact = [fact for fact in found if {name_key(entity_of(fact)), name_key(attribute_of(fact))} == names]
        return exact or found

    def values(self, entity: str, attribute: str, keys: frozenset[str] = frozenset()) -> list[str]:
        return [self.index.text_of(fact) for fact in self.facts(entity, attribute, keys)]

    def owners(self, attribute: str, text: str) -> list[Fact]:
        """The cells of that attribute that hold this value, or these words among others."""
        as_part = parse_quantity(text) is None
        wanted, cells = name_key(text), self.index.by_value(attribute)
        if not as_part:
            keys = [wanted]
        elif " " in wanted:
            keys = [key for key in cells if wanted in key]
        else:  # "Skua" could also mean "Skua (chartered)"
            keys = [key for key in cells if key.partition(" (")[0] == wanted]
        return [fact for key in keys for fact in cells.get(key, ()) if is_under(fact, self.headings)]
