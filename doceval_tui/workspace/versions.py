"""What a new version of a document changes, and an exam on just that."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from doceval_tui.cases.answer import WrongAnswer
from doceval_tui.cases.case import Case
from doceval_tui.cases.generation.exam import cases_by_id, generate_exam
from doceval_tui.cases.generation.index import FactIndex, indexes
from doceval_tui.cases.generation.values import Value
from doceval_tui.cases.suite import Suite
from doceval_tui.graph.diff import GraphDiff, diff_graphs
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.workspace.exams import LoadedExam
from doceval_tui.workspace.exclusions import read_exclusions
from doceval_tui.workspace.graphs import load_graph
from doceval_tui.workspace.project import Project

VALUE_KINDS = ("number", "date", "entity", "text", "set")


@dataclass(frozen=True, slots=True)
class QuestionChange:
    kind: Literal["added", "removed", "changed"]
    before: Case | None
    after: Case | None


@dataclass(frozen=True)
class VersionDiff:
    facts: GraphDiff
    questions: tuple[QuestionChange, ...]
    exam: LoadedExam
    """The added and changed questions. Each knows the old version's value as a stale answer."""
    problems: tuple[str, ...]
    capped: bool
    """Whether a category reached the cap, so that more questions may have changed."""


def compare_versions(project: Project, old: Path, new: Path, *, seed: int = 0, cap: int = 50) -> VersionDiff:
    """Two files, or two folders."""
    earlier, later = load_graph(project, [old]), load_graph(project, [new])
    facts = diff_graphs(earlier.graph, later.graph)
    was, now = _with_new_ids(earlier.graph, facts), later.graph
    touched = {fact.id for change in facts.changes if (fact := change.after or change.before)}
    excluded = read_exclusions(project)
    old_exam, new_exam = (generate_exam(g, seed=seed, cap=cap, exclude=excluded, about=touched) for g in (was, now))
    questions = tuple(_question_changes(was, now, old_exam.suite, new_exam.suite, facts))
    cases = tuple(change.after for change in questions if change.after)
    suite = Suite(name=f"{new_exam.suite.name} changes", cases=cases)
    return VersionDiff(
        facts=facts,
        questions=questions,
        exam=LoadedExam(suite, tuple(now.documents.values()), later.paths, later),
        problems=(*earlier.problems, *later.problems),
        capped=any(tally.asked == cap for exam in (old_exam, new_exam) for tally in exam.categories.values()),
    )


def _with_new_ids(old: DocumentGraph, diff: GraphDiff) -> DocumentGraph:
    """So that a question keeps its id although its file was renamed or its fact has moved."""
    changed = ((change.before, change.after) for change in diff.changes if change.before and change.after)
    pairs = [*diff.unchanged, *changed]
    ids = {was.id: now.id for was, now in pairs}
    names = {name: name for name in old.documents} | {was.source.document: now.source.document for was, now in pairs}
    return replace(
        old,
        documents={names[name]: replace(document, id=names[name]) for name, document in old.documents.items()},
        facts=tuple(
            replace(
                fact, id=ids.get(fact.id, fact.id), source=replace(fact.source, document=names[fact.source.document])
            )
            for fact in old.facts
        ),
        aliases=tuple(replace(alias, document=names[alias.document]) for alias in old.aliases),
    )


def _question_changes(
    old: DocumentGraph, new: DocumentGraph, old_suite: Suite, new_suite: Suite, facts: GraphDiff
) -> Iterator[QuestionChange]:
    old_indexes, new_indexes = ({index.document.id: index for index in indexes(graph)} for graph in (old, new))
    old_values = _old_values(old_indexes, facts)
    as_it_was, as_it_is = cases_by_id(old, new_suite.by_id), cases_by_id(new, old_suite.by_id)
    # A list that lost an item has no changed fact left, and is found only from the old side.
    from_old_side = [as_it_is[case.id] for case in old_suite.cases if case.id in as_it_is]
    as_it_was |= old_suite.by_id
    for case in {case.id: case for case in (*new_suite.cases, *from_old_side)}.values():
        before = as_it_was.get(case.id)
        if before is None or _substance(before, old_indexes) != _substance(case, new_indexes):
            yield QuestionChange("changed" if before else "added", before, _with_stale(case, before, old_values))
    yield from (QuestionChange("removed", case, None) for case in old_suite.cases if case.id not in as_it_is)


def _substance(case: Case, documents: Mapping[str, FactIndex]) -> tuple[object, ...]:
    """The question and its answer, apart from what the document is called."""
    name = documents[case.evidence[0].document].name
    return case.turns[-1].replace(name, ""), case.answer and case.answer.accept


def _old_values(old: Mapping[str, FactIndex], facts: GraphDiff) -> dict[str, str]:
    """By the id of each fact whose value changed."""
    values = {}
    for change in facts.changes:
        if change.before and change.after and change.before.tail != change.after.tail:
            value = old[change.after.source.document].values.get(change.after.id)
            if isinstance(value, Value) and value.kind in ("number", "date", "entity"):
                values[change.after.id] = value.text
    return values


def _with_stale(case: Case, before: Case | None, old_values: Mapping[str, str]) -> Case:
    """A stale answer has no span, since a run keeps only the new text."""
    answer, earlier = case.answer, before.answer if before else None
    if answer is None:
        return case
    old_value = old_values.get(case.evidence[0].fact)
    if answer.kind in VALUE_KINDS and earlier and earlier.kind in VALUE_KINDS:
        stale = [text for text in earlier.accept if text not in answer.accept]
    else:
        asks_for_value = (answer.kind in VALUE_KINDS and not answer.direction) or bool(answer.claimed)
        stale = [old_value] if old_value and asks_for_value else []
    others = [wrong for wrong in answer.wrong if wrong.text not in stale]
    wrong = (*(WrongAnswer(text=text, why="stale") for text in stale), *others)
    return case.model_copy(update={"checks": (answer.model_copy(update={"wrong": wrong}),)})
