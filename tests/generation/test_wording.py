import pytest
from support.questions import asked, exam_on

from doceval_tui.grading.answers.grade import grade_answer

FLEET = {"Petrel": 3, "Gannet": 5}


def table(*lines, heading=""):
    header, *rows = (f"| {line} |" for line in lines)
    rule = "|---" * (header.count("|") - 1) + "|"
    return "\n".join(["# Harbour Guide", "", f"## {heading}\n" if heading else "", header, rule, *rows, ""])


def prose(text):
    return f"# Harbour Guide\n\n{text}\n"


@pytest.mark.parametrize(
    ("text", "question", "reference"),
    [
        (
            table("Acronym | Expansion", "ETA | Estimated Time of Arrival", "PFD | Personal Flotation Device"),
            "what does PFD stand for?",
            'PFD stands for "Personal Flotation Device".',
        ),
        (
            table("Berth | Can be extended up to", "Northwick | 40 m", "Longholm | 55 m"),
            "what can Longholm be extended up to?",
            "Longholm can be extended up to 55 m.",
        ),
        (
            table("Pilot | DockTest 2.0", "Auto-7 | 81.5", "Auto-9 | 88.1", heading="Benchmarks"),
            "what is the DockTest 2.0 score for Auto-9?",
            "The DockTest 2.0 score for Auto-9 is 88.1.",
        ),
        (
            table("Engine | Idle speed (/min)", "Petrel | 600", "Gannet | 750"),
            "what is the idle speed for Gannet?",
            "The idle speed for Gannet is 750/min.",
        ),
        (
            table("Vessel | Safety ratings", "Petrel | Coastal", "Gannet | Offshore"),
            "what are the safety ratings for Gannet?",
            'The safety ratings for Gannet are "Offshore".',
        ),
        (
            table("Date | Author", "3 May 2021 | Isla Garrick", "9 June 2022 | Owen Tulloch"),
            "who is the author of the entry dated 9 June 2022?",
            'The author of the entry dated 9 June 2022 is "Owen Tulloch".',
        ),
        (
            prose("## Shore leave\n\n- Under 5 years: 2 days per month\n- 5+ years: 3 days per month"),
            '"Shore leave" section: what is the shore leave rate for 5+ years?',
            "The shore leave rate for 5+ years is 3 days per month.",
        ),
        (
            table("Folder | Limit", "/charts | 40 GB", "/logs | 5 GB"),
            "what is the limit for /logs?",
            "The limit for /logs is 5 GB.",
        ),
        (
            prose("The notice period for a berth is 45 days."),
            "what is the notice period for a berth?",
            "The notice period for a berth is 45 days.",
        ),
        (
            prose("However, cargo manifests must be lodged at least 6 hours before the vessel sails."),
            "at least how many hours before the vessel sails must cargo manifests be lodged?",
            "Cargo manifests must be lodged at least 6 hours before the vessel sails.",
        ),
    ],
)
def test_a_question_and_its_reference_read_as_a_person_would_put_them(text, question, reference):
    case = asked(text, "completion")[question]
    assert case.reference == reference
    assert grade_answer(case.answer, case.turns[0], reference).status == "pass"
    assert grade_answer(case.answer, case.turns[0], " ".join(case.answer.subject)).status != "pass"


def test_a_column_of_yes_and_no_is_asked_with_its_own_verb():
    text = table("Ticket | Refundable | Includes meals | Tier 1", "Saver | no | no | yes", "Flexi | yes | yes | no")
    answers = {question: case.answer.accept[0] for question, case in asked(text, "plausibility").items()}
    assert answers["is Saver refundable?"] == "no"
    assert answers["does Flexi include meals?"] == "yes"
    assert answers["does Tier 1 apply to Saver?"] == "yes"


def test_question_words_are_never_left_in_mid_sentence():
    text = prose(
        "A vessel that carries more than 12 passengers will be boarded by the harbour pilot at the outer buoy."
    )
    assert not asked(text, "completion")
    assert exam_on(text).categories["completion"].withheld["no natural question asks for the value"] == 1


def test_a_heading_that_names_a_thing_becomes_the_subject():
    sections = "".join(f"\n### {name}\n\n- Draught: {depth} m\n- Flag: Norway\n" for name, depth in FLEET.items())
    text = table("Vessel | Crew size", "Petrel | 4", "Gannet | 9", heading="Fleet") + sections
    case = asked(text, "completion")['"Fleet" section: what is the draught of Gannet?']
    assert case.answer.accept == ("5 m",)
