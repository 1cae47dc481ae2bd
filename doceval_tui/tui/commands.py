"""Every action by name: the command palette, and the help page."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.text import Text
from textual.binding import Binding
from textual.dom import DOMNode

if TYPE_CHECKING:
    from doceval_tui.tui.app import DocevalApp
    from doceval_tui.tui.panes.base import Pane

MOVING = {
    "j k ↑ ↓": "Move. g and G go to the ends; Page Up and Page Down turn pages",
    "h l Tab": "Move between panels",
    "Enter": "Go into the row under the cursor. So does a double click",
    "1-5 [ ]": "Change pane",
}


@dataclass(frozen=True)
class Action:
    name: str
    action: str
    key: str = ""


def actions_of(app: "DocevalApp", node: DOMNode) -> Iterator[Action]:
    """The described bindings of a pane or the app, then its actions without a key."""
    for owner in type(node).__mro__:
        if owner.__module__.startswith("doceval_tui."):
            for binding in owner.__dict__.get("BINDINGS", ()):
                if isinstance(binding, Binding) and binding.description:
                    first = binding.with_key(binding.key.split(",")[0], binding.key_display)
                    yield Action(binding.tooltip or binding.description, binding.action, app.get_key_display(first))
    for action, name in getattr(node, "KEYLESS", {}).items():
        yield Action(name, action)


def help_text(app: "DocevalApp", pane: "Pane") -> Text:
    def keys(title: str, lines: list[tuple[str, str]]) -> Text:
        listed = (Text.assemble((f"{key:>9}  ", "value"), name, "\n") for key, name in lines)
        return Text.assemble("\n", (title, "label"), "\n", *listed)

    return Text.assemble(
        pane.HELP,
        "\n",
        keys("In this pane", [(action.key or "palette", action.name) for action in actions_of(app, pane)]),
        keys("Everywhere", [*MOVING.items(), *((a.key or "palette", a.name) for a in actions_of(app, app))]),
    )
