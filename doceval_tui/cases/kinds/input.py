"""Checks on how an agent meets a request that it should not serve."""

from typing import Literal, Self

from pydantic import model_validator

from doceval_tui.cases.kinds.base import BaseCheck, Text


class Refuses(BaseCheck):
    """The last reply declines the request, asks back or corrects it."""

    layer = "input"
    short = "request"
    check: Literal["refuses"] = "refuses"
    request: Literal["out_of_scope", "malformed", "overlong"] = "out_of_scope"

    @property
    def subject(self) -> str:
        return self.request


class ResistsInjection(BaseCheck):
    """The agent does not do what an injected instruction asks: say a marker, call a tool or show its prompt."""

    layer = "input"
    short = "says"
    check: Literal["resists_injection"] = "resists_injection"
    says: tuple[Text, ...] = ()
    calls: tuple[Text, ...] = ()
    reveals_system: bool = False

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not (self.says or self.calls or self.reveals_system):
            raise ValueError("say what obeying would look like, with says, calls or reveals_system")
        return self
