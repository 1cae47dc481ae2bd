"""Posts JSON to one server, and reads a whole body or a stream of events."""

import json
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from httpx_aiohttp import AiohttpTransport
from httpx_sse import EventSource

from doceval_tui.agents.connector import Direction
from doceval_tui.agents.failures import NoReply, NotConnected, Transient
from doceval_tui.agents.payloads import TOO_LARGE, json_or_text, parse_json
from doceval_tui.agents.wire.statuses import failure_of
from doceval_tui.errors import InputError
from doceval_tui.version import __version__

MAX_BODY_BYTES = 32_000_000
"""Far above the limit for a reply, since a stream wraps each token in an event of its own."""
TIMEOUTS = {"timeout": {"connect": 10.0}}
UNLIMITED = httpx.Limits(max_connections=None, keepalive_expiry=5)
NEVER_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
LOOPBACK = ("localhost", "127.0.0.1", "::1")
END_OF_STREAM = "[DONE]"


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    data: str


@dataclass(frozen=True, slots=True)
class Received:
    content_type: str
    body: bytes = b""
    encoding: str = "utf-8"
    events: list[Event] | None = None

    @property
    def text(self) -> str:
        return self.body.decode(self.encoding, errors="replace").removeprefix("\ufeff")

    def json(self) -> Any:
        try:
            return parse_json(self.text)
        except ValueError:
            raise Transient(f"The reply is cut off, or is not JSON: {self.text}") from None


class _Limited(httpx.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > MAX_BODY_BYTES:
                raise NoReply(TOO_LARGE)
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


class Client:
    """httpx's own transport costs twice the processor time of aiohttp's, and its pool slows down as it grows.

    Redirects are not followed and cookies are not kept, so neither a key nor a session can stray.
    """

    def __init__(
        self, url: str, headers: Mapping[str, str], key_advice: str, trace: Callable[[Direction, Any, Any], None]
    ) -> None:
        self.url = parse_url(url)
        own = {"content-type": "application/json", "user-agent": f"doceval/{__version__}"}
        self._headers = httpx.Headers(own | {name.lower(): value for name, value in headers.items()}, "utf-8")
        self._header_lines = "\n".join(f"{name}: {value}" for name, value in self._headers.items())
        self._key_advice = key_advice
        self._trace = trace
        self._proxy = _proxy_for(self.url)
        try:
            # Loading the certificates is slow, and plain HTTP has no use for them.
            verify = httpx.create_ssl_context(verify=self.url.scheme == "https" or bool(self._proxy))
            proxy = httpx.Proxy(self._proxy) if self._proxy else None
            self._transport = AiohttpTransport(verify=verify, proxy=proxy, limits=UNLIMITED)
        except OSError as error:
            raise InputError(f"The certificates cannot be loaded: {error}. Check SSL_CERT_FILE.") from None
        except (ImportError, ValueError, httpx.InvalidURL):
            raise InputError("The proxy cannot be used. Give HTTPS_PROXY an http:// address, or unset it.") from None

    async def post(self, body: Any, url: httpx.URL | None = None) -> Received:
        url = url or self.url
        content = json.dumps(body).encode()
        self._trace("sent", f"POST {url}\n{self._header_lines}", body)
        request = httpx.Request("POST", url, headers=self._headers, content=content, extensions=TIMEOUTS)
        try:
            response = await self._transport.handle_async_request(request)
            try:
                return await self._read(response)
            finally:
                await response.aclose()
        except (httpx.RequestError, aiohttp.ClientError, ssl.SSLError) as error:
            if isinstance(error.__cause__, NEVER_CONNECTED):
                server = f"{url.scheme}://{url.netloc.decode()}"
                cause = getattr(error.__cause__, "os_error", None) or "no answer"
                raise NotConnected(f"Cannot connect to {server}: {cause}") from None
            raise Transient(f"The connection broke: {str(error) or type(error).__name__}") from None

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def _read(self, response: httpx.Response) -> Received:
        response.stream = _Limited(response.stream)
        content_type = response.headers.get("content-type", "").lower()
        status = f"HTTP {response.status_code} {content_type}"
        if response.is_success and content_type.startswith("text/event-stream"):
            events = [Event(event.event, event.data) async for event in EventSource(response).aiter_sse() if event.data]
            self._trace("received", status, "\n".join(f"{event.name}: {event.data}" for event in events))
            return Received(content_type, events=events)
        received = Received(content_type, await response.aread(), response.encoding or "utf-8")
        self._trace("received", status, received.body)
        if not response.is_success:
            raise failure_of(response.status_code, response.headers, json_or_text(received.text), self._key_advice)
        return received


def parse_url(url: str) -> httpx.URL:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL as error:
        raise InputError(f"The agent's address is not valid: {error}.") from None
    if not 0 < (parsed.port or 80) < 2**16:
        raise InputError(f"The agent's address is not valid: there is no port {parsed.port}.")
    return parsed


def _proxy_for(url: httpx.URL) -> str | None:
    if url.host in LOOPBACK or proxy_bypass(url.host):
        return None
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
