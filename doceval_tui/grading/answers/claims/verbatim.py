"""A sentence that has the claim itself, word for word but for a "not" or another value."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from doceval_tui.grading.answers import cues, phrases
from doceval_tui.grading.answers.claims.polarity import UNDECIDED, Affirmation, is_negative
from doceval_tui.grading.answers.content import same_as
from doceval_tui.grading.answers.reading import Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import WORD, stem, word_set, words

Says = Literal["yes", "no", "unsupported"]
"""The last is "the document does not state that"."""

_IDLE = word_set("do does both that indeed the a an actually also still really explicitly step")
_ONE_FORM = {"are": "is", "shall": "must", "can": "may", "ca": "may", "cannot": "may", "has": "have", "i": "you"}
_TOKEN = phrases.pattern(
    rf"(?P<sign>(?<![\w)%])(?:[-−–](?=[$€£]?\.?\d)|[<>≤≥](?= ?[$€£]?\d)))|[a-z]+n't|{WORD.pattern}"
)
_SIGN_WORDS = {"<": "under", ">": "over", "≤": "at most", "≥": "at least"}
_OPENS_STATEMENT = phrases.pattern(
    r"""(?:^\W*|\b(?:that|so|therefore|thus|hence|but|however|and|yes|no|then|means|because|states|says)[ ]|[,:;] )
    (?:(?:both|the|an?|step|indeed|correct) )*\W?$"""
)
_ENDS_STATEMENT = phrases.pattern(
    r"""["')%]*(?:[.!]?"?$|[,;:.]"? |"? ?[(—]
    |"? (?:and|as|because|since|according|based|which|to (?:ensure|prevent|avoid)|in (?:the|this) (?:\w+ )?
        (?:document|text|table|policy|section|report|manual)))"""
)
_NOT_STATED = phrases.pattern(
    r"""(?:not|n't)(?: \w+ly)? (?:say|stated?|mention(?:ed)?|indicate|specify|suggest|confirm|show)(?: both)? that\b
    |\bno (?:\w+ )?(?:mention|statement|indication|evidence) that\b"""
)
_NOT_ITS_OWN = phrases.pattern(
    r"""\b(?:if|whether|verify|check|confirm(?<!can confirm)|ensure|assum\w+|suppos\w+|claims?|notes? says?
    |statement|asks?|asked|question|colleague|cannot|can't|unable|thought|implied|while|although|though|even
    |unless)\b"""
)
_TURN = phrases.pattern(r"\b(?:but|however|instead),? ")
_SCENE = phrases.pattern(r"\b(?:if|when|while|although) (?P<scene>(?:[^,]|,\d)+), ")
_JUDGED = phrases.pattern(r"""[.,]?"[.,]? (?:is|are|statement|seems|was)\b""")


class Gist(NamedTuple):
    """A text's words in one form each, without its negations and its idle words."""

    terms: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]
    negations: tuple[int, ...]
    """For each, how many terms stand before it."""

    def places_of(self, part: "Gist") -> Iterator[int]:
        """Each place from which this has all the terms of the other, in a row."""
        size = len(part.terms)
        starts = (place for place, term in enumerate(self.terms) if size and term == part.terms[0])
        return (place for place in starts if self.terms[place : place + size] == part.terms)


def word_for_word(task: Task, sentence: Sentence) -> Affirmation | None:
    says = said_of_claim(task, sentence.text)
    return Affirmation(says == "yes", (sentence.start, sentence.end)) if says in ("yes", "no") else None


@lru_cache(maxsize=1024)
def said_of_claim(task: Task, text: str) -> Says | None:
    answer = task.answer
    if answer.actual and said_of(task, answer.claim.replace(answer.claimed, answer.actual).lower(), text) == "yes":
        return "no"
    turned = task.claim.replace('" comes before "', '" comes after "')
    if turned != task.claim and said_of(task, turned, text) == "yes":
        return "no"
    return said_of(task, task.claim, text)


def said_of(task: Task, statement: str, text: str) -> Says | None:
    """What a sentence does with a statement that it has in full. None if it lacks it, or only raises it."""
    wanted, said = gist(statement), gist(text)
    size = len(wanted.terms)
    found: Says | None = None
    for start in said.places_of(wanted):
        before, after = text[: said.spans[start][0]], text[said.spans[start + size - 1][1] :]
        if _OPENS_STATEMENT.search(before) and _is_whole(task, after) and (frame := framed(task, before)):
            is_turned = (sum(start < place < start + size for place in said.negations) + len(wanted.negations)) % 2
            found = frame if not is_turned else "no" if frame == "yes" else None
    return found


def framed(task: Task, before: str) -> Says | None:
    """What the words before a statement make of it."""
    before = _TURN.split(phrases.QUOTED.sub("", before))[-1]
    # A condition changes nothing if it is the question's own.
    before = _SCENE.sub(lambda found: "" if _is_scene(task, found) else found[0], before)
    if _NOT_STATED.search(before):
        return "unsupported"
    if _NOT_ITS_OWN.search(before) or UNDECIDED.search(before) or cues.HEARSAY.search(before):
        return None
    lead = before.rpartition(", ")[2]
    return "no" if is_negative(lead) or "false that" in lead or "incorrect" in lead else "yes"


def _is_scene(task: Task, found: re.Match[str]) -> bool:
    if found[0].startswith(("while", "although")):
        return True
    scene, asked = set(gist(found["scene"]).terms), set(gist(task.question.lower()).terms)
    if scene <= set(gist(task.claim).terms) and not task.claim.startswith(("if ", "when ", 'both "')):
        return False  # it supposes the claim itself
    return len(scene - asked) <= len(scene) // 4 and all(map(str.isalpha, scene - asked))


def _is_whole(task: Task, after: str) -> bool:
    """Whether nothing follows that could narrow the statement, but for the question's own words."""
    if _JUDGED.match(after):
        return False
    return bool(_ENDS_STATEMENT.match(after)) or set(words(after)) <= set(words(task.question))


def quotes_otherwise(task: Task, sentence: Sentence) -> bool:
    """Whether it is the claim up to its quotation, and then has other words in the quotation marks."""
    lead, _, claimed = task.claim.removesuffix('"').rpartition(' "') if task.claim.endswith('"') else ("", "", "")
    said = sentence.text.partition(f'{lead} "')[2].partition('"')[0] if lead else ""
    ours, theirs = set(gist(claimed).terms), set(gist(said).terms)
    return bool(ours - theirs and theirs - ours)


@lru_cache(maxsize=4096)
def gist(text: str) -> Gist:
    """Signs are spelt out, since -1 is not 1."""
    terms, spans, negations = list[str](), [], []
    for token in _TOKEN.finditer(text):
        word = token[0].removesuffix("n't")
        if word not in _IDLE and word != "not":
            terms.append(_SIGN_WORDS.get(word, "minus") if token["sign"] else _one_form(word))
            spans.append(token.span())
        if word != token[0] or word in ("not", "cannot"):
            negations.append(len(terms))
    return Gist(tuple(terms), tuple(spans), tuple(negations))


@lru_cache(maxsize=65536)
def _one_form(word: str) -> str:
    return _ONE_FORM.get(word) or same_as(stem(word))
