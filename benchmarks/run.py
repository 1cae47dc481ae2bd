"""The time and peak memory of one large run, whole process. Run it with `python benchmarks/run.py [CALLS]`.

The agent is a server on the loopback address that answers at once. It stops with the run.
"""

import asyncio
import json
import resource
import sys
import tempfile
import time
from pathlib import Path

DOCUMENT = Path(__file__).parent.parent / "sample_docs" / "expense-policy.md"
REPLY = json.dumps({"choices": [{"message": {"content": "The policy sets this at $85."}, "finish_reason": "stop"}]})
RESPONSE = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(REPLY)}\r\n\r\n{REPLY}".encode()


async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while True:
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            await reader.readexactly(int(head.partition(b"content-length:")[2].partition(b"\r")[0]))
            writer.write(RESPONSE)
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()


async def main(calls: int) -> None:
    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        flags = f"--calls {calls} --factors full --concurrency 64 --agent openai:instant --base-url {url} --gate"
        with tempfile.TemporaryDirectory() as folder:
            began = time.perf_counter()
            command = [sys.executable, "-m", "doceval_tui", "run", str(DOCUMENT), *flags.split(), "--store", "store.db"]
            await (await asyncio.create_subprocess_exec(*command, cwd=folder)).wait()
            seconds = time.perf_counter() - began
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1_000_000 if sys.platform == "darwin" else 1000)
    print(f"\n{calls:,} calls, summed up and gated: {seconds:.0f} s, peak memory {megabytes:.0f} MB")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
