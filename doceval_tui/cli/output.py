"""Results go to standard output, as JSON Lines or for people. Progress and warnings go to standard error."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence

import click

from doceval_tui.printable import STATUS_SYMBOLS, one_line, printable


def print_json(rows: Iterable[Mapping[str, object]]) -> None:
    sys.stdout.writelines(json.dumps(row, allow_nan=False) + "\n" for row in rows)


def say(message: str = "") -> None:
    click.echo(printable(message))


def warn(message: str) -> None:
    click.echo(printable(message), err=True)


def marked(status: str) -> str:
    return f"{STATUS_SYMBOLS.get(status, '·')} {status.replace('_', ' ')}"


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str = "Nothing to show.") -> None:
    """A table that fits the terminal. In a pipe, one tab-separated line a row, with nothing cut."""
    lines = [["" if cell is None else str(cell) for cell in row] for row in rows]
    if not lines:
        warn(empty)
    elif sys.stdout.isatty():
        _print_for_terminal(columns, lines)
    else:
        for line in [list(columns), *lines]:
            click.echo("\t".join(one_line(cell, limit=max(len(cell), 1)) for cell in line))


def _print_for_terminal(columns: Sequence[str], lines: list[list[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, column in enumerate(columns):
        short = max(len(line[index]) for line in lines) <= 16
        table.add_column(Text(column), no_wrap=short, overflow="fold")
    for line in lines:
        table.add_row(*(Text(one_line(cell)) for cell in line))
    Console().print(table)
