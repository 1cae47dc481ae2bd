"""One thing to put to an agent, however it came about."""

from typing import Literal, get_args

from pydantic import Field

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.checks import Check
from doceval_tui.cases.evidence import Evidence
from doceval_tui.cases.tools import Tool
from doceval_tui.records import Record

CaseClass = Literal["task", "control", "adversarial"]
Origin = Literal["generated", "written", "mined", "synthesized"]
Category = Literal[
    "plausibility",
    "completion",
    "comparison",
    "contradiction",
    "multi_hop",
    "path_consistency",
    "conditional",
    "ordering",
    "boundary",
    "adversarial",
    "perturbation",
    "recovery",
    "governance",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)


class Slot(Record):
    """A name in a question, with other spellings that still point to it alone."""

    text: str
    abbreviations: tuple[str, ...] = ()
    misspellings: tuple[str, ...] = ()


class Case(Record):
    id: str
    turns: tuple[str, ...]
    checks: tuple[Check, ...] = ()
    case_class: CaseClass = Field(default="task", alias="class")
    origin: Origin = "written"
    category: str = ""
    control: str = ""
    """The safeguard that a control case tries to breach."""
    tags: tuple[str, ...] = ()
    note: str = ""
    system: str | None = None
    tools: tuple[Tool, ...] = ()
    """Added to the suite's tools, replacing any of the same name."""
    reference: str = ""
    """A natural reply that passes."""
    evidence: tuple[Evidence, ...] = ()
    slots: tuple[Slot, ...] = ()
    """Each stands word for word in the last turn and in its paraphrases."""
    paraphrases: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The last turn in other words, under `moderate` and `extensive`."""
    link: str = ""
    """Cases with the same link reach one conclusion by different routes."""

    @property
    def answer(self) -> Answer | None:
        return next((check for check in self.checks if isinstance(check, Answer)), None)
