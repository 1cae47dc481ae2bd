"""Grade a file of replies that were gathered elsewhere."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from doceval_tui.cases.answer import Answer, AnswerKind, WrongAnswer
from doceval_tui.documents.files import read_json_lines
from doceval_tui.errors import InputError
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.grading.verdict import Verdict

_KINDS: tuple[AnswerKind, ...] = get_args(AnswerKind)


def grade_file(path: Path, refusal_phrases: Sequence[str] = ()) -> list[tuple[str | int, Verdict]]:
    """Each row's id and verdict. A row without an id goes by its line number."""
    rows = read_json_lines(path)
    if not rows:
        raise InputError(f"{path} has no rows. Write one object a line, with question, kind, expected and reply.")
    graded = []
    for line, row in rows:
        place = f"{path}, line {line}"
        answer = _answer(row, place)
        if "reply" not in row:
            raise InputError(f'{place}: there is no "reply". Add the text that the agent gave.')
        question, reply = (" ".join(_strings(row, field, place)) for field in ("question", "reply"))
        graded.append((row.get("id", line), grade_answer(answer, question, reply, refusal_phrases=refusal_phrases)))
    return graded


def _answer(row: dict[str, Any], place: str) -> Answer:
    kind = next((kind for kind in _KINDS if kind == str(row.get("kind")).strip().lower()), None)
    if kind is None:
        raise InputError(f'{place}: "kind" is {row.get("kind")!r}. Use one of {", ".join(_KINDS)}.')
    wrong = tuple(WrongAnswer(text=text) for text in _strings(row, "wrong", place))
    answer = Answer(kind=kind, accept=_strings(row, "expected", place), wrong=wrong)
    if fault := answer.fault:
        raise InputError(f'{place}: "expected" {fault}.')
    return answer


def _strings(row: dict[str, Any], field: str, place: str) -> tuple[str, ...]:
    value = row.get(field)
    items = value if isinstance(value, list) else [] if value is None else [value]
    if any(isinstance(item, dict | list) for item in items):
        raise InputError(f'{place}: "{field}" is nested. Write it as text, or as a list of texts.')
    return tuple(str(item) for item in items if item is not None and str(item).strip())
