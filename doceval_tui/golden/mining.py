"""The past questions that best exercise a rule."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from doceval_tui.agents.bm25 import BM25
from doceval_tui.golden import phrases
from doceval_tui.golden.meaning import Meanings
from doceval_tui.golden.reading import Reading
from doceval_tui.golden.situations import kind_of_amount, without_amounts
from doceval_tui.golden.terms import overlap, terms, thesaurus
from doceval_tui.grading.behaviour.languages import language_of
from doceval_tui.values.numbers import find_quantities

REMEDY_WEIGHT = 0.4
"""A customer describes the situation, and seldom the remedy."""
PREDICATE_WEIGHT = 0.8
RELATED_WEIGHT = 0.8
IMPLIED_WEIGHT = 0.9
RARITY_DAMPING = 0.5
"""A rule's rarest word is often a chance of its wording, while its subject is a common one."""
POOL = 40
FEEDBACK = 6
"""The best matches, which the others are held against."""
CENTRALITY = 0.4
VARIETY = 0.12
LEAST_KNOWN = 0.5
STAND_IN_COVERAGE = 0.6
LEAST_COVERAGE = 0.45
"""Of the subject's terms, weighted by their rarity. Below it, a question is about something else."""
LEAST_MEANING = 0.6
"""Of the way from the mean cosine to 1, at which meaning alone makes a question relevant. Means differ by model."""
TYPICAL_POOL = 300

Vector = dict[str, float]


class Mined(NamedTuple):
    text: str
    score: float


class Miner:
    def __init__(self, questions: Sequence[str], meanings: Meanings | None = None) -> None:
        self.questions = questions
        self._meanings = meanings

    @cached_property
    def _terms(self) -> list[list[str]]:
        return [terms(question) for question in self.questions]

    @cached_property
    def _index(self) -> BM25:
        return BM25([list(dict.fromkeys(found)) for found in self._terms])

    def mine(self, reading: Reading) -> Iterator[Mined]:
        """Best first, each as unlike those before it as its relevance allows."""
        if reading.reach == "none":
            return iter(())
        if reading.reach == "topic":
            return self._varied(self._on_topic(reading), VARIETY)
        if reading.reach == "all":
            return self._varied(self._typical(lambda _: True), 1.0)
        wanted = {reading.asked_in} if reading.asked_in else None
        usual = reading.answer_in or "English"

        def is_in_language(question: str) -> bool:
            language = language_of(question)
            return language in wanted if wanted else language not in (None, usual)

        return self._varied(self._typical(is_in_language), 1.0)

    def _on_topic(self, reading: Reading) -> dict[int, float]:
        """A rule's figures are the answer and not the question, so only their kind is looked for."""
        subject, whole = terms(without_amounts(reading.subject)), terms(without_amounts(reading.rule.text))
        beside = REMEDY_WEIGHT if reading.situation else PREDICATE_WEIGHT
        weights = dict.fromkeys(whole, beside) | dict.fromkeys(subject, 1.0)
        for term in _implied(reading.rule.text):
            weights[term] = weights.get(term, 0.0) + IMPLIED_WEIGHT
        weights = {term: weight / self._index.weight(term) ** RARITY_DAMPING for term, weight in weights.items()}
        matches = {term: self._matches(term) for term in weights}
        scores = {
            at: sum(weight * matches[term].get(at, 0.0) for term, weight in weights.items())
            for at in self._related(subject, terms(without_amounts(reading.situation)), whole)
        }
        relevant = _scaled(_best(scores, POOL))
        if self._meanings:
            relevant = self._with_meaning(self._meanings, reading.rule.text, relevant)
        return self._with_centrality(relevant)

    def _related(self, subject: Sequence[str], situation: Sequence[str], whole: Sequence[str]) -> set[int]:
        shares = [*self._coverage(subject).items(), *self._coverage(situation).items()]
        return {at for at, share in shares if share >= LEAST_COVERAGE} | self._sharing_two(whole, subject)

    def _matches(self, term: str) -> dict[int, float]:
        """A question scores for the term or for its best stand-in, which is never worth more than the term."""
        scores = self._index.scores([term])
        for other in thesaurus().related.get(term, ()):
            worth = RELATED_WEIGHT * min(1.0, self._index.weight(term) / self._index.weight(other))
            for at, score in self._index.scores([other]).items():
                scores[at] = max(scores.get(at, 0.0), worth * score)
        return scores

    def _coverage(self, wanted: Sequence[str]) -> defaultdict[int, float]:
        """The share of these terms that each question has, weighted by their rarity."""
        weights = {term: self._index.weight(term) for term in wanted}
        shares: defaultdict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            exact = self._index.scores([term])
            for at in self._matches(term):
                shares[at] += weight / sum(weights.values()) * (1.0 if at in exact else STAND_IN_COVERAGE)
        return shares

    def _sharing_two(self, whole: Sequence[str], subject: Sequence[str]) -> set[int]:
        """Two terms in common are enough, if the history knows most words of the rule and of its subject."""
        if any(
            sum(len(self._matches(term)) > 1 for term in part) <= LEAST_KNOWN * len(part) for part in (whole, subject)
        ):
            return set()
        hits = Counter(at for term in set(whole) for at in self._matches(term))
        return {at for at, count in hits.items() if count > 1}

    def _with_meaning(self, meanings: Meanings, rule: str, relevant: Mapping[int, float]) -> dict[int, float]:
        cosines = dict(enumerate(meanings.similarities(rule, self.questions)))
        floor = sum(cosines.values()) / len(cosines)
        near = {at for at, cosine in _best(cosines, POOL).items() if cosine - floor >= LEAST_MEANING * (1 - floor)}
        pool = {at: cosines[at] for at in sorted(near | relevant.keys())}
        closeness = _scaled({at: max(cosine - floor, 0.0) for at, cosine in pool.items()})
        return _scaled({at: 2 * closeness[at] + relevant.get(at, 0.0) for at in pool})

    def _with_centrality(self, relevant: Mapping[int, float]) -> dict[int, float]:
        """A question that resembles the other good matches is seldom a match by accident."""
        leaders = _best(relevant, FEEDBACK)
        vectors = {at: self._vector(at) for at in relevant}
        support = _scaled(
            {
                at: sum(score * _dot(vector, vectors[other]) for other, score in leaders.items() if other != at)
                for at, vector in vectors.items()
            }
        )
        return _scaled({at: score + CENTRALITY * support[at] for at, score in relevant.items()})

    def _typical(self, is_wanted: Callable[[str], bool]) -> dict[int, float]:
        """For a rule without a topic: what customers ask most."""
        wanted = [at for at, question in enumerate(self.questions) if is_wanted(question)]
        vectors = {at: self._vector(at) for at in wanted}
        centre: dict[str, float] = defaultdict(float)
        for vector in vectors.values():
            for term, weight in vector.items():
                centre[term] += weight
        return _scaled(_best({at: _dot(vector, centre) for at, vector in vectors.items()}, TYPICAL_POOL))

    def _varied(self, scores: Mapping[int, float], variety: float) -> Iterator[Mined]:
        """Maximal marginal relevance."""
        left = dict(scores)
        while left:
            chosen = max(left, key=lambda at: (left[at], -at))
            yield Mined(self.questions[chosen], round(max(left.pop(chosen), 0.0), 3))
            for at in left:
                likeness = overlap(set(self._terms[at]), set(self._terms[chosen]))
                left[at] = min(left[at], scores[at] * (1 - variety * likeness))

    def _vector(self, at: int) -> Vector:
        weights = {term: count * self._index.weight(term) for term, count in Counter(self._terms[at]).items()}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


def _implied(text: str) -> list[str]:
    """The words with which customers ask for the kind of figure that a rule gives."""
    kinds = {kind_of_amount(quantity) for quantity in find_quantities(text)}
    if kinds and phrases.ALLOWANCE.search(text):
        kinds = {"age" if phrases.AGE.search(text) else "allowance"}
    return terms(" ".join(words for kind, words in phrases.ASKED_WITH.items() if kind in kinds))


def _dot(first: Vector, second: Mapping[str, float]) -> float:
    return sum(weight * second.get(term, 0.0) for term, weight in first.items())


def _best(scores: Mapping[int, float], count: int) -> dict[int, float]:
    return dict(sorted(scores.items(), key=lambda entry: (-entry[1], entry[0]))[:count])


def _scaled(scores: Mapping[int, float]) -> dict[int, float]:
    top = max(scores.values(), default=0.0) or 1.0
    return {at: score / top for at, score in scores.items()}
