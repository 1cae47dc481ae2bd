"""Handbooks, terms and reference pages give questions that a person would ask, or none."""

import pytest
from support.questions import asked, exam_on, without_place

OTHER_RULES = "Logs are kept for 30 days. Skippers must sign the log. Guests must not enter the engine room."


def page(body):
    return f"# Harbour Handbook\n\n## Berths\n\n{body}\n\n## Logs\n\n{OTHER_RULES}\n"


def questions(body):
    cases = exam_on(page(body)).suite.cases
    return {without_place(case.turns[0]): case.answer.accept for case in cases}


@pytest.mark.parametrize(
    ("body", "question", "answer"),
    [
        (
            "The harbour master serves a two-year term.",
            "how long is the term that the harbour master serves?",
            "two-year",
        ),
        (
            "You must be at least 16 years old to hire a dinghy.",
            "at least how old must I be to hire a dinghy?",
            "at least 16 years",
        ),
        (
            "Abandoned boats will be sold or scrapped within 90 days by the harbour office.",
            "within how many days will abandoned boats be sold or scrapped by the harbour office?",
            "within 90 days",
        ),
        (
            "The marina will begin charging winter berth fees on October 1, 2031.",
            "on what date will the marina begin charging winter berth fees?",
            "October 1, 2031",
        ),
        (
            "| Berth | Monthly Costs |\n|---|---|\n| Inner | $90 |\n| Outer | $60 |",
            "what is the monthly cost for Inner?",
            "$90",
        ),
        (
            "| Tank | Normal |\n|---|---|\n| Bilge | 2-4 cm |\n| Ballast | 30-45 cm |",
            "what is the normal range for Bilge?",
            "2-4 cm",
        ),
        (
            "| Plotter | Chartd |\n|---|---|\n| Skua | v8.9 |\n| Tern | v10.2 |",
            "what is the Chartd version for Skua?",
            "v8.9",
        ),
        (
            "| Severity | Response time |\n|---|---|\n| Low | 2 days |\n| High | 4 hours |",
            "what is the response time for Low severity?",
            "2 days",
        ),
        (
            "| Class | Response time |\n|---|---|\n| #P1 | 2 hours |\n| #P2 | 4 hours |",
            "what is the response time for #P1?",
            "2 hours",
        ),
        (
            "| Policy owner | Effective date |\n|---|---|\n| Ann Skea | 2031-05-01 |",
            "what is the effective date?",
            "2031-05-01",
        ),
        (
            "| Fault | First response |\n|---|---|\n| Leak | 2 hours |\n| Rust | 3 days |",
            "what is the first response time for Leak?",
            "2 hours",
        ),
        (
            "| Buoy | Height above water |\n|---|---|\n| Skua | 2 m |\n| Tern | 3 m |",
            "what is the height above water for Skua?",
            "2 m",
        ),
        (
            "| Model | TIDE |\n|---|---|\n| Skua-2 | 88.0 |\n| Tern-3 | 91.5 |",
            "what is the TIDE score for Skua-2?",
            "88.0",
        ),
        (
            "| Parameter | Value |\n|---|---|\n| Annual allowance | 600 |\n| Late fee | 25 |",
            "what is the annual allowance?",
            "600",
        ),
        (
            "| Berth | Default limit |\n|---|---|\n| Inner | 2 per user group. Fixed |\n| Outer | 5 |",
            "what is the default limit for Inner?",
            "2 per user group",
        ),
        (
            "| Winch | Torque |\n|---|---|\n| Skua | 5 kgf·cm |\n| Tern | 8 kgf·cm |",
            "what is the torque for Skua?",
            "5 kgf·cm",
        ),
    ],
)
def test_what_is_asked_for(body, question, answer):
    assert questions(body)[question] == (answer,)


@pytest.mark.parametrize(
    ("body", "unwanted"),
    [
        ("You must report all spills to the Port Office and to the Coast Guard.", "to whom"),
        ("If the pontoon is damaged, you should notify the relevant team who’ll repair it.", "who should"),
        ("You can register more than one dinghy.", "threshold"),
        ("At least one fender must be fitted, mooring_lines cannot be slack.", "cannot be slack"),
        ("No DREDGING should begin UNTIL the permit is signed.", "DREDGING"),
        ("Members shall have all rights afforded members under the charter.", "rights"),
        ("If you are the curious type, you can learn about the tides on the harbour wiki.", "curious"),
        ("If you are using a mooring buoy, wrap the line with the chafe guard.", "what should I do"),
        ("For any tips you receive exceeding $50, you must inform the purser in writing.", "receive of"),
        ("Public zero days will be patched on the chart server.", "zero days"),
        ("The annual berth includes free use of Petrel, Gannet and Fulmar.", "full list"),
        ("| Patrol | Update frequency |\n|---|---|\n| Inner | 1 hour |\n| Outer | 2 hours |", "which has"),
        ("### Example invoice\n\n| Item | Cost |\n|---|---|\n| Power | $45 |\n| Water | $5 |", "Power"),
        ("| Tank | Normal range |\n|---|---|\n| Bilge | 4-12 mcg/dL |\n| Ballast | 20-30 mcg/dL |", "mcgs"),
        ("Repairs must be completed within 30 days of a work order being signed.", "after a work order being"),
        ("If you stay for more than 7 days, regardless of your tonnage, the office will contact you.", "my tonnage"),
        ("| Berth | Default |\n|---|---|\n| Inner | $OUTER_RATE |\n| Outer | flat |", "OUTER_RATE"),
        ("| Berth | Evidence |\n|---|---|\n| Inner | As 11.10(e) |\n| Outer | Tide log |", "11.10"),
        ("- Urgent issues: Saturday 9 AM - 1 PM\n- Weekdays: 8 AM - 6 PM", "what are the urgent issues"),
        ("If the lock is shut, the office cannot open it. You will need to wait until the next high tide.", "wait"),
        ("Deposits will make up forty-five percent of your annual berth charge.", "0-five"),
        (
            "Renew all mooring permits by Monday, May 5, 2031. Inspect all mooring chains by Friday, May 9, 2031.",
            "Monday, May 9",
        ),
        ("Apply the August 2031 Chart Update to all plotters on the harbour launches.", "August"),
        ("The core services of the harbour are 100% free for visiting dinghy sailors.", "% free"),
        ("You should inform the Master of Tugs harbour staff of the incident.", "inform the Master of?"),
        (
            "If the permit does not list the required berthing period skippers must leave within 2 hours.",
            "does not list,",
        ),
        ("Deck spending includes gear like ropes, fenders, flares and paint.", "full list"),
        (
            "Things to ensure are in order:\n\n- You will have a cabin\n- You will have fuel\n- You will have a map",
            "step",
        ),
        ("To test the pump, you can:\n\n1. Open the valve\n2. Press the test button\n3. Run the test script", "step"),
        (
            "| Goal | ISO/IEC 27001:2022 |\n|---|---|\n| Logging | 8.15 |\n| Backup | 8.13 |\n| Response | 5.24 |",
            "which has",
        ),
        ("| Roof | Capacity |\n|---|---|\n| Shed | 900 Wp |\n| Quay | 34 kWp |\n| Dock | 2 MWp |", "which "),
        ("| Size | Weight |\n|---|---|\n| Small | 2 kg |\n| Medium | 4 kg |\n| Large | 8 kg |", "which "),
        ("| Uptime | Credit percentage |\n|---|---|\n| Less than 99% | 10% |\n| Less than 95% | 20% |", "which has"),
    ],
)
def test_what_is_not_asked(body, unwanted):
    texts = list(questions(body))

    assert texts
    assert not [text for text in texts if unwanted in text]


def test_a_date_is_pointed_out_where_its_sentence_names_another_month():
    texts = list(asked(page("Berths are allotted in November, with new leases beginning December 1."), "plausibility"))

    assert [text for text in texts if 'that date ("December 1")' in text]


def test_a_sign_before_a_heading_is_no_part_of_its_name():
    text = "# Harbour Handbook\n\n## ⌛ Waiting\n\nSkippers must wait at the buoy. Guests must not wave.\n"

    assert {question.partition(":")[0] for question in asked(text, "governance")} == {'"Waiting" section'}


def test_a_bare_measure_is_asked_for_with_its_section():
    table = "| Parameter | Value |\n|---|---|\n| {} | 6% |\n| Annual allowance | {} |"
    text = f"# Dues\n\n## Berth loans\n\n{table.format('Rate', 600)}\n\n## Fuel\n\n{table.format('Duty share', 900)}\n"

    assert '"Berth loans" section: what is the rate?' in asked(text, "completion")


def test_a_figure_is_not_given_away_to_the_subject_that_it_shares_with_its_neighbour():
    body = (
        "You can take three days of shore leave after a crossing. You can take ten days of shore leave after a refit."
    )
    cases = asked(page(body), "completion").values()

    assert {wrong.owner for case in cases for wrong in case.answer.wrong if "ten" in wrong.text} == {""}


def test_no_path_starts_from_a_name_that_another_row_has_with_a_bracket():
    rows = "| Inner | 22% | IVA (Imposta) |\n| Outer | 23% | IVA |\n| Quay | 19% | TVA |\n| Dock | 25% | MVA |"
    texts = list(questions(f"| Berth | Tax rate | Code |\n|---|---|---|\n{rows}"))

    assert [text for text in texts if 'whose code is "IVA (Imposta)"' in text]
    assert not [text for text in texts if 'whose code is "IVA"' in text]


def test_a_list_names_its_section_where_the_same_heading_stands_over_pairs():
    text = (
        "# Harbour Handbook\n\n## Inner\n\n### Opening Hours\n\n- Weekdays: 9 AM - 5 PM\n- Sundays: 9 AM - 1 PM\n\n"
        "## Outer\n\n### Opening Hours\n\n- Daylight only\n- By appointment\n"
    )

    (question,) = (text for text in asked(text, "completion") if "full list" in text)
    assert question.startswith('"Outer" section')


def test_a_star_that_the_header_explains_is_not_dropped_from_an_answer():
    found = questions("| Berth | Depth (* = dredged) |\n|---|---|\n| Inner | 4 |\n| Outer | 7* |\n| Quay | 9 |")

    assert ("4",) in found.values()
    assert ("7",) not in found.values()


def test_nobody_asks_whether_an_amount_is_below_nothing():
    rows = "|---|---|\n| Inner | 0% |\n| Outer | 5% |\n| Quay | 8% |\n| Dock | 9% |"
    names = ("Surcharge", "Discount", "Rebate", "Margin", "Commission", "Markup", "Interest", "Penalty")
    texts = [text for name in names for text in questions(f"| Berth | {name} |\n{rows}")]

    assert [text for text in texts if "below 5%" in text]
    assert not [text for text in texts if "below 0%" in text]


@pytest.mark.parametrize(
    ("written", "said"), [("marked channel(s)", "through marked channels"), ("the lock(s)", "through the lock")]
)
def test_an_optional_plural_is_said_as_its_article_needs(written, said):
    texts = asked(page(f"Skippers must leave the harbour through {written}."), "governance")

    assert [text for text in texts if text.endswith(f"{said}?")]
