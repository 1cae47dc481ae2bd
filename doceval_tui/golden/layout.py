"""Rewrites the suite file, and leaves the comments and layout of what has not changed."""

from contextlib import suppress
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

import yaml

from doceval_tui.cases.loading import FORMAT_VERSION, parse_suite
from doceval_tui.cases.saving import cases_text
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.yaml_form.writing import to_yaml, written
from doceval_tui.errors import InputError

INDENT = 2


def rewritten(text: str, old: Suite, new: Suite, path: Path) -> str:
    """It records no hash, since this suite is meant to be edited."""
    lines = text.splitlines()
    fields = {key: value for key, value in written(new).items() if key != "cases"}
    opening = "".join(f"{line}\n" for line in takewhile(lambda line: line.startswith("#"), lines))
    head = f"{opening}{to_yaml({'format': FORMAT_VERSION} | fields)}cases:\n"
    indent, blocks = _blocks(text) if old.cases else (INDENT, [])
    written_as = dict(zip(old.by_id, blocks, strict=False))
    parts = []
    for case in new.cases:
        block = written_as.get(case.id, "")
        comments = "".join(line for line in block.splitlines(keepends=True) if line.lstrip().startswith("#"))
        parts.append(block if block and old.by_id[case.id] == case else comments + cases_text([case], indent))
    with suppress(InputError):
        if parse_suite(careful := head + "\n".join(parts), path).model_dump() == new.model_dump():
            return careful
    return head + cases_text(new.cases, INDENT)


def _blocks(text: str) -> tuple[int, list[str]]:
    """The indent of the list of cases, and the lines of each with the comments above it."""
    root: Any = yaml.compose(text, yaml.BaseLoader)
    listed = next(value for key, value in root.value if key.value == "cases")
    if not isinstance(listed, yaml.SequenceNode) or listed.flow_style:
        return INDENT, []
    lines, starts = text.splitlines(), []
    for item in listed.value:
        start = item.start_mark.line
        while lines[start - 1].lstrip().startswith("#"):
            start -= 1
        starts.append(start)
    end = next((key.start_mark.line for key, _ in root.value if key.start_mark.line > starts[-1]), len(lines))
    blocks = ["\n".join(lines[start:stop]).rstrip() + "\n" for start, stop in pairwise([*starts, end])]
    return listed.start_mark.column, blocks
