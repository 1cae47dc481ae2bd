"""Any HTTP endpoint: a request template, and JMESPath paths into its JSON or its events."""

from typing import Any
from urllib.parse import quote

import jmespath
from jmespath.exceptions import JMESPathError

from doceval_tui.agents.connector import Connector, Reply, Session, Setup
from doceval_tui.agents.connectors.model import cut_off_stream
from doceval_tui.agents.failures import NoReply, Rejected
from doceval_tui.agents.payloads import as_text, json_or_text, parse_json, storable
from doceval_tui.agents.reported import read_calls, read_citations, read_passages
from doceval_tui.agents.wire.addresses import key_headers
from doceval_tui.agents.wire.client import END_OF_STREAM, Client, Received, parse_url
from doceval_tui.agents.wire.statuses import failure_of
from doceval_tui.agents.wire.template import PLACEHOLDER, Template
from doceval_tui.errors import InputError

DEFAULT_PATHS = {"reply_path": "not_null(reply, answer, response, output, text)", "error_path": "error"}
PATH_KEYS = (*DEFAULT_PATHS, "tool_calls_path", "passages_path", "citations_path", "conversation_path", "done_path")


def connect(setup: Setup) -> Connector:
    return EndpointConnector(setup)


class EndpointConnector(Connector):
    repeats_after_timeout = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        settings, secrets = setup.settings, setup.secrets
        self._url = secrets.expand(settings.target)
        self._template = Template(settings.request, secrets, settings.label)
        self._paths = {key: self._compile(key) for key in PATH_KEYS}
        self.takes_system = not self._template.names.isdisjoint({"system", "messages"})
        if set(PLACEHOLDER.findall(self._url)) - {"conversation"}:
            raise InputError(f"{settings.label}: the address may hold no placeholder but {{{{conversation}}}}.")
        headers = key_headers(self._url, settings.api_key_env, secrets) if settings.api_key_env else {}
        headers |= {"accept": "text/event-stream"} if settings.stream else {}
        headers |= {name: secrets.expand(value) for name, value in settings.headers.items()}
        self._client = Client(self._url, headers, "Check the agent's headers in doceval.toml.", setup.trace)

    async def answer(self, session: Session, message: str) -> Reply:
        # A server that issues its own ids gets an empty one until it has issued one.
        conversation = session.state.get("conversation", "" if self._paths["conversation_path"] else session.id)
        system = [{"role": "system", "content": session.system}] if session.system else []
        body = self._template.fill(
            {
                "message": message,
                "conversation": conversation,
                "system": session.system or "",
                "history": session.history(),
                "messages": [*system, *session.history(), {"role": "user", "content": message}],
                "tools": session.toolbox.declarations(),
            }
        )
        url = parse_url(PLACEHOLDER.sub(quote(str(conversation), safe=""), self._url))
        received = await self.setup.request(session, lambda: self._client.post(body, url))
        parts = self._parts(received)
        if issued := self._found("conversation_path", parts):
            session.state["conversation"] = issued[-1]
        return Reply(
            text=self._text(parts, streamed=received.events is not None),
            tool_calls=read_calls(self._items("tool_calls_path", parts)) if self._paths["tool_calls_path"] else None,
            passages=read_passages(self._items("passages_path", parts)) if self._paths["passages_path"] else None,
            citations=read_citations(self._items("citations_path", parts)),
        )

    async def aclose(self) -> None:
        await self._client.aclose()

    def _compile(self, key: str) -> Any:
        path = getattr(self.setup.settings, key) or DEFAULT_PATHS.get(key)
        try:
            return path and jmespath.compile(path.removeprefix("$."))
        except JMESPathError:
            label = self.setup.settings.label
            raise InputError(f"{label}: {key} is not a JMESPath: {path}. An example is choices[0].text.") from None

    def _parts(self, received: Received) -> list[Any]:
        """The body, or each event's data. An event's name is under `event`, unless its data has that key."""
        if received.events is None:
            if "html" in received.content_type:
                raise Rejected(f"The endpoint sent a web page, not a reply. Check its address. {received.text}")
            parts = _body_parts(received)
        else:
            events = [event for event in received.events if event.data.strip() != END_OF_STREAM]
            if error := next((event for event in events if event.name == "error"), None):
                raise failure_of(200, {}, json_or_text(error.data))
            parts = [_event_part(event.name, event.data) for event in events]
            closed = len(events) < len(received.events) or any(self._found("done_path", parts))
            ends_halfway = any(
                isinstance(json_or_text(last.data), str) and last.data[:2] == '{"' for last in events[-1:]
            )
            if not closed and (self._paths["done_path"] or ends_halfway):
                raise cut_off_stream()
        if error := next(filter(None, self._found("error_path", parts)), None):
            raise failure_of(200, {}, {"error": error})
        return parts

    def _text(self, parts: list[Any], *, streamed: bool) -> str:
        pieces = self._found("reply_path", parts)
        if not pieces and not streamed and not self.setup.settings.reply_path and isinstance(parts[0], str):
            return parts[0]
        if not pieces:
            sample = as_text(parts[0] if parts else "nothing")
            raise Rejected(f"No reply was found. Set reply_path in doceval.toml. The endpoint sent: {sample}")
        return str(storable("".join(map(as_text, pieces))))

    def _found(self, key: str, parts: list[Any]) -> list[Any]:
        path = self._paths[key]
        try:
            return [value for part in parts if path and (value := path.search(part)) is not None]
        except JMESPathError as error:
            raise NoReply(f"{key} does not fit this reply: {error}") from None

    def _items(self, key: str, parts: list[Any]) -> list[Any]:
        found = storable(self._found(key, parts))
        return [item for value in found for item in (value if isinstance(value, list) else [value])]


def _body_parts(received: Received) -> list[Any]:
    if "ndjson" in received.content_type or "jsonl" in received.content_type:
        try:
            return [parse_json(line) for line in received.text.split("\n") if line.strip()] or [None]
        except ValueError:
            raise cut_off_stream() from None
    return [storable(received.json()) if "json" in received.content_type else json_or_text(received.text)]


def _event_part(name: str, data: str) -> Any:
    """Data that is not an object is under `text`."""
    try:
        value = parse_json(data) if data.startswith(("{", '"')) else data
    except ValueError:
        value = data
    return {"event": name} | (value if isinstance(value, dict) else {"text": value})
