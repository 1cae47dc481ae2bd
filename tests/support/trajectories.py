"""Short ways to write a suite, a transcript and a stored run."""

import textwrap
from pathlib import Path

from doceval_tui.agents.transcript import ToolCall, Transcript, Turn
from doceval_tui.cases.loading import parse_suite
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.grading.trial import Grader
from doceval_tui.settings import AgentSettings
from doceval_tui.store.models import RECORDED_AGENT, RunSetup
from doceval_tui.workspace.runs import record_transcripts

SAMPLE = Path(__file__).parents[2] / "sample_docs" / "support"
NO_REPLY = Transcript(outcome="unreachable", error="The server did not answer.")


def suite_of(text):
    return parse_suite(textwrap.dedent(text), Path("suite.yaml"))


def call(name, /, status="ok", result="done", children=(), **arguments):
    return ToolCall(name=name, arguments=arguments, status=status, result=result, children=tuple(children))


def unrecorded(name, status="ok"):
    return ToolCall(name=name, status=status, result="done")


def said(reply="Done.", *calls, **fields):
    return Transcript(turns=(Turn(user="Hello", reply=reply, tool_calls=calls),), **fields)


def verdicts_on(check, transcript, head="", **options):
    suite = suite_of(f"{head}\ncases:\n- id: one\n  turns: [Hello]\n  checks:\n  - {check}\n")
    return Grader(suite, {}, **options).grade(suite.cases[0], transcript)


def verdict_on(check, transcript, head="", **options):
    return verdicts_on(check, transcript, head, **options)[0]


def store_run(project, suite, results, *, unanswered=0, texts=None, **setup):
    """Each result is a case id and a transcript, then perhaps its levels and stage. Trial ids are t0, t1 and so on."""
    planned = [*results, *[results[0]] * unanswered]
    calls = [_planned(suite, number, case, *rest) for number, (case, _, *rest) in enumerate(planned)]
    run = project.store.create_run(
        suite, texts or {}, RunSetup(agent=AgentSettings(spec=RECORDED_AGENT), **setup), calls
    )
    return record_transcripts(project, run, [(calls[n], result[1]) for n, result in enumerate(results)]).id


def _planned(suite, number, case, levels=None, stage=1):
    return PlannedCall(f"t{number}", case, levels or {}, suite.by_id[case].turns, stage)


def run_sample(cli, version, *flags, status=0):
    agent = f"python:{SAMPLE / 'agent.py'}:{version}"
    return cli.rows("run", SAMPLE / "shop.yaml", "--agent", agent, *flags, status=status)[0]["run"]
