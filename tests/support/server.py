"""A scripted HTTP server on the loopback address. By default it speaks OpenAI Chat Completions."""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from doceval_tui.settings import AgentSettings


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict
    json: object

    @property
    def messages(self):
        return self.json["messages"]

    @property
    def prompt(self):
        return next(message["content"] for message in reversed(self.messages) if message["role"] == "user")


@dataclass(frozen=True)
class Raw:
    """An HTTP answer as it is sent. A body that is not text or bytes is sent as JSON."""

    status: int = 200
    body: object = ""
    headers: dict = field(default_factory=dict)
    hang_up: bool = False
    """Close the connection halfway through the body."""


def chat(content, finish_reason="stop", model="scripted", **message):
    return {
        "model": model,
        "choices": [{"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": 20, "completion_tokens": 10},
    }


def tool_call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return chat(None, "tool_calls", tool_calls=[{"id": f"call-{name}", "type": "function", "function": function}])


def events(*items):
    """Server-sent events. Each item is the data, or a pair of the event's name and its data."""
    lines = []
    for item in items:
        name, data = item if isinstance(item, tuple) else (None, item)
        text = data if isinstance(data, str) else json.dumps(data)
        lines.append((f"event: {name}\n" if name else "") + f"data: {text}\n\n")
    return Raw(200, "".join(lines), {"Content-Type": "text/event-stream"})


def in_turn(*answers):
    """A script that gives these answers in order, and then repeats the last."""
    remaining = iter(answers)
    return lambda _: next(remaining, answers[-1])


def unused_url():
    """An address at which nothing listens."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{probe.getsockname()[1]}/v1"


class ScriptedServer:
    """Answers each request with `script(request)`: a reply's text, any JSON, or a `Raw`."""

    def __init__(self, script, delay=0.0):
        self.script = script
        self.delay = delay
        self.requests = []
        self.closed = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.flags = ("--agent", "openai:scripted", "--base-url", self.url)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def settings(self, spec="openai:scripted", **more):
        return AgentSettings(spec=spec, base_url=self.url, **more)

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        owner = self.server.owner
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.close_connection = not body or owner.closed.is_set()
        if self.close_connection:
            return
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, json.loads(body))
        owner.requests.append(request)
        owner.closed.wait(owner.delay)
        answer = owner.script(request)
        if not isinstance(answer, Raw):
            answer = Raw(200, chat(answer, model=request.json.get("model")) if isinstance(answer, str) else answer)
        self._send(answer)

    def _send(self, answer):
        body = answer.body if isinstance(answer.body, str | bytes) else json.dumps(answer.body)
        data = body.encode() if isinstance(body, str) else body
        self.send_response(answer.status)
        for name, value in ({"Content-Type": "application/json", "Content-Length": len(data)} | answer.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data[: len(data) // 2] if answer.hang_up else data)
        self.close_connection = answer.hang_up

    def log_message(self, *_):
        """Tests read `requests` instead."""
