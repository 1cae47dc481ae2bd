"""Writing a user's file without ever leaving it half written."""

import os
import shutil
from pathlib import Path

from doceval_tui.errors import InputError


def write_atomically(path: Path, text: str, way_out: str = "Choose another place.") -> None:
    """The file holds its old text or its new one. A link is followed, and the file's permissions are kept."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8", newline="")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. {way_out}") from error
