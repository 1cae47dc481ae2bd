"""Examine an AI agent on the documents it is meant to know. The names in `__all__` are the whole public API."""

from typing import TYPE_CHECKING

from doceval_tui.errors import DocevalError
from doceval_tui.version import __version__

if TYPE_CHECKING:
    from doceval_tui.workspace.api import Workspace

__all__ = ["DocevalError", "Workspace", "__version__"]


def __getattr__(name: str) -> "type[Workspace]":
    """`Workspace` is imported on first use, so that the command line starts quickly."""
    if name != "Workspace":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from doceval_tui.workspace.api import Workspace

    return Workspace
