"""How alike texts are in meaning, where embeddings are set up."""

import math
import operator
from collections.abc import Sequence

from doceval_tui.agents.embeddings import embed
from doceval_tui.settings import EmbeddingSettings


class Meanings:
    def __init__(self, settings: EmbeddingSettings) -> None:
        self._settings = settings
        self._known: dict[str, list[float]] = {}

    def similarities(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine with each of the others. A text is embedded once."""
        new = [each for each in dict.fromkeys([text, *others]) if each not in self._known]
        for each, vector in zip(new, embed(self._settings, new), strict=True):
            length = math.hypot(*vector) or 1.0
            self._known[each] = [number / length for number in vector]
        return [sum(map(operator.mul, self._known[text], self._known[other])) for other in others]
