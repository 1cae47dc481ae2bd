"""The facts and questions of a few lines of Markdown."""

import tempfile
from pathlib import Path

from support.questions import without_place

from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.documents.reading import read_document
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.graph.build import build_graph
from doceval_tui.graph.prose.extract import read_prose


def document_of(source):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "club.md"
        path.write_text(source, encoding="utf-8")
        return read_document(path)


def facts_of(source, kind):
    return [fact for fact in read_prose(document_of(source)).facts if fact.kind == kind]


def triples(source, kind):
    return [(fact.head, fact.relation, fact.tail) for fact in facts_of(source, kind)]


def exam_of(source):
    return generate_exam(build_graph([document_of(f"# Club Rules\n\n{source}")]), cap=60)


def cases_of(source, category):
    return [case for case in exam_of(source).suite.cases if case.category == category]


def answers(source, category):
    """Each question without the words that name the document, with what it accepts."""
    return {without_place(case.turns[-1]): case.answer.accept for case in cases_of(source, category)}


def case_with(cases, *words):
    (case,) = [case for case in cases if all(word in without_place(case.turns[-1]) for word in words)]
    return case


def status(case, reply):
    return grade_answer(case.answer, case.turns[-1], reply).status
