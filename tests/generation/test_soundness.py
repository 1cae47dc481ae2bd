"""A sentence is asked about only where its shape is known to be read well."""

import pytest
from support.prose import answers, exam_of, triples

TOO_INVOLVED = "the sentence is too involved to turn into a question"


def questions(source):
    return [case.turns[0] for case in exam_of(source).suite.cases if case.category != "recovery"]


@pytest.mark.parametrize(
    ("plain", "involved"),
    [
        ("Guests may fish from the pier.", "Guests may fish from the pier (but only in winter)."),
        ("Guests may fish from the pier.", "Alternatively, guests may fish from the pier."),
        ("Guests should wear boots.", "Guests should probably wear boots."),
        ("Cadets should get a key.", "Cadets should get a key because they have earned one."),
        ("Skippers must log the depth.", "Skippers must log the depth as depth = tide + datum."),
        ("Skippers must log the depth.", "Skippers must log depth(A,B) for each leg."),
        ("Owners may paint a hull.", "The yard is shut in winter, and the owners may paint a hull."),
        ("The warden may appoint a deputy.", "The warden may together with the board, appoint a deputy."),
    ],
)
def test_an_involved_duty_is_withheld_and_counted(plain, involved):
    assert answers(plain, "governance")
    tally = exam_of(involved).categories["governance"]
    assert (tally.asked, dict(tally.withheld)) == (0, {TOO_INVOLVED: 1})


@pytest.mark.parametrize(
    "source",
    [
        "Ring the office each morning to hear if the lock is open.",
        "If the gate jams, see the notes on gates.",
        "After the regatta they will be outside the club.",
        "After dark the shed is locked and needs a key for entry.",
        "Members who break a rule are subject to sanctions, up to and including expulsion.",
        "If you have a spare line, it should probably be coiled.",
        "Do not open the valve.",
        "The booking app allows guests to change a berth.",
    ],
)
def test_a_rule_that_would_be_garbled_or_lose_its_scene_gives_no_question(source):
    assert questions(source) == []


@pytest.mark.parametrize(
    "source",
    [
        "The tides that divide the two basins were charted by the first surveyors.",
        "The pump drains the dock slowly (in about 40 minutes on a neap tide).",
        "After 9 hours at the helm you will probably find the compass hard to read.",
        "Footage is stored as 30 days => archive.",
    ],
)
def test_a_figure_in_passing_is_not_checked(source):
    assert questions(source) == []


def test_a_sentence_that_is_not_turned_round_is_still_quoted():
    source = "The season lasts 20 weeks, but the board may shorten it."
    assert not answers(source, "completion")
    assert any('"The season lasts 20 weeks, but' in question for question in answers(source, "plausibility"))


def test_nothing_happens_to_a_thing_that_is_not_there_yet():
    assert list(answers("If the tank is low, a warning is printed on the slip.", "conditional")) == [
        "if the tank is low, is a warning printed on the slip?"
    ]


def test_how_long_triggers_no_rule():
    assert not any("trigger" in question for question in questions("Footage is kept for a minimum of 30 days."))


def test_whom_to_tell_is_not_asked_without_what():
    asked = answers("The Warden must notify the Commodore that a boat has sunk.", "governance")
    assert asked
    assert not any(question.startswith("who") for question in asked)


@pytest.mark.parametrize("step", ["If it fails:", "Run `pump --all <dock>`.", "All crew are expected to help."])
def test_a_step_that_is_no_plain_deed_is_not_put_in_order(step):
    asked = answers(f"Follow these steps:\n\n1. Fit the plug.\n2. Lower the ramp.\n3. {step}", "ordering")
    assert asked
    assert not any(step[:5] in f"{question} {accept}" for question, accept in asked.items())


@pytest.mark.parametrize(
    "source",
    [
        "Examples of small craft include:\n\n- Dinghies\n- Kayaks",
        "A fault may be cleared by:\n\n- fitting a spare\n- calling the yard",
        "Launches are logged by wardens, pilots, divers and cadets.",
    ],
)
def test_a_list_is_not_asked_for_in_words_that_mean_something_else(source):
    assert not answers(source, "completion")


def test_a_list_of_banned_things_does_not_deny_that_they_are_banned():
    asked = answers("The fuels which are prohibited on the pier are:\n\n- Petrol\n- Propane", "plausibility")
    assert ("no",) not in asked.values()


def test_an_item_does_not_stand_in_for_a_kind():
    source = "The following types of cargo must be declared:\n\n- Live animals\n- Loose grain"
    assert not any(" of cargo" in head and "animals" in head for head, _, _ in triples(source, "policy"))


def test_ids_are_not_ranked():
    rows = "| Petrel | 4102 |\n| Gannet | 4377 |\n| Skua | 4590 |\n| Tern | 4801 |"
    for column, is_ranked in (("Tonnage", True), ("Owner ID", False)):
        source = f"| Vessel | {column} |\n|---|---|\n{rows}"
        assert bool(answers(source, "comparison")) == bool(answers(source, "boundary")) == is_ranked


def test_a_formula_is_not_quoted_as_a_description():
    source = "| Leg | Working |\n|---|---|\n| Out | (1 − 3/9)(0 − 1/9) + (1 − 2/7) × 4 |\n| Back | 2 + 3 + 4 + 5 + 6 |"
    assert not any("3/9" in question for question in questions(source))


def test_a_sample_of_code_is_no_pair_to_ask_about():
    assert questions("## Log entries\n\n- `deck: fix the loose cleat`\n- `hull: paint over the scrape`") == []


def test_a_description_after_a_label_is_no_duty():
    assert questions("- Curfew: The latest evening hour visiting boats are able to be launched.") == []


def test_a_limit_on_a_change_is_not_put_as_the_size_of_the_change():
    assert not any("raised exactly" in text for text in questions("The fee must not be raised above $90."))


def test_a_perfect_tense_keeps_its_auxiliary():
    asked = answers("If you are a member, you have had a safety briefing.", "conditional")
    assert "if I am a member, have I had a safety briefing?" in asked


def test_a_column_of_notes_is_not_asked_about():
    assert questions("| Berth | Further notes |\n|---|---|\n| North | Mind the step |\n| South | Keep clear |") == []


def test_a_yes_or_no_is_not_asked_without_its_owner():
    asked = questions("Name: North quay\nHeated: yes\nDepth: 4 m\n\nName: Fish dock\nHeated: no\nDepth: 3 m")
    assert asked
    assert not any("Heated apply" in question for question in asked)


def test_one_statement_is_not_asked_as_two():
    asked = questions("Permits are valid for 12 months after payment.\n\n" * 2)
    assert asked
    assert not any("two notes" in question for question in asked)


def test_a_value_that_leans_on_an_earlier_one_is_not_asked_for():
    asked = " ".join(questions("- Berth fee: $40\n- Mooring rules: unchanged\n- Fuel price: $2")).casefold()

    assert "berth fee" in asked
    assert "mooring rules" not in asked
