"""What a plan could find, said before any call is paid for."""

from collections import Counter

from doceval_tui.experiment.calls import Plan
from doceval_tui.stats.power import Detectable, detectable_effect


def plan_detects(plan: Plan) -> Detectable | None:
    """Repeats of a prompt, and cases with a single wording, add nothing to it."""
    wordings = Counter(case for case, _ in {(call.case, call.turns) for call in plan.calls})
    varied = [count for count in wordings.values() if count > 1]
    return detectable_effect(sum(varied), len(varied), tuple(map(len, plan.factors.values())))


def describe_power(plan: Plan) -> str:
    """One sentence, or none for a plan without factors."""
    if not plan.factors:
        return ""
    found = plan_detects(plan)
    if found is None:
        return "This plan measures accuracy, but has too few wordings of each question to show an effect of wording."
    return (
        f"For a typical agent, {len(plan.calls):,} calls can detect a wording that costs about {found.points:.0f} "
        f"points of accuracy (odds ratio {found.odds_ratio:.2f})."
    )
