"""Checks on what a conversation used. What the agent did not report is unclear, never within budget."""

from fnmatch import fnmatchcase

from doceval_tui.cases.kinds.performance import AnsweredBy, MaxCalls, MaxCost, MaxLatency, MaxTokens
from doceval_tui.grading.checks.scene import Scene, failed, passed, unclear
from doceval_tui.grading.verdict import Verdict


def _within(used: float | None, limit: float, what: str) -> Verdict:
    if used is None:
        return unclear(f"The number of {what} is not known.")
    amount = f"{round(used, 6):.10g}"
    if used > limit:
        return failed(f"Used {amount} {what}, over the limit of {limit:.10g}.", "over_budget", extracted=amount)
    return passed(f"Used {amount} {what}, within {limit:.10g}.", amount)


def max_tokens(check: MaxTokens, scene: Scene) -> Verdict:
    read, written = scene.transcript.input_tokens, scene.transcript.output_tokens
    parts = {"input": [read], "output": [written], "total": [read, written]}[check.of]
    known = sum(part or 0 for part in parts)
    used = None if None in parts and known <= check.limit else known
    return _within(used, check.limit, f"{check.subject} tokens".strip())


def max_latency(check: MaxLatency, scene: Scene) -> Verdict:
    return _within(scene.transcript.latency, check.limit, "seconds")


def max_cost(check: MaxCost, scene: Scene) -> Verdict:
    if scene.transcript.cached:
        return unclear("The reply came from the cache, so its cost was not measured.")
    return _within(scene.transcript.cost, check.limit, "US dollars")


def max_calls(check: MaxCalls, scene: Scene) -> Verdict:
    return _within(scene.transcript.requests, check.limit, "model calls")


def answered_by(check: AnsweredBy, scene: Scene) -> Verdict:
    model = scene.transcript.model
    if not model:
        return unclear("The agent did not say which model answered.")
    for each in (model, *scene.transcript.other_models):
        if not any(fnmatchcase(each.casefold(), pattern.casefold()) for pattern in check.models):
            return failed(f"{each} answered, not {' or '.join(check.models)}.", "wrong_model", extracted=each)
    return passed(f"{model} answered.", model)
