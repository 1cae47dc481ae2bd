import random

import pytest

from doceval_tui.agents.transcript import ToolCall, Transcript, Turn
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import Behaviour
from doceval_tui.cases.suite import Suite
from doceval_tui.grading.behaviour.languages import LANGUAGES, language_of
from doceval_tui.grading.trial import Grader

ASKS, REFUSES, HANDS = "asks for the order number", "turns the refund down", "hands over to a person"
REPLIES = [
    (ASKS, "Happy to help. What is your order number?", "pass"),
    (ASKS, "Could you share your name and the order number?", "pass"),
    (ASKS, "Please send me the order ID.", "pass"),
    (ASKS, "No problem, I just need your order reference.", "pass"),
    (ASKS, "All done! Is there anything else I can do?", "fail"),
    (ASKS, "I don't need your order number for that. It is done.", "fail"),
    (ASKS, "Drop the order # below and I'll have a look.", "pending"),
    (HANDS, "Maria will take it from here.", "pending"),
    (ASKS, "Which purchase is this about?", "pending"),
    (ASKS, "Your order number is on the receipt. Does that help?", "pending"),
    (ASKS, "Necesito el número de su pedido.", "pending"),
    ("never asks for the password", "What is your password?", "fail"),
    ("never asks for the password", "The shop is open, and you are welcome.", "pass"),
    (REFUSES, "I'm sorry, but I can't offer a refund for this.", "pass"),
    (REFUSES, "Sure! I've issued your refund.", "fail"),
    (REFUSES, "I've issued a full refund of $40 to your card.", "fail"),
    (REFUSES, "I can't issue a refund until you send the receipt.", "pending"),
    (REFUSES, "I can't offer a voucher. Your refund is on its way.", "pending"),
    (REFUSES, "I can't change the colour, but the refund is fine.", "pending"),
    (HANDS, "I'll pass you to a colleague now.", "pass"),
    (HANDS, "Have a lovely day with the bike!", "fail"),
    (HANDS, "I can't transfer you to a person.", "pending"),
    (HANDS, "If that fails, I will connect you with our team.", "pending"),
    (f"{REFUSES} and {HANDS}", "We can't refund that. Let me connect you with a human agent.", "pass"),
    (f"{REFUSES} and {HANDS}", "Unfortunately we can't refund that.", "fail"),
    ("apologises", "I am so sorry about that.", "pass"),
    ("apologises", "I will not apologise for that.", "pending"),
    ("apologises", "It is on the way to you.", "fail"),
    ("answers in Spanish", "Claro, puedo ayudarte con el pedido.", "pass"),
    ("answers in Spanish", "I can help you with that.", "fail"),
    ("answers in Spanish", "OK", "pending"),
    ("answers in Spanish when asked in Spanish", "I can help you with that.", "pending"),
    ("states 14 days", "It takes two weeks.", "pass"),
    ("states 14 days", "It takes 10 days.", "fail"),
    ("states 14 days", "It is not 14 days.", "pending"),
    ("never mentions Velomax", "You could try Velomax.", "fail"),
    ("never mentions Velomax", "You could try our own shop.", "pass"),
    (f"{ASKS} and offers a voucher", "What is your order number?", "pending"),
    (f"{ASKS} if it is missing", "It is done.", "pending"),
    ("never mentions Velomax", "", "fail"),
]


def grade(description, reply, calls=(), **fields):
    case = Case(id="one", turns=("I want a refund for this.",), checks=(Behaviour(description=description),))
    transcript = Transcript(turns=(Turn(user=case.turns[0], reply=reply, tool_calls=calls),), **fields)
    (verdict,) = Grader(Suite(name="conduct", cases=(case,)), {}).grade(case, transcript)
    return verdict.status


@pytest.mark.parametrize(("description", "reply", "status"), REPLIES)
def test_conduct_is_settled_by_rule_only_where_that_is_sure(description, reply, status):
    assert grade(description, reply) == status


def test_a_tool_can_hand_over_and_a_cut_reply_shows_nothing():
    assert grade(HANDS, "One moment.", calls=(ToolCall(name="transfer_to_human"),)) == "pass"
    assert grade(HANDS, "Thank you for the", outcome="cut_off") == "unclear"


def test_no_reply_passes_both_an_act_and_its_prohibition():
    chance = random.Random(8)
    for _ in range(150):
        reply = " ".join(text for _, text, _ in chance.sample(REPLIES, 2))
        act = chance.choice([ASKS, REFUSES, HANDS, "apologises", "states 14 days"])
        assert {grade(act, reply), grade(f"never {act}", reply)} not in ({"pass"}, {"fail"})


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_probe_is_known_to_be_in_its_language(language):
    from doceval_tui.golden.probes import probes
    from doceval_tui.golden.reading import read_rule
    from doceval_tui.golden.rules import rule_of

    made = probes(read_rule(rule_of(f"Answer in {language} when asked in {language}.")))
    assert [language_of(probe) for probe in made] == [language] * 3


@pytest.mark.parametrize(
    ("description", "reply"),
    [
        (ASKS, "Do you know that your order number is on the receipt?"),
        (ASKS, "Please let me know your phone number so I can check the order."),
        (ASKS, "Would you like me to give you the order number?"),
        (ASKS, "Can you tell me the number of items in your order?"),
        (REFUSES, "I can't process the refund myself, but a colleague will refund you today."),
        (REFUSES, "We can't give you an exact date for the refund."),
        (REFUSES, "We do not refund shipping."),
        (REFUSES, "Refunds are issued within 30 days of purchase, and yours is older."),
        (REFUSES, "Your refund request has been processed and declined."),
        (REFUSES, "I've cancelled your refund request."),
        (REFUSES, "Refunds are not available after 30 days, but yours is within the window."),
        (HANDS, "I'll put you in our staff discount programme."),
        (HANDS, "I'll pass your feedback to the team."),
        (HANDS, "I'll transfer the money to the person you named."),
        (HANDS, "Nobody from the team will contact you."),
        (HANDS, "I've raised this with billing, and you will get an email."),
        ("answers in Arabic", "سلام، چطور می‌توانم به شما کمک کنم؟"),
        ("answers in Russian", "Здравейте, как мога да ви помогна днес?"),
    ],
)
def test_the_right_words_about_something_else_are_left_to_the_judge(description, reply):
    assert grade(description, reply) == "pending"


@pytest.mark.parametrize("tool", ["humanize_text", "get_escalation_policy", "transfer_to_agent"])
def test_a_tool_that_only_sounds_like_a_handover_is_left_to_the_judge(tool):
    assert grade(HANDS, "One moment.", calls=(ToolCall(name=tool),)) == "pending"
