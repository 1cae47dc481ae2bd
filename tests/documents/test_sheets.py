from datetime import datetime, time, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table
from support.documents import outline, place_of, read_checked, read_source

from doceval_tui.documents.sheets.number_formats import display

FEES = ["[table]", "Plan|Fee|Seats", "Gold|2,5|10", "Tin|1|3"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.15, "0%", "15%"),
        (0.1 + 0.2, "General", "0.3"),
        (2.675, "0.00", "2.68"),
        (603, "0000", "0603"),
        (-1234.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-$1,234.50"),
        (1234.5, "#,##0.0\\ [$€-407]", "1,234.5 €"),
        (12, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_);_(@_)', "$12"),
        (2_500_000, '0.0,,"M"', "2.5M"),
        (5, '0 "kg"', "5 kg"),
        (0.00012, "0.0E+00", "1.2E-04"),
        (1.5, "# ?/?", "1 1/2"),
        (5550123, "000-0000", "555-0123"),
        (datetime(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
        (datetime(2024, 3, 1), "mmm-yy", "March 2024"),
        (datetime(2024, 3, 1, 9, 30), "d/m/yy h:mm", "2024-03-01 09:30"),
        (time(9, 30), "h:mm", "09:30"),
        (timedelta(hours=36), "[h]:mm", "36:00"),
        (True, "General", "TRUE"),
    ],
)
def test_number_formats(value, number_format, shown):
    assert display(value, number_format) == shown


@pytest.mark.parametrize(
    "source",
    [
        'Plan,Fee,Seats\nGold,"2,5",10\nTin,1,3',
        "Plan;Fee;Seats\r\nGold;2,5;10\r\nTin;1;3\r\n",
        "sep=;\nPlan;Fee;Seats\nGold;2,5;10\nTin;1;3",
        "\tPlan\tFee\tSeats\t\n\n\tGold\t2,5\t10\t\n\t\t\t\t\n\tTin\t1\t3\t",
        "Fees, by plan\nExported today\n\nPlan;Fee;Seats\nGold;2,5;10\n\nTin;1;3",
        "Fees;;\nOwner:;Ana;\nPlan;Fee;Seats\nGold;2,5;10\nTin;1;3",
    ],
)
def test_a_delimited_table_is_the_same_however_it_was_saved(tmp_path, source):
    assert outline(read_source(tmp_path, "a.csv", source).blocks)[-4:] == FEES


def test_a_row_with_gaps_after_an_empty_row_starts_no_table(tmp_path):
    source = "Plan,Fee,Note\nGold,2,a\nTin,1,b\n\nZinc,free,\nLead,4,c"
    assert outline(read_source(tmp_path, "a.csv", source).blocks).count("[table]") == 1


def workbook(path, rows, prepare=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    if prepare:
        prepare(book.active)
    book.save(path)
    return read_checked(path)


def test_stacked_tables_take_their_titles_as_captions(tmp_path):
    rows = [
        ["Fees"],
        ["Plan", "Fee"],
        ["Gold", 2],
        ["Tin", 1],
        [],
        ["Limits"],
        ["Kind", "Most"],
        ["Seats", 9],
        ["Files", 5],
    ]
    document = workbook(tmp_path / "a.xlsx", [*rows, [], ["All net of tax."]])
    assert outline(document.blocks) == [
        *["[table] Fees", "Plan|Fee", "Gold|2", "Tin|1"],
        *["[table] Limits", "Kind|Most", "Seats|9", "Files|5", "All net of tax."],
    ]
    assert place_of(document, "Seats") == "Sheet!A8"


def test_tables_side_by_side(tmp_path):
    rows = [["Plan", "Fee", None, "Kind", "Most"], ["Gold", 2, None, "Seats", 9], ["Tin", 1]]
    expected = ["[table]", "Plan|Fee", "Gold|2", "Tin|1", "[table]", "Kind|Most", "Seats|9"]
    assert outline(workbook(tmp_path / "a.xlsx", rows).blocks) == expected


def test_merged_title_header_and_key(tmp_path):
    def merge(sheet):
        for cells in ("A1:C1", "B2:C2", "A4:A5"):
            sheet.merge_cells(cells)

    rows = [["Price list"], [None, "Fee"], ["Plan", "Low", "High"], ["Gold", 1, 2], [None, 3, 4]]
    document = workbook(tmp_path / "a.xlsx", rows, merge)
    assert outline(document.blocks) == ["Price list", "[table]", "|Fee|Fee", "Plan|Low|High", "Gold|1|2", "Gold|3|4"]


def test_what_is_not_read_is_reported(tmp_path):
    def prepare(sheet):
        sheet["B4"].font = Font(strike=True)
        sheet["XFD1048576"].font = Font(bold=True)
        sheet.parent.create_sheet("Old").sheet_state = "hidden"

    document = workbook(
        tmp_path / "a.xlsx", [["Plan", "Fee"], ["Gold", "=1+1"], ["Tin", "#REF!"], ["Zinc", 7]], prepare
    )
    assert [note.partition(":")[0] for note in document.skipped] == ["Sheet!B2", "Sheet!B3", "Sheet!B4", "Old"]
    assert outline(document.blocks) == ["[table]", "Plan|Fee", "Gold|", "Tin|", "Zinc|"]


def test_group_labels_above_a_header_belong_to_the_table(tmp_path):
    source = "Who,,Cost,\nPlan,Team,Fee,Tax\nGold,Ops,2,1"
    assert outline(read_source(tmp_path, "a.csv", source).blocks)[:2] == ["[table]", "Who||Cost|"]


def test_an_excel_table_is_read_apart_from_what_stands_beside_it(tmp_path):
    book = Workbook()
    for row in (["Plan", "Fee"], ["Gold", 20, None, "Takings", "Costs"], ["Tin", 5, None, 900, 400], ["Lead", 1]):
        book.active.append(row)
    book.active.add_table(Table(displayName="Fees", ref="A1:B4"))
    book.save(tmp_path / "a.xlsx")
    found = outline(read_checked(tmp_path / "a.xlsx").blocks)
    assert found == ["[table]", "Takings|Costs", "900|400", "[table]", "Plan|Fee", "Gold|20", "Tin|5", "Lead|1"]
