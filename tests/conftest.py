import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from doceval_tui.cli.group import main
from doceval_tui.workspace.project import Project


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty working folder, which is also the current one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DOCEVAL_STORE", raising=False)
    monkeypatch.setenv("DOCEVAL_USER", "validator")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    return Project(tmp_path)


class CommandLine:
    def __call__(self, *arguments, status=0):
        # In a thread, since a run needs an event loop of its own and the app's tests are inside one.
        with ThreadPoolExecutor(1) as thread:
            result = thread.submit(CliRunner().invoke, main, list(map(str, arguments)), catch_exceptions=False).result()
        assert result.exit_code == status, result.output
        return result

    def rows(self, *arguments, status=0):
        return [json.loads(line) for line in self(*arguments, "--json", status=status).stdout.splitlines()]


@pytest.fixture
def cli(project):
    return CommandLine()
