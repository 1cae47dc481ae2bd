"""The kinds of agent, and opening one."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from doceval_tui.agents.connector import Connector, Listener, Setup
from doceval_tui.agents.context import Briefing
from doceval_tui.agents.harness import Harness
from doceval_tui.agents.protocol import Agent, Context
from doceval_tui.documents.model import Document
from doceval_tui.errors import InputError
from doceval_tui.settings import AgentSettings


@dataclass(frozen=True, slots=True)
class Kind:
    module: str
    """In `connectors`. It is imported only when an agent of this kind is opened."""
    form: str
    summary: str
    is_model: bool = False


KINDS = {
    "builtin": Kind("builtin", "builtin:reader", "a small retrieval agent that needs no model"),
    "openai": Kind("chat", "openai:MODEL", "OpenAI Chat Completions, or a compatible server", is_model=True),
    "responses": Kind("responses", "responses:MODEL", "OpenAI Responses", is_model=True),
    "anthropic": Kind("anthropic", "anthropic:MODEL", "Anthropic Messages", is_model=True),
    "http": Kind("endpoint", "http:URL", "any HTTP endpoint"),
    "python": Kind("function", "python:MODULE:FUNCTION", "a Python function, sync or async"),
    "command": Kind("command_text", "command:COMMAND", "a program that reads and writes plain text"),
    "jsonl": Kind("command_lines", "jsonl:COMMAND", "a program that reads and writes JSON Lines"),
}


def kind_of(settings: AgentSettings) -> Kind:
    kind = KINDS.get(settings.kind)
    if kind is None:
        forms = ", ".join(known.form for known in KINDS.values())
        raise InputError(f"{settings.kind!r} is not a kind of agent. Use one of {forms}.")
    if not settings.target:
        raise InputError(f"The agent {settings.spec!r} is incomplete. Write it as {kind.form}.")
    return kind


def is_model(settings: AgentSettings) -> bool:
    """Whether the agent is a bare model, which knows the documents only if it is shown them."""
    return settings.kind in KINDS and KINDS[settings.kind].is_model


def open_agent(
    settings: AgentSettings,
    *,
    documents: Sequence[Document] = (),
    context: Context = "none",
    root: Path = Path(),
    listener: Listener | None = None,
) -> Agent:
    """An agent for use on one event loop. `listener` hears all that is sent and received, without keys."""
    module = import_module(f"doceval_tui.agents.connectors.{kind_of(settings).module}")
    connector: Connector = module.connect(Setup(settings, documents, root, listener))
    if settings.kind == "builtin":
        context = "none"  # it reads the documents itself
    if context != "none" and not documents:
        raise InputError(f"--context {context} needs documents, and this run has none. Leave the option out.")
    if context != "none" and not connector.takes_system:
        raise InputError(f"--context {context} needs a system message, which {settings.label} does not take.")
    return Harness(connector, Briefing(documents, context))
