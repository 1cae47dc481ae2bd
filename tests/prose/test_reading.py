import random

import pytest
from support.prose import document_of, exam_of, status

from doceval_tui.graph.prose.extract import read_prose
from doceval_tui.graph.prose.language import known_languages

WORDS = """if when unless , , ; : ( ) “ ” — must may not never the a you they it we boats guests warden fee
is are be have pay report notify to of for over under at least more than or and but who that
3 12.5 $40 days kg percent exceeds only following first then e.g. can't no step approval from within between"""
STARTS = ("", "", "- ", "1. ", "## ", "If ", "Guests must ", "Boats over 9 kg ", "To launch:\n\n1. Open ")


@pytest.mark.parametrize(
    ("text", "alias"),
    [
        ("Ask the Harbour Safety Officer (HSO) first.", ("Harbour Safety Officer", "HSO")),
        ("The MHW (mean high water) is marked.", ("mean high water", "MHW")),
        ('Quayside Boats Ltd (the "Operator") runs the dock.', ("Quayside Boats Ltd", "Operator")),
        ("A visitor berth is also known as a guest slip.", ("visitor berth", "guest slip")),
    ],
)
def test_aliases(text, alias):
    assert read_prose(document_of(text)).aliases == [alias]


def test_a_bracket_that_abbreviates_nothing_is_no_alias():
    assert read_prose(document_of("Pay at the office (USD) when you are called to the desk.")).aliases == []


def test_other_languages_are_reported_and_not_guessed_at():
    german = "Boote über 12 Meter dürfen nur bei Hochwasser in das Becken einlaufen und müssen sich vorher melden. " * 2
    english = "The gate is locked at night and the key is kept in the office for all of the guests. " * 2
    reading = read_prose(document_of(f"# Hafen\n\n{german}\n\n# Gate\n\n{english}Guests must knock.\n"))
    assert {fact.source.section for fact in reading.facts} == {"Gate"}
    assert reading.skipped == ['The prose under "Hafen" (line 3) is not in English, so it was not read.']


def test_an_endless_sentence_is_reported():
    reading = read_prose(document_of("Guests must " + "wait and " * 300 + "pay."))
    assert reading.facts == []
    assert "longer than 1,200 characters" in reading.skipped[0]


def test_every_pattern_of_every_language_compiles():
    for language in known_languages():
        assert all(language.pattern(name).pattern for name in language.sources)


def random_document(seed):
    chance = random.Random(seed)
    lines = (
        chance.choice(STARTS) + " ".join(chance.choices(WORDS.split(), k=chance.randint(1, 14))) + chance.choice(".:.")
        for _ in range(60)
    )
    return "\n\n".join(lines).replace(" ,", ",")


@pytest.mark.parametrize("seed", range(15))
def test_any_words_give_facts_with_true_spans(seed):
    document = document_of(random_document(seed))
    facts = read_prose(document).facts
    assert facts
    for fact in facts:
        assert fact.source.quote == document.text[fact.source.start : fact.source.end] != ""
        assert fact.tail


def test_any_words_give_questions_that_can_be_answered():
    exams = [exam_of(random_document(seed)) for seed in range(3)]
    cases = [case for exam in exams for case in exam.suite.cases if case.category in ("boundary", "governance")]
    assert cases
    assert {status(case, case.answer.accept[0]) for case in cases if case.answer.kind == "boolean"} == {"pass"}
