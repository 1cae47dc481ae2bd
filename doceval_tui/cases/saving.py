"""A `Suite` to a file that is fit for version control."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from doceval_tui.cases.case import Case
from doceval_tui.cases.loading import FORMAT_VERSION
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.yaml_form.writing import to_yaml, written
from doceval_tui.writing import write_atomically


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
