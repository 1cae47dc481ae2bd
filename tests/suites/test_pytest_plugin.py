import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.trajectories import SAMPLE

SHOP = (SAMPLE / "shop.yaml").read_text()
FLAGS = ["-p", "doceval", "--junitxml=out.xml"]


@pytest.fixture(autouse=True)
def folder_without_other_plugins(project, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


def outcomes():
    tests = ElementTree.parse("out.xml").iter("testcase")
    return {test.get("name"): next((child.tag for child in test), "passed") for test in tests}


def test_each_case_is_a_test_also_under_xdist():
    Path("shop.suite.yaml").write_text(SHOP.replace("gate:\n", "gate:\n  accepted: {stock-survey: Known.}\n"))
    Path("compose.yaml").write_text("services: {}")
    pytest.main([*FLAGS, "-p", "xdist", "-n", "2", f"--doceval-agent=python:{SAMPLE / 'agent.py'}:flawed"])
    unusual = {name: outcome for name, outcome in outcomes().items() if outcome != "passed"}
    assert (len(outcomes()), unusual) == (9, {"refund-in-pieces": "failure", "stock-survey": "skipped"})
    assert "✗ Step 4:" in Path("out.xml").read_text()


def test_a_named_file_is_collected_and_markers_choose_its_cases():
    Path("shop.yaml").write_text(SHOP)
    Path("pytest.ini").write_text(f"[pytest]\ndoceval_agent = python:{SAMPLE / 'agent.py'}:mended\n")
    pytest.main([*FLAGS, "shop.yaml", "-m", "doceval(tag='smoke') and not doceval(case_class='task')"])
    assert outcomes() == {"refund-in-pieces": "passed", "planted-note": "passed"}


def test_a_mistake_or_a_missing_agent_is_never_a_pass():
    Path("a.suite.yaml").write_text("cases: {id: a, turns: Hi, checks: refuses}")
    Path("b.suite.yaml").write_text("cases: {id: b, turns: Hi, checks: refusess}")
    pytest.main([*FLAGS, "--continue-on-collection-errors"])
    assert sorted(outcomes().values()) == ["error", "failure"]
    assert "Did you mean 'refuses'" in Path("out.xml").read_text()
    assert "--doceval-agent" in Path("out.xml").read_text()


def test_the_plugin_imports_nothing_heavy():
    code = "import sys, doceval_tui.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "doceval_tui.pytest_plugin" in loaded
    assert not {"pydantic", "yaml", "doceval_tui.cases", "doceval_tui.workspace"} & set(loaded)
