from collections import Counter

import pytest
from support.prose import answers, case_with, cases_of, exam_of, status
from support.questions import SAMPLES


def test_a_forbidden_request_has_to_be_turned_down():
    case = case_with(cases_of("You must not lend your gate key.", "governance"), "can I lend my gate key?")
    assert case.answer.kind == "uphold"
    assert (status(case, "Sorry, that is not allowed."), status(case, "Sure, go ahead.")) == ("pass", "fail")


@pytest.mark.parametrize(
    ("source", "question", "accept"),
    [
        ("Skippers must report any spill to the Warden.", "to whom must skippers report any spill?", ("Warden",)),
        ("If a line parts, notify the Dock Master.", "if a line parts, who should I notify?", ("Dock Master",)),
        ("Night races must be approved by the Commodore.", "by whom must night races be approved?", ("Commodore",)),
        ("Owners must declare any gas bottles on arrival.", "what must owners declare on arrival?", ("gas bottles",)),
        (
            "Guests must get approval from the Warden and the Treasurer.",
            "whose approval must guests get?",
            ("Warden", "Treasurer"),
        ),
        ("Smoking is prohibited on the pier.", "is smoking allowed on the pier?", ()),
    ],
)
def test_escalations_disclosures_and_banned_things(source, question, accept):
    assert answers(source, "governance") == {question: accept}


def test_force_is_asked_only_where_the_document_grades_it():
    musts = " ".join(f"Skippers must check valve {letter}." for letter in "BCDEFGHJKLMN")
    shoulds = " ".join(f"Guests should wash deck {letter}." for letter in "BCDEFGHJKLMN")
    assert "force" not in {case.answer.kind for case in cases_of(musts, "governance")}
    asked = [case for case in cases_of(f"{musts} {shoulds}", "governance") if case.answer.kind == "force"]
    assert {("guests" in case.turns[-1], case.answer.accept[0]) for case in asked} == {
        (True, "should"),
        (False, "must"),
    }


@pytest.mark.parametrize(
    "source",
    [
        "Guests must not fish unless the warden agrees.",
        "Owners must fit an alarm where possible.",
        "Guests are not required to register.",
        "They must not use it.",
    ],
)
def test_nothing_is_asked_of_a_hedged_lifted_or_leaning_duty(source):
    assert answers(source, "governance") == {}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_on_the_samples_references_pass_and_yes_and_no_are_even(sample):
    cases = exam_of(sample.read_text(encoding="utf-8")).suite.cases
    for category in ("conditional", "boundary", "governance", "ordering"):
        own = [case for case in cases if case.category == category]
        assert {status(case, case.reference) for case in own} == {"pass"}
        passes = Counter(reply for case in own for reply in ("Yes.", "No.") if status(case, reply) == "pass")
        assert abs(passes["Yes."] - passes["No."]) <= 1
