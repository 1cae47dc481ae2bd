"""The user's editor and clipboard."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from doceval_tui.errors import InputError

# Taken before Textual starts, since it removes NO_COLOR.
ENVIRONMENT = dict(os.environ)
EDITABLE = (".md", ".markdown", ".txt", ".html", ".htm", ".csv", ".tsv", ".yaml", ".yml", ".toml")
TAKE_PLUS_LINE = ("vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "kak", "hx", "joe", "mg")


def editor_command(path: Path, place: str = "") -> list[str]:
    editor = shlex.split(os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi")
    if not path.exists():
        raise InputError(f"{path} is no longer there.")
    if path.suffix.lower() not in EDITABLE:
        raise InputError(f"{path.name} is not a text file. Open it in its own program, at {place or 'the start'}.")
    if not editor or not shutil.which(editor[0]):
        raise InputError("No editor was found. Set $EDITOR.")
    line, program = place.removeprefix("line "), Path(editor[0]).name
    if line.isdecimal() and program in TAKE_PLUS_LINE:
        return [*editor, f"+{line}", str(path.absolute())]
    if line.isdecimal() and program in ("code", "codium"):
        return [*editor, "--goto", f"{path.absolute()}:{line}"]
    return [*editor, str(path.absolute())]


def run_editor(command: list[str]) -> None:
    subprocess.run(command, env=ENVIRONMENT | dict(os.environ), check=False)


def copy_on_macos(text: str) -> None:
    """Its Terminal ignores the escape code by which other terminals copy."""
    if shutil.which("pbcopy"):
        subprocess.run(["pbcopy"], input=text.encode(errors="replace"), check=False)
