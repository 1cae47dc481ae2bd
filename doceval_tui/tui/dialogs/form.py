"""A few fields and what to do with them. A mistake is shown in the form, which keeps what was typed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Label, Static

from doceval_tui.errors import DocevalError, InputError
from doceval_tui.printable import printable
from doceval_tui.tui.dialogs.base import Dialog
from doceval_tui.tui.widgets.switcher import Switcher

Result = TypeVar("Result")


@dataclass(frozen=True)
class Field:
    label: str
    value: str = ""
    hint: str = ""
    choices: Sequence[str] = ()


class Values(dict[str, str]):
    """What a form holds, by label."""

    def required(self, label: str) -> str:
        if not self[label]:
            raise InputError(f"{label} is needed.")
        return self[label]

    def whole(self, label: str, least: int = 1) -> int | None:
        digits = self[label].replace(",", "")
        if digits and (not digits.isdecimal() or int(digits) < least):
            raise InputError(f"{label} has to be a whole number from {least} up.")
        return int(digits) if digits else None

    def amount(self, label: str) -> float | None:
        digits = self[label].lstrip("$")
        if digits and not (digits.replace(".", "", 1).isdecimal() and float(digits) > 0):
            raise InputError(f"{label} has to be a number above 0, such as 2.50.")
        return float(digits) if digits else None

    def path(self, label: str, root: Path) -> Path:
        return root / Path(self.required(label)).expanduser()


class Form(Dialog, Generic[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Submit"),
        Binding("down", "app.focus_next", "Next field", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        work: Callable[[Values], Result],
        then: Callable[[Result], object] | None = None,
        *,
        button: str = "OK",
        about: str = "",
    ) -> None:
        """`work` runs in the background, and `then` gets its result once the form has closed."""
        super().__init__(title)
        self._fields, self._work, self._then = fields, work, then
        self._button, self._about = button, about

    @property
    def values(self) -> Values:
        return Values({field.label: self.entry(field.label).value.strip() for field in self._fields})

    def entry(self, label: str) -> Input | Switcher:
        index, field = next((index, field) for index, field in enumerate(self._fields) if field.label == label)
        return (
            self.query_one(f"#field-{index}", Switcher) if field.choices else self.query_one(f"#field-{index}", Input)
        )

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(id="fields", can_focus=False):
            for index, field in enumerate(self._fields):
                with Horizontal(classes="field"):
                    yield Label(field.label, markup=False)
                    if field.choices:
                        yield Switcher(field.choices, id=f"field-{index}", value=field.value, focusable=True)
                    else:
                        yield Input(field.value, field.hint, id=f"field-{index}", compact=True)
        yield Static(printable(self._about), id="message", markup=False)
        with Horizontal(id="buttons"):
            yield Button("Cancel", compact=True, action="screen.close")
            yield from self.compose_buttons()
            yield Button(self._button, id="submit", variant="primary", compact=True)

    def compose_buttons(self) -> ComposeResult:
        yield from ()

    def say(self, message: str, *, wrong: bool = False) -> None:
        if self.is_attached:
            line = self.query_one("#message", Static)
            line.update(printable(f"✗ {message}" if wrong else message))
            line.set_class(wrong, "-wrong")

    def refuse(self, error: Exception) -> None:
        if isinstance(error, DocevalError) and self.is_attached:
            self.say(str(error), wrong=True)
        else:
            self.shell.report(error)

    @on(Input.Submitted)
    @on(Button.Pressed, "#submit")
    def action_submit(self) -> None:
        jobs, values, group = self.shell.jobs, self.values, f"form-{id(self)}"
        if not jobs.is_working(group):
            self.say("Working…")
            jobs.start(self.heading, lambda: self._work(values), self._done, group=group, otherwise=self.refuse)

    def _done(self, result: Result) -> None:
        if self.is_attached:
            self.action_close()
        if self._then:
            self._then(result)
