"""Posts JSON to one server, and reads a whole body or a stream of events."""

import asyncio
import json
import re
import ssl
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from httpx_aiohttp import AiohttpTransport
from httpx_sse import EventSource

from doceval_tui.agents.connector import Direction
from doceval_tui.agents.failures import Fatal, NoReply, NotConnected, Rejected, Transient
from doceval_tui.agents.payloads import TOO_LARGE, json_or_text, parse_json
from doceval_tui.agents.wire.statuses import failure_of
from doceval_tui.errors import InputError
from doceval_tui.version import __version__

MAX_BODY_BYTES = 32_000_000
"""Far above the limit for a reply, since a stream wraps each token in an event of its own."""
TIMEOUTS = {"timeout": {"connect": 10.0}}
KEEP_ALIVE_SECONDS = 5
LONGEST_HEADER = 65_536
EVENT_STREAM = "text/event-stream"
NEVER_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError)
LOOPBACK = ("localhost", "127.0.0.1", "::1")
END_OF_STREAM = "[DONE]"
LAST_EVENT = re.compile(rb"^data: ?\[DONE\]\s*\Z", re.MULTILINE)
LINGER_SECONDS = 0.5
"""How long a stream may stay open after its last event. One that ends by itself keeps its connection for reuse."""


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
        size, tail, chunks = 0, b"", aiter(self._stream)
        patience: float | None = None
        with suppress(TimeoutError):
            while (chunk := await asyncio.wait_for(anext(chunks, None), patience)) is not None:
                size += len(chunk)
                if size > MAX_BODY_BYTES:
                    raise NoReply(TOO_LARGE)
                yield chunk
                if LAST_EVENT.search(tail := (tail + chunk[-20:])[-20:]):
                    patience = LINGER_SECONDS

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
            tls = httpx.create_ssl_context(verify=self.url.scheme == "https" or bool(self._proxy))
        except OSError as error:
            raise InputError(f"The certificates cannot be loaded: {error}. Check SSL_CERT_FILE.") from None
        self._transport = AiohttpTransport(verify=tls, proxy=self._proxy, client=partial(_session, tls))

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
        except (httpx.RequestError, aiohttp.ClientError, ssl.SSLError, UnicodeEncodeError) as error:
            # The last comes from the transport, for a status line that is not in UTF-8.
            if isinstance(error.__cause__, NEVER_CONNECTED):
                raise self._not_connected(url, error.__cause__) from None
            raise Transient(f"The connection broke: {str(error) or type(error).__name__}") from None

    async def aclose(self) -> None:
        await self._transport.aclose()

    def _not_connected(self, url: httpx.URL, error: BaseException) -> Exception:
        route = f"{url.scheme}://{url.netloc.decode()}"
        route += f" through the proxy {self._proxy.url}" if self._proxy else ""
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            advice = "For a private authority, name its certificate in SSL_CERT_FILE"
            return Fatal(f"The certificate of {route} is not trusted: {error.certificate_error}. {advice}")
        if isinstance(error, aiohttp.ClientHttpProxyError):
            return NotConnected(f"Cannot connect to {route}: the proxy answered HTTP {error.status}")
        return NotConnected(f"Cannot connect to {route}: {getattr(error, 'os_error', None) or 'no answer'}")

    async def _read(self, response: httpx.Response) -> Received:
        response.stream = _Limited(response.stream)
        response.headers.encoding = "latin-1"
        content_type = response.headers.get("content-type", "").lower()
        received = Received(content_type, await response.aread(), _encoding_of(content_type))
        self._trace("received", f"HTTP {response.status_code} {content_type}", received.body)
        if not response.is_success:
            raise failure_of(response.status_code, response.headers, json_or_text(received.text), self._key_advice)
        if response.status_code in (202, 204) and not received.body:
            raise Rejected(f"The server took the message, and sent no reply (HTTP {response.status_code})")
        if content_type.startswith(EVENT_STREAM) or received.body.startswith((b"data:", b"event:")):
            return Received(content_type, events=_events(received.text))
        return received


@lru_cache(maxsize=16)
def _encoding_of(content_type: str) -> str:
    return httpx.Response(200, headers={b"content-type": content_type.encode("latin-1")}).encoding or "utf-8"


def _events(text: str) -> list[Event]:
    """A last event without its empty line still counts, or the reply would lose its end unseen."""
    whole = httpx.Response(200, headers={"content-type": EVENT_STREAM}, text=f"{text}\n\n")
    return [Event(event.event, event.data) for event in EventSource(whole).iter_sse() if event.data]


def _session(tls: ssl.SSLContext) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(ssl=tls, limit=0, keepalive_timeout=KEEP_ALIVE_SECONDS)
    return aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar(), max_field_size=LONGEST_HEADER
    )


def parse_url(url: str) -> httpx.URL:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL as error:
        raise InputError(f"The agent's address is not valid: {error}.") from None
    if not 0 < (parsed.port or 80) < 2**16:
        raise InputError(f"The agent's address is not valid: there is no port {parsed.port}.")
    return parsed


def _proxy_for(url: httpx.URL) -> httpx.Proxy | None:
    proxies = getproxies()
    address = proxies.get(url.scheme) or proxies.get("all")
    if not address or url.host in LOOPBACK or proxy_bypass(url.netloc.decode()):
        return None
    with suppress(ValueError, httpx.InvalidURL):
        proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
        if proxy.url.scheme in ("http", "https"):
            return proxy
    raise InputError("The proxy cannot be used. Give HTTPS_PROXY an http:// address, or list the server in NO_PROXY.")
