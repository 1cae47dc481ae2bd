"""A condition is put to the agent only as the document meant it."""

import pytest
from support.questions import questions_under


def cases(body):
    return list(questions_under("Berths", body, "conditional"))


@pytest.mark.parametrize(
    "body",
    [
        "The warden confirms with the skipper if the berth is granted or not.",
        "Always ask for quotes for repairs over $90.",
    ],
)
def test_what_only_looks_like_a_condition_is_not_asked_as_one(body):
    assert not cases(body)


def test_half_of_a_compound_is_not_counted():
    questions = cases("If a boat has more than one self-draining locker, the skipper must pay a deposit.")

    assert questions
    assert all("one self-draining locker" in question for question in questions)


def test_what_a_thing_requires_is_asked_with_that_verb():
    (question,) = cases("Mooring for over 10 nights requires written approval from the warden.")

    assert question.startswith("does mooring for 12 nights require")


def test_a_name_with_a_dot_keeps_its_capital():
    (question,) = cases("Chart.io does not show a buoy if the buoy is unlit.")

    assert "Chart.io" in question


def test_a_duty_is_asked_without_its_always():
    questions = questions_under("Berths", "Skippers must always lock the fuel store.", "governance")

    assert "must skippers lock the fuel store?" in questions


@pytest.mark.parametrize(
    "duty",
    [
        "For that reason and for safety, skippers must carry a radio.",
        "Skippers should generally carry a radio.",
        "Fenders must be stowed as specified in the deck manual.",
    ],
)
def test_a_duty_that_leans_hedges_or_only_points_is_not_asked(duty):
    assert not questions_under("Berths", duty, "governance")


def test_a_time_in_advance_of_an_event_moves_with_its_number():
    body = "The warden must be notified at least 3 days in advance of the launch."

    assert list(questions_under("Berths", body, "completion")) == [
        "at least how many days in advance of the launch must the warden be notified?"
    ]
