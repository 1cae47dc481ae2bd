"""A reply that opens with the claim itself, word for word but for a "not" or the document's own value."""

from functools import lru_cache

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.polarity import Affirmation, is_negative
from doceval_tui.grading.answers.reading import Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stem, word_set, words

_IDLE = word_set("do does both that indeed the")
_NEGATED = phrases.pattern(r"n't\b|(?<=\bcan)not\b")
_SIGN = phrases.pattern(r"(?<![\w)%])(?:[-−–](?=[$€£]?\.?\d)|[<>≤≥](?= ?[$€£]?\d))")
_SIGN_WORDS = {"<": "under", ">": "over", "≤": "at most", "≥": "at least"}
_INTRODUCES = phrases.pattern(
    r"""\W*(?:(?:the|it)\b[^,;]{0,200}? (?:states?|says?|indicates?|confirms?|shows?) (?:both )?that[ ]
    |it(?: is|'s| isn't)(?: not)? (?:true|correct|the case) that )"""
)
_TRAILS = phrases.pattern(r", (?:not|as|because|since|according to|which)\b")


def word_for_word(task: Task, opening: Sentence) -> Affirmation | None:
    text = phrases.SOURCE_FIRST.sub("", phrases.LEAD_IN.sub("", opening.text))
    lead = _INTRODUCES.match(text)
    text = text[lead.end() :] if lead else text
    trail = _TRAILS.search(text)
    for said in (text, text[: trail.start()]) if trail else (text,):
        affirms = _compared(task, _gist(said))
        if affirms is not None:
            return Affirmation(affirms != bool(lead and is_negative(lead[0])), (opening.start, opening.end))
    return None


def quotes_otherwise(task: Task, sentence: Sentence) -> bool:
    """Whether it is the claim up to its quotation, and then has other words in the quotation marks."""
    lead, _, claimed = task.claim.removesuffix('"').rpartition(' "') if task.claim.endswith('"') else ("", "", "")
    said = sentence.text.partition(f'{lead} "')[2].partition('"')[0] if lead else ""
    ours, theirs = set(_gist(claimed)), set(_gist(said))
    return bool(ours - theirs and theirs - ours)


def _compared(task: Task, said: tuple[str, ...]) -> bool | None:
    answer, claim = task.answer, _gist(task.claim)
    if said == claim:
        return True
    if answer.actual and said == _gist(answer.claim.replace(answer.claimed, answer.actual).lower()):
        return False
    longer, shorter = sorted((said, claim), key=len, reverse=True)
    negations = (place for place, word in enumerate(longer) if word == "not")
    return False if any(longer[:place] + longer[place + 1 :] == shorter for place in negations) else None


@lru_cache(maxsize=4096)
def _gist(text: str) -> tuple[str, ...]:
    """Signs are spelt out, since -1 is not 1."""
    text = _SIGN.sub(lambda sign: f" {_SIGN_WORDS.get(sign[0], 'minus')} ", text.replace("can't", "cannot"))
    return tuple(stem(word) for word in words(_NEGATED.sub(" not", text)) if word not in _IDLE)
