"""A key keeps what qualifies it, and a figure, true or false, is one that a person could take for real."""

import pytest
from support.questions import asked, questions_under, table

from doceval_tui.grading.answers.grade import grade_answer


def fees(cell):
    return questions_under("Berths", table("Service | Fee", f"Crane | {cell}", "Tow | $70"), "completion")


def test_a_number_keeps_the_words_that_qualify_it():
    assert fees("$40 per lift after dusk")["what is the fee for Crane?"] == ("$40 per lift after dusk",)


@pytest.mark.parametrize("cell", ["$12 plus tax", "$90 or 2 tokens", "$15 a lift, up to a daily cap"])
def test_a_cell_that_goes_on_to_change_its_number_is_not_asked_for(cell):
    assert list(fees(cell)) == ["what is the fee for Tow?"]


def test_a_number_that_is_the_text_of_a_link_is_not_checked():
    body = "The pumps were replaced after [99](https://example.org/t/99) reports of flooding."

    assert not questions_under("Berths", body, "plausibility")


def test_a_linked_cell_is_a_ticket_only_if_the_address_repeats_it():
    body = table("Boat | Fault count", "Skua | [99](https://example.org/99)", "Tern | [41](https://example.org/t)")

    assert list(questions_under("Berths", body, "completion").values()) == [("41",)]


def test_a_false_age_is_near_the_true_one():
    claims = questions_under("Berths", "Hirers must be at least 18 years old to take a launch.", "plausibility")

    assert any("at least 20 years old" in claim for claim in claims)


def test_no_false_figure_is_longer_than_a_day():
    claims = questions_under("Berths", "The fuel dock is staffed for 16 hours per day.", "plausibility")

    assert list(claims.values()) == [("yes",)]


def test_numbers_in_words_are_not_called_figures():
    body = "Harbour credit expires two years after it is issued. Each berth holder receives three guest passes."
    notes = [question for question in questions_under("Berths", body, "contradiction") if "two notes" in question]

    assert notes
    assert all("the numbers" in question or "correct numbers" in question for question in notes)


def test_a_frequency_has_no_boundary():
    body = table("Part | Inspection interval", "Winch | Every 2-4 weeks", "Mast | Every 6-8 weeks")

    assert not questions_under("Berths", body, "boundary")


def test_a_list_of_causes_is_asked_for_with_what():
    body = "Berth prices are guided by the following:\n\n- Hull length\n- Season\n- Demand"

    (question,) = questions_under("Berths", body, "completion")

    assert question.startswith("what are berth prices guided by?")


def test_an_example_is_not_asked_for():
    assert not questions_under("Berths", "Example of a kit:\n\n- Rope\n- Flare\n- Horn", "completion")


def test_a_glossary_entry_that_is_a_rule_or_a_remainder_is_not_asked_for():
    body = (
        "- Wind > 30: stay in the harbour all day\n- Minor: all other faults of the hull\n"
        "- Major: any fault that stops the boat"
    )

    assert list(questions_under("Berths", body, "completion")) == ['what does "Major" refer to?']


def test_a_row_is_not_asked_for_by_keys_that_another_row_also_has():
    body = table(
        "Berth | Months | Fee",
        "Inner | May, June (dry), July | $90",
        "Inner | May, June | $40",
        "Outer | May | $30",
    )

    assert sorted(questions_under("Berths", body, "completion").values()) == [("$30",), ("$90",)]


def test_the_price_of_a_thing_is_asked_for_with_how_much():
    questions = questions_under("Berths", "The spare gate fob is $15.", "completion")

    assert list(questions) == ["how much is the spare gate fob?"]


def test_a_reply_need_not_repeat_the_qualifier():
    text = f"# Harbour Handbook\n\n{table('Service | Fee', 'Crane | $40 per lift after dusk', 'Tow | $70')}\n"
    case = asked(text, "completion")["what is the fee for Crane?"]

    for reply in ("$40", "It is $40 a lift.", "$40 per lift after dusk"):
        assert grade_answer(case.answer, case.turns[0], reply).status == "pass"


@pytest.mark.parametrize(
    ("cells", "right", "wrong"),
    [
        (("Mate", "Mate and Master"), "The Mate.", "Both the Master and the Mate."),
        (("Mate", "Mate, Master"), "The Mate. For a tow it is the Mate and Master.", "The Mate and the Master."),
        (("Mate, Bosun", "Mate, Bosun, Master"), "The mate and the bosun.", "The mate, the bosun and the master."),
    ],
)
def test_a_reply_that_adds_what_the_next_row_has_fails(cells, right, wrong):
    body = table("Service | Approver", f"Crane | {cells[0]}", f"Tow | {cells[1]}")
    ((question, case),) = (
        each for each in asked(f"# Harbour Handbook\n\n{body}\n", "completion").items() if "Crane" in each[0]
    )

    assert grade_answer(case.answer, question, right).status == "pass"
    assert grade_answer(case.answer, question, wrong).status == "fail"
