import pytest
from support.prose import facts_of, triples

ITEMS = "\n\n- Feed the gulls.\n- Run on the pier.\n"


@pytest.mark.parametrize("frame", ["## Don'ts", "## 4. Prohibited activities", "Don't:", "## What not to do"])
def test_imperatives_under_a_forbidding_title_are_prohibitions(frame):
    assert triples(frame + ITEMS, "policy") == [
        ("you", "must_not", "feed the gulls"),
        ("you", "must_not", "run on the pier"),
    ]


@pytest.mark.parametrize("frame", ["## Options", "## Common mistakes", "## Do's and don'ts", "Things you can try:"])
def test_imperatives_that_only_name_a_deed_bind_nobody(frame):
    assert triples(frame + ITEMS, "policy") == []


def test_things_under_a_forbidding_title():
    source = "## Prohibited items\n\n- Flares from abroad\n- Dogs must be on a lead.\n- No fires\n"
    assert [(force, action.lower()) for _, force, action in triples(source, "policy")] == [
        ("must_not", "flares from abroad"),
        ("must", "be on a lead"),
    ]


def test_a_lead_in_of_its_own_takes_a_list_out_of_its_title():
    assert triples("## Prohibited items\n\nThe following are exempt.\n\n- Hand flares\n- Matches\n", "policy") == []


def test_steps_keep_the_purpose_that_they_serve():
    steps = facts_of("To close the bar, follow these steps:\n\n1. Count the cash.\n2. Lock the door.\n", "policy")
    assert [fact.scope for fact in steps] == [("To close the bar",)] * 2


def test_an_order_without_a_full_stop():
    items = "\n\n- Submit the form\n- Record keeping for boats\n"
    assert triples("# Key Policy" + items, "policy") == [("you", "must", "submit the form")]
    assert triples("# Notes" + items, "policy") == []
    assert len(triples("# Notes\n\n- Sign the log;\n- Lock the gate; and\n- Dim the lamp.\n", "policy")) == 3
