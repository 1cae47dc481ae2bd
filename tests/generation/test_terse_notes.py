"""Bullets such as `Key: note` give a question only where the note is the key's value or its meaning."""

import pytest
from support.questions import questions_under

LEAVE = (
    "### Shore leave\n\n- Entitlement: 20 days\n- Timing: Within 4 weeks of docking\n\n"
    "### Study leave\n\n- Entitlement: 6 days\n- Notice: 2 weeks"
)


@pytest.mark.parametrize(
    "body",
    [
        "- Voucher: Available for all berths\n- Cheque: Accepted at the harbour office",
        "- Dredging: As needed with short notice\n- Painting: Billed monthly in the winter",
        "- 9am-11am: Rigging drill on the quay\n- 2pm-4pm: Capsize drill in the bay",
        "- Extension: Extra nights available on request",
        "- Gales: Prompt refund\n- Breakdowns: Free rebooking",
        "- Email: notify Harbour Control",
        "- Shore power: +$9/night",
    ],
)
def test_a_remark_is_not_asked_for_as_a_value_or_a_meaning(body):
    assert not questions_under("Berths", body, "completion")


def test_notes_under_a_heading_are_not_its_members():
    notes = "- Nine closures a year\n- Separate from winter hours\n- Published in March"

    assert not questions_under("Closures", notes, "completion")
    assert questions_under("Closures", "- Regatta day\n- Reserved weekends\n- Midwinter", "completion")


def test_a_heading_does_not_name_the_measure_of_one_field_among_others():
    assert not any("for Timing" in question for question in questions_under("Leave", LEAVE, "completion"))


def test_a_false_field_takes_the_value_of_the_same_field_elsewhere():
    claims = questions_under("Leave", LEAVE, "plausibility")
    false = [claim for claim, answer in claims.items() if answer == ("no",) and "entitlement" in claim]

    assert false
    assert all(claim.endswith((" 20 days?", " 6 days?")) for claim in false)


def test_a_note_without_its_verb_is_not_turned_into_a_question():
    assert not questions_under("Berths", "- 3 weeks written notice preferred", "completion")


def test_the_amount_beside_a_plan_is_its_price():
    body = "- Starter: $90/year\n- Premium: $240/year"

    assert questions_under("Season tickets", body, "completion")["what is the price for Premium?"] == ("$240/year",)


def test_a_field_of_one_entry_among_several_is_not_asked_as_the_sections():
    body = "The north buoy\n\n- Colour: Red\n- Vendor: Skua Marine\n\nThe south buoy\n\n- Colour: Green\n- Height: 3 m"

    assert not questions_under("Buoys", body, "completion")
