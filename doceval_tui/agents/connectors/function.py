"""A Python function, sync or async: `agent(message)` or `agent(message, session)`."""

import contextlib
import copy
import inspect
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from typing import Any

from doceval_tui.agents.connector import Connector, Reply, Session, Setup
from doceval_tui.agents.failures import NoReply, StepLimit
from doceval_tui.agents.importing import load_function
from doceval_tui.agents.payloads import Json, storable
from doceval_tui.agents.printing import prints_to_stderr
from doceval_tui.agents.reported import read_report, requested_call
from doceval_tui.agents.threads import SideLoop, in_thread
from doceval_tui.errors import InputError


class AgentSession:
    """What a function that takes a second argument is given."""

    def __init__(self, session: Session) -> None:
        self._toolbox = session.toolbox
        self.id = session.id
        self.system = session.system
        self.history = session.history()
        self.tools = copy.deepcopy(session.toolbox.declarations())
        self.state = session.state

    def call(self, name: str, arguments: Json | str | None = None) -> Any:
        """The result that the case's mocks give. A failed or blocked call gives `{"error": why}`."""
        return copy.deepcopy(self._toolbox.answer(requested_call(name, storable(arguments or {}))).result)


def connect(setup: Setup) -> Connector:
    return FunctionConnector(setup)


class FunctionConnector(Connector):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        with prints_to_stderr():
            self._function = load_function(setup.settings.target, setup.root)
        self._is_async = any(map(inspect.iscoroutinefunction, (self._function, type(self._function).__call__)))
        self.takes_system = _takes_session(self._function, setup.settings.label)
        self._loop = SideLoop()

    async def answer(self, session: Session, message: str) -> Reply:
        arguments = (message, AgentSession(session)) if self.takes_system else (message,)
        self.setup.trace("sent", message)
        with prints_to_stderr():
            report = await self.setup.request(session, lambda: self._loop.run(self._call(arguments)))
        self.setup.trace("received", report)
        return read_report(report, uses_mocks=self.takes_system)

    async def aclose(self) -> None:
        self._loop.close()

    async def _call(self, arguments: tuple[Any, ...]) -> Any:
        def start() -> Any:
            result = self._function(*arguments)
            return "".join(result) if isinstance(result, Iterator) else result

        try:
            result = start() if self._is_async else await in_thread(start)
            if inspect.isawaitable(result):
                result = await result
            return "".join([piece async for piece in result]) if isinstance(result, AsyncIterator) else result
        except StepLimit:
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001 - the user's code may raise anything
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise NoReply(f"The agent raised {type(error).__name__} ({place}): {error}") from None


def _takes_session(function: Callable[..., Any], label: str) -> bool:
    """A second parameter gets the session if it is required, or has that name."""
    try:
        signature = inspect.signature(function)
    except ValueError:
        return False  # a built-in that does not say
    with contextlib.suppress(TypeError):
        signature.bind("message")
        return list(signature.parameters)[1:2] == ["session"]
    try:
        signature.bind("message", "session")
    except TypeError:
        raise InputError(f"{label} must take (message) or (message, session), but takes {signature}.") from None
    return True
