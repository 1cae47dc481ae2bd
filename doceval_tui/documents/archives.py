"""Open the ZIP archive that an Office file is."""

import io
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from doceval_tui.documents.files import read_bytes
from doceval_tui.documents.limits import MAX_UNPACKED_BYTES, MEGABYTE, UnreadableError

COMPOUND_FILE = bytes.fromhex("d0cf11e0")
"""How both password-protected and pre-2007 Office files begin."""
DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, SyntaxError, LookupError, ValueError, TypeError, RuntimeError)
"""What unpacking and parsing a damaged archive can raise. XML errors are kinds of SyntaxError."""


def damaged(path: Path) -> UnreadableError:
    return UnreadableError(f"is damaged, or is not really a {path.suffix.lower()} file. Open it and save it again.")


def read_archive(path: Path) -> io.BytesIO:
    data = read_bytes(path)
    if data.startswith(COMPOUND_FILE):
        raise UnreadableError(
            f"is password-protected or in an old Office format. Save a copy as {path.suffix.lower()} with no password."
        )
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except DAMAGE:
        raise damaged(path) from None
    if size > MAX_UNPACKED_BYTES:
        raise UnreadableError(f"unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB. Split it into smaller files.")
    return io.BytesIO(data)
