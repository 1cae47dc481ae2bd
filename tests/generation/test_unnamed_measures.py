"""A column that does not say what it measures is asked for by what its heading, row or unit says, or not at all."""

import pytest
from support.questions import questions_under, table

SEASONS = table("Boat | Summer | Winter", "Skua | $90 | $40", "Tern | $60 | $35")


@pytest.mark.parametrize(
    ("body", "question", "answer"),
    [
        (table("Plan | Monthly", "Basic | $9", "Premium | $20"), "the monthly price for the Basic plan", "$9"),
        (table("Plotter | Cache", "Skua | 64 MB", "Tern | 2 GB"), "the cache size for Tern", "2 GB"),
        (table("Tank | Nitrate", "Fore | 4 mg/L", "Aft | 9 mg/L"), "the Nitrate level for Aft", "9 mg/L"),
        (table("Post | Notice", "Cadet | 2 weeks", "Mate | 6 weeks"), "the notice period for Mate", "6 weeks"),
        (table("Fault | Remediation", "Leak | 2 days", "Rust | 9 days"), "the remediation time for Leak", "2 days"),
        (table("Fault | Location", "Leak | Bilge", "Rust | Keel"), "the location for Leak", "Bilge"),
        (
            table("Parameter | Min | Max", "Supply voltage | 10 V | 14 V", "Ripple voltage | 1 V | 2 V"),
            "the maximum supply voltage",
            "14 V",
        ),
        (
            table("Requirement | Inner | Outer", "Inspection | 30 days | 9 days", "Insurance | 2 years | 3 years"),
            "the inspection requirement for Inner",
            "30 days",
        ),
    ],
)
def test_the_measure_is_named(body, question, answer):
    assert questions_under("Berths", body, "completion")[f"what is {question}?"] == (answer,)


def test_a_heading_names_the_measure_of_the_columns_under_it():
    assert questions_under("Berth fees", SEASONS, "completion")["what is the Winter berth fee for Tern?"] == ("$35",)


def test_a_heading_about_money_does_not_name_a_length():
    lengths = table("Boat | Summer | Winter", "Skua | 9 m | 4 m", "Tern | 6 m | 3 m")

    assert "what is the Winter figure for Tern?" in questions_under("Berth fees", lengths, "completion")


@pytest.mark.parametrize(
    "body",
    [
        table("Boat | Before the spring refit", "Skua | 90", "Tern | 60"),
        table("Fault | Escalation", "Leak | Harbour master", "Rust | By email"),
    ],
)
def test_a_column_that_names_no_measure_is_not_asked_for(body):
    assert not questions_under("Berths", body, "completion")


@pytest.mark.parametrize("heading", ["Response time SLAs", "Response times by plan", "Response Time Matrix"])
def test_a_heading_names_the_measure_whatever_it_calls_its_table(heading):
    body = table("Priority | Basic | Premium", "Urgent | 9 hours | 2 hours", "Low | 4 business days | 30 hours")

    questions = questions_under(heading, body, "completion")

    assert questions["what is the Urgent priority response time for Basic?"] == ("9 hours",)


def test_a_column_in_title_case_is_said_in_small_letters():
    body = table("Buoy | Update Frequency", "Skua | 2 hours", "Tern | 6 hours")

    assert "what is the update frequency for Skua?" in questions_under("Buoys", body, "completion")


def test_the_article_suits_the_sound_of_the_measure():
    body = table("Uptime | Rebate | Credit", "90% - 95% | $5 | 20%", "Below 90% | $9 | 60%")

    assert "what is the credit for an uptime of below 90%?" in questions_under("Power", body, "completion")


def test_a_heading_that_names_a_row_is_no_measure():
    rows = table("Sensor | Vendor", "Depth | Skua", "Wind | Tern")
    body = f"{rows}\n\n## Depth\n\n- Spare probes: 2\n- Loose cables: 5"

    assert not any("the depth for" in question for question in questions_under("Sensors", body, "completion"))
