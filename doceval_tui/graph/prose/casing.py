"""Tells a capital that only opens a sentence from one that belongs to a name, by how the document writes the word."""

import re
from collections.abc import Iterable

from doceval_tui.graph.prose.language import Language

PLAIN_CAPITAL = re.compile(r"[A-Z][a-z]*(?=[-'’/][a-z]|[ ,:;]|\.(?![a-z]{2})|$)")
CAPITAL_INSIDE = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+\b")
LOWER_CASE_WORD = re.compile(r"(?<= )[a-z]+(?=[ ,;]|\.(?:\s|$))")
NEXT_IS_CAPITAL = re.compile(r"\S+ [A-Z][a-z]")
NEVER_NAMES = (
    "determiners",
    "prepositions",
    "subordinators",
    "plural_pronouns",
    "singular_pronouns",
    "verbs",
    "conditions",
)


class Casing:
    def __init__(self, texts: Iterable[str]) -> None:
        whole = "\n".join(texts)
        lower = set(LOWER_CASE_WORD.findall(whole))
        self._names = {word for word in CAPITAL_INSIDE.findall(whole) if word.lower() not in lower}

    def lowered(self, text: str, language: Language) -> str:
        """The text as it would stand inside a sentence."""
        first = PLAIN_CAPITAL.match(text)
        if first is None or first[0] == "I":
            return text
        is_compound = text[first.end() : first.end() + 1] == "-"
        is_name = (first[0] in self._names and not is_compound) or (
            NEXT_IS_CAPITAL.match(text) and not first[0].endswith("ing")
        )
        if is_name and not any(language.has(name, first[0]) for name in NEVER_NAMES):
            return text
        return text[0].lower() + text[1:]
