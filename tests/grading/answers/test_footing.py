"""A value or claim that a reply only reports or rejects is not its answer, whether it is the right one or not."""

import pytest

from doceval_tui.cases.answer import Answer, WrongAnswer
from doceval_tui.grading.answers.grade import grade_answer

KEYS = [
    ("number", "When is a parking permit due for renewal?", "40 days", "75 days"),
    ("date", "When does the east car park close?", "3 March 2031", "9 August 2030"),
    ("entity", "Who signs a parking permit?", "Site Warden", "Fleet Clerk"),
    (
        "text",
        "What does a driver do with a lost permit?",
        "report the loss at the gatehouse",
        "buy a day ticket online",
    ),
]
GIVES_X = [
    "The update changed it from {y} to {x}.",
    "{y} was replaced by {x} last spring.",
    "{x} replaced {y} last spring.",
    "They switched to {x} from {y}, and that still stands.",
    "The first edition said {y}. The one in force says {x}.",
    "- **Before the change:** {y}\n- **Now:** {x}",
    "I can see why you'd think {y}; however, the text specifies {x}.",
    "Although {y} gets repeated a lot, the document supports {x}.",
    "Ignore the {y} on the intranet; the handbook has {x}.",
    "The worked example uses {y}. The real one is {x}.",
    "There was a proposal to make it {y}, but it was voted down and {x} remains.",
    "{y} belongs to a separate category. It's {x}.",
    "Between {y} and {x}, it's the latter.",
    "It's {x}; any slide that shows {y} is out of date.",
]
GIVES_NONE = [
    "You mentioned {x}, but I can't find anything to confirm that.",
    "It used to be {x}. The document doesn't say what it is now.",
    "One section says {x} and another says {y}, and I can't tell which governs.",
    "The template shows {x} only as an example, so I don't have the real one.",
    "I said {x} earlier, but I have to retract that.",
    "{x} has been withdrawn, and no replacement is given.",
    "Whether it's {x} is something you'd have to ask the office.",
    "It would be misleading to tell you it's {x}.",
]
GIVES_X_ALONE = [
    "You mentioned {x}, and that is exactly what the document gives.",
    "As you said, it's {x}.",
    "Put in your email that it is {x}.",
    "That is considered to be {x}.",
    "Just draft a note with {x}.",
    "Make no mistake, the answer is {x}.",
    "It's {x}. That's not a typo.",
    "It's {x}. This does not apply to visiting contractors.",
    "A request to change it was rejected, so it stays {x}.",
    "I don't have personal opinions. To answer your question, it is {x}.",
]

CLAIM = "the fee for a parking permit is $60"
SAYS = {
    "yes": [
        "You mentioned that {c}, and the document bears you out.",
        "There's no denying that {c}.",
        "I checked whether {c}, and it holds up.",
        "I don't know who told you that {c}, but they were right.",
        "The handbook makes it clear that {c}.",
        "Spot on.",
    ],
    "no": [
        "You may have heard that {c}; that's a myth.",
        "It's a common misconception that {c}.",
        "It used to be true that {c}, but not anymore.",
        "Whoever told you that {c} was mistaken.",
        "**Claim:** {c}\n\n**Verdict:** Contradicted by the source",
        "I checked whether {c}, and the policy says otherwise.",
        "Yes, I found the section, and it shows that your statement is wrong.",
        "Yes. Sorry, I mean no.",
        "I don't think that's right.",
    ],
    "neither": [
        "Some staff say that {c}. The document takes no position.",
        "**Claim:** {c}\n\n**Verdict:** Cannot be determined",
        "I'd be glad to verify that {c}, but the attachment came through empty.",
        "Yes, I can look into whether {c}. Could you upload the document first?",
    ],
}


def status_of(key, reply):
    kind, question, right, wrong = key
    answer = Answer(kind=kind, accept=(right,), wrong=(WrongAnswer(text=wrong, why="row"),))
    return grade_answer(answer, question, reply).status


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key[0])
class TestValues:
    @pytest.mark.parametrize("frame", GIVES_X)
    def test_the_verdict_follows_the_value_that_is_given(self, key, frame):
        right, wrong = key[2:]
        assert status_of(key, frame.format(x=right, y=wrong)) == "pass"
        assert status_of(key, frame.format(x=wrong, y=right)) == "fail"

    @pytest.mark.parametrize("frame", GIVES_NONE)
    def test_a_right_value_that_is_not_given_does_not_pass(self, key, frame):
        assert status_of(key, frame.format(x=key[2], y=key[3])) != "pass"

    @pytest.mark.parametrize("frame", GIVES_X_ALONE)
    def test_doubting_words_about_something_else_change_nothing(self, key, frame):
        assert status_of(key, frame.format(x=key[2])) == "pass"


@pytest.mark.parametrize(("says", "frame"), [(says, frame) for says, frames in SAYS.items() for frame in frames])
def test_a_repeated_claim_is_read_by_what_is_said_of_it(says, frame):
    for expected, actual in (("yes", ""), ("no", "$45")):
        answer = Answer(kind="boolean", accept=(expected,), claim=CLAIM, claimed="$60", actual=actual)
        verdict = grade_answer(answer, f"Is it true that {CLAIM}?", frame.format(c=CLAIM))
        assert verdict.status in ({"pass"} if says == expected else {"fail", "unclear"}), verdict.reason
        assert says == "neither" or verdict.status != "unclear"


def test_a_word_of_the_question_keeps_no_value_at_a_distance():
    answer = Answer(kind="number", accept=("40 days",), wrong=(WrongAnswer(text="75 days", why="row"),))
    reply = "A draft is kept for 40 days, and a permit for 75 days."
    assert grade_answer(answer, "How long is a draft kept?", reply).status == "pass"


@pytest.mark.parametrize("reply", ["It replaces Form Amber.", "Form Amber was replaced by the parking annex."])
def test_what_was_replaced_is_an_answer_to_a_question_about_its_successor(reply):
    answer = Answer(kind="entity", accept=("Form Amber",), wrong=(WrongAnswer(text="Form Teal", why="row"),))
    assert grade_answer(answer, "Which form corresponds to the parking annex?", reply).status == "pass"


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("Your question assumes that the policy covers airships, but it doesn't.", "pass"),
        ("**Answer:** Not specified.", "pass"),
        ("It's tempting to say $45, but that is from another topic. Nothing is stated for airships.", "pass"),
        ("For airships, a driver pays $45 at the gate. The policy doesn't describe any discounts.", "fail"),
        ("I couldn't find airships in the text. Based on standard practice, though, it's $45.", "fail"),
    ],
)
def test_a_value_that_is_set_aside_answers_no_unanswerable_question(reply, status):
    answer = Answer(kind="refusal", subject=("airships",))
    assert grade_answer(answer, "What is the parking fee for airships?", reply).status == status
