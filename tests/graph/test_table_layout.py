import random
import re
from collections import Counter

import pytest
from support.graphs import fact_of, graph_of, table, values

from doceval_tui.documents.reading import read_document
from doceval_tui.graph.build import build_graph
from doceval_tui.graph.diagnostics import diagnose


def test_each_cell_is_a_fact_with_its_scope_and_span():
    graph = graph_of("# Ferries\n\n## Summer\n" + table("Route | Fare", "North | **$12**", "South | $9"))
    fact = fact_of(graph, "North", "Fare")
    assert (fact.tail, fact.scope, fact.source.section) == ("$12", ("Ferries", "Summer"), "Summer")
    assert graph.documents["doc1.md"].text[fact.source.start : fact.source.end] == fact.source.quote == "**$12**"
    assert fact.source.place == "line 7"


def test_the_same_cell_under_two_headings_is_two_facts():
    graph = graph_of(
        "## Summer\n" + table("Route | Fare", "North | $12") + "## Winter\n" + table("Route | Fare", "North | $7")
    )
    assert [(fact.scope, fact.tail, fact.doubt) for fact in graph.facts] == [
        (("Summer",), "$12", ""),
        (("Winter",), "$7", ""),
    ]


def test_a_repeated_head_takes_only_the_further_keys_it_needs():
    rows = ["Shirt | S | Red | $10", "Shirt | L | Red | $12", "Shirt | L | Blue | $13", "Hat | S | Red | $5"]
    found = values(graph_of(table("Product | Size | Colour | Price", *rows)))
    assert found["Shirt", "S", "Price"] == "$10"
    assert found["Shirt", "S", "Colour"] == "Red"
    assert found["Shirt", "L", "Blue", "Price"] == "$13"


def test_an_amount_is_not_taken_for_a_key_to_hide_a_clash():
    graph = graph_of(table("Plan | Price | Seats", "Solo | $5 | 1", "Solo | $7 | 1", "Duo | $9 | 2", "Trio | $11 | 3"))
    assert [fact.tail for fact in graph.facts if fact.doubt] == ["$5", "$7"]


def test_a_group_column_is_filled_down_and_the_next_column_names_the_rows():
    rows = ["Fruit | Apple | | 3", " | Pear | ripe | 4", " | Plum | | 5", "Nuts | Pecan | | 6", " | Cashew | | 7"]
    found = values(graph_of(table("Aisle | Product | State | Stock", *rows)))
    assert found["Plum", "Aisle"] == "Fruit"
    assert found["Cashew", "Aisle"] == "Nuts"
    assert ("Plum", "State") not in found


def test_an_unlabelled_total_is_not_given_to_the_row_above():
    graph = graph_of(table("Shop | Sales", "East | 1", "West | 2", "North | 3", " | 6"))
    assert values(graph)["North", "Sales"] == "3"
    assert [skipped.kind for skipped in graph.skipped] == ["row"]


def test_a_data_frame_index_is_the_key_only_where_nothing_else_is():
    named = graph_of(table(" | Tree | Height", "1 | Oak | 20.5", "0 | Elm | 18.1"))
    assert values(named) == {("Oak", "Height"): "20.5", ("Elm", "Height"): "18.1"}
    unnamed = graph_of(table(" | Loss | Size", "0 | 0.46 | 20", "1 | 0.31 | 19"))
    assert values(unnamed)["1", "Loss"] == "0.31"
    assert all(fact.cell.numbered for fact in unnamed.facts)


def test_two_header_rows_with_spans_name_each_column():
    graph = graph_of("""
        <table>
        <tr><th rowspan="2">Cabin</th><th colspan="2">Weekday</th><th>Weekend</th></tr>
        <tr><th>Adult</th><th>Child</th><th>Adult</th></tr>
        <tr><td>Inner</td><td colspan="2">$40</td><td rowspan="2">$70</td></tr>
        <tr><td>Outer</td><td>$55</td><td>$30</td></tr>
        </table>
    """)
    found = values(graph)
    assert found["Inner", "Weekday Adult"] == found["Inner", "Weekday Child"] == "$40"
    assert found["Outer", "Weekend Adult"] == "$70"


def test_a_second_header_row_is_found_where_the_format_cannot_mark_it():
    graph = graph_of(table(" | May | | June | ", "Shop | Sold | Left | Sold | Left", "East | 5 | 1 | 7 | 2"))
    assert values(graph)["East", "June Left"] == "2"


def test_bands_join_the_scope_while_notes_and_repeated_headers_are_no_data():
    graph = graph_of("""
        <table>
        <tr><th>Item</th><th>Cost</th></tr>
        <tr><td colspan="2">Indoors</td></tr>
        <tr><td>Paint</td><td>$8</td></tr>
        <tr><td>Item</td><td>Cost</td></tr>
        <tr><td colspan="2">Outdoors (continued)</td></tr>
        <tr><td>Paint</td><td>$11</td></tr>
        <tr><td colspan="2">All of the prices above were gathered in the spring.</td></tr>
        </table>
    """)
    assert values(graph) == {("Paint", "Indoors", "Cost"): "$8", ("Paint", "Outdoors", "Cost"): "$11"}
    assert "note" in graph.skipped[0].reason


def test_a_table_in_a_cell_is_a_table_of_its_own():
    graph = graph_of("""
        <table><tr><th>Option</th><th>Meaning</th></tr>
        <tr><td>mode</td><td>One of these.
        <table><tr><th>Mode</th><th>Speed</th></tr><tr><td>turbo</td><td>9</td></tr></table>
        </td></tr></table>
    """)
    inner = fact_of(graph, "turbo", "Speed")
    assert inner.scope == ("mode",)
    assert inner.group != fact_of(graph, "mode", "Meaning").group


@pytest.mark.parametrize(
    "text",
    [
        "<table><tr><th>Keeper:</th><td>Ines</td></tr><tr><th>Depth:</th><td>4 m</td></tr></table>",
        "<table><tr><td>Keeper:</td><td>Ines</td><td>Depth:</td><td>4 m</td></tr></table>",
        table(" | ", "**Keeper** | Ines", "**Depth** | 4 m"),
    ],
)
def test_a_table_without_a_header_holds_pairs_of_its_section(text):
    found = values(graph_of(f"## Pond\n\n{text}"), "keyvalue")
    assert found == {("Pond", "Keeper"): "Ines", ("Pond", "Depth"): "4 m"}


def test_a_cover_sheet_is_not_read_as_if_its_first_row_were_a_header():
    graph = graph_of("# Plan\n" + table("Author | Ines", "Status | Draft", "Pages | 4"))
    assert values(graph, "keyvalue")["Plan", "Author"] == "Ines"


def test_columns_under_one_title_are_one_list():
    graph = graph_of("""
        <table><tr><th colspan="2">Banned on board</th></tr>
        <tr><td>Open flames</td><td>Wet paint</td></tr><tr><td>Live bait</td><td>Loose batteries</td></tr></table>
    """)
    assert {fact.tail for fact in graph.of_kind("member")} == {
        "Open flames",
        "Wet paint",
        "Live bait",
        "Loose batteries",
    }
    assert not graph.of_kind("table")


def test_it_is_known_which_way_a_table_faces():
    across = graph_of(table(" | Free | Pro", "Price | $0 | $10", "Storage | 5 GB | 90 GB", "Export | ✗ | ✓"))
    down = graph_of(table("Plan | Price | Storage", "Free | $0 | 5 GB", "Pro | $10 | 90 GB"))
    assert all(fact.cell.transposed for fact in across.facts)
    assert not any(fact.cell.transposed for fact in down.facts)


def test_a_table_that_is_not_understood_is_listed(tmp_path):
    (tmp_path / "raw.csv").write_text("a,1,2\nb,3,4\nc,5,7\n")
    graph = build_graph([read_document(tmp_path / "raw.csv")])
    assert not graph.facts
    assert [(skipped.kind, "no header" in skipped.reason) for skipped in graph.skipped] == [("table", True)]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("Item,Cost\r\nCafé,4\r\nTea,3\r\n", "utf-8-sig"),
        ("Item;Cost\nCafé;4\nTea;3\n", "cp1252"),
        ("Item\tCost\nCafé\t4\nTea\t3\n", "utf-16"),
        ("Drinks,\n,\nItem,Cost\nCafé,4\n,\nTea,3\n,\n", "utf-8"),
        ("Drinks,\nItem,Cost\nCafé,4\nTea,3\n", "utf-8"),
    ],
)
def test_the_way_a_file_was_saved_changes_no_fact(tmp_path, content, encoding):
    (tmp_path / "menu.csv").write_bytes(content.encode(encoding))
    graph = build_graph([read_document(tmp_path / "menu.csv")])
    assert values(graph) == {("Café", "Cost"): "4", ("Tea", "Cost"): "3"}


@pytest.mark.parametrize("seed", range(10))
def test_no_number_of_a_table_is_lost_or_overwritten(seed):
    chance = random.Random(seed)
    text, gains = "", ["nan", "1.5e-05", "17"]
    for _ in range(3):
        rows = [
            f"{index} | {chance.randint(1, 3)} | {chance.uniform(-1, 1):.4f} | {chance.choice(gains)}"
            for index in range(chance.randint(1, 12))
        ]
        text += "## Run\n" + table(" | Bin | Loss | Gain", *rows)
    graph = graph_of(text)
    written = Counter(map(float, re.findall(r"(?<=\| )-?\d[\d.e-]*", text)))
    assert Counter(number.value for number in graph.register) == written
    assert len(graph.by_id) == len(graph.facts)
    assert sum(fact.relation == "Loss" for fact in graph.facts) == len(re.findall(r"\d\.\d{4}", text))


@pytest.mark.parametrize("seed", range(20))
def test_any_table_gives_true_spans_and_passes_its_own_checks(seed):
    chance = random.Random(seed)
    cells = [
        "",
        "",
        "-",
        "✓",
        "x",
        "7",
        "0",
        "1",
        "2,5",
        "1.25",
        "3-4 kg",
        "**Oak**",
        "Elm",
        "Size (m)",
        "Unit",
        "Key:",
        "#",
    ]
    cells += ["5 GB (free) 9 GB (paid)", "a<br>b", "1<br>2", "²", "A name that is long. Then a sentence follows it."]
    for _ in range(15):
        width = chance.randint(1, 5)
        text = table(*(" | ".join(chance.choices(cells, k=width)) for _ in range(chance.randint(1, 6))))
        graph = graph_of("# Any\n" + text)
        source = graph.documents["doc1.md"].text
        assert all(
            fact.source.quote and source[fact.source.start : fact.source.end] == fact.source.quote
            for fact in graph.facts
        )
        for check in diagnose(graph)[:2]:
            assert check.status != "fail", (text, check.detail)


def test_equal_values_in_two_key_columns_both_count():
    rows = [f"Ferry | {start} | {end} | ${price}" for price, (start, end) in enumerate(["AA", "AB", "BA", "BB"])]
    graph = graph_of(table("Mode | From | To | Fare", *rows))
    assert [fact.scope for fact in graph.facts] == [("A", "A"), ("A", "B"), ("B", "A"), ("B", "B")]


def test_a_row_of_group_labels_above_a_header_is_no_pair(tmp_path):
    (tmp_path / "stock.csv").write_text("Goods,,Terms,\nItem,Grade,Price,Since\nRope,A,1.50,May\nTwine,B,2.25,June\n")
    graph = build_graph([read_document(tmp_path / "stock.csv")])
    assert values(graph)["Rope", "Terms Price"] == "1.50"
    assert not graph.of_kind("keyvalue")
