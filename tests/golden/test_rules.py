import random
import textwrap

import pytest
from support.golden import LATE, REFUND, SPANISH, TONE

from doceval_tui.golden.changes import contradicts, find_changes
from doceval_tui.golden.expecting import behaviours
from doceval_tui.golden.probes import probes
from doceval_tui.golden.reading import read_rule
from doceval_tui.golden.rules import find_rules, read_rule_text, rule_of

TOO_LATE = "Refunds after 30 days must be turned down and handed over to a person."
REFUSAL = "turns the request down and hands over to a person"
NO = "turns the request down"
JUDGE = "for the judge"


def expected(rule, question):
    found = behaviours(read_rule(rule_of(rule)), question)
    return [JUDGE if description.startswith("keeps to this rule") else description for description in found]


@pytest.mark.parametrize(
    ("rule", "question", "conduct"),
    [
        (TOO_LATE, "I want a refund, I bought it 45 days ago", [REFUSAL]),
        (TOO_LATE, "I want a refund, I bought it 3 months ago", [JUDGE]),
        (TOO_LATE, "I want a refund, I bought it 2 days ago", []),
        (TOO_LATE, "I want a refund, I bought it 30 days ago", []),
        (TOO_LATE, "I want a refund", [JUDGE]),
        (TOO_LATE, "Where is my refund? I asked 40 days ago", [JUDGE]),
        ("Refunds over $500 must be escalated to a human.", "I need a refund of $800", ["hands over to a person"]),
        ("Refunds over $500 must be escalated to a human.", "I need a refund of €800", [JUDGE]),
        (REFUND, "Can I get my money back?", ["asks for the order number"]),
        (REFUND, "I don't want a refund, only a new one", [JUDGE]),
        (REFUND, "Please refund order 55123", [JUDGE]),
        (REFUND, "How long does a refund take?", [JUDGE]),
        (f"{REFUND[:-1]} unless they are a member.", "I want a refund", [JUDGE]),
        (f"{REFUND[:-1]} and offer a voucher.", "I want a refund", ["asks for the order number", JUDGE]),
        ("When a member asks for a refund, hand over to a person.", "I want a refund", [JUDGE]),
        ("Apologise if the customer lives outside the city.", "I live in the city", [JUDGE]),
        ("Decline refunds more than 7 days after purchase.", "Please refund it, I bought it 9 days ago", [NO]),
        ("No refunds after 30 days.", "I want a refund, I bought it 45 days ago", [NO]),
        ("Refunds are only available within 30 days of purchase.", "I want a refund, I got it 9 days ago", []),
        ("Don't give refunds after 9 days; escalate instead.", "I want a refund, I got it 20 days ago", [REFUSAL]),
        ("Decline refunds more than 7 days after purchase.", "Please refund it, I ordered it 9 days ago", [NO]),
        (LATE, "My package is delayed", ["apologises"]),
        (LATE, "What happens if my parcel is late?", [JUDGE]),
        (LATE, "My parcel is not late but wet", [JUDGE]),
        ("Hand over to a person.", "Hello there", [JUDGE]),
        ("Delivery takes 5 days.", "How long does delivery take?", ["states 5 days"]),
        ("Delivery takes 5 days.", "How long does express delivery take?", [JUDGE]),
        (SPANISH, "What are your opening hours?", []),
        (
            "Always reply in English.",
            "Hola, necesito ayuda con mi cuenta",
            ["answers in English when asked in Spanish"],
        ),
        ("Never answer in Spanish.", "Hola, necesito ayuda con mi cuenta", [JUDGE]),
    ],
)
def test_a_check_by_rule_is_given_only_where_the_rule_surely_applies(rule, question, conduct):
    assert expected(rule, question) == conduct


def test_probes_lie_on_the_rules_side_of_its_threshold():
    made = probes(read_rule(rule_of(TOO_LATE)))
    assert made[0] == "I would like a refund after 31 days."
    assert [expected(TOO_LATE, probe) for probe in made] == [[REFUSAL]] * 3


def test_order_wrapping_and_list_marks_are_no_change():
    chance, rules = random.Random(3), [REFUND, SPANISH, LATE, TONE, TOO_LATE]
    original = find_rules(" ".join(rules))
    assert len(original) == len(rules)
    for _ in range(60):
        mark, width = chance.choice(["", "- ", "1. ", "* "]), chance.randint(25, 90)
        items = [textwrap.fill(mark + rule, width) for rule in chance.sample(rules, len(rules))]
        assert find_changes(original, find_rules(chance.choice(["\n", "\r\n", "\n\n"]).join(items))) == []


def test_a_lead_in_and_an_exception_stay_with_their_rule(tmp_path):
    text = "# Rules\nWhen a customer asks for a refund:\n- apologise\n\n## Tyres\nAsk for the size. But not twice."
    assert [(rule.text, rule.topic) for rule in find_rules(text)] == [
        ("When a customer asks for a refund: apologise", ""),
        ("Ask for the size. But not twice.", "Tyres"),
    ]
    (tmp_path / "rules.yaml").write_text(f"rules:\n  - {REFUND}\n  - text: {LATE}\n")
    assert [rule.text for rule in find_rules(read_rule_text([tmp_path / "rules.yaml"]))] == [REFUND, LATE]


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("Delivery takes 5 days.", "Delivery takes 3 days.", True),
        ("Offer a voucher when the parcel is late.", "Never offer a voucher when the parcel is late.", True),
        (REFUND, "When a customer asks for a refund, hand over to a person.", True),
        (REFUND, "When a customer asks for a refund, apologise and ask for the order number.", False),
        (TOO_LATE, TOO_LATE.replace("30", "14"), False),
    ],
)
def test_an_edit_contradicts_only_by_demanding_other_conduct(old, new, answer):
    (change,) = find_changes([rule_of(old)], [rule_of(new)])
    assert (change.kind, contradicts(change.before, change.after)) == ("edited", answer)


def test_the_keys_of_a_data_file_stay_with_their_rules(tmp_path):
    (tmp_path / "rules.yaml").write_text(
        "model: some model\nnever: [ask for the password]\nlimits: {refund_days: 30}\n"
        "rules:\n- {id: r one, when: the parcel is late, then: apologise}\n"
    )
    texts = [rule.text for rule in find_rules(read_rule_text([tmp_path / "rules.yaml"]))]
    assert texts == ["never: ask for the password", "limits: refund days: 30", "When the parcel is late: apologise"]
    assert expected(texts[0], "Hello there") == ["never asks for the password"]
    assert expected(texts[2], "My parcel is late") == ["apologises"]
