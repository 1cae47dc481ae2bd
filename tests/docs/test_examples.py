"""Every example in the docs runs, in order, in an empty folder that has the samples."""

import re
import shlex
import shutil
import sys
import types
from pathlib import Path

import pytest

from doceval_tui.cli.group import COMMANDS

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
STATUS = re.compile(r"# exits? (?:with )?(\d)")


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [block for block in blocks if block[1] or block[0] in ("console", "python")]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, cli, project, monkeypatch):
    shutil.copytree(ROOT / "sample_docs", project.root / "sample_docs")
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    for language, title, body in examples(page):
        if title:
            (project.root / title).write_text(body, encoding="utf-8")
        elif language == "python":
            exec(body, vars(module))
        else:
            for command in re.findall(r"^\$ doceval (.*)$", body.replace("\\\n", " "), re.MULTILINE):
                status = STATUS.search(command)
                cli(*shlex.split(command, comments=True), status=int(status[1]) if status else 0)


def test_every_command_is_in_the_manual():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")

    assert [name for name in COMMANDS if f"`{name}" not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", BLOCK.sub("", page.read_text(encoding="utf-8")))

    assert [target for target in targets if not (page.parent / target).exists()] == []
