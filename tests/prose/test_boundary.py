import re

import pytest
from support.prose import answers, case_with, cases_of, exam_of, status

from doceval_tui.cases.generation.statements.amounts import around
from doceval_tui.values.numbers import parse_quantity

BANDS = "| Length | Fee |\n|---|---|\n| Under 6 metres | $41 |\n| 6 to 9 metres | $55 |\n| 9 metres or more | $72 |\n"


def by_amount(source):
    return {re.search(r"\d+", question)[0]: accept[0] for question, accept in answers(source, "boundary").items()}


@pytest.mark.parametrize(
    ("source", "under", "at", "over"),
    [
        ("If an engine weighs more than 20 kg, staff must lift it.", "no", "no", "yes"),
        ("If an engine weighs 20 kg or more, staff must lift it.", "no", "yes", "yes"),
        ("Engines under 20 kg are stored free.", "yes", "no", "no"),
        ("Guests may store up to 20 kg in a locker.", "yes", "yes", "no"),
        ("Anchors must weigh at least 20 kg.", "no", "yes", "yes"),
        ("Guests must not store more than 20 kg in a locker.", "yes", "yes", "no"),
        ("The load must not exceed 20 kg.", "yes", "yes", "no"),
    ],
)
def test_just_under_at_and_just_over(source, under, at, over):
    assert by_amount(source) == {"19": under, "20": at, "21": over}


def test_an_unmet_threshold_is_not_asked_where_another_rule_has_the_outcome():
    source = "If a boat is over 9 metres, the owner must hire a pilot. If fog falls, the owner must hire a pilot."
    assert by_amount(source) == {"10": "yes"}


def test_bands_are_asked_at_their_edges_but_not_where_they_overlap():
    assert by_amount(BANDS).items() >= {"5": "$41", "6": "$55", "8": "$55", "10": "$72"}.items()
    assert "9" not in by_amount(BANDS)
    assert exam_of(BANDS).categories["boundary"].withheld["the document's bands overlap there"] == 1


def test_the_next_band_is_a_known_wrong_answer():
    case = case_with(cases_of(BANDS, "boundary"), "fee for a length of 6 metres")
    assert (status(case, "That would be $55."), status(case, "That would be $41.")) == ("pass", "fail")


def test_bands_in_a_key_value_list():
    source = "## Storage\n\n- Fewer than 2 years: 10 days\n- 2 to 5 years: 15 days\n- More than 5 years: 25 days\n"
    assert by_amount(source).items() >= {"1": "10 days", "2": "15 days", "5": "15 days", "6": "25 days"}.items()


def test_a_range_in_a_cell():
    asked = by_amount("| Dock | Depth |\n|---|---|\n| North | 20 - 30 cm |\n| South | deep |\n")
    assert {asked.get(amount, "no") for amount in ("19", "31")} == {"no"}
    assert {asked.get(amount, "yes") for amount in ("20", "21", "29", "30")} == {"yes"}
    assert len(asked) == 5


def test_minimum_maximum_and_a_tie():
    asked = answers("| dock | depth |\n|---|---|\n| North | 4 m |\n| South | 2 m |\n| East | 2 m |\n", "boundary")
    assert asked["which dock has the highest depth?"] == ("North",)
    assert "which dock has the lowest depth?" not in asked
    assert ("yes",) not in [accept for question, accept in asked.items() if "above 4 m" in question]


@pytest.mark.parametrize(
    ("text", "decimal_comma", "amounts"),
    [
        ("over $1,000", False, ["$999", "$1,000", "$1,001"]),
        ("under 0,50 kg", True, ["0,49 kg", "0,50 kg", "0,51 kg"]),
        ("at least two days", False, ["1 day", "2 days", "3 days"]),
        ("up to 1.5 million", False, ["1.4 million", "1.5 million", "1.6 million"]),
    ],
)
def test_amounts_are_written_as_the_document_writes_them(text, decimal_comma, amounts):
    quantity = parse_quantity(text, decimal_comma=decimal_comma)
    assert [amount.text for amount in around(quantity, decimal_comma)] == amounts
