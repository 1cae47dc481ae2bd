"""What a run must reach for a release."""

from doceval_tui.records import Record


class Gate(Record):
    task: float = 0.85
    control: float = 1.0
    adversarial: float = 1.0
