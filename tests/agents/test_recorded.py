import json
import random

import pytest

from doceval_tui.agents.mocks import Toolbox
from doceval_tui.agents.recorded.mocks import tools_of
from doceval_tui.agents.recorded.reading import read_recordings
from doceval_tui.agents.reported import requested_call
from doceval_tui.errors import DocevalError

USER = {"role": "user", "content": "Bolts?"}
REPLY = {"role": "assistant", "content": "Seven."}
SYSTEM = {"role": "system", "content": "Be brief."}


def called(result, **arguments):
    call = {"id": "c", "type": "function", "function": {"name": "stock", "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": result},
    ]


CHAT = [SYSTEM, USER, *called('{"count": 7}', part="bolt"), REPLY]
RESPONSES = [
    USER,
    {"type": "function_call", "call_id": "c", "name": "stock", "arguments": '{"part": "bolt"}'},
    {"type": "function_call_output", "call_id": "c", "output": '{"count": 7}'},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Seven."}]},
]
ANTHROPIC = [
    {"role": "user", "content": [{"type": "text", "text": "Bolts?"}]},
    {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "stock", "input": {"part": "bolt"}}]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": [{"text": '{"count": 7}'}]}]},
    {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "Seven."}]},
]


def span(name, parent, start, attributes, trace="t1", **fields):
    def wrapped(value):
        if isinstance(value, int):
            return {"intValue": str(value)}
        return {"stringValue": value if isinstance(value, str) else json.dumps(value)}

    pairs = [{"key": f"gen_ai.{key}", "value": wrapped(value)} for key, value in attributes.items()]
    times = {"startTimeUnixNano": str(start * 10**9), "endTimeUnixNano": str((start + 1) * 10**9)}
    return {
        "traceId": trace,
        "spanId": name,
        "parentSpanId": parent,
        "name": name,
        "attributes": pairs,
        **times,
        **fields,
    }


def tool(name, parent, start, trace="t1", status=None, **more):
    attributes = {"operation.name": "execute_tool", "tool.name": name} | {f"tool.call.{k}": v for k, v in more.items()}
    return span(name, parent, start, attributes, trace, status=status)


def spoke(name, parent, start, user, reply, trace="t1"):
    def messages(role, text):
        return [{"role": role, "parts": [{"type": "text", "content": text}]}]

    said = {"input.messages": messages("user", user), "output.messages": messages("assistant", reply)}
    about = {"operation.name": "chat", "usage.input_tokens": 5, "conversation.id": "talk"}
    return span(name, parent, start, said | about | {"system_instructions": "Be brief."}, trace)


def otlp(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


TRACE = otlp(
    tool("stock", "", 1, arguments={"part": "bolt"}, result={"count": 7}), spoke("m", "", 2, "Bolts?", "Seven.")
)


@pytest.fixture
def read(tmp_path):
    def write_and_read(*values, indent=None, encoding="utf-8"):
        texts = [value if isinstance(value, str) else json.dumps(value, indent=indent) for value in values]
        (tmp_path / "log.json").write_text("\r\n\r\n".join(texts), encoding=encoding)
        return read_recordings(tmp_path / "log.json")

    return write_and_read


@pytest.mark.parametrize(
    "values",
    [
        [CHAT],
        CHAT,
        [[CHAT]],
        [{"conversations": [{"messages": CHAT}]}],
        [{"notes": [{"name": "x"}], "log": {"history": CHAT}}],
        [{"request": {"messages": CHAT[:-1]}, "response": {"choices": [{"message": REPLY}]}}],
        [{"instructions": "Be brief.", "input": RESPONSES}],
        [{"instructions": "Be brief.", "input": RESPONSES[:1], "output": RESPONSES[1:]}],
        [{"system": [{"type": "text", "text": "Be brief."}], "messages": ANTHROPIC}],
        [TRACE],
        [TRACE, TRACE],
    ],
)
@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (2, "utf-16")])
def test_one_conversation_reads_the_same_in_every_form(read, values, indent, encoding):
    (recording,) = read(*values, indent=indent, encoding=encoding)
    (turn,), (step,) = recording.transcript.turns, recording.transcript.steps
    assert (recording.system, turn.user, turn.reply) == ("Be brief.", "Bolts?", "Seven.")
    assert (step.name, step.arguments, step.result, step.status) == ("stock", {"part": "bolt"}, {"count": 7}, "ok")


def test_ids_are_the_records_own_and_never_repeat(read):
    recordings = read(*({"id": name, "messages": CHAT} for name in ("a", "a-2", "a", 0)), CHAT)
    assert [recording.id for recording in recordings] == ["a", "a-2", "a-3", "0", "5"]


def test_reused_call_ids_failures_and_missing_results_are_kept_apart(read):
    messages = [
        USER,
        *called("Error: none", part="cog"),
        *called("3", part="nut"),
        called("", part="pin")[0],
        REPLY,
        USER,
    ]
    transcript = read(messages)[0].transcript
    assert [step.status for step in transcript.steps] == ["error", "ok", "no_result"]
    assert (len(transcript.turns), transcript.reply) == (1, "Seven.")
    assert "got no reply" in transcript.notes[0]
    assert read([USER])[0].transcript.outcome == "unreachable"


def test_spans_nest_by_parent_and_sort_by_time_in_any_order(read):
    spans = [
        span("root", "", 0, {"operation.name": "invoke_agent", "usage.input_tokens": 10}),
        tool("delegate", "root", 1),
        spoke("inner", "delegate", 6, "Count.", "Not for the user."),
        tool("pay", "inner", 3, status={"code": 2, "message": "declined"}),
        tool("mail", "root", 4),
        spoke("outer", "root", 5, "Pay.", "It failed."),
        spoke("later", "", 9, "Why?", "Declined.", trace="t2"),
        span("health check", "", 0, {}, trace="t3"),
    ]
    random.Random(1).shuffle(spans)
    (recording,) = read(otlp(*spans[:3]), otlp(*spans[3:]))
    first, second = recording.transcript.turns
    assert (recording.id, first.reply, second.user, recording.transcript.input_tokens) == (
        "talk",
        "It failed.",
        "Why?",
        15,
    )
    assert [call.name for call in first.tool_calls] == ["delegate", "mail"]
    (pay,) = first.tool_calls[0].children
    assert (pay.name, pay.arguments, pay.status, pay.result) == ("pay", None, "error", {"error": "declined"})


def test_a_console_exporters_span_without_text_claims_no_reply(read):
    printed = {
        "name": "execute_tool stock",
        "context": {"trace_id": "0xab", "span_id": "0x01"},
        "start_time": "2026-01-01T10:00:00Z",
        "end_time": "2026-01-01T10:00:02Z",
        "attributes": {"tool.arguments": '{"part": "bolt"}'},
    }
    transcript = read(printed, indent=4)[0].transcript
    assert (transcript.steps[0].name, transcript.steps[0].arguments) == ("stock", {"part": "bolt"})
    assert (transcript.reply_visible, transcript.latency) == (False, 2.0)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ([""], "holds no conversation"),
        ([CHAT, '{"messages": ['], "line 3: not JSON"),
        ([{"messages": CHAT}, {"text": "hi"}], "line 3 has no list of messages"),
        ([{"messages": [{"role": "narrator", "content": "x"}]}], "line 1: a message has the role 'narrator'"),
        ([[USER, {"role": "assistant", "tool_calls": [{"id": "c"}]}]], "a tool call has no name"),
        (["[" * 100_000], "too deep"),
        ([otlp(tool("a", "b", 1), tool("b", "a", 2))], "form a loop"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_place(read, values, message):
    with pytest.raises(DocevalError, match=message):
        read(*values)


def test_recorded_results_answer_the_same_calls_again(read):
    calls = [*called("all"), *called("7", part="bolt"), *called("6", part="bolt"), *called("Error: none", part="cog")]
    (stock,) = tools_of(read([USER, *calls, REPLY])[0])
    toolbox = Toolbox((stock,), 9)
    answers = [toolbox.answer(requested_call("stock", {"part": part})) for part in ("bolt", "cog", "bolt")]
    assert [(call.status, call.result) for call in answers] == [
        ("ok", "7"),
        ("error", {"error": "Error: none"}),
        ("ok", "6"),
    ]
    assert stock.parameters == {"type": "object", "properties": {"part": {"type": "string"}}, "required": []}


def test_a_declared_tool_keeps_its_description_and_has_no_invented_result(read):
    declared = [{"name": "mail", "description": "Send it.", "input_schema": {"type": "object"}}]
    tools = tools_of(read({"messages": CHAT, "tools": declared})[0])
    assert [(tool.name, tool.description) for tool in tools] == [("stock", ""), ("mail", "Send it.")]
    assert Toolbox(tools, 9).answer(requested_call("stock", {"part": "pin"})).status == "error"


def test_a_recording_shows_its_model_calls_and_which_tools_were_asked_for_together(tmp_path):
    asked, answered = called(7, part="bolt")
    both = asked | {"tool_calls": asked["tool_calls"] * 2}
    (tmp_path / "log.json").write_text(json.dumps([USER, both, answered, answered, asked, answered, REPLY]))
    (recording,) = read_recordings(tmp_path / "log.json")
    assert [step.parallel for step in recording.transcript.steps] == [False, True, False]
    assert recording.transcript.requests == 3
