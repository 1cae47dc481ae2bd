"""A trial in words."""

from collections.abc import Sequence

from rich.text import Text

from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.case import Case
from doceval_tui.cases.evidence import Evidence
from doceval_tui.grading.answers.diagnoses import describe
from doceval_tui.grading.verdict import standing
from doceval_tui.printable import one_line
from doceval_tui.reports.blocks import Line
from doceval_tui.reports.trials import clipped, conversation_lines
from doceval_tui.store.models import Trial
from doceval_tui.tui.ink import status_text
from doceval_tui.tui.state import OpenRun
from doceval_tui.tui.views.cases import checks_part, evidence_part, key_of, levels_line, verdict_line
from doceval_tui.tui.views.text import line, lines, marked, paragraphs, part, shown, source_part

RETRIEVAL = {"miss": "the evidence was not retrieved", "misreading": "the evidence was retrieved, and misread"}


def places_of(trial: Trial, case: Case) -> list[tuple[Evidence, str]]:
    """The question's evidence, and where the wrong value was taken from."""
    taken = [(verdict.evidence, "offence") for verdict in standing(trial.verdicts) if verdict.evidence]
    return [*((place, "evidence") for place in case.evidence), *taken]


def describe_trial(run: OpenRun, trial: Trial, passing: Sequence[Trial] = ()) -> Text:
    case, factors = run.suite.by_id[trial.call.case], run.run.setup.factors
    taken = [place for place, style in places_of(trial, case) if style == "offence"]
    wordings = [lines(shown(levels_line(t.call.levels, factors), "muted"), t.call.prompt) for t in passing]
    return paragraphs(
        lines(_verdicts(trial), _gap(trial, case)),
        lines(
            conversation(trial, levels_line(trial.call.levels, factors) if factors else ""),
            checks_part(run.suite, case),
            evidence_part(case, run.texts),
            *(source_part("Taken from", place, run.texts, "offence") for place in taken),
        ),
        part("Wordings of this question that passed", paragraphs(*wordings)),
        part("Note", case.note),
        part("Retrieved", lines(*(one_line(p.text, 240) for t in trial.transcript.turns for p in t.passages or ()))),
        part("Reasoning", clipped("\n".join(turn.reasoning for turn in trial.transcript.turns).strip())),
        shown(_footnote(trial), "muted"),
    )


def _gap(trial: Trial, case: Case) -> Text | None:
    """What was wanted and what was given, ahead of a prompt that may be long."""
    if not case.answer or not trial.deciding:
        return None
    given = one_line(trial.deciding.extracted or trial.transcript.reply, 100)
    return Text.assemble(("Expected ", "label"), shown(key_of(case), "pass"), ("   Given ", "label"), given)


def _verdicts(trial: Trial) -> Text:
    deciding = trial.deciding
    if deciding is None:
        return Text.assemble(status_text("error"), "  ", shown(trial.transcript.error))
    others = [v for v in standing(trial.verdicts) if v is not deciding and v.status != "pass"]
    causes = [describe(deciding.diagnosis), RETRIEVAL.get(deciding.retrieval or "", "")]
    return lines(
        *map(verdict_line, [deciding, *others]),
        line("Diagnosis", "; ".join(filter(None, causes))),
        line("Not in the document", shown(", ".join(deciding.unsupported), "warn")),
    )


def conversation(trial: Trial, levels: str = "", *, blind: bool = False) -> Text:
    """Each turn with its steps. Unless `blind`, the offending steps and the extracted answer are marked."""
    found = list(conversation_lines(trial, marked=not blind))
    last_prompt = [each for each in found if each.label == "User"][-1]
    style = "evidence" if trial.status == "pass" else "offence"

    def styled(each: Line) -> Text | None:
        if each.label == "User":
            return part("Prompt", each.text, levels if each is last_prompt else "")
        if each.label == "Agent":
            return part("Reply", marked(each.text, each.highlight, style))
        sign = status_text(each.status, "") if each.status else " "
        return Text.assemble(sign, (f" {each.label}  ", "muted"), shown(each.text, "offence" if each.status else ""))

    return lines(*map(styled, found))


def _footnote(trial: Trial) -> str:
    obeyed = {None: "", True: "kept to the format", False: "ignored the format"}[trial.format_obeyed]
    return " · ".join(filter(None, [f"trial {trial.call.id}", trial.call.case, *_measures(trial.transcript), obeyed]))


def _measures(transcript: Transcript) -> list[str]:
    tokens = (transcript.input_tokens or 0) + (transcript.output_tokens or 0)
    return [
        transcript.model,
        "" if transcript.outcome == "answered" else transcript.outcome.replace("_", " "),
        f"{transcript.latency:.2f} s" if transcript.latency else "",
        f"{tokens:,} tokens" if tokens else "",
        f"${transcript.cost:.4f}" if transcript.cost else "",
        "from the cache" if transcript.cached else "",
    ]
