"""The fourth stage: a validated question becomes a case that needs no graph."""

from doceval_tui.cases.case import Case, Category
from doceval_tui.cases.generation.evidence import evidence_of
from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Question
from doceval_tui.cases.generation.slots import slots_of


def as_case(index: FactIndex, question: Question, category: Category, case_id: str, link: str) -> Case:
    wording = question.wording
    return Case(
        id=case_id,
        turns=(wording.plain,),
        checks=(question.answer,),
        origin="generated",
        category=category,
        reference=question.reference,
        evidence=tuple(map(evidence_of, {fact.id: fact for fact in question.facts}.values())),
        slots=slots_of(index, question),
        paraphrases={"moderate": wording.moderate, "extensive": wording.extensive},
        link=link,
    )
