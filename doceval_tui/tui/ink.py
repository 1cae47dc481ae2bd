"""Named styles in the colours of the current theme. Text is never parsed as markup."""

from dataclasses import dataclass
from functools import cache, lru_cache

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from rich.theme import Theme
from textual.color import Color
from textual.strip import Strip
from textual.widget import Widget

from doceval_tui.printable import STATUS_SYMBOLS, one_line, printable

# Each style, with theme variables in braces.
STYLES = {
    "pass": "{text-success}",
    "fail": "{text-error}",
    "warn": "{text-warning}",
    "unclear": "{text-warning}",
    "error": "{text-accent}",
    "not_applicable": "{muted}",
    "muted": "{muted}",
    "label": "bold {text-primary}",
    "key": "bold {text-accent}",
    "value": "{text-primary}",
    "shade": "on {primary-muted}",
    "evidence": "bold underline {text-success} on {success-muted}",
    "offence": "bold underline {text-error} on {error-muted}",
    "mark": "bold underline {text-warning} on {warning-muted}",
    "good": "{text-success} on {success-muted}",
    "middling": "{text-warning} on {warning-muted}",
    "bad": "bold {text-error} on {error-muted}",
}


def status_text(status: str, words: str | None = None) -> Text:
    """A symbol always goes with the colour."""
    words = status.replace("_", " ") if words is None else words
    return Text(f"{STATUS_SYMBOLS.get(status, '·')} {words}".rstrip(), status if status in STYLES else "muted")


def cell(text: object, style: str = "") -> Text:
    return Text(one_line(str(text)), style)


@dataclass(frozen=True)
class Pen:
    """Writes lines in the current theme, over a base style."""

    console: Console
    base: Style

    @staticmethod
    def of(widget: Widget) -> "Pen":
        variables = widget.app.theme_variables
        return Pen(_console(tuple(variables.get(name, "") for name in _VARIABLES)), widget.rich_style)

    def over(self, style: Style) -> "Pen":
        return Pen(self.console, self.base + style)

    def write(self, text: Text, width: int | None = None) -> Strip:
        """One line, cut or padded to the width if there is one."""
        return _written(self, text.plain, (Span(0, len(text), text.style), *text.spans), width)


@lru_cache(maxsize=4096)
def _written(pen: Pen, plain: str, spans: tuple[Span, ...], width: int | None) -> Strip:
    parts = Text(plain, spans=list(spans), end="").render(pen.console)
    strip = Strip(Segment(printable(s.text).replace("\t", " "), pen.base + s.style) for s in parts if s.text)
    return strip if width is None else strip.adjust_cell_length(width, pen.base)


_VARIABLES = (
    *("foreground", "background", "text-success", "text-error", "text-warning", "text-accent", "text-primary"),
    *("primary-muted", "success-muted", "error-muted", "warning-muted"),
)


@cache
def _console(values: tuple[str, ...]) -> Console:
    colours = {name: Color.parse(value) for name, value in zip(_VARIABLES, values, strict=True)}
    colours["muted"] = colours["foreground"].blend(colours["background"], 0.38)
    names = {name: colour.rich_color.name for name, colour in colours.items()}
    return Console(theme=Theme({name: style.format_map(names) for name, style in STYLES.items()}))
