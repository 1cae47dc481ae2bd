"""Whether a reply that says neither yes nor no affirms the claim or denies it."""

from doceval_tui.grading.answers import phrases
from doceval_tui.grading.answers.amounts import agreement
from doceval_tui.grading.answers.claims.breach import breach_affirmed, called_a_breach
from doceval_tui.grading.answers.claims.consistency import CONSISTENCY, judged_consistent
from doceval_tui.grading.answers.claims.duty import duty_affirmed
from doceval_tui.grading.answers.claims.ellipsis import SHORT_ANSWER, short_close, short_opening
from doceval_tui.grading.answers.claims.extreme import EXTREME, extreme_affirmed
from doceval_tui.grading.answers.claims.limits import holds_with_figure, rule_applies
from doceval_tui.grading.answers.claims.membership import left_out, membership_affirmed
from doceval_tui.grading.answers.claims.overlap import claim_share, denies_support, own_terms
from doceval_tui.grading.answers.claims.polarity import UNDECIDED, Affirmation, main_clause, same_polarity
from doceval_tui.grading.answers.claims.sequence import SEQUENCE, sequence_affirmed
from doceval_tui.grading.answers.claims.stands import Stand, plain_stands
from doceval_tui.grading.answers.claims.threshold import THRESHOLD, threshold_met
from doceval_tui.grading.answers.claims.value import compared_value, has_reservation
from doceval_tui.grading.answers.claims.verbatim import quotes_otherwise, word_for_word
from doceval_tui.grading.answers.content import same_as
from doceval_tui.grading.answers.declining import lack_of_knowledge
from doceval_tui.grading.answers.modality import FORCE
from doceval_tui.grading.answers.naming import exact_spans
from doceval_tui.grading.answers.reading import Reading, Sentence
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.words import stems, words

_STILL_WORKING = phrases.pattern(r"(?:now|next),? let(?:'s| me)\b")
"""A reply that ends so has set out its facts and drawn no conclusion."""
_AFTER_A_DISCLAIMER = phrases.pattern(f"^{phrases.TELLING}")
_CASE_FIRST = phrases.pattern(r"^(?:if|when) [^,]*, ")
_NOT_BOTH = phrases.pattern(r"(?:not|n't) (?:say|state) both(?! that| the)")
_TAKES_OUT = phrases.pattern(r"\b(?:except\b|excluding|exclusions?|non-(?=\w+ \w)|may result)")
_UN = phrases.pattern(r"\b(?:in(?=eligible|sufficient)|un(?=necessary|able))")
_SHORT_CLAIM = 6
"""In words. A longer one can lose a word and stay the same claim."""
_FEW_SENTENCES = 4
_FEW_OWN_WORDS = 2
_MANY_OWN_WORDS = 6
_WHOLE = 0.9
_NEARLY_ALL = 0.75
_ENOUGH = 0.6
"""The share of the claim's words that a sentence needs, to count as saying it again."""


def restated(task: Task, reading: Reading) -> Affirmation | None:
    """None where the reply does not say."""
    statements = [sentence for sentence in reading.statements if task.is_own(sentence.text)]
    sentences = [part for sentence in statements if (part := _decided_part(task, sentence))]
    worded = [sentence for sentence in statements if words(sentence.text)]
    if worded and _STILL_WORKING.match(worded[-1].text):
        return None
    stands = plain_stands(task, statements)
    stands = [stand for stand in stands if stand.sentence.end > reading.corrected_at] or stands
    firm = [stand for stand in stands if stand.says != "unsupported"]
    if settled := _by_firm_stands(task, reading, sentences, firm):
        return settled
    decided = _decided(task, reading, sentences) if sentences else None
    return decided or _by_later_stands(task, statements, stands) or left_out(task, statements)


def _by_firm_stands(task: Task, reading: Reading, sentences: list[Sentence], firm: list[Stand]) -> Affirmation | None:
    """Where the reply opens or concludes with the claim's own words. A conclusion in other words outranks the first."""
    if not firm:
        return None
    if concluding := [stand for stand in firm if phrases.concludes(stand.sentence.text)]:
        return concluding[-1].affirmation
    first = firm[0]
    earlier = (s for s in sentences if reading.corrected_at < s.end <= first.sentence.start)
    if any(claim_share(task, s.text) >= _ENOUGH for s in earlier) and not task.claim.startswith("both "):
        return None
    closing = [s for s in sentences if s.start > first.sentence.start and phrases.concludes(s.text)][-1:]
    closing = [s for s in closing if not phrases.CONDITION.search(s.text) and not task.claim.startswith("both ")]
    if closing and _keeps_to_claim(task, phrases.LEAD_IN.sub("", closing[0].text)):
        end = len(reading.text) if closing[0].text.endswith(":") else closing[0].end
        alone = Reading(reading.text[closing[0].start : end], decimal_comma=task.answer.decimal_comma)
        if (found := _decided(task, alone, alone.statements)) and found.affirms != first.affirmation.affirms:
            return Affirmation(found.affirms, (closing[0].start, closing[0].end))
    return first.affirmation


def _keeps_to_claim(task: Task, text: str) -> bool:
    """A figure among words of its own, in place of the claim's, is another thing's."""
    own = own_terms(task, text)
    is_anothers = own and task.answer.claimed and task.quantities_in(text) and claim_share(task, text) < _ENOUGH
    return len(own) <= _FEW_OWN_WORDS and not is_anothers


def _by_later_stands(task: Task, statements: list[Sentence], stands: list[Stand]) -> Affirmation | None:
    """The claim or its denial after a preamble, if the reply keeps to it. Else the word that it is not stated."""
    firm = [stand for stand in stands if stand.says != "unsupported"]
    if firm:
        return firm[0].affirmation if len({stand.says for stand in firm}) == 1 else None
    return _unsupported(task, statements)


def in_its_own_words(task: Task, sentence: Sentence) -> Affirmation | None:
    """Only where the sentence is the claim or its denial, and nothing besides."""
    if task.answer.claim:
        return word_for_word(task, sentence)
    is_plain = claim_share(task, sentence.text) >= _WHOLE and not own_terms(task, sentence.text)
    is_plain = is_plain and not task.key_quantities(task.claim) and not phrases.CONDITION.search(sentence.text)
    return same_polarity(task.claim, sentence) if is_plain else None


def _unsupported(task: Task, statements: list[Sentence]) -> Affirmation | None:
    """ "It does not say that ...", of the claim itself, is a no. "It does not say whether ..." is no answer.

    Nor is "it does not say that this is optional", which leaves open whether it is required.
    """
    if task.answer.kind != "boolean" or not task.answer.claim or "optional" in task.answer.claim:
        return None
    denials = [sentence for sentence in statements if denies_support(task, sentence.text, _ENOUGH)]
    values = {quantity.value for quantity in task.key_quantities(task.claim)}
    others = (
        sentence
        for sentence in statements
        if sentence not in denials
        and (phrases.concludes(sentence.text) or values <= {q.value for q in task.quantities_in(sentence.text)})
    )
    if not denials or any(claim_share(task, sentence.text) >= _NEARLY_ALL for sentence in others):
        return None
    return Affirmation(False, (denials[0].start, denials[0].end))


def _decided(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    if close := short_close(task, sentences[-1]):
        return close
    if breach := breach_affirmed(task, sentences[0]) or called_a_breach(task, sentences[0]):
        return breach
    if CONSISTENCY.search(_CASE_FIRST.sub("", task.unquoted_ask)):
        return judged_consistent(task, sentences)
    if quotes_otherwise(task, sentences[0]):
        return Affirmation(False, (sentences[0].start, sentences[0].end)) if task.answer.actual else None
    if by_value := compared_value(task, reading):
        return by_value
    if has_reservation(task, reading):
        return None
    if SHORT_ANSWER.match(sentences[0].text):
        return same_polarity(task.claim, sentences[0])
    if SEQUENCE.fullmatch(task.claim):
        return sequence_affirmed(task, reading, sentences)
    if THRESHOLD.search(task.claim):
        return threshold_met(task, reading, sentences)
    if EXTREME.search(task.claim):
        return extreme_affirmed(task, sentences)
    return (
        membership_affirmed(task, reading, sentences[0])
        or _said_again(task, reading, sentences)
        or _said_in_short(task, reading, sentences)
        or short_opening(task, sentences[0])
    )


def _said_in_short(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    opening = sentences[0]
    found = duty_affirmed(task, opening) if len(sentences) <= _FEW_SENTENCES and rule_applies(task, opening) else None
    return found if found and (not found.affirms or _keeps_values(task, reading)) else None


def _decided_part(task: Task, sentence: Sentence) -> Sentence | None:
    """The sentence, or of "I cannot be sure, but it is not" the second half. None where it decides nothing."""
    for whole in (sentence.text, sentence.text.partition(", but ")[2]):
        part = _AFTER_A_DISCLAIMER.sub("", whole)
        lacks = lack_of_knowledge(_NOT_BOTH.sub("", part), task.question)
        # To "Is it listed?", "it is not listed" is an answer.
        if part and not UNDECIDED.search(part) and (not lacks or lacks[0].split()[-1] in _listing_words(task)):
            return Sentence(sentence.end - len(part), sentence.end, part)
    return None


def _listing_words(task: Task) -> list[str]:
    return [word for word in words(task.unquoted_ask) if word in ("listed", "mentioned", "defined", "described")]


def _said_again(task: Task, reading: Reading, sentences: list[Sentence]) -> Affirmation | None:
    """The conclusion, else an opening that is the whole claim, else the sentences that agree on it."""
    # In a long argument, only its opening and its close are its stand.
    closing = [s for s in sentences[-2:] if len(own_terms(task, s.text)) <= _FEW_OWN_WORDS or phrases.concludes(s.text)]
    ends = [s for s in (sentences[0], *closing) if not _supposes(task, s.text)]
    ends = sentences if len(sentences) <= _FEW_SENTENCES else ends
    chosen = [
        s
        for s in ends
        if claim_share(task, s.text) >= _needed_share(task, s)
        and (rule_applies(task, s) or holds_with_figure(task, s.text) is not None)
    ]
    needed = _ENOUGH / 2
    if task.answer.claim and chosen[:1] == sentences[:1] and claim_share(task, chosen[0].text) >= _WHOLE:
        chosen, needed = chosen[:1], _WHOLE
    is_conclusion = phrases.concludes if chosen[:1] == sentences[:1] else phrases.CONCLUSION.match
    concluding = [s for s in sentences if is_conclusion(s.text) and claim_share(task, s.text) >= needed]
    # A conclusion with part of the claim among many other words concludes something else.
    concluding = [
        s
        for s in concluding
        if len(own_terms(task, s.text)) <= _MANY_OWN_WORDS or claim_share(task, s.text) >= _NEARLY_ALL
    ]
    deciding = [sentence for sentence in concluding[-1:] or chosen if not _is_of_another_case(task, sentence)]
    results = [result for sentence in deciding if (result := same_polarity(task.claim, sentence))]
    if len({result.affirms for result in results}) != 1:
        return None
    if not results[0].affirms:
        return results[0]
    said = reading.text[slice(*results[0].span)]
    if _rounds_claim(task, said):
        return None
    holds = holds_with_figure(task, said)
    is_replaced = holds is False and task.quantities_in(said)[0].value not in task.values
    if not is_replaced and _keeps_values(task, reading) and not _has_other_figure(task, said):
        return results[0]
    return None if holds is None else Affirmation(holds, results[0].span)


def _is_of_another_case(task: Task, sentence: Sentence) -> bool:
    """Whether words of its own stand where one of the claim's is missing, or it takes some case out."""
    if not task.answer.claim:
        return False
    if any(word not in task.question.lower() for word in _TAKES_OUT.findall(sentence.text)):
        return True
    clause = main_clause(task.claim, sentence)
    lead = sentence.text.partition(clause)[0]
    said = clause if clause.startswith("but ") or not lead else lead + clause
    missing = {same_as(root) for root in task.claim_stems if len(root) > 1}.difference(map(same_as, stems(said)))
    own = own_terms(task, phrases.NEGATION.sub("", FORCE.sub("", _UN.sub("", clause)))) - phrases.QUANTIFIERS
    return bool(missing and own) and len(task.claim_stems) <= _SHORT_CLAIM


def _has_other_figure(task: Task, text: str) -> bool:
    """Whether it lacks the claimed figure, and has one of its own."""
    claimed = {quantity.value for quantity in task.key_quantities(task.answer.claimed)}
    said = {quantity.value for quantity in task.quantities_in(text)}
    return bool(claimed and claimed.isdisjoint(said) and said - task.values)


def _rounds_claim(task: Task, text: str) -> bool:
    claimed = task.key_quantities(task.answer.claimed)
    return any(agreement(said, figure) == "rounded" for figure in claimed for said in task.quantities_in(text))


def _supposes(task: Task, sentence: str) -> bool:
    """Whether it sets itself a task, or opens with a condition that is not the question's."""
    if sentence.startswith(("compare ", "determine ", "identify ", "examine ")):
        return True
    return sentence.startswith("if ") and bool(own_terms(task, sentence.partition(",")[0]))


def _needed_share(task: Task, sentence: Sentence) -> float:
    """More where the sentence brings words of its own, which may have taken the place of the claim's."""
    return _NEARLY_ALL if own_terms(task, sentence.text) else _ENOUGH


def _keeps_values(task: Task, reading: Reading) -> bool:
    """A claim is affirmed only with its own values in it."""
    said = {quantity.value for quantity in reading.quantities}
    if wanted := task.key_quantities(task.claim):
        return all(quantity.value in said for quantity in wanted)
    return not task.answer.claimed or bool(exact_spans(task, reading, task.answer.claimed))
