"""Each check passes on a sound graph, and goes red when its fault is planted."""

from dataclasses import replace
from pathlib import Path

import pytest
from support.graphs import fact_of, graph_of, table, with_changed

from doceval_tui.documents.reading import read_document
from doceval_tui.graph.build import build_graph
from doceval_tui.graph.diagnostics import diagnose
from doceval_tui.graph.register import Number, Register

FARES = table("Route | Fare | Seats", "North | $12 | 40", "South | $9 | 55", "East | $15 | 20", "West | $7 | 31")
STEPS = "To {}, follow these steps:\n\n1. {}\n2. {}\n\n"


def check(graph, name):
    return next(diagnostic for diagnostic in diagnose(graph) if diagnostic.check == name)


def assert_fails(graph, name, *facts):
    diagnostic = check(graph, name)
    assert diagnostic.status == "fail", diagnostic.detail
    assert set(diagnostic.facts) == {fact.id for fact in facts}


def test_a_sound_graph_passes_whatever_applies():
    statuses = {diagnostic.check: diagnostic.status for diagnostic in diagnose(graph_of(FARES))}
    assert statuses.pop("holonomy") == "not_applicable"
    assert list(statuses.values()) == ["pass"] * 6


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[2].glob("sample_docs/*.md")), ids=lambda path: path.name)
def test_no_sample_fails_a_check(path):
    assert [each.detail for each in diagnose(build_graph([read_document(path)])) if each.status == "fail"] == []


@pytest.mark.parametrize("reseal", [False, True])
def test_exact_recall_sees_a_changed_number_with_or_without_a_new_hash(reseal):
    graph = graph_of(FARES)
    fact = fact_of(graph, "North", "Fare")
    first, *others = graph.register
    wrong = replace(fact.quantity, value=12.000001)
    planted = Number.sealed(*first[:3], wrong) if reseal else first._replace(unit="EUR")
    assert_fails(replace(graph, register=Register([planted, *others])), "exact_recall", fact)


def test_exact_recall_sees_a_fact_that_left_its_registered_number():
    graph = graph_of(FARES)
    fact = fact_of(graph, "North", "Fare")
    assert_fails(with_changed(graph, fact, quantity=replace(fact.quantity, value=9.0)), "exact_recall", fact)


@pytest.mark.parametrize("change", [{"tail": "$9"}, {"head": "South"}, {"relation": "Seats"}])
def test_triple_scoring_sees_any_swapped_part(change):
    graph = graph_of(FARES)
    fact = fact_of(graph, "North", "Fare")
    assert_fails(with_changed(graph, fact, **change), "triple_scoring", fact)


def test_triple_scoring_sees_a_tail_that_brought_its_own_span():
    graph = graph_of(FARES)
    fact, neighbour = fact_of(graph, "North", "Fare"), fact_of(graph, "South", "Fare")
    assert_fails(with_changed(graph, fact, tail=neighbour.tail, source=neighbour.source), "triple_scoring", fact)


def test_triple_scoring_sees_a_value_from_another_sentence():
    graph = graph_of("Tickets are valid for 30 days. Passes are valid for 90 days.\n")
    first, second = graph.of_kind("prose")
    assert_fails(with_changed(graph, first, tail=second.tail), "triple_scoring", first)


def test_sphere_embedding_sees_names_that_coincide_and_doubts_their_facts():
    graph = graph_of(table("Firm | Fee", "Acme Freight | $5", "ACME freight. | $8", "Other | $2"))
    assert_fails(graph, "sphere_embedding", *graph.facts[:2])
    assert [bool(fact.doubt) for fact in graph.facts] == [True, True, False]


def test_sphere_embedding_warns_of_close_names_but_not_of_numbered_ones():
    close = table(
        "Firm | Fee", "International Freight Forwarding Service | $5", "International Freight Forwarding Services | $8"
    )
    numbered = table("Firm | Fee", "International Freight Forwarding 1 | $5", "International Freight Forwarding 2 | $8")
    assert check(graph_of(close), "sphere_embedding").status == "warn"
    assert check(graph_of(numbered), "sphere_embedding").status == "pass"


def test_orthogonality_sees_a_duplicated_column_but_not_matching_ticks():
    graph = graph_of(table("Route | Out | Back", "N | 12 | 12", "S | 9 | 9", "E | 15 | 15", "W | 7 | 7"))
    assert_fails(graph, "operator_orthogonality", *graph.facts)
    ticks = graph_of(table("Route | Out | Back", "N | ✓ | ✓", "S | ✓ | ✓", "E | ✓ | ✓", "W | ✓ | ✓"))
    assert check(ticks, "operator_orthogonality").status == "pass"


@pytest.mark.parametrize(
    "texts",
    [
        [table("Route | Fare", "North | $12", "North | $14")],
        ["## Bus\n\n- Fare: $12\n- Fare: $14\n"],
        ["# Fares\n\n- Bus: $12\n", "# Fares\n\n- Bus: $14\n"],
        ["## Day\n\nDrivers must wear a cap.\n\n## Night\n\nDrivers must not wear a cap.\n"],
        ["# Uniform\n\nDrivers must wear a cap.\n", "# Safety\n\nDrivers must not wear a cap.\n"],
    ],
)
def test_tension_sees_two_values_or_opposed_duties_and_doubts_both(texts):
    graph = graph_of(*texts)
    doubted = [fact for fact in graph.facts if fact.doubt]
    assert len(doubted) == 2
    assert_fails(graph, "tension", *doubted)


@pytest.mark.parametrize(
    "text",
    [
        "## Bus\n\n- Trip: 2 hours\n- Trip: 120 minutes\n",
        "If it rains, drivers must wear a cap. If it is hot, drivers must not wear a cap.\n",
    ],
)
def test_tension_allows_what_only_looks_opposed(text):
    assert check(graph_of(text), "tension").status == "pass"


def test_tension_only_warns_of_equal_names_in_unrelated_documents():
    graph = graph_of(
        "# Kettle\n" + table("Part | Weight", "Lid | 90 g"), "# Urn\n" + table("Part | Weight", "Lid | 300 g")
    )
    assert check(graph, "tension").status == "warn"
    assert not any(fact.doubt for fact in graph.facts)


def depots(last_country):
    rows = ["One | Lyon | France", "Two | Graz | Austria", "Three | Nice | France", f"Four | Linz | {last_country}"]
    cities = ["Lyon | France", "Graz | Austria", "Nice | France", "Linz | Austria"]
    return graph_of(table("Depot | City | Country", *rows) + table("City | Country", *cities))


def test_holonomy_sees_two_paths_that_end_apart():
    assert check(depots("Austria"), "holonomy").status == "pass"
    graph = depots("France")
    path = [fact_of(graph, "Four", "Country"), fact_of(graph, "Four", "City"), fact_of(graph, "Linz", "Country")]
    assert_fails(graph, "holonomy", *path)
    assert all(fact.doubt for fact in path)


def test_holonomy_sees_a_cycle_of_steps():
    forwards = STEPS.format("close the shop", "Lock the door.", "Set the alarm.")
    assert check(graph_of(forwards), "holonomy").status == "pass"
    graph = graph_of(forwards + STEPS.format("close the shop", "Set the alarm.", "Lock the door."))
    assert_fails(graph, "holonomy", *graph.of_kind("order"))


def test_coverage_names_what_gave_no_fact_and_fails_on_nothing_at_all():
    partly = check(graph_of("## Fares\n" + FARES + "## Story\n\nOnce, 17.\n"), "coverage")
    assert partly.status == "warn"
    assert "Story" in partly.findings[0]
    assert "17" in partly.findings[1]
    assert check(graph_of("Hello there.\n"), "coverage").status == "fail"


def test_coverage_fails_when_most_tables_are_lost():
    graph = graph_of("".join(f"## {name}\n{FARES}" for name in "ABCD"))
    assert check(replace(graph, facts=graph.facts[:8]), "coverage").status == "fail"


def test_a_threshold_in_a_lead_in_is_not_looked_for_in_the_items():
    graph = graph_of("If a claim is over $500, you must:\n\n- attach the receipt\n- tell your manager\n")
    assert any(fact.statement.threshold for fact in graph.facts)
    assert check(graph, "exact_recall").status != "fail"
