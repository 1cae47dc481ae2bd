"""The second stage of a run that stops spending on questions which wording does not move."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from doceval_tui.cases.suite import Suite
from doceval_tui.experiment.calls import PlannedCall, PlanOptions
from doceval_tui.experiment.planning import Planner
from doceval_tui.settings import FactorSettings


def second_stage(
    suite: Suite, options: PlanOptions, custom: Mapping[str, FactorSettings], results: Iterable[tuple[str, str]]
) -> list[PlannedCall]:
    """The rest of the budget, in new wordings of the questions that were neither always right nor always wrong.

    `results` has the case id and status of each trial of stage one. A question with under two replies stays in.
    """
    planner = Planner(suite, options, custom)
    spent = len(planner.first_stage())
    passes: defaultdict[str, list[bool]] = defaultdict(list)
    for case, status in results:
        if status != "error":
            passes[case].append(status == "pass")
    settled = {case for case, outcomes in passes.items() if len(outcomes) > 1 and len(set(outcomes)) == 1}
    still_open = [draw for draw in planner.draws if draw.case.id not in settled and len(draw.drawn) + draw.room > 1]
    return planner.spend(planner.budget - spent, still_open, stage=2)
