"""Past customer questions from CSV, JSON Lines, text or transcripts. They are masked as they are read."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from doceval_tui.agents.payloads import as_text, storable
from doceval_tui.agents.recorded.reading import read_recordings
from doceval_tui.documents.files import read_json_lines, read_rows, read_text
from doceval_tui.errors import InputError
from doceval_tui.golden.masking import masked
from doceval_tui.values.words import normalize, word_set, words

QUESTION_NAMES = ("question", "query", "utterance", "message", "text", "prompt", "input", "content", "body")
"""Names of a column or field, the likeliest first."""
NOT_QUESTIONS = word_set("id type count date time agent assistant bot answer reply response")
ROLE_NAMES = word_set("role speaker author sender from")
CUSTOMERS = word_set("user customer client caller human visitor guest q")
AGENTS = word_set("assistant agent bot support system ai operator tool a")
HEADER_ROWS = 10
LONGEST_QUESTION = 1000
_SPEAKER = re.compile(rf"(?:\[[^\]]*\] *)?({'|'.join(sorted(CUSTOMERS | AGENTS))}) *: *", re.IGNORECASE)
_CONVERSATION = re.compile(r'"role"\s*:[^{}]*"content"|"content"\s*:[^{}]*"role"|"gen_ai\.')


def read_history(path: Path) -> list[str]:
    """Each distinct question, in the file's order."""
    text, suffix = read_text(path), path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        found = _from_rows(read_rows(path))
    elif suffix not in (".json", ".jsonl", ".ndjson") and not text.lstrip().startswith("{"):
        found = _from_lines(text.splitlines())
    elif _CONVERSATION.search(text):
        # A later turn makes no sense without those before it.
        openings = (recording.transcript.turns[:2] for recording in read_recordings(path))
        found = [_opening([turn.user for turn in turns]) for turns in openings]
    else:
        found = _from_json(text, path)
    tidy = (" ".join(question.split()) for question in found)
    questions: dict[str, str] = {}
    for question in (masked(each) for each in tidy if len(each) <= LONGEST_QUESTION and any(map(str.isalpha, each))):
        questions.setdefault(normalize(question), question)
    if all(question.isascii() and " " not in question for question in questions):
        raise InputError(f"{path} holds no customer question. Give one a line, or a column or field named `text`.")
    return list(questions.values())


def _opening(messages: Sequence[str]) -> str:
    """The first message that is more than a greeting."""
    return next((message for message in messages if len(words(message)) > 2), "".join(messages[:1]))


def _from_lines(lines: Sequence[str]) -> list[str]:
    spoken = [(found[1].lower(), line[found.end() :]) for line in lines if (found := _SPEAKER.match(line))]
    if {speaker in CUSTOMERS for speaker, _ in spoken} == {True, False}:
        return [said for speaker, said in spoken if speaker in CUSTOMERS]
    return [line[found.end() :] if (found := _SPEAKER.match(line)) else line for line in lines]


def _from_json(text: str, path: Path) -> list[str]:
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        whole = [row for _, row in read_json_lines(path)]
    whole = storable(whole)
    if isinstance(whole, dict):
        whole = [whole] if _question_column(whole) is not None else next(filter(_is_list, whole.values()), [whole])
    records = [item if isinstance(item, dict) else {"text": item} for item in whole] if _is_list(whole) else []
    names = list(dict.fromkeys(name for record in records for name in record))
    rows = [[as_text(record.get(name) or "") for name in names] for record in records]
    return _from_table(names, rows)


def _is_list(value: object) -> bool:
    return isinstance(value, list)


def _from_rows(rows: list[list[str]]) -> list[str]:
    rows = [row for row in rows if any(row)]
    for at, row in enumerate(rows[:HEADER_ROWS]):
        if _question_column(row) is not None and all(len(words(cell)) <= 4 for cell in row):
            return _from_table(row, rows[at + 1 :])
    return _from_table([], rows)


def _question_column(names: Iterable[str]) -> int | None:
    parts = [set(words(name)) if len(words(name)) <= 2 else set() for name in names]
    for wanted in QUESTION_NAMES:
        for at, name in enumerate(parts):
            if name & {wanted, f"{wanted}s"} and not name & NOT_QUESTIONS:
                return at
    is_dialogue = any(name and name <= AGENTS for name in parts)
    return next((at for at, name in enumerate(parts) if is_dialogue and name and name <= CUSTOMERS), None)


def _from_table(names: list[str], rows: list[list[str]]) -> list[str]:
    if len(names) == 1:  # in a single column, a comma belongs to the question
        return [", ".join(filter(None, row)) for row in rows]
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (max(width, len(names)) - len(row)) for row in rows]
    column = _question_column(names)
    if column is None:
        column = max(range(width), key=lambda at: sum(len(row[at].split()) for row in rows), default=0)
    role = next((at for at, name in enumerate(names) if normalize(name) in ROLE_NAMES), None)
    return [row[column] for row in rows if row and (role is None or normalize(row[role]) not in AGENTS)]
