"""Seven checks on whether a graph can be trusted."""

from collections.abc import Callable
from typing import Literal

from doceval_tui.graph.checks.coverage import coverage
from doceval_tui.graph.checks.exact_recall import exact_recall
from doceval_tui.graph.checks.holonomy import holonomy
from doceval_tui.graph.checks.operator_orthogonality import operator_orthogonality
from doceval_tui.graph.checks.outcome import Outcome
from doceval_tui.graph.checks.sphere_embedding import sphere_embedding
from doceval_tui.graph.checks.tension import tension
from doceval_tui.graph.checks.triple_scoring import triple_scoring
from doceval_tui.graph.document_graph import DocumentGraph
from doceval_tui.records import Record

Status = Literal["pass", "warn", "fail", "not_applicable"]

CHECKS: dict[str, tuple[Callable[[DocumentGraph], Outcome], str]] = {
    "exact_recall": (exact_recall, "there is no number"),
    "triple_scoring": (triple_scoring, "there is no fact"),
    "sphere_embedding": (sphere_embedding, "no table or list has two names"),
    "operator_orthogonality": (operator_orthogonality, "no table has two columns of values"),
    "tension": (tension, "there is no value or duty"),
    "holonomy": (holonomy, "there is no procedure, and no two paths that should meet"),
    "coverage": (coverage, "there is no document"),
}
"""Each check, and why it may not apply."""


class Diagnostic(Record):
    check: str
    status: Status
    summary: str
    """What was examined, or why the check does not apply."""
    detail: str
    """The summary with the worst finding, in one line."""
    facts: tuple[str, ...] = ()
    """The ids of the offending facts."""
    findings: tuple[str, ...] = ()
    """Worst first."""
    notes: tuple[str, ...] = ()
    """What is worth knowing and is no fault."""


def diagnose(graph: DocumentGraph) -> list[Diagnostic]:
    return [_judge(name, check(graph), unless) for name, (check, unless) in CHECKS.items()]


def _judge(name: str, outcome: Outcome, unless: str) -> Diagnostic:
    if not outcome.examined:
        return Diagnostic(check=name, status="not_applicable", summary=unless, detail=unless)
    if not outcome.findings:
        return Diagnostic(check=name, status="pass", summary=outcome.summary, detail=outcome.summary)
    findings = sorted(outcome.findings, key=lambda finding: finding.severity != "fail")
    others = f" (and {len(findings) - 1:,} more)" if len(findings) > 1 else ""
    return Diagnostic(
        check=name,
        status=findings[0].severity,
        summary=outcome.summary,
        detail=f"{outcome.summary}; {findings[0].reason}{others}",
        facts=tuple(dict.fromkeys(fact.id for finding in findings for fact in finding.facts)),
        findings=tuple(finding.reason for finding in findings),
    )
