"""The golden cases and their log, read and written together."""

from pathlib import Path

import yaml

from doceval_tui.cases.case import Case
from doceval_tui.cases.gate import Gate
from doceval_tui.cases.kinds.output import Behaviour
from doceval_tui.cases.loading import parse_suite
from doceval_tui.cases.suite import Suite
from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError
from doceval_tui.golden.layout import rewritten
from doceval_tui.golden.log import Fate, Proposal, read_log
from doceval_tui.records import stable_hash
from doceval_tui.writing import write_atomically

SUITE_FILE = "doceval-golden.yaml"


def content_of(case: Case) -> str:
    return stable_hash(case.model_dump_json(exclude_defaults=True))


def behaviours_of(case: Case) -> tuple[str, ...]:
    return tuple(check.description for check in case.checks if isinstance(check, Behaviour))


class Book:
    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise InputError(f"{path} would not be read as a suite. End its name in .yaml.")
        self.path = path
        self.log_path = path.with_name(f"{path.stem}-log.jsonl")
        self.log = read_log(self.log_path)
        self._text = self._text_on_disk()
        if not path.exists() and any(proposal.fate == "kept" for proposal in self.log.proposals.values()):
            raise InputError(f"{path} is missing. Restore it, or delete {self.log_path.name} too and start afresh.")
        self._suite = self._parsed()
        self.cases = dict(self._suite.by_id)
        self.system = self._suite.system
        self._notice_edits()

    @property
    def suite(self) -> Suite:
        gate = self._suite.gate
        if gate:
            accepted = {case: reason for case, reason in gate.accepted.items() if case in self.cases}
            gate = gate.model_copy(update={"accepted": accepted})
        return self._suite.model_copy(update={"cases": tuple(self.cases.values()), "system": self.system, "gate": gate})

    def case(self, case_id: str) -> Case:
        if case_id not in self.cases:
            raise InputError(f"{self.path.name} has no case {case_id!r}. `doceval golden list` shows them.")
        return self.cases[case_id]

    def is_automatic(self, case: Case) -> bool:
        proposal = self.log.proposals.get(case.id)
        return proposal is not None and proposal.fate == "kept" and proposal.content == content_of(case)

    def keep(self, case: Case, proposal: Proposal) -> None:
        """As an automatic case."""
        self.cases[case.id] = case
        self.log.proposals[case.id] = proposal.model_copy(update={"content": content_of(case)})

    def drop(self, case_id: str, fate: Fate, reason: str) -> Proposal:
        case = self.cases.pop(case_id, None)
        logged = self.log.proposals.get(case_id) or Proposal(
            id=case_id,
            fate=fate,
            question=case.turns[-1] if case else "",
            behaviours=behaviours_of(case) if case else (),
        )
        self.log.proposals[case_id] = logged.model_copy(update={"fate": fate, "reason": reason, "content": ""})
        return self.log.proposals[case_id]

    def save(self) -> None:
        if self._text_on_disk() != self._text:
            raise InputError(f"{self.path} was changed meanwhile, and is left as it is. Try again.")
        if self.suite.model_dump() != self._suite.model_dump() or not self.path.exists():
            self._text, self._suite = rewritten(self._text, self._suite, self.suite, self.path), self.suite
            write_atomically(self.path, self._text)
        write_atomically(self.log_path, self.log.text)

    def _text_on_disk(self) -> str:
        return read_text(self.path) if self.path.exists() else ""

    def _parsed(self) -> Suite:
        """Unlike other suites, this one may have no cases."""
        try:
            return parse_suite(self._text, self.path)
        except InputError:
            if not _has_no_cases(self._text):
                raise
        return Suite(name=self.path.stem, cases=(), gate=Gate(task=1.0))

    def _notice_edits(self) -> None:
        for proposal in list(self.log.proposals.values()):
            if proposal.fate == "kept" and proposal.id not in self.cases:
                self.drop(proposal.id, "rejected", "deleted from the file")
            elif proposal.fate != "kept" and proposal.id in self.cases:
                restored = {"fate": "kept", "reason": "put back by a person", "content": ""}
                self.log.proposals[proposal.id] = proposal.model_copy(update=restored)


def _has_no_cases(text: str) -> bool:
    try:
        fields = yaml.safe_load(text) or {}
    except yaml.YAMLError:
        return False
    known = {"format", "name", "system", "gate", "cases"}
    return isinstance(fields, dict) and fields.keys() <= known and not fields.get("cases")
