"""A claim that something is listed under a heading."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.polarity import Affirmation
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems

MEMBERSHIP = phrases.pattern(r'"(?P<member>.+)" is listed (?:under|among the) "?(?P<heading>.+?)"?')
_BELONGS = phrases.pattern(
    r"""(?:\bit|\bthat)"?(?: \w+(?= is))? ?(?:is|'s|does)?(?P<not> not|n't)?(?: indeed| also)?
    (?: (?:listed|included|appears?|one of|among|on|in)\b)(?P<place>[^,;.]*)"""
)
_HOLDS = phrases.pattern(r'(?P<heading>.+) (?:include|contain|cover|support|accept|use)s? "(?P<member>.+)"')
_LEFT_OUT = phrases.pattern(
    r"""(?:not|n't)(?: \w+ly)? (?:mention|list|include|name) (?:an? |the )?"?it\b
    |\bit"? (?:is|does)(?: not|n't)(?: \w+ly)? (?:mentioned|listed|included|named|appear)\b"""
)
_PLACE_WORDS = phrases.stem_set("listed item entry option one")


def left_out(task: Task, statements: list[Sentence]) -> Affirmation | None:
    """To "Does the list have X?", "it does not mention X" is a no, if nothing else is said of X."""
    claim = MEMBERSHIP.fullmatch(task.claim) or _HOLDS.fullmatch(task.claim)
    naming = [sentence for sentence in statements if claim and claim["member"] in sentence.text]
    if claim and naming and all(_LEFT_OUT.search(s.text.replace(claim["member"], "it")) for s in naming):
        return Affirmation(False, (naming[0].start, naming[0].end))
    return None


def membership_affirmed(task: Task, reading: Reading, sentence: Sentence) -> Affirmation | None:
    """None where the sentence places the member somewhere that is not plainly the claim's heading."""
    claim = MEMBERSHIP.fullmatch(task.claim)
    if claim is None:
        return None
    span = (sentence.start, sentence.end)
    for start, end in reading.names.find(claim["heading"]):
        if (
            (clause := reading.clause_at(start))
            and clause.sentence.start == span[0]
            and reading.denies(start, end, clause)
        ):
            return Affirmation(False, span)
    belongs = _BELONGS.search(sentence.text.replace(claim["member"], "it"))
    if belongs is None:
        return None
    place = set(stems(belongs["place"])) - phrases.GENERIC - _PLACE_WORDS
    is_there = not place or not place.isdisjoint(stems(claim["heading"]))
    is_elsewhere = len(place - task.all_stems) > len(place & task.all_stems) or (
        '"' in belongs["place"] and not place <= task.all_stems
    )
    if not is_there or (not belongs["not"] and is_elsewhere):
        return None
    return Affirmation(not belongs["not"], span)
