"""A CSV or TSV file to a `Document`. Its places are rows and columns."""

from pathlib import Path

from doceval_tui.documents.files import read_rows
from doceval_tui.documents.limits import check_cells
from doceval_tui.documents.model import Cell, Document
from doceval_tui.documents.sheets.regions import read_regions, sheet_cell
from doceval_tui.documents.transcript import Draft


def read(path: Path) -> Document:
    rows = read_rows(path)
    check_cells(sum(map(len, rows)))
    draft = Draft()
    sheet: dict[int, dict[int, Cell]] = {}
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            if value and (cell := sheet_cell(value, draft.reserve(len(value), f"row {number}, column {column}"))):
                sheet.setdefault(number, {})[column] = cell
    return draft.document("", "csv", read_regions(sheet))
