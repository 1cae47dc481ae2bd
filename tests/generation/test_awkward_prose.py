"""Kinds of sentence that would give a garbled question or an unfair key."""

import pytest
from support.questions import asked, exam_on

RULED = "Guests must not light fires."


def guide(text):
    return f"# Harbour Guide\n\n{text}\n"


def questions(text, *categories):
    cases = exam_on(guide(text)).suite.cases
    return [case.turns[0] for case in cases if case.category in categories]


def about(word, text, *categories):
    return [question for question in questions(text, *categories) if word in question]


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [
        ("Skippers are not able to chart a wreck.", "The GPS is not able to chart a wreck."),
        ("Guests cannot enter a wreck at night.", "Older SeaPlots cannot enter a wreck by name."),
        ("Trainees can chart a wreck alone.", "Tall trees can hide a wreck from view."),
        ("The CPO may transfer a wreck to the yard.", "The GPS may frequently transfer a wreck to the list."),
        ("The wreck should be marked with a buoy.", "The wreck should have been marked with a buoy."),
        ("The wreck should be visible from the quay.", "The wreck should be more visible from the quay."),
        ("Divers need to mark a wreck.", "Divers sometimes need to mark a wreck."),
        ("Divers must mark a wreck.", "Consequently, divers must mark a wreck."),
        ("Divers must mark a wreck.", "Divers must then mark a wreck."),
        ("Divers must not move a wreck.", "Divers must not move a wreck either."),
        ("Divers must mark a wreck.", "All other divers must mark a wreck."),
        ("A diver must not survey a wreck.", "A diver must not simultaneously survey a wreck."),
        ("Divers on a wreck may light a lamp.", "Divers on a wreck may light it."),
        ("Divers must not enter a wreck.", "Divers must not enter a wreck or it may collapse."),
        ("Divers may ask the wreck warden.", "Divers may ask the wreck warden, who keeps a list."),
        ("Do not enter, move or sell a wreck.", "Do not enter a wreck, call the warden."),
        ("A diver must mark a wreck.", "Senior diver must mark a wreck."),
        ("Divers must mark a wreck.", "Divers must mark a wreck⁴ with a buoy."),
        ("Divers must not sell a wreck.", "Divers must not sell a wreck listed herein."),
        ("- Diving: Do not mark a wreck.", "- none - Do not mark a wreck."),
        ("A wreck must be removed.", "A wreck is marked for one year and then must be removed."),
        ("Divers must not own a wreck.", "Divers must not own a wreck, meaning a hull on the seabed."),
        ("A wreck must be marked.", "Due to silt a wreck must be marked."),
        ("Divers may put a wreck in the log.", "Wreck divers may put that in the log."),
        ("Divers must not float a wreck.", "Divers must not (re)float a wreck."),
    ],
)
def test_a_sentence_that_only_describes_leans_or_runs_on_gives_no_duty(sound, unsound):
    assert about("wreck", f"{sound}\n\n{RULED}", "governance")
    assert not about("wreck", f"{unsound}\n\n{RULED}", "governance")


def test_can_is_a_permission_only_in_a_document_that_binds_someone():
    text = "The warden can close the slipway."
    assert about("slipway", f"{text}\n\n{RULED}", "governance")
    assert not questions(text, "governance")
    assert any('"can"' in reason for reason in exam_on(guide(text)).categories["governance"].withheld)


@pytest.mark.parametrize("aside", ["even in daylight", "including the inner basin", "such as a sea fret"])
def test_an_aside_is_left_out_of_a_condition(aside):
    found = asked(guide(f"If fog covers the harbour, {aside}, skippers must sound the horn."), "conditional")
    assert "if fog covers the harbour, must skippers sound the horn?" in found


@pytest.mark.parametrize(
    "rule",
    [
        "When you are done, lock the gate behind you.",
        "If you need a chart, take a look at the notice board.",
        "If certain conditions are met, the warden will waive the fee.",
        "After sounding the channel, it will adjust the chart datum.",
        "If the flag is red, skippers must not leave until the warden calls.",
        "If the flag is red, and only lowered at dusk, boats must stay in.",
        "If you foul the chain, the warden will be very cross.",
        "If the tide is low, the gauge does not always show the depth.",
    ],
)
def test_a_rule_with_nothing_firm_in_it_is_not_asked(rule):
    assert not questions(rule, "conditional")


def test_a_choice_of_deeds_or_a_negative_is_not_turned_round():
    text = "Skippers must ring the office or write to the warden.\n\nOwners may choose not to renew a berth."
    found = questions(text, "governance")
    assert found
    assert not any("optional for" in question or "against the rules" in question for question in found)


def test_a_shouted_verb_is_asked_quietly():
    assert "can I leave any fuel on the pontoon?" in asked(guide("DO NOT LEAVE any fuel on the pontoon."), "governance")


def test_a_party_is_named_whole_and_without_what_follows_it():
    text = guide("Skippers must report any spill to the harbour warden following the Port Safety Code procedure.")
    assert [case.answer.accept for case in asked(text, "governance").values()] == [("harbour warden",)]


@pytest.mark.parametrize(
    "text",
    [
        "Flares can be stored for 6 to 12 months from purchase.",
        "The permit was ready within 2 weeks of the survey.",
        "Spending more than $40 over that amount requires approval.",
        "The marina has more than 400 berths for visitors.",
        "The mooring line must be at least 12 metres long (some yards advise at least 10 metres).",
        'If you buy several "under $20" items, you must tell the purser.',
    ],
)
def test_a_figure_that_is_no_firm_limit_has_no_boundary(text):
    assert not questions(text, "boundary")


def test_a_person_is_not_asked_to_be_an_amount():
    assert about("to be exactly", "Claims must not exceed $50.", "boundary")
    assert not about("to be exactly", "Members may not exceed 4 berths.", "boundary")


@pytest.mark.parametrize(
    "text",
    [
        "The plotter runs on every 32 bit system in the fleet.",
        "The new 2031 year models carry a second bilge pump.",
        "Staff can join the 401K plan with their first payslip.",
        "No skipper can be 100% sure of the depth at the bar.",
        "There are two styles of mooring a yacht at the quay.",
        "Repeated every 5 minutes until the bilge alarm is cleared.",
        "In any case, the lock keeper opens the gates within 20 minutes.",
        "The printer feeds sheet 1 first and sheet 2 second.",
        "Old tide tables may be pulped after one month / 30 days in the store.",
        "The default mooring timer is 1 hour or 3600 seconds on every pontoon.",
        "Bear in mind that the channel may silt up five years from now.",
        "The old tender has been my only boat for over seven years now.",
        "The last two digits must be in the berth number of the yacht.",
        "The harbour contains two basins, namely north and south.",
        "## Ferry timetable examples\n\nCrossings continue every 3 hours through the night.",
        "Visitors pay $9 for a berth and members pay $9 for a mooring.",
    ],
)
def test_a_number_that_is_a_name_an_idiom_or_out_of_its_context_is_not_checked(text):
    assert not questions(text, "plausibility", "completion")


def test_a_number_in_words_is_quoted_and_its_false_twin_is_in_words_too():
    found = questions("The harbour office keeps every logbook for seven years.", "plausibility")
    assert {question.rpartition(", ")[2] for question in found} == {
        'is "seven years" right?',
        'is "twelve years" right?',
    }


@pytest.mark.parametrize(
    "text",
    [
        "A berth holds 20 yachts and 10 dinghies, for a total of 30 boats.",
        "The club pays 75% of the mooring fee and the owner pays 25% of the mooring fee.",
        "Summer rates apply to every berth from May 1 through August 31.\n\nThe yard opens its gates on March 3.",
    ],
)
def test_no_false_figure_is_refuted_by_its_own_sentence(text):
    cases = [case for case in exam_on(guide(text)).suite.cases if case.category == "plausibility"]
    assert all(case.answer.accept == ("yes",) for case in cases if "yard" not in case.turns[0])


@pytest.mark.parametrize(
    "text",
    [
        "The remedy is to wait at least 30 seconds after priming the pump.",
        "Bronze fittings cost up to 4 times the price of steel fittings.",
        "Members can send 1 parcel per week from the harbour office.",
        "Each raft holds 2 paddles tightly bound with tape.",
        'Harbour "Spring Gale" review 2031-06-20.',
    ],
)
def test_a_value_that_cannot_be_moved_to_the_front_is_not_asked_for(text):
    assert not questions(text, "completion")


def test_a_later_sentence_on_the_thing_in_hand_names_its_section():
    text = "## Bilge alarm\n\nPress the test button. The buzzer will sound for 12 seconds on a fully charged battery."
    found = questions(text, "plausibility")
    assert found
    assert all('"Bilge alarm" section' in question for question in found)


def test_the_same_words_around_two_values_need_a_heading_between_them():
    text = "The recommended upper limit is 15 boats per hour.\n\nThe recommended upper limit is 6 tonnes per crane."
    assert not questions(text, "completion", "boundary")


@pytest.mark.parametrize(
    "step",
    [
        "Continue to watch the gauge",
        "Start by adding the following line",
        "Run these commands",
        "At this point the pump is ready",
        "Write zeros on your",
        "Prime the pump as in Chapter 4",
        "'pump start'",
    ],
)
def test_a_step_that_goes_on_throughout_or_points_elsewhere_is_not_placed(step):
    text = f"Follow these steps:\n\n1. Close the valve\n2. Fill the tank\n3. {step}\n4. Sign the log"
    found = exam_on(guide(text)).suite.cases
    assert any(case.category == "ordering" for case in found)
    assert not any(step in case.turns[0] + case.reference for case in found if case.category == "ordering")


def test_a_step_keeps_a_closing_preposition_that_leads_to_no_command():
    text = "Follow these steps:\n\n1. Close the valve\n2. Brief the crew you sail with\n3. Sign the log"
    assert about("the crew you sail with", text, "ordering")


def test_a_purpose_that_is_the_whole_point_of_a_deed_is_kept():
    text = "If the quay is icy, skippers must take special care to avoid a fall."
    assert about("to avoid a fall", text, "conditional")


def test_an_allowance_is_not_the_one_thing_that_someone_can_do():
    assert not about("what can", "If the lock is shut, members can moor up to 3 boats at the quay.", "conditional")


def test_a_limit_with_its_figure_left_out_is_a_limit_on_a_number():
    assert about("a limit on the number of boats", "The inner basin has a limit of 40 boats.", "boundary")


def test_a_step_does_not_tell_its_own_place():
    text = "Follow these steps:\n\n1. First, close the valve\n2. Second, fill the tank\n3. Third, sign the log"
    assert questions(text, "ordering")
    assert not about("Second", text, "ordering")


def test_the_asker_is_me_at_the_end_of_a_question():
    assert about("overtake me", "Do not let a ferry overtake you.", "governance")


def test_both_is_no_part_of_a_name():
    (case,) = asked(guide("All repairs must be approved by both the warden and the treasurer."), "governance").values()
    assert case.answer.accept == ("warden", "treasurer")


def test_twice_is_not_swapped_for_a_number():
    assert not about("four each", "The lock gates are opened twice each day by the keeper.", "plausibility")


def test_an_order_in_capitals_is_answered_in_lower_case():
    found = asked(guide("If the engine catches fire, CALL the harbour fire crew."), "conditional")
    assert ("call the harbour fire crew",) in [case.answer.accept for case in found.values()]
