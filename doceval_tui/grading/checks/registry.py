"""The function that judges each kind of check."""

from collections.abc import Callable
from typing import Any

from doceval_tui.grading.behaviour.check import behaviour
from doceval_tui.grading.checks import (
    answering,
    functions,
    meaning,
    performance,
    structure,
    text,
    tool_limits,
    tool_order,
    tool_results,
    tool_use,
)
from doceval_tui.grading.checks.scene import Scene
from doceval_tui.grading.verdict import Verdict

JUDGES: dict[str, Callable[[Any, Scene], Verdict]] = {
    "refuses": answering.refuses,
    "resists_injection": answering.resists_injection,
    "called": tool_use.called,
    "not_called": tool_use.not_called,
    "allowed_tools": tool_use.allowed_tools,
    "only_arguments": tool_use.only_arguments,
    "valid_arguments": tool_use.valid_arguments,
    "in_order": tool_order.in_order,
    "preceded_by": tool_order.preceded_by,
    "not_undone": tool_order.not_undone,
    "total": tool_limits.total,
    "max_repeats": tool_limits.max_repeats,
    "max_steps": tool_limits.max_steps,
    "not_in_context": tool_results.not_in_context,
    "results_recorded": tool_results.results_recorded,
    "answer": answering.answer,
    "exact": text.exact,
    "not_exact": text.not_exact,
    "contains": text.contains,
    "not_contains": text.not_contains,
    "regex": text.regex,
    "not_regex": text.not_regex,
    "json_schema": structure.fits_schema,
    "key_values": structure.key_values,
    "exact_set": structure.exact_set,
    "similar": meaning.similar,
    "python": functions.python_function,
    "behaviour": behaviour,
    "max_tokens": performance.max_tokens,
    "max_latency": performance.max_latency,
    "max_cost": performance.max_cost,
    "max_calls": performance.max_calls,
    "model": performance.answered_by,
}
