"""A suite file as a pytest collector, and each of its cases as a test."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import pytest

from doceval_tui.agents.protocol import Context
from doceval_tui.cases.case import Case
from doceval_tui.cases.loading import load_suite
from doceval_tui.errors import DocevalError, InputError
from doceval_tui.printable import printable
from doceval_tui.reports.trials import trial_text
from doceval_tui.workspace.agents import resolve_agent
from doceval_tui.workspace.examiners import Examiner
from doceval_tui.workspace.exams import load_exam
from doceval_tui.workspace.project import Project


class SuiteFile(pytest.File):
    examiner: Examiner | None = None

    def collect(self) -> Iterator["CaseItem"]:
        try:
            suite = self.suite = load_suite(self.path)
        except DocevalError as error:
            raise self.CollectError(printable(str(error))) from error
        for case in suite.cases:
            accepted = suite.gate.accepted.get(case.id, "") if suite.gate else ""
            yield CaseItem.from_parent(self, name=case.id, case=case, accepted=accepted)

    def open_examiner(self) -> Examiner:
        if self.examiner is None:
            agent = self._option("agent")
            context: Context = self._option("context") or "none"
            if not agent:
                raise InputError("Name the agent with --doceval-agent, or with doceval_agent in pytest's settings.")
            if context not in get_args(Context):
                raise InputError(f"The context is one of {', '.join(get_args(Context))}, not {context!r}.")
            project = Project(self.config.rootpath if self.config.inipath else self.config.invocation_params.dir)
            settings = resolve_agent(project, agent, self._option("base_url") or None)
            self.examiner = Examiner(project, load_exam(project, [self.path]), settings, context)
        return self.examiner

    def teardown(self) -> None:
        examiner, self.examiner = self.examiner, None
        if examiner:
            examiner.close()

    def _option(self, name: str) -> Any:
        return self.config.getoption(f"doceval_{name}") or self.config.getini(f"doceval_{name}")


class CaseItem(pytest.Item):
    parent: SuiteFile

    def __init__(self, *, case: Case, accepted: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case, self.accepted = case, accepted
        for tag in case.tags or [""]:
            self.add_marker(pytest.mark.doceval(case_class=case.case_class, category=case.category, tag=tag))

    def runtest(self) -> None:
        """An unclear verdict and a call without a reply fail too: neither shows that the agent is right."""
        try:
            trial = self.parent.open_examiner().examine(self.case)
        except DocevalError as error:
            raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
        if trial.status == "fail" and self.accepted:
            pytest.xfail(f"accepted: {self.accepted}")
        if trial.status != "pass":
            pytest.fail(trial_text(self.parent.suite, trial, {}), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"case {self.name}"
