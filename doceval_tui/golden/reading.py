"""What a rule can touch, when it applies and what it asks for."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from doceval_tui.golden import phrases
from doceval_tui.golden.rules import Rule
from doceval_tui.golden.terms import terms
from doceval_tui.grading.behaviour.acts import ANY_REQUEST, Act, split_acts
from doceval_tui.grading.behaviour.languages import LANGUAGES
from doceval_tui.values.words import stem, stems, words

Reach = Literal["topic", "language", "all", "none"]


@dataclass(frozen=True)
class Reading:
    rule: Rule
    reach: Reach
    situation: str = ""
    """When it applies. Empty where the rule does not say."""
    subject: str = ""
    """What it is about: its situation, or else what it speaks of."""
    acts: tuple[Act, ...] = ()
    """What it demands in that situation without fail, as far as the grader can check it."""
    rest: str = ""
    """What it demands beside them."""
    asked_in: str = ""
    answer_in: str = ""
    """For a rule of language. The first is empty for any foreign one, and the second for the customer's own."""

    @property
    def scope(self) -> str:
        return {
            "topic": f"conversations about: {self.subject}",
            "language": f"every conversation in {self.asked_in or 'another language'}",
            "all": "every conversation",
            "none": "nothing that a case can test",
        }[self.reach]


@lru_cache(maxsize=1024)
def read_rule(rule: Rule) -> Reading:
    if phrases.NO_RULE.match(rule.text):
        return Reading(rule, "none")
    if of_language := _language_rule(rule):
        return of_language
    text = phrases.ORDERING.sub("", rule.text.rstrip(".! "), count=1)
    for written, plain in phrases.PLAINER:
        text = written.sub(plain, text)
    situation, instruction = _parts(text)
    acts, rest = _demands(instruction)
    is_precaution = bool(situation) and f"before {situation}".lower() in text.lower()
    if is_precaution:
        situation, acts = _precaution(situation, acts)
    if situation:
        stands_alone = terms(situation) and not phrases.LEANS_ON_REST.search(situation) and not is_precaution
        subject = situation if stands_alone else text
        return Reading(rule, "topic", situation, subject, acts, rest)
    if rule.topic:  # a heading may or may not be meant as a condition, so nothing is sure
        return Reading(rule, "topic", subject=f"{rule.topic}, {_subject(text)}" if not acts else rule.topic)
    is_sure = phrases.ALWAYS.search(rule.text) or all(act.forbidden for act in acts)
    reading = Reading(rule, "topic", subject=_subject(text), acts=acts if is_sure else (), rest=rest)
    is_general = phrases.MANNER_RULE.search(text) or (acts and all(act.kind != "states" for act in acts))
    return replace(reading, reach="all") if is_general else reading


def _language_rule(rule: Rule) -> Reading | None:
    named = [word.title() for word in words(rule.text) if word.title() in LANGUAGES]
    answering, is_own = phrases.ANSWERING.search(rule.text), phrases.OWN_LANGUAGE.search(rule.text)
    answer_in = answering["language"].title() if answering and answering["language"].title() in named else ""
    if not answer_in and not is_own:
        return None
    others = [language for language in named if language != answer_in]
    asked_in = others[0] if others else answer_in if len(named) > 1 else ""
    beyond = set(stems(rule.text)) - phrases.PLAIN_LANGUAGE_RULE - {stem(name.lower()) for name in named}
    is_plain = not beyond and len(others) <= bool(answer_in) and not phrases.NEGATION.search(rule.text.lower())
    if answer_in and not asked_in and answer_in != "English" and not phrases.ALWAYS.search(rule.text):
        asked_in = answer_in
    return Reading(rule, "language", rest="" if is_plain else rule.text, asked_in=asked_in, answer_in=answer_in)


def _parts(text: str) -> tuple[str, str]:
    """The situation and the instruction."""
    if found := phrases.OPENING_CONDITION.fullmatch(text) or phrases.LABEL.fullmatch(text):
        if not phrases.GENERAL_HEADING.fullmatch(found["situation"]) and not phrases.NEGATION.fullmatch(
            found[1].lower()
        ):
            return found["situation"], found["instruction"]
        text = f"{found[1]} {found[2]}" if phrases.NEGATION.fullmatch(found[1].lower()) else found["instruction"]
    if found := phrases.CLOSING_CONDITION.fullmatch(text):
        return found["situation"], found["instruction"]
    for refusal in phrases.REFUSALS:
        if found := refusal.fullmatch(text):
            return f"asks for {found['situation']}", " and ".join(filter(None, ["turn it down", found["rest"]]))
    if found := phrases.HANDED_OVER.fullmatch(text):
        is_favour = phrases.FAVOUR.match(found["situation"])
        return f"asks for {found['situation']}" if is_favour else found["situation"], found["instruction"]
    return "", text


def _precaution(deed: str, acts: tuple[Act, ...]) -> tuple[str, tuple[Act, ...]]:
    """What has to come before a deed is due only once the agent does it."""
    granting = phrases.GRANTING.match(deed)
    if not granting or any(act.kind != "asks" or act.forbidden for act in acts):
        dealing = phrases.DEALING_WITH.match(deed)
        return f"asks about {deed[dealing.end() :]}" if dealing else deed, ()
    return f"asks for {deed[granting.end() :]}", tuple(replace(act, kind="asks_first") for act in acts)


def _demands(instruction: str) -> tuple[tuple[Act, ...], str]:
    """An exception or an alternative anywhere leaves no act that is demanded without fail."""
    if phrases.LOOSENING.search(instruction):
        return (), instruction
    plain = phrases.MANNER.sub("", phrases.ORDERING.sub("", instruction)).replace(". ", " and ")
    for passive, active in phrases.PASSIVES:
        plain = passive.sub(active, plain)
    acts, rest = split_acts(plain)
    # "Turn the refund down" is the request of the situation, whatever the customer calls it.
    acts = [replace(act, object=ANY_REQUEST) if act.kind == "turns_down" else act for act in acts]
    return tuple(acts), instruction if rest else ""


def _subject(text: str) -> str:
    for opening in (phrases.TELLING, phrases.ORDER_VERB):
        if found := opening.match(text):
            text = text[found.end() :]
    head = phrases.PREDICATE.split(text, maxsplit=1)[0]
    return head if terms(head) and not head.endswith((" that", " who", " which")) else text
