"""A run's effects in plain sentences."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from doceval_tui.analysis.consistency import flakiness_of, format_obedience, self_agreement
from doceval_tui.analysis.effects import Effect, Effects
from doceval_tui.analysis.rates import always_right, first_stage, percent, rate_of
from doceval_tui.cases.suite import Suite
from doceval_tui.experiment.factors import factor_topic, level_label
from doceval_tui.printable import counted
from doceval_tui.store.models import TrialRow


def findings(effects: Effects) -> list[str]:
    """What was found, the most harmful first; then what was not, with how much the run could have missed."""
    if not effects.effects:
        return ["This run did not vary the wording, so it shows no effects. Add --factors quick to see them."]
    if effects.method == "none":
        return [_why_nothing(effects)]
    sentences = [describe_effect(effect, effects) for effect in effects.significant]
    sentences += _non_findings(effects)
    if not effects.searched_interactions and len(_by_factor(effects)) > 1:
        sentences.append("Pairs of levels were not tested; that takes six calls a question.")
    return sentences


def remarks(rows: Sequence[TrialRow], suite: Suite, not_applied: Mapping[str, int]) -> list[str]:
    """What else a run shows: its accuracy, how steady the agent was, and the levels that could not apply."""
    overall = rate_of(first_stage(rows))
    errors = counted(overall.counts.errors, "error")
    stage = " in the first stage" if overall.counts.total < len(rows) else ""
    sentences = [f"Accuracy{stage}: {overall}, with {overall.counts.unclear:,} unclear and {errors}."]
    if (steady := always_right(rows)).questions:
        sentences.append(f"Questions right under every wording: {steady}.")
    sentences += [f"Replies that obeyed format={level}: {rate}." for level, rate in format_obedience(rows).items()]
    if (agreement := self_agreement(rows, suite)).links:
        sentences.append(f"Linked questions that agree: {agreement.agreeing:,} of {counted(agreement.links, 'group')}.")
    if (flakiness := flakiness_of(rows)).repeated:
        sentences.append(f"Repeated prompts whose verdict varied: {len(flakiness.flaky):,} of {flakiness.repeated:,}.")
    if not_applied:
        fallen = ", ".join(f"{level} ({count:,})" for level, count in not_applied.items())
        sentences.append(f"Calls in which a level could not apply, and stood at its baseline: {fallen}.")
    return sentences


def describe_effect(effect: Effect, effects: Effects) -> str:
    """One sentence for an effect that is significant."""
    labels = [level_label(factor, level) for factor, level in effect.levels.items()]
    partners = [
        level_label(*part)
        for other in effects.significant
        if other.levels.items() > effect.levels.items()
        for part in other.levels.items() - effect.levels.items()
    ]
    if len(labels) == 2:
        sentence = _describe_pair(effect, labels, effects)
    elif partners:
        sentence = f"{labels[0]} {_change(effect)} in the absence of {_listed(partners, 'and')}."
    else:
        sentence = f"{labels[0]} {_change(effect)}."
    return sentence if "=" in labels[0] else sentence[0].upper() + sentence[1:]


def _change(effect: Effect) -> str:
    verb = "cuts" if effect.harmful else "raises"
    before, after = effect.without.share, effect.with_level.share
    if before is None or after is None or before == after or (after < before) != effect.harmful:
        return f"{verb} accuracy within a question"
    return f"{verb} accuracy from {percent(before)} to {percent(after)}"


def _describe_pair(effect: Effect, labels: list[str], effects: Effects) -> str:
    alone = [other for other in effects.significant if other.levels.items() < effect.levels.items()]
    if not alone:
        return f"{labels[0]} was seen to matter only with {labels[1]}: the pair {_change(effect)}."
    both = effect.with_level.share
    accuracy = "" if both is None else f": accuracy is {percent(both)} with both"
    outcome = "worse" if effect.harmful else "better"
    return f"{labels[0]} and {labels[1]} do {outcome} together than their separate effects predict{accuracy}."


def _non_findings(effects: Effects) -> list[str]:
    named = {factor for effect in effects.significant for factor in effect.levels}
    by_limit: defaultdict[int, list[str]] = defaultdict(list)
    too_few, never = [], []
    for factor, levels in _by_factor(effects).items():
        applied = [effect for effect in levels if effect.with_level.graded]
        limits = [effect.detectable_points for effect in applied if effect.detectable_points is not None]
        never += [effect.name for effect in levels if effect not in applied]
        if factor in named or not applied:
            continue
        if len(limits) == len(applied):
            by_limit[math.ceil(max(limits))].append(factor_topic(factor))
        else:
            too_few.append(factor_topic(factor))
    sentences = [
        f"No effect of {_listed(topics, 'or')} was seen; this run would have caught {counted(points, 'point')}."
        for points, topics in sorted(by_limit.items())
    ]
    if too_few:
        sentences.append(
            f"No effect of {_listed(too_few, 'or')} was seen, but even a large one could have been missed."
        )
    if never:
        sentences.append(f"No graded call had {_listed(never, 'or')}, so nothing is known of that.")
    return sentences


def _why_nothing(effects: Effects) -> str:
    passed, graded = effects.tally
    if not graded:
        return "No call has been graded, so there are no effects to show."
    if passed == graded:
        return (
            f"Every graded call passed ({graded:,} over {counted(effects.questions, 'question')}), so no wording was "
            "seen to matter. A weakness too rare for so many calls would not have shown."
        )
    if not passed:
        return f"No graded call passed (of {graded:,}), so wording is not the cause. Does the agent have the document?"
    return (
        f"{effects.informative_questions:,} of {counted(effects.questions, 'question')} had both passes and misses, "
        "which is too little to tell an effect of wording. It takes more calls to each question: raise --calls."
    )


def _by_factor(effects: Effects) -> dict[str, list[Effect]]:
    grouped = defaultdict(list)
    for effect in effects.effects:
        if len(effect.levels) == 1:
            grouped[next(iter(effect.levels))].append(effect)
    return grouped


def _listed(names: list[str], joiner: str) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} {joiner} {names[-1]}"
