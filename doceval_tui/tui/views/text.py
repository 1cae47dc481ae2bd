"""Pieces of styled text that several panes use."""

from collections.abc import Iterable, Mapping

from rich.text import Text

from doceval_tui.cases.evidence import Evidence
from doceval_tui.printable import printable
from doceval_tui.reports.trials import place_of, source_line


def shown(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def part(title: str, body: Text | str, note: str = "") -> Text | None:
    """A heading and its text, or nothing where there is no text."""
    if not body:
        return None
    heading = Text.assemble((title, "label"), shown(f"  {note}", "muted") if note else "")
    return Text.assemble(heading, "\n", shown(body) if isinstance(body, str) else body)


def line(label: str, body: Text | str, width: int = 0) -> Text | None:
    if not body:
        return None
    return Text.assemble((f"{label:<{width}} ", "label"), shown(body) if isinstance(body, str) else body)


def lines(*texts: Text | str | None) -> Text:
    return _joined("\n", texts)


def paragraphs(*texts: Text | str | None) -> Text:
    return _joined("\n\n", texts)


def marked(text: str, span: tuple[int, int] | None, style: str) -> Text:
    start, end = span or (0, 0)
    return Text.assemble(shown(text[:start]), shown(text[start:end], style), shown(text[end:]))


def source_part(label: str, evidence: Evidence, texts: Mapping[str, str], style: str) -> Text | None:
    """The quote within its line of the document, under its place."""
    found = source_line(label, evidence, texts)
    place, _, quoted = found.text.partition("\n")
    start, end = (at - len(place) - 1 for at in found.highlight or (0, 0))
    return part(label, marked(quoted, (start, end), style), place_of(evidence))


def bar(share: float, width: int) -> Text:
    filled = round(min(share, 1) * width)
    return Text.assemble(("█" * filled, "value"), ("░" * (width - filled), "muted"))


def _joined(separator: str, texts: Iterable[Text | str | None]) -> Text:
    return Text(separator).join(shown(text) if isinstance(text, str) else text for text in texts if text)
