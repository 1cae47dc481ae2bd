"""A case in words: what it asks, what passes, and what that rests on."""

from collections.abc import Mapping

from rich.text import Text

from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import named
from doceval_tui.cases.generation.exam import Tally
from doceval_tui.cases.suite import Suite
from doceval_tui.grading.verdict import Verdict
from doceval_tui.reports.trials import expectation
from doceval_tui.tui.ink import status_text
from doceval_tui.tui.views.text import lines, paragraphs, part, shown, source_part


def key_of(case: Case) -> str:
    return expectation(case.answer) if case.answer else ", ".join(named(case.checks))


def answer_part(case: Case) -> Text | None:
    return part("Expected", shown(expectation(case.answer), "pass"), case.answer.kind) if case.answer else None


def checks_part(suite: Suite, case: Case) -> Text | None:
    return part("Checks", lines(*(expectation(check) for check in suite.checks_of(case) if check is not case.answer)))


def evidence_part(case: Case, texts: Mapping[str, str]) -> Text:
    return lines(*(source_part("Source", place, texts, "evidence") for place in case.evidence))


def describe_case(suite: Suite, case: Case, texts: Mapping[str, str], preview: Text | None) -> Text:
    wrong = "; ".join(wrong.text for wrong in case.answer.wrong[:8]) if case.answer else ""
    return lines(
        part("Question", "\n".join(case.turns), " · ".join([case.id, case.case_class, *case.tags])),
        preview,
        answer_part(case),
        checks_part(suite, case),
        evidence_part(case, texts),
        part("A reply that passes", case.reference),
        part("Known wrong answers", wrong),
        part("Note", case.note),
    )


def describe_tally(category: str, tally: Tally) -> Text:
    withheld = lines(*(f"{count:>6,}  {reason}" for reason, count in tally.withheld.most_common()))
    summary = (
        f"Empty: {tally.why_empty}."
        if tally.why_empty
        else f"{tally.asked:,} asked of {tally.candidates:,} candidates."
    )
    return paragraphs(part(category.replace("_", " ").capitalize(), summary), part("Withheld", withheld))


def verdict_line(verdict: Verdict) -> Text:
    status = "unclear" if verdict.status == "pending" else verdict.status
    source = {"rule": "", "judge": f" (model-judged by {verdict.by})", "person": f" (overruled by {verdict.by})"}
    name = "" if verdict.check in ("answer", "*") else f"{verdict.check}: "
    return Text.assemble(
        status_text(status), "  ", shown(name + verdict.reason), shown(source[verdict.source], "muted")
    )


def levels_line(levels: Mapping[str, str], factors: Mapping[str, tuple[str, ...]]) -> str:
    """The levels that are not the baseline."""
    varied = [f"{factor}={level}" for factor, level in levels.items() if level != factors.get(factor, ("",))[0]]
    return " ".join(varied) or "plain wording"
