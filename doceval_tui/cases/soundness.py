"""Mistakes that no single field shows: each would leave a case or a check that cannot fail, or cannot pass."""

from collections.abc import Sequence
from difflib import get_close_matches

from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case
from doceval_tui.cases.checks import AnyCheck, tools_named
from doceval_tui.cases.kinds.output import ReplyCheck
from doceval_tui.cases.kinds.tools import PrecededBy, Total, ValidArguments
from doceval_tui.cases.suggestions import suggestion
from doceval_tui.cases.suite import Suite
from doceval_tui.cases.tools import Tool
from doceval_tui.cases.yaml_form.nodes import Mistake, Node

MISSPELT = 0.88
"""How alike a name must be to a declared tool's to be taken for a slip. Agents may have tools of their own."""
FIXED_ANSWERS = {"boolean": ("yes", "no"), "force": ("must", "must_not", "should", "should_not", "may")}


def check_soundness(suite: Suite, entries: dict[str, Node]) -> None:
    if not suite.cases and not suite.checks:
        raise Mistake(entries["cases"].line, "the suite has no cases. Add one under `cases:`.")
    _check_tools(suite.tools, _items(entries, "tools"))
    every_tool = [*suite.tools, *(tool for case in suite.cases for tool in case.tools)]
    for check, node in zip(suite.checks, _items(entries, "checks"), strict=True):
        _check_check(check, node, every_tool)
    lines: dict[str, int] = {}
    for case, node in zip(suite.cases, _items(entries, "cases"), strict=True):
        if case.id in lines:
            raise Mistake(node.line, f"the id {case.id!r} is already used at line {lines[case.id]}. Rename one.")
        lines[case.id] = node.line
        _check_case(suite, case, node)
    for case_id in suite.gate.accepted if suite.gate else ():
        if case_id not in lines:
            problem = f"the gate accepts {case_id!r}, which is no case of this suite. {suggestion(case_id, lines)}"
            raise Mistake(entries["gate"].line, problem)


def _items(entries: dict[str, Node], key: str) -> list[Node]:
    node = entries.get(key)
    if node is None or (node.plain and not node.value):
        return []
    return node.value if isinstance(node.value, list) else [node]


def _check_case(suite: Suite, case: Case, node: Node) -> None:
    entries = node.value if isinstance(node.value, dict) else {}
    if not case.id.strip():
        raise Mistake(node.line, "this case has an empty id. Name it.")
    if not case.turns:
        raise Mistake(node.line, f"the case {case.id!r} has no turns. Give it the user's message.")
    if not suite.checks_of(case):
        raise Mistake(node.line, f"the case {case.id!r} has no checks, so it could never fail. Add one.")
    _check_tools(case.tools, _items(entries, "tools"))
    for check, check_node in zip(case.checks, _items(entries, "checks"), strict=True):
        _check_check(check, check_node, suite.tools_of(case))
        if isinstance(check, ReplyCheck) and isinstance(check.turn, int) and check.turn > len(case.turns):
            raise Mistake(check_node.line, f"the case has no turn {check.turn}. Its last is {len(case.turns)}.")


def _check_tools(tools: Sequence[Tool], nodes: list[Node]) -> None:
    names = set()
    for tool, node in zip(tools, nodes, strict=True):
        if tool.name in names:
            raise Mistake(node.line, f"the tool {tool.name!r} is declared twice. Keep one.")
        names.add(tool.name)


def _check_check(check: AnyCheck, node: Node, tools: Sequence[Tool]) -> None:
    if isinstance(check, Answer):
        _check_answer(check, node)
        return
    declared = {tool.name: tool for tool in tools}
    for name in tools_named(check):
        close = get_close_matches(name.lower(), declared, n=1, cutoff=MISSPELT) if name not in declared else []
        if close:
            advice = "If the agent really has both, declare this one under `tools:` too."
            raise Mistake(node.line, f"no tool {name!r} is declared. Did you mean {close[0]!r}? {advice}")
    tool = declared.get(getattr(check, "tool", ""))
    if isinstance(check, ValidArguments) and not check.json_schema and not (tool and tool.parameters):
        raise Mistake(node.line, f"{check.tool!r} declares no parameters. Give the check a `schema`.")
    properties = tool.parameters.get("properties") if tool else None
    if tool and isinstance(properties, dict) and not tool.parameters.get("additionalProperties"):
        for name in _arguments_named(check):
            if name not in properties and name.partition(".")[0] not in properties:
                raise Mistake(node.line, f"{tool.name} has no argument {name!r}. {suggestion(name, properties)}")


def _check_answer(answer: Answer, node: Node) -> None:
    if not answer.accept and answer.kind not in ("refusal", "uphold"):
        raise Mistake(node.line, f"an answer of the kind {answer.kind} needs `accept`, with what is right.")
    choices = FIXED_ANSWERS.get(answer.kind)
    if choices and answer.accept[0].lower() not in choices:
        raise Mistake(node.line, f"an answer of the kind {answer.kind} accepts one of: {', '.join(choices)}.")


def _arguments_named(check: AnyCheck) -> Sequence[str]:
    if isinstance(check, Total):
        return (check.argument, *check.per)
    return check.same if isinstance(check, PrecededBy) else tuple(getattr(check, "arguments", ()))
