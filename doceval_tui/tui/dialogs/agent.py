"""Add an agent, and test it with one call."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from doceval_tui.agents.registry import KINDS
from doceval_tui.settings import AgentSettings
from doceval_tui.tui.dialogs.base import Reader
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.views.text import paragraphs, part, shown
from doceval_tui.tui.widgets.switcher import Switcher
from doceval_tui.workspace.agents import Probe, make_agent, save_agent, try_agent
from doceval_tui.workspace.project import Project

FIELDS = [
    Field("Name", hint="such as support-bot"),
    Field("Kind", choices=[kind for kind in KINDS if kind != "builtin"]),
    Field("Target", hint="the model, URL, module:function or command"),
    Field("Base URL", hint="for a model, such as http://127.0.0.1:8000/v1"),
    Field("Key variable", hint="the variable's name, never the key"),
    Field("Reply path", hint="for http: where the JSON has the reply"),
]
OPTIONAL = {"Base URL": "base_url", "Key variable": "api_key_env", "Reply path": "reply_path"}


def _settings(values: Values) -> AgentSettings:
    given = {setting: values[label] for label, setting in OPTIONAL.items() if values[label]}
    return make_agent(name=values["Name"], spec=f"{values['Kind']}:{values.required('Target')}", **given)


def _about(kind: str) -> str:
    return f"{KINDS[kind].form} is {KINDS[kind].summary}. It is saved in doceval.toml, which has further settings."


class AgentForm(Form[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+t", "test", "Test")]

    def __init__(self, project: Project, then: Callable[[str], object]) -> None:
        def save(values: Values) -> str:
            values.required("Name")
            save_agent(project, _settings(values), replace=False)
            return values["Name"]

        super().__init__("Add an agent", FIELDS, save, then, button="Save", about=_about(FIELDS[1].choices[0]))
        self._project = project

    def compose_buttons(self) -> ComposeResult:
        yield Button("Test", compact=True, action="screen.test")

    def action_test(self) -> None:
        values = self.values
        self.say("Making one call…")
        self.shell.jobs.start(
            "Testing the agent",
            lambda: try_agent(self._project, _settings(values)),
            self._show_probe,
            group="probe",
            otherwise=self.refuse,
        )

    @on(Switcher.Switched)
    def _kind_chosen(self) -> None:
        self.say(_about(self.values["Kind"]))

    def _show_probe(self, probe: Probe) -> None:
        self.say(probe.error or "✓ The agent answered.", wrong=bool(probe.error))
        if self.is_active and probe.sections:
            sections = (part(title, text) for title, text in reversed(probe.sections))
            self.app.push_screen(Reader("One test call", paragraphs(shown(probe.error, "fail"), *sections)))
