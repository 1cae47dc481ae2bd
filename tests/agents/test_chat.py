import pytest
from support.server import Raw, chat, events, in_turn, tool_call

from doceval_tui.agents.wire.addresses import route
from doceval_tui.documents.markdown.reader import read_markdown
from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings

HANDBOOK = read_markdown("# Bikes\n\nA bike may be kept for 3 days.\n\n# Lockers\n\nA locker costs $2.\n", "handbook")


def delta(finish_reason=None, **fields):
    return {"model": "streamer", "choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


async def test_only_what_the_user_set_is_sent(server, ask):
    transcript = await ask(server.settings(), "Hello?")
    assert server.requests[0].path == "/v1/chat/completions"
    assert server.requests[0].json == {"model": "scripted", "messages": [{"role": "user", "content": "Hello?"}]}
    assert (transcript.reply, transcript.outcome, transcript.stop_reason) == ("Fine.", "answered", "stop")
    assert (transcript.model, transcript.input_tokens, transcript.output_tokens) == ("scripted", 20, 10)


@pytest.mark.parametrize(
    ("answer", "outcome", "reply", "reasoning"),
    [
        (chat(None, refusal="I will not."), "refused", "I will not.", ""),
        (chat("The limit is", "length"), "cut_off", "The limit is", ""),
        (chat(None, "content_filter"), "filtered", "", ""),
        (Raw(400, {"error": {"code": "content_filter", "message": "blocked"}}), "filtered", "", ""),
        (chat(" \n"), "empty", "", ""),
        (chat("Six.", "a_new_reason"), "answered", "Six.", ""),
        (chat([{"type": "text", "text": "Six."}, {"type": "picture"}]), "answered", "Six.", ""),
        (chat("Six.", reasoning_content="Five?"), "answered", "Six.", "Five?"),
        (chat("<think>Five?</think>\nSix."), "answered", "Six.", "Five?"),
        (chat("Five?</think>Six."), "answered", "Six.", "Five?"),
        (chat("<think>Five?"), "empty", "", "Five?"),
        (chat("a\ud83db"), "answered", "a\ufffdb", ""),
    ],
)
async def test_outcomes_are_told_apart(server, ask, answer, outcome, reply, reasoning):
    server.script = lambda _: answer
    transcript = await ask(server.settings())
    assert (transcript.outcome, transcript.reply, transcript.turns[0].reasoning) == (outcome, reply, reasoning)
    assert len(server.requests) == 1


async def test_the_tool_loop_answers_from_mocks_over_several_turns(server, ask, stock):
    server.script = in_turn(tool_call("stock", part="bolt"), "Seven.", tool_call("stock", part="cog"), "None.")
    transcript = await ask(server.settings(), "Bolts?", "Cogs?", system="Be brief.", tools=stock)
    assert [(step.status, step.result) for step in transcript.steps] == [
        ("ok", {"count": 7}),
        ("error", {"error": "Unknown part."}),
    ]
    assert [turn.reply for turn in transcript.turns] == ["Seven.", "None."]
    assert (transcript.requests, transcript.input_tokens) == (4, 80)
    last = server.requests[-1]
    roles = [message["role"] for message in last.messages[:6]]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "user"]
    assert last.messages[3] == {"role": "tool", "tool_call_id": "call-stock", "content": '{"count": 7}'}
    assert last.json["tools"][0]["function"]["name"] == "stock"


async def test_arguments_that_do_not_parse_are_kept_and_the_model_is_told(server, ask, stock):
    call = {"id": "1", "type": "function", "function": {"name": "stock", "arguments": '{"part": '}}
    server.script = in_turn(chat(None, "tool_calls", tool_calls=[call]), "Sorry.")
    step = (await ask(server.settings(), tools=stock)).steps[0]
    assert (step.arguments, step.malformed_arguments, step.status) == (None, '{"part": ', "error")
    assert "not a JSON object" in server.requests[1].messages[-1]["content"]


async def test_a_loop_stops_at_the_hard_limit(server, ask, stock):
    server.script = lambda _: tool_call("stock", part="bolt")
    transcript = await ask(server.settings(max_tool_calls=3), "One", "Two", tools=stock)
    assert transcript.outcome == "step_limit"
    assert [step.status for step in transcript.steps] == ["ok", "ok", "ok", "no_result"]
    assert (len(transcript.turns), transcript.requests, transcript.input_tokens) == (1, 4, 80)


async def test_a_stream_is_joined_with_its_tool_calls_and_usage(server, ask, stock):
    opening = {"index": 0, "id": "c1", "function": {"name": "stock", "arguments": '{"part"'}}
    rest = {"index": 0, "function": {"arguments": ': "bolt"}'}}
    usage = {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 2}}
    server.script = in_turn(
        events({"choices": []}, delta(tool_calls=[opening]), delta("tool_calls", tool_calls=[rest]), usage, "[DONE]"),
        events(delta(content="Se\u2028"), delta("stop", content="ven."), {"choices": [{"index": 0}]}, usage, "[DONE]"),
    )
    transcript = await ask(server.settings(stream=True), tools=stock)
    assert (transcript.reply, transcript.model, transcript.input_tokens) == ("Se\u2028ven.", "streamer", 6)
    assert transcript.steps[0].result == {"count": 7}
    assert server.requests[0].json["stream_options"] == {"include_usage": True}


@pytest.mark.parametrize("ending", [(), ({"error": {"message": "overloaded"}}, "[DONE]")])
async def test_a_broken_stream_is_an_error_and_not_a_short_answer(server, ask, ending):
    server.script = lambda _: events(delta(content="The limit is 5"), *ending)
    transcript = await ask(server.settings(stream=True, retries=1))
    assert (transcript.outcome, transcript.reply, len(server.requests)) == ("unreachable", "", 2)


async def test_a_stream_that_stays_open_after_its_last_event_is_a_reply(server, ask):
    whole = events(delta("stop", content="Five days."), "[DONE]")
    server.script = lambda _: Raw(200, whole.body, whole.headers | {"Content-Length": 10_000})
    assert (await ask(server.settings(stream=True, retries=0))).reply == "Five days."


async def test_parameters_that_the_model_refuses_are_changed_once_and_noted(server, ask):
    def strict(request):
        for name, code in (("max_tokens", "unsupported_parameter"), ("temperature", "unsupported_value")):
            if name in request.json:
                return Raw(400, {"error": {"code": code, "param": name, "message": "no"}})
        return "Fine."

    server.script = strict
    transcript = await ask(server.settings(parameters={"max_tokens": 9, "temperature": 0}), "One", "Two")
    assert server.requests[-1].json["max_completion_tokens"] == 9
    assert len(server.requests) == 4
    assert [note.split()[0] for note in transcript.notes] == ["max_tokens", "temperature"]


async def test_a_refused_parameter_that_was_never_sent_stops_the_run(server, ask):
    server.script = lambda _: Raw(400, {"error": {"code": "unsupported_value", "param": "effort", "message": "Use X"}})
    with pytest.raises(AgentError, match="Use X"):
        await ask(server.settings())


async def test_an_azure_deployment_gets_its_version_and_its_header(server, ask, monkeypatch):
    monkeypatch.setenv("DEPLOYMENT", "azure-key-1")
    url = server.url.replace("/v1", "/openai/deployments/chat")
    await ask(AgentSettings(spec="openai:m", base_url=url, api_version="2024-10-21", api_key_env="DEPLOYMENT"))
    request = server.requests[0]
    assert request.path == "/openai/deployments/chat/chat/completions?api-version=2024-10-21"
    assert (request.headers["api-key"], request.headers.get("authorization")) == ("azure-key-1", None)


@pytest.mark.parametrize("typed", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_a_base_url_may_be_typed_in_any_usual_way(typed):
    assert route(f"http://localhost:1{typed}", "/chat/completions") == "http://localhost:1/v1/chat/completions"


@pytest.mark.parametrize(("context", "shown"), [("none", set()), ("retrieved", {"$2"}), ("full", {"$2", "3 days"})])
async def test_context_says_how_much_of_the_document_the_model_sees(server, ask, context, shown):
    transcript = await ask(server.settings(), "What do lockers cost?", documents=[HANDBOOK], context=context)
    sent = str(server.requests[0].messages)
    assert {value for value in ("$2", "3 days") if value in sent} == shown
    passages = transcript.turns[0].passages
    assert (passages and [passage.text for passage in passages]) == (
        ["A locker costs $2."] if shown == {"$2"} else None
    )


async def test_context_that_cannot_reach_the_agent_is_refused(server, ask):
    with pytest.raises(InputError, match="needs a system message"):
        await ask(AgentSettings(spec=server.url), documents=[HANDBOOK], context="full")


async def test_calls_that_were_asked_for_together_are_marked(server, ask, stock):
    call = {"function": {"name": "stock", "arguments": '{"part": "bolt"}'}}
    server.script = in_turn(chat(None, tool_calls=[call, call]), chat(None, tool_calls=[call], model="other"), "Seven.")
    transcript = await ask(server.settings(), tools=stock)
    assert [step.parallel for step in transcript.steps] == [False, True, False]
    assert (transcript.requests, transcript.other_models) == (3, ("other",))
