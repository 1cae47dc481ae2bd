"""The file beside the cases: the rules as last synced, and every case that was ever proposed."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import PositiveInt, ValidationError

from doceval_tui.documents.files import read_json_lines
from doceval_tui.errors import InputError
from doceval_tui.golden.rules import Rule
from doceval_tui.records import Record
from doceval_tui.settings import first_problem

FORMAT_VERSION = 1
DEFAULT_CAP = 25

Fate = Literal["kept", "rejected", "filtered", "evicted", "retired"]


class Header(Record):
    format: int = FORMAT_VERSION
    files: tuple[str, ...] = ()
    history: str = ""
    """These paths are relative to the log."""
    cap: PositiveInt = DEFAULT_CAP


class Proposal(Record):
    id: str
    """That of its case."""
    fate: Fate
    question: str
    behaviours: tuple[str, ...] = ()
    origin: str = "written"
    rule: str = ""
    rule_id: str = ""
    change: str = ""
    reason: str = ""
    """For its fate."""
    content: str = ""
    """A hash of the case as a sync wrote it. A case that no longer has it is a person's."""


@dataclass
class Log:
    header: Header = field(default_factory=Header)
    rules: list[Rule] = field(default_factory=list)
    proposals: dict[str, Proposal] = field(default_factory=dict)

    @property
    def text(self) -> str:
        """One line for each entry, so that a change shows well in a diff."""
        lines = [
            {"log": self.header.model_dump()},
            *({"rule": rule.model_dump(exclude_defaults=True)} for rule in self.rules),
            *({"proposal": proposal.model_dump(exclude_defaults=True)} for proposal in self.proposals.values()),
        ]
        return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def read_log(path: Path) -> Log:
    log = Log()
    for number, line in read_json_lines(path) if path.exists() else ():
        try:
            match line:
                case {"log": {"format": version}} if version != FORMAT_VERSION:
                    raise InputError(f"{path} has format {version}, which this doceval cannot read. Upgrade doceval.")
                case {"log": fields}:
                    log.header = Header.model_validate(fields)
                case {"rule": fields}:
                    log.rules.append(Rule.model_validate(fields))
                case _:
                    proposal = Proposal.model_validate(line.get("proposal", line))
                    log.proposals[proposal.id] = proposal
        except ValidationError as error:
            key, _ = first_problem(error)
            raise InputError(
                f"{path}, line {number}: `{'.'.join(key)}` is missing or wrong. Mend the line, or restore the file."
            ) from None
    return log
