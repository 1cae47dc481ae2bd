import pytest
from support.exams import write_policy

from doceval_tui import DocevalError, Workspace


def evasive(message):
    return "I do not know."


def test_the_api_gives_the_rows_of_the_command_line(cli, project):
    write_policy(project)
    workspace = Workspace()

    run = workspace.run("policy.md", calls=30)

    assert [run] == workspace.runs() == cli.rows("runs")
    assert workspace.questions("policy.md", seed=2) == cli.rows("questions", "policy.md", "--seed", 2)
    assert workspace.facts("policy.md") == cli.rows("facts", "policy.md")
    assert workspace.diagnose("policy.md") == cli.rows("diagnose", "policy.md")
    assert workspace.trials() == cli.rows("trials")
    assert workspace.effects() == cli.rows("effects")


async def test_a_function_is_an_agent_also_inside_an_event_loop(project):
    write_policy(project)
    workspace = Workspace(project.root)

    runs = [workspace.run("policy.md", agent=agent, calls=20)["run"] for agent in ("builtin:reader", evasive)]
    workspace.report(runs[1], "report.md")

    assert workspace.gate(runs[1])["decision"] == "block"
    assert workspace.compare(*runs)["discrimination"] == "some"
    assert "I do not know" in (project.root / "report.md").read_text()


def test_mistakes_are_doceval_errors(project):
    write_policy(project)

    with pytest.raises(DocevalError, match="top of a module"):
        Workspace().run("policy.md", agent=lambda message: "No.")
    with pytest.raises(DocevalError, match="does not exist"):
        Workspace().facts("missing.md")
