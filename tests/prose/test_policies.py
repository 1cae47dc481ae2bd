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
