"""Collects suite files as tests. Every pytest run loads this module, so it imports the rest only for a suite."""

from pathlib import Path

import pytest

OPTIONS = {
    "agent": "The agent that suites are put to: a name from doceval.toml, or a spec.",
    "base_url": "The server of a model agent.",
    "context": "How much of a suite's documents a bare model is shown: none, retrieved or full.",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("doceval")
    for name, description in OPTIONS.items():
        group.addoption(f"--doceval-{name.replace('_', '-')}", help=description)
        parser.addini(f"doceval_{name}", description)
    parser.addini("doceval_suites", "The files that are suites.", "args", default=["*.suite.yaml", "*.suite.yml"])


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "doceval(case_class, category, tag): a case of a doceval suite.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Another YAML file is a suite only if it is named on the command line, together with an agent."""
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    config = parent.config
    has_agent = config.getoption("doceval_agent") or config.getini("doceval_agent")
    is_named = has_agent and parent.session.isinitpath(file_path)
    if not is_named and not any(file_path.match(pattern) for pattern in config.getini("doceval_suites")):
        return None
    from doceval_tui.pytest_items import SuiteFile

    return SuiteFile.from_parent(parent, path=file_path)
