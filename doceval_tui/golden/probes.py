"""Questions made from a rule's own conditions and thresholds, with no model."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

from doceval_tui.golden import phrases
from doceval_tui.golden.reading import Reading
from doceval_tui.golden.situations import kind_of_amount, thresholds
from doceval_tui.grading.behaviour.phrases import any_case
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.words import singular

_CUSTOMER = r"(?:(?:an?|the) (?:customer|user|client|caller|guest)|someone|anyone|they)"
FIRST_PERSON = (
    (any_case(rf"\b{_CUSTOMER}['’]s\b|\btheir\b"), "my"),
    (any_case(rf"\b{_CUSTOMER} (?:is|are|seems|sounds)\b"), "I am"),
    (any_case(rf"\b{_CUSTOMER} has\b"), "I have"),
    (any_case(rf"\b{_CUSTOMER} (\w+?)(?:(?<!s)s)?\b"), r"I \1"),
    (any_case(r"^(?:an?|the) "), "my "),
    (any_case(r"\bour\b"), "your"),
)
_ARTICLE = any_case(r"(?:an?|the) ")
_THING = any_case(r"an? (?!customer|user|client|caller|guest)(?:\w+ed |lost |stolen |broken |missing |late )?\w+")
_DIGITS = re.compile(r"\d[\d,.]*\d|\d")


@cache
def _phrasings() -> dict[str, Any]:
    return tomllib.loads(files("doceval_tui.golden").joinpath("probes.toml").read_text(encoding="utf-8"))


def probes(reading: Reading) -> list[str]:
    if reading.reach == "language":
        return _in_language(reading)
    if reading.reach == "all":
        return list(_phrasings()["all"])
    kind, thing = _matter(reading)
    made = (form.format(_with_amount(thing, at)) for at, form in enumerate(_phrasings()[kind]))
    return [re.sub(r"(?:^|(?<=\. ))[a-z]", lambda letter: letter[0].upper(), probe) for probe in made]


def _in_language(reading: Reading) -> list[str]:
    languages = _phrasings()["languages"]
    if reading.asked_in:
        return list(languages[reading.asked_in])
    others = (questions for language, questions in languages.items() if language != reading.answer_in)
    return [questions[at] for at, questions in enumerate(islice(others, 3))]


def _matter(reading: Reading) -> tuple[str, str]:
    """The kind of question, and what it is about in the customer's voice."""
    situation = reading.situation
    if topic := phrases.TOPIC.fullmatch(situation):
        return "topic", topic["thing"].replace("their ", "my ")
    if wish := phrases.WISH.fullmatch(situation):
        thing = (wish["thing"] or f"{wish['kind']}{wish['more']}").replace("their ", "my ")
        thing = re.sub(r"(?i)^(?:any|all|every) | requests?\b| (?:that are |that is )?(?:requested|made)\b", "", thing)
        return ("wish_to", thing) if thing.startswith("to ") else ("wish", _with_article(thing))
    if phrases.CUSTOMER.search(situation) or phrases.PREDICATE.search(situation) or _ARTICLE.match(situation):
        return "event", _as_told(phrases.REPORT.sub("", situation))
    subject, text = reading.subject, reading.rule.text
    kind = next((kind for kind in ("takes", "costs") if text.startswith(f"{subject} {kind} ")), "topic")
    return kind, subject[0].lower() + subject[1:] if text.startswith(subject) else subject


def _as_told(event: str) -> str:
    if _THING.fullmatch(event):
        return f"I have {event}"
    for written, spoken in FIRST_PERSON:
        event = written.sub(spoken, event)
    return event


def _with_article(thing: str) -> str:
    first, space, rest = thing.partition(" ")
    noun = singular(first.lower())
    if noun == first.lower() and (rest or noun in ("help", "advice")) and not thresholds(rest):
        return thing
    if noun in ("a", "an", "the", "my"):
        return thing
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}{space}{rest}"


def _with_amount(thing: str, step: int) -> str:
    """A threshold becomes an amount on the rule's side of it: just, then well, then far."""
    for limit in reversed(thresholds(thing)):
        if limit.bound in ("above", "at_least", "below", "at_most") and limit.unit:
            after = thing[limit.end :]
            thing = thing[: limit.start] + _placed(limit, _amount(limit, step), after) + after
    return thing


def _amount(limit: Quantity, step: int) -> str:
    if limit.bound in ("above", "at_least"):
        value = (limit.value + (limit.bound == "above"), limit.value * 1.5 + 1, limit.value * 3)[step]
    else:
        value = (limit.value - (limit.bound == "below"), limit.value / 2, limit.value / 4)[step]
    figure = f"{max(int(value), 1):,}"
    return _DIGITS.sub(figure, limit.text, 1) if _DIGITS.search(limit.text) else f"{figure} {limit.text.split()[-1]}"


def _placed(limit: Quantity, amount: str, after: str) -> str:
    if kind_of_amount(limit) != "time":
        return f"of {amount}"
    return amount if re.match(r" (?:after|ago|old|late|before)\b", after) else f"after {amount}"
