"""What a connector is given, and what it gives back. The harness does all that connectors have in common."""

import asyncio
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from doceval_tui.agents.failures import TimedOut
from doceval_tui.agents.mocks import Toolbox
from doceval_tui.agents.pacing import Pacer
from doceval_tui.agents.payloads import Json, as_text, storable
from doceval_tui.agents.retries import Retrier
from doceval_tui.agents.secrets import Secrets
from doceval_tui.agents.transcript import Outcome, Passage, ToolCall, Turn
from doceval_tui.documents.model import Document
from doceval_tui.settings import AgentSettings

T = TypeVar("T")
Direction = Literal["sent", "received"]
Listener = Callable[[Direction, str], None]


@dataclass(frozen=True, slots=True)
class Usage:
    """Of one request."""

    model: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int = 0
    """The part of the input that was read from the provider's cache."""
    cost: float | None = None
    model_calls: int | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    outcome: Outcome = "answered"
    stop_reason: str = ""
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] | None = None
    """None where the agent does not say."""
    passages: tuple[Passage, ...] | None = None
    citations: tuple[str, ...] = ()
    usage: Usage = Usage()


@dataclass
class Session:
    """One attempt at one conversation."""

    system: str | None
    toolbox: Toolbox
    turns: list[Turn] = field(default_factory=list)
    state: Json = field(default_factory=dict)
    """The connector's own, from turn to turn."""
    usage: list[Usage] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    latency: float = 0.0

    @cached_property
    def id(self) -> str:
        return str(uuid.uuid4())

    def history(self) -> list[Json]:
        pairs = ((("user", turn.user), ("assistant", turn.reply)) for turn in self.turns)
        return [{"role": role, "content": content} for pair in pairs for role, content in pair]


class Setup:
    """What all conversations with one agent share."""

    def __init__(
        self, settings: AgentSettings, documents: Sequence[Document], root: Path, listener: Listener | None
    ) -> None:
        self.settings = settings
        self.documents = documents
        self.root = root
        self.secrets = Secrets()
        self._listener = listener
        self._pacer = Pacer(settings.requests_per_minute)
        self.retrier = Retrier(settings.retries, self._pacer)

    async def request(self, session: Session, send: Callable[[], Awaitable[T]]) -> T:
        """One request, sent when the pace allows and given up at the timeout."""
        async with self._pacer:
            started = time.perf_counter()
            try:
                async with asyncio.timeout(self.settings.timeout):
                    result = await send()
            except TimeoutError:
                raise TimedOut(f"No reply within the timeout of {self.settings.timeout:g} seconds") from None
            session.latency += time.perf_counter() - started
            return result

    def trace(self, direction: Direction, *parts: Any) -> None:
        if self._listener:
            texts = (part.decode(errors="replace") if isinstance(part, bytes) else storable(part) for part in parts)
            self._listener(direction, self.secrets.scrub("\n".join(map(as_text, texts))))


class Connector(ABC):
    takes_system = True
    """Whether a system message reaches the agent."""
    repeats_after_timeout = False
    """A function or a command may still be at work, with real tools."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @abstractmethod
    async def answer(self, session: Session, message: str) -> Reply:
        """All that the agent does in one turn. Failures are those of `failures`."""

    async def end(self, session: Session) -> None:  # noqa: B027 - most connectors hold nothing for a conversation
        """The conversation is over, whether or not it was answered."""

    async def aclose(self) -> None:  # noqa: B027 - nor for the agent
        """No further conversation will start."""
