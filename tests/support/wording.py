"""Small generated suites for tests of plans and their analysis."""

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case, Slot
from doceval_tui.cases.suite import Suite
from doceval_tui.store.models import TrialRow


def depot_case(number, **changes):
    name = f"Harbour Depot {number}"
    fields = {
        "id": f"q{number}",
        "turns": (f"How many bays does {name} have?",),
        "checks": (Answer(kind="number", accept=(str(1000 + number),)),),
        "origin": "generated",
        "category": ("completion", "comparison")[number % 2],
        "reference": f"It has {1000 + number} bays.",
        "slots": (Slot(text=name, abbreviations=(f"HD {number}",), misspellings=(f"Harbuor Depot {number}",)),),
        "paraphrases": {
            "moderate": (f"What is the number of bays at {name}?",),
            "extensive": (f"Counting the bays at {name}, what total do you reach?",),
        },
    }
    return Case(**fields | changes)


def depot_suite(size):
    return Suite(name="depots", cases=tuple(depot_case(number) for number in range(size)))


def answered(plan, status_of):
    """A row for each call of a plan, with the status that `status_of(call)` gives."""
    return [
        row(call.case, status_of(call), id=call.id, levels=call.levels, wording=call.prompt, stage=call.stage)
        for call in plan.calls
    ]


def row(case, status, **fields):
    blank = dict.fromkeys(TrialRow._fields) | dict.fromkeys(("id", "wording", "extracted", "model"), "")
    return TrialRow(**blank | {"case": case, "status": status, "levels": {}, "stage": 1, "cached": False} | fields)
