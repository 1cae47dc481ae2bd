import pytest
from support.prose import facts_of, triples


@pytest.mark.parametrize(
    ("sentence", "condition", "outcome"),
    [
        ("If the flag is red, boats must stay in.", "the flag is red", "boats must stay in"),
        ("Boats must stay in when the flag is red.", "the flag is red", "boats must stay in"),
        ("If the flag is red the gate is locked.", "the flag is red", "the gate is locked"),
        ("Should you run aground, call the warden.", "you run aground", "call the warden"),
        ("If you don't pay, the berth is let.", "you don't pay", "the berth is let"),
        ("Boats that leak oil are towed.", "boats that leak oil", "are towed"),
        ("Boats over 12 metres need a pilot.", "boats over 12 metres", "need a pilot"),
        ("To hire a boat, you must show a licence.", "to hire a boat", "you must show a licence"),
        ("Failure to pay may result in a ban.", "failure to pay", "may result in a ban"),
        ("Dogs are kept out unless they are on a lead.", "unless they are on a lead", "dogs are kept out"),
    ],
)
def test_a_condition_first_last_or_without_if(sentence, condition, outcome):
    assert triples(sentence, "rule") == [(condition, "then", outcome)]


@pytest.mark.parametrize(
    "sentence",
    [
        "The warden checks if the gate is shut.",
        "Fees are due even if the boat is away.",
        "Add a fender if necessary.",
        "For example, if you stay late, you pay more.",
        "If it does, the berth is let.",
        "It is best if the engine is warm.",
        "Defines the fee when the boat is longer than its berth.",
    ],
)
def test_not_every_if_makes_a_rule(sentence):
    assert triples(sentence, "rule") == []


@pytest.mark.parametrize(
    ("words", "bound"),
    [("more than 20 kg", "above"), ("20 kg or more", "at_least"), ("under 20 kg", "below"), ("up to 20 kg", "at_most")],
)
def test_the_threshold_says_whether_it_is_inclusive(words, bound):
    (rule,) = facts_of(f"If an engine weighs {words}, staff lift it.", "rule")
    assert (rule.statement.threshold.value, rule.statement.threshold.bound) == (20, bound)


def test_each_alternative_of_a_list_is_a_condition():
    source = "Call the warden if any of the following occur:\n\n- A line parts\n- A hull leaks\n"
    assert [head for head, _, _ in triples(source, "rule")] == ["a line parts", "a hull leaks"]


def test_conditions_joined_by_and_are_one():
    source = "You may race if:\n\n- you are a member, and\n- your boat is insured.\n"
    assert triples(source, "rule") == [("you are a member and your boat is insured", "then", "you may race")]


def test_a_list_that_says_neither_and_nor_or_is_not_asked_about():
    rules = facts_of("You may race if:\n\n- you are a member\n- your boat is insured\n", "rule")
    assert [rule.statement.standalone for rule in rules] == [False, False]


def test_a_sentence_in_a_cell_is_scoped_by_its_row():
    (rule,) = facts_of("| Dock | Note |\n|---|---|\n| North | If the tide is low, use the ladder. |\n", "rule")
    assert (rule.head, rule.scope) == ("the tide is low", ("North",))


@pytest.mark.parametrize(
    "sentence",
    [
        "When the club opened, the fee was low.",
        "To do this, you must use the crane.",
        "Without a lid the stove creates a draught that can be felt.",
        "No more than two guests may stay overnight.",
        "For sailing instructions, see the notice board.",
        "When doing so, mind the mast.",
        "The grant of a berth under Section 2 does not bind the club.",
    ],
)
def test_a_story_or_a_pointer_is_no_rule(sentence):
    assert triples(sentence, "rule") == []


@pytest.mark.parametrize(
    ("sentence", "condition"),
    [
        ("Guests in breach of the rules lose their key.", "guests in breach of the rules"),
        ("In boats with a stove, fit an alarm.", "in boats with a stove"),
        ("For a claim to be paid, it must have a receipt.", "for a claim to be paid"),
        ("Exceeding the speed limit results in a fine.", "exceeding the speed limit"),
        ("In the event the pump fails, call the warden.", "the pump fails"),
        ("Any violation may result in a ban.", "any violation"),
        (
            "If the pump fails – due to frost, for instance – the berth may be closed.",
            "the pump fails – due to frost, for instance",
        ),
        ("Call the warden should you need a berth.", "you need a berth"),
        ("Any attempt to force the gate will result in a ban.", "any attempt to force the gate"),
        ("Guests may swim, but only if the flag is green.", "only if the flag is green"),
        ("Assuming the wind drops, the race starts at noon.", "the wind drops"),
    ],
)
def test_a_case_put_without_if(sentence, condition):
    assert [head for head, _, _ in triples(sentence, "rule")] == [condition]


def test_a_score_counts_nothing():
    assert [tail for _, _, tail in triples("A ratio above 0.4 triggers a review of the berth.", "prose")] == [
        "above 0.4"
    ]
