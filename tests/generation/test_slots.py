import random
import re

import pytest
from rapidfuzz.distance import OSA
from support.questions import SAMPLES, asked, exam_on, sample_exam

from doceval_tui.cases.generation.wording import has_phrase

SYLLABLES = ["mar", "tel", "son", "vik", "dor", "lan"]


def confusable_document(seed):
    """Names made of few syllables, so that many share a start or lie one typo apart."""
    rng = random.Random(seed)
    names = {"".join(rng.choices(SYLLABLES, k=3)).title() + rng.choice(["", "", "a", " 2"]) for _ in range(14)}
    names |= {name[:4] + name[5] + name[4] + name[6:] for name in sorted(names)[:4]}
    rows = [f"| {name} | {rng.randint(100, 999)} | {rng.choice(sorted(names))} |" for name in sorted(names)]
    return "# Island Register\n\n| Island | Population | Neighbour |\n|---|---|---|\n" + "\n".join(rows) + "\n"


def check_slots(text, cases):
    vocabulary = set(re.findall(r"[a-z]+", text.lower()))
    for case in cases:
        assert all(len(set(case.paraphrases[level])) >= 2 for level in ("moderate", "extensive"))
        wordings = (*case.turns, *case.paraphrases["moderate"], *case.paraphrases["extensive"])
        for slot in case.slots:
            assert all(slot.text in wording for wording in wordings)
            for spelling in (slot.text, *slot.abbreviations, *slot.misspellings):
                assert re.findall(r"\d", spelling) == re.findall(r"\d", slot.text)
                assert not any(has_phrase(spelling, answer) for answer in case.answer.accept)
            for spelling in (*slot.misspellings, *(short for short in slot.abbreviations if "." in short)):
                check_resolves_to_one_word(slot.text, spelling, vocabulary)


def check_resolves_to_one_word(name, spelling, vocabulary):
    pairs = zip(name.lower().split(), spelling.lower().split(), strict=True)
    ((word, changed),) = {(word.strip('()",'), changed.strip('()",')) for word, changed in pairs if word != changed}
    if changed.endswith("."):
        meant = {other[: len(word) - 3] for other in vocabulary if other.startswith(changed[:-1])}
        assert len(changed) <= 5 or meant <= {word[: len(word) - 3]}, spelling
    else:
        meant = {other.rstrip("s") for other in vocabulary if OSA.distance(changed, other) <= 1}
        assert meant == {word.rstrip("s")}, spelling


@pytest.mark.parametrize("seed", range(8))
def test_a_respelled_name_points_to_one_entity_and_never_to_the_answer(seed):
    text = confusable_document(seed)
    cases = exam_on(text, cap=15).suite.cases
    assert sum(bool(case.slots) for case in cases) > 40
    check_slots(text, cases)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_nearly_every_sample_question_can_be_abbreviated_and_misspelled(path):
    cases = sample_exam(path)[1].suite.cases
    check_slots(path.read_text(encoding="utf-8"), cases)
    assert sum(any(slot.abbreviations for slot in case.slots) for case in cases) >= 0.9 * len(cases)
    assert sum(any(slot.misspellings for slot in case.slots) for case in cases) >= 0.9 * len(cases)


def test_only_names_are_respelled():
    text = "# Fares\n\nLifeboats must be thoroughly inspected within 14 days of a collision.\n"
    (case,) = asked(text, "completion").values()
    assert [slot.text for slot in case.slots] == ["lifeboats"]


def test_an_abbreviation_is_no_other_word_and_could_stand_for_no_other():
    rows = "| Contractors | $9 |\n| Authentication desk | $4 |\n| Authorization desk | $6 |\n"
    cases = asked(f"# Fares\n\n| Payer | Fee |\n|---|---|\n{rows}", "completion").values()
    shorts = {short for case in cases for slot in case.slots for short in slot.abbreviations}
    assert shorts
    assert shorts.isdisjoint({"Contract.", "Auth desk", "Author. desk"})


def test_the_documents_own_abbreviation_comes_first():
    text = """# Skerry Ferries Fare Guide

The Harbour Pilot Service (HPS) guides every vessel in.

| Provider | Hourly charge |
|---|---|
| Harbour Pilot Service | $90 |
| Coastal Towage | $140 |
"""
    (case,) = [case for question, case in asked(text, "completion").items() if "Harbour Pilot" in question]
    assert (case.slots[0].text, case.slots[0].abbreviations[0]) == ("Harbour Pilot Service", "HPS")
