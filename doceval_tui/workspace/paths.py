"""How one of a user's files names another."""

import os
from pathlib import Path


def relative_path(path: Path, folder: Path) -> str:
    """With forward slashes, so that it holds in a checkout on any system."""
    return Path(os.path.relpath(path, folder)).as_posix()
