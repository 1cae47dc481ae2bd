"""Replies collected elsewhere: export a plan as a sheet, and import it filled in."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.documents.files import read_json_lines, read_rows
from doceval_tui.errors import InputError
from doceval_tui.experiment.calls import PlannedCall, PlanOptions
from doceval_tui.printable import spreadsheet_text
from doceval_tui.settings import AgentSettings
from doceval_tui.store.models import RECORDED_AGENT, Run, RunSetup
from doceval_tui.workspace.exams import LoadedExam
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.runs import plan_run, prepare_run, record_transcripts
from doceval_tui.writing import write_atomically

ID_PREFIX = "call-"
"""Without it, a spreadsheet would turn an id such as 12e400 into a number."""
JSON_SUFFIXES = (".jsonl", ".ndjson")


def export_plan(project: Project, exam: LoadedExam, options: PlanOptions, path: Path) -> Run:
    """The sheet has the prompts and no answers. The stored run waits for its replies."""
    if path.suffix.lower() not in (".csv", *JSON_SUFFIXES):
        raise InputError(f"{path}: a plan is exported as .csv or .jsonl.")
    if path.exists():
        raise InputError(f"{path} exists, and may hold replies. Name another file, or remove it.")
    setup = RunSetup(agent=AgentSettings(spec=RECORDED_AGENT), plan=options)
    plan = plan_run(project, exam, setup)
    write_atomically(path, _as_json_lines(plan.calls) if path.suffix.lower() in JSON_SUFFIXES else _as_csv(plan.calls))
    return record_transcripts(project, prepare_run(project, exam, setup, plan=plan), [])


def import_replies(project: Project, run_id: str, path: Path) -> Run:
    """The whole file is checked before anything is stored. A row without a reply is left for later."""
    store = project.store
    run = store.run(run_id)
    if run.setup.agent.spec != RECORDED_AGENT:
        raise InputError(f"Run {run.id} has an agent of its own. Import into a run that `plan --export` made.")
    calls = {call.id: call for call in store.calls(run.id)}
    stored = {trial.call.id: trial.transcript.reply for trial in store.trials(run.id)}
    replies: dict[str, str] = {}
    for place, row in _rows_of(path):
        call_id, reply = str(row.get("id", "")).strip().lower().removeprefix(ID_PREFIX), row.get("reply")
        if call_id not in calls:
            raise InputError(
                f"{path}, {place}: run {run.id} has no call {row.get('id')!r}. Is this another run's file?"
            )
        if isinstance(reply, dict | list):
            raise InputError(f"{path}, {place}: `reply` has to be text.")
        if reply is None or not (text := str(reply).strip().encode(errors="replace").decode()):
            continue
        if stored.get(call_id, replies.get(call_id, text)) != text:
            raise InputError(f"{path}, {place}: this call already has another reply. Export a new plan to change it.")
        replies[call_id] = text
    if not replies:
        raise InputError(f"{path} has no replies. Fill in its `reply` column.")
    fresh = [(calls[call], _transcript(calls[call], reply)) for call, reply in replies.items() if call not in stored]
    return record_transcripts(project, run, fresh)


def _transcript(call: PlannedCall, reply: str) -> Transcript:
    turns = (*(Turn(user=turn) for turn in call.turns[:-1]), Turn(user=call.prompt, reply=reply))
    return Transcript(turns=turns, tools_visible=False, requests=None)


def _as_json_lines(calls: list[PlannedCall]) -> str:
    rows = ({"id": ID_PREFIX + c.id, "earlier_turns": c.turns[:-1], "prompt": c.prompt, "reply": ""} for c in calls)
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _as_csv(calls: list[PlannedCall]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(["id", "earlier_turns", "prompt", "reply"])
    for call in calls:
        writer.writerow([ID_PREFIX + call.id, *map(spreadsheet_text, ["\n".join(call.turns[:-1]), call.prompt]), ""])
    return "\ufeff" + sheet.getvalue()  # the mark makes spreadsheets read it as UTF-8


def _rows_of(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    if path.suffix.lower() in JSON_SUFFIXES:
        for line, row in read_json_lines(path):
            yield f"line {line}", {key.strip().lower(): value for key, value in row.items()}
        return
    header: list[str] = []
    for number, cells in enumerate(read_rows(path), start=1):
        if {"id", "reply"} <= set(names := [cell.lower() for cell in cells]):
            header = names
        elif header and any(cells[len(header) :]):
            raise InputError(f"{path}, row {number}: more cells than columns. Put the reply in quotation marks.")
        elif header and any(cells):
            yield f"row {number}", dict(zip(header, cells, strict=False))
    if not header:
        raise InputError(f"{path} has no header with the columns `id` and `reply`.")
