import pytest
from support.prose import facts_of, triples


@pytest.mark.parametrize(
    ("sentence", "who", "force", "action"),
    [
        ("Skippers SHALL sign the log.", "skippers", "must", "sign the log"),
        ("Skippers should not drink.", "skippers", "should_not", "drink"),
        ("Guests may use the showers.", "guests", "may", "use the showers"),
        ("Guests may not light fires.", "guests", "must_not", "light fires"),
        ("You can not swim in the basin.", "you", "must_not", "swim in the basin"),
        ("Guests are not allowed to fish.", "guests", "must_not", "fish"),
        ("Guests are prohibited from using the crane.", "guests", "must_not", "use the crane"),
        ("Owners are required to insure their boats.", "owners", "must", "insure their boats"),
        ("Owners are encouraged to fit an alarm.", "owners", "should", "fit an alarm"),
        ("No guest may sleep aboard.", "any guest", "must_not", "sleep aboard"),
        ("Smoking is prohibited on the fuel dock.", "everyone", "must_not", "smoking on the fuel dock"),
        ("It is forbidden to drain oil.", "everyone", "must_not", "drain oil"),
        ("We require all crews to wear lifejackets.", "all crews", "must", "wear lifejackets"),
        ("Never leave a stove lit.", "you", "must_not", "leave a stove lit"),
        ("Under no circumstances may guests use the crane.", "guests", "must_not", "use the crane"),
    ],
)
def test_force(sentence, who, force, action):
    assert triples(sentence, "policy") == [(who, force, action)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Guests are not required to register.",
        "Guests do not have to register.",
        "A permit may not be required.",
        "The tide may turn early.",
        "You may notice a smell.",
        "See the notice board.",
        "Don't worry about the gulls.",
    ],
)
def test_a_lifted_duty_or_a_chance_is_no_policy(sentence):
    assert triples(sentence, "policy") == []


def test_a_lead_in_negates_each_item():
    source = "Guests must not:\n\n- feed the gulls;\n- run on the pier; or\n- dive.\n"
    assert triples(source, "policy") == [
        ("guests", "must_not", action) for action in ("feed the gulls", "run on the pier", "dive")
    ]


def test_no_one_of_several_options_is_required():
    assert triples("Owners must show one of the following:\n\n- a passport\n- a licence\n", "policy")[1:] == []


def test_a_plain_statement_binds_only_in_a_policy():
    sentence = "Gate codes are changed monthly."
    (implied,) = facts_of(f"# Key Policy\n\n{sentence}", "policy")
    assert (implied.relation, implied.statement.implied) == ("must", True)
    assert facts_of(f"# A History\n\n{sentence}", "policy") == []


def test_a_condition_and_an_exception_are_kept():
    (fact,) = facts_of("If fog falls, boats must stay in unless they have radar.", "policy")
    assert (fact.statement.condition, fact.statement.exception) == ("if fog falls", "unless they have radar")


@pytest.mark.parametrize(
    "sentence",
    [
        "Typically, a long stay requires approval from the warden.",
        "Guests are usually required to show a passport.",
        "Usually, moor at the bow.",
        "You can adjust the height of the seat.",
        "You can dim the lamp by turning the knob.",
        "The inverter can switch the pump off.",
        "You should now see a green light.",
        "Nothing in these terms shall limit our liability for injury.",
        "It is expected that the tide will turn at noon.",
        "The plan lists the risks and the cost should they occur.",
        "The chart should look something like this one.",
        "File format not recognized.",
        "Guests may or may not attend the race.",
        "Not all guests must sign the log.",
        "Guests cannot always attend the race.",
        "Myth: You must drain the tank every day.",
        "We do not allow for boats to drift.",
    ],
)
def test_what_is_usual_possible_or_expected_is_no_policy(sentence):
    assert triples(sentence, "policy") == []


@pytest.mark.parametrize(
    ("sentence", "who", "force", "action"),
    [
        ("Dogs are only allowed to be on the beach.", "dogs", "may", "only be on the beach"),
        ("Ideally, rinse the deck.", "you", "should", "rinse the deck"),
        ("Crews sailing alone must carry a radio.", "crews sailing alone", "must", "carry a radio"),
        ("Crews sailing nightly must carry a lamp.", "crews sailing nightly", "must", "carry a lamp"),
        ("Guests staying overnight may use the sauna.", "guests staying overnight", "may", "use the sauna"),
        ("Owners agree to not sublet.", "owners", "must_not", "sublet"),
        ("Do not swim here — or anywhere near the lock.", "you", "must_not", "swim here — or anywhere near the lock"),
        ("Guests are no longer allowed to fish.", "guests", "must_not", "fish"),
        ("Neither guests nor owners may dive.", "either guests or owners", "must_not", "dive"),
        ("We recommend booking a berth.", "you", "should", "book a berth"),
        ("We do not recommend using the ramp.", "you", "should_not", "use the ramp"),
        ("Owners can appeal by writing in.", "owners", "may", "appeal by writing in"),
        ("The club requires all gates to be locked.", "all gates", "must", "be locked"),
        ("Owners have the right to appeal.", "owners", "may", "appeal"),
        ("In a storm, Portland may suspend the ferry.", "Portland", "may", "suspend the ferry"),
        ("The warden is responsible to lock the gate.", "the warden", "must", "lock the gate"),
        ("We do not allow jet skis in the basin.", "everyone", "must_not", "jet skis in the basin"),
        ("None of the keys may be copied.", "any of the keys", "must_not", "be copied"),
        ("Changes to the rota need approval.", "changes to the rota", "must", "have approval"),
        ("(Guests must wear shoes on the pier.)", "guests", "must", "wear shoes on the pier"),
    ],
)
def test_force_in_everyday_words(sentence, who, force, action):
    assert triples(sentence, "policy") == [(who, force, action)]


def test_will_binds_a_party_only_in_an_agreement():
    sentence = "The tenant will not sell the berth."
    assert triples(f"# Berth Agreement\n\n{sentence}", "policy") == [("the tenant", "must_not", "sell the berth")]
    assert triples(f"# News\n\n{sentence}", "policy") == []


def test_items_keep_the_purpose_or_condition_that_leads_into_them():
    source = "To keep a dog aboard for the whole of a season:\n\n- You must register it.\n- You must insure it.\n"
    assert {fact.scope for fact in facts_of(source, "policy")} == {("to keep a dog aboard for the whole of a season",)}
    assert triples(source, "member") == []
    source = "If the alarm sounds:\n\n- Leave the boat.\n- Call the warden.\n"
    assert triples(source, "rule") == [
        ("the alarm sounds", "then", act) for act in ("leave the boat", "call the warden")
    ]


def test_no_one_of_several_options_follows_from_a_condition():
    assert triples("If the alarm sounds:\n\n- leave the boat, or\n- call the warden.\n", "rule") == []


def test_a_duty_keeps_the_reason_that_limits_it():
    (duty,) = facts_of("The lock is shut on Sundays, so boats must wait outside.", "policy")
    assert (duty.tail, duty.scope) == ("wait outside", ("the lock is shut on Sundays",))
    assert not duty.statement.standalone


def test_an_item_keeps_a_condition_of_its_own():
    source = "When you refuel:\n\n- Stop the pump if fuel spills.\n"
    (rule,) = facts_of(source, "rule")
    assert (rule.head, rule.tail, rule.scope) == ("fuel spills", "stop the pump", ("When you refuel",))


def test_infinitives_complete_a_lead_in():
    source = (
        "The tenant undertakes:\n\n- to keep the berth clean and to ensure, on request, that the lines are sound.\n"
    )
    assert [force for _, force, _ in triples(source, "policy")] == ["must"]


def test_trying_not_to_is_no_prohibition_of_trying():
    assert triples("Try not to wake the crew.", "policy") == []


def test_never_without_a_verb_forbids_nothing():
    assert triples("The gate opens only by key — never by hand and never by force.", "policy") == []
