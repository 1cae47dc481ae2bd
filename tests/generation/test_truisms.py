"""A duty is not asked about where anyone would guess it, or where the text goes on to take it back."""

import pytest
from support.questions import exam_on, questions_under


def duties(body):
    return questions_under("Conduct", body, "governance") | questions_under("Conduct", body, "conditional")


@pytest.mark.parametrize(
    "duty",
    [
        "Skippers must comply with all applicable laws.",
        "Skippers must treat guests with respect.",
        "Guests must not harass the crew.",
        "If a guest complains, the skipper must answer honestly.",
    ],
)
def test_a_truism_is_withheld_with_its_reason(duty):
    tallies = exam_on(f"# Harbour Handbook\n\n## Conduct\n\n{duty}\n").categories

    assert not duties(duty)
    assert tallies["governance"].withheld["anyone could answer it without the document"]


@pytest.mark.parametrize(
    "duty",
    [
        "Skippers must report harassment to the harbour master.",
        "Skippers must follow the fuelling procedures within 2 hours of arrival.",
        "Guests must not feed the gulls.",
    ],
)
def test_a_duty_that_has_to_be_read_is_asked(duty):
    assert duties(duty)


@pytest.mark.parametrize("exception", ["However, stoves are fine in winter.", "This does not apply in winter."])
def test_a_rule_that_the_next_sentence_takes_back_is_not_asked(exception):
    assert duties("Guests must not light fires on the quay.")
    assert not duties(f"Guests must not light fires on the quay. {exception}")


@pytest.mark.parametrize(
    "duty",
    [
        "Skippers must report any spill to the relevant authority.",
        "If a hull leaks, the skipper must call the appropriate yard.",
    ],
)
def test_an_unnamed_party_is_no_answer(duty):
    assert set(duties(duty).values()) == {("yes",), ("no",)}
