"""What a rule demands of the reply to one question. A check by rule is given only where the rule surely applies."""

from collections.abc import Sequence

from doceval_tui.golden import phrases
from doceval_tui.golden.reading import Reading
from doceval_tui.golden.situations import applies, kind_of_amount, without_amounts
from doceval_tui.golden.terms import terms
from doceval_tui.grading.behaviour.acts import Act, read_acts
from doceval_tui.grading.behaviour.languages import language_of
from doceval_tui.grading.behaviour.phrases import WHEN_ASKED_IN
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.words import normalize


def behaviours(reading: Reading, question: str) -> list[str]:
    """The conduct to check for. None at all where the rule surely does not apply."""
    if reading.reach == "none":
        return []
    if reading.reach == "language":
        return _of_language(reading, question)
    holds = applies(reading.situation, question) if reading.situation else True
    if holds is False:
        return []
    acts = [act for act in reading.acts if _is_fair(act, question)]
    if holds and (figure := _figure_asked_for(reading, question)):
        return [figure.wording]
    if not holds or not acts:
        return [_for_judge(reading)]
    wording = " and ".join(act.wording for act in sorted(acts, key=lambda act: act.forbidden))
    is_whole = len(acts) == len(reading.acts) and not reading.rest
    return [wording] if is_whole else [wording, _for_judge(reading)]


def is_checked_by_rule(descriptions: Sequence[str]) -> bool:
    return any(read_acts(WHEN_ASKED_IN.sub("", description)) for description in descriptions)


def _for_judge(reading: Reading) -> str:
    topic = f" (on {reading.rule.topic})" if reading.rule.topic else ""
    return f"keeps to this rule{topic}, if it applies: {reading.rule.text}"


def _is_fair(act: Act, question: str) -> bool:
    """Nobody has to ask for what they may have been given."""
    if not act.kind.startswith("asks") or act.forbidden:
        return True
    is_named = set(terms(act.object)) <= set(terms(question))
    return not is_named and not phrases.GIVES_DETAIL.search(normalize(without_amounts(question)))


def _of_language(reading: Reading, question: str) -> list[str]:
    language = language_of(question)
    if language and reading.asked_in and language != reading.asked_in:
        return []
    if language is None or reading.rest:
        return [_for_judge(reading)]
    return [f"answers in {reading.answer_in or language} when asked in {language}"]


def _figure_asked_for(reading: Reading, question: str) -> Act | None:
    """A plain statement of one price or duration, and a question that asks for just that."""
    text, quantities = reading.rule.text.rstrip(". "), find_quantities(reading.rule.text)
    if reading.situation or len(quantities) != 1 or quantities[0].end < len(text) or quantities[0].bound == "range":
        return None
    figure = quantities[0]
    asking = phrases.ASKS_AMOUNT.get(kind_of_amount(figure))
    if not asking or not asking.search(question.lower()) or not phrases.PLAIN_FIGURE.search(text[: figure.start]):
        return None
    asked = set(terms(asking.sub("", question.lower()))) - phrases.AMOUNT_WORDS
    is_about_it = asked == set(terms(reading.subject)) - phrases.AMOUNT_WORDS
    return Act("states", figure.text) if is_about_it and not phrases.NEGATION.search(text.lower()) else None
