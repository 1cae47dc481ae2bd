from support.prose import document_of

from doceval_tui.graph.build import build_graph
from doceval_tui.graph.diagnostics import diagnose


def table(*rows):
    header, *body = rows
    rule = "|".join("-" for _ in header.split("|"))
    return build_graph([document_of("".join(f"|{row}|\n" for row in (header, rule, *body)))])


def test_values_parted_by_a_slash_each_keep_their_qualifier():
    graph = table("Item|Limit", "Charts|9 GB (paid) / 2 GB (free)", "Logs|4 GB")
    assert [fact.cell.qualifier for fact in graph.facts if fact.head == "Charts"] == ["paid", "free"]


def test_the_labels_of_an_empty_form_are_no_list():
    assert table("Berth request", "Name of boat:", "Length:", "☐ Power wanted").facts == ()


def test_many_repeated_keys_in_a_long_table_are_records_and_no_fault():
    graph = table("Boat|Fee", *(f"Boat {row % 90}|{row + 100}" for row in range(100)))
    assert next(found.status for found in diagnose(graph) if found.check == "tension") == "warn"


def test_blank_forms_do_not_fail_coverage():
    form = "|Berth request|\n|-|\n|Name of boat:|\n|Length:|\n\n"
    graph = build_graph([document_of("Boats must be insured.\n\n" + form * 4)])
    assert next(found.status for found in diagnose(graph) if found.check == "coverage") != "fail"
