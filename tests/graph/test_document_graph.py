from dataclasses import fields, replace

import networkx
import pytest
from support.graphs import fact_of, graph_of, table

from doceval_tui.documents.markdown.reader import read_markdown
from doceval_tui.errors import DocumentError
from doceval_tui.graph.build import build_graph
from doceval_tui.graph.diff import diff_graphs
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.network import entity_node
from doceval_tui.graph.register import Register

TOWNS = table("Town | Office", "Aldby | RWO", "Brill | Coast Desk")
OFFICES = table("Office | Staff", "River Works Office (RWO) | 12", "Coast Desk | 4")


def test_ids_survive_a_new_row_title_section_number_and_value():
    old = graph_of("# Fares 1\n## 1. Bus\n" + table("Zone | Fare", "Inner | $2"))
    new = graph_of("# Fares 2\nHello.\n## 3. Bus\n" + table("Zone | Fare", "Outer | $5", "Inner | $3"))
    before, after = fact_of(old, "Inner", "Fare"), fact_of(new, "Inner", "Fare")
    assert before.id == after.id
    assert before.value_hash != after.value_hash


def test_a_value_links_to_the_entity_it_names_through_an_alias():
    graph = graph_of(TOWNS + OFFICES)
    assert [fact.tail for fact in graph.follow(fact_of(graph, "Aldby", "Office"))] == ["12"]
    path = networkx.shortest_path(graph.network, entity_node(graph, "doc1.md", "Aldby"), f"value:{graph.facts[2].id}")
    assert [graph.network.nodes[node]["label"] for node in path] == ["Aldby", "RWO", "12"]


def test_entities_of_different_documents_stay_apart():
    graph = graph_of(TOWNS, OFFICES)
    assert not graph.links
    assert networkx.number_weakly_connected_components(graph.network) == 2


def test_a_table_of_abbreviations_gives_aliases():
    graph = graph_of(table("Short | Long", "RWO | River Works Office", "CD | Coast Desk"))
    assert graph.aliases_of("doc1.md", "cd") == ("Coast Desk",)


def test_sections_are_joined_by_their_links():
    network = graph_of("# Guide\n\n## Fees\n\nSee [how](#paying-up).\n\n## Paying up\n\nBy card.\n").network
    links = [(start, end) for start, end, relation in network.edges(data="relation") if relation == "links to"]
    assert [[network.nodes[node]["label"] for node in link] for link in links] == [["Fees", "Paying up"]]


def test_the_register_refuses_a_number_that_does_not_match_its_hash():
    number, _ = graph_of(OFFICES).register
    assert (number.text, number.value) == ("12", 12.0)
    with pytest.raises(DocumentError, match="does not match its hash"):
        list(Register([number._replace(value=13.0)]))


def changes(old, new):
    diff = diff_graphs(build_graph([read_markdown(old, "v1.md")]), build_graph([read_markdown(new, "v2.md")]))
    return [
        (change.kind, change.before and change.before.tail, change.after and change.after.tail)
        for change in diff.changes
    ]


def test_a_diff_pairs_facts_across_file_names():
    old, new = table("Zone | Fare", "A | $2", "B | $3", "C | $4"), table("Zone | Fare", "D | $9", "B | $3", "A | $1")
    assert changes(old, new) == [("changed", "$2", "$1"), ("added", None, "$9"), ("removed", "$4", None)]


def test_a_renamed_heading_changes_no_fact():
    assert changes("## Bus\n" + OFFICES, "## Coach\n" + OFFICES) == []


def test_a_moved_threshold_is_a_change_and_not_a_new_rule():
    text = "If a parcel weighs more than {} kg, the driver must use a trolley.\n"
    found = changes(text.format(20), text.format(25))
    assert found
    assert {kind for kind, _, _ in found} == {"changed"}


def test_facts_are_found_by_row_and_column():
    graph = graph_of(table("Zone | Day | Night", "A | $2 | $3", "B | $4 | $5"))
    fact = fact_of(graph, "B", "Day")
    assert [each.tail for each in graph.row(fact)] == ["$4", "$5"]
    assert [each.tail for each in graph.column(fact)] == ["$2", "$4"]


def test_a_fact_keeps_every_other_field_when_it_gets_its_id():
    fact = Fact(*(field.name for field in fields(Fact)))
    assert fact.with_id("new") == replace(fact, id="new")
