"""Restore the question's words where a wording clipped or misspelt them, and the reply copied that."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from doceval_tui.grading.answers.reply import Visible

_CLIPPED = re.compile(r"\b([A-Za-z]{3,})\.(?=[ \"',?)])")
_LONG_WORD = re.compile(r"[^\W\d_]{5,}")


def spell_out(shown: Visible, question: str, prompt: str) -> None:
    if prompt and prompt != question:
        for written, whole in _respelt(question, prompt):
            shown.cut([found.span() for found in written.finditer(shown.text)], whole)


@lru_cache(maxsize=1024)
def _respelt(question: str, prompt: str) -> list[tuple[re.Pattern[str], str]]:
    """Each spelling that only the prompt has, with the question's word that the prompt lacks."""
    asked, sent = set(_LONG_WORD.findall(question)), set(_LONG_WORD.findall(prompt))
    found = []
    for clipped in sorted(set(_CLIPPED.findall(prompt))):
        whole = re.search(rf"\b{clipped}[a-z]+", question)
        if whole and f"{clipped}." not in question and prompt.count(whole[0]) < question.count(whole[0]):
            # At the end of a line, the full stop also ends the sentence.
            found.append((re.compile(rf"\b{clipped}(?:\.(?!\n|$)|\b)"), whole[0]))
    replaced = sorted(word for word in asked if prompt.count(word) < question.count(word))
    for word in sorted(sent - asked):
        if near := process.extractOne(word, replaced, scorer=OSA.distance, score_cutoff=1):
            found.append((re.compile(rf"\b{word}\b", re.IGNORECASE), near[0]))
    return found
