"""GenAI spans to recordings. A trace is one turn, and traces with one conversation id are one conversation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from doceval_tui.agents.payloads import (
    MAX_DEPTH,
    as_count,
    as_objects,
    as_string,
    content_text,
    first_of,
    json_or_text,
)
from doceval_tui.agents.recorded.recording import Recording
from doceval_tui.agents.recorded.spans import NANOSECONDS, Span
from doceval_tui.agents.reported import requested_call
from doceval_tui.agents.transcript import ToolCall, Transcript, Turn

TOOL_OPERATION = "execute_tool"
MODEL_OPERATIONS = ("chat", "text_completion", "generate_content")
TOOL_NAME = ("gen_ai.tool.name", "tool.name")
ARGUMENTS = ("gen_ai.tool.call.arguments", "gen_ai.tool.call.args", "tool.arguments", "tool_arguments")
RESULT = ("gen_ai.tool.call.result", "tool.result", "tool_response")
CONVERSATION = ("gen_ai.conversation.id", "session.id")
MODEL = ("gen_ai.response.model", "gen_ai.request.model")
INPUT_TOKENS = ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens")
OUTPUT_TOKENS = ("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens")
INPUT = ("gen_ai.input.messages", "gen_ai.prompt")
OUTPUT = ("gen_ai.output.messages", "gen_ai.completion")


def read_traces(spans: Iterable[Span]) -> Iterator[Recording]:
    """Raises `ValueError` where spans are nested without end."""
    traces: dict[str, list[Span]] = defaultdict(list)
    once_each = {(span.trace, span.id or index): span for index, span in enumerate(spans)}  # exporters send again
    for span in sorted(once_each.values(), key=lambda span: span.start):
        traces[span.trace].append(span)
    conversations: dict[str, list[_Trace]] = defaultdict(list)
    for trace_id, members in traces.items():
        if any(_is_tool(span) or _operation(span) or _first([span], (*MODEL, *INPUT)) for span in members):
            conversations[str(_first(members, CONVERSATION) or trace_id)].append(_Trace(members))
    return (_recording(name, turns) for name, turns in conversations.items())


class _Trace:
    def __init__(self, spans: list[Span]) -> None:
        self.spans = spans
        self._by_id = {span.id: span for span in spans if span.id}
        self._under_tool: dict[Span | None, list[Span]] = defaultdict(list)
        for span in spans:
            self._under_tool[next(filter(_is_tool, self._ancestors(span)), None)].append(span)
        # What is said inside a tool or by a sub-agent is not said to the user.
        outside = [span for span in self._under_tool[None] if not _is_tool(span)]
        self.speaking = [span for span in outside if _first([span], (*INPUT, *OUTPUT))]
        agents = [span for span in self.speaking if _operation(span) not in MODEL_OPERATIONS]
        self._outermost = [span for span in agents if not any(above in agents for above in self._ancestors(span))]

    def turn(self) -> Turn:
        asked = [text for span in self.speaking for text in _said(span, INPUT, "user")[-1:]]
        candidates = [*sorted(self.speaking, key=lambda span: span.end), *self._outermost]
        replies = [text for span in candidates for text in _said(span, OUTPUT, "assistant")]
        return Turn(user=asked[0] if asked else "", reply=replies[-1] if replies else "", tool_calls=self._calls(None))

    def tokens(self, names: tuple[str, ...]) -> int | None:
        """Of the innermost spans that give any, since an agent's span repeats the sum of its model calls."""
        counts = {span: count for span in self.spans if (count := _count(_first([span], names))) is not None}
        sums = {above for span in counts for above in self._ancestors(span)}
        return sum(count for span, count in counts.items() if span not in sums) if counts else None

    def _calls(self, tool: Span | None) -> tuple[ToolCall, ...]:
        return tuple(self._call(span) for span in self._under_tool[tool] if _is_tool(span))

    def _call(self, span: Span) -> ToolCall:
        name = first_of(span.attributes, TOOL_NAME) or span.name.removeprefix(TOOL_OPERATION).strip()
        call = requested_call(name, first_of(span.attributes, ARGUMENTS), span.attributes.get("gen_ai.tool.call.id"))
        result = json_or_text(first_of(span.attributes, RESULT))
        status = "error" if span.error else "ok"
        if span.error and result is None:
            result = {"error": span.error}
        return call.model_copy(update={"result": result, "status": status, "children": self._calls(span)})

    def _ancestors(self, span: Span) -> list[Span]:
        found: list[Span] = []
        while span.parent in self._by_id:
            span = self._by_id[span.parent]
            found.append(span)
            if len(found) > MAX_DEPTH:
                raise ValueError(f"the spans of trace {span.trace} form a loop, or are nested over {MAX_DEPTH} deep")
        return found


def _recording(name: str, traces: list[_Trace]) -> Recording:
    spans = [span for trace in traces for span in trace.spans]
    turns = tuple(trace.turn() for trace in traces)
    durations = [max(span.end for span in trace.spans) - trace.spans[0].start for trace in traces]
    tokens = [[trace.tokens(names) for trace in traces] for names in (INPUT_TOKENS, OUTPUT_TOKENS)]
    input_tokens, output_tokens = (None if None in counts else sum(filter(None, counts)) for counts in tokens)
    transcript = Transcript(
        turns=turns,
        model=as_string(_first(spans, MODEL[:1]) or _first(spans, MODEL)),
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        latency=sum(durations) / NANOSECONDS if min(durations) > 0 else None,
        requests=sum(_operation(span) in MODEL_OPERATIONS for span in spans) or None,
        reply_visible=bool(turns[-1].reply),
    )
    instructions = json_or_text(_first(spans, ("gen_ai.system_instructions",)))
    stated = [text for span in traces[0].speaking for text in _said(span, INPUT, "system")]
    return Recording(name, _words(instructions) or next(iter(stated), None), transcript)


def _operation(span: Span) -> str:
    return as_string(span.attributes.get("gen_ai.operation.name"))


def _is_tool(span: Span) -> bool:
    if _operation(span):
        return _operation(span) == TOOL_OPERATION
    return span.name.startswith(TOOL_OPERATION) or first_of(span.attributes, TOOL_NAME) is not None


def _first(spans: list[Span], names: tuple[str, ...]) -> Any:
    return next((value for span in spans if (value := first_of(span.attributes, names)) is not None), None)


def _count(value: Any) -> int | None:
    return int(value) if as_string(value).isdecimal() else as_count(value)


def _said(span: Span, names: tuple[str, ...], role: str) -> list[str]:
    recorded = json_or_text(first_of(span.attributes, names))
    if isinstance(recorded, str):
        return [] if role == "system" else [recorded]
    messages = [message for message in as_objects(recorded) if message.get("role") == role]
    return [text for message in messages if (text := _words(first_of(message, ("parts", "content"))))]


def _words(parts: Any) -> str:
    texts = [as_string(part.get("content")) for part in as_objects(parts) if part.get("type") == "text"]
    return "".join(texts) or content_text(parts)
