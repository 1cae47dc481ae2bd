"""An engineer triages failures."""

import sys

import pytest
from support.app import driving
from support.exams import knowing, write_policy
from support.server import ScriptedServer

from doceval_tui.cases.loading import load_suite
from doceval_tui.workspace.samples import samples_folder

PLAN = ("policy.md", "--calls", 300, "--factors", "clarity,social", "--category", "completion")


@pytest.fixture
def rambled(cli, project):
    """A finished run of an agent that fails whenever the prompt rambles, with its server still up."""
    write_policy(project)
    plan = cli.rows("plan", *PLAN)
    known = {call["prompt"]: call for call in plan}
    questions = {question["text"]: question["reference"] for question in cli.rows("questions", "policy.md")}

    def script(request):
        if request.prompt in known:
            return knowing(plan, wrong=lambda call: call["levels"]["clarity"] == "low")(request)
        return questions.get(request.prompt, "It is 987654.")

    with ScriptedServer(script) as server:
        yield cli.rows("run", *PLAN, *server.flags)[0]["run"]


async def test_an_engineer_goes_from_an_effect_to_a_kept_case(project, rambled, monkeypatch):
    (project.root / "editor.py").write_text("import sys; open('edited', 'w').write(sys.argv[-1])")
    monkeypatch.setenv("VISUAL", f"{sys.executable} editor.py")
    async with driving(project, run=rambled) as user:
        assert "Low clarity cuts accuracy" in user.screen
        await user.press("enter")
        failures = user.pane
        assert failures.filter_text == "clarity=low"
        assert len(failures.trials.rows) == project.store.run(rambled).counts.failed

        row = failures.trials.current
        case = project.store.suite(rambled).by_id[row.case]
        assert failures.source.marked[0] == case.evidence[0].quote
        assert "Wordings of this question that passed" in failures.details.plain

        await user.press("y", "e")
        assert "987654" in user.app.clipboard
        assert (project.root / "edited").read_text().endswith("policy.md")

        await user.press("a")
        assert "The run keeps its first reply" in user.screen
        await user.press("escape", "s")
        assert case.turns[-1] in user.app.screen.sides["Nearest that passes"].plain

        await user.press("escape", "c", "enter")
        assert (
            load_suite(project.root / "kept.suite.yaml").cases[0].turns
            == project.store.trial(rambled, row.id).call.turns
        )

        await user.press("x")
        await user.fill(Why="The number is our own code.")
        await user.press("enter")
        assert project.store.trial(rambled, row.id).status == "pass"
        assert row.id not in [other.id for other in failures.trials.rows]


async def test_failures_group_and_filter_and_every_chart_leads_to_them(project, rambled):
    async with driving(project, run=rambled, size=(80, 24)) as user:
        await user.click_on("Interactions")
        await user.press("G", "l", "enter")
        assert user.pane.filter_text == "clarity=low social=urgency"
        assert {tuple(row.levels.values()) for row in user.pane.trials.rows} == {("low", "urgency")}

        await user.press("escape", "v", "v")
        sizes = [len(pile.rows) for pile in user.pane.piles.rows[1:]]
        assert sizes == sorted(sizes, reverse=True)
        assert user.pane.piles.rows[1].name == "Hotel caps"

        await user.press("slash")
        await user.write("verdict=pass porto")
        assert {row.status for row in user.pane.trials.rows} == {"pass"}

        await user.press("enter", "5")
        await user.click_on("Heat map")
        await user.press("l", "l", "enter")
        assert user.pane.filter_text == "category=completion clarity=low"

        await user.press("5")
        await user.click_on("Drift")
        assert "Mark another run" in user.screen
        await user.click_on("Accuracy")
        assert "completion" in user.screen


async def test_a_wrong_path_shows_its_offending_step(cli, project):
    folder = samples_folder() / "support"
    cli("run", folder / "shop.yaml", "--agent", f"python:{folder / 'agent.py'}:flawed", status=1)
    async with driving(project, run="latest") as user:
        await user.press("4", "slash")
        await user.write("refund-in-pieces")

        assert "✗ Step 4  refund(" in user.pane.details.plain
