import pytest
from support.graphs import amount, fact_of, graph_of, values


@pytest.mark.parametrize(
    "text",
    [
        "- Width: 4 m\n- Colour: blue",
        "- **Width:** 4 m\n- **Colour**: blue",
        "- **Width** – 4 m\n- **Colour** – blue",
        "- Width: 4 m, Colour: blue",
        "Width: 4 m\nColour: blue",
        "Width: 4 m\n\nColour: blue",
        "Width：4 m\n\nColour：blue",
        "Width\n: 4 m\n\nColour\n: blue",
        "<dl><dt>Width</dt><dd>4 m</dd><dt>Colour</dt><dd>blue</dd></dl>",
    ],
)
def test_pairs_belong_to_their_section(text):
    graph = graph_of(f"## 2. Tent\n\n{text}\n")
    assert values(graph, "keyvalue") == {("Tent", "Width"): "4 m", ("Tent", "Colour"): "blue"}
    assert amount(graph, "Tent", "Width") == (4, "m")


@pytest.mark.parametrize(
    "text",
    [
        "Note: the gate sticks.",
        "We meet at 10:30 by the gate.",
        "The rule is this: shut the gate.",
        "- https://example.org/gate",
        "- [Gates: a history](https://example.org/gate)",
        "- Dear: <Customer name>",
        "1. Clerk: opens the gate.\n2. Driver: enters.\n3. Clerk: shuts the gate.",
    ],
)
def test_a_colon_alone_makes_no_pair(text):
    assert not graph_of(f"## Gate\n\n{text}\n").of_kind("keyvalue")


def test_a_label_owns_the_list_under_it_and_a_sentence_scopes_it():
    graph = graph_of("""
        ## Tent

        - Poles:
          - Length: 2 m
          - Weight: 1 kg

        In a storm the limits are lower:

        - Guests: 2
        - Lamps: 1
    """)
    assert values(graph, "keyvalue")["Poles", "Length"] == "2 m"
    assert graph.of_kind("keyvalue")[-1].scope == ("Tent", "In a storm the limits are lower")


def test_keys_that_come_round_again_are_records():
    graph = graph_of("## Crew\n\nName: Ada\nAge: 31\nName: Bo\nAge: 44\n\nShift: night\n")
    assert values(graph, "keyvalue") == {("Ada", "Age"): "31", ("Bo", "Age"): "44", ("Crew", "Shift"): "night"}


def test_front_matter_describes_the_document_but_for_what_steers_a_site():
    graph = graph_of("---\ntitle: Camp rules\nlayout: page\nowner: Ranger\n---\n\nWelcome.\n")
    assert values(graph, "keyvalue") == {("Camp rules", "owner"): "Ranger"}


def test_a_dash_ends_a_key_where_every_item_has_one():
    graph = graph_of("# Replies\n\n- Urgent - 4 hours\n- Normal - 2 days\n- Low - 1 week\n")
    assert fact_of(graph, "Replies", "Normal").tail == "2 days"
    assert graph_of("# Stays\n\n- 1 - 3 nights\n- 4 - 6 nights\n- 7 - 9 nights\n").of_kind("keyvalue") == []


def test_pairs_under_a_pair_belong_to_its_key():
    graph = graph_of("## Boats\n\n- Tern: the sloop, which is kept at the north pier\n  - Crew: 4\n  - Hull: oak\n")
    assert values(graph, "keyvalue")["Tern", "Hull"] == "oak"


def test_a_blank_to_fill_is_no_value_and_an_example_is_in_doubt():
    assert graph_of("- Mail: desk@<club>\n- Release: vX.Y.Z\n").facts == ()
    assert fact_of(graph_of("A short example:\n\n- Crew: 4\n- Hull: oak\n"), "A short example", "Crew").doubt


def test_pairs_are_not_also_members():
    graph = graph_of("Pump faults:\n\n- 11 – dry run\n- 12 – blocked inlet\n- 13 – low voltage\n")
    assert [fact.kind for fact in graph.facts] == ["keyvalue"] * 3
