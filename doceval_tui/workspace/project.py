"""The folder that a user works in: its settings, its store and the files kept beside them."""

import getpass
import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from doceval_tui.settings import Settings, load_settings

if TYPE_CHECKING:
    from doceval_tui.store.store import Store


class Project:
    def __init__(self, root: Path | None = None, store_path: Path | None = None) -> None:
        self.root = (root or Path.cwd()).absolute()
        self.store_path = self.root / (store_path or os.environ.get("DOCEVAL_STORE") or ".doceval/store.db")
        self.cache_folder = self.root / ".doceval" / "cache"
        self.settings_path = self.root / "doceval.toml"
        self.corrections_path = self.root / "doceval-corrections.yaml"

    @property
    def settings(self) -> Settings:
        """Read each time, so that the app sees an edit."""
        return load_settings(self.settings_path)

    @cached_property
    def store(self) -> "Store":
        from doceval_tui.store.store import Store

        return Store(self.store_path)

    @property
    def user(self) -> str:
        """The name that the audit trail records."""
        return os.environ.get("DOCEVAL_USER") or getpass.getuser()
