"""Questions that a person has taken out of every generated exam, kept one a line with the reason."""

import re
from collections.abc import Iterable
from pathlib import Path

from doceval_tui.cases.case import CATEGORIES
from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError
from doceval_tui.workspace.project import Project
from doceval_tui.writing import write_atomically

FILE_NAME = "doceval-exclusions.txt"
HEADER = "# Questions that are left out of every generated exam: an id, then # and the reason."
QUESTION_ID = re.compile(rf"(?:{'|'.join(CATEGORIES)})-[0-9a-f]{{10}}(?:-\d)?")


def exclusions_path(project: Project) -> Path:
    return project.root / FILE_NAME


def read_exclusions(project: Project) -> dict[str, str]:
    """The note for each excluded id."""
    exclusions = {}
    for number, line in enumerate(_lines(project), 1):
        question, note = _parts(line)
        if question:
            exclusions[_checked(question, f"{exclusions_path(project)}, line {number}: ")] = note
    return exclusions


def exclude_questions(project: Project, ids: Iterable[str], note: str = "") -> None:
    questions = list(dict.fromkeys(map(_checked, ids)))
    reason = f"  # {' '.join(note.split())}" if note.strip() else ""
    _write(project, [*(_lines_without(project, questions) or [HEADER]), *(name + reason for name in questions)])


def restore_questions(project: Project, ids: Iterable[str]) -> None:
    questions, excluded = list(map(_checked, ids)), read_exclusions(project)
    for question in questions:
        if question not in excluded:
            raise InputError(f"{question} is not excluded. `doceval exclude` lists the questions that are.")
    _write(project, _lines_without(project, questions))


def _checked(question: str, place: str = "") -> str:
    if not QUESTION_ID.fullmatch(question.strip().lower()):
        raise InputError(f"{place}{question!r} is not a question's id. Copy one from `doceval questions`.")
    return question.strip().lower()


def _parts(line: str) -> tuple[str, str]:
    question, _, note = line.partition("#")
    return question.strip().lower(), note.strip()


def _lines(project: Project) -> list[str]:
    path = exclusions_path(project)
    return read_text(path).splitlines() if path.exists() else []


def _lines_without(project: Project, questions: list[str]) -> list[str]:
    return [line for line in _lines(project) if _parts(line)[0] not in questions]


def _write(project: Project, lines: list[str]) -> None:
    write_atomically(exclusions_path(project), "".join(f"{line}\n" for line in lines))
