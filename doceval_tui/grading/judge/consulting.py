"""Put instructions and data to a helping model, and read the JSON list that it answers with."""

import asyncio
import json
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from doceval_tui.agents.protocol import Conversation
from doceval_tui.agents.registry import is_model, open_agent
from doceval_tui.agents.transcript import Transcript
from doceval_tui.settings import AgentSettings

CONCURRENCY = 4
_FENCE = re.compile(r"\A```\w*\s*|\s*```\Z")


class Advice(NamedTuple):
    items: list[Any]
    fault: str = ""
    """Why there are none."""


@dataclass(frozen=True)
class Consultant:
    settings: AgentSettings
    root: Path
    costs: list[float | None] = field(default_factory=list)
    """Of each call that was answered."""

    def ask(self, instructions: str, payloads: Sequence[object]) -> list[Advice]:
        """One call for each payload. It blocks, and may be called with or without an event loop running."""
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, self._ask_all(instructions, payloads)).result()

    async def _ask_all(self, instructions: str, payloads: Sequence[object]) -> list[Advice]:
        room = asyncio.Semaphore(CONCURRENCY)
        async with aclosing(open_agent(self.settings, root=self.root)) as agent:

            async def ask(payload: object) -> Advice:
                # As JSON, no text can close its own string and pose as an instruction or as another item.
                data = json.dumps(payload, ensure_ascii=False, indent=1)
                apart, joined = Conversation((data,), instructions), Conversation((f"{instructions}\n\n{data}",))
                async with room:
                    transcript = await agent.converse(apart if is_model(self.settings) else joined)
                if transcript.outcome != "unreachable":
                    self.costs.append(transcript.cost)
                return _advice(transcript)

            return await asyncio.gather(*map(ask, payloads))


def _advice(transcript: Transcript) -> Advice:
    if transcript.outcome != "answered":
        return Advice([], f"it gave no answer ({transcript.error or transcript.outcome})")
    reply = _FENCE.sub("", transcript.reply.strip())
    with suppress(ValueError, RecursionError):
        if isinstance(items := json.loads(reply[reply.index("[") : reply.rindex("]") + 1]), list):
            return Advice(items)
    return Advice([], "its answer is not a JSON list")
