"""What the app remembers between starts: the theme and recent work."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from click import get_app_dir

RECENT_KEPT = 12


def _path() -> Path:
    return Path(get_app_dir("doceval")) / "app.json"


@dataclass
class Preferences:
    theme: str = "textual-dark"
    recent: list[list[str]] = field(default_factory=list)
    """The files and folders that were opened together, newest first."""

    @classmethod
    def load(cls) -> "Preferences":
        # Losing a theme is no reason not to start.
        with suppress(OSError, ValueError, KeyError, TypeError):
            saved = json.loads(_path().read_text(encoding="utf-8"))
            return cls(str(saved["theme"]), [list(map(str, paths)) for paths in saved["recent"]])
        return cls()

    def remember(self, sources: tuple[Path, ...]) -> None:
        opened = [str(source.absolute()) for source in sources]
        self.recent = [opened, *(paths for paths in self.recent if paths != opened)][:RECENT_KEPT]
        self.save()

    def save(self) -> None:
        with suppress(OSError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            _path().write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")
