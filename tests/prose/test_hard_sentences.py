"""Sentences whose verb, force or condition is easily mistaken."""

import pytest
from support.prose import facts_of, triples


@pytest.mark.parametrize(
    ("text", "policy"),
    [
        ("Swimming is strongly advised against in spring.", ("everyone", "should_not", "swimming in spring")),
        ("We ask that guests not feed the gulls.", ("guests", "should_not", "feed the gulls")),
        ("Guests are asked to bring towels.", ("guests", "should", "bring towels")),
        ("It is against club rules to lend a key.", ("everyone", "must_not", "lend a key")),
        ("Guests should receive a life jacket.", ("guests", "should", "receive a life jacket")),
        ("The logbook must be available on board.", ("the logbook", "must", "be available on board")),
        ("Flares are kept for a year and then must be replaced.", ("flares", "must", "be replaced")),
        ("Our mooring policy requires approval by a warden.", ("everyone", "must", "have approval by a warden")),
        ("# Club rules\n\nA berth cannot be sold.", ("a berth", "must_not", "be sold")),
        ('"Skippers must carry a radio."', ("skippers", "must", "carry a radio")),
        (
            "Removal of engine safety controls such as kill cords is forbidden.",
            ("everyone", "must_not", "removal of engine safety controls such as kill cords"),
        ),
        ("A licence is required to sail here.", ("everyone", "must", "have a licence to sail here")),
        ("Tea is recommended to ease nausea.", ("everyone", "should", "tea to ease nausea")),
        ("It is not recommended that you use flares.", ("you", "should_not", "use flares")),
        ("A mast cannot be taller than 12 metres.", ("a mast", "must_not", "be taller than 12 metres")),
        ("Access such as by boat is prohibited.", ("everyone", "must_not", "access such as by boat")),
        ("Patients may not respond to ginger.", None),
        ("The cap on the number of boats a guest is allowed to moor has been met.", None),
        ("You should receive a receipt.", None),
        ("Any ropes the skipper should bring.", None),
    ],
)
def test_the_force_and_who_is_bound(text, policy):
    assert triples(text, "policy") == ([policy] if policy else [])


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("If a key is lost call the warden.", ("a key is lost", "call the warden")),
        ("If a boat sinks, that boat must be raised.", ("a boat sinks", "that boat must be raised")),
        ("If the hull is cracked this must be reported.", ("the hull is cracked", "this must be reported")),
        ("Half price if the guest is a member.", ("the guest is a member", "half price")),
        ("If the guest is a member, 2 free nights.", ("the guest is a member", "2 free nights")),
        ("The gate is shut should the river rise.", ("the river rise", "the gate is shut")),
        ("Stay in, except when the flag is green.", ("except when the flag is green", "stay in")),
        ("Gate codes expire after 30 days.", ("after 30 days", "gate codes expire")),
        ("Logs are kept for a minimum of 3 years.", None),
        ("A list of who has access to the shed is kept.", None),
        ("Give the name of the boat, if known.", None),
        ("Approximately 10-20% of boats need repairs.", None),
        ("Points to weigh when buying a boat.", None),
    ],
)
def test_the_condition_and_its_outcome(text, rule):
    assert [(fact.head, fact.tail) for fact in facts_of(text, "rule")] == ([rule] if rule else [])


def test_an_item_does_not_repeat_what_its_lead_in_says_by_itself():
    source = "The notice must be signed and must contain:\n\n- the date\n- the berth\n"
    assert [fact.tail for fact in facts_of(source, "policy") if "date" in fact.source.quote] == ["contain the date"]


@pytest.mark.parametrize(
    "text", ["Start it with speed=4 lights=on to test.", "It is set out in 33 U.S.C 2005.", "We patch a zero-day flaw."]
)
def test_a_number_in_a_command_or_a_citation_is_no_amount(text):
    assert not facts_of(text, "prose")


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ("Our boats are safe, quick, and cheap.", 0),
        ("The accepted boats are yawls, junks, and sloops.", 3),
        ("## Further reading\n\n- [Tides](a.md)\n- [Knots](b.md)\n", 0),
    ],
)
def test_qualities_and_menus_are_no_sets(source, count):
    assert len(facts_of(source, "member")) == count


@pytest.mark.parametrize(
    ("lead", "is_order"), [("## Joining process", True), ("The joining process requires that:", False)]
)
def test_short_stages_under_a_process_are_in_order(lead, is_order):
    items = "1. Written application\n2. Interview with the warden\n3. Vote of the members\n"
    assert bool(facts_of(f"{lead}\n\n{items}", "order")) == is_order


def test_in_no_case_later_is_a_ceiling():
    (fact,) = facts_of("Skippers must report a spill promptly and in no case later than 2 hours after it.", "prose")
    assert (fact.tail, fact.quantity.bound) == ("in no case later than 2 hours", "at_most")
