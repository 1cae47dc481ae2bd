"""Named agents: finding one, saving one, and trying one out."""

import asyncio
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from doceval_tui.agents.protocol import Context, Conversation
from doceval_tui.agents.registry import KINDS, is_model, kind_of, open_agent
from doceval_tui.agents.secrets import Secrets
from doceval_tui.agents.transcript import Transcript
from doceval_tui.errors import AgentError, InputError
from doceval_tui.settings import AgentSettings, first_problem, parse_settings, read_settings_text
from doceval_tui.workspace.project import Project
from doceval_tui.writing import write_atomically

AGENT_NAME = re.compile(r"\w[\w. -]*")
TEST_MESSAGE = "Hello. In one sentence, what can you help me with?"


@dataclass(frozen=True, slots=True)
class Probe:
    """One call, as it was sent, received and understood."""

    exchanges: tuple[tuple[str, str], ...]
    """Pairs of `sent` or `received` and the text, without keys."""
    transcript: Transcript | None
    error: str

    @property
    def sections(self) -> list[tuple[str, str]]:
        """Titles with their texts, for people."""
        sections = [(direction.capitalize(), text) for direction, text in self.exchanges]
        if self.transcript and not self.error:
            sections.append(("Understood", _summary(self.transcript)))
        return sections


def list_agents(project: Project) -> list[AgentSettings]:
    """The named agents, then the built-in one."""
    return [*project.settings.agents.values(), AgentSettings()]


def resolve_agent(project: Project, name_or_spec: str, base_url: str | None = None, **overrides: Any) -> AgentSettings:
    """A named agent or a spec. Each override that is not None replaces the setting of its name."""
    named = project.settings.agents
    if name_or_spec in named:
        fields = named[name_or_spec].model_dump(exclude_unset=True)
    elif ":" in name_or_spec:
        fields = {"spec": name_or_spec}
    else:
        known = f"It has {', '.join(named)}." if named else "Add it with `doceval agents add`."
        forms = ", ".join(kind.form for kind in KINDS.values())
        raise InputError(f"doceval.toml has no agent named {name_or_spec!r}. {known} Or give a spec: {forms}.")
    if base_url and _server(base_url) != _server(fields.get("base_url") or ""):
        # The agent's keys were meant for its own server.
        fields = {key: value for key, value in fields.items() if key not in ("api_key_env", "headers")}
    given = {key: value for key, value in {"base_url": base_url, **overrides}.items() if value is not None}
    settings = make_agent(**fields | given)
    if settings.base_url and not is_model(settings):
        raise InputError(f"A base URL is for a model, and {settings.label} is not one. Add --agent openai:MODEL.")
    return settings


def make_agent(**fields: Any) -> AgentSettings:
    """Settings from a form or a command line. A mistake is an `InputError` that names the field."""
    try:
        settings = AgentSettings.model_validate(fields)
    except ValidationError as error:
        key, cause = first_problem(error)
        raise InputError(f"The agent's {'.'.join(key)} cannot be used: {cause}.") from None
    kind_of(settings)
    if Secrets().appear_in(settings.model_dump_json()):
        advice = "Let the agent read it from the environment, or write ${VARIABLE} in a header, in single quotes."
        raise InputError(f"The agent's settings hold the value of a key, and a run would store them. {advice}")
    return settings


def write_settings_template(project: Project) -> Path:
    template = files("doceval_tui.agents").joinpath("settings_template.toml").read_text(encoding="utf-8")
    path = project.settings_path
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(template)
    except FileExistsError:
        raise InputError(f"{path} exists already, and was left as it is. Edit it, or move it away first.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
    return path


def save_agent(project: Project, settings: AgentSettings, *, replace: bool = True) -> None:
    """Write an agent under its name. The file's comments and its other settings stay as they are."""
    import tomlkit
    from tomlkit.exceptions import ConvertError

    path = project.settings_path
    if not AGENT_NAME.fullmatch(settings.name):
        raise InputError(f"{settings.name!r} cannot name an agent. Use letters, digits, dots and dashes.")
    kind_of(settings)
    text = read_settings_text(path)
    if settings.name in parse_settings(text, path).agents and not replace:
        raise InputError(f"{path} has an agent named {settings.name} already. Choose another name, or use --replace.")
    document: Any = tomlkit.parse(text)
    agents = document.setdefault("agents", tomlkit.table(is_super_table=True))
    table = agents.setdefault(settings.name, {})
    fields = {"spec": settings.spec} | settings.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    for key in [key for key in table if key not in fields]:
        del table[key]
    for key, value in fields.items():
        try:
            if table.get(key) != value:
                table[key] = value
        except ConvertError:
            table[key] = json.dumps(value)  # TOML has no null, and a request may be written as JSON text
    changed = tomlkit.dumps(document)
    parse_settings(changed, path)
    write_atomically(path, changed, "It was left as it is.")


def try_agent(
    project: Project,
    settings: AgentSettings,
    message: str = TEST_MESSAGE,
    *,
    sources: Sequence[Path] = (),
    context: Context = "none",
) -> Probe:
    """Make one call, without retries. It blocks, so call it from a thread that runs no event loop."""
    from doceval_tui.documents.corpus import find_documents
    from doceval_tui.documents.reading import read_document

    found = find_documents(list(sources)) if sources else {}
    exchanges: list[tuple[str, str]] = []

    async def call() -> Transcript:
        agent = open_agent(
            settings.model_copy(update={"retries": 0}),
            documents=[read_document(path, name) for name, path in found.items()],
            context=context,
            root=project.root,
            listener=lambda direction, text: exchanges.append((direction, text)),
        )
        try:
            return await agent.converse(Conversation((message,)))
        finally:
            await agent.aclose()

    try:
        transcript = asyncio.run(call())
    except AgentError as error:
        return Probe(tuple(exchanges), None, str(error))
    return Probe(tuple(exchanges), transcript, transcript.error)


def _summary(transcript: Transcript) -> str:
    turn = transcript.turns[-1]
    calls = ", ".join(f"{step.name} ({step.status})" for step in transcript.steps) or "none"
    tokens = transcript.input_tokens, transcript.output_tokens
    lines = {
        "outcome": transcript.outcome.replace("_", " "),
        "reasoning": turn.reasoning and f"{len(turn.reasoning):,} characters, kept apart",
        "tool calls": calls if transcript.tools_visible else "not reported",
        "passages": "not reported" if turn.passages is None else str(len(turn.passages)),
        "citations": ", ".join(turn.citations),
        "model": transcript.model,
        "tokens": "unknown" if None in tokens else f"{tokens[0]} in, {tokens[1]} out",
        "cost": "unknown" if transcript.cost is None else f"${transcript.cost:.6f}",
        "latency": f"{transcript.latency:.2f} s",
        "notes": " ".join(transcript.notes),
        "reply": turn.reply,
    }
    return "\n".join(f"{name:<11}{value}" for name, value in lines.items() if value)


def _server(url: str) -> tuple[str, str]:
    try:
        return urlsplit(url)[:2]
    except ValueError:
        raise InputError("The base URL is not a valid address. Write it as http://HOST:PORT/v1.") from None
