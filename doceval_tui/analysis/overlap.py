"""Whether runs sat the same exam, and which part of it they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.printable import counted
from doceval_tui.store.models import RunData

EXAMPLES = 3

PromptKey = tuple[str, str]
"""A case, and the hash of a wording of it."""


@dataclass(frozen=True, slots=True)
class Overlap:
    shared: set[PromptKey]
    differences: list[str]
    """How the exams differ, in sentences. Empty where they are the same."""


def find_overlap(runs: Sequence[RunData]) -> Overlap:
    first, *others = runs
    shared = _prompts(first)
    differences = []
    for other in others:
        cases, found = _same_cases(first, other)
        mine, theirs = ({key for key in _prompts(data) if key[0] in cases} for data in (first, other))
        # A second stage follows the agent's answers, so two of them need not match.
        second_stage = {(row.case, row.wording) for data in (first, other) for row in data.rows if row.stage > 1}
        if (mine ^ theirs) - second_stage:
            found.append(_wording_difference(first, other, mine, theirs))
        shared &= mine & theirs
        differences += found
    for data in runs:
        if differences and len(data.rows) < data.run.planned:
            differences.append(
                f"{data.run.id} is unfinished: {len(data.rows):,} of {counted(data.run.planned, 'call')}."
            )
    return Overlap(shared, list(dict.fromkeys(differences)))


def _prompts(data: RunData) -> set[PromptKey]:
    return {(row.case, row.wording) for row in data.rows}


def _same_cases(first: RunData, other: RunData) -> tuple[set[str], list[str]]:
    mine, theirs = first.suite.by_id, other.suite.by_id
    same = mine.keys() & theirs.keys()
    differences = [
        f"Only {data.run.id} has {_examples(only)}."
        for data, only in ((first, mine.keys() - same), (other, theirs.keys() - same))
        if only
    ]
    if first.suite.hash != other.suite.hash:
        for aspect, view in _ASPECTS.items():
            if differing := {id for id in same if view(first.suite, mine[id]) != view(other.suite, theirs[id])}:
                differences.append(
                    f"{first.run.id} and {other.run.id} differ in the {aspect} of {_examples(differing)}."
                )
                same -= differing
    return same, differences


def _wording_difference(first: RunData, other: RunData, mine: set[PromptKey], theirs: set[PromptKey]) -> str:
    plans = first.run.setup.plan, other.run.setup.plan
    flags = [f"--{name}" for name in ("seed", "calls", "factors") if getattr(plans[0], name) != getattr(plans[1], name)]
    return (
        f"The wordings differ: {first.run.id} and {other.run.id} share {counted(len(mine & theirs), 'prompt')}, and "
        f"have {len(mine - theirs):,} and {len(theirs - mine):,} of their own."
        + (f" They were planned with different {' and '.join(flags)}." if flags else "")
    )


def _examples(cases: set[str]) -> str:
    more = ", …" if len(cases) > EXAMPLES else ""
    return f"{counted(len(cases), 'case')} ({', '.join(sorted(cases)[:EXAMPLES])}{more})"


def _answer(suite: Suite, case: Case) -> object:
    return case.answer and (case.answer.kind, case.answer.accept)


def _checks(suite: Suite, case: Case) -> object:
    return sorted(repr(_without_evidence(check.model_dump(mode="json"))) for check in suite.checks_of(case))


def _without_evidence(value: JsonValue) -> JsonValue:
    """An edit elsewhere in a document moves every span, and changes no check."""
    if isinstance(value, dict) and value.get("check") == "answer" and isinstance(wrong := value["wrong"], list):
        return value | {"wrong": [each | {"evidence": None} for each in wrong if isinstance(each, dict)]}
    return value


# A suite's own system message is not here: it is part of the set-up that is being compared.
_ASPECTS: dict[str, Callable[[Suite, Case], object]] = {
    "answers": _answer,
    "checks": _checks,
    "wording": lambda suite, case: (case.turns, case.system),
    "tools": lambda suite, case: suite.tools_of(case),
}
