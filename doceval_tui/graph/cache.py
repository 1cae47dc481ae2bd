"""Keeps what was read from each document, so that it is read once. Losing the cache costs only time."""

import hashlib
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from doceval_tui.documents.files import read_bytes
from doceval_tui.documents.memory import collector_paused
from doceval_tui.documents.reading import read_document
from doceval_tui.graph.extraction import read_facts
from doceval_tui.graph.reading import Reading
from doceval_tui.records import stable_hash

SEAL_LENGTH = hashlib.sha256().digest_size
READING_CODE = ("documents", "graph", "values")


def cached_reading(folder: Path, path: Path, document_id: str) -> Reading:
    content = hashlib.sha256(read_bytes(path)).hexdigest()
    entry = folder / "graphs" / f"{stable_hash(document_id, content, length=32)}.bin"
    if reading := _load(entry):
        return reading
    document = read_document(path, document_id)
    with collector_paused():
        reading = read_facts(document)
        _save(entry, reading)
    return reading


@collector_paused()
def _load(entry: Path) -> Reading | None:
    with suppress(OSError, ValueError):
        content = entry.read_bytes()
        seal, packed = content[:SEAL_LENGTH], content[SEAL_LENGTH:]
        if seal == _seal(packed):
            return _adapter().validate_json(zlib.decompress(packed))
    return None


def _save(entry: Path, reading: Reading) -> None:
    with suppress(OSError, ValueError):
        packed = zlib.compress(_adapter().dump_json(reading, exclude_defaults=True), level=1)
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = entry.with_suffix(f".{os.getpid()}")
        draft.write_bytes(_seal(packed) + packed)
        draft.replace(entry)


def _seal(payload: bytes) -> bytes:
    """Breaks when the entry is damaged, or when the code that made it has changed."""
    return hashlib.sha256(_code_version() + payload).digest()


@cache
def _code_version() -> bytes:
    package = Path(__file__).parent.parent
    digest = hashlib.sha256()
    for source in sorted(path for name in READING_CODE for path in (package / name).rglob("*.*")):
        if source.suffix != ".pyc":
            digest.update(source.read_bytes())
    return digest.digest()


@cache
def _adapter() -> TypeAdapter[Reading]:
    return TypeAdapter(Reading)
