"""What the run was, what it used, and what people decided about it."""

from doceval_tui.printable import counted, duration
from doceval_tui.records import stable_hash
from doceval_tui.reports.blocks import Block, CaseLink, Cell, Facts, Line, Mark, Paragraph, Section, Steps, Table
from doceval_tui.reports.model import Report
from doceval_tui.store.models import AuditEntry

SIGNATURE_LINE = "_" * 32


def graph(report: Report) -> Section:
    data, setup = report.data, report.data.run.setup
    blocks: list[Block] = []
    if setup.diagnostics:
        rows = [
            (finding.check.replace("_", " "), Mark(finding.status), finding.detail) for finding in setup.diagnostics
        ]
        blocks.append(Table(("Diagnostic", "Status", "Detail"), rows))
    else:
        blocks.append(Paragraph("The run was of a suite that records no diagnostics of a graph."))
    asked = {row.case for row in data.rows if row.status != "error"}
    evidence = [place for case in asked for place in data.suite.by_id[case].evidence]
    documents: list[list[Cell]] = []
    for name, text in data.texts.items():
        own = [place for place in evidence if place.document == name]
        tested = len({place.fact or place.start for place in own}), len({place.section for place in own})
        documents.append([name, len(text), *tested, stable_hash(text, length=16)])
    blocks.append(Table(("Document", "Characters", "Facts tested", "Sections tested", "Hash of the text"), documents))
    blocks.append(Table(("Corrections that the graph was built with",), [(line,) for line in setup.corrections]))
    if setup.diagnostics and not setup.corrections and not setup.suite_path:
        blocks.append(Paragraph("No correction was made to the graph."))
    return Section("Graph diagnostics and coverage", blocks)


def cost(report: Report) -> Section:
    run, usage = report.data.run, report.usage
    spent = f"{len(report.data.rows):,} of {counted(run.planned, 'planned call')}, in {duration(run.seconds)}."
    sentences = (spent, *usage.sentences, *report.data.judging.sentences)
    return Section("Cost and duration", list(map(Paragraph, sentences)))


def actions(report: Report) -> Section:
    return Section("Actions to take", [Steps(report.actions) if report.actions else Paragraph("None.")])


def proof(report: Report) -> Section:
    shown = report.proof
    blocks: list[Block] = [Paragraph(report.proof_summary + (f" Tried on {shown.at}." if shown else ""))]
    rows = [(one.case, one.check, one.how) for one in shown.never_red] if shown else []
    return Section("Can the suite fail?", [*blocks, Table(("Case", "Check", "Why it never went red"), rows)])


def sign_off(report: Report) -> Section:
    gate = report.data.suite.gate
    used = {report.trials[trial].call.case for trial in report.decision.accepted}
    standing = [(CaseLink(case), why) for case, why in gate.accepted.items() if case in used] if gate else []
    trail = [(one.at, one.by, _deed(one), CaseLink(one.case), one.trial, one.note) for one in report.data.audit]
    blocks: list[Block] = [
        Paragraph(report.agreement.summary),
        Table(("When", "Who", "What", "Case", "Trial", "Note"), trail),
        Table(("Failure accepted by the suite", "Reason"), standing),
    ]
    if not trail and not standing:
        blocks.append(Paragraph("Nobody has overruled a verdict or accepted a failure."))
    run = report.data.run
    subject = Line("Decision", f"{report.decision.word}, for run {run.id} of {run.suite_name} ({run.suite_hash})")
    signature = Facts([subject, *(Line(label, SIGNATURE_LINE) for label in ("Name", "Date", "Signature"))])
    return Section("Sign-off", [*blocks, signature])


def _deed(entry: AuditEntry) -> Cell:
    if entry.action == "accept":
        return Mark("warn", "accepted the failure")
    if entry.action == "overrule":
        return Mark("warn", f"overruled {entry.grader_status} to {entry.status}")
    if entry.status == entry.grader_status:
        return f"agreed with {entry.grader_status}"
    return Mark("warn", f"disputed {entry.grader_status}, and said {entry.status}")


def setup(report: Report) -> Section:
    run, suite = report.data.run, report.data.suite
    versions = {verdict.grader_version for trial in report.data.trials for verdict in trial.verdicts}
    lines = [
        Line("Run", f"{run.id} {run.label}".strip() + f", started {run.started}, {run.state}"),
        Line("Suite", f"{suite.name}: {counted(len(suite.cases), 'case')}, hash {run.suite_hash}"),
        Line("Agent", f"{run.setup.agent.label} (context: {run.setup.context})"),
        Line("Plan", f"seed {run.setup.plan.seed}; factors: {', '.join(run.setup.factors) or 'none'}"),
        Line("Versions", f"doceval {run.setup.version}, grader {', '.join(map(str, sorted(versions))) or 'not used'}"),
        Line("Written", report.written),
    ]
    return Section("Set-up", [Facts([*lines, *([Line("System prompt", suite.system)] if suite.system else [])])])
