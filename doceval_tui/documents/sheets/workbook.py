"""An Excel workbook to a `Document`. Its places are cells, such as `Parts!C7`."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import range_boundaries
from openpyxl.utils.exceptions import InvalidFileException
from openpyxl.worksheet.worksheet import Worksheet

from doceval_tui.documents.archives import DAMAGE, damaged, read_archive
from doceval_tui.documents.limits import check_cells
from doceval_tui.documents.model import Block, Cell, Document, Heading, Paragraph
from doceval_tui.documents.outline import could_be_heading
from doceval_tui.documents.sheets.number_formats import display
from doceval_tui.documents.sheets.regions import Area, read_regions, sheet_cell
from doceval_tui.documents.texts import plain, shown_raised
from doceval_tui.documents.transcript import Draft

DEFAULT_NAME = re.compile(r"(?:sheet|tabelle|feuil|hoja|foglio|blad|ark|planilha)\s*\d*", re.IGNORECASE)


def read(path: Path) -> Document:
    written = _load(path, results=False)
    has_formulas = any(cell.data_type == "f" for sheet in written.worksheets for cell in _stored_cells(sheet))
    results = _load(path, results=True) if has_formulas else written
    draft = Draft()
    sheets: list[tuple[str, list[Block]]] = []
    for sheet in results.worksheets:
        if sheet.sheet_state != "visible":
            draft.skipped.append(f"{sheet.title}: a hidden sheet")
        elif regions := read_regions(_cells(sheet, written[sheet.title], draft), _declared_tables(sheet)):
            sheets.append((sheet.title, regions))
    blocks: list[Block] = []
    for name, regions in sheets:
        is_telling = len(sheets) > 1 or not DEFAULT_NAME.fullmatch(name)
        if is_telling and (heading := plain(name, draft.reserve(len(name), name))):
            blocks.append(Heading(1, heading))
        blocks += regions
    return draft.document(_title(sheets[0][1][0]) if len(sheets) == 1 else "", "xlsx", blocks)


def _load(path: Path, *, results: bool) -> Workbook:
    archive = read_archive(path)
    try:
        # openpyxl warns of each feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore"):
            return load_workbook(archive, data_only=results, rich_text=True, keep_links=False)
    except (*DAMAGE, AttributeError, InvalidFileException):
        raise damaged(path) from None


def _title(block: Block) -> str:
    return block.content.text if isinstance(block, Paragraph) and could_be_heading(block.content.text) else ""


def _stored_cells(sheet: Worksheet) -> Iterator[SheetCell]:
    # `iter_rows` would create every cell up to the farthest one that has a style.
    return (cell for cell in sheet._cells.values() if isinstance(cell, SheetCell))


def _declared_tables(sheet: Worksheet) -> list[Area]:
    bounds = (range_boundaries(table.ref) for table in sheet.tables.values() if table.headerRowCount)
    return [Area(*(side or 0 for side in sides)) for sides in bounds]


def _cells(sheet: Worksheet, written: Worksheet, draft: Draft) -> dict[int, dict[int, Cell]]:
    header_rows = {area.top for area in _declared_tables(sheet)}
    cells: dict[int, dict[int, Cell]] = {}
    for source in _stored_cells(sheet):
        place = f"{sheet.title}!{source.coordinate}"
        if problem := _problem(source, written):
            draft.skipped.append(f"{place}: {problem}")
        elif source.value is not None:
            value = _shown(source)
            offset = draft.reserve(len(value), place)
            if cell := sheet_cell(value, offset, bold=bool(source.font.b), header=source.row in header_rows):
                cells.setdefault(source.row, {})[source.column] = cell
    for merged in sheet.merged_cells.ranges:
        check_cells(merged.size["rows"] * merged.size["columns"])
        if cell := cells.get(merged.min_row, {}).get(merged.min_col):
            for row, column in merged.cells:
                cells.setdefault(row, {})[column] = cell
    return cells


def _problem(cell: SheetCell, written: Worksheet) -> str:
    if cell.value is None:
        is_uncalculated = cell.data_type == "n" and written.cell(cell.row, cell.column).data_type == "f"
        return "a formula with no saved result; open the workbook and save it" if is_uncalculated else ""
    if cell.data_type == "e":
        return f"the error {cell.value}"
    return "struck through" if cell.font.strike else ""


def _shown(cell: SheetCell) -> str:
    if not isinstance(cell.value, CellRichText):
        return display(cell.value, cell.number_format)
    shown = ""
    for run in cell.value:
        if isinstance(run, TextBlock) and run.font.vertAlign == "superscript":
            shown += shown_raised(run.text, shown)
        elif not (isinstance(run, TextBlock) and run.font.strike):
            shown += str(run)
    return shown
