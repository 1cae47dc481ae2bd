"""What a run will take, said before it starts."""

from dataclasses import dataclass
from statistics import fmean

from doceval_tui.agents.context import RETRIEVED_PASSAGES
from doceval_tui.agents.prices import cost_of
from doceval_tui.documents.passages import passages
from doceval_tui.experiment.budget import describe_power
from doceval_tui.experiment.calls import Plan
from doceval_tui.printable import counted, duration
from doceval_tui.store.models import RunSetup, TrialRow
from doceval_tui.workspace.exams import LoadedExam
from doceval_tui.workspace.project import Project

CHARACTERS_A_TOKEN = 4
ASSUMED_REPLY_TOKENS = 150
OWN_SECONDS_A_CALL = 0.002
"""For grading and storing a trial, however quick the agent."""


@dataclass(frozen=True, slots=True)
class Estimate:
    calls: int
    questions: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    seconds: float | None
    """From this agent's latest run. None before its first."""
    power: str
    has_tools: bool = False
    """Each step of a tool loop is a further request, and nobody knows beforehand how many there will be."""

    def describe(self) -> str:
        cost = "cost unknown" if self.cost is None else f"about ${self.cost:,.2f}" if self.cost else "no cost"
        time = (
            "time unknown until this agent has run once" if self.seconds is None else f"about {duration(self.seconds)}"
        )
        size = f"{counted(self.calls, 'call')} on {counted(self.questions, 'case')}"
        tools = "Each tool step comes on top. " if self.has_tools else ""
        tokens = self.input_tokens + self.output_tokens
        return f"{size}: about {tokens:,} tokens, {cost}, {time}. {tools}{self.power}".strip()


def estimate_run(project: Project, exam: LoadedExam, setup: RunSetup, plan: Plan) -> Estimate:
    shard, shards = setup.shard or (1, 1)
    calls = plan.calls[shard - 1 :: shards]
    total = max(len(calls), setup.plan.calls or 0) if setup.plan.two_stage else len(calls)
    turns = fmean([len(call.turns) for call in calls] or [0])
    prompt = fmean([sum(map(len, call.turns)) for call in calls] or [0])
    preamble = len(exam.suite.system or "") + _context_characters(exam, setup)
    input_tokens = round((prompt + turns * preamble) / CHARACTERS_A_TOKEN)

    earlier = _latest_replies(project, setup)
    output_tokens = round(fmean([row.output_tokens for row in earlier if row.output_tokens] or [ASSUMED_REPLY_TOKENS]))
    each = (
        0.0 if setup.agent.kind == "builtin" else cost_of(setup.agent, setup.agent.target, input_tokens, output_tokens)
    )
    seconds = None
    if latencies := [row.latency for row in earlier if row.latency is not None]:
        paced = total * 60 / setup.agent.requests_per_minute if setup.agent.requests_per_minute else 0
        seconds = max(total * fmean(latencies) / min(setup.concurrency, total or 1), paced, total * OWN_SECONDS_A_CALL)
    return Estimate(
        calls=total,
        questions=len({call.case for call in calls}),
        input_tokens=total * input_tokens,
        output_tokens=total * output_tokens,
        cost=None if each is None else total * each,
        seconds=seconds,
        power=describe_power(plan),
        has_tools=any(map(exam.suite.tools_of, exam.suite.cases)),
    )


def _context_characters(exam: LoadedExam, setup: RunSetup) -> float:
    if setup.context == "full":
        return sum(len(document.text) for document in exam.documents)
    if setup.context == "retrieved":
        return RETRIEVED_PASSAGES * fmean([len(text) for d in exam.documents for _, text in passages(d)] or [0])
    return 0


def _latest_replies(project: Project, setup: RunSetup) -> list[TrialRow]:
    agent = (setup.agent.spec, setup.agent.base_url)
    for run in project.store.runs():
        if run.counts.graded and (run.setup.agent.spec, run.setup.agent.base_url) == agent:
            return [row for row in project.store.rows(run.id, limit=200) if row.status != "error" and not row.cached]
    return []
