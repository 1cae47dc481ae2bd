"""Recorded trajectories as a run: judged as they stand, or put to the present agent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from doceval_tui.agents.recorded.mocks import NOT_RECORDED, tools_of
from doceval_tui.agents.recorded.reading import read_recordings
from doceval_tui.agents.recorded.recording import Recording
from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.tools import Tool
from doceval_tui.errors import InputError
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.records import stable_hash
from doceval_tui.settings import AgentSettings
from doceval_tui.store.models import RECORDED_AGENT, Run, RunSetup
from doceval_tui.workspace.exams import LoadedExam, load_exam
from doceval_tui.workspace.project import Project
from doceval_tui.workspace.runs import plan_run, prepare_run, record_transcripts


@dataclass(frozen=True, slots=True)
class Replay:
    exam: LoadedExam
    """One case for each chosen recording, with its user turns, and its tool results as mocks."""
    recordings: dict[str, Recording]
    """By case."""
    read: int
    unchecked: tuple[str, ...]
    """Recordings that were left out, because no check of the suite applies to them."""


def load_replay(
    project: Project, suite_path: Path, files: Sequence[Path], sample: int | None = None, seed: int = 0
) -> Replay:
    """The suite's shared checks apply to every recording, and a case's own to those with its id or its turns."""
    if suite_path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{suite_path} is not a suite file. Give the suite first, then the recordings.")
    exam = load_exam(project, [suite_path])
    suite, recordings = exam.suite, _by_unique_id(files)
    by_turns = {_comparable(case.turns): case for case in suite.cases}
    written = {
        name: suite.by_id.get(recording.id) or by_turns.get(_comparable(_turns(recording)))
        for name, recording in recordings.items()
    }
    checked = [name for name, recording in recordings.items() if _turns(recording) and (written[name] or suite.checks)]
    if not checked:
        raise InputError(
            f"No check of {suite_path} applies to these recordings: none has the id or the turns of a case. "
            "Add checks at the top level of the suite, which apply to all."
        )
    chosen = set(sorted(checked, key=lambda name: stable_hash(seed, name))[:sample])
    cases = tuple(_case(suite, name, recordings[name], written[name]) for name in checked if name in chosen)
    replayed = suite.model_copy(update={"name": f"{suite.name} (replay)", "cases": cases})
    unchecked = tuple(sorted(recordings.keys() - set(checked)))
    by_case = {name: recordings[name] for name in chosen}
    return Replay(replace(exam, suite=replayed), by_case, len(recordings), unchecked)


def record_replay(project: Project, replay: Replay, *, gated: bool = False, label: str = "") -> Run:
    """Judge the recordings as they stand. To put them to an agent, run `replay.exam` like any other."""
    setup = RunSetup(agent=AgentSettings(spec=RECORDED_AGENT), plan=PlanOptions(factors="none"), gated=gated)
    plan = plan_run(project, replay.exam, setup)
    run = prepare_run(project, replay.exam, setup, label, plan)
    return record_transcripts(project, run, [(call, replay.recordings[call.case].transcript) for call in plan.calls])


def _by_unique_id(files: Sequence[Path]) -> dict[str, Recording]:
    recordings: dict[str, Recording] = {}
    for file in files:
        for recording in read_recordings(file):
            name, occurrence = recording.id, 1
            while name in recordings:
                occurrence += 1
                name = f"{recording.id}#{occurrence}"
            recordings[name] = recording
    return recordings


def _turns(recording: Recording) -> tuple[str, ...]:
    return tuple(turn.user for turn in recording.transcript.turns)


def _comparable(turns: Sequence[str]) -> tuple[str, ...]:
    return tuple(" ".join(turn.casefold().split()) for turn in turns)


def _case(suite: Suite, name: str, recording: Recording, written: Case | None) -> Case:
    case = written or Case(id=name, turns=())
    declared = {tool.name: tool for tool in suite.tools_of(case)}
    recorded = [_with_results(declared.get(tool.name), tool) for tool in tools_of(recording)]
    changes: dict[str, object] = {
        "id": name,
        "turns": _turns(recording),
        "tools": tuple({tool.name: tool for tool in (*case.tools, *recorded)}.values()),
        "system": case.system if suite.system_of(case) is not None else recording.system or None,
        "origin": "mined",
        "slots": (),
        "paraphrases": {},
    }
    return case.model_copy(update=changes)


def _with_results(declared: Tool | None, recorded: Tool) -> Tool:
    """The recorded results come first, and the suite's own mocks answer what the recording never asked."""
    if declared is None:
        return recorded
    results = [mock for mock in recorded.mock if mock != NOT_RECORDED]
    return declared.model_copy(update={"mock": (*results, *declared.mock, NOT_RECORDED)})
