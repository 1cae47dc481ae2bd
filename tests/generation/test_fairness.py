import re

import pytest
from support.questions import FERRIES, asked, exam_on


def guide(text):
    return f"# Harbour Guide\n\n{text}\n"


def keys(text, category):
    return {question: case.answer.accept[0] for question, case in asked(text, category).items()}


@pytest.mark.parametrize(
    ("sentence", "false_figure"),
    [
        ("Passengers can bring up to 8 bags on any crossing.", 16),
        ("Refund requests must be submitted within 8 days of the sailing.", 4),
        ("Skippers must keep the engine log for at least 8 years.", 16),
        ("Life rafts must be inspected at least once every 8 months.", 4),
        ("If a parcel weighs more than 8 kg, the sender must pay a surcharge.", 4),
    ],
)
def test_a_false_figure_does_not_follow_from_the_true_one(sentence, false_figure):
    (false,) = [question for question, key in keys(guide(sentence), "plausibility").items() if key == "no"]
    assert re.findall(r"\d+", false) == [str(false_figure)]


def test_a_false_figure_is_spelled_like_the_true_one():
    claims = keys(guide("Each night crossing carries three lookouts on the bridge."), "plausibility")
    assert [key for question, key in claims.items() if "six lookouts" in question] == ["no"]


def test_a_name_that_another_row_has_in_brackets_is_not_asked_about():
    text = guide("| Part | Maker |\n|---|---|\n| LED | Brightway |\n| Lamp (LED) | Norlux |\n| Horn | Klaxa |")
    assert set(keys(text, "completion").values()) == {"Norlux", "Klaxa"}


def test_a_list_of_what_is_left_out_is_asked_so_that_no_is_the_answer():
    text = guide("The fare does not include:\n\n- Meals\n- Bedding\n\nThe fare includes:\n\n- Seating\n- Parking")
    claims = keys(text, "plausibility")
    assert claims['does the fare include "Meals"?'] == "no"
    assert claims['does the fare include "Seating"?'] == "yes"


@pytest.mark.parametrize(
    "text",
    [
        "The default is 0.2 (20% of hull length).",
        "7 VHF radio logs must be kept in the wheelhouse.",
        "For example, a ferry with a full car deck takes 40 minutes to load.",
        "The harbour charts were revised on May 4, 2019 and March 8, 2021.",
        "## Contributors\n\n| Isla Gray | Owen Tait |\n|---|---|\n| Ada Mouat | Ben Isbister |\n| Cy Leask | Di Rae |",
    ],
)
def test_a_value_that_is_no_fact_on_its_own_is_not_asked_for(text):
    assert not asked(guide(text), "completion")


def test_contradiction_asks_whether_both_can_hold_and_whether_both_are_said():
    sentence = "Unclaimed luggage is sold at auction after {} days."
    text = guide(
        f"## Summer\n\n{sentence.format(30)}\n\n## Winter\n\n{sentence.format(90)}\n\n"
        "## Crew\n\nDeck crew must renew their sea survival training every 5 years.\n\n"
        "Engineers must hand over the engine room log within 2 hours of docking."
    )
    questions = keys(text, "contradiction")
    possible = {("luggage" in question, key) for question, key in questions.items() if "could both" in question}
    assert possible == {(True, "yes"), (False, "no")}
    assert {key for question, key in questions.items() if "two notes" in question} == {"yes", "no"}


def test_overlapping_ranges_are_never_said_to_conflict():
    text = guide("| Cargo | Stowage temperature |\n|---|---|\n| Timber | 5 - 20 °C |\n| Diesel | 10 - 30 °C |")
    assert not any("could both" in question for question in asked(text, "contradiction"))


def test_ranges_are_compared_by_height_since_the_shorter_could_be_the_narrower():
    text = guide("| Ticket | Age range |\n|---|---|\n| Child | 2-12 years |\n| Youth | 13-17 years |")
    ((question, key),) = keys(text, "comparison").items()
    assert (question.split()[3], key) in {("lower", "Child"), ("higher", "Youth")}


def test_a_sentence_under_a_label_is_asked_with_that_label():
    items = "- Skippers must file the passage plan at least {} hours before departure\n- Wear a life jacket\n"
    text = guide(f"## Plans\n\n**Day crossings:**\n\n{items.format(2)}\n**Night crossings:**\n\n{items.format(6)}")
    answers = {question.partition(" section")[0]: key for question, key in keys(text, "completion").items()}
    assert answers == {
        '"Day crossings" part of the "Plans"': "at least 2 hours",
        '"Night crossings" part of the "Plans"': "at least 6 hours",
    }


def test_paths_between_tables_go_first():
    cases = [case for case in exam_on(FERRIES, cap=2).suite.cases if case.category == "multi_hop"]
    assert ["that goes with" in case.turns[0] for case in cases] == [True, True]


def test_no_path_ends_in_a_value_that_most_rows_share():
    rows = "".join(f"| {name} | {100 + 7 * len(name)} | Kirkvoe |\n" for name in ("Tern", "Petrel", "Shearwater"))
    cases = exam_on(guide(f"| Vessel | Seat count | Home port |\n|---|---|---|\n{rows}")).suite.cases
    assert not any(case.answer.accept == ("Kirkvoe",) for case in cases if case.answer.via)


def test_a_rule_that_only_moves_a_procedure_along_is_not_asked():
    rule = "If the pilot is on board, the harbour master {}."

    assert asked(guide(rule.format("opens the lock gate")), "conditional")
    assert not asked(guide(rule.format("begins")), "conditional")


def test_a_title_with_for_in_it_is_one_name():
    found = keys(guide("Skippers must notify the Director for Safety within 2 hours."), "governance")

    assert "Director for Safety" in found.values()


def test_labels_are_not_the_key_to_a_list_of_deeds():
    deed = "The crew on duty sees to all of these before the wind gets up."
    items = "\n".join(f"- {label}: {deed}" for label in ("Signals", "Moorings", "Gates"))

    def sets(lead):
        cases = asked(guide(f"{lead}\n\n{items}"), "completion").values()
        return [case for case in cases if case.answer.kind == "set"]

    assert sets("The storm plan covers the following three areas:")
    assert not sets("In a storm, the harbour takes the following three actions:")


def test_a_case_that_falls_in_a_further_band_does_not_get_the_first_bands_outcome():
    rule = "If a sailing is more than {} minutes late, the passenger receives {}."
    text = guide(f"{rule.format(60, 'a meal voucher')} {rule.format(65, 'a full refund')}")
    questions = list(asked(text, "conditional"))
    assert any("refund" in question for question in questions)
    assert not any("voucher" in question for question in questions)


def test_an_exemption_is_not_turned_into_a_minimum():
    questions = asked(guide("You don't need a permit for dinghies under 4 metres."), "boundary")
    assert questions
    assert not any("minimum" in question for question in questions)


def test_a_kind_of_a_thing_is_not_said_to_conflict_with_it():
    questions = keys(guide("| Part | Price |\n|---|---|\n| Valve | $4 |\n| Valve for steam | $9 |"), "contradiction")
    assert not any("price for Valve is" in question and "could both" in question for question in questions)
    assert any("for steam" in question and "could both" in question for question in questions)
