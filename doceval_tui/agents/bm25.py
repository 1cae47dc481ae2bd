"""Okapi BM25 over texts that are already split into terms."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

SATURATION = 1.2
LENGTH_PENALTY = 0.75


class BM25:
    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._size = len(texts)
        average = sum(map(len, texts)) / max(self._size, 1) or 1.0
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, terms in enumerate(texts):
            damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * len(terms) / average)
            for term, count in Counter(terms).items():
                self._postings[term].append((index, count * (SATURATION + 1) / (count + damping)))

    def __contains__(self, term: str) -> bool:
        return term in self._postings

    def weight(self, term: str) -> float:
        """How rare the term is: its inverse document frequency."""
        found = len(self._postings.get(term, ()))
        return math.log(1 + (self._size - found + 0.5) / (found + 0.5))

    def scores(self, query: Iterable[str]) -> dict[int, float]:
        """The score of each text that shares a term with the query. A repeated term counts once."""
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(query):
            weight = self.weight(term)
            for index, frequency in self._postings.get(term, ()):
                scores[index] += weight * frequency
        return dict(scores)

    def best(self, query: Iterable[str], count: int) -> list[tuple[int, float]]:
        """The best texts with their scores. Of equals, the earlier comes first."""
        return heapq.nsmallest(count, self.scores(query).items(), key=lambda found: (-found[1], found[0]))
