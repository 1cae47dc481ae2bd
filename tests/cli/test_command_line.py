import subprocess
import sys

import click
import pytest

from doceval_tui.cli.group import COMMANDS, main


def test_help_imports_nothing_heavy():
    program = (
        "import sys; from doceval_tui.cli.group import main; main(['--help'], standalone_mode=False); "
        "print('loaded:', *sorted({'pydantic', 'rich', 'numpy', 'httpx', 'textual'} & set(sys.modules)))"
    )

    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout

    assert said.endswith("loaded:\n")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_an_example_in_its_help(cli, name):
    assert f"doceval {name}" in cli(name, "--help").stdout.partition("\n")[2]


def test_a_misspelt_command_gets_a_suggestion(cli):
    assert "Did you mean 'effects'?" in cli("efects", status=2).stderr


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "does not exist"), (b"", "empty"), (b"\0\1\2\xff" * 9, "binary")]
)
def test_a_bad_document_gets_one_message(cli, project, content, cause):
    if content is not None:
        (project.root / "bad.md").write_bytes(content)

    said = cli("run", "bad.md", status=2).stderr

    assert len(said.splitlines()) == 1
    assert "bad.md" in said
    assert cause in said


def test_the_app_is_not_opened_in_a_pipe(cli):
    assert "needs a terminal" in cli(status=2).stderr


def test_the_demo_is_a_real_run_and_quiet_in_a_pipe(cli):
    result = cli("demo", "--json")

    (run,) = cli.rows("runs")
    assert (result.stderr, len(result.stdout.splitlines())) == ("", 1)
    assert run["state"] == "finished"
    assert run["counts"]["pass"] > 0 < run["counts"]["fail"]
    assert any(effect["significant"] for effect in cli.rows("effects", "latest"))


def test_commands_complete_in_a_shell():
    offered = main.shell_complete(click.Context(main), "re")

    assert {"resume", "report"} <= {item.value for item in offered}
