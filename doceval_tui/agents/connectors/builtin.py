"""`builtin:reader`. It is given the documents' text and the message, and nothing else."""

import asyncio

from doceval_tui.agents.connector import Connector, Reply, Session, Setup, Usage
from doceval_tui.agents.reader.answers import answer
from doceval_tui.agents.reader.notes import Notes
from doceval_tui.errors import InputError

USAGE = Usage(model="reader", cost=0.0)


def connect(setup: Setup) -> Connector:
    if setup.settings.target.lower() != "reader":
        raise InputError(f"There is no built-in agent {setup.settings.target!r}. Use builtin:reader.")
    return ReaderConnector(setup)


class ReaderConnector(Connector):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._notes = Notes(setup.documents)

    async def answer(self, session: Session, message: str) -> Reply:
        await asyncio.sleep(0)  # it never waits for anything, so the loop's other tasks get their turn here
        return await self.setup.request(session, lambda: self._read(message))

    async def _read(self, message: str) -> Reply:
        self.setup.trace("sent", message)
        text, passages = answer(message, self._notes)
        self.setup.trace("received", text)
        return Reply(text, tool_calls=(), passages=passages, usage=USAGE)
