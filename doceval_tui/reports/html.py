"""A report as one HTML page that needs no other file, runs no script and asks nothing of the network."""

from importlib.resources import files

from doceval_tui.records import stable_hash
from doceval_tui.reports.blocks import (
    Banner,
    Bars,
    Block,
    Card,
    CaseLink,
    Cell,
    Facts,
    Forest,
    Line,
    Mark,
    Paragraph,
    Section,
    Steps,
    Table,
)
from doceval_tui.reports.escaping import markup_text
from doceval_tui.reports.model import Report
from doceval_tui.reports.page import page_of
from doceval_tui.reports.plots import bars_svg, forest_svg

SHORT_CELL = 26
PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<nav aria-label="Contents">{contents}</nav>
<main>
<header><h1>{title}</h1><p>{subtitle}</p></header>
{sections}
</main>
</body>
</html>
"""


def as_html(report: Report) -> str:
    page = page_of(report)
    return PAGE.format(
        title=markup_text(page.title),
        subtitle=markup_text(page.subtitle),
        style=files(__package__).joinpath("report.css").read_text(encoding="utf-8"),
        contents="".join(f'<a href="#{_slug(section)}">{section.title}</a>' for section in page.sections),
        sections="\n".join(map(_section, page.sections)),
    )


def _slug(section: Section) -> str:
    return section.title.lower().replace(" ", "-").removesuffix("?")


def _section(section: Section) -> str:
    blocks = "\n".join(filter(None, map(_block, section.blocks)))
    return f'<section id="{_slug(section)}">\n<h2>{section.title}</h2>\n{blocks}\n</section>'


def _block(block: Block) -> str:
    match block:
        case Paragraph():
            return f"<p>{markup_text(block.text)}</p>"
        case Banner():
            lines = "".join(f"<li>{_cell(line)}</li>" for line in block.lines)
            return f'<div class="banner {block.headline.status}"><p>{_cell(block.headline)}</p><ul>{lines}</ul></div>'
        case Steps():
            return f"<ol>{''.join(f'<li>{_with_commands(item)}</li>' for item in block.items)}</ol>"
        case Table() if block.rows:
            return _table(block)
        case Facts() if block.lines:
            return f"<dl>{''.join(map(_line, block.lines))}</dl>"
        case Card():
            anchor = f' id="{_anchor(block.case)}"' if block.case else ""
            return f"<article{anchor}><h3>{_cell(block.title)}</h3>{''.join(map(_block, block.blocks))}</article>"
        case Bars() | Forest() if block.rows:
            plot = bars_svg(block) if isinstance(block, Bars) else forest_svg(block)
            return f"<figure><figcaption>{markup_text(block.title)}</figcaption>{plot}</figure>"
    return ""


def _anchor(case: str) -> str:
    return f"case-{stable_hash(case)}"


def _cell(cell: Cell) -> str:
    if isinstance(cell, CaseLink):
        return f'<a href="#{_anchor(cell.case)}">{markup_text(cell.case)}</a>'
    if isinstance(cell, Mark):
        symbol, _, text = str(cell).partition(" ")
        return f'<b class="mark {markup_text(cell.status)}">{symbol}</b> {markup_text(text)}'
    return f"{cell:,}" if isinstance(cell, int) else markup_text(cell)


def _table(table: Table) -> str:
    kinds = [_kind([row[column] for row in table.rows]) for column in range(len(table.columns))]
    head = "".join(f'<th scope="col"{kind}>{name}</th>' for name, kind in zip(table.columns, kinds, strict=True))
    cells = (
        "".join(f"<td{kind}>{_cell(cell)}</td>" for cell, kind in zip(row, kinds, strict=True)) for row in table.rows
    )
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    return f'<div class="table"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def _kind(column: list[Cell]) -> str:
    if isinstance(column[0], int):
        return ' class="number"'
    texts = (cell.case if isinstance(cell, CaseLink) else str(cell) for cell in column)
    return ' class="short"' if all(len(text) <= SHORT_CELL for text in texts) else ""


def _with_commands(text: str) -> str:
    parts = markup_text(text).split("`")
    return "".join(f"<code>{part}</code>" if index % 2 else part for index, part in enumerate(parts))


def _line(line: Line) -> str:
    start, end = line.highlight or (0, 0)
    before, marked, after = map(markup_text, (line.text[:start], line.text[start:end], line.text[end:]))
    text = f"{before}<mark>{marked}</mark>{after}" if marked else before + after
    label = _cell(Mark(line.status, line.label)) if line.status else line.label
    classes = " ".join(filter(None, [line.status, "call" if line.label.startswith(("Step", "Check")) else ""]))
    return f'<div class="{classes}"><dt>{label}</dt><dd>{text}</dd></div>'.replace('<div class="">', "<div>", 1)
