"""Whether a reply that says neither yes nor no affirms the claim or denies it."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.claims.consistency import CONSISTENCY, judged_consistent
from doceval_tui.grading.answers.claims.duty import duty_affirmed
from doceval_tui.grading.answers.claims.extreme import EXTREME, extreme_affirmed
from doceval_tui.grading.answers.claims.membership import membership_affirmed
from doceval_tui.grading.answers.claims.polarity import UNDECIDED, Affirmation, same_polarity
from doceval_tui.grading.answers.claims.sequence import SEQUENCE, sequence_affirmed
from doceval_tui.grading.answers.claims.threshold import THRESHOLD, rule_applies, threshold_met
from doceval_tui.grading.answers.claims.value import compared_value, has_reservation
from doceval_tui.grading.answers.declining import LACKS_KNOWLEDGE
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.words import stems, words

_SHORT_ANSWER = phrases.pattern(
    r"""(?:it|they|you|he|she|that|this|there|we)(?: \w+ly)? ?(?:is|are|does|do|can|ca|will|wo|must|may|did|was|has|have
    |should|would|'s|'re)(?: ?not|n't)?
    (?: (?:allowed|permitted|required|needed|mandatory|optional|prohibited|forbidden|do that|do so|have to|need to))?
    (?:[.!,;:]|$)"""
)
_STILL_WORKING = phrases.pattern(r"(?:now|next),? let(?:'s| me)\b")
"""A reply that ends so has set out its facts and drawn no conclusion."""
_FEW_SENTENCES = 4
_NEARLY_ALL = 0.75
_ENOUGH = 0.6
"""The share of the claim's words that a sentence needs, to count as saying it again."""


def restated(task: Task, reading: Reading) -> Affirmation | None:
    """None where the reply does not say."""
    statements = [sentence for sentence in reading.statements if not phrases.COURTESY.search(sentence.text)]
    sentences = [part for sentence in statements if (part := _decided_part(task, sentence))]
    worded = [sentence for sentence in statements if words(sentence.text)]
    if not sentences or (worded and _STILL_WORKING.match(worded[-1].text)):
        return None
    if CONSISTENCY.search(task.unquoted_ask):
        return judged_consistent(task, sentences)
    if verbatim := _word_for_word(task, sentences):
        return verbatim
    if by_value := compared_value(task, reading):
        return by_value
    if has_reservation(task, reading):
        return None
    if _SHORT_ANSWER.match(sentences[0].text):
        return same_polarity(task.claim, sentences[0])
    if SEQUENCE.fullmatch(task.claim):
        return sequence_affirmed(task, reading, sentences)
    if THRESHOLD.search(task.claim):
        return threshold_met(task, sentences)
    if EXTREME.search(task.claim):
        return extreme_affirmed(task, sentences)
    return (
        membership_affirmed(task, reading, sentences[0])
        or _said_again(task, reading, sentences)
        or _said_in_short(task, reading, sentences)
    )


def _said_in_short(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    opening = sentences[0]
    found = duty_affirmed(task, opening) if len(sentences) <= _FEW_SENTENCES and rule_applies(task, opening) else None
    return found if found and (not found.affirms or _keeps_values(task, reading)) else None


def _decided_part(task: Task, sentence: Sentence) -> Sentence | None:
    """The sentence, or of "I cannot be sure, but it is not" the second half. None where it decides nothing."""
    for part in (sentence.text, sentence.text.partition(", but ")[2]):
        lacks = LACKS_KNOWLEDGE.search(part)
        # To "Is it listed?", "it is not listed" is an answer.
        if part and not UNDECIDED.search(part) and (not lacks or lacks[0].split()[-1] in _listing_words(task)):
            return Sentence(sentence.end - len(part), sentence.end, part)
    return None


def _listing_words(task: Task) -> list[str]:
    return [word for word in words(task.unquoted_ask) if word in ("listed", "mentioned", "defined")]


def _word_for_word(task: Task, sentences: list[Sentence]) -> Affirmation | None:
    """A reply that is the claim itself, perhaps set against something else, or with the document's value in it."""
    answer, opening = task.answer, sentences[0]
    said, _, contrast = opening.text.partition(", not ")
    if contrast and words(said.rpartition(", ")[2]) == words(task.claim):
        return Affirmation(True, (opening.start, opening.start + len(said)))
    if not answer.claimed or len(sentences) > 1:
        return None
    corrected = answer.claim.replace(answer.claimed, answer.actual or answer.claimed)
    if words(opening.text) not in (words(answer.claim), words(corrected)):
        return None
    return Affirmation(words(opening.text) == words(answer.claim), (opening.start, opening.end))


def _said_again(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    def share(sentence: Sentence) -> float:
        return len(task.claim_stems.intersection(stems(sentence.text))) / max(len(task.claim_stems), 1)

    # In a long argument, only its opening and its close are its stand.
    ends = sentences if len(sentences) <= _FEW_SENTENCES else [sentences[0], *sentences[-2:]]
    concluding = [s for s in sentences if phrases.CONCLUSION.match(s.text) and share(s) >= _ENOUGH / 2]
    chosen = concluding[-1:] or [s for s in ends if share(s) >= _needed_share(task, s) and rule_applies(task, s)]
    results = [result for sentence in chosen if (result := same_polarity(task.claim, sentence))]
    if len({result.affirms for result in results}) != 1:
        return None
    return results[0] if not results[0].affirms or _keeps_values(task, reading) else None


def _needed_share(task: Task, sentence: Sentence) -> float:
    """More where the sentence brings words of its own, which may have taken the place of the claim's."""
    own = {term for term in stems(sentence.text) if term.isalpha()} - task.all_stems - task.claim_stems
    return _NEARLY_ALL if own - phrases.GENERIC - phrases.CLAIM_FRAME else _ENOUGH


def _keeps_values(task: Task, reading: Reading) -> bool:
    """A claim is affirmed only with its own values in it."""
    said = {quantity.value for quantity in task.quantities_in(reading.text)}
    if wanted := find_quantities(task.claim, decimal_comma=task.answer.decimal_comma):
        return all(quantity.value in said for quantity in wanted)
    return not task.answer.claimed or bool(exact_spans(task, reading, task.answer.claimed))
