"""One trial in labelled lines: what was asked and done, what was expected, and where the document says so."""

from collections.abc import Iterator, Mapping

from doceval_tui.agents.payloads import as_text
from doceval_tui.agents.transcript import ToolCall
from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import AnyCheck, named
from doceval_tui.cases.evidence import Evidence
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.yaml_form.writing import to_yaml, written
from doceval_tui.grading.verdict import WHOLE_TRIAL, Verdict, standing
from doceval_tui.printable import one_line, printable
from doceval_tui.reports.blocks import Line
from doceval_tui.store.models import Trial

LONGEST_TEXT = 4000
LONGEST_VALUE = 240
CONTEXT = 200
JOINERS = {"set": ", and ", "order": ", then "}
WITHOUT_ACCEPT = {"refusal": "a refusal, a question back or a correction", "uphold": "a no"}


def clipped(text: str) -> str:
    rest = len(text) - LONGEST_TEXT
    return text if rest <= 0 else f"{text[:LONGEST_TEXT]}… [{rest:,} more characters]"


def expectation(check: AnyCheck) -> str:
    if isinstance(check, Answer):
        return JOINERS.get(check.kind, ", or ").join(check.accept) or WITHOUT_ACCEPT.get(check.kind, "")
    text = to_yaml([written(check)], flow=True).strip()[1:-1]
    return one_line(text[1:-1] if text.startswith("{") else text, LONGEST_VALUE)


def expected_lines(suite: Suite, case: Case, *, shared: bool = True) -> list[Line]:
    checks = named(suite.checks_of(case) if shared else case.checks).values()
    return [Line("Expected" if isinstance(check, Answer) else "Check", expectation(check)) for check in checks]


def conversation_lines(trial: Trial, *, marked: bool = True) -> Iterator[Line]:
    """Steps count from 1, through nested calls too. An offending one is marked."""
    verdicts = standing(trial.verdicts) if marked else []
    offending = {verdict.step for verdict in verdicts if verdict.status == "fail"}
    span = next((verdict.reply_span for verdict in verdicts if verdict.reply_span), None)
    turns, step = trial.transcript.turns, 0
    for turn in turns:
        yield Line("User", clipped(turn.user))
        for depth, call in (nested for outer in turn.tool_calls for nested in _with_depth(outer, 0)):
            yield Line(f"Step {step + 1}", "↳ " * depth + call_text(call), "fail" if step in offending else "")
            step += 1
        shown = span if turn is turns[-1] and span and span[1] <= LONGEST_TEXT else None
        yield Line("Agent", clipped(turn.reply) or "(no reply)", highlight=shown)
    if not turns:
        yield Line("User", clipped(trial.call.turns[0]))
    if trial.transcript.error:
        yield Line("Error", clipped(trial.transcript.error), "error")


def _with_depth(call: ToolCall, depth: int) -> Iterator[tuple[int, ToolCall]]:
    yield depth, call
    for child in call.children:
        yield from _with_depth(child, depth + 1)


def call_text(call: ToolCall) -> str:
    arguments = call.malformed_arguments or "arguments not recorded" if call.arguments is None else call.arguments
    result = {"ok": "", "no_result": "no result"}.get(call.status, f"{call.status}: ")
    return f"{call.name}({_value(arguments)}) → {result}{'' if call.status == 'no_result' else _value(call.result)}"


def _value(value: object) -> str:
    return one_line(as_text(value), LONGEST_VALUE)


def verdict_text(verdict: Verdict) -> str:
    check = "" if verdict.check in (WHOLE_TRIAL, "answer") else f"{verdict.check}: "
    step = "" if verdict.step is None else f" (step {verdict.step + 1})"
    source = {"person": f" Overruled by {verdict.by}, {verdict.at}.", "judge": f" Model-judged by {verdict.by}."}
    retrieval = {"miss": " The evidence was not retrieved.", "misreading": " The evidence was retrieved, and misread."}
    unsupported = f" Unsupported: {', '.join(verdict.unsupported)}." if verdict.unsupported else ""
    remarks = source.get(verdict.source, "") + retrieval.get(verdict.retrieval or "", "") + unsupported
    return f"{check}{verdict.reason}{step}{remarks}"


def verdict_lines(trial: Trial, texts: Mapping[str, str]) -> Iterator[Line]:
    """The verdicts that did not pass, and a person's."""
    for verdict in standing(trial.verdicts):
        if verdict.status != "pass" or verdict.source == "person":
            yield Line("Verdict", verdict_text(verdict), verdict.status)
            if verdict.evidence:
                yield source_line("Taken from", verdict.evidence, texts)


def place_of(evidence: Evidence) -> str:
    return ", ".join(part for part in (evidence.document, evidence.section, evidence.place) if part)


def source_line(label: str, evidence: Evidence, texts: Mapping[str, str]) -> Line:
    """The quote within its line, under its table's header: a cell alone would tell a reviewer nothing."""
    text = texts.get(evidence.document, "")
    place = place_of(evidence) + (f" (fact {evidence.fact})" if evidence.fact else "")
    before = after = ""
    if text[evidence.start : evidence.end] == evidence.quote:
        start = text.rfind("\n", 0, evidence.start) + 1
        before = _header_above(text, start) + text[max(start, evidence.start - CONTEXT) : evidence.start]
        after = text[evidence.end : evidence.end + CONTEXT].partition("\n")[0].rstrip()
    elif text:
        place += "; the document no longer has this text at that place"
    lead, quote = f"{place}\n{before}", clipped(evidence.quote)
    return Line(label, lead + quote + after, highlight=(len(lead), len(lead) + len(quote)))


def _header_above(text: str, row_start: int) -> str:
    start = row_start
    while start and text.startswith("|", start):
        above = text.rfind("\n", 0, start - 1) + 1
        if not text.startswith("|", above):
            break
        start = above
    return "" if start == row_start else one_line(text[start : text.index("\n", start)], 2 * CONTEXT) + "\n"


def trial_lines(suite: Suite, trial: Trial, texts: Mapping[str, str], *, blind: bool = False) -> list[Line]:
    """With `blind`, nothing gives the grader's verdict away."""
    case = suite.by_id[trial.call.case]
    lines = [] if blind else list(verdict_lines(trial, texts))
    lines += conversation_lines(trial, marked=not blind)
    lines += [line for line in expected_lines(suite, case) if blind or line.label == "Expected"]
    return [*lines, *(source_line("Source", evidence, texts) for evidence in case.evidence)]


def trial_text(suite: Suite, trial: Trial, texts: Mapping[str, str], *, blind: bool = False) -> str:
    lines = trial_lines(suite, trial, texts, blind=blind)
    rows = (f"{'✗' if line.status == 'fail' else ' '} {line.label + ':':<12}{line.text}" for line in lines)
    return printable("\n".join(row.replace("\n", "\n" + " " * 14) for row in rows))
