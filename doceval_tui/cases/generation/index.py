"""One document's part of the graph, with the look-ups that generators share."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import PurePosixPath

from doceval_tui.cases.generation import grammar
from doceval_tui.cases.generation.occasions import guidance_for
from doceval_tui.cases.generation.protocol import Withheld
from doceval_tui.cases.generation.values import Value, value_of
from doceval_tui.cases.generation.wording import has_phrase, quoted, unpunctuated, without_number
from doceval_tui.documents.model import Document, Heading
from doceval_tui.documents.wording import CONTENTS_TITLES
from doceval_tui.graph.document_graph import DocumentGraph, grouped
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.names import name_key
from doceval_tui.graph.vocabulary import PLAN_NAMES
from doceval_tui.values.numbers import uses_decimal_comma

LONGEST_ACRONYM = 5
WORD = re.compile(r"[^\W\d_]+")
MID_SENTENCE_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z]+")
BRACKETS = re.compile(r"\([^()]*\)")
PLAN = re.compile(r"\b([a-z]+) (plan|tier|edition|package)s?\b")
CONTRAST = re.compile(r"\b(?:instead of|rather than|versus|vs\.?) (?:the (?:usual |standard |default )?)?")
SENTENCE_END = re.compile(r"[.!?]\s|\n\s*\n|\|")
LOOK_AROUND = 200
LINK = re.compile(r"(?: at)? https?://\S+")
SEPARATORS = re.compile(r"[\s_\-‑]+")
SITE_SEPARATOR = re.compile(r" [—–|·-] ")


@lru_cache(maxsize=1 << 14)
def loose(name: str) -> str:
    """The same for names that a reader would take for one, such as `Model-A` and `model a (new)`."""
    return SEPARATORS.sub("", BRACKETS.sub("", LINK.sub("", name)) or name).casefold().rstrip(".,;:!")


def plan_nouns(text: str) -> list[str]:
    """The "tier" of each "Gold tier" in it."""
    return [found[2] for found in PLAN.finditer(text.casefold()) if found[1] in PLAN_NAMES]


def _explains_a_term(pair: Fact) -> bool:
    is_coded = pair.relation[:1].isdigit() and " " in pair.tail
    return not pair.quantity and (is_coded or Value("entity", pair.tail).is_phrase)


class FactIndex:
    def __init__(self, graph: DocumentGraph, document: Document, facts: Sequence[Fact]) -> None:
        self.graph = graph
        self.document = document
        self.facts = facts
        self.common_nouns: dict[str, str] = {}
        self._by_value: dict[str, Mapping[str, list[Fact]]] = {}
        self._of_kind: dict[tuple[str, ...], list[Fact]] = {}

    def of_kind(self, *kinds: str) -> list[Fact]:
        """In reading order. The list is shared, so it is not to be changed."""
        if kinds not in self._of_kind:
            self._of_kind[kinds] = [fact for fact in self.facts if fact.kind in kinds]
        return self._of_kind[kinds]

    @cached_property
    def groups(self) -> Mapping[str, list[Fact]]:
        return grouped(self.facts, lambda fact: fact.group)

    @cached_property
    def values(self) -> Mapping[str, Value | Withheld]:
        """For each cell, pair and quantity, by id: its value as an answer, or why it cannot be one."""
        return {fact.id: value_of(fact, self.decimal_comma) for fact in self.of_kind("table", "keyvalue", "prose")}

    def value(self, fact: Fact) -> Value | None:
        value = self.values.get(fact.id)
        return value if isinstance(value, Value) else None

    def namesakes(self, fact: Fact) -> Sequence[Fact]:
        """The cells and pairs, anywhere in the document, whose row and column go by the same names."""
        return self._by_names[loose(fact.head), loose(fact.relation)]

    def bracketed_namesakes(self, fact: Fact) -> Sequence[Fact]:
        """The cells of its column whose row has this row's name in brackets, as `Lamp (LED)` has that of `LED`."""
        return self._by_bracket.get((fact.group, fact.relation, fact.head.casefold()), ())

    def named(self, first: str, second: str) -> list[Fact]:
        """The cells and pairs with these two names, whichever of them is the row's."""
        keys = {(loose(first), loose(second)), (loose(second), loose(first))}
        return [fact for key in sorted(keys) for fact in self._by_names.get(key, ())]

    def with_attribute(self, name: str) -> Sequence[Fact]:
        return self._by_attribute.get(loose(name), ())

    def names_a_row(self, name: str) -> bool:
        return loose(name) in self._row_names

    def text_of(self, fact: Fact) -> str:
        value = self.value(fact)
        return value.text if value else fact.tail

    def by_value(self, attribute: str) -> Mapping[str, list[Fact]]:
        """The cells and pairs of an attribute, anywhere in the document, by the `name_key` of their value."""
        key = loose(attribute)
        if key not in self._by_value:
            self._by_value[key] = grouped(self.with_attribute(attribute), lambda fact: name_key(self.text_of(fact)))
        return self._by_value[key]

    def peers(self, fact: Fact) -> Sequence[Fact]:
        """The same attribute of each entity of its table, itself included."""
        if fact.cell and fact.cell.transposed:
            return self.graph.row(fact)
        return self.graph.column(fact)

    @cached_property
    def decimal_comma(self) -> bool:
        return uses_decimal_comma(fact.tail for fact in self.of_kind("table", "keyvalue", "prose"))

    @cached_property
    def has_several_tables(self) -> bool:
        return len({fact.group for fact in self.of_kind("table")}) > 1

    @cached_property
    def glossaries(self) -> frozenset[str]:
        """The groups of pairs that mostly explain terms. There a key is no attribute of anything."""

        def is_a_term(pair: Fact) -> bool:
            """A term is explained once, while the fields of a form come again."""
            return _explains_a_term(pair) and len(self.with_attribute(pair.relation)) == 1

        groups = grouped(self.of_kind("keyvalue"), lambda fact: fact.group)
        return frozenset(group for group, pairs in groups.items() if 1 < len(pairs) < 1.5 * sum(map(is_a_term, pairs)))

    @cached_property
    def records(self) -> frozenset[str]:
        """The groups of pairs that share a key with another under one heading, and so are not about it."""
        fields = grouped(self.of_kind("keyvalue"), lambda fact: (fact.scope, fact.head, fact.relation))
        owners = ({pair.group for pair in pairs} for pairs in fields.values())
        return frozenset(group for groups in owners if len(groups) > 1 for group in groups)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(map(str.casefold, self._spellings))

    @cached_property
    def words_by_initial(self) -> Mapping[str, list[str]]:
        return {initial: list(words) for initial, words in groupby(sorted(self.vocabulary), key=lambda word: word[0])}

    def mentions(self, phrase: str) -> bool:
        return has_phrase(self.document.text, phrase)

    def aliases_of(self, name: str) -> tuple[str, ...]:
        return self.graph.aliases_of(self.document.id, name)

    def alias_groups(self, *names: str) -> tuple[tuple[str, ...], ...]:
        return tuple((name, *others) for name in dict.fromkeys(names) if (others := self.aliases_of(name)))

    @cached_property
    def word_for_plans(self) -> str:
        """What the text calls the likes of "Free" and "Pro", if it says."""
        return next((noun for noun, _ in Counter(plan_nouns(self.document.text)).most_common(1)), "")

    @cached_property
    def contrasts(self) -> list[tuple[str, str]]:
        """Each sentence that sets one value in place of another, as the words before and after "instead of"."""
        text, spans = self.document.text, (found.span() for found in CONTRAST.finditer(self.document.text))
        return [
            (SENTENCE_END.split(text[max(start - LOOK_AROUND, 0) : start])[-1], text[end : end + LOOK_AROUND])
            for start, end in spans
        ]

    def inline(self, text: str) -> str:
        """A sentence or label as it reads in mid-sentence."""
        text = unpunctuated(text)
        first, *rest = text.split() or [""]
        starts_a_name = bool(rest) and rest[0].istitle() and first.casefold() not in grammar.DETERMINERS
        if not first.istitle() or first == "I" or any(map(str.isdigit, first)) or starts_a_name or self.is_name(first):
            return text
        return text[0].lower() + text[1:]

    def place(self, *headings: str) -> str:
        """The document, or a part of it, as a question names it."""
        titles = {loose(without_number(self.document.title)), loose(self._title), "", *map(loose, CONTENTS_TITLES)}
        names = [name for name in map(without_number, headings) if loose(name) not in titles]
        place = self.name
        for depth, name in enumerate(dict.fromkeys(names)):
            if name not in self._headings and (guidance := guidance_for(name)):
                place = f"{guidance} in {place}"
            else:
                place = f"the {quoted(name.removeprefix('The '))} {'part' if depth else 'section'} of {place}"
        return place

    @cached_property
    def _headings(self) -> frozenset[str]:
        blocks = self.document.blocks
        return frozenset(without_number(block.content.text) for block in blocks if isinstance(block, Heading))

    @cached_property
    def name(self) -> str:
        """Its title or else its file's name, with the organisation that only the file's name gives."""
        file_words = SEPARATORS.split(PurePosixPath(self.document.id).stem)
        title = self._title.removeprefix("The ")
        # A site's tooling may leave a title such as "include file" in the front matter.
        is_placeholder = title.islower() and set(title.split()).isdisjoint(map(str.casefold, file_words))
        if not title or self._shares_title or (is_placeholder and len(file_words) > 1):
            return f"the {' '.join(map(self._as_spelled, file_words))} document"
        owner = self._as_spelled(file_words[0])
        is_acronym = owner.isupper() and len(owner) <= LONGEST_ACRONYM and not self.is_common_word(owner)
        named = (self.is_name(owner) or is_acronym) and owner.casefold() not in title.casefold()
        noun = "" if title.split()[-1].casefold() in grammar.DOCUMENT_NOUNS else " document"
        return f"the {owner + ' ' if named else ''}{quoted(title)}{noun}"

    @cached_property
    def _title(self) -> str:
        """Without the site's name, which a web page adds to its heading."""
        page = SITE_SEPARATOR.split(self.document.title)[0]
        headings = (block.content.text for block in self.document.blocks if isinstance(block, Heading))
        is_a_page = self.document.format == "html" and " " in page and page in headings
        return without_number(page if is_a_page else self.document.title)

    @property
    def _shares_title(self) -> bool:
        return sum(other.title == self.document.title for other in self.graph.documents.values()) > 1

    def _as_spelled(self, word: str) -> str:
        spellings = [spelling for spelling in self._mid_sentence if spelling.casefold() == word.casefold()]
        is_acronym = word.upper() in self._spellings and not self.is_common_word(word)
        if not spellings and is_acronym and len(word) <= LONGEST_ACRONYM:
            return word.upper()
        return max(spellings, key=self._mid_sentence.__getitem__, default=word)

    def keeps_capital(self, first: str, second: str) -> bool:
        """Whether the first is only ever a name, or the document writes both so in mid-sentence, as `Brier score`."""
        if self.is_name(first) and not self.is_common_word(first):
            return True
        return self.is_name(first) and bool(re.search(rf"[a-z] {re.escape(f'{first} {second}')}", self.document.text))

    def is_common_word(self, word: str) -> bool:
        """Whether the document ever writes it without a capital."""
        return word.lower() in self._spellings

    def is_name(self, word: str) -> bool:
        return not word.islower() and self._mid_sentence[word] > self._mid_sentence[word.lower()]

    @cached_property
    def _spellings(self) -> frozenset[str]:
        return frozenset(WORD.findall(self.document.text))

    @cached_property
    def _mid_sentence(self) -> Counter[str]:
        return Counter(MID_SENTENCE_WORD.findall(self.document.text))

    @cached_property
    def _by_names(self) -> Mapping[tuple[str, str], list[Fact]]:
        return grouped(self.of_kind("table", "keyvalue"), lambda fact: (loose(fact.head), loose(fact.relation)))

    @cached_property
    def _row_names(self) -> frozenset[str]:
        return frozenset(loose(fact.head) for fact in self.of_kind("table") if not (fact.cell and fact.cell.transposed))

    @cached_property
    def _by_bracket(self) -> Mapping[tuple[str, str, str], list[Fact]]:
        cells = (fact for fact in self.of_kind("table") if fact.head.endswith(")"))
        return grouped(cells, lambda fact: (fact.group, fact.relation, fact.head.rpartition("(")[2][:-1].casefold()))

    @cached_property
    def _by_attribute(self) -> Mapping[str, list[Fact]]:
        cells = self.of_kind("table", "keyvalue")
        return grouped(cells, lambda fact: loose(fact.head if fact.cell and fact.cell.transposed else fact.relation))


def indexes(graph: DocumentGraph) -> list[FactIndex]:
    facts = grouped(graph.facts, lambda fact: fact.source.document)
    return [FactIndex(graph, document, facts.get(document.id, [])) for document in graph.documents.values()]
