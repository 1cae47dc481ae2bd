"""What the runner asks of any agent."""

from dataclasses import dataclass
from typing import Literal, Protocol

from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.tools import Tool

Context = Literal["none", "retrieved", "full"]


@dataclass(frozen=True, slots=True)
class Conversation:
    turns: tuple[str, ...]
    system: str | None = None
    tools: tuple[Tool, ...] = ()


class Agent(Protocol):
    async def converse(self, conversation: Conversation) -> Transcript:
        """Hold one whole conversation. Many may be in flight at once.

        Retries, pacing and timeouts happen here. A call that got no reply is an `unreachable` transcript;
        `AgentError` is raised only where no further call can succeed.
        """

    async def aclose(self) -> None: ...
