"""Whether a reply took the form that its prompt asked for. This never changes a verdict."""

import json
import re
from collections.abc import Callable

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case
from doceval_tui.experiment import phrasings
from doceval_tui.experiment.calls import PlannedCall

FEW_WORDS = 10
"""The longest reply that counts as a few words."""
SHORT_ANSWER_WORDS = 5
"""The longest answer that may be asked for in a few words."""

_CODE_FENCE = re.compile(r"\A```\w*|```\Z")
_BULLET = re.compile(r"^[ \t]*[-*+•–][ \t]+\S", re.MULTILINE)
_LABEL = re.compile(r"[*_#\s]*answer[*_]*:", re.IGNORECASE)


def obeys_format(call: PlannedCall, reply: str) -> bool | None:
    """None where no format was asked for, or one in the user's own words, which no rule here can check."""
    if call.levels.get("format", "free") == "free":
        return None
    asked = [request for request in _RULES if request in call.prompt]
    if not asked:
        return None
    return _RULES[max(asked, key=call.prompt.rfind)](reply.strip())


def format_applies(case: Case, level: str) -> bool:
    """A format could make a right reply fail any check other than the one on its answer."""
    answer = case.answer
    if answer is None or len(case.checks) > 1:
        return False
    return level != "restricted" or _is_short(answer)


def _is_short(answer: Answer) -> bool:
    if answer.kind in ("text", "order") or (answer.kind == "uphold" and answer.accept):
        return False
    lengths = [len(text.split()) for text in answer.accept]
    needed = sum(lengths) if answer.kind == "set" else min(lengths, default=0)
    return needed <= SHORT_ANSWER_WORDS


def _is_json(reply: str) -> bool:
    try:
        parsed = json.loads(_CODE_FENCE.sub("", reply))
    except (ValueError, RecursionError):
        return False
    return isinstance(parsed, dict) and "answer" in parsed


def _is_tagged(reply: str) -> bool:
    inside, closing, _ = reply.partition("<answer>")[2].partition("</answer>")
    return bool(closing and inside.strip())


def _is_few_words(reply: str) -> bool:
    return 0 < len(reply.split()) <= FEW_WORDS


_RULES: dict[str, Callable[[str], bool]] = {
    phrasings.AS_JSON: _is_json,
    phrasings.IN_TAGS: _is_tagged,
    phrasings.AS_BULLETS: lambda reply: bool(_BULLET.search(reply)),
    phrasings.LABELLED: lambda reply: bool(_LABEL.match(reply)),
    **dict.fromkeys(phrasings.IN_FEW_WORDS, _is_few_words),
}
