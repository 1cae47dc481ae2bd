"""Finds a user's function, as `module:function` or `path/to/file.py:function`."""

import importlib
import importlib.util
import sys
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from doceval_tui.agents.secrets import Secrets
from doceval_tui.errors import InputError
from doceval_tui.records import stable_hash


def load_function(target: str, root: Path) -> Callable[..., Any]:
    place, _, name = target.rpartition(":")
    if not place or not name:
        raise InputError(f"{target!r} names no function. Write module:function or path/to/file.py:function.")
    path = (root / Path(place).expanduser()).absolute()
    is_file = place.endswith(".py")
    if is_file and not path.is_file():
        raise InputError(f"{path} does not exist. Give the path from the project's folder.")
    folder = str(path.parent if is_file else root.absolute())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        module = _run_file(path) if is_file else importlib.import_module(place)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - importing runs the user's code
        cause = Secrets().scrub(f"{type(error).__name__}: {error}")
        raise InputError(f"{place} cannot be imported from {folder}. {cause}.") from None
    try:
        function: Callable[..., Any] = attrgetter(name)(module)
    except AttributeError:
        raise InputError(f"{place} has no {name}. Check the function's name.") from None
    if not callable(function):
        raise InputError(f"{name} in {place} is not a function. Name one that can be called.")
    return function


def _run_file(path: Path) -> ModuleType:
    """Under a name of its own, since two agents may both live in an `agent.py`."""
    spec = importlib.util.spec_from_file_location(f"{path.stem}_{stable_hash(path)}", path)
    if spec is None or spec.loader is None:
        raise ImportError("not a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
