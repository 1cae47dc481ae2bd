"""The settings in `doceval.toml`."""

from pydantic import Field

from doceval_tui.records import Record


class Prices(Record):
    """US dollars for a million tokens."""

    input: float
    output: float


class AgentSettings(Record):
    """All that is needed to reach an agent again. It names environment variables, and never holds a key."""

    spec: str = "builtin:reader"
    """`KIND:TARGET`, such as `openai:MODEL` or `python:module:function`."""
    name: str = ""
    base_url: str | None = None
    timeout: float = 120.0
    requests_per_minute: float | None = None
    prices: Prices | None = None
    refusal_phrases: tuple[str, ...] = ()
    outage_phrases: tuple[str, ...] = ()


class FactorSettings(Record):
    """A user's own factor, or more phrasings for the levels of a built-in one."""

    levels: dict[str, tuple[str, ...]]
    """Each level's phrasings, with `{question}` where the question goes. The first level is the baseline."""


class EmbeddingSettings(Record):
    model: str
    base_url: str | None = None
    """An OpenAI-compatible endpoint. Without one, the model runs locally."""
    api_key_env: str | None = None


class Settings(Record):
    agents: dict[str, AgentSettings] = Field(default_factory=dict)
    factors: dict[str, FactorSettings] = Field(default_factory=dict)
    judge: str | None = None
    """The name or spec of the agent that judges behaviours which no rule can check."""
    embeddings: EmbeddingSettings | None = None
