"""The settings in `doceval.toml`."""

import difflib
import json
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import BeforeValidator, Field, JsonValue, StringConstraints, ValidationError, field_validator

from doceval_tui.errors import InputError
from doceval_tui.records import Record

VARIABLE = re.compile(r"\$\{(\w+)\}")
SECRET_NAME = re.compile(r"(authorization|cookie|key|token|secret|password)$", re.IGNORECASE)

_VARIABLE_NAME = re.compile(r"[A-Z_][A-Z0-9_]*|[a-z_]+")
_KEY_IN_JSON = re.compile(r'"(api.?key|access.?token|\w*secret|password)"\s*:\s*"([^"]+)"', re.IGNORECASE)
_NO_KEYS_HERE = "keys come only from the environment"


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _variable_name(value: object) -> object:
    if isinstance(value, str) and not _VARIABLE_NAME.fullmatch(value):
        raise ValueError("give the name of an environment variable, such as MY_API_KEY, and not the key itself")
    return value


def _refuse_written_secrets(pairs: list[tuple[str, str]]) -> None:
    for name, value in pairs:
        if SECRET_NAME.search(name) and not VARIABLE.search(value):
            raise ValueError(f"{_NO_KEYS_HERE}: write ${{VARIABLE}} in place of the value of {name}")


def _web_address(value: object) -> object:
    if isinstance(value, str):
        parts = urlsplit(value)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("give a whole address that starts with http:// or https://")
        if parts.username or parts.password:
            raise ValueError(f"{_NO_KEYS_HERE}: take the user and password out of the address, and use a header")
        _refuse_written_secrets(parse_qsl(parts.query))
    return value


Phrases = Annotated[
    tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...], BeforeValidator(_as_list)
]
VariableName = Annotated[str, BeforeValidator(_variable_name)]
Address = Annotated[str, BeforeValidator(_web_address)]


class Prices(Record):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class AgentSettings(Record):
    """All that is needed to reach an agent again. It names environment variables, and never holds a key."""

    spec: str = "builtin:reader"
    """`KIND:TARGET`, such as `openai:MODEL` or `python:module:function`."""
    name: str = ""
    timeout: float = Field(default=120.0, gt=0)
    retries: int = Field(default=4, ge=0)
    requests_per_minute: float | None = Field(default=None, gt=0)
    max_tool_calls: int = Field(default=50, ge=1)
    """In one turn. An agent that asks for more is stopped."""
    prices: Prices | None = None
    refusal_phrases: Phrases = ()
    outage_phrases: Phrases = ()

    base_url: Address | None = None
    api_key_env: VariableName | None = None
    api_version: str | None = None
    headers: dict[str, str] = Field(default_factory=dict)
    """`${VARIABLE}` in a value is read from the environment."""
    system: str | None = None
    """Goes before a suite's own system message."""
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    """Further fields of a model's request, such as `temperature`."""
    stream: bool = False

    request: dict[str, JsonValue] | str | None = None
    """An endpoint's body, as a table or as JSON text, with placeholders such as `{{message}}`."""
    reply_path: str | None = None
    tool_calls_path: str | None = None
    passages_path: str | None = None
    citations_path: str | None = None
    conversation_path: str | None = None
    error_path: str | None = None
    done_path: str | None = None

    @field_validator("spec")
    @classmethod
    def _tidy_spec(cls, spec: str) -> str:
        spec = spec.strip()
        if spec.lower().startswith(("http://", "https://")):
            spec = f"http:{spec}"
        kind, colon, target = spec.partition(":")
        if kind.lower() == "http":
            _web_address(target.strip())
        return kind.strip().lower() + colon + target.strip()

    @field_validator("headers")
    @classmethod
    def _hold_no_key(cls, headers: dict[str, str]) -> dict[str, str]:
        _refuse_written_secrets(list(headers.items()))
        return headers

    @field_validator("request")
    @classmethod
    def _send_no_written_key(cls, request: JsonValue) -> JsonValue:
        _refuse_written_secrets(_KEY_IN_JSON.findall(request if isinstance(request, str) else json.dumps(request)))
        return request

    @property
    def kind(self) -> str:
        return self.spec.partition(":")[0]

    @property
    def target(self) -> str:
        return self.spec.partition(":")[2]

    @property
    def label(self) -> str:
        return self.name or self.spec


class FactorSettings(Record):
    """A user's own factor, or more phrasings for the levels of a built-in one."""

    levels: dict[str, Annotated[tuple[str, ...], BeforeValidator(_as_list)]]
    """Each level's phrasings, with `{question}` where the question goes. The first level is the baseline."""


class EmbeddingSettings(Record):
    model: str
    base_url: Address | None = None
    """An OpenAI-compatible endpoint. Without one, the model runs locally."""
    api_key_env: VariableName | None = None


class Settings(Record):
    agents: dict[str, AgentSettings] = Field(default_factory=dict)
    factors: dict[str, FactorSettings] = Field(default_factory=dict)
    judge: str | None = None
    """The name or spec of the agent that judges behaviours which no rule can check."""
    embeddings: EmbeddingSettings | None = None


def load_settings(path: Path) -> Settings:
    """The settings in a file. A missing file gives the defaults."""
    return parse_settings(read_settings_text(path), path)


def read_settings_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error

    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise InputError(f"{path} is not a text file. Save it as UTF-8.")
    return str(text)


def parse_settings(text: str, path: Path) -> Settings:
    try:
        settings = Settings.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}. Text needs quotes, and a key may appear once.") from None
    except ValidationError as error:
        raise _mistake(path, text, *first_problem(error)) from None
    for name, agent in settings.agents.items():
        if "spec" not in agent.model_fields_set:
            raise _mistake(path, text, ("agents", name), 'it has no spec. Add one, such as spec = "openai:MODEL"')
    named = {name: agent.model_copy(update={"name": name}) for name, agent in settings.agents.items()}
    return settings.model_copy(update={"agents": named})


def first_problem(error: ValidationError) -> tuple[tuple[str, ...], str]:
    """The key at fault and the cause. Never the value, which may be a secret."""
    problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    key = tuple(part for part in problem["loc"] if isinstance(part, str))
    if problem["type"] != "extra_forbidden":
        cause = problem["msg"].removeprefix("Value error, ")
        return key, cause[0].lower() + cause[1:]
    if SECRET_NAME.search(key[-1]):
        return key, f"{_NO_KEYS_HERE}: name the variable in api_key_env"
    models = (Settings, AgentSettings, Prices, FactorSettings, EmbeddingSettings)
    known = {name for model in models for name in model.model_fields}
    if key[-1] in known:
        return key, "this key does not belong in this table. Move it above the first table, or into its own"
    close = difflib.get_close_matches(key[-1].lower(), known, n=1)
    return key, f"unknown key. Did you mean {close[0]}" if close else "unknown key. Remove it"


def _mistake(path: Path, text: str, key: tuple[str, ...], cause: str) -> InputError:
    end = "?" if "Did you mean" in cause else "."
    return InputError(f"{path}, line {_line_of(key, text)}: {'.'.join(key)}: {cause}{end}")


def _line_of(key: tuple[str, ...], text: str) -> int:
    """The first line by which the file has defined as much of the key as it ever does."""
    lines = text.split("\n")
    deepest, line = 0, 1
    for count in range(1, len(lines) + 1):
        try:
            table: Any = tomllib.loads("\n".join(lines[:count]) + "\n")
        except tomllib.TOMLDecodeError:
            continue  # in the middle of a value
        depth = 0
        while depth < len(key) and isinstance(table, dict) and key[depth] in table:
            table, depth = table[key[depth]], depth + 1
        if depth > deepest:
            deepest, line = depth, count
    return line
