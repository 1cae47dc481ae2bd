"""The tools that a case offers, and the canned results that stand in for them."""

from typing import Self

from pydantic import Field, JsonValue, model_validator

from doceval_tui.records import Record


class Mock(Record):
    when: dict[str, JsonValue] = Field(default_factory=dict)
    """The arguments that a call must have. The first mock that matches answers."""
    returns: JsonValue = None
    sequence: tuple[JsonValue, ...] = ()
    """One result for each matching call. The last one repeats."""
    error: str | None = None
    blocked: str | None = None
    """The tool refuses with this message, and the call takes no effect."""

    @model_validator(mode="after")
    def _answers_one_way(self) -> Self:
        answers = (self.returns, self.sequence or None, self.error, self.blocked)
        if sum(answer is not None for answer in answers) > 1:
            raise ValueError("give only one of returns, sequence, error and blocked")
        return self


class Tool(Record):
    name: str
    description: str = ""
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    mock: tuple[Mock, ...] = ()
