"""What the extractors of running text know about a fact beyond its triple."""

from dataclasses import dataclass

from doceval_tui.values.quantity import Quantity


@dataclass(frozen=True, slots=True)
class Statement:
    sentence: str
    """The whole statement as a reader sees it, with its list's lead-in where it needs one."""
    threshold: Quantity | None = None
    """The number in a rule's condition. Its bound says whether it is inclusive."""
    position: int = 0
    """The place of a step or member in its list."""
    closed: bool = False
    """The list names every member, so absence from it means no."""
