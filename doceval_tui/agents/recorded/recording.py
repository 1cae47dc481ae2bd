"""One recorded conversation."""

from dataclasses import dataclass

from doceval_tui.agents.transcript import Transcript
from doceval_tui.cases.tools import Tool


@dataclass(frozen=True, slots=True)
class Recording:
    id: str
    system: str | None
    transcript: Transcript
    tools: tuple[Tool, ...] = ()
    """Those that the record declares, without mocks."""
