"""An agent's program: started without a shell, and always stopped together with its children."""

import asyncio
import os
import shlex
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

from doceval_tui.agents.failures import Fatal, NoReply
from doceval_tui.agents.payloads import TOO_LARGE
from doceval_tui.errors import AgentError, InputError

MAX_OUTPUT_BYTES = 8_000_000
"""Of one line or one turn. JSON may spell a character of the reply with six."""
KEPT_STDERR_BYTES = 16_000
SHOWN_STDERR_LINES = 3
SECONDS_TO_EXIT = 1.0
SHELL_OPERATORS = {"|", "||", "&&", ";", ">", ">>", "<"}


def parse_command(command: str, root: Path) -> list[str]:
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise InputError(f"The agent's command cannot be read: {error}. Check its quotes.") from None
    if operator := next((word for word in words if word in SHELL_OPERATORS), None):
        raise InputError(f"The agent's command is run without a shell, so {operator} has no effect. Use a script.")
    program = words[0]
    found = shutil.which(root.absolute() / Path(program).expanduser() if "/" in program else program)
    if found is None:
        raise AgentError(f"The agent's program {program!r} was not found, or is not executable. Check its path.")
    return [str(found), *words[1:]]


class Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._process = process
        self._stdin, self._stdout = process.stdin, process.stdout
        self._stderr = b""
        self._listening = asyncio.create_task(self._keep_end_of(process.stderr))

    @classmethod
    async def start(cls, command: list[str], root: Path, variables: dict[str, str]) -> "Process":
        pipe = asyncio.subprocess.PIPE
        environment = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"} | variables
        try:
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                cwd=root,
                env=environment,
                limit=MAX_OUTPUT_BYTES,
                start_new_session=True,  # Ctrl+C is for doceval, and one signal reaches all of its children
            )
        except OSError as error:
            raise Fatal(f"{command[0]} does not start: {error.strerror}") from None
        return cls(process)

    def write_line(self, line: str, *, last: bool = False) -> None:
        if not self._stdin.is_closing():
            self._stdin.write(line.encode() + b"\n")
        if last:
            self._stdin.close()

    async def read_line(self) -> str:
        """Empty once the program has closed its output."""
        try:
            return (await self._stdout.readline()).decode("utf-8-sig", errors="replace")
        except ValueError:
            raise NoReply(TOO_LARGE) from None

    async def read_all(self) -> str:
        try:
            await self._stdout.readexactly(MAX_OUTPUT_BYTES)
        except asyncio.IncompleteReadError as ended:
            return ended.partial.decode("utf-8-sig", errors="replace")
        raise NoReply(TOO_LARGE)

    async def succeeded(self) -> bool:
        return await self._process.wait() == 0

    async def failure(self) -> NoReply:
        """Why the program ended without a reply, in its own last words."""
        status = await self._process.wait()
        await asyncio.wait([self._listening], timeout=SECONDS_TO_EXIT)
        lines = self._stderr.decode(errors="replace").strip().splitlines()[-SHOWN_STDERR_LINES:]
        return NoReply(f"The command ended with status {status} and no reply. {' '.join(lines)}")

    async def finish(self) -> None:
        """Let an idle program end by itself, which it is told by the end of its input."""
        self._stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._process.wait(), SECONDS_TO_EXIT)
        await self.kill()

    async def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            elif self._process.returncode is None or not self._stdout.at_eof():
                os.killpg(self._process.pid, signal.SIGKILL)
        self._stdin.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_EXIT):
                await self._stdout.read()  # a full pipe would keep the process from being reaped
                await self._process.wait()
        self._listening.cancel()

    async def _keep_end_of(self, stderr: asyncio.StreamReader) -> None:
        while chunk := await stderr.read(KEPT_STDERR_BYTES):
            self._stderr = (self._stderr + chunk)[-KEPT_STDERR_BYTES:]
