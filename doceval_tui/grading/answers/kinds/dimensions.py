"""A size in two or three dimensions, such as 55 x 40 x 20 cm."""

from collections.abc import Iterator
from math import isclose

from doceval_tui.grading.answers.commitment import judge_mentions
from doceval_tui.grading.answers.finding import Finding, Span
from doceval_tui.grading.answers.mention import Mention
from doceval_tui.grading.answers.phrases import pattern
from doceval_tui.grading.answers.reading import Reading
from doceval_tui.grading.answers.task import Task
from doceval_tui.values.units import convert, known_unit

_SIDE = pattern(r"\d{1,6}(?:,\d{3})?(?:\.\d{1,4})?")
_LENGTH = r"(?: ?(?P<unit>[cm]?m|in(?:ch(?:es)?)?|f(?:ee)?t|px|pixels)\b(?! the| total))?"
_SIZE = pattern(rf"(?<![\w.]){_SIDE.pattern}(?:(?: ?[a-z]{{1,2}})? ?(?:[x×]|by) ?{_SIDE.pattern}){{1,2}}{_LENGTH}")


def is_size(text: str) -> bool:
    return bool(_SIZE.fullmatch(text.lower()))


def grade_size(task: Task, reading: Reading) -> Finding | None:
    mentions = []
    for span, sides, unit in _sizes(reading.lower):
        if clause := reading.clause_at(span[0]):
            is_right = any(_is_same(sides, unit, text) for text in task.answer.accept)
            known = next((known for known in task.answer.wrong if _is_same(sides, unit, known.text)), None)
            mentions.append(Mention(*span, clause, "right" if is_right else "wrong", None if is_right else known))
    return judge_mentions(task, reading, mentions)


def _sizes(lower: str) -> Iterator[tuple[Span, list[float], str]]:
    for size in _SIZE.finditer(lower):
        unit = "inch" if size["unit"] == "in" else known_unit(size["unit"] or "")
        yield size.span(), sorted(map(float, _SIDE.findall(size[0].replace(",", "")))), unit


def _is_same(sides: list[float], unit: str, key: str) -> bool:
    for _, wanted, wanted_unit in _sizes(key.lower()):
        scale = convert(1.0, unit, wanted_unit) if unit and wanted_unit else 1.0
        if scale and len(sides) == len(wanted) and all(map(isclose, (side * scale for side in sides), wanted)):
            return True
    return False
