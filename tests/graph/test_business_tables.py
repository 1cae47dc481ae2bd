"""Tables as accounts, staff lists, price lists and trial reports have them."""

import pytest
from support.graphs import amount, graph_of, table, table_graph, values
from support.prose import document_of

from doceval_tui.documents.reading import read_document
from doceval_tui.graph.build import build_graph
from doceval_tui.graph.diagnostics import diagnose


def scopes(graph):
    return {(fact.head, fact.tail): fact.scope for fact in graph.facts}


def doubted(graph):
    return [fact.tail for fact in graph.facts if fact.doubt]


def csv(folder, text):
    (folder / "a.csv").write_text(text)
    return build_graph([read_document(folder / "a.csv")])


def test_subtotals_without_a_name_go_to_no_row():
    graph = table_graph("Cost|Sum", "Boats:|", "Oars|4", "Sails|5", " |9", "Yard:|", "Tar|1", "Rope|2", " |3", "Net|12")
    assert scopes(graph) == {
        ("Oars", "4"): ("Boats",),
        ("Sails", "5"): ("Boats",),
        ("Tar", "1"): ("Yard",),
        ("Rope", "2"): ("Yard",),
        ("Net", "12"): (),
    }


def test_the_foot_of_an_invoice_is_no_part_of_its_last_line():
    graph = table_graph("Item|Qty|Each|Sum", "Oar|2|10|20", "Tar|1|5|5", " | |Subtotal|25", " | |Tax|5")
    assert [fact.tail for fact in graph.facts if fact.head == "Tar"] == ["1", "5", "5"]


def test_a_total_is_its_groups_only_if_each_group_has_one():
    rows = ["East|Pier|1", " |Dock|2", " |Subtotal|3", "West|Quay|4", " |Slip|5", " |Subtotal|9", " |Grand total|12"]
    graph = table_graph("Shore|Site|Staff", *rows)
    assert scopes(graph)["Subtotal", "9"] == ("West",)
    assert [fact.tail for fact in graph.facts if fact.head == "Grand total"] == ["12"]


def test_plain_section_rows_are_known_by_opening_the_table():
    graph = table_graph("Leave|Days", "Paid| ", "Shore|20", "Sick|9", "Unpaid| ", "Study|30", "Voyage|90")
    assert scopes(graph)["Study", "30"] == ("Unpaid",)


@pytest.mark.parametrize(
    ("label", "column"),
    [
        ("Deck", ["", "Fore", "", "", "Aft", ""]),
        ("Deck", ["Fore", "Fore", "", "Aft", "", ""]),
        ("Deck", ["Fore", "", "Aft", "", "Fore", ""]),
        ("Status", ["New", "", "", "Sold", "", ""]),
    ],
    ids=["centred", "typed on each row", "not in groups", "optional"],
)
def test_blanks_that_need_not_mean_as_above_are_not_filled(label, column):
    names = ["Oar", "Tar", "Net", "Pump", "Lamp", "Horn"]
    graph = table_graph(f"{label}|Name|Stock", *(f"{own} |{name}|3" for own, name in zip(column, names, strict=True)))
    assert [fact.tail for fact in graph.facts if fact.relation == label] == list(filter(None, column))


def test_a_missing_code_is_not_the_code_above():
    graph = table_graph("Code|Item|Fee", "A1|Oar|2", "A2|Tar|1", " |Postage|9", "B1|Net|3", "B2|Pump|4")
    assert [fact.tail for fact in graph.facts if fact.head == "A2"] == ["Tar", "1"]


def test_rows_beside_a_centred_name_are_in_doubt():
    rows = [" |Day|1", "Yawl|Week|2", " |Year|3", " |Day|4", "Junk|Week|5", " |Year|6"]
    assert all(fact.doubt for fact in table_graph("Boat|Term|Fee", *rows).facts)


@pytest.mark.parametrize("header", ["Boat|Fee|Boat|Fee", "Sail|Fee|Motor|Fee"])
def test_tables_side_by_side_under_repeated_labels(header):
    graph = table_graph(header, "Yawl|1|Tug|3", "Junk|2|Ferry|4")
    assert {fact.head: fact.tail for fact in graph.facts} == {"Yawl": "1", "Junk": "2", "Tug": "3", "Ferry": "4"}


def test_an_empty_column_parts_tables_of_different_lengths():
    graph = table_graph("Boat|Fee| |Pier|Depth", "Yawl|1| |East|7", "Junk|2| |West|8", "Tug|3| | | ")
    assert values(graph)["West", "Depth"] == "8"
    assert len(graph.facts) == 5


@pytest.mark.parametrize(
    ("above", "corner"),
    [("(€ in millions, unaudited)", "Line"), ("", "€m"), ("Table 1: Sales in millions of EUR", "Line")],
)
def test_a_magnitude_stated_once_holds_for_amounts_but_not_surely_for_counts(above, corner):
    rows = f"|{corner}|Spring|Autumn|\n|-|-|-|\n|Berths|€1.5|€2|\n|Fuel (net)|3|4|\n|Staff|70|80|\n|Growth (%)|5|6|\n"
    graph = build_graph([document_of(f"{above}\n\n{rows}")])
    assert amount(graph, "Berths", "Spring") == (1_500_000, "EUR")
    assert amount(graph, "Fuel (net)", "Spring") == (3_000_000, "EUR")
    assert amount(graph, "Growth (%)", "Spring") == (5, "%")
    assert doubted(graph) == ["70", "80"]
    assert "fail" not in {found.status for found in diagnose(graph)}


def test_a_sentence_about_thousands_puts_bare_amounts_in_doubt():
    graph = build_graph([document_of("Sums are in thousands.\n\n|Line|Sum|\n|-|-|\n|Fuel|3|\n|Share|5%|\n")])
    assert doubted(graph) == ["3"]


def test_a_p_value_does_not_take_the_unit_of_its_row():
    graph = table_graph("Measure|Arm 1|Arm 2|p value", "Mass (kg)|70|72|0.4", "Height (cm)|170|171|0.8")
    assert amount(graph, "Mass (kg)", "p value") == (0.4, "")


@pytest.mark.parametrize("value", ["(1,200)", "$(40)", "45-", "30 CR", "ditto", '"'])
def test_a_cell_that_is_not_to_be_taken_as_written_is_in_doubt(value):
    assert doubted(table_graph("Line|Sum", "Fuel|3", f"Tar|{value}")) == [value]


def test_a_day_count_is_in_doubt_only_under_a_date():
    graph = table_graph("Boat|Due date|Paid to date", "Yawl|45300|41000", "Junk|2024-05-01|900")
    assert doubted(graph) == ["45300"]


@pytest.mark.parametrize(
    ("written", "value"),
    [("$12*", "$12"), ("5 GB²", "5 GB"), ("n/a†", None), ("9 m²", "9 m²"), ("10⁻³", "10⁻³"), ("2.*", "2.*")],
)
def test_a_footnote_mark_is_no_part_of_an_amount(written, value):
    assert values(table_graph("Plan|Limit", "Tin|3", f"Gold|{written}")).get(("Gold", "Limit")) == value


def test_a_currency_sign_in_a_column_of_its_own_is_no_value():
    graph = table_graph("Line|Spring| |Autumn| ", "Fuel|$|30|$|40", "Tar| |5| |6")
    assert [(fact.relation, fact.tail) for fact in graph.facts if fact.head == "Fuel"] == [
        ("Spring", "30"),
        ("Autumn", "40"),
    ]


def test_a_name_alone_among_check_marks_is_not_a_row_of_noes():
    graph = table_graph("Perk|Tin|Gold", "Locker|✓|✓", "Ashore| | ", "Sauna| |✓")
    assert "Ashore" not in {fact.head for fact in graph.facts}
    assert values(graph)["Sauna", "Tin"] == "no"


def test_columns_that_say_when_are_no_things():
    graph = table_graph("Feature|Added|Removed", "Fax|v1.2|v3.0", "Pager|v1.4|v2.2")
    assert not any(fact.cell.transposed for fact in graph.facts)


def test_a_short_plain_line_under_a_bold_name_is_no_part_of_it():
    graph = table_graph("Fault|Fine", "**Late return**<br>No call|20", "**Lost key**|5")
    assert values(graph)["Late return", "Fine"] == "20"


def test_lists_may_have_a_gap_and_a_count():
    hulls = ["Oak", "Ash", "Elm", "", "3", "", ""]
    rigs = ["Yawl", "Ketch", "Sloop", "Junk", "", "Cutter", "Brig"]
    keels = ["Fin", "Long", "Twin", "Wing", "", "", ""]
    graph = table_graph("Hull|Rig|Keel", *(" |".join(row) + " " for row in zip(hulls, rigs, keels, strict=True)))
    assert {fact.kind for fact in graph.facts} == {"member"}
    assert [fact.tail for fact in graph.facts if fact.head == "Hull"] == ["Oak", "Ash", "Elm"]


def test_notes_above_a_plain_header_are_no_header(tmp_path):
    graph = csv(tmp_path, "draft,,ask,Ann\nsee,the,,log\nBoat,Berth,Fee,Tax\nYawl,A,40,4\nJunk,B,50,5\n")
    assert {fact.relation for fact in graph.facts} == {"Berth", "Fee", "Tax"}


def test_the_first_of_two_header_rows_is_no_pair(tmp_path):
    graph = csv(tmp_path, "Boat,Fee,,,\n,Pier,Dock,Quay,Slip\nYawl,1,2,3,4\nJunk,5,6,7,8\n")
    assert values(graph)["Junk", "Fee Quay"] == "7"
    assert len(graph.facts) == 8


def test_years_under_periods_are_part_of_the_header():
    graph = table_graph(" |Summer| |Winter| ", " |2031|2030|2031|2030", "Fuel|1|2|3|4", "Tar|5|6|7|8")
    assert values(graph)["Tar", "Winter 2030"] == "8"


def test_a_bold_row_of_new_labels_heads_the_rows_below_it():
    graph = table_graph("Berth|Week|Year", "Pier|5|50", "**Extra**|**Setup**|**Each use**", "Crane|20|2")
    assert values(graph) == {
        ("Pier", "Week"): "5",
        ("Pier", "Year"): "50",
        ("Crane", "Setup"): "20",
        ("Crane", "Each use"): "2",
    }


def test_a_row_after_groups_of_the_same_names_is_in_no_group():
    graph = table_graph("Fee|Sum", "Entry:|", "Adult|1", "Child|2", "Yearly:|", "Adult|3", "Child|4", "Key deposit|5")
    assert scopes(graph)["Child", "4"] == ("Yearly",)
    assert scopes(graph)["Key deposit", "5"] == ()


def test_a_measurement_names_no_row_but_a_scale_does():
    def rows(*lengths):
        return table_graph("Length|Mass", *(f"{length}|{row}" for row, length in enumerate(lengths)))

    assert len(doubted(rows(4.2, 3.1, 5.5, 2.8, 6.1, 3.3))) == 6
    assert not doubted(rows(0.5, 1.5, 2.5, 3.5, 4.5, 5.5))


def test_one_label_may_run_on_into_a_further_bold_row():
    graph = table_graph("**Boat**|**Crew**|**Daily**", " | |**Fee**", "Yawl|2|40", "Junk|5|Ask")
    assert values(graph)["Yawl", "Daily Fee"] == "40"


def test_pairs_that_are_given_as_examples_are_in_doubt():
    assert doubted(graph_of("Examples:\n\n- Boat: Puffin\n- Berth: 12\n")) == ["Puffin", "12"]


def test_a_long_label_ends_the_group_above_it():
    label = "Boats that stay for more than one night in the winter"
    graph = table_graph("Boat|Fee", "**Day visitors**|", "Yawl|1", f"**{label}**|", "Junk|2")
    assert scopes(graph)["Junk", "2"] == (label,)


def test_brackets_in_a_table_of_money_are_a_minus():
    graph = graph_of("($ in thousands)\n" + table("Line|Sum", "Fuel|3,000", "Tar|(1,200)", "Rope|(80)", "Oil|5"))
    assert [amount(graph, line, "Sum") for line in ("Tar", "Rope")] == [(-1_200_000, "USD"), (-80_000, "USD")]
    assert [number.value for number in graph.register] == [3000, -1200, -80, 5]
    assert diagnose(graph)[0].status == "pass"


def test_brackets_elsewhere_are_no_minus():
    assert amount(table_graph("Term|Estimate", "Slope|0.42", "Error|(0.03)", "Base|1.10"), "Error", "Estimate") is None


@pytest.mark.parametrize(("value", "is_doubted"), [("10.5 0.9 9.6", True), ("1.5 - 2.5", False), ("1 250,5", False)])
def test_the_amounts_of_several_columns_in_one_cell_are_in_doubt(value, is_doubted):
    assert bool(doubted(table_graph("Boat|Load", f"Yawl|{value}"))) == is_doubted


def test_a_header_of_measurements_may_be_a_row_of_data():
    graph = table_graph("May|3.10|9.25|4.40|8.75|2.05|7.50", "June|1|2|3|4|5|6", "July|6|5|4|3|2|1")
    assert len(doubted(graph)) == 12


@pytest.mark.parametrize(
    "rows",
    [
        ["Yawl|Red", "Junk|Teal", "Sloop|Blue", "|Grey", "|Pink"],
        ["Ark|Blue", "Dhow|Grey", "Junk|Red", "Ketch|Teal", "Sloop|", "Yawl|"],
    ],
)
def test_lists_side_by_side_are_no_rows(rows):
    graph = table_graph("Boats|Colours", *rows)
    assert {(fact.kind, fact.head) for fact in graph.facts} == {("member", "Boats"), ("member", "Colours")}


def test_a_column_of_notes_with_its_own_headings_belongs_to_no_row():
    graph = table_graph("Boat|Berth|Pack", "Yawl|A1|Boots", "Junk|B2|", "Sloop|C3|**Leave behind**", "Ark|D4|Pets")
    assert {fact.relation for fact in graph.of_kind("table")} == {"Berth"}
    assert [(fact.head, fact.tail) for fact in graph.of_kind("member")] == [("Pack", "Boots"), ("Leave behind", "Pets")]


def test_the_label_of_a_second_field_is_no_value():
    graph = table_graph("Entry|Spring|Autumn", "Phone:||Fax:", "Crew|4|5")
    assert set(values(graph).values()) == {"4", "5"}


def test_the_numbers_of_items_name_their_rows():
    graph = table_graph("Item|Duty", "2.02|Lock the gate", "5.01|Log boats", "1.03|Sweep")
    assert values(graph)["5.01", "Duty"] == "Log boats"


def test_years_under_a_merged_label_are_a_header_also_when_typed_again():
    def row(*cells):
        return "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"

    top = "<tr><td><b>Berth</b></td><td colspan=3><b>Fee</b></td></tr>"
    years = [f"<b>{label}</b>" for label in ("Size", 2021, 2022, 2023)]
    graph = graph_of(f"<table>{top}{row(*years)}{row('S', 4, 5, 6)}{row(*years[:3], '')}{row('L', 7, 8, 9)}</table>")
    assert len(graph.facts) == 6
    assert values(graph)["L", "Fee 2022"] == "8"


def test_labels_over_one_row_of_money_are_pairs():
    graph = table_graph("Takings|Costs|Left", "$900|$400|$500")
    assert {fact.relation: fact.tail for fact in graph.facts} == {"Takings": "$900", "Costs": "$400", "Left": "$500"}
