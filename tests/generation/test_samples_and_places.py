"""Samples are no facts, and the place that a question names is the right one and keeps the answer to itself."""

import pytest
from support.questions import exam_on, graph_of, questions_under, table


def texts(body, *categories):
    cases = exam_on(f"# Harbour Handbook\n\n{body}\n").suite.cases
    return [case.turns[0] for case in cases if not categories or case.category in categories]


def firm_values(text, name):
    return {fact.tail for fact in graph_of(text, name).facts if not fact.doubt}


@pytest.mark.parametrize("prompt", ["$ ", "ana@quay:~$ ", "C:\\Gate> "])
def test_a_shell_session_gives_no_facts(prompt):
    text = f"Gates\n=====\n\nAsk the gate:\n{prompt}gatectl show\nState: shut\nWidth: 4 m\n\nWarden: Ana Voe\n"
    assert firm_values(text, "gates.txt") == {"Ana Voe"}


def test_a_dollar_sign_before_an_amount_is_no_prompt():
    assert "4 m" in firm_values("Gates\n=====\n\n$ 20 a night is the fee for a berth:\nWidth: 4 m\n", "gates.txt")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_pairs_that_show_what_something_looks_like_are_no_firm_facts(gap):
    text = f"Slips\n=====\n\nA slip looks like this:{gap}Boat: Skua\nBerth: North\n\nIt is blue.\n\nWarden: Ana Voe\n"
    assert firm_values(text, "slips.txt") == {"Ana Voe"}


def test_text_that_takes_up_the_numbers_of_an_example_goes_on_with_it():
    shown = "## Pumps\n\nFor example, to run the pump for 40 minutes:\n\n```\npump 40\n```\n\n"
    assert not texts(f"{shown}The bilge pump stops after 40 minutes of steady running.", "plausibility")
    assert texts(f"{shown}The bilge pump stops after 90 minutes of steady running.", "plausibility")


@pytest.mark.parametrize(
    ("value", "is_asked"), [("fooboat", False), ("jo@example.org", False), ("Jane Doe", False), ("Foodhall Ltd", True)]
)
def test_a_placeholder_is_not_asked_for(value, is_asked):
    assert bool(questions_under("Slipway", f"- Owner: {value}\n- Depth: unknown?", "completion")) == is_asked


@pytest.mark.parametrize("pair", ["**draught**: Depth of the keel in metres", "**Speed**: Set by the harbour pilot"])
def test_a_definition_is_not_asked_as_a_value(pair):
    assert list(questions_under("Vessels", f"- {pair}\n- **Length**: 12 m", "completion")) == ["what is the length?"]


def test_a_lone_plan_column_is_asked_as_that_plan():
    rows = table(" | Basic", "Storage | 5 GB", "Chart downloads | 200 per month", "Pilotage | 3 hours")
    asked = questions_under("Basic plan", rows, "completion")
    assert "what is the storage for the Basic plan?" in asked
    assert "what is the number of chart downloads for the Basic plan?" in asked
    assert not any("figure" in question for question in asked)


def test_a_yes_or_no_is_asked_only_with_a_verb_that_fits():
    rows = table("Vessel | Fuel surcharge | Cabins | Bow Thruster", "Skua | yes | no | yes", "Tern | no | yes | no")
    asked = questions_under("Fleet", rows, "plausibility")
    assert asked["does fuel surcharge apply to Skua?"] == ("yes",)
    assert asked["does Skua have Cabins?"] == ("no",)
    assert not any("Thruster" in question for question in asked)


def test_a_plan_includes_its_features():
    rows = table("Plan | Locker", "Basic | no", "Premium | yes")
    assert questions_under("Berths", rows, "plausibility")["does the Premium plan include Locker?"] == ("yes",)


def test_what_is_free_to_use_is_given_no_permission():
    assert not questions_under("Tools", "Tide Planner is free to use.", "governance")
    assert questions_under("Tools", "Members are free to use the workshop on Sundays.", "governance")


def test_an_amount_keeps_its_bound_after_or():
    body = "If you are a trainee or under 20 hours/week, your locker fee will be waived by the office."
    (question,) = questions_under("Lockers", body, "conditional")
    assert "or under 20 hours/week" in question


def test_a_wait_is_asked_in_the_usual_order():
    asked = questions_under("Keys", "New members must wait 30 days before collecting a gate key.", "completion")
    assert list(asked) == ["how many days must new members wait before collecting a gate key?"]


def test_a_scene_is_told_in_the_voice_of_the_asker():
    scenes = texts("## Repairs\n\nOur yard covers up to 40% of your repair bill.", "boundary")
    assert scenes
    assert all(scene.startswith("The yard covers up to a set percentage of my repair bill.") for scene in scenes)


def test_what_to_do_is_not_asked_of_a_standing_state():
    asked = questions_under("Quays", "If you live on the north quay, you must hold a fire permit.", "conditional")
    assert asked
    assert not any("what" in question for question in asked)


def test_praise_is_no_rule():
    body = "Everyone who ever sailed with the fleet is considered a friend of the harbour."
    assert not questions_under("Old hands", body, "conditional")


def test_a_lead_in_is_not_cited_as_a_part_nor_for_a_note_outside_it():
    body = (
        "## Stays\n\nVisiting skippers may leave a dinghy on the slipway for 3 days.\n\n"
        "For winter stays:\n\n- The mast must be lowered within 10 days of arrival."
    )
    on_masts = [text for text in texts(body) if "mast" in text]
    assert on_masts
    assert all('the guidance for winter stays in the "Stays" section' in text for text in on_masts if "Stays" in text)
    assert not any("dinghy" in text for text in on_masts if "two notes" in text)


def test_a_value_in_the_name_of_its_section_is_not_asked_about():
    asked = texts("## Chart v2.4.1\n\n- Version: v2.4.1\n- Owner: Ana Voe", "plausibility", "contradiction")
    assert asked
    assert not any("the version" in question for question in asked)


@pytest.mark.parametrize(("heading", "is_asked"), [("No fires on deck", False), ("Fires on deck", True)])
def test_a_heading_that_states_the_rule_gives_no_question_on_it(heading, is_asked):
    assert bool(questions_under(heading, "Guests must not light fires on the deck.", "governance")) == is_asked


def test_an_identifier_that_spells_its_description_is_not_asked_for():
    rows = table("Parameter | Description", "keelDepth | Depth of the keel", "lull | Seconds between two soundings")
    assert list(questions_under("Sounder", rows, "completion").values()) == [("lull",)]


REPAIRS = table("Fault | Response time", "Leak | 3 days", "Rust | 9 days")


def test_a_cell_under_a_plan_is_asked_with_that_plan():
    asked = texts(f"## Gold tier\n\n### Repairs\n\n{REPAIRS}", "completion", "plausibility", "contradiction")
    assert asked
    assert all("Gold tier" in question for question in asked)


def test_a_value_that_the_text_replaces_for_some_is_not_asked_for():
    body = f"{REPAIRS}\n\nFor patrons, the response to a leak comes in 1 day instead of 3 days."
    accepted = questions_under("Repairs", body, "completion").values()
    assert ("9 days",) in accepted
    assert ("3 days",) not in accepted


def test_no_false_week_has_more_than_seven_days():
    body = "## Rota\n\nDeck crews keep a 5-day work week in the summer. Cadets are given 30 days of shore leave."
    assert not any(f"{days}-day" in text for text in texts(body) for days in (10, 30))


def test_a_sum_in_a_named_currency_is_no_person():
    asked = questions_under("Fuel", "Spending over $40 USD requires a receipt from the fuel dock.", "conditional")
    assert asked
    assert not any(question.startswith("must ") for question in asked)


@pytest.mark.parametrize(
    "body",
    [
        "If you keep more than one tender, label each with the name of its yacht.",
        "The harbour has two fuel docks, North and South, which open at dawn.",
    ],
)
def test_a_count_that_says_several_or_is_spelled_out_is_not_checked(body):
    assert not questions_under("Moorings", body, "plausibility")


def test_codes_of_two_tables_are_no_link():
    berths = table("Berth | Code", "Pontoon | p", "Quay | q", "Slip | s")
    boats = table("Code | Draught | Fee", "P | 2 m | $4", "Q | 3 m | $9", "S | 5 m | $12")
    body = f"{berths}\n\n{boats}"

    assert not [text for text in questions_under("Berths", body, "multi_hop") if "goes with" in text]
    assert "what is the fee for code Q?" in questions_under("Berths", body, "completion")


@pytest.mark.parametrize(
    ("faulty", "sound"),
    [
        ("The warden may grant exceptions to this in bad weather.", "The warden may grant a berth in bad weather."),
        ("Skippers should report faults by phone or by post.", "Skippers should report faults by phone."),
        (
            "For longer stays:\n\n- Skippers must register at the office.",
            "For night stays:\n\n- Skippers must register at the office.",
        ),
    ],
)
def test_a_rule_that_leans_on_other_text_or_reads_as_a_choice_is_not_asked(faulty, sound):
    assert not questions_under("Berths", faulty, "governance")
    assert questions_under("Berths", sound, "governance")


def test_the_time_of_a_gerund_is_not_asked_of_the_main_verb():
    assert not questions_under("Pumps", "A large pump is needed for draining the dock within 15 hours.", "completion")
    assert questions_under("Pumps", "A large pump is needed within 15 hours.", "completion")


def test_the_least_of_several_times_is_the_shortest():
    body = table("Route | Crossing time", "Northwick | 25 minutes", "Longholm | 40 minutes", "Saltness | 95 minutes")

    assert questions_under("Routes", body, "boundary")["which route has the shortest crossing time?"] == ("Northwick",)


def test_an_acronym_gets_no_false_meaning():
    body = table("Acronym | Expansion", "VTS | Vessel Traffic Service", "PFD | Personal Flotation Device")

    assert ("no",) not in questions_under("Acronyms", body, "plausibility").values()
    assert "what does VTS stand for?" in questions_under("Acronyms", body, "completion")


def test_a_point_on_a_curve_is_not_asked_about():
    def curve(*points):
        return questions_under("Drag", table("Speed | Resistance", *points), "completion")

    assert not curve("0.218635 | 14 kg", "0.335817 | 19 kg", "0.452999 | 27 kg")
    assert curve("0.25 | 14 kg", "0.5 | 19 kg", "0.75 | 27 kg")


def test_a_false_claim_keeps_the_unit_of_a_rate():
    body = table("Additive | Limit", "Zinc | 4 mg/L", "Copper | 900 µg/L", "Iron | 7 mg/L", "Lead | 20 µg/L")
    claims = [text for text in questions_under("Water", body, "plausibility") if "Zinc" in text or "Iron" in text]

    assert claims
    assert not any("µg" in text for text in claims)


def test_a_figure_that_stands_in_the_name_of_its_row_is_not_compared():
    def compared(*rows):
        return questions_under("Tanks", table("Tank | Capacity", *rows), "comparison")

    assert not compared("Skua 500 | 500", "Tern 800 | 800")
    assert compared("Skua 500 | 480", "Tern 800 | 770")
