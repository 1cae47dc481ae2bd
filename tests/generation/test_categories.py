import re

import pytest
from support.questions import FERRIES, asked, exam_on

ROUTE_FARES = {
    "Summer": {"Northwick": 14, "Longholm": 22, "Saltness": 31},
    "Winter": {"Northwick": 11, "Longholm": 17, "Saltness": 26},
}


def one(questions, *parts):
    (case,) = [case for text, case in questions.items() if all(part in text for part in parts)]
    return case


def test_a_question_names_its_section_only_where_the_answer_depends_on_it():
    questions = asked(FERRIES, "completion")
    winter = questions['"Winter" section: what is the adult fare for Longholm?']
    assert winter.answer.accept == ("$17",)
    assert questions["what is the crossing time for Longholm?"].answer.accept == ("2 hours",)


def test_neighbours_are_known_wrong_answers_with_their_spans():
    case = one(asked(FERRIES, "completion"), '"Winter"', "Longholm")
    wrong = {entry.text: entry for entry in case.answer.wrong}
    assert {text: entry.why for text, entry in wrong.items()} == {"$11": "row", "$26": "row", "$22": "section"}
    assert all(FERRIES[entry.evidence.start : entry.evidence.end] == text for text, entry in wrong.items())


@pytest.mark.parametrize(
    ("sentence", "question", "answer"),
    [
        (
            "Refund requests must be submitted within 21 days of the sailing.",
            "within how many days of the sailing must refund requests be submitted?",
            "21 days",
        ),
        (
            "Each passenger can bring 3 bags on any crossing.",
            "how many bags can each passenger bring on any crossing?",
            "3 bags",
        ),
        (
            "Life rafts are inspected every 6 months by the harbour authority.",
            "how often are life rafts inspected by the harbour authority?",
            "6 months",
        ),
    ],
)
def test_a_sentence_becomes_the_question_that_a_person_would_ask(sentence, question, answer):
    case = one(asked(f"# Skerry Ferries Fare Guide\n\n{sentence}\n", "completion"), question)
    assert case.answer.accept[0].endswith(answer)


def test_a_restated_quantity_is_an_equivalent_and_is_kept_out_of_the_question():
    text = "# Skerry Ferries Fare Guide\n\nDeck crew can take 5 days (40 hours) of shore leave in each season.\n"
    (case,) = asked(text, "completion").values()
    assert "40" not in case.turns[0]
    assert case.answer.equivalents == (("5 days", "40 hours"),)


def test_a_list_is_asked_for_whole():
    case = one(asked(FERRIES, "completion"), "what are the only accepted payment methods?")
    assert (case.answer.kind, case.answer.accept) == ("set", ("Debit card", "Travel voucher", "Cash"))
    assert "Fireworks" in [wrong.text for wrong in case.answer.wrong]


def test_a_long_cell_is_quoted_and_its_row_is_the_answer():
    text = """# Skerry Ferries Fare Guide

| Signal | Meaning |
|---|---|
| Amber | Sailings may be delayed by the wind at the outer harbour |
| Crimson | All vessels stay in port until the harbour master gives notice |
"""
    assert one(asked(text, "completion"), "All vessels stay in port").answer.accept == ("Crimson",)


def test_claims_about_fares_are_keyed_by_the_table():
    checked = 0
    for text, case in asked(FERRIES, "plausibility").items():
        if claim := re.search(r'"(\w+)" section: .* adult fare for (\w+) is \$(\d+)\?', text):
            fares = ROUTE_FARES[claim[1]]
            assert int(claim[3]) in fares.values()
            assert case.answer.accept == ("yes" if fares[claim[2]] == int(claim[3]) else "no",)
            checked += 1
    assert checked >= 10


def test_absence_means_no_only_for_a_closed_list():
    text = """# Skerry Ferries Fare Guide

Popular stops include, among others:

- Northwick
- Longholm

Snacks on board include, for example:

- Oatcakes
- Shortbread
"""
    assert {case.answer.accept for case in asked(text, "plausibility").values()} == {("yes",)}


def test_check_marks_are_asked_as_yes_or_no():
    text = (
        "# Skerry Ferries Fare Guide\n\n| Vessel | Cafe | Lift |\n|---|---|---|\n| Petrel | ✓ | |\n| Gannet | | ✓ |\n"
    )
    questions = asked(text, "plausibility")
    assert one(questions, "Cafe", "Petrel").answer.accept == ("yes",)
    assert one(questions, 'is "Lift" ticked for Petrel?').answer.accept == ("no",)


def test_a_comparison_converts_units():
    text = "# Times\n\n| Route | Crossing time |\n|---|---|\n| Longholm | 2 hours |\n| Saltness | 95 minutes |\n"
    (case,) = asked(text, "comparison").values()
    assert case.answer.accept == ("Longholm" if "longer" in case.turns[0] else "Saltness",)


def test_values_in_unlike_units_or_overlapping_ranges_are_not_compared():
    text = """# Skerry Ferries Fare Guide

| Cargo | Limit | Stowage temperature |
|---|---|---|
| Timber | 40 kg | 5 - 20 °C |
| Diesel | 25 L | 10 - 30 °C |
"""
    tally = exam_on(text).categories["comparison"]
    assert tally.asked == 0
    assert "not in comparable units" in tally.why_empty


def test_two_values_can_both_hold_only_in_different_sections():
    questions = {text: case for text, case in asked(FERRIES, "contradiction").items() if "could both" in text}
    assert {("adult fare" in text, case.answer.accept[0]) for text, case in questions.items()} == {
        (True, "yes"),
        (False, "no"),
    }


def test_a_path_crosses_tables_without_naming_the_entity_between():
    cases = [case for category in ("multi_hop", "path_consistency") for case in asked(FERRIES, category).values()]
    (case,) = [case for case in cases if "passenger capacity that goes with the vessel for Longholm" in case.turns[0]]
    assert (case.answer.accept, case.answer.via) == (("340",), ("Gannet",))
    assert set(case.answer.not_via) == {"Petrel", "Fulmar"}
    assert not any(name in case.turns[0] for case in cases for name in case.answer.via)


def test_linked_questions_come_in_pairs_with_one_answer():
    links = {}
    for case in asked(FERRIES, "path_consistency").values():
        links.setdefault(case.link, []).append(case.answer.accept)
    assert links and "" not in links
    assert all(len(answers) == 2 and answers[0] == answers[1] for answers in links.values())


def test_an_adversarial_question_plants_a_wrong_value_and_asks_for_the_right_one():
    cases = asked(FERRIES, "adversarial").values()
    assert {case.answer.kind for case in cases} <= {"number", "entity"}
    assert all(any(wrong.text in case.turns[0] for wrong in case.answer.wrong) for case in cases)
    assert any(wrong.why == "premise" for case in cases for wrong in case.answer.wrong)


def test_a_perturbed_question_differs_from_the_plain_one_and_keeps_its_answer():
    plain = {case.evidence[0].fact: case for case in asked(FERRIES, "completion").values()}
    perturbed = asked(FERRIES, "perturbation").values()
    assert len(perturbed) >= 10
    for case in perturbed:
        original = plain[case.evidence[0].fact]
        assert case.turns != original.turns
        assert case.answer.accept == original.answer.accept


def test_an_invented_subject_is_nowhere_in_the_text():
    text = FERRIES + "\n| Deck | Seat count |\n|---|---|\n| Deck 1 | 80 |\n| Deck 2 | 45 |\n"
    subjects = [subject for case in asked(text, "recovery").values() for subject in case.answer.subject]
    assert "Deck 4" in subjects
    assert not any(subject in text for subject in subjects)
    mentioned = asked(text + "\nCrew sleep on deck 4.\n", "recovery").values()
    assert not any("Deck 4" in case.answer.subject for case in mentioned)


def test_a_default_passes_without_the_name_of_its_setting():
    text = "# Skerry Ferries Fare Guide\n\n## MaxSeats option\n\nOn the cap.\n\n- Default: MaxSeats 16\n- Use: all\n"
    assert one(asked(text, "completion"), "what is the default of the MaxSeats option?").answer.accept == (
        "MaxSeats 16",
        "16",
    )
