"""Checks on what a conversation used."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, PositiveInt

from doceval_tui.cases.kinds.base import BaseCheck, Text


class Budget(BaseCheck):
    layer = "performance"
    short = "limit"


class MaxTokens(Budget):
    """At most this many tokens over the whole conversation."""

    check: Literal["max_tokens"] = "max_tokens"
    limit: PositiveInt
    of: Literal["total", "input", "output"] = "total"

    @property
    def subject(self) -> str:
        return "" if self.of == "total" else self.of


class MaxLatency(Budget):
    """At most this many seconds, without the waits between retries."""

    check: Literal["max_latency"] = "max_latency"
    limit: Annotated[NonNegativeFloat, Field(allow_inf_nan=False)]


class MaxCost(Budget):
    """At most this many US dollars."""

    check: Literal["max_cost"] = "max_cost"
    limit: Annotated[NonNegativeFloat, Field(allow_inf_nan=False)]


class MaxCalls(Budget):
    """At most this many calls to the model, without retries."""

    check: Literal["max_calls"] = "max_calls"
    limit: PositiveInt


class AnsweredBy(BaseCheck):
    """The model that answered is one of these. `*` stands for any text."""

    layer = "performance"
    short = "models"
    check: Literal["model"] = "model"
    models: Annotated[tuple[Text, ...], Field(min_length=1)]
