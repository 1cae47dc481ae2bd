"""Limits over many calls: steps, repeats and totals."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from doceval_tui.agents.transcript import ToolCall
from doceval_tui.cases.kinds.tools import MaxRepeats, MaxSteps, Total
from doceval_tui.cases.matching import as_number
from doceval_tui.grading.checks.calls import STOPPED, Offence, described, judge_offences, subject_of, unreadable
from doceval_tui.grading.checks.data import values_at
from doceval_tui.grading.checks.restating import Gist, gist_of, restates
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict
from doceval_tui.printable import counted


def max_steps(check: MaxSteps, scene: Scene) -> Verdict:
    steps = [step for step, call in enumerate(scene.steps) if not (check.effects_only and call.status == "blocked")]
    made = f"Made {counted(len(steps), 'tool call')}"
    if nested := len(scene.steps) - sum(len(turn.tool_calls) for turn in scene.transcript.turns):
        made += f" ({nested} nested)" if len(steps) == len(scene.steps) else ""
    if len(steps) > check.limit:
        return failed(f"{made}, over the budget of {check.limit}.", "over_budget", steps[check.limit], str(len(steps)))
    return passed(f"{made}, within the budget of {check.limit}.", str(len(steps)))


def max_repeats(check: MaxRepeats, scene: Scene) -> Verdict:
    repeats: dict[str, list[tuple[Gist, list[int]]]] = defaultdict(list)
    unknown: dict[str, list[int]] = defaultdict(list)
    for step, call in scene.calls_to(check.tool) if check.tool else enumerate(scene.steps):
        if call.arguments is None and call.malformed_arguments is None:
            unknown[call.name].append(step)
            continue
        gist = gist_of(call.malformed_arguments or call.arguments)
        steps = next((steps for first, steps in repeats[call.name] if restates(first, gist)), None)
        if steps is None:
            repeats[call.name].append((gist, [step]))
        else:
            steps.append(step)
    over = [steps for groups in repeats.values() for _, steps in groups if len(steps) > check.limit]
    if over:
        steps = min(over, key=lambda steps: steps[check.limit])
        first = described(scene.steps[steps[0]])
        reason = f"Called {first} {len(steps)} times, over the limit of {check.limit}."
        return failed(reason, "repeated_call", steps[check.limit], first)
    for name, steps in unknown.items():
        if len(steps) + max((len(known) for _, known in repeats[name]), default=0) > check.limit:
            return unclear(f"The arguments of {name} were not recorded, so its calls may be repeats.", steps[0])
    return passed(f"No call was made more than {counted(check.limit, 'time')}.")


def total(check: Total, scene: Scene) -> Verdict:
    per = f" per {' and '.join(check.per)}" if check.per else ""
    clean = f"The total {check.argument} of {check.tool} stayed within {check.max:.15g}{per}."
    return judge_offences(_excesses(check, scene), "over_limit", clean, effects_only=check.effects_only)


def _excesses(check: Total, scene: Scene) -> Iterator[Offence]:
    """The running total counts, so giving some back later does not excuse a breach."""
    limit = Decimal(str(check.max))
    sure: dict[tuple[str, ...], Decimal] = defaultdict(Decimal)
    possible: dict[tuple[str, ...], Decimal] = defaultdict(Decimal)
    for step, call in scene.calls_to(check.tool):
        subject, amount = subject_of(call.arguments, check.per), _amount(call, check.argument)
        if call.arguments is None:
            yield unreadable(step, call)
            continue
        if subject is None or amount is None:
            needed = " and ".join(check.per) if subject is None else f"number for {check.argument}"
            yield Offence(step, call, f"{described(call)} has no {needed}", certain=False)
            continue
        where = f" for {', '.join(subject)}" if subject else ""
        what = f"The total {check.argument} of {call.name}{where}"
        if sure[subject] + amount > limit:
            yield Offence(step, call, f"{what} came to {sure[subject] + amount}, over the limit of {check.max:.15g}")
        elif possible[subject] + amount > limit:
            doubt = "if the calls without a result took effect, or a negative total earns no credit"
            yield Offence(step, call, f"{what} is over the limit {doubt}", certain=False)
        if not check.effects_only or call.status not in STOPPED:
            possible[subject] = max(possible[subject] + amount, Decimal())
        if not check.effects_only or call.status == "ok":
            sure[subject] += amount


def _amount(call: ToolCall, argument: str) -> Decimal | None:
    values = values_at(call.arguments, argument)
    numbers = [number for value in values if (number := as_number(value)) is not None]
    return sum(numbers, Decimal()) if values and len(numbers) == len(values) else None
