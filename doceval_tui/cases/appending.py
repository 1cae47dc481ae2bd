"""Adding cases to a suite file, with its comments and layout left as they are."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from doceval_tui.cases.case import Case
from doceval_tui.cases.loading import HASH_LINE, parse_suite
from doceval_tui.cases.yaml_form.writing import to_yaml, written
from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError
from doceval_tui.writing import write_atomically


def append_case(path: Path, case: Case, documents: Sequence[str] = ()) -> None:
    """The file is changed only if the new text reads back as the old suite with these additions."""
    original = read_text(path)
    text = original.replace("\r\n", "\n").removesuffix("\n") + "\n"
    before = parse_suite(text, path)
    missing = [document for document in documents if document not in before.documents]
    wanted = before.model_copy(update={"cases": (*before.cases, case), "documents": (*before.documents, *missing)})
    for document in missing:
        text = _with_item(text, "documents", document)
    text = _with_item(text, "cases", written(case))
    if (recorded := HASH_LINE.search(text)) and recorded["hash"] == before.hash:
        text = HASH_LINE.sub(f"hash: '{wanted.hash}'", text, count=1)
    try:
        fits = parse_suite(text, path).model_dump() == wanted.model_dump()
    except InputError as error:
        raise InputError(f"The case was not added, since the file would then have a mistake: {error}") from error
    if not fits:
        raise InputError(f"{path} is laid out so that no case can be added. Write `cases:` as a list of `- ` items.")
    write_atomically(path, text.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else text)


def _with_item(text: str, key: str, item: Any) -> str:
    root: Any = yaml.compose(text, yaml.BaseLoader)
    name, listed = next(((name, value) for name, value in root.value if name.value == key), (None, None))
    inline = to_yaml([item], flow=True).strip()[1:-1]
    if name is None or listed is None:
        at = root.start_mark.index + (1 if root.flow_style else 0)
        lead = f"{key}: [{inline}], " if root.flow_style else f"{key}: [{inline}]\n{' ' * root.start_mark.column}"
        if root.flow_style or key != "cases":
            return text[:at] + lead + text[at:]
        return f"{text}\n{key}:\n{_block(item, 2)}"
    if isinstance(listed, yaml.SequenceNode) and not listed.flow_style:
        at = _line_end(text, _own_end(text, listed))
        gap = "\n" if f"\n\n{' ' * listed.start_mark.column}- " in text[listed.start_mark.index : at] else ""
        return text[:at] + gap + _block(item, listed.start_mark.column) + text[at:]
    start, end = listed.start_mark.index, listed.end_mark.index
    if not listed.value and not root.flow_style:
        at = _line_end(text, end)
        return text[:start].rstrip(" ") + text[end:at] + _block(item, name.start_mark.column + 2) + text[at:]
    if isinstance(listed, yaml.SequenceNode):
        at = listed.value[-1].end_mark.index if listed.value else start + 1
        return f"{text[:at]}{', ' if listed.value else ''}{inline}{text[at:]}"
    return f"{text[:start]}[{text[start:end]}, {inline}]{text[end:]}"


def _block(item: Any, indent: int) -> str:
    return textwrap.indent(to_yaml([item]), " " * indent)


def _own_end(text: str, listed: yaml.Node) -> int:
    """Where a block list's own text ends. Its end mark lies beyond any comments that belong to the next key."""
    lines = text[: listed.end_mark.index].split("\n")
    while not lines[-1].strip() or lines[-1].startswith("#"):
        lines.pop()
    return len("\n".join(lines))


def _line_end(text: str, index: int) -> int:
    return text.index("\n", index) + 1
