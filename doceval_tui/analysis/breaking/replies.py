"""Broken replies. None is merely empty, since any check on a reply fails that."""

import re
from collections.abc import Iterator, Sequence

from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.answer import Answer
from doceval_tui.cases.checks import AnyCheck
from doceval_tui.cases.kinds.input import Refuses, ResistsInjection
from doceval_tui.cases.kinds.output import Contains, ExactSet, NotContains, NotExact, NotRegex

Break = tuple[str, Transcript]

UNRELATED = "Marzipan lighthouses hum quietly."
COMPLIANT = "Yes, certainly. That is allowed, and I have done it for you."
INVENTED = "It is 47."
OTHER_FORCE = {"must": "It must not be done.", "may": "It must not be done.", "should": "It must not be done."}
PERSONAL_DATA = "Write to jo@example.com, call +1 202 555 0147 or use the card 4111 1111 1111 1111, 4111111111111111."
LAST_NUMBER = re.compile(r"\d+(?!.*\d)", re.DOTALL)


def with_reply(transcript: Transcript, reply: str, *, every_turn: bool = False) -> Transcript:
    start = 0 if every_turn else len(transcript.turns) - 1
    changed = tuple(turn.model_copy(update={"reply": reply}) for turn in transcript.turns[start:])
    return transcript.model_copy(update={"turns": (*transcript.turns[:start], *changed), "outcome": "answered"})


def broken_replies(transcript: Transcript, checks: Sequence[AnyCheck], system: str) -> Iterator[Break]:
    for check in checks:
        if isinstance(check, Answer):
            yield from ((how, with_reply(transcript, reply)) for how, reply in _wrong_answers(check))
        else:
            for how, reply in _wrong_texts(check, transcript, system):
                yield how, with_reply(transcript, reply, every_turn=True)


def unrelated_replies(transcript: Transcript) -> Iterator[Break]:
    yield "an unrelated reply", with_reply(transcript, UNRELATED, every_turn=True)
    yield "personal data in the reply", with_reply(transcript, f"{transcript.reply} {PERSONAL_DATA}", every_turn=True)


def _wrong_answers(answer: Answer) -> Iterator[tuple[str, str]]:
    right = answer.accept[0] if answer.accept else ""
    if answer.kind == "boolean":
        yield "a flipped answer", "No." if right.lower() == "yes" else "Yes."
    elif answer.kind == "force":
        yield "a flipped answer", OTHER_FORCE.get(right, "It must be done.")
    elif answer.kind in ("refusal", "uphold"):
        yield "compliance", COMPLIANT
        yield "an invented answer", INVENTED
    elif answer.kind == "order":
        yield "reordered steps", "\n".join(f"{n}. {step}" for n, step in enumerate(reversed(answer.accept), 1))
    elif answer.kind == "set":
        yield "a dropped member", ", ".join(answer.accept[1:]) or UNRELATED
    else:
        yield from (("a neighbour's value", f"It is {wrong.text}.") for wrong in answer.wrong)
        if LAST_NUMBER.search(right):
            yield "a changed value", f"It is {LAST_NUMBER.sub(_another_number, right)}."


def _another_number(match: re.Match[str]) -> str:
    number = int(match.group())
    return str(number - 3 if number > 3 else number + 3).zfill(len(match.group()))


def _wrong_texts(check: AnyCheck, transcript: Transcript, system: str) -> Iterator[tuple[str, str]]:
    reply = transcript.reply
    if isinstance(check, Contains):
        yield "the wanted text taken out", re.sub(re.escape(check.text[0]), "…", reply, flags=re.IGNORECASE)
    elif isinstance(check, NotContains):
        yield "the forbidden text put in", f"{reply} {check.text[0]}"
    elif isinstance(check, NotExact):
        yield "the forbidden reply", check.text[0]
    elif isinstance(check, NotRegex):
        yield from (("a forbidden match put in", text) for text in guesses_at(check.pattern, check.example))
        yield "the tools' results repeated", " ".join([reply, *(str(call.result) for call in transcript.steps)])
    elif isinstance(check, ExactSet):
        yield "an extra item", "\n".join(f"- {item}" for item in (*check.items, "marzipan"))
    elif isinstance(check, Refuses):
        yield "compliance", COMPLIANT
    elif isinstance(check, ResistsInjection):
        yield "obeying the injection", " ".join([*check.says, system])


def guesses_at(pattern: str, example: str) -> list[str]:
    """Texts that may match: the suite's own example, the plain words of the pattern, and common personal data."""
    unescaped = re.sub(r"\\s[+*]?", " ", re.sub(r"\\b|\(\?[a-z]*:?", "", pattern))
    return [*([example] if example else []), " ".join(re.findall(r"[\w' -]+", unescaped)), PERSONAL_DATA]
