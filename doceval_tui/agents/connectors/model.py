"""The tool loop, which is the same for every model API. A dialect only writes requests and reads replies."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from doceval_tui.agents.connector import Connector, Reply, Session, Setup
from doceval_tui.agents.failures import Fatal, NoReply, Transient, Unsupported
from doceval_tui.agents.payloads import Json, as_object, parse_json, storable
from doceval_tui.agents.transcript import ToolCall
from doceval_tui.agents.wire.addresses import key_headers, key_variable
from doceval_tui.agents.wire.client import END_OF_STREAM, Client, Event
from doceval_tui.agents.wire.statuses import failure_of

RENAMED_PARAMETERS = {"max_tokens": "max_completion_tokens"}
TOKEN_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
KEY_HEADERS = {"authorization", "api-key", "x-api-key"}


@dataclass(frozen=True, slots=True)
class Step:
    """What the model did in one request."""

    reply: Reply
    messages: list[Json]
    """What it adds to the history, in the provider's own form."""
    requested: tuple[ToolCall, ...] = ()
    paused: bool = False
    """The provider wants to be asked again, to go on with the same turn."""


class ModelConnector(Connector):
    def __init__(self, setup: Setup, url: str, key_header: str = "authorization", headers: Json | None = None) -> None:
        super().__init__(setup)
        settings = setup.settings
        own = {name.lower(): setup.secrets.expand(value) for name, value in settings.headers.items()}
        variable = key_variable(url, settings.api_key_env)
        if KEY_HEADERS & own.keys() and not settings.api_key_env:
            key, advice = {}, "Check the agent's headers."
        else:
            key = key_headers(url, settings.api_key_env, setup.secrets, key_header)
            advice = f"Check {variable}." if variable else "None was sent: name its variable with --api-key-env."
        self._client = Client(setup.secrets.expand(url), (headers or {}) | key | own, advice, setup.trace)
        self._parameters: Json = dict(settings.parameters)
        self._changes: list[str] = []

    @abstractmethod
    def write(self, system: str | None, messages: list[Json], tools: list[Json]) -> Json:
        """The body of a request, without the model and the user's parameters."""

    @abstractmethod
    def read(self, payload: Json) -> Step: ...

    @abstractmethod
    def assemble(self, events: list[Event]) -> Json:
        """The payload that the same reply would have had, had it not been streamed."""

    @abstractmethod
    def results(self, calls: list[ToolCall]) -> list[Json]:
        """The messages that give the model the results of its calls."""

    async def answer(self, session: Session, message: str) -> Reply:
        messages: list[Json] = session.state.setdefault("messages", [])
        messages.append({"role": "user", "content": message})
        thoughts: list[str] = []
        for _ in range(self.setup.settings.max_tool_calls + 1):
            step = await self.setup.retrier.run(partial(self._ask, session, messages))
            reply = replace(step.reply, usage=replace(step.reply.usage, model_calls=1))
            session.notes += self._changes
            messages += step.messages
            if not step.requested and not step.paused:
                reasoning = "\n\n".join(filter(None, [*thoughts, reply.reasoning]))
                return replace(reply, reasoning=reasoning, tool_calls=())
            self.setup.retrier.succeeded()
            session.usage.append(reply.usage)
            thoughts += [reply.reasoning, reply.text]
            if step.requested:
                calls = (call.model_copy(update={"parallel": at > 0}) for at, call in enumerate(step.requested))
                messages += self.results([session.toolbox.answer(call) for call in calls])
        raise NoReply("The model paused its turn again and again, and never ended it")

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _ask(self, session: Session, messages: list[Json]) -> Step:
        sent = dict(self._parameters)
        request = self.write(session.system, messages, session.toolbox.declarations())
        body = {"model": self.setup.settings.target, **request, **sent}
        try:
            received = await self.setup.request(session, lambda: self._client.post(body))
        except Unsupported as refusal:
            if refusal.parameter not in sent:
                raise Fatal(f"The model does not take this request. {refusal}") from None
            self._give_up(refusal.parameter)
            return await self._ask(session, messages)
        payload = received.json() if received.events is None else self.assemble(received.events)
        return _cut_at_limit(self.read(checked(storable(payload))), body)

    def _give_up(self, parameter: str) -> None:
        if parameter not in self._parameters:
            return  # another call in flight has done so
        value = self._parameters.pop(parameter)
        if renamed := RENAMED_PARAMETERS.get(parameter):
            self._parameters[renamed] = value
        change = f"was sent as {renamed}" if renamed else "was left out"
        self._changes.append(f"{parameter} {change}: the model does not take it.")


def _cut_at_limit(step: Step, body: Json) -> Step:
    """Some servers, such as llama.cpp's Responses, call a reply complete when the token limit ended it."""
    used = step.reply.usage.output_tokens
    if used and step.reply.outcome == "answered" and not step.requested and used in map(body.get, TOKEN_LIMITS):
        return replace(step, reply=replace(step.reply, outcome="cut_off"))
    return step


def checked(payload: object) -> Json:
    """The payload, unless it is an error that came under status 200."""
    fields = as_object(payload)
    if fields.get("error") or fields.get("type") == "error" or fields.get("object") == "error":
        raise failure_of(200, {}, fields)
    return fields


def payloads(events: list[Event]) -> Iterator[Json]:
    for event in events:
        if event.data.strip() == END_OF_STREAM or event.name == "ping":
            continue
        try:
            yield checked(parse_json(event.data))
        except ValueError:
            raise Transient(f"An event of the stream is not JSON: {event.data}") from None


def cut_off_stream() -> Transient:
    return Transient("The stream ended before its closing event")
