"""A program that speaks JSON Lines. It stays running, and holds one conversation at a time."""

import asyncio
import json

from doceval_tui.agents.connector import Connector, Reply, Session, Setup
from doceval_tui.agents.failures import NoReply
from doceval_tui.agents.payloads import Json, as_object, json_or_text
from doceval_tui.agents.processes import Process, parse_command
from doceval_tui.agents.reported import read_report, requested_call


def connect(setup: Setup) -> Connector:
    return LinesConnector(setup)


class LinesConnector(Connector):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._command = parse_command(setup.settings.target, setup.root)
        self._idle: list[Process] = []

    async def answer(self, session: Session, message: str) -> Reply:
        request = {
            "message": message,
            "conversation": session.id,
            "system": session.system,
            "history": session.history(),
            "tools": session.toolbox.declarations(),
        }
        return await self.setup.request(session, lambda: self._ask(session, request))

    async def end(self, session: Session) -> None:
        if process := session.state.pop("process", None):
            self._idle.append(process)

    async def aclose(self) -> None:
        idle, self._idle = self._idle, []
        await asyncio.gather(*(process.finish() for process in idle))

    async def _ask(self, session: Session, request: Json) -> Reply:
        used = session.state.pop("process", None) or (self._idle.pop() if self._idle else None)
        process = used or await Process.start(self._command, self.setup.root, {})
        try:
            if reply := await self._exchange(process, session, request):
                session.state["process"] = process
                return reply
            if not used or session.toolbox.calls or not await process.succeeded():
                raise await process.failure()
        finally:
            if "process" not in session.state:  # what it prints late must not be taken for the next reply
                await process.kill()
        return await self._ask(session, request)  # a program may end after each reply

    async def _exchange(self, process: Process, session: Session, request: Json) -> Reply | None:
        self._send(process, request)
        while line := await process.read_line():
            if not line.strip():
                continue
            self.setup.trace("received", line.strip())
            said = json_or_text(line)
            if not isinstance(said, dict):
                raise NoReply(
                    f"The command must print only JSON objects, and log to standard error. It printed: {line}"
                )
            if "call" not in said:
                return read_report(said, uses_mocks=True)
            asked = as_object(said["call"])
            call = session.toolbox.answer(requested_call(asked.get("name"), asked.get("arguments") or {}))
            self._send(process, {"result": call.result, "status": call.status})
        return None

    def _send(self, process: Process, data: Json) -> None:
        self.setup.trace("sent", data)
        process.write_line(json.dumps(data))
