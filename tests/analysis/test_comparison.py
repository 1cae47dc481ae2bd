import json
import random

import pytest
from support.wording import depot_case, depot_suite

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.analysis.comparison import judge_against
from doceval_tui.analysis.regression import judge
from doceval_tui.cases.answer import Answer
from doceval_tui.cases.loading import parse_suite
from doceval_tui.cases.suite import Suite
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.experiment.planning import build_plan
from doceval_tui.grading.trial import Grader
from doceval_tui.settings import AgentSettings
from doceval_tui.stats.paired import Pair
from doceval_tui.store.models import RunSetup
from doceval_tui.workspace.runs import record_transcripts
from doceval_tui.workspace.verdicts import overrule

WRONG = "It has 7 bays."
SUITE = depot_suite(8)


@pytest.fixture
def record(project):
    """Stores a run in which every case is right but for `replies`, where None is no reply."""

    def stored(suite=SUITE, agent="openai:a", plan=None, spent=None, **replies):
        options = PlanOptions(**plan or {"factors": "none"})
        planned = build_plan(suite, options, {})

        def transcript(call):
            reply = replies.get(call.case, suite.by_id[call.case].reference)
            if reply is None:
                return Transcript(outcome="unreachable", error="timed out")
            return Transcript(turns=(Turn(user=call.prompt, reply=reply),), **spent or {})

        setup = RunSetup(agent=AgentSettings(spec=agent), plan=options, factors=planned.factors)
        run = project.store.create_run(suite, {}, setup, planned.calls)
        return record_transcripts(project, run, [(call, transcript(call)) for call in planned.calls]).id

    return stored


def test_none_never_says_equal(cli, record):
    runs = record(q1=WRONG), record(q1=WRONG)
    (found,) = cli.rows("compare", *runs)
    assert (found["discrimination"], found["changed"], found["regression"]) == ("none", [], False)
    assert "No check separated these runs" in cli("compare", *runs).stdout


def test_some_lists_which_way_each_check_went(cli, record):
    before, after = record(q1=WRONG), record(q2=WRONG)
    (found,) = cli.rows("compare", before, after)
    assert (found["discrimination"], found["changed"]) == ("some", ["q1", "q2"])
    changes = found["contrasts"][0]["changes"]
    assert [(each["case"], each["check"], each["direction"]) for each in changes] == [
        ("q2", "answer", "worse"),
        ("q1", "answer", "better"),
    ]
    assert (changes[0]["before"]["run"], changes[0]["after"]["run"]) == (before, after)


def test_a_check_that_changes_inside_a_failing_case_is_a_change(cli, record, tmp_path):
    text = "name: s\ncases:\n  - id: hours\n    turns: [When?]\n    checks: [{contains: noon}, {contains: Monday}]\n"
    suite = parse_suite(text, tmp_path / "s.yaml")
    (found,) = cli.rows("compare", record(suite, hours="At noon."), record(suite, hours="On Monday."))
    assert [each["direction"] for each in found["contrasts"][0]["changes"]] == ["worse", "better"]


def test_an_error_is_no_change_of_verdict(cli, record):
    (found,) = cli.rows("compare", record(), record(q1=None), "--strict")
    assert (found["discrimination"], found["contrasts"][0]["unanswered"]) == ("none", 1)
    (found,) = cli.rows("compare", record(), record(**dict.fromkeys(SUITE.by_id)), status=1)
    assert found["discrimination"] == "incomparable"


def test_a_persons_verdict_is_the_one_compared(cli, project, record):
    before, after = record(), record(q1=WRONG)
    trial = next(row.id for row in project.store.rows(after) if row.case == "q1")
    overrule(project, after, trial, "pass", "The depot was rebuilt.")
    assert cli.rows("compare", before, after)[0]["discrimination"] == "none"


@pytest.mark.parametrize(
    ("last", "how"),
    [
        ((), "Only"),
        ((depot_case(7, checks=(Answer(kind="number", accept=("7",)),)),), "answers of 1 case (q7)"),
        ((depot_case(7, turns=("How many bays?",)),), "wording of 1 case (q7)"),
    ],
)
def test_a_partial_overlap_is_incomparable_unless_the_shared_part_is_asked_for(cli, record, last, how):
    runs = record(), record(Suite(name="depots", cases=SUITE.cases[:7] + last), q1=WRONG)
    (found,) = cli.rows("compare", *runs, status=1)
    assert (found["discrimination"], found["changed"]) == ("incomparable", []) and how in found["summary"]
    (found,) = cli.rows("compare", *runs, "--shared")
    assert (found["discrimination"], found["changed"], found["shared"]) == ("some", ["q1"], 7)


def test_another_seed_is_another_exam(cli, record):
    assert "different --seed" in cli("compare", record(plan={"seed": 1}), record(plan={"seed": 2}), status=1).stdout


def test_another_system_message_is_a_set_up_to_compare(cli, record):
    (found,) = cli.rows("compare", record(), record(SUITE.model_copy(update={"system": "Be brief."})))
    assert found["discrimination"] == "none" and "system messages" in found["notes"][0]


def test_runs_of_two_grader_versions_are_noted_until_the_older_is_regraded(cli, record, monkeypatch):
    with monkeypatch.context() as earlier:
        grade = Grader.grade
        earlier.setattr(Grader, "grade", lambda *of: [v.model_copy(update={"grader_version": 1}) for v in grade(*of)])
        old = record()
    new = record()
    assert "versions of the grader" in cli.rows("compare", old, new)[0]["notes"][0]
    cli("regrade", old)
    assert cli.rows("compare", old, new)[0]["notes"] == []


def test_one_flip_is_a_regression_only_if_strict_or_repeated(cli, project, record):
    old, new = (record(), record()), (record(q1=WRONG), record(q1=WRONG))
    assert cli.rows("compare", old[0], new[0])[0]["contrasts"][0]["outcome"] == "unconfirmed"
    assert "Regression" in cli("compare", old[0], new[0], "--strict", status=1).stdout
    assert cli.rows("compare", ",".join(old), ",".join(new), status=1)[0]["contrasts"][0]["broken"] == ["q1"]
    assert judge_against(project.store.data(old[0]), project.store.data(new[0]), strict=True).regression


def test_replies_from_the_cache_are_no_repeats(cli, record):
    cached = {"cached": True}
    old, new = (record(), record(spent=cached)), (record(q1=WRONG), record(q1=WRONG, spent=cached))
    assert not cli.rows("compare", ",".join(old), ",".join(new))[0]["regression"]


def test_runs_of_one_set_up_are_grouped_and_show_noise(cli, record):
    runs = record(), record(agent="openai:b", q1=WRONG, q2=WRONG), record(q1=WRONG)
    (found,) = cli.rows("compare", *runs)
    assert [len(side["runs"]) for side in found["sides"]] == [2, 1]
    assert {each["case"]: each["noise"] for each in found["contrasts"][0]["changes"]} == {"q1": True, "q2": False}


def test_one_question_broken_in_every_wording_is_a_regression(cli, record):
    plan = {"calls": 72}
    output = cli("compare", record(plan=plan), record(plan=plan, q3=WRONG), status=1).stdout
    assert "Worse beyond chance: q3" in output


def test_spending_is_compared_and_unknown_stays_unknown(cli, record):
    runs = record(spent={"input_tokens": 10, "latency": 1.0}), record(spent={"input_tokens": 30, "cost": 0.5})
    spent = cli.rows("compare", *runs)[0]["contrasts"][0]["per_call"]
    assert (spent["input_tokens"], spent["cost"]) == ({"before": 10, "after": 30}, {"before": None, "after": 0.5})
    assert "+200%" in cli("compare", *runs).stdout


def test_a_run_alone_is_held_against_its_baseline(cli, project, record):
    first = record()
    assert "no baseline" in cli("compare", first, status=2).stderr
    project.store.mark_baseline(first)
    assert "baseline itself" in cli("compare", first, status=2).stderr
    assert "named twice" in cli("compare", first, first, status=2).stderr
    record(**dict.fromkeys(SUITE.by_id, WRONG))
    assert cli.rows("compare", status=1)[0]["regression"]


def test_a_trend_takes_differences_only_within_one_exam(cli, record):
    record(), record(plan={"seed": 1}), record(Suite(name="other", cases=SUITE.cases)), record(q1=WRONG, q2=WRONG)
    points = cli.rows("trend")
    assert [(point["exam"], point["points"]) for point in points] == [(1, None), (2, None), (1, -25)]
    assert json.dumps(cli.rows("trend", "depots")) == json.dumps(points) and "-25.0" in cli("trend").stdout


def test_a_varying_agent_is_seldom_a_regression_against_itself():
    rng = random.Random(0)

    def alarms():
        chances = [rng.uniform(0.5, 1) for _ in range(25)]
        pairs = {str(n): [Pair(rng.random() < p, 1, rng.random() < p, 1)] for n, p in enumerate(chances)}
        return judge(pairs, [case for case, (pair,) in pairs.items() if pair.difference < 0]).regression

    assert sum(alarms() for _ in range(300)) <= 0.07 * 300
