import sys

import pytest
from genai_prices import Usage, calc_price
from support.server import Raw, in_turn

from doceval_tui.agents.embeddings import embed
from doceval_tui.agents.prices import cost_of
from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings, EmbeddingSettings, Prices


@pytest.mark.parametrize(
    ("spec", "base_url", "provider"),
    [
        ("openai:gpt-4o-mini", None, "openai"),
        ("openai:gpt-4o-mini", "http://localhost:4000/v1", "openai"),
        ("anthropic:claude-sonnet-4-5", None, "anthropic"),
        ("openai:llama-3.3-70b-versatile", "https://api.groq.com/openai/v1", "groq"),
    ],
)
@pytest.mark.parametrize("tokens", [900, 200_000, 200_001])
def test_costs_are_those_of_the_price_library(spec, base_url, provider, tokens):
    settings = AgentSettings(spec=spec, base_url=base_url)
    usage = Usage(input_tokens=tokens, cache_read_tokens=400, output_tokens=50)
    expected = calc_price(usage, settings.target, provider_id=provider).total_price
    assert cost_of(settings, "", tokens, 50, 400) == pytest.approx(float(expected))


@pytest.mark.parametrize(("model", "tokens"), [("home-made", 10), ("gpt-oss-20b", 10), ("gpt-4o-mini", None)])
def test_an_unknown_cost_is_not_zero(model, tokens):
    assert cost_of(AgentSettings(spec="openai:m", base_url="http://localhost:1/v1"), model, tokens, 10) is None


async def test_the_users_prices_are_summed_over_the_turns(server, ask):
    transcript = await ask(server.settings(prices=Prices(input=1000, output=3000)), "One", "Two")
    assert transcript.cost == pytest.approx(2 * (20 * 0.001 + 10 * 0.003))


async def test_embeddings_come_in_the_order_of_the_texts(server):
    def backwards(request):
        return {"data": [{"index": i, "embedding": [len(text)]} for i, text in enumerate(request.json["input"])][::-1]}

    server.script = lambda request: Raw(503) if len(server.requests) == 1 else backwards(request)
    vectors = embed(EmbeddingSettings(model="e", base_url=server.url), ["x" * size for size in range(1, 71)])
    assert vectors == [[size] for size in range(1, 71)]
    assert server.requests[0].path == "/v1/embeddings"


def test_missing_vectors_are_an_error(server):
    server.script = in_turn({"data": []})
    with pytest.raises(AgentError, match="one vector for each text"):
        embed(EmbeddingSettings(model="e", base_url=server.url), ["x"])


def test_a_local_model_without_the_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastembed", None)
    with pytest.raises(InputError, match=r"doceval\[embeddings\]"):
        embed(EmbeddingSettings(model="any"), ["x"])
