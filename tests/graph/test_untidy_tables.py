import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from support.graphs import amount, graph_of, table_graph, values
from support.prose import document_of

from doceval_tui.documents.reading import read_document
from doceval_tui.graph.build import build_graph
from doceval_tui.graph.diagnostics import diagnose


def test_values_parted_by_a_slash_each_keep_their_qualifier():
    graph = table_graph("Item|Limit", "Charts|9 GB (paid) / 2 GB (free)", "Logs|4 GB")
    assert [fact.cell.qualifier for fact in graph.facts if fact.head == "Charts"] == ["paid", "free"]


def test_the_labels_of_an_empty_form_are_no_list():
    assert table_graph("Berth request", "Name of boat:", "Length:", "☐ Power wanted").facts == ()


def test_many_repeated_keys_in_a_long_table_are_records_and_no_fault():
    graph = table_graph("Boat|Fee", *(f"Boat {row % 90}|{row + 100}" for row in range(100)))
    assert next(found.status for found in diagnose(graph) if found.check == "tension") == "warn"


def test_blank_forms_do_not_fail_coverage():
    form = "|Berth request|\n|-|\n|Name of boat:|\n|Length:|\n\n"
    graph = build_graph([document_of("Boats must be insured.\n\n" + form * 4)])
    assert next(found.status for found in diagnose(graph) if found.check == "coverage") != "fail"


def test_labels_that_run_over_several_bold_rows_are_one_header():
    graph = table_graph(
        "Boat|Least|Most", "**type**|**daily**|**daily**", " |**sum due**|**sum due**", "Yawl|4|9", "Ketch|5|12"
    )
    assert values(graph)["Ketch", "Most daily sum due"] == "12"
    assert len(graph.facts) == 4


def test_a_row_of_units_may_give_the_first_column_one():
    graph = table_graph("Length|Fee|Tax", "**m**|**€**|**%**", "6|40|5", "9|70|8")
    assert amount(graph, "9", "Fee (€)") == (70, "EUR")


def test_rows_typed_into_one_are_parted():
    graph = table_graph("Cost|Summer|Winter", "Berth<br>Power<br>Water|€<br>90<br>12<br>4|€<br>50<br>20<br>2")
    assert values(graph)["Power", "Winter"] == "20"
    assert len(graph.facts) == 6


def test_stacked_amounts_that_do_not_pair_up_with_their_names_are_skipped():
    graph = table_graph("Cost|Summer", "Berth<br>Power<br>Water|90<br>4", "Crane|30")
    assert values(graph) == {("Crane", "Summer"): "30"}
    assert len(graph.skipped) == 1


def test_jottings_above_a_bold_header_are_no_header(tmp_path):
    book = Workbook()
    for row in (["draft", None, "ask Ann", "later"], ["Boat", "Berth", "Fee", "Tax"], ["Yawl", "A", 40, 4]):
        book.active.append(row)
    for cell in book.active[2]:
        cell.font = Font(bold=True)
    book.save(tmp_path / "fees.xlsx")
    graph = build_graph([read_document(tmp_path / "fees.xlsx")])
    assert values(graph) == {("Yawl", "Berth"): "A", ("Yawl", "Fee"): "40", ("Yawl", "Tax"): "4"}


def test_links_to_the_sections_are_contents_without_a_title():
    names = ("Fees", "Keys", "Dogs")
    source = "".join(f"- [{name}](#{name.lower()})\n" for name in names) + "".join(f"\n## {name}\n" for name in names)
    assert build_graph([document_of(f"# Club\n\n{source}")]).facts == ()


@pytest.mark.parametrize("header", ["Covered|Not covered", "✅ Do|❌ Don't", "Pros|Cons"])
def test_opposite_headers_stand_over_two_lists(header):
    graph = table_graph(header, "Rope|Fuel", "Paint|Food")
    first, second = header.split("|")
    members = [(first, "Rope"), (second, "Fuel"), (first, "Paint"), (second, "Food")]
    assert [(fact.kind, fact.head, fact.tail) for fact in graph.facts] == [("member", *pair) for pair in members]


def test_columns_that_each_end_by_themselves_are_lists():
    graph = table_graph(
        "Hull|Rig|Keel", "Oak|Yawl|Fin", "Ash|Ketch|Long", "Elm|Sloop|Twin", " |Cutter|Wing", " |Junk| "
    )
    assert {fact.kind for fact in graph.facts} == {"member"}
    assert [fact.tail for fact in graph.facts if fact.head == "Hull"] == ["Oak", "Ash", "Elm"]


def test_a_value_with_a_lost_character_is_in_doubt():
    graph = table_graph("Tide|Height", "Low|\ufffd2 m", "High|4 m")
    assert [bool(fact.doubt) for fact in graph.facts] == [True, False]


@pytest.mark.parametrize(
    "title", ["Fee list,,,Checked in May", "Harbour Ltd,Fee list,Draft\n", "Fees,,,Page 1\nNo tax"]
)
def test_a_title_that_shares_its_row_changes_no_fact(tmp_path, title):
    (tmp_path / "fees.csv").write_text(f"{title}\nBoat,Fee,Tax,Berth\nYawl,40,4,A\nKetch,50,5,B\n")
    graph = build_graph([read_document(tmp_path / "fees.csv")])
    assert [(fact.head, fact.relation) for fact in graph.facts] == [
        (boat, column) for boat in ("Yawl", "Ketch") for column in ("Fee", "Tax", "Berth")
    ]


def plain_table_graph(*rows):
    cells = "".join(f"<tr><td>{row.replace('|', '</td><td>')}</td></tr>" for row in rows)
    return graph_of(f"<table>{cells}</table>")


@pytest.mark.parametrize(
    "rows",
    [
        ["Tern|Sloop|Moored", "Gull|Ketch|Moored", "Skua|Yawl|Ashore"],
        ["Tern|Ann|ann@example.org", "Gull|Bo|bo@example.org", "Skua|Cy|cy@example.org"],
        ["Tern|Sloop|Pier 4 north", "Gull|Ketch|Pier 2 south", "Skua|Yawl|Pier 9 north"],
        ["Tern|Takes guests out daily.", "Gull|Tows other boats.", "Skua|Stays in the shed."],
    ],
)
def test_a_plain_first_row_that_is_like_the_others_is_no_header(rows):
    assert values(plain_table_graph(*rows)) == {}


@pytest.mark.parametrize("header", ["Boat|Rig|Place", "Boat|Season 1|Season 2"])
def test_a_plain_header_is_still_one_even_if_it_is_typed_again(header):
    graph = plain_table_graph(header, "Tern|Sloop 2|Pier 4", header, "Gull|Ketch 3|Pier 2")
    assert values(graph)["Gull", header.rpartition("|")[2]] == "Pier 2"


@pytest.mark.parametrize(
    ("remark", "unit"), [("draft", ""), ("full day", ""), ("new members", ""), ("berths", "berth"), ("days", "day")]
)
def test_a_remark_in_brackets_is_no_unit(remark, unit):
    label = f"Total ({remark})"
    assert amount(table_graph(f"Pier|{label}", "North|12", "South|30"), "North", label) == (12, unit)


def test_records_stacked_in_one_column_are_no_list():
    assert table_graph("Boat<br>Use", "Tern<br>Day trips", "Gull<br>Towing").facts == ()
