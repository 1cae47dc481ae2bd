import itertools

import pytest
from support.server import ScriptedServer
from support.wording import depot_suite

from doceval_tui.cases.saving import save_suite

WRONG = "It has 7 bays."


@pytest.fixture
def examine(cli, project):
    """Runs an agent that is wrong where `fails(prompt)`, and gives its server and the failed trials."""
    save_suite(depot_suite(9), project.root / "depots.yaml")
    with ScriptedServer(lambda request: "") as server:

        def run(fails, calls=81):
            def reply(request):
                number = int(next(filter(str.isdigit, request.prompt)))
                return WRONG if fails(request.prompt) else f"It has {1000 + number} bays."

            server.script = reply
            cli("run", "depots.yaml", "--calls", calls, "--factors", "quick,paraphrase", *server.flags)
            return server, [trial for trial in cli.rows("trials", "latest") if trial["verdict"] == "fail"]

        yield run


def busiest(trials):
    baselines = {"high", "default", "full", "absent", "minimal"}
    return max(trials, key=lambda trial: len(set(trial["levels"].values()) - baselines))


def test_effects_names_the_weak_level_and_breaks_accuracy_down(cli, examine):
    examine(lambda prompt: "Harbuor" in prompt)
    assert [row["levels"] for row in cli.rows("effects") if row["significant"]] == [{"aliasing": "misspelled"}]
    assert cli("effects").stdout.startswith("Misspelling names cuts accuracy from 100% to 0%.")
    assert [row["category"] for row in cli.rows("effects", "--by", "category")] == ["comparison", "completion"]
    (summary,) = cli.rows("effects", "--summary")
    assert (summary["always_right"]["accuracy"], summary["overall"]["counts"]["fail"]) == (0, 27)
    assert "right under every wording: 0% (0 of 9" in cli("effects", "--summary").stdout
    crossed = cli.rows("effects", "--cross", "Aliasing,role")
    assert {cell["row"] for cell in crossed if cell["accuracy"] == 0} == {"misspelled"}
    assert "0% (0/" in cli("effects", "--cross", "aliasing").stdout
    assert "clarity, role" in cli("effects", "--cross", "social", status=2).stderr


def test_shrinking_keeps_the_two_levels_that_matter(cli, examine):
    server, failed = examine(lambda prompt: "HD" in prompt and "Counting" in prompt)
    trial, before = busiest(failed), len(server.requests)
    (found,) = cli.rows("shrink", trial["id"])
    assert found["failing"]["levels"] == {"aliasing": "abbreviated", "paraphrase": "extensive"}
    assert found["failing"]["prompt"] in trial["prompt"] and found["failing"]["prompt"] != trial["prompt"]
    assert len(found["passing"]["levels"]) == 1 and found["complete"]
    assert found["calls"] == len(server.requests) - before

    (found,) = cli.rows("shrink", trial["id"], "--budget", 9)
    assert (found["calls"], found["complete"]) == (9, False) and "budget ran out" in found["summary"]


def test_shrinking_sees_through_an_agent_that_varies(cli, examine):
    turn = itertools.count()
    _, failed = examine(lambda prompt: "HD" in prompt and next(turn) % 3 > 0, calls=27)
    output = cli("shrink", busiest(failed)["id"]).stdout
    assert "Smallest that fails: aliasing=abbreviated (" in output and "passes: the plain question" in output


def test_shrinking_does_not_blame_wording_for_other_failures(cli, examine):
    _, failed = examine(lambda prompt: True, calls=9)
    assert "wording is not the cause" in cli("shrink", busiest(failed)["id"]).stdout
    run = cli.rows("runs")[0]["run"]
    examine(lambda prompt: False, calls=9)
    assert "passed 5 of 5 times" in cli("shrink", failed[0]["id"], "--run", run).stdout
    assert "no failure to shrink" in cli("shrink", failed[0]["id"], status=2).stderr


def test_design_sets_designs_side_by_side(cli):
    rows = {row["design"]: row for row in cli.rows("design", "--rows", 27, "--simulations", 3)}
    assert list(rows) == ["random", "sobol", "polished", "orthogonal"]
    assert rows["random"]["d_efficiency"] < rows["polished"]["d_efficiency"] <= rows["orthogonal"]["d_efficiency"]
    assert "too few rows" in cli("design", "--rows", 6, "--simulations", 1).stdout


def test_design_gives_the_budget_for_an_effect(cli):
    (coarse,), (fine,) = (cli.rows("design", "--detect", points) for points in (10, 5))
    assert 3 * coarse["calls"] < fine["calls"] and fine["detectable"]["points"] <= 5
    assert "larger drop" in cli("design", "--detect", 0.001, status=2).stderr
