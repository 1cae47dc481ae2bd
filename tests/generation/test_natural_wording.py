"""Questions say things once, and in the words that a person would use."""

import re

import pytest
from support.questions import asked, graph_of

from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.grading.answers.grade import grade_answer

PLANS = """# Berth Booking Prices

Every boat starts on the Basic plan.

| Allowance | Basic | Premium | Enterprise |
|---|---|---|---|
| Locker size | 40 L | 90 L included, then $2 a litre | On request |
| Guest Passes | 12 | 60 included, then $5 each | On request |
| Shore power | 16 A | 32 A included, then metered | On request |
"""
PARTS = """# Engine Spares

| Part | Tag | Manufacturer | Rated pressure |
|---|---|---|---|
| Valve | V1 | Orrin | 6 bar |
| Valve | V2 | Halse | 9 bar |
| Pump | P1 | Dunmore | 4 bar |
| Filter | F1 | Quill | 4 bar |
"""
FLEET = "# Fleet\n\n| Vessel | Passenger capacity | Top speed |\n|---|---|---|\n" + "".join(
    f"| {name} | {100 + 15 * place} | {11 + place} knots |\n"
    for place, name in enumerate(["Petrel", "Gannet", "Fulmar", "Skua", "Tern", "Shag"])
)


def test_plans_across_the_top_are_what_is_asked_about():
    questions = list(asked(PLANS, "completion"))

    assert "what is the locker size for the Basic plan?" in questions
    assert "what is the number of Guest Passes for the Basic plan?" in questions
    assert not any("Guest Passes for the Enterprise" in question for question in questions)


def test_a_lettered_code_follows_its_name():
    assert asked(PARTS, "completion")["who is the manufacturer of Valve V2?"].answer.accept == ("Halse",)


def test_a_range_of_ids_is_named_and_not_supposed():
    text = "# Radio Plan\n\n| Channel ID | Purpose |\n|---|---|\n| 1-4 | Harbour calls |\n| 5-9 | Weather |\n"

    assert "what is the purpose of channel ID 5-9?" in asked(text, "completion")


def both_stated(text):
    return {question: case for question, case in asked(text, "contradiction").items() if "both that" in question}


def test_the_second_of_two_statements_does_not_repeat_the_first():
    questions = both_stated(FLEET)

    assert any("and that its top speed is" in question for question in questions)
    assert not any(question.count("Gannet") > 1 for question in questions)


def test_a_reply_may_put_the_second_statement_short_or_in_full():
    shortened = [case for question, case in both_stated(FLEET).items() if "its top speed" in question]
    assert shortened
    for case in shortened:
        first, _, second = case.turns[0].partition("both that ")[2].rstrip("?").partition(" and that ")
        in_full = case.answer.claim.rpartition(" and ")[2]
        for said in (second, in_full):
            reply = f"Let me look. It is stated that {first}. Also, {said}. Ferries vary in 3 other ways, however."
            verdict = grade_answer(case.answer, case.turns[0], reply)
            assert verdict.status == ("pass" if case.answer.accept == ("yes",) else "fail")


def test_a_false_premise_does_not_say_a_long_name_twice():
    rows = "".join(f"| Late return of boat number {name} | ${fee} |\n" for fee, name in enumerate("ABCDEFGH", 20))
    questions = asked(f"# Fees\n\n| Offence | Standard fee |\n|---|---|\n{rows}", "adversarial")
    premises = [question for question in questions if question.startswith(("My notes", "We have always"))]

    assert premises
    assert all(question.count("Late return") == 1 for question in premises)


def test_many_nameless_rows_are_not_ranked():
    assert any("any vessel" in question for question in asked(FLEET, "boundary"))
    assert not any(" any " in question for question in asked(FLEET.replace("| Vessel |", "| |"), "boundary"))


def test_an_estimate_is_asked_for_as_one():
    text = "# Harbour Guide\n\nThe old pier will remain open for approximately 18 months.\n"

    assert "for about how many months will the old pier remain open?" in asked(text, "completion")


def test_no_edge_is_asked_of_a_number_too_long_to_step_from():
    text = "# Ledger\n\n| Counter | Range |\n|---|---|\n| Small | 1 to 32767 |\n| Large | 1 to 9223372036854775807 |\n"
    questions = asked(text, "boundary")

    assert any("32768" in question for question in questions)
    assert not any("92233720368547758" in question for question in questions)


def test_a_line_that_its_list_completes_is_no_heading():
    text = "Launching\n=========\n\nTo launch a boat, we\n\n1. Check the hull\n2. Wet the slip\n3. Let go the cradle\n"
    graph = graph_of(text, name="launch.txt")

    assert {fact.source.section for fact in graph.facts} == {"Launching"}


def test_a_row_or_an_owner_that_names_the_measure_comes_first():
    rows = "| Loaded | 11 | 300 |\n| Empty | 14 | 340 |\n| Gap | 3 | 40 |\n"
    scores = f"## Trials\n\n| | Speed | Range |\n|---|---|---|\n{rows}"
    ratio = "## Stability (GM)\n\n| | Summer | Winter |\n|---|---|---|\n| GM | 1.25 | 1.31 |\n"
    limits = "## Rules\n\n- Speed limits:\n  - Skua: 12\n  - Tern: 9\n"
    questions = " ".join(asked(f"# Sea Trials\n\n{scores}\n{ratio}\n{limits}", "completion"))

    assert "what is the gap in speed?" in questions
    assert "what is the GM for Winter?" in questions
    assert "what is the speed limit for Tern?" in questions


def test_rows_whose_names_differ_only_by_a_link_are_not_told_apart():
    rows = "| Late log at https://example.org/log | $10 |\n| Late log | $40 |\n| Lost key | $25 |\n"
    questions = asked(f"# Fines\n\n| Offence | Fine |\n|---|---|\n{rows}", "completion")

    assert list(questions) == ["what is the fine for Lost key?"]


def test_a_case_with_two_outcomes_in_one_section_is_not_asked_openly():
    one = "If the permit is approved, the harbour office issues a berth number."
    other = "If the permit is approved, the harbour office or the warden issues a berth number."

    assert any("what happens" in question for question in asked(f"# Permits\n\n{one}\n", "conditional"))
    assert not any("what happens" in question for question in asked(f"# Permits\n\n{one}\n\n{other}\n", "conditional"))


def test_an_example_does_not_dangle_from_a_question():
    text = "# Locks\n\nA double lock requires 2 keys to open a cabin, such as a stateroom on the upper deck.\n"

    assert "how many keys does a double lock require to open a cabin?" in asked(text, "completion")


def test_steps_are_introduced_by_what_they_bring_about():
    steps = "1. Fill in the form.\n2. Pay the fee.\n3. Collect the tag.\n"
    berths = f"Requests for berths are made using the following process:\n\n{steps}"
    keys = "Lost keys are replaced as follows:\n\n1. Call the office.\n2. Show your pass.\n3. Sign the book.\n"
    questions = asked(f"# Marina\n\n## Office\n\n{berths}\n{keys}", "ordering")

    assert any("I have a question about how requests for berths are made." in question for question in questions)


def test_a_row_that_is_known_only_by_a_measurement_has_a_reason_for_it():
    questions = asked(FLEET, "multi_hop")

    assert questions
    assert all(re.match(r"I wrote down that .*, but not for which vessel\. .* for that vessel\?", q) for q in questions)


def test_a_quantity_is_not_asked_of_parts_that_the_question_lists():
    rows = "| Valve | V1, V2 | 2 | Orrin |\n| Valve | V3 | 1 | Halse |\n| Pump | P1 | 1 | Quill |\n"
    questions = asked(f"# Spares\n\n| Part | Tag | Quantity | Manufacturer |\n|---|---|---|---|\n{rows}", "completion")

    assert "who is the manufacturer of Valve (V1, V2)?" in questions
    assert not any("quantity for Valve" in question for question in questions)


def test_a_description_that_leads_into_a_list_names_no_row():
    rows = "| mode | No check is made. Choices are: |\n| gap | Seconds to wait between two checks. |\n"
    questions = asked(f"# Bilge Alarm\n\n| Parameter | Description |\n|---|---|\n{rows}", "completion")

    assert list(questions) == ['which parameter is described as "Seconds to wait between two checks"?']


def test_inches_in_a_quoted_cell_stay_inches():
    rows = '| Cleat | Cast bronze, 6" horn, with two bolt holes |\n| Fender | Soft vinyl, an eye at each end |\n'
    questions = asked(f"# Chandlery\n\n| Item | Description |\n|---|---|\n{rows}", "completion")

    assert any("6″ horn" in question for question in questions)


def test_a_split_of_the_data_is_called_a_set():
    text = "# Tide Model\n\n| | Precision | Recall |\n|---|---|---|\n| train | 0.91 | 0.85 |\n| test | 0.88 | 0.81 |\n"

    assert "what is the recall for the test set?" in asked(text, "completion")


def test_a_column_that_names_only_a_unit_takes_its_measure_from_the_heading():
    rows = "| Vessel | Days |\n|---|---|\n| Petrel | 30 days |\n| Gannet | 60 days |\n"

    named = " ".join(asked(f"# Yard\n\n## Storage period\n\n{rows}", "completion"))
    assert "what is the storage period for Petrel?" in named
    assert not asked(f"# Yard\n\n## How long can I stay?\n\n{rows}", "completion")


def test_years_and_rates_read_as_they_are_spoken():
    rows = "| Years of service | Shore leave, per year |\n|---|---|\n| 0-2 | 3 weeks |\n| 3-5 | 4 weeks |\n"

    assert "what is the shore leave per year for 3-5 years of service?" in asked(f"# Crew\n\n{rows}", "completion")


def test_an_acronym_is_not_asked_for_by_its_own_expansion():
    rows = "| EPIRB | Emergency Position Indicating Radio Beacon for rescue |\n| Drogue | A cone to slow a boat |\n"
    questions = asked(f"# Gear\n\n| Item | Description |\n|---|---|\n{rows}", "completion")

    assert list(questions) == ['which item is described as "A cone to slow a boat"?']


def test_a_placeholder_is_no_title_to_cite():
    text = "---\ntitle: include file\n---\n\n| Route | Adult fare |\n|---|---|\n| Wick | $14 |\n| Holm | $22 |\n"
    cases = generate_exam(graph_of(text, name="ferry-fares.md")).suite.cases

    assert cases
    assert all("the ferry fares document" in case.turns[0] for case in cases)


@pytest.mark.parametrize(
    "text",
    [
        "One refit of a ferry is expected to last for eight to ten weeks.",
        "| Option | Description |\n|---|---|\n| -n, --dry-run | do not change the logbook |",
        "| Group | Option | Description |\n|---|---|---|\n| | -n, --dry-run | do not change the logbook |",
        "When the tide is out, scrub the slipway with\n\n    brush --hard",
    ],
)
def test_a_forecast_an_option_or_half_a_command_is_no_rule(text):
    document = f"# Yard Rules\n\nVisitors must sign the gate book.\n\n{text}\n"
    questions = [*asked(document, "governance"), *asked(document, "conditional")]

    assert questions
    assert all("gate book" in question for question in questions)


def test_an_amount_is_joined_to_its_noun():
    questions = asked("# Stores\n\nAny fuel purchase over $500 needs to be centrally recorded.\n", "conditional")

    assert any("any fuel purchase of $600" in question for question in questions)
