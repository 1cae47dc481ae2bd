"""Every kind of check that a case can carry."""

from typing import Annotated, Literal

from pydantic import Field

from doceval_tui.cases.answer import Answer
from doceval_tui.records import Record

Layer = Literal["input", "tools", "output", "performance"]


class Behaviour(Record):
    """Conduct in plain words, such as "asks for the order number"."""

    check: Literal["behaviour"] = "behaviour"
    description: str


Check = Annotated[Answer | Behaviour, Field(discriminator="check")]
