"""What calls cost: the user's own prices, else those that ship with genai-prices. Nothing is fetched."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from doceval_tui.settings import AgentSettings

MILLION = 1_000_000
DEFAULT_PROVIDERS = {"openai": "openai", "responses": "openai", "anthropic": "anthropic"}
# Behind a gateway, only a model that nobody else can host has a known price.
SOLE_PROVIDERS = {"gpt-oss": None, "gpt-": "openai", "o1": "openai", "o3": "openai", "o4": "openai"}
SOLE_PROVIDERS |= {"claude-": "anthropic", "gemini-": "google"}
# Long prompts can cost more for each token. Prices are looked up for the step of this size that a prompt is in.
PROMPT_STEP = 8000


@dataclass(frozen=True, slots=True)
class Rates:
    """US dollars for one token."""

    input: float
    cached: float
    output: float


def cost_of(
    settings: AgentSettings, model: str, input_tokens: int | None, output_tokens: int | None, cached_tokens: int = 0
) -> float | None:
    """US dollars for one request, or None where the tokens or the prices are unknown."""
    if input_tokens is None or output_tokens is None:
        return None
    if settings.prices:
        return (input_tokens * settings.prices.input + output_tokens * settings.prices.output) / MILLION
    provider = DEFAULT_PROVIDERS.get(settings.kind)
    name = model or (settings.target if provider else "")
    rates = _rates(name, provider, settings.base_url, max(input_tokens - 1, 0) // PROMPT_STEP) if name else None
    if rates is None:
        return None
    cached = min(cached_tokens, input_tokens)
    return (input_tokens - cached) * rates.input + cached * rates.cached + output_tokens * rates.output


@cache
def _rates(model: str, provider: str | None, base_url: str | None, step: int) -> Rates | None:
    if base_url and base_url.startswith("https://"):
        with suppress(LookupError):
            return _look_up(model, None, base_url, step)
    if base_url or not provider:
        provider = next((owner for prefix, owner in SOLE_PROVIDERS.items() if model.startswith(prefix)), None)
    with suppress(LookupError):
        return _look_up(model, provider, None, step) if provider else None
    return None


def _look_up(model: str, provider: str | None, url: str | None, step: int) -> Rates | None:
    from genai_prices import Usage, calc_price

    tokens = (step + 1) * PROMPT_STEP
    fresh, cached = (
        calc_price(usage, model, provider_id=provider) if provider else calc_price(usage, model, provider_api_url=url)
        for usage in (
            Usage(input_tokens=tokens, output_tokens=tokens),
            Usage(input_tokens=tokens, cache_read_tokens=tokens),
        )
    )
    if not fresh.total_price:
        return None  # listed, but without prices
    return Rates(*(float(price) / tokens for price in (fresh.input_price, cached.input_price, fresh.output_price)))
