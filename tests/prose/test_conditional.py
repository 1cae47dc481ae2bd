import pytest
from support.prose import answers, case_with, cases_of, exam_of, status


def test_a_threshold_becomes_one_case_that_meets_it():
    assert answers("If a stay lasts more than 10 nights, the skipper must buy a season permit.", "conditional") == {
        "if a stay lasts 12 nights, what must the skipper do?": ("buy a season permit",),
        "if a stay lasts 12 nights, must the skipper buy a season permit?": ("yes",),
        "if a stay lasts 12 nights, is it optional for the skipper to buy a season permit?": ("no",),
    }


def test_the_asker_speaks_in_the_first_person():
    asked = answers("If you are late, you may leave your boat at the pier.", "conditional")
    assert asked["if I am late, can I leave my boat at the pier?"] == ("yes",)


def test_no_comes_only_from_a_stated_negation():
    assert answers("If the boat is sold, the deposit is not refunded.", "conditional") == {
        "if the boat is sold, is the deposit refunded?": ("no",)
    }


def test_an_open_question_is_graded_on_its_content():
    case = case_with(cases_of("If the alarm sounds, guests must gather on the slipway.", "conditional"), "what must")
    assert status(case, "They have to gather on the slipway straight away.") == "pass"
    assert status(case, "They should stay aboard.") == "fail"


def test_two_outcomes_of_one_condition_give_no_open_question():
    source = "If fog falls, skippers must sound the horn. If fog falls, skippers must light the lamps."
    assert not any("what must" in question for question in answers(source, "conditional"))


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("If it is lost, you must replace it.", "the sentence does not stand alone"),
        ("If fog falls, boats must stay in unless they have radar.", "the rule has an exception"),
        ("If the tide is low, the ramp may be slippery.", "the rule only says what may happen"),
    ],
)
def test_a_doubtful_rule_is_withheld_with_its_reason(source, reason):
    tally = exam_of(source).categories["conditional"]
    assert (tally.asked, dict(tally.withheld)) == (0, {reason: 1})
