"""Whether a new question is one that the log or the suite has already, in these words or in others."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from doceval_tui.golden.book import Book, behaviours_of
from doceval_tui.golden.meaning import Meanings
from doceval_tui.golden.terms import overlap, terms
from doceval_tui.values.words import normalize, words

REWORDED = 0.7
"""The overlap of terms at which a question counts as a rejected one. It errs on the side of the rejection."""
SAME_WORDS = 0.8
SAME_SPELLING = 88
SAME_MEANING = 0.92


def repeat_of(question: str, behaviours: Sequence[str], book: Book, meanings: Meanings | None) -> str:
    """Why the question is not new. Empty if it is."""
    proposals = book.log.proposals.values()
    rejected = [proposal for proposal in proposals if proposal.fate == "rejected"]
    cosines = meanings.similarities(question, [p.question for p in rejected]) if meanings and rejected else []
    for at, proposal in enumerate(rejected):
        if _is_rewording(question, proposal.question) or (cosines and cosines[at] >= SAME_MEANING):
            return f"repeats the rejected {proposal.id}"
    # A retired case may return with its rule. The same question may also test other conduct.
    earlier = {p.id: (p.question, p.behaviours) for p in proposals if p.fate in ("evicted", "filtered")}
    earlier |= {case.id: (case.turns[-1], behaviours_of(case)) for case in book.cases.values()}
    for case_id, (asked, expected) in earlier.items():
        if set(behaviours) <= set(expected) and overlap(set(words(question)), set(words(asked))) >= SAME_WORDS:
            return f"repeats {case_id}"
    return ""


def _is_rewording(question: str, rejected: str) -> bool:
    new, old = set(terms(question)), set(terms(rejected))
    is_padded = len(old) > 1 and old <= new
    return (
        is_padded
        or overlap(new, old) >= REWORDED
        or fuzz.ratio(normalize(question), normalize(rejected)) >= SAME_SPELLING
    )
