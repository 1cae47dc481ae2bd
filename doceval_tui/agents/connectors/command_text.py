"""A program that reads the message from its input and prints the reply. It is started anew for each turn."""

from doceval_tui.agents.connector import Connector, Reply, Session, Setup
from doceval_tui.agents.processes import Process, parse_command


def connect(setup: Setup) -> Connector:
    return TextConnector(setup)


class TextConnector(Connector):
    takes_system = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._command = parse_command(setup.settings.target, setup.root)

    async def answer(self, session: Session, message: str) -> Reply:
        return await self.setup.request(session, lambda: self._run(session, message))

    async def _run(self, session: Session, message: str) -> Reply:
        process = await Process.start(self._command, self.setup.root, {"DOCEVAL_CONVERSATION": session.id})
        try:
            self.setup.trace("sent", message)
            process.write_line(message, last=True)
            text = await process.read_all()
            self.setup.trace("received", text)
            if not await process.succeeded():
                raise await process.failure()
            return Reply(text)
        finally:
            await process.kill()
