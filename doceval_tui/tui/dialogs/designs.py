"""Experimental designs side by side, and the budget that an effect needs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.text import Text

from doceval_tui.tui.dialogs.base import Reader
from doceval_tui.tui.dialogs.form import Field, Form, Values
from doceval_tui.tui.views.text import lines, paragraphs, shown
from doceval_tui.workspace.designs import DesignResult, budget_for, compare_designs, polishing_gain

if TYPE_CHECKING:
    from doceval_tui.tui.app import DocevalApp

SIMULATIONS = 100
MEASURES: dict[str, Callable[[DesignResult], str]] = {
    "Separation": lambda result: f"{result.quality.separation:.0f}",
    "Fill": lambda result: f"{result.quality.fill:.0f}",
    "Imbalance": lambda result: f"{result.quality.imbalance:.0f}",
    "Pairs": lambda result: f"{result.quality.pair_coverage:.0%}",
    "D-efficiency": lambda result: f"{result.quality.d_efficiency:.3f}",
    "Power": lambda result: f"{result.power:.0%}",
}


def designs_form(shell: "DocevalApp") -> Form[Text]:
    project, questions = shell.state.project, len(shell.state.exam.suite.cases) if shell.state.exam else 100

    def work(values: Values) -> Text:
        factors, points = values.required("Factors"), values.amount("Points to detect") or 10
        rows, calls = values.whole("Rows") or 48, values.whole("Calls") or 2000
        results = compare_designs(project, factors, rows=rows, calls=calls, simulations=SIMULATIONS, seed=0)
        header = "".join(f"{name:>{len(name) + 2}}" for name in MEASURES)
        table = [
            f"{result.design:<11}" + "".join(show(result).rjust(len(name) + 2) for name, show in MEASURES.items())
            for result in results
        ]
        budget = budget_for(project, factors, points=points, questions=max(questions, 2))
        needed = f"A drop of {points:g} points takes about {budget.calls:,} calls on {budget.questions:,} questions."
        return paragraphs(lines(shown(" " * 11 + header, "label"), *table), polishing_gain(results), needed)

    fields = [Field("Factors", "full"), Field("Rows", "48"), Field("Calls", "2000"), Field("Points to detect", "10")]
    return Form(
        "Compare designs", fields, work, lambda text: shell.push_screen(Reader("Designs", text)), button="Compare"
    )
