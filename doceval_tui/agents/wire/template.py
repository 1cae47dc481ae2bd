"""An endpoint's request. It is parsed first and filled in afterwards, so no message can change its structure."""

import re
from collections.abc import Callable
from typing import Any

from doceval_tui.agents.payloads import Json, as_text, parse_json
from doceval_tui.agents.secrets import Secrets
from doceval_tui.errors import InputError

PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
NAMES = ("message", "conversation", "system", "history", "messages", "tools")
DEFAULT = {"message": "{{message}}", "conversation_id": "{{conversation}}"}


class Template:
    def __init__(self, request: Json | str | None, secrets: Secrets, label: str) -> None:
        try:
            body = parse_json(request) if isinstance(request, str) else request or DEFAULT
        except ValueError as error:
            raise InputError(f"{label}: request is not JSON ({error}). Put each placeholder in quotes.") from None
        self.names = set(PLACEHOLDER.findall(as_text(body)))
        if unknown := sorted(self.names.difference(NAMES)):
            raise InputError(f"{label}: request has the unknown placeholder {unknown[0]}. Use {', '.join(NAMES)}.")
        if self.names.isdisjoint({"message", "messages"}):
            raise InputError(f"{label}: request never sends the question. Put {{{{message}}}} where it goes.")
        self._body = _map_strings(body, secrets.expand)

    def fill(self, values: Json) -> Any:
        def filled(text: str) -> Any:
            if whole := PLACEHOLDER.fullmatch(text):
                return values[whole[1]]
            return PLACEHOLDER.sub(lambda found: as_text(values[found[1]]), text)

        return _map_strings(self._body, filled)


def _map_strings(value: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _map_strings(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_map_strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
