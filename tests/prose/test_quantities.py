import pytest
from support.prose import facts_of, triples


def test_a_quantity_has_its_subject_predicate_and_slot():
    (fact,) = facts_of("Visiting boats may stay for up to 14 nights.", "prose")
    assert (fact.head, fact.relation, fact.tail) == ("visiting boats", "may stay for up to …", "up to 14 nights")
    assert (fact.quantity.value, fact.quantity.bound) == (14, "at_most")
    assert fact.statement.sentence[slice(*fact.statement.slot)] == "14 nights"


@pytest.mark.parametrize(
    ("sentence", "tail", "bound"),
    [
        ("Lines must be between 8 and 12 metres long.", "between 8 and 12 metres", "range"),
        ("Berths have a minimum depth of 2 metres.", "2 metres", "at_least"),
        ("The gate locks after three failed attempts.", "three failed attempts", "exact"),
        ("Members get two weeks (14 days) of storage.", "two weeks", "exact"),
    ],
)
def test_ranges_bounds_words_and_restatements(sentence, tail, bound):
    (fact,) = facts_of(sentence, "prose")
    assert (fact.tail, fact.quantity.bound) == (tail, bound)


def test_a_date_is_a_value_without_a_quantity():
    (fact,) = facts_of("The season opens on 3 April 2031.", "prose")
    assert (fact.tail, fact.quantity) == ("3 April 2031", None)


@pytest.mark.parametrize(
    "source",
    [
        "Radios must meet the terms of Section 4.2 and ISO 9001.",
        "The gate uses two-factor sign-in.",
        "For example, you moor for 9 nights. You then owe $180.",
        "Fees are charged by the night (e.g. 3 nights).",
        "## Examples\n\nThe boat stays for 6 nights.",
        "Please allow <number> days, or 4 days for <name>.",
    ],
)
def test_identifiers_examples_and_templates_are_no_values(source):
    assert facts_of(source, "prose") == []


def test_an_item_completes_its_lead_in():
    source = "Every boat must carry:\n\n- a line of 20 metres\n- an anchor\n"
    assert triples(source, "prose") == [("every boat", "must carry a line of …", "20 metres")]
    assert facts_of(source, "prose")[0].source.quote == "a line of 20 metres"


def test_the_section_tells_like_sentences_apart():
    first, second = facts_of("# A\n\nA pass lasts 3 days.\n\n# B\n\nA pass lasts 9 days.\n", "prose")
    assert (first.scope, second.scope) == (("A",), ("B",))
    assert first.group != second.group


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("The default limit for the log is 2000.", ["2000"]),
        ("Toilets must meet the terms of 33 CFR Part 159.", []),
        ("The guide to tides [4] describes the method.", []),
        ("The fee is $40, not $60.", ["$40"]),
        ("The limit was first set in 2000.", []),
        ("You can raise it to values as large as 4096.", ["4096"]),
    ],
)
def test_a_bare_setting_is_a_value_and_a_year_or_a_citation_is_not(sentence, values):
    assert [fact.tail for fact in facts_of(sentence, "prose")] == values
