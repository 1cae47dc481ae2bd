"""What a check is given, and the three things that it can say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from doceval_tui.agents.transcript import ToolCall, Transcript
from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.grading.answers.sources import Sources
from doceval_tui.grading.verdict import Verdict


@dataclass(frozen=True)
class Resources:
    """What stays the same for a whole run."""

    suite: Suite
    sources: Sources | None
    refusal_phrases: tuple[str, ...]
    embed: Callable[[str], Sequence[float]]
    functions: Mapping[str, Callable[..., object]]


@dataclass
class Scene:
    case: Case
    transcript: Transcript
    run: Resources

    @cached_property
    def steps(self) -> list[ToolCall]:
        return self.transcript.steps

    def calls_to(self, *tools: str) -> list[tuple[int, ToolCall]]:
        return [(step, call) for step, call in enumerate(self.steps) if call.name in tools]


def passed(reason: str, extracted: str = "") -> Verdict:
    return Verdict(status="pass", reason=reason, extracted=extracted)


def failed(reason: str, diagnosis: str, step: int | None = None, extracted: str = "") -> Verdict:
    return Verdict(status="fail", reason=reason, diagnosis=diagnosis, step=step, extracted=extracted)


def unclear(reason: str, step: int | None = None, extracted: str = "") -> Verdict:
    return Verdict(status="unclear", reason=reason, step=step, extracted=extracted)
