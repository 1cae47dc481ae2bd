import pytest

from doceval_tui.graph.prose.clauses import parse_clause
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.propositions import propositions_of


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("lockers are emptied every night.", "are lockers emptied every night"),
        ("a day pass expires at noon.", "does a day pass expire at noon"),
        ("repair requests sent by post must be signed.", "must repair requests sent by post be signed"),
        ("boats that are left outside will be towed.", "will boats that are left outside be towed"),
        ("members who joined last year pay less.", "do members who joined last year pay less"),
        ("the warden signs the log and files it.", "does the warden sign the log and file it"),
        ("the horn bleats after a minute.", "does the horn bleat after a minute"),
        ("each berth has a tap.", "does each berth have a tap"),
        ("at least two adults must be aboard.", "must at least two adults be aboard"),
        ("however, guests can't moor overnight.", "can guests moor overnight"),
    ],
)
def test_a_clause_turns_into_its_question(text, question):
    assert parse_clause(text, english()).question == question


@pytest.mark.parametrize("text", ["mooring fees and charges", "a list of spare parts", "20 requests per hour", ""])
def test_a_noun_phrase_is_no_clause(text):
    assert parse_clause(text, english()) is None


def test_the_opening_ends_at_the_comma_before_the_main_clause():
    clause = parse_clause("for kayaks, canoes, and dinghies, no fee is due.", english())
    assert (clause.opening, clause.subject) == ("for kayaks, canoes, and dinghies", "no fee")


def test_two_duties_share_their_subject_and_leading_condition():
    first, second = propositions_of("if fog falls, skippers must slow down and must not overtake.", english())
    assert (second.clause.subject, second.clause.negated) == ("skippers", True)
    assert first.condition == second.condition == "if fog falls"


@pytest.mark.parametrize(
    ("text", "standalone"),
    [
        ("you must renew it each spring.", False),
        ("this limit applies to guests.", False),
        ("boats must carry the following.", False),
        ("a permit lapses if it is lent.", True),
        ("this policy covers all boats.", True),
    ],
)
def test_a_sentence_that_leans_on_another_is_marked(text, standalone):
    assert propositions_of(text, english())[0].standalone is standalone
