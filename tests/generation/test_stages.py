from collections import Counter
from dataclasses import replace

import pytest
from support.questions import FERRIES, SAMPLES, exam_on, graph_of, sample_exam, table

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import CATEGORIES
from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.cases.generation.index import indexes
from doceval_tui.cases.generation.protocol import Question
from doceval_tui.cases.generation.validation import fault_in
from doceval_tui.cases.generation.wording import gist, worded
from doceval_tui.grading.answers.grade import grade_answer


def long_table(rows):
    lines = "".join(f"| Berth-{row} | {1000 + 7 * row} | {row + 3} kg |\n" for row in range(rows))
    return f"\n## Berths\n\n| Berth | Mooring fee | Anchor weight |\n|---|---|---|\n{lines}"


def ids(exam):
    return {case.id for case in exam.suite.cases}


def test_the_samples_support_every_category():
    assert {case.category for path in SAMPLES for case in sample_exam(path)[1].suite.cases} == set(CATEGORIES)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
class TestEverySample:
    def test_the_reference_passes_and_an_echo_does_not(self, path):
        for case in sample_exam(path)[1].suite.cases:
            question = case.turns[0]
            assert grade_answer(case.answer, question, case.reference).status == "pass", question
            assert grade_answer(case.answer, question, question).status != "pass", question

    def test_ids_and_wordings_are_unique(self, path):
        cases = sample_exam(path)[1].suite.cases
        assert len({case.id for case in cases}) == len(cases)
        texts = Counter(text for case in cases for text in {*case.turns, *sum(case.paraphrases.values(), ())})
        assert texts.most_common(1)[0][1] == 1

    def test_yes_and_no_are_balanced_in_each_category(self, path):
        answers = Counter((case.category, *case.answer.accept[:1]) for case in sample_exam(path)[1].suite.cases)
        assert answers["plausibility", "yes"] >= 5
        # In governance a no is often of the kind `uphold`, which accepts no word.
        tilted = {name for name in CATEGORIES if abs(answers[name, "yes"] - answers[name, "no"]) > 1}
        assert tilted <= {"governance"}

    def test_the_right_choice_stands_first_as_often_as_second(self, path):
        cases = [case for case in sample_exam(path)[1].suite.cases if case.category == "comparison"]
        first = sum(
            case.turns[0].rindex(case.answer.accept[0]) < case.turns[0].rindex(case.answer.wrong[0].text)
            for case in cases
        )
        assert abs(2 * first - len(cases)) <= 1 < len(cases)

    def test_every_question_names_its_document_and_rests_on_true_spans(self, path):
        graph, exam = sample_exam(path)
        (document,) = graph.documents.values()
        for case in exam.suite.cases:
            assert document.title in case.turns[0]
            assert case.evidence
            assert all(document.text[each.start : each.end] == each.quote for each in case.evidence)


def test_the_seed_fixes_the_exam():
    again = generate_exam(graph_of(FERRIES), cap=4, seed=0)
    assert again.suite.hash == exam_on(FERRIES, cap=4).suite.hash
    assert ids(again) != ids(exam_on(FERRIES, cap=4, seed=1))
    assert max(tally.asked for tally in again.categories.values()) == 4


def test_a_changed_value_keeps_the_questions_and_a_new_row_moves_few():
    text = FERRIES + long_table(40)
    before = ids(exam_on(text, cap=10))
    assert len(before - ids(exam_on(text.replace("| 340 |", "| 360 |"), cap=10))) <= 1
    assert len(before - ids(exam_on(FERRIES + long_table(41), cap=10))) <= len(before) // 10


def test_a_long_table_neither_fills_the_exam_nor_multiplies_candidates():
    exam = exam_on(FERRIES + long_table(400), cap=10)
    sections = Counter(case.evidence[0].section for case in exam.suite.cases if case.category == "completion")
    assert sections["Berths"] == 2
    assert max(tally.candidates for tally in exam.categories.values()) < 3 * 2 * 400


def test_the_cap_spreads_over_documents():
    exam = generate_exam(graph_of(FERRIES, harbour="# Harbour Dues\n" + long_table(100)), cap=8)
    documents = Counter(case.evidence[0].document for case in exam.suite.cases if case.category == "completion")
    assert documents == {"fares.md": 4, "harbour.md": 4}


def test_a_document_without_a_title_of_its_own_is_named_by_its_file():
    graph = graph_of(FERRIES, "summer-fares.md", winter_fares=FERRIES)
    assert {index.place().lower() for index in indexes(graph)} == {
        "the summer fares document",
        "the winter fares document",
    }


def test_a_fact_in_doubt_is_neither_asked_nor_offered_as_a_neighbour():
    graph = graph_of(FERRIES)
    facts = tuple(replace(fact, doubt="smudged") if fact.tail == "340" else fact for fact in graph.facts)
    exam = generate_exam(replace(graph, facts=facts), cap=200)
    assert "340" in exam_on(FERRIES).suite.model_dump_json()
    assert not any("340" in text for case in exam.suite.cases for text in (*case.turns, *case.answer.accept))
    assert exam.categories["completion"].withheld["a fact is in doubt"] == 1


def test_an_excluded_question_is_counted_and_replaced():
    first = next(case for case in exam_on(FERRIES, cap=4).suite.cases if case.category == "completion")
    exam = generate_exam(graph_of(FERRIES), cap=4, exclude=[first.id])
    assert first.id not in ids(exam)
    assert exam.categories["completion"].asked == 4
    assert exam.categories["completion"].withheld["a person excluded it"] == 1


def test_an_excluded_question_does_not_come_back_under_another_id():
    graph = graph_of("# Dues\n\n" + "Members must pay the berth fee within 30 days.\n\n" * 2)
    first = next(case for case in generate_exam(graph).suite.cases if case.category == "completion")
    assert first.turns not in [case.turns for case in generate_exam(graph, exclude=[first.id]).suite.cases]


def test_an_empty_category_says_why():
    exam = exam_on("# Welcome\n\nThe sea is lovely at this time of year.\n")
    assert not exam.suite.cases
    assert all(tally.why_empty.startswith("the documents have no ") for tally in exam.categories.values())


@pytest.mark.parametrize(
    ("text", "derived", "quote", "fault"),
    [
        ("what is the fare?", ["$14"], "$14", ""),
        ("what is the fare?", ["$22"], "$14", "gives another answer"),
        ("what is the fare?", [], "$14", "gives another answer"),
        ("what is the fare?", ["$14", "$11"], "$14", "more than one answer"),
        ("what is the $14 fare?", ["$14"], "$14", "give its answer away"),
        ("what is the fare?", ["$14"], "$41", "quoted evidence"),
    ],
)
def test_validation_catches_a_planted_fault(text, derived, quote, fault):
    (index,) = indexes(graph_of(FERRIES))
    fact = next(fact for fact in index.facts if fact.tail == "$14")
    question = Question(
        wording=worded(index.place(), text),
        answer=Answer(kind="number", accept=("$14",)),
        reference="$14",
        derive=lambda: derived,
        facts=(replace(fact, source=replace(fact.source, quote=quote)),),
    )
    found = fault_in(index, question)
    assert fault in found
    assert bool(found) == bool(fault)


def test_the_place_is_named_in_several_ways_and_the_gist_drops_only_that():
    place = 'the "Fares, fees" section of the "Guide, 2026" document'
    questions = [f"what is the fare to {letter * 3}?" for letter in "abcdefghijklmnopqrstuvwxyz"]
    plains = [worded(place, question).plain for question in questions]
    assert {plain.split()[0] for plain in plains} == {"According", "Based", "In", "What"}
    assert [gist(plain) for plain in plains] == [f"W{question[1:]}" for question in questions]
    assert gist(worded(place, "if it rains, what is the fare?").plain) == "If it rains, what is the fare?"
    scene = "In the harbour, it is noon."
    assert gist(worded(place, "is it late?", situation=scene).plain) == f"{scene} Is it late?"
    assert gist("Where is my order?") == "Where is my order?"


def test_a_full_column_does_not_crowd_out_a_sparse_one():
    rows = [f"Berth {name} | ${fee} | {'4 m' if fee == 20 else ''}" for fee, name in enumerate("ABCDEFGHIJKLMNOP", 20)]
    text = f"# Harbour Handbook\n\n## Berths\n\n{table('Berth | Fee | Depth', *rows)}\n"

    for seed in range(4):
        cases = exam_on(text, cap=2, seed=seed).suite.cases
        assert any("depth" in case.turns[0] for case in cases if case.category == "completion")
