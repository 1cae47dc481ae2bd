"""A solo developer runs an evaluation."""

import asyncio
import threading

from support.app import driving
from support.exams import knowing, write_policy
from support.server import ScriptedServer, unused_url

from doceval_tui import Workspace


async def test_a_developer_adds_an_agent_runs_pauses_resumes_and_reports(cli, project):
    path = write_policy(project)
    plan = cli.rows("plan", path, "--calls", 40, "--factors", "quick")
    answer, go_on = knowing(plan, wrong=lambda call: call["levels"]["clarity"] == "low"), threading.Event()

    def script(request):
        if len(server.requests) > 21:
            go_on.wait(60)
        return answer(request) if len(server.requests) > 1 else "I help with travel."

    with ScriptedServer(script) as server:
        async with driving(project, path) as user:
            state = user.app.state
            await user.press("n", "ctrl+n")
            await user.fill(Name="bot", Target="scripted", Base_URL=server.url)
            await user.press("ctrl+t")
            assert "I help with travel." in user.screen
            await user.press("escape", "enter")
            assert project.settings.agents["bot"].base_url == server.url

            await user.fill(Calls="40", Factors="quick", In_flight="1", Gate="always")
            assert "40 calls" in user.screen
            assert "cost unknown" in user.screen
            await user.press("enter")
            await user.until(lambda: state.open_run and state.open_run.run.counts.total == 20)
            assert "20 of 40" in user.screen
            assert user.pane.arrivals.rows

            await user.press("2", "j", "q")
            assert "Pause 1 run and quit?" in user.screen
            await user.press("n", "3", "p")
            await user.until(lambda: project.store.requested(state.selected) == "paused")
            await user.pilot.pause(0.6)
            go_on.set()
            await user.until(lambda: state.open_run.run.state == "paused" and not state.started)
            assert state.open_run.run.counts.total == 21

            await user.press("r")
            await user.until(lambda: state.open_run.run.decision and not state.started)
            assert "✗ block" in user.screen
            assert len(server.requests) == 41

            await user.press("E", "enter")
            assert (project.root / f"report-{state.selected}.html").exists()


async def test_runs_from_elsewhere_appear_and_can_be_compared(cli, project):
    path = write_policy(project)
    plan = cli.rows("plan", path, "--calls", 30)
    async with driving(project, path) as user:
        await user.press("3")
        assert "Press n to start one" in user.screen

        with ScriptedServer(knowing(plan)) as server:
            Workspace().run(path, agent="openai:a", base_url=server.url, calls=30, label="before")
            server.script = knowing(plan, wrong=lambda call: call == plan[3])
            Workspace().run(path, agent="openai:a", base_url=server.url, calls=30, label="after")
        await user.until(
            lambda: len(user.pane.history.rows) == 2 and all(r.state == "finished" for r in user.pane.history.rows)
        )

        await user.press("g", "m", "j", "m", "b", "c")
        assert "Discrimination: some" in user.screen
        assert plan[3]["case"] in user.screen
        assert "It is 987654." in user.app.screen.query_one("#after").plain
        assert plan[3]["reference"] in user.app.screen.query_one("#before").plain
        await user.press("escape")
        assert project.store.run("baseline").label == "before"

        for command, words in {
            "Show the suite's runs over time": "exam 1",
            "Prove that the suite can fail": "went red",
            "Decide on a release: apply the gate": "release",
        }.items():
            await user.command(command)
            assert words in user.screen
            await user.press("escape")

        await user.press("s", "p", "f")
        assert "agreed with the grader on 1 of 2" in user.screen
        await user.press("escape", "D", "y")
        await user.until(lambda: len(user.pane.history.rows) == 1)


async def test_a_run_that_cannot_start_says_why_and_the_app_stays_open(project):
    project.settings_path.write_text(f'[agents.gone]\nspec = "openai:m"\nbase_url = "{unused_url()}"\n')
    async with driving(project, write_policy(project)) as user:
        await user.press("n")
        await user.fill(Calls="many")
        await user.press("enter")
        assert "Calls has to be a whole number" in user.screen

        await user.fill(Calls="5", Agent="gone")
        await user.press("enter")
        await user.until(lambda: not user.app.state.started and user.app.state.open_run.run.state == "stopped")

        assert "127.0.0.1" in user.pane.details.plain


async def test_failures_and_effects_keep_up_with_a_growing_run(cli, project):
    path = write_policy(project)
    plan = cli.rows("plan", path, "--calls", 60, "--factors", "quick")
    answer, turns = knowing(plan, wrong=lambda call: call["levels"]["clarity"] == "low"), threading.Semaphore(20)
    wrong = [call["id"] for call in plan if call["levels"]["clarity"] == "low"]

    with ScriptedServer(lambda request: turns.acquire(timeout=60) and answer(request)) as server:
        flags = ("--calls", 60, "--factors", "quick", "--concurrency", 1, *server.flags)
        running = asyncio.create_task(asyncio.to_thread(cli, "run", path, *flags))
        async with driving(project, path) as user:
            state = user.app.state
            await user.press("4")
            await user.until(lambda: state.open_run and len(state.open_run.rows) == 20)
            turns.release(39)
            await user.until(lambda: len(state.open_run.rows) == 59)
            assert sorted(row.id for row in user.pane.trials.rows) == sorted(set(wrong) - {plan[-1]["id"]})
            assert sum(len(pile.rows) for pile in user.pane.piles.rows[1:]) == len(user.pane.trials.rows)

            await user.press("5")
            turns.release()
            await running
            await user.until(lambda: f"{60 - len(wrong)} of 60" in user.screen)
