"""Find a phrase or sentence of the document in a reply by its content, whatever the wording."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from doceval_tui.grading.answers.finding import Span
from doceval_tui.grading.answers.reading import Sentence
from doceval_tui.values.number_phrases import NUMBER_WORDS
from doceval_tui.values.ranks import ORDINALS, rank_of
from doceval_tui.values.words import STOP_WORDS, WORD, normalize, stem, word_set, words

ENOUGH = 0.7
"""The share of the expected content that passes."""
_SYNONYMS = """notify inform tell alert contact | approve approval authorize authorise authorization signoff
    | remove delete erase | disable deactivate | begin began start initiate commence | end finish complete
        | get obtain receive
    | send submit file provide supply | check verify confirm validate | buy purchase | choose select pick
    | create make generate
    | require need | allow permit | employee staff worker | record log document | change modify alter replace
        | stop halt cease | automatic automatically auto | increase raise | attach enclose include
    | immediate direct | proceed continue | count treat consider deem regard | keep retain | fix repair
    | join enroll enrol
    | win won | lose lost | write wrote written | sing sang sung | sink sank sunk | come came | build built | pay paid
    | leave left | hold held | fall fell | become became | take took taken | sell sold | lend lent | run ran"""
_LIGHT = word_set("specific appropriate relevant particular certain respective")
_BRITISH = re.compile(r"(?<=\w[^aeiouvrc])is(?=(?:e[ds]?|ing|ations?)$)|(?<=\wor)is(?=(?:e[ds]?|ing|ations?)$)")
_SPELT_OUT = {rank: word for word, rank in ORDINALS.items()}
_SAME_AS = {stem(word): stem(group.split()[0]) for group in _SYNONYMS.split("|") for word in group.split()}


_OPPOSITES = """hot cold, warm cold, enable disable, open close, lock unlock, increase decrease, increase lower,
    high low, internal external, public private, accept reject, approve reject, approve deny, allow deny,
    include exclude, minimum maximum, add remove, connect disconnect, start stop, paid unpaid,
    left right, wet dry, manual automatic, daily weekly, daily monthly, weekly monthly,
    monthly quarterly, monthly annually, quarterly annually"""


class Passage(NamedTuple):
    share: float
    span: Span


@lru_cache(maxsize=65536)
def term(word: str) -> str:
    """One form for a word, its inflections and its common synonyms. Empty for a word without content."""
    word = normalize(word)
    if word in STOP_WORDS or word in _LIGHT:
        return ""
    if word in ("authority", "authorities"):
        return "authority"  # its stem is that of "authorize"
    word = _SPELT_OUT.get(rank_of(word) or 0, word) if word[:1].isdigit() else word
    if word in NUMBER_WORDS:
        return str(NUMBER_WORDS[word])
    return same_as(stem(_BRITISH.sub("iz", word).replace(",", "")))


def same_as(root: str) -> str:
    """One stem for a group of synonyms."""
    return _SAME_AS.get(root, root)


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(term, words(text))))


def opposite_terms(missing: frozenset[str], said: frozenset[str]) -> bool:
    """Whether what was said has the opposite of a term that it lacks."""
    pairs = [[term(word) for word in pair.split()] for pair in _OPPOSITES.split(",")]
    return any((a in missing and b in said) or (b in missing and a in said) for a, b in pairs)


def telling_terms(text: str, others: Iterable[str]) -> frozenset[str]:
    """The terms that none of the other texts has, or all of them where that leaves none."""
    return terms(text).difference(*map(terms, others)) or terms(text)


class TermIndex:
    """The terms of a reply's statements, in order."""

    def __init__(self, statements: Iterable[Sentence]) -> None:
        self._terms = [
            (found, sentence.start + word.start(), sentence.start + word.end())
            for sentence in statements
            for word in WORD.finditer(sentence.text)
            if (found := term(word[0]))
        ]

    def best(self, wanted: frozenset[str], length: int) -> Passage:
        """The stretch that has most of the wanted terms, and is not much longer than a text of `length` terms."""
        best, latest, reach = Passage(0.0, (0, 0)), dict[str, int](), 2 * length + 3
        for index, (found, _, end) in enumerate(self._terms):
            if found not in wanted:
                continue
            latest = {other: place for other, place in latest.items() if index - place < reach} | {found: index}
            share, start = len(latest) / len(wanted), self._terms[min(latest.values())][1]
            if share > best.share or (share == best.share and end - start < best.span[1] - best.span[0]):
                best = Passage(share, (start, end))
        return best
