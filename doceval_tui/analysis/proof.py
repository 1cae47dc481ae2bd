"""Showing that a suite can fail: break the transcripts that passed, and see which checks go red."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.analysis.breaking import paths, replies
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import AnyCheck, Behaviour, named
from doceval_tui.cases.suite import Suite
from doceval_tui.grading.trial import Grader
from doceval_tui.grading.verdict import Verdict, standing
from doceval_tui.printable import counted
from doceval_tui.records import Record
from doceval_tui.store.models import Trial

EVERY_CASE = "*"
TRANSCRIPTS_A_CASE = 3


class CheckProof(Record):
    case: str
    """`*` for a check that the suite gives to every case."""
    check: str
    red: bool
    how: str
    """What made it fail, or why nothing did."""


class Proof(Record):
    suite_hash: str
    checks: tuple[CheckProof, ...]
    at: str = ""

    @property
    def never_red(self) -> list[CheckProof]:
        return [check for check in self.checks if not check.red]

    @property
    def summary(self) -> str:
        if not self.never_red:
            return f"The suite can fail: every check went red on a wrong transcript ({len(self.checks):,} in all)."
        return f"{len(self.never_red):,} of the suite's {counted(len(self.checks), 'check')} never went red."


def prove(suite: Suite, trials: Iterable[Trial], grader: Grader) -> Proof:
    """A case without a trial is tried on its `reference` reply, if it has one."""
    by_case: dict[str, list[Trial]] = defaultdict(list)
    tools = {tool.name for case in suite.cases for tool in suite.tools_of(case)}
    for trial in trials:
        by_case[trial.call.case].append(trial)
        tools.update(call.name for call in trial.transcript.steps)
    results: dict[tuple[str, str], CheckProof] = {}
    shared_names = list(named(suite.checks))
    for case in suite.cases:
        checks = named(suite.checks_of(case))
        keys = [*((case.id, name) for name in named(case.checks)), *((EVERY_CASE, name) for name in shared_names)]
        key_of = dict(zip(checks, keys, strict=True))
        unproven = {name: check for name, check in checks.items() if not _is_red(results.get(key_of[name]))}
        for name, (red, how) in _prove_case(suite, case, unproven, by_case[case.id], grader, tools).items():
            results[key_of[name]] = CheckProof(case=key_of[name][0], check=key_of[name][1], red=red, how=how)
    return Proof(suite_hash=suite.hash, checks=tuple(results.values()))


def _is_red(proof: CheckProof | None) -> bool:
    return proof is not None and proof.red


def _prove_case(
    suite: Suite, case: Case, checks: dict[str, AnyCheck], trials: Sequence[Trial], grader: Grader, tools: set[str]
) -> dict[str, tuple[bool, str]]:
    red: dict[str, str] = {}
    tried: set[str] = set()
    for transcript in _transcripts(case, trials):
        green = {v.check for v in grader.grade(case, transcript) if v.status == "pass" and v.check in checks}
        tried |= green
        waiting = [check for name, check in checks.items() if name in green and name not in red]
        for how, broken in _breaks(transcript, waiting, suite.system_of(case) or "", tools):
            if green <= red.keys():
                break
            red = dict.fromkeys(green & _failed(grader.grade(case, broken)), how) | red
    for trial in trials:
        red = dict.fromkeys(_failed(standing(trial.verdicts)), "a real failure in the run") | red
    return {
        name: (name in red, red.get(name) or _why_not(check, name in tried, tools)) for name, check in checks.items()
    }


def _failed(verdicts: Iterable[Verdict]) -> set[str]:
    return {verdict.check for verdict in verdicts if verdict.status == "fail"}


def _transcripts(case: Case, trials: Sequence[Trial]) -> list[Transcript]:
    passing_first = sorted(trials, key=lambda trial: trial.status != "pass")
    transcripts = [trial.transcript for trial in passing_first if trial.status != "error" and trial.transcript.turns]
    reference = [Transcript(turns=(Turn(user=case.turns[-1], reply=case.reference),))] if case.reference else []
    return [*transcripts[:TRANSCRIPTS_A_CASE], *reference]


def _breaks(
    transcript: Transcript, checks: Sequence[AnyCheck], system: str, tools: Collection[str]
) -> Iterator[replies.Break]:
    yield from replies.broken_replies(transcript, checks, system)
    yield from paths.added_calls(transcript, checks, tools)
    yield from paths.rearranged_calls(transcript)
    yield from paths.overspending(transcript)
    yield from replies.unrelated_replies(transcript)


def _why_not(check: AnyCheck, tried: bool, tools: Collection[str]) -> str:
    if isinstance(check, Behaviour) and not tried:
        return "no transcript passes it by rule, and the judge works in a second pass, which prove does not run"
    if not tried:
        return "no transcript passes it, so there was none to break"
    tool = getattr(check, "tool", "")
    if tool and tool not in tools:
        return f"no tool {tool} is declared, and none was ever called"
    if getattr(check, "pattern", None) and getattr(check, "example", None) == "":
        return "no break matched its pattern: give it an `example`"
    return "it passed on every broken transcript"
