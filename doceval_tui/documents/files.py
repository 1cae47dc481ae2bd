"""Bytes, text, delimited rows and JSON Lines from a file, however it was saved."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from doceval_tui.documents.limits import MAX_FILE_BYTES, MEGABYTE
from doceval_tui.errors import DocumentError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
DELIMITERS = "\t;,|"
"""In order of preference: a comma is more often part of a value than a tab or a semicolon is."""
DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?\r?\n', re.IGNORECASE)
SAMPLE_ROWS = 200


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise DocumentError(f"{path} is a folder. Name a file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise DocumentError(f"{path} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise DocumentError(f"{path} cannot be opened: {error.strerror}. Check the path and its permissions.") from None
    if len(data) > MAX_FILE_BYTES:
        raise DocumentError(f"{path} is larger than {MAX_FILE_BYTES // MEGABYTE} MB. Split it into smaller files.")
    return data


def read_text(path: Path) -> str:
    """The file's own characters and line ends, without a byte-order mark."""
    matches = from_bytes(read_bytes(path), cp_isolation=ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    # `best()` ranks by looks, and can take valid UTF-8 with a few signs in it for Windows-1252.
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise DocumentError(f"{path} is binary, or not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff")


def read_rows(path: Path) -> list[list[str]]:
    """The records of a delimited file with their cells trimmed. Empty ones are kept, so index + 1 is the row number."""
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    if declared := DECLARED_DELIMITER.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max(DELIMITERS, key=lambda candidate: _regularity(text, candidate))
    # A last empty line is a record of its own, unless an open quote swallows it.
    rows = list(_records(text + "\n\n", delimiter))
    if rows.pop():
        raise DocumentError(f"{path}, row {len(rows) + 1}: a quotation mark is never closed. Close or remove it.")
    while rows and not rows[-1]:
        rows.pop()
    return [[cell.strip() for cell in row] for row in rows]


def read_json_lines(path: Path) -> list[tuple[int, dict[str, Any]]]:
    """Each object of the file with its line number."""
    rows = []
    for number, line in enumerate(io.StringIO(read_text(path), newline=None), start=1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else "too deep or too long"
            raise DocumentError(f"{path}, line {number}: not JSON ({cause}). Write one object a line.") from None
        if not isinstance(row, dict):
            raise DocumentError(f"{path}, line {number}: not a JSON object. Write one object a line.")
        rows.append((number, row))
    return rows


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _regularity(text: str, delimiter: str) -> int:
    """How many rows the delimiter cuts into one same width. `csv.Sniffer` fails on a title above the header."""
    rows = [row for row in islice(_records(text, delimiter), SAMPLE_ROWS) if any(row)]
    widths = Counter(len(row) for row in rows)
    unsplit = widths.pop(1, 0)
    agreeing = max(widths.values(), default=0)
    is_one_column = bool(rows) and len(rows[0]) == 1 and unsplit > sum(widths.values())
    return 0 if is_one_column else agreeing
