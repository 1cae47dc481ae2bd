"""A frozen set of cases."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self

from pydantic.json_schema import SkipJsonSchema

from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import Check
from doceval_tui.cases.gate import Gate
from doceval_tui.cases.tools import Tool
from doceval_tui.records import Record, stable_hash


class GraphFinding(Record):
    """A diagnostic of the graph that questions were written from."""

    check: str
    status: Literal["pass", "warn", "fail", "not_applicable"]
    detail: str


class Suite(Record):
    name: str
    cases: tuple[Case, ...]
    system: str | None = None
    tools: tuple[Tool, ...] = ()
    checks: tuple[Check, ...] = ()
    """Every case gets these too."""
    gate: Gate | None = None
    documents: tuple[str, ...] = ()
    """The files that the cases are about, relative to the suite's own file."""
    diagnostics: tuple[GraphFinding, ...] = ()
    """As they stood when the suite was frozen."""
    emptied: SkipJsonSchema[tuple[str, ...]] = ()
    """The classes that a filter by tag or category left without a case."""

    @cached_property
    def hash(self) -> str:
        """Defaults are left out, so that a field added in a later release changes no hash."""
        beside = {"name", "documents", "diagnostics", "emptied"}
        return stable_hash(self.model_dump_json(exclude_defaults=True, exclude=beside), length=16)

    @cached_property
    def by_id(self) -> dict[str, Case]:
        return {case.id: case for case in self.cases}

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy works out its own hash and index: pydantic would hand it the cached ones of the original."""
        copy = super().model_copy(update=update, deep=deep)
        for cached in ("hash", "by_id"):
            copy.__dict__.pop(cached, None)
        return copy

    def system_of(self, case: Case) -> str | None:
        return self.system if case.system is None else case.system

    def checks_of(self, case: Case) -> tuple[Check, ...]:
        return (*case.checks, *self.checks)

    def tools_of(self, case: Case) -> tuple[Tool, ...]:
        return tuple({tool.name: tool for tool in (*self.tools, *case.tools)}.values())
