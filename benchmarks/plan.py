"""The time to plan 100,000 calls."""

import sys
import time

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case, Slot
from doceval_tui.cases.suite import Suite
from doceval_tui.experiment.calls import PlanOptions
from doceval_tui.experiment.planning import build_plan

CALLS = 100_000
MOST_SECONDS = 10


def question(number: int) -> Case:
    name = f"Pump Station {number}"
    return Case(
        id=f"pump-{number}",
        turns=(f"What is the rated flow of {name}?",),
        checks=(Answer(kind="number", accept=(f"{number + 40} litres a second",)),),
        origin="generated",
        slots=(Slot(text=name, abbreviations=(f"PS {number}",), misspellings=(f"Pump Staiton {number}",)),),
        paraphrases={"moderate": (f"What flow is {name} rated for?",), "extensive": (f"How much can {name} move?",)},
    )


def main() -> int:
    met = True
    for questions, factors in ((130, "full"), (130, "quick"), (10_000, "full")):
        suite = Suite(name="pumps", cases=tuple(map(question, range(questions))))
        start = time.process_time()
        plan = build_plan(suite, PlanOptions(calls=CALLS, factors=factors), {})
        seconds = time.process_time() - start
        distinct = len({call.prompt for call in plan.calls})
        met &= seconds < MOST_SECONDS and distinct == CALLS
        print(f"{questions:,} questions, {factors}: {distinct:,} distinct prompts in {seconds:.1f} s of CPU")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
