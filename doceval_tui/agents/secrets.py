"""Keys: read from the environment, and removed from whatever is kept or shown."""

import json
import os
from typing import Any, TypeVar
from urllib.parse import quote

from doceval_tui.agents.payloads import storable
from doceval_tui.errors import AgentError
from doceval_tui.records import Record
from doceval_tui.settings import SECRET_NAME, VARIABLE

R = TypeVar("R", bound=Record)

HIDDEN = "[hidden]"
# A shorter value is a stand-in such as "ollama", and hiding it would change ordinary words in replies.
SHORTEST_KEY = 8
SHORTEST_UNNAMED_KEY = 16
LONGEST_ERROR = 600


class Secrets:
    """Knows every key that was read, and those in the environment that an agent's own code may use."""

    def __init__(self) -> None:
        self._spellings: list[str] = []
        for name, value in os.environ.items():
            if SECRET_NAME.search(name) and len(value.strip()) >= SHORTEST_UNNAMED_KEY:
                self._remember(value.strip())

    def read(self, variable: str) -> str:
        value = os.environ.get(variable, "").strip()
        if not value:
            raise AgentError(f"The environment variable {variable} is not set. Export it, and try again.")
        if not (value.isascii() and value.isprintable()):
            raise AgentError(f"{variable} holds a line break or a character that HTTP cannot send. Set it again.")
        if len(value) >= SHORTEST_KEY:
            self._remember(value)
        return value

    def expand(self, text: str) -> str:
        """The text with each `${VARIABLE}` filled in."""
        return VARIABLE.sub(lambda found: self.read(found[1]), text)

    def appear_in(self, text: str) -> bool:
        return any(spelling in text for spelling in self._spellings)

    def scrub(self, value: Any) -> Any:
        """A string, or JSON data, without any key."""
        if isinstance(value, str):
            for spelling in self._spellings:
                value = value.replace(spelling, HIDDEN)
            return value
        if isinstance(value, dict):
            return {self.scrub(key): self.scrub(item) for key, item in value.items()}
        return [self.scrub(item) for item in value] if isinstance(value, list | tuple) else value

    def without(self, record: R) -> R:
        """The record without any key."""
        if self.appear_in(record.model_dump_json()):
            return record.model_validate(self.scrub(record.model_dump()))
        return record

    def shown(self, failure: Exception) -> str:
        """A failure as one sentence. It is scrubbed before it is shortened, so that no part of a key is left."""
        words = " ".join(str(self.scrub(storable(str(failure)))).split())
        if len(words) > LONGEST_ERROR:
            return words[:LONGEST_ERROR] + "…"
        return words if words.endswith((".", "?", "!")) else f"{words}."

    def _remember(self, value: str) -> None:
        escaped = json.dumps(value)[1:-1]
        spellings = {value, escaped, escaped.replace("/", "\\/"), quote(value, safe="", errors="replace")}
        if value.lower().startswith(("bearer ", "basic ")) and len(token := value.split()[-1]) >= SHORTEST_KEY:
            spellings.add(token)
        self._spellings = sorted({*self._spellings, *spellings}, key=len, reverse=True)
