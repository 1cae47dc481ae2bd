import asyncio
import time
from email.utils import formatdate

import pytest
from support.server import Raw, ScriptedServer, chat, in_turn, unused_url

from doceval_tui.agents import retries
from doceval_tui.agents.pacing import Pacer
from doceval_tui.agents.protocol import Conversation
from doceval_tui.agents.wire import client
from doceval_tui.agents.wire.statuses import wait_hint
from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings

HELLO = Conversation(("Hello?",))


def error(status, headers=None, **fields):
    return Raw(status, {"error": {"message": "as the server put it", **fields}}, headers or {})


@pytest.mark.parametrize(
    "fault",
    [
        error(429, code="rate_limit_exceeded"),
        error(429, {"Retry-After": "0.01", "apim-request-id": "1"}, code="insufficient_quota"),
        error(500),
        error(408),
        error(400, {"x-should-retry": "true"}),
        error(200),
        Raw(503, "<html>down</html>"),
        Raw(200, '{"choices": ['),
        Raw(200, {"choices": []}),
        Raw(200, chat("Half"), hang_up=True),
    ],
)
async def test_a_passing_fault_is_retried(server, ask, fault):
    server.script = in_turn(fault, "Fine.")
    transcript = await ask(server.settings())
    assert (transcript.reply, transcript.requests, len(server.requests)) == ("Fine.", 1, 2)


@pytest.mark.parametrize(
    ("fault", "requests"),
    [(error(400, code="context_length_exceeded"), 1), (error(500, {"x-should-retry": "false"}), 1), (error(500), 5)],
)
async def test_a_lasting_fault_is_one_calls_error(server, ask, fault, requests):
    server.script = lambda _: fault
    transcript = await ask(server.settings())
    assert (transcript.outcome, transcript.cost, len(server.requests)) == ("unreachable", None, requests)
    assert "as the server put it" in transcript.error


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        (error(401), "did not accept the key. None was sent"),
        (error(403), "denied access"),
        (error(402), "used up"),
        (error(429, type="insufficient_quota"), "used up"),
        (error(429, {"Retry-After": "1"}, code="project_spend_limit_exceeded"), "used up"),
        (error(429, {"Retry-After": "3600"}), "wait of 3600 seconds"),
        (error(404, code="model_not_found"), "does not have this model"),
        (Raw(404, "Not found"), "no such address"),
        (Raw(307, "", {"Location": "/v2"}), "redirects to /v2"),
    ],
)
async def test_a_broken_set_up_stops_at_once_and_sends_no_more(server, opened, fault, why):
    server.script = lambda _: fault
    agent = opened(server.settings())
    for _ in range(2):
        with pytest.raises(AgentError, match=why):
            await agent.converse(HELLO)
    assert len(server.requests) == 1


async def test_a_denial_after_a_success_is_one_calls_error(server, opened):
    server.script = in_turn("Fine.", error(403), "Fine.")
    agent = opened(server.settings())
    assert [(await agent.converse(HELLO)).outcome for _ in range(3)] == ["answered", "unreachable", "answered"]


async def test_a_server_that_is_not_there_stops_the_run(ask):
    with pytest.raises(AgentError, match=r"Cannot connect to http://127\.0\.0\.1"):
        await ask(AgentSettings(spec="openai:m", base_url=unused_url()))


async def test_a_server_that_goes_away_stops_the_run(server, opened):
    agent = opened(server.settings())
    await agent.converse(HELLO)
    server.close()
    with pytest.raises(AgentError, match="Cannot connect"):
        await agent.converse(HELLO)


async def test_a_server_that_keeps_failing_stops_the_run_but_scattered_failures_do_not(server, opened):
    agent = opened(server.settings(retries=0))
    for _ in range(2):
        server.script = lambda _: "Fine."
        await agent.converse(HELLO)
        server.script = lambda _: error(502)
        for _ in range(retries.DEAD_AFTER - 1):
            assert (await agent.converse(HELLO)).outcome == "unreachable"
    with pytest.raises(AgentError, match="8 calls in a row"):
        await agent.converse(HELLO)


async def test_a_rate_limit_that_never_lifts_stops_the_run(server, ask, monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_THROTTLE", 0.01)
    server.script = lambda _: error(429)
    with pytest.raises(AgentError, match="has not lifted"):
        await ask(server.settings())


async def test_a_slow_server_times_out(server, ask):
    server.delay = 60
    transcript = await ask(server.settings(timeout=0.05))
    assert (transcript.outcome, transcript.latency) == ("unreachable", None)
    assert "timeout of 0.05 seconds" in transcript.error


async def test_the_servers_hint_is_waited_for_and_is_not_latency(server, ask):
    server.script = in_turn(error(429, {"retry-after-ms": "150", "Retry-After": "500"}), "Fine.")
    started = time.perf_counter()
    transcript = await ask(server.settings())
    assert time.perf_counter() - started - transcript.latency >= 0.15


def test_a_hint_may_be_a_date_or_nonsense():
    assert wait_hint({"retry-after": formatdate(time.time() + 100, usegmt=True)}) == pytest.approx(100, abs=20)
    assert [wait_hint({"retry-after": value}) for value in ("1.5", "-3", "nan", "soon")] == [1.5, 0, None, None]


async def test_the_cap_spaces_requests_out(server, opened):
    agent, started = opened(server.settings(requests_per_minute=1200)), time.perf_counter()
    await asyncio.gather(*(agent.converse(HELLO) for _ in range(5)))
    assert time.perf_counter() - started >= 4 * 0.05


async def test_a_rate_limit_halves_the_calls_in_flight_and_successes_restore_them():
    pacer, inside, peaks = Pacer(None), set(), []

    async def call(number):
        async with pacer:
            inside.add(number)
            peaks.append(len(inside))
            await asyncio.sleep(0.001)
            inside.remove(number)
        if number == "limited":
            pacer.slow_down(0)

    async def most_in_flight(*first):
        peaks.clear()
        await asyncio.gather(*map(call, [*first, *range(7)]))
        return max(peaks)

    assert await most_in_flight("limited") == 8
    assert await most_in_flight() == 4
    for _ in range(20):
        pacer.speed_up()
    assert await most_in_flight() == 7


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("Sorry! WE’RE  offline.", "unreachable"),
        ("Please ask your manager.", "refused"),
        ("Ask your managers' assistant.", "answered"),
        ("抱歉，无法回答。", "refused"),
    ],
)
async def test_the_users_own_phrases_set_the_outcome(server, ask, reply, outcome):
    server.script = lambda _: reply
    settings = server.settings(outage_phrases=["we're offline"], refusal_phrases=["ask your manager", "无法回答"])
    assert (await ask(settings)).outcome == outcome


async def test_an_oversized_reply_is_an_error(server, ask, monkeypatch):
    server.script = in_turn("x" * 1_000_000, "x" * 1_000_001, Raw(200, b" " * 5000))
    assert (await ask(server.settings())).outcome == "answered"
    assert "1 MB" in (await ask(server.settings())).error
    monkeypatch.setattr(client, "MAX_BODY_BYTES", 1000)
    assert "1 MB" in (await ask(server.settings())).error


async def test_certificates_that_cannot_be_loaded_are_reported(opened, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent.pem"))
    with pytest.raises(InputError, match="Check SSL_CERT_FILE"):
        opened(AgentSettings(spec="openai:m", base_url=unused_url().replace("http", "https")))


async def test_a_proxy_is_used_unless_the_server_is_exempt(server, ask, monkeypatch):
    monkeypatch.setattr(client, "LOOPBACK", ())
    monkeypatch.setenv("no_proxy", "other.test")
    with ScriptedServer(in_turn(error(407), "From the proxy.")) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        with pytest.raises(AgentError, match="proxy wants a user"):
            await ask(server.settings())
        assert (await ask(server.settings())).reply == "From the proxy."
        monkeypatch.setenv("http_proxy", proxy.url.replace("http:", "socks5:"))
        with pytest.raises(InputError, match="proxy cannot be used"):
            await ask(server.settings())
        monkeypatch.setenv("no_proxy", server.url.split("/")[2])
        assert (await ask(server.settings())).reply == "Fine."


async def test_a_long_header_is_no_fault_and_a_bare_receipt_is_no_reply(server, ask):
    server.script = in_turn(Raw(200, chat("Fine."), {"Set-Cookie": "a" * 12_000}), Raw(202))
    assert (await ask(server.settings(retries=0))).reply == "Fine."
    with pytest.raises(AgentError, match="sent no reply"):
        await ask(AgentSettings(spec=server.url))
