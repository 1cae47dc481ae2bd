"""A report as Markdown, in which no text of a document or an agent becomes markup."""

import re
from collections.abc import Iterable

from doceval_tui.printable import printable
from doceval_tui.reports.blocks import Banner, Block, Card, CaseLink, Cell, Facts, Line, Mark, Paragraph, Steps, Table
from doceval_tui.reports.model import Report
from doceval_tui.reports.page import page_of

MARKUP = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")
OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=]))")


def as_markdown(report: Report) -> str:
    page = page_of(report)
    parts = [f"# {escaped(page.title)}", escaped(page.subtitle)]
    for section in page.sections:
        parts += [f"## {section.title}", *map(_block, section.blocks)]
    return _joined(parts) + "\n"


def escaped(text: str) -> str:
    return OPENS_A_BLOCK.sub(r"\1\\", _inline(printable(text)).strip())


def _inline(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _block(block: Block) -> str:
    """A chart is left out: its figures stand beside it."""
    match block:
        case Paragraph():
            return escaped(block.text)
        case Banner():
            return f"**{_cell(block.headline)}**\n\n" + "\n".join(f"- {_cell(line)}" for line in block.lines)
        case Steps():
            return "\n".join(f"{number}. {_with_commands(item)}" for number, item in enumerate(block.items, 1))
        case Table() if block.rows:
            rows = [list(map(_cell, row)) for row in (block.columns, *block.rows)]
            rows.insert(1, ["---:" if isinstance(cell, int) else "---" for cell in block.rows[0]])
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case Facts():
            return "\n".join(map(_line, block.lines))
        case Card():
            return _joined([f"### {_cell(block.title)}", *map(_block, block.blocks)])
    return ""


def _cell(cell: Cell) -> str:
    if isinstance(cell, int):
        return f"{cell:,}"
    return _inline(printable(cell.case if isinstance(cell, CaseLink) else str(cell))).strip()


def _with_commands(text: str) -> str:
    parts = printable(text).split("`")
    return "".join(f"`{' '.join(part.split())}`" if index % 2 else _inline(part) for index, part in enumerate(parts))


def _line(line: Line) -> str:
    label = f"- **{Mark(line.status, line.label) if line.status else line.label}:**"
    start, end = line.highlight or (0, 0)
    text = printable(f"{line.text[:start]}«{line.text[start:end]}»{line.text[end:]}" if end > start else line.text)
    if "\n" not in text:
        return f"{label} {_inline(text)}"
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n  ".join([label, f"{fence}text", *text.split("\n"), fence])
