"""The ways of writing that handbooks, runbooks and references have, beyond the full and tidy sentence."""

import pytest
from support.prose import answers, cases_of, facts_of, triples


def numbered(*items):
    return "".join(f"{number}. {item}\n" for number, item in enumerate(items, 1))


def steps(source):
    return [fact.head for fact in facts_of(source, "order")]


@pytest.mark.parametrize(
    ("text", "condition", "outcome"),
    [
        ("A pilot is needed for boats over 12 metres.", "for boats over 12 metres", "a pilot is needed"),
        ("- Deposits required for stays over 9 nights", "for stays over 9 nights", "deposits are required"),
        ("- Pontoon berth for boats under 6 metres", "for boats under 6 metres", "pontoon berth"),
        ("Skippers without a licence need to hire a pilot.", "skippers without a licence", "need to hire a pilot"),
        ("Winds higher than Fresh must be logged.", "winds higher than Fresh", "must be logged"),
        (
            "If a leak is found the warden closes the slip, and logs it.",
            "a leak is found",
            "the warden closes the slip, and logs it",
        ),
        (
            "Once a berth is let the owner may not move it; however, staff may.",
            "a berth is let",
            "the owner may not move it",
        ),
        ("Cadets are given a key after 6 months.", "after 6 months", "cadets are given a key"),
        ("For night sailings, a lamp is required.", "for night sailings", "a lamp is required"),
        ("Any fuel above the yearly allowance is billed.", "any fuel above the yearly allowance", "is billed"),
        ("Don't forget to lock the gate when you leave.", "you leave", "lock the gate"),
    ],
)
def test_rules(text, condition, outcome):
    (head, _, tail), *_ = triples(text, "rule")
    assert (head, tail) == (condition, outcome)


@pytest.mark.parametrize(
    "text",
    [
        "Faults that affect the safety of the pump including the valves it supports.",
        "Boats may stay for up to 14 nights.",
        "The leaflet tells crews what to do if the engine stops.",
        "- `depth`: Sets the level that a boat can reach before the alarm is raised.",
    ],
)
def test_what_only_looks_like_a_rule(text):
    assert triples(text, "rule") == []


@pytest.mark.parametrize(
    ("text", "force", "action"),
    [
        ("A member may\n\n1. borrow the dinghy;\n2. book the hall.", "may", "borrow the dinghy"),
        ("Wardens may:\n\n1. If fog falls, close the slip.\n2. Move boats.", "may", "close the slip if fog falls"),
        ("Vouchers cannot be converted into cash.", "must_not", "be converted into cash"),
        ("## Vouchers\n\n- Must be spent in the bar\n- Valid all year", "must", "be spent in the bar"),
        ("There must be no fuel in the lockers.", "must_not", "be any fuel in the lockers"),
        ('Notes such as "keys need to be signed for" should not go in the log.', "should_not", "go in the log"),
        ("You can and should report the fault.", "should", "report the fault"),
    ],
)
def test_policies(text, force, action):
    assert triples(text, "policy")[0][1:] == (force, action)


def test_what_a_product_can_do_is_no_permission():
    assert triples("TideCast can draw charts for any port.", "policy") == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("The pumps are checked at least once a month.", ["at least once a month"]),
        ("## Gold\n\n- Up to 5 GB of charts\n- Priority berthing", ["up to 5 GB"]),
        ("The log holds at most 2^16 entries in all.", []),
        ("There are two things that you should know.", []),
    ],
)
def test_amounts(text, values):
    assert [fact.tail for fact in facts_of(text, "prose")] == values


def test_a_default_is_that_of_the_setting_above_it():
    source = "- **ping_gap**: Time between pings. The default is 40 seconds. If this value is zero, pings are stopped."
    assert triples(source, "prose") == [("the default for ping_gap", "is …", "40 seconds")]
    assert triples(source, "rule")[0][0] == "the ping_gap value is zero"


def test_the_title_of_a_list_is_named_in_its_questions():
    source = "## Hire\n\n**Motor boats:**\n\n- Hirers must show a licence.\n- Hirers must refuel the boat."
    cases = cases_of(source, "governance")
    assert cases
    assert all("Motor boats" in case.turns[-1] for case in cases)


def test_a_note_at_the_end_is_not_in_the_last_section():
    source = "## Fees\n\nFees fall due in May.[^1]\n\n## Credits\n\nBy the club.\n\n[^1]: Cadets must pay in cash."
    assert [fact.scope for fact in facts_of(source, "policy")] == [()]


def test_the_work_of_a_runbook_is_a_procedure():
    items = ("Identify the leaking tank.", "Notify the harbour office.", "Restore the supply.")
    assert steps(f"## Spills\n\n{numbered(*items)}") == ["Identify the leaking tank", "Notify the harbour office"]


def test_bullets_that_show_how_are_a_procedure():
    assert steps("Keys are replaced as follows:\n\n- Call the office.\n- Collect the key.") == ["Call the office"]


@pytest.mark.parametrize(
    "source",
    [
        "## Procedures\n\n" + numbered("Review the charts;", "Update the log; and", "Check the flares."),
        "## Open a chart\n\n" + numbered("Open it from a disk.", "Download it from the club."),
    ],
)
def test_joint_requirements_and_two_ways_are_no_procedure(source):
    assert steps(source) == []


def test_a_step_that_may_be_left_out_is_not_the_one_that_comes_next():
    items = ("Close the valve.", "If the hose leaks, replace the washer.", "Open the tap.", "Drain the tank.")
    accepted = answers(f"## Steps\n\n{numbered(*items)}", "ordering").values()
    assert ("Drain the tank",) in accepted
    assert ("If the hose leaks, replace the washer",) not in accepted


def test_a_sentence_that_merely_says_these_introduces_no_list():
    source = "## Rates\n\nMost of these rates can be changed by the board.\n\n- Mooring\n- Storage"
    assert {fact.relation for fact in facts_of(source, "member")} == {"lists"}


@pytest.mark.parametrize(
    ("source", "category"),
    [
        ("Keys must be returned within 24 hours or one working day, whichever is shorter.", "boundary"),
        ("The warden inspects the older boats (hulls older than 20 years).", "boundary"),
        ("The horn is not fitted on dinghies, and must be off.", "governance"),
        ("Flares that are wet must be dried and the locker must not be locked.", "conditional"),
    ],
)
def test_what_a_question_would_misstate_is_not_asked(source, category):
    assert cases_of(source, category) == []


def test_a_deadline_in_a_condition_becomes_a_day():
    source = "If a member cancels within 10 days of booking, the deposit is refunded."
    assert any("cancels exactly 11 days after booking" in question for question in answers(source, "boundary"))


def test_the_edge_that_a_band_shares_with_one_in_mixed_units_is_not_asked():
    source = "## Lessons\n\n- 6 months-4 years: 10 minutes\n- 4-8 years: 20 minutes\n- 9-12 years: 30 minutes"
    asked = " ".join(answers(source, "boundary"))
    assert "exactly 5 years" in asked
    assert "exactly 4 years" not in asked


def test_a_label_that_is_a_case_is_asked_as_one():
    source = "## Absence\n\n- 3-5 days: Written notice required\n- 6-9 days: Board approval required"
    assert any(
        "for 4 days, is written notice required" in question.lower() for question in answers(source, "conditional")
    )


def test_an_amount_inside_a_range_is_not_claimed_as_false():
    table = "|Boat|Fuel|\n|-|-|\n|Tern|40-90 litres|\n|Petrel|50 litres|\n|Skua|200 litres|"
    claims = [question for question in answers(table, "plausibility") if "Tern" in question]
    assert any("200 litres" in claim for claim in claims)
    assert not any("50 litres" in claim for claim in claims)
