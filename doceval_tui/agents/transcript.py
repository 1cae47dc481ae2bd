"""What happened in one conversation, whichever kind of agent held it."""

from collections.abc import Iterator
from typing import Literal

from pydantic import JsonValue

from doceval_tui.records import Record

Outcome = Literal["answered", "refused", "cut_off", "filtered", "empty", "step_limit", "unreachable"]


class ToolCall(Record):
    name: str
    id: str = ""
    arguments: dict[str, JsonValue] | None = None
    """None where they were not recorded, or did not parse."""
    malformed_arguments: str | None = None
    result: JsonValue = None
    status: Literal["ok", "error", "blocked", "no_result"] = "ok"
    children: tuple["ToolCall", ...] = ()
    parallel: bool = False
    """Asked for together with the call before it, whose result the model had not seen."""

    def walk(self) -> Iterator["ToolCall"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Passage(Record):
    text: str
    source: str = ""


class Turn(Record):
    """A user's message, and all that the agent did until it replied."""

    user: str
    reply: str = ""
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    passages: tuple[Passage, ...] | None = None
    """None where the agent does not say what it retrieved."""
    citations: tuple[str, ...] = ()


class Transcript(Record):
    turns: tuple[Turn, ...] = ()
    outcome: Outcome = "answered"
    error: str = ""
    stop_reason: str = ""
    """In the provider's own word."""
    model: str = ""
    other_models: tuple[str, ...] = ()
    """Those that answered before the last one did."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """US dollars. None is unknown, not free."""
    latency: float | None = None
    """Seconds, without the waits between retries."""
    requests: int | None = 1
    """Model calls, without retries. None where the agent does not say."""
    cached: bool = False
    tools_visible: bool = True
    """False where the agent has no way to report tool calls, so that their absence shows nothing."""
    reply_visible: bool = True
    """False for a trace that does not record what was said, so that an empty reply shows nothing."""
    notes: tuple[str, ...] = ()
    """What the connector changed in order to be answered, such as a parameter that it dropped."""

    @property
    def reply(self) -> str:
        return self.turns[-1].reply if self.turns else ""

    @property
    def steps(self) -> list[ToolCall]:
        """Every tool call in order, nested ones included. A verdict's `step` indexes this."""
        return [step for turn in self.turns for call in turn.tool_calls for step in call.walk()]
