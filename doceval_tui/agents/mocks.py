"""Answers an agent's tool calls from a case's mocks. Nothing real is run."""

from collections import Counter
from typing import Any

from doceval_tui.agents.failures import StepLimit
from doceval_tui.agents.payloads import Json
from doceval_tui.agents.transcript import ToolCall
from doceval_tui.cases.matching import same_value
from doceval_tui.cases.tools import Tool


class Toolbox:
    """The tools of one conversation, with a record of the calls in its present turn."""

    def __init__(self, tools: tuple[Tool, ...], limit: int) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._limit = limit
        self._uses: Counter[tuple[str, int]] = Counter()
        self.calls: list[ToolCall] = []

    @property
    def over_limit(self) -> bool:
        return len(self.calls) > self._limit

    def declarations(self) -> list[Json]:
        return [
            {
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.parameters or {"type": "object", "properties": {}},
            }
            for tool in self._tools.values()
        ]

    def answer(self, call: ToolCall) -> ToolCall:
        """The call with its result. The first call over the limit is recorded, and gets none."""
        if len(self.calls) >= self._limit:
            self.calls[self._limit :] = [call.model_copy(update={"status": "no_result"})]
            raise StepLimit(f"Stopped after {self._limit} tool calls in one turn.")
        status, result = self._result(call)
        self.calls.append(call.model_copy(update={"status": status, "result": result}))
        return self.calls[-1]

    def _result(self, call: ToolCall) -> tuple[str, Any]:
        tool = self._tools.get(call.name)
        if tool is None:
            return "error", {"error": f"There is no tool named {call.name}."}
        if call.arguments is None:
            return "error", {"error": "The arguments are not a JSON object."}
        if not tool.mock:
            return "ok", None
        for index, mock in enumerate(tool.mock):
            if not same_value(mock.when, call.arguments, exact=False):
                continue
            if mock.blocked is not None:
                return "blocked", {"error": mock.blocked}
            if mock.error is not None:
                return "error", {"error": mock.error}
            results = mock.sequence or (mock.returns,)
            self._uses[tool.name, index] += 1
            return "ok", results[min(self._uses[tool.name, index], len(results)) - 1]
        return "error", {"error": f"{call.name} has no result for these arguments."}
