"""A `Suite` to a file that is fit for version control."""

import os
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

from doceval_tui.cases.case import Case
from doceval_tui.cases.loading import FORMAT_VERSION
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.yaml_form.writing import to_yaml, written
from doceval_tui.errors import InputError


def save_suite(suite: Suite, path: Path | str) -> None:
    write_atomically(Path(path), suite_text(suite))


def suite_text(suite: Suite) -> str:
    fields = written(suite)
    del fields["cases"]
    head = to_yaml({"format": FORMAT_VERSION, "name": suite.name, "hash": suite.hash} | fields)
    return f"{head}cases:\n{cases_text(suite.cases, indent=2)}"


def cases_text(cases: Sequence[Case], indent: int) -> str:
    """The cases as items of a YAML list, with an empty line between them."""
    return "\n".join(textwrap.indent(to_yaml([written(case)]), " " * indent) for case in cases)


def write_atomically(path: Path, text: str) -> None:
    """The file holds its old text or its new one, never half of either."""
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
        raise InputError(f"{path} cannot be written: {error.strerror}. Choose another place.") from error
