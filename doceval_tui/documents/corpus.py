"""Find the documents in files and folders, and give each an id that survives edits and moves."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from doceval_tui.documents.reading import SUFFIXES, is_supported
from doceval_tui.errors import DocumentError

HIDDEN_PREFIXES = (".", "~$")
"""Office names the lock file of an open document `~$name`."""
OWN_PREFIXES = ("doceval.", "doceval-")
CLUTTER = frozenset({"node_modules", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"})


@dataclass(frozen=True, slots=True)
class Discovery:
    documents: dict[str, Path]
    unsupported: tuple[Path, ...]
    """Files in the folders that no reader takes."""


def find_documents(paths: Iterable[Path]) -> dict[str, Path]:
    return discover(paths).documents


def discover(paths: Iterable[Path]) -> Discovery:
    """A file's id is its name, or its path within the folder that was named."""
    named = list(paths)
    depths: dict[Path, tuple[Path, int]] = {}
    unsupported = []
    for path in named:
        if not path.exists():
            raise DocumentError(f"{path} does not exist. Check the name and the folder.")
        if not path.is_dir():
            depths.setdefault(path.resolve(), (path, 1))
            continue
        for file in _visible_files(path):
            if is_supported(file) and not file.is_fifo():
                depths.setdefault(file.resolve(), (file, len(file.relative_to(path).parts)))
            else:
                unsupported.append(file)
    if named and not depths:
        folders = ", ".join(map(str, named))
        raise DocumentError(f"There is no document in {folders}. doceval reads {', '.join(SUFFIXES)}.")
    return Discovery(_distinct_ids(dict(depths.values())), tuple(unsupported))


def _visible_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(filter(_is_visible, folders))
        yield from (Path(parent, name) for name in sorted(files) if _is_visible(name) and not _is_own(name))


def _is_visible(name: str) -> bool:
    return not name.startswith(HIDDEN_PREFIXES) and name not in CLUTTER


def _is_own(name: str) -> bool:
    return name.startswith(OWN_PREFIXES)


def _distinct_ids(depths: dict[Path, int]) -> dict[str, Path]:
    """Equal names take on their parent folders until they differ."""
    parts = {path: (path.parent.resolve() / path.name).parts for path in depths}
    while True:
        ids = {path: "/".join(parts[path][-depth:]) for path, depth in depths.items()}
        counts = Counter(ids.values())
        clashing = [path for path in ids if counts[ids[path]] > 1]
        if not clashing:
            return dict(sorted((name, path) for path, name in ids.items()))
        for path in clashing:
            depths[path] += 1
