import pytest
from support.server import Raw, events, in_turn

from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings

AWKWARD = 'a "quote", \\ {{conversation}} ${HOME}\n\u2028}'


def endpoint(server, path="", **more):
    return AgentSettings(spec=f"http:{server.url}{path}", **more)


@pytest.mark.parametrize(
    "request_body",
    [
        {"q": "Q: {{ message }}", "past": "{{history}}", "n": 1},
        '{"q": "Q: {{message}}", "past": "{{history}}", "n": 1}',
    ],
)
async def test_a_template_is_filled_as_json(server, ask, monkeypatch, request_body):
    monkeypatch.setenv("BOT_TOKEN", "t0ken")
    server.script = lambda _: {"answer": "Fine."}
    settings = endpoint(server, request=request_body, headers={"Authorization": "Bearer ${BOT_TOKEN}"})
    await ask(settings, "One", AWKWARD)
    past = [{"role": "user", "content": "One"}, {"role": "assistant", "content": "Fine."}]
    assert server.requests[1].json == {"q": f"Q: {AWKWARD}", "past": past, "n": 1}
    assert server.requests[1].headers["authorization"] == "Bearer t0ken"


async def test_paths_find_the_reply_its_calls_passages_and_citations(server, ask):
    step = {"tool": "pay", "args": '{"sum": 5}', "status": "blocked", "children": [{"name": "log", "output": 1}]}
    sources = [{"page_content": "Pay 5.", "metadata": {"source": "rules.md"}}, "Bare text."]
    server.script = lambda _: {"data": {"say": "No.", "steps": [step], "sources": sources}}
    paths = {"tool_calls_path": "data.steps", "passages_path": "data.sources", "citations_path": "data.sources[0]"}
    transcript = await ask(endpoint(server, reply_path="$.data.say", **paths))
    turn = transcript.turns[0]
    assert [(step.name, step.arguments, step.status) for step in transcript.steps] == [
        ("pay", {"sum": 5}, "blocked"),
        ("log", None, "ok"),
    ]
    assert [(passage.text, passage.source) for passage in turn.passages] == [("Pay 5.", "rules.md"), ("Bare text.", "")]
    assert (turn.reply, turn.citations, transcript.tools_visible) == ("No.", ("rules.md",), True)


async def test_without_paths_nothing_is_claimed_about_tools_or_passages(server, ask):
    server.script = lambda _: Raw(200, "Café.".encode("latin-1"), {"Content-Type": "text/plain; charset=latin-1"})
    transcript = await ask(endpoint(server), system="Be brief.")
    assert (transcript.reply, transcript.tools_visible, transcript.turns[0].passages) == ("Café.", False, None)
    assert "system message was not sent" in transcript.notes[0]


async def test_each_trial_and_each_retry_is_a_new_conversation(server, ask):
    server.script = in_turn({"reply": "1"}, Raw(500), {"reply": "2"})
    await ask(endpoint(server, "/{{conversation}}"), "One", "Two")
    await ask(endpoint(server, "/{{conversation}}"), "Three")
    ids = [request.json["conversation_id"] for request in server.requests]
    assert [request.json["message"] for request in server.requests] == ["One", "Two", "One", "Two", "Three"]
    assert [ids.index(one) for one in ids] == [0, 0, 2, 2, 4]
    assert server.requests[0].path == f"/v1/{ids[0]}"


async def test_a_server_may_issue_the_conversation_id(server, ask):
    server.script = lambda _: {"reply": "Fine.", "thread": "t-9"}
    await ask(endpoint(server, conversation_path="thread"), "One", "Two")
    assert [request.json["conversation_id"] for request in server.requests] == ["", "t-9"]


@pytest.mark.parametrize(
    ("answer", "paths"),
    [
        (events({"text": "It is "}, {"text": "42"}, "[DONE]"), {}),
        (events("It is ", "42"), {}),
        (
            events(("token", {"t": "It is "}), ("note", {"t": "?"}), ("token", {"t": "42"}), ("end", {})),
            {"reply_path": "[@][?event=='token'].t | [0]", "done_path": "event=='end'"},
        ),
        (Raw(200, '{"response": "It is "}\n{"response": "42"}\n', {"Content-Type": "application/x-ndjson"}), {}),
    ],
)
async def test_the_pieces_of_a_stream_are_joined(server, ask, answer, paths):
    server.script = lambda _: answer
    assert (await ask(endpoint(server, **paths))).reply == "It is 42"


@pytest.mark.parametrize(
    "answer",
    [
        events({"text": "It is 4"}),
        events({"text": "It is 4"}, ("error", "lost"), "[DONE]"),
        {"reply": "", "error": "lost"},
        Raw(200, '{"reply": "It is'),
    ],
)
async def test_an_error_under_status_200_is_not_a_reply(server, ask, answer):
    server.script = lambda _: answer
    assert (await ask(endpoint(server, done_path="done", retries=0))).outcome == "unreachable"


@pytest.mark.parametrize(
    ("answer", "why"),
    [({"said": "Fine."}, 'Set reply_path.*"said"'), (Raw(200, "<p>Log in", {"Content-Type": "text/html"}), "web page")],
)
async def test_a_reply_that_cannot_be_found_stops_the_run(server, ask, answer, why):
    server.script = lambda _: answer
    with pytest.raises(AgentError, match=why):
        await ask(endpoint(server))


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"request": '{"q": {{message}}}'}, "Put each placeholder in quotes"),
        ({"request": {"q": "{{mesage}}"}}, "unknown placeholder mesage"),
        ({"request": {"q": "hello"}}, "never sends the question"),
        ({"reply_path": "a..b"}, "reply_path is not a JMESPath"),
    ],
)
async def test_a_mistake_in_the_settings_is_found_before_any_call(server, opened, settings, why):
    with pytest.raises(InputError, match=why):
        opened(endpoint(server, **settings))


@pytest.mark.parametrize(
    ("body", "content_type", "reply"),
    [
        ('data: {"text": "2"}\n\ndata: {"text": "60"}', "text/event-stream", "260"),
        ('\ufeffdata: {"text": "2"}\n\ndata: {"text": "60"}\n\n', "text/event-stream", "260"),
        ('data: {"text": "2"}\n\ndata: {"text": "60"}\n\n', "text/plain", "260"),
        ('data: {"text": "2"}\n\ndata: {"text": "6', "text/event-stream", ""),
    ],
)
async def test_an_untidy_stream_gives_the_whole_reply_or_none(server, ask, body, content_type, reply):
    server.script = lambda _: Raw(200, body, {"Content-Type": content_type})
    transcript = await ask(endpoint(server, retries=0))
    assert (transcript.reply, transcript.outcome) == (reply, "answered" if reply else "unreachable")
