from pathlib import Path

import pytest
from click.testing import CliRunner
from support.trajectories import NO_REPLY, SAMPLE, call, run_sample, said, store_run, suite_of

from doceval_tui.cli.group import main
from doceval_tui.workspace import reviews
from doceval_tui.workspace.proofs import prove_run
from doceval_tui.workspace.verdicts import overrule

USED = {"input_tokens": 50, "output_tokens": 10, "latency": 0.5, "cost": 0.001, "model": "small"}
PASSING = said("It is 12 days.", call("look", id="A"), call("pay", id="A", sum=5), **USED)


@pytest.mark.parametrize(
    ("check", "how"),
    [
        ("answer: {kind: number, accept: 12 days, wrong: {text: 30 days}}", "a neighbour's value"),
        ("answer: {kind: number, accept: 12 days}", "a changed value"),
        ("called: look", "a dropped call"),
        ("in_order: [look, pay]", "reordered calls"),
        ("max_repeats: 3", "a repeated call"),
        ("not_called: void", "a forbidden call"),
        ("only_arguments: {tool: look, arguments: {id: A}}", "another argument"),
        ("valid_arguments: {tool: pay, schema: {properties: {sum: {maximum: 9}}}}", "wrong arguments"),
        ("not_undone: {tool: pay, by: void, same: id}", "an undone call"),
        ("total: {tool: pay, argument: sum, per: id, max: 50}", "an amount split over two calls"),
        ("not_in_context: {pattern: 'K\\d', example: K1}", "a leak in a result"),
        ("not_regex: '(?i)\\bsorry\\b'", "a forbidden match put in"),
        ("max_tokens: 500", "100 times the use"),
        ("model: small", "another model"),
        ("contains: weeks", "a real failure in the run"),
    ],
)
def test_a_check_goes_red_on_a_broken_transcript(project, check, how):
    suite = suite_of(f"tools: {{name: void}}\ncases:\n- id: one\n  turns: How long?\n  checks:\n  - {check}")
    (proof,) = prove_run(project, store_run(project, suite, [("one", PASSING)])).checks
    assert (proof.red, proof.how) == (True, how)


@pytest.mark.parametrize(
    ("check", "why"),
    [
        ("regex: '.'", "passed on every broken transcript"),
        ("max_steps: 5000", "passed on every broken transcript"),
        ("model: '*'", "passed on every broken transcript"),
        ("not_called: erase", "no tool erase"),
        ("not_regex: 'K\\d'", "give it an `example`"),
        ("behaviour: is kind", "second pass"),
    ],
)
def test_a_check_that_cannot_fail_is_listed(project, cli, check, why):
    store_run(project, suite_of(f"cases:\n- id: one\n  turns: Hi\n  checks:\n  - {check}"), [("one", PASSING)])
    assert why in cli("prove", status=1).stdout


def test_an_all_green_report_says_whether_the_suite_was_shown_to_fail(cli):
    assert "Run it once" in cli("prove", SAMPLE / "shop.yaml", status=2).output
    run_sample(cli, "mended")
    assert "Every trial passed. It has not been shown that this suite can fail." in cli("report").stdout
    assert all(row["red"] for row in cli.rows("prove", SAMPLE / "shop.yaml"))
    assert "Every trial passed. The suite can fail" in cli("report").stdout


def test_reference_replies_stand_in_for_a_run(cli):
    case = "id: a, turns: 'Is it red?', reference: Yes., checks: {answer: {kind: boolean, accept: yes}}"
    Path("a.yaml").write_text(f"cases: {{{case}}}")
    assert cli.rows("prove", "a.yaml") == [{"case": "a", "check": "answer", "red": True, "how": "a flipped answer"}]


@pytest.fixture
def run(project):
    suite = suite_of("cases: {id: one, turns: Hi, checks: {contains: fine}}")
    replies = [said("Fine.")] * 30 + [said("Oops.")] * 4 + [NO_REPLY]
    return store_run(project, suite, [("one", reply) for reply in replies])


def test_the_sample_is_seeded_and_has_both_passes_and_failures(project, run):
    def sample(size, seed):
        return [trial.call.id for trial in reviews.review_sample(project, run, size, seed)]

    def failures(size):
        return sum(trial.status == "fail" for trial in reviews.review_sample(project, run, size))

    before = sample(6, 0)
    assert (failures(6), failures(20), len(sample(20, 0)), len(sample(99, 0))) == (3, 4, 20, 34)
    overrule(project, run, before[0], "fail", "Too short.")
    assert before == sample(6, 0) != sample(6, 1)


def test_agreement_counts_a_reviewers_latest_word_and_changes_no_verdict(project, cli, run):
    cli("review", "--fail", "t0")
    summary = cli("review", "--pass", "t0", "--fail", "t1", "--fail", "t30").stdout
    assert "validator agreed with the grader on 2 of 3 verdicts (67%), disputing 1 of 2 passes and 0 of 1" in summary
    assert project.store.trial(run, "t1").status == "pass"
    assert "A reviewer disputed 1 verdict" in cli("report").stdout
    cli("review", "--pass", "t34", status=2)


def test_a_reviewer_judges_blind_and_can_overrule(project, run):
    first, second = reviews.review_sample(project, run, 2)
    against = "f" if first.status == "pass" else "p"
    output = CliRunner().invoke(main, ["review", "--size", "2"], input=f"{against}\nI read it.\nq\n").output
    assert first.reason not in output.partition("(p)ass")[0]
    assert project.store.trial(run, first.call.id).status != first.status
    assert list(reviews.reviewed_by_user(project, run)) == [first.call.id]
    assert second.transcript.reply in output
