"""A suite file to a `Suite`, or to one message that names the line of the mistake."""

import re
from pathlib import Path

from doceval_tui.cases.soundness import check_soundness
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.yaml_form.nodes import Mistake, Node, parse
from doceval_tui.cases.yaml_form.reading import read_record
from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError

FORMAT_VERSION = 1
HASH_LINE = re.compile(r"""^hash:[ \t]*['"]?(?P<hash>[0-9a-f]+)['"]?""", re.MULTILINE)


def load_suite(path: Path | str) -> Suite:
    return parse_suite(read_text(Path(path)), Path(path))


def was_edited(path: Path, suite: Suite) -> bool:
    """Whether the file records a hash, and its suite no longer has it."""
    recorded = HASH_LINE.search(read_text(path))
    return recorded is not None and recorded["hash"] != suite.hash


def parse_suite(text: str, path: Path) -> Suite:
    try:
        root = parse(text)
        if root is None or not isinstance(root.value, dict):
            raise Mistake(root.line if root else 1, "a suite starts with `name:` and `cases:`. See `doceval schema`.")
        entries = {key: node for key, node in root.value.items() if not key.startswith("x-")}
        _require_known_format(entries.pop("format", None))
        entries.pop("hash", None)
        entries.setdefault("name", Node(path.stem, root.line))
        entries.setdefault("cases", Node([], root.line))
        suite = read_record(Suite, Node(entries, root.line))
        check_soundness(suite, entries)
    except Mistake as mistake:
        raise InputError(f"{path}, line {mistake.line}: {mistake}") from mistake
    return suite


def _require_known_format(node: Node | None) -> None:
    if node is not None and node.as_json() != FORMAT_VERSION:
        raise Mistake(node.line, f"this doceval reads suites of format {FORMAT_VERSION} only. Upgrade doceval.")
