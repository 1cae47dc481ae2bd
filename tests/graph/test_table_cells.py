import pytest
from support.graphs import amount, fact_of, graph_of, table, values

from doceval_tui.graph.numbers import quantities_in
from doceval_tui.values.numbers import find_quantities


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Boat | Length (m)", "Tern | 12"], (12, "m")),
        (["Boat | Length", "Tern | 12 km"], (12, "km")),
        (["Boat | Length (m)", "Tern | 12 km"], (12, "km")),
        (["Boat | Length | Unit", "Tern | 12 | km"], (12, "km")),
        (["Boat | Length", " | km", "Tern | 12"], (12, "km")),
        (["Boat | Length", "Tern | up to 12 km"], (12, "km")),
        (["Boat | Needs", "Tern | chartplotter < 3.1"], None),
        (["Boat | Cost (€m)", "Tern | 1.2"], (1_200_000, "EUR")),
        (["($ millions) | Cost", "Tern | 3"], (3_000_000, "USD")),
        (["Boat | Berth(s)", "Tern | 3"], (3, "")),
        (["Boat | Score (EM)", "Tern | 3"], (3, "")),
        (["Setting | Value", "Draught (cm) | 80"], (80, "cm")),
        (["Boat | Factor", "Tern (in kg) | 2.5", "Gull | 1.5"], (2.5, "")),
        (["Name | Default | Description", "pause | 20 | The wait in seconds"], (20, "second")),
        (["Boot | Tiefe", "Tern | 0,350", "Gull | 1,250"], (0.35, "")),
        (["Boat | Seats", "Tern | 1,250", "Gull | 80"], (1250, "")),
        (["Boot | Plätze | Preis", "Tern | 1.250 | 9,99"], (1250, "")),
        (["Boat | Trip", "Tern | 120 minutes (2 hours)"], (120, "minute")),
        (["Boat | Trip", "Tern | 2 hours or 30 minutes at speed"], None),
        (["Boat | Crew", "Tern | 2 x the number of masts"], None),
        (["Boat | Crew", "Tern | 2 by day, 3 by night"], None),
        (["Boat | Hull", "Tern | 0402", "Gull | 1206"], None),
        (["Boat | Hull", "Tern | 1206", "Gull | 0402"], None),
        (["Boat | Part number", "Tern | 1206"], None),
        (["Boat | Version", "Tern | 1.10"], None),
        (["Boat | Rule", "Tern | 4.1", "Gull | 4.1.2"], None),
    ],
)
def test_a_cell_is_a_quantity_with_its_unit_or_none(rows, expected):
    graph = graph_of(table(*rows))
    first = graph.facts[0]
    assert amount(graph, first.head, first.relation) == expected


def test_a_unit_column_does_not_reach_the_price_beside_it():
    graph = graph_of(table("Item | Quantity | Unit | Price", "Rope | 7 | m | 1.50"))
    assert (amount(graph, "Rope", "Quantity"), amount(graph, "Rope", "Price")) == ((7, "m"), (1.5, ""))


def test_placeholders_give_no_fact_but_none_is_a_value():
    graph = graph_of(table("Key | A | B | C | D | E", "Row | - | n/a | &lt;Date&gt; | nan | None"))
    assert values(graph) == {("Row", "E"): "None"}


def test_a_blank_among_check_marks_means_no_unless_the_table_has_a_sign_for_no():
    ticks = graph_of(table("Task | Tier 1 | Tier 2 | Tier 3", "Audit | | | ✓", "Backup | | ✓ | ✓"))
    assert [fact.cell.mark for fact in ticks.about("doc1.md", "Backup")] == [False, True, True]
    both = graph_of(table("Task | Basic | Full", "Audit | ✗ | ✓", "Backup | | ✓"))
    assert fact_of(both, "Audit", "Basic").cell.mark is False
    assert ("Backup", "Basic") not in values(both)


def test_check_marks_are_never_filled_down():
    graph = graph_of(table("Wet | Dry | Outcome", "✓ | | Moss", " | ✓ | Dust"))
    assert fact_of(graph, "Dust", "Wet").cell.mark is False


@pytest.mark.parametrize("cell", ["2 GB (by mail) 9 GB (by link)", "by mail: 2 GB<br>by link: 9 GB"])
def test_several_values_in_a_cell_are_told_apart(cell):
    graph = graph_of(table("Limit | Size", f"Upload | {cell}"))
    found = [(fact.scope, fact.quantity.value, fact.cell.partial, fact.doubt) for fact in graph.facts]
    assert found == [(("by mail",), 2, True, ""), (("by link",), 9, True, "")]


def test_lines_pair_up_between_names_and_their_numbers_only():
    makers = graph_of(table("Part | Maker | Code", "Bolt | Arno<br>Brix | A-1<br>B-7"))
    assert {fact.cell.qualifier: fact.tail for fact in makers.facts if fact.cell.partial} == {
        "Arno": "A-1",
        "Brix": "B-7",
    }
    lists = graph_of(table("Meal | Monday | Friday", "Lunch | Soup<br>Bread | Fish<br>Rice"))
    assert [fact.tail for fact in lists.facts] == ["Soup\nBread", "Fish\nRice"]


def test_prose_in_a_key_cell_is_kept_apart_from_the_name():
    graph = graph_of(table("Resource | Limit", "Saved drafts. Each copy of a draft is counted. | 40"))
    assert values(graph) == {
        ("Saved drafts", "details"): "Each copy of a draft is counted.",
        ("Saved drafts", "Limit"): "40",
    }


def test_prose_in_a_key_cell_tells_namesakes_apart():
    rows = ["**Late return** Kept for more than a week | $5", "**Late return** Kept for more than a month | $20"]
    found = values(graph_of(table("Offence | Fine", *rows)))
    assert found["Late return", "Kept for more than a month", "Fine"] == "$20"


@pytest.mark.parametrize(
    "cell", ["$12.50", "7 %", "1990 days", "0.05 kg", "3 million", "5 max", "$4 bn", "2 boats", "£3 days", "9 May"]
)
def test_a_cell_holds_the_amounts_that_a_sentence_would(cell):
    assert list(quantities_in(cell, False)) == find_quantities(cell)
