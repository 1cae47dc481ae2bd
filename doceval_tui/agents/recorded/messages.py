"""Messages in OpenAI's forms (Chat Completions and Responses) or Anthropic's, read into a transcript."""

from dataclasses import dataclass, field
from typing import Any

from doceval_tui.agents.payloads import Json, as_object, as_objects, as_string, content_text, first_of, json_or_text
from doceval_tui.agents.replies import split_thinking
from doceval_tui.agents.reported import requested_call, says_it_failed
from doceval_tui.agents.transcript import Outcome, ToolCall, Transcript, Turn

ROLES = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "tool": "tool",
    "function": "tool",
}
ITEM_TYPES = ("function_call", "function_call_output", "reasoning")
CALL_BLOCKS = ("tool_use", "server_tool_use", "mcp_tool_use")


def is_message(value: Any) -> bool:
    fields = as_object(value)
    return isinstance(fields.get("role"), str) or fields.get("type") in ITEM_TYPES


def read_messages(messages: list[Json]) -> tuple[str | None, Transcript]:
    """The system message and the transcript. Raises `ValueError` for an unknown role or a nameless call."""
    reader = _Reader()
    for message in messages:
        reader.add(message)
    return "\n\n".join(reader.system) or None, reader.transcript()


@dataclass
class _OpenTurn:
    user: str
    said: list[str] = field(default_factory=list)
    thoughts: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    refused: bool = False

    @property
    def is_answered(self) -> bool:
        return bool(self.said or self.calls or any(self.thoughts))

    def closed(self) -> Turn:
        """All that the user was told is the reply, also where it came between tool calls."""
        reply, reasoning = ("\n\n".join(filter(None, texts)) for texts in (self.said, self.thoughts))
        return Turn(user=self.user, reply=reply, reasoning=reasoning, tool_calls=tuple(self.calls))


class _Reader:
    def __init__(self) -> None:
        self.system: list[str] = []
        self._turns: list[_OpenTurn] = []
        self._notes: list[str] = []
        self._model_calls = 0
        self._model_is_speaking = False

    def add(self, message: Json) -> None:
        role = ROLES.get(as_string(message.get("role")).strip().lower())
        # The Responses API gives one model call as several items in a row.
        speaks = role == "assistant" or message.get("type") in ("function_call", "reasoning")
        self._model_calls += speaks and not self._model_is_speaking
        self._model_is_speaking = speaks
        if "role" not in message:
            self._add_item(message)
        elif role == "system":
            self.system.append(content_text(message.get("content")))
        elif role == "user":
            self._add_user(message.get("content"))
        elif role == "assistant":
            self._add_assistant(message)
        elif role == "tool":
            self._add_result(message.get("tool_call_id"), message.get("name"), message.get("content"), message)
        else:
            raise ValueError(f"a message has the role {message['role']!r}, and not system, user, assistant or tool")

    def transcript(self) -> Transcript:
        turns = self._turns
        if not all(call.name for turn in turns for call in turn.calls):
            raise ValueError("a tool call has no name")
        if not any(turn.is_answered for turn in turns):
            unanswered = tuple(turn.closed() for turn in turns)
            return Transcript(turns=unanswered, outcome="unreachable", error="No reply was recorded.")
        if not turns[-1].is_answered:
            self._notes.append(f"The last message got no reply, and was left out: {turns.pop().user}")
        closed = tuple(turn.closed() for turn in turns)
        outcome: Outcome = "refused" if turns[-1].refused else "answered" if closed[-1].reply else "empty"
        return Transcript(turns=closed, outcome=outcome, requests=self._model_calls, notes=tuple(self._notes))

    @property
    def _turn(self) -> _OpenTurn:
        if not self._turns:
            self._turns.append(_OpenTurn(""))  # the agent speaks first
        return self._turns[-1]

    def _add_user(self, content: Any) -> None:
        has_results = self._add_result_blocks(content)
        text = content_text(content)
        if has_results and not text.strip():
            return
        if self._turns and not self._turn.is_answered:
            self._turn.user += f"\n\n{text}"
        else:
            self._turns.append(_OpenTurn(text))

    def _add_assistant(self, message: Json) -> None:
        blocks = as_objects(message.get("content"))
        refusal = "".join(as_string(part.get("refusal")) for part in (message, *blocks))
        thoughts, text = split_thinking(refusal or content_text(message.get("content")))
        self._turn.refused = bool(refusal)
        self._turn.thoughts += [as_string(first_of(message, ("reasoning", "reasoning_content"))), thoughts]
        self._turn.thoughts += [as_string(block.get("thinking")) for block in blocks]
        (self._turn.thoughts if message.get("phase") == "commentary" else self._turn.said).append(text)
        for block in blocks:
            if block.get("type") in CALL_BLOCKS:
                self._add_call(block.get("name"), block.get("input"), block.get("id"))
            self._add_result_blocks([block])
        for call in as_objects(message.get("tool_calls")) or as_objects([message.get("function_call")]):
            fields = call | as_object(call.get("function") or call.get("custom"))
            arguments = first_of(fields, ("arguments", "args", "input"))
            self._add_call(fields.get("name"), arguments, call.get("id"))

    def _add_call(self, name: Any, arguments: Any, call_id: Any) -> None:
        calls = self._turn.calls
        parallel = bool(calls) and calls[-1].status == "no_result"
        calls.append(requested_call(name, arguments, call_id).model_copy(update={"parallel": parallel}))

    def _add_item(self, item: Json) -> None:
        if item.get("type") == "function_call":
            self._add_call(item.get("name"), item.get("arguments"), item.get("call_id"))
        elif item.get("type") == "function_call_output":
            self._add_result(item.get("call_id"), None, item.get("output"), item)
        elif item.get("type") == "reasoning":
            self._turn.thoughts += [as_string(part.get("text")) for part in as_objects(item.get("summary"))]
        else:
            self._notes.append(f"An item of type {item.get('type')} was not read.")

    def _add_result_blocks(self, content: Any) -> bool:
        results = [block for block in as_objects(content) if as_string(block.get("type")).endswith("tool_result")]
        for block in results:
            self._add_result(block.get("tool_use_id"), None, block.get("content"), block)
        return bool(results)

    def _add_result(self, call_id: Any, name: Any, content: Any, fields: Json) -> None:
        """The result goes to the first open call that fits, in the latest turn that has one: logs reuse ids."""
        result = json_or_text(content_text(content) or content)
        failed = fields.get("is_error") or fields.get("status") == "error" or says_it_failed(result)
        for turn in reversed(self._turns):
            for index, call in enumerate(turn.calls):
                fits = call.id == str(call_id) if call_id and call.id else name in (None, call.name)
                if fits and call.status == "no_result":
                    turn.calls[index] = call.model_copy(
                        update={"result": result, "status": "error" if failed else "ok"}
                    )
                    return
        self._notes.append(f"A tool result belongs to no recorded call: {call_id or name}.")
