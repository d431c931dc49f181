"""Signs of life, by which a client tells a slow answer from a dead connection.

When a phone changes network, its open connections swallow bytes without closing, while new ones
work. So only bytes on the very same connection show that an answer is still coming. A client has
to ask for them; docs/programmers/http-api.md describes what it gets.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

PULSE_HEADER = "damka-pulse"
PULSE_SECONDS = 0.7
PING = "damka:ping"

_LATE_HEADERS = [(b"content-type", b"application/x-damka-late"), (b"x-accel-buffering", b"no")]
# A cookie can only be set in real headers, so the answers of these routes are never wrapped.
_SET_COOKIES = {"accounts", "profiles"}


async def messages(socket: WebSocket) -> AsyncIterator[str | bytes]:
    """What a client sends until it disconnects, but for its pings, which are sent back."""
    with suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if message.get("text") == PING:
                await socket.send_text(PING)
            else:
                yield message.get("text") or message.get("bytes") or ""


class Pulse:
    """Sends empty lines while an answer is late, and between the lines of one that is streamed."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or PULSE_HEADER not in Headers(scope=scope):
            await self.app(scope, receive, send)
            return
        exchange = _Exchange(scope, receive, send)
        beating = asyncio.create_task(exchange.beat())
        try:
            await self.app(scope, exchange.receive, exchange.send)
        except Exception:
            await exchange.fail()
            raise
        finally:
            beating.cancel()


class _Exchange:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._sending = asyncio.Lock()
        self._uploading = False
        self._wrapped = False
        """Whether the headers of a late answer have gone ahead of the real ones."""
        self._answered = False
        self._between_lines = False

    async def receive(self) -> Message:
        message = await self._receive()
        self._uploading = message.get("more_body", False)
        return message

    async def send(self, message: Message) -> None:
        async with self._sending:
            if message["type"] == "http.response.start":
                headers = Headers(raw=message["headers"])
                self._answered = True
                self._between_lines = headers.get("content-type") == "application/x-ndjson"
                if self._wrapped:
                    head = {"status": message["status"], "headers": dict(headers)}
                    message = _part(f"{json.dumps(head)}\n".encode())
            elif not message.get("more_body"):
                self._between_lines = False
            await self._send(message)

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            async with self._sending:
                if self._between_lines or await self._wrap():
                    await self._send(_part(b"\n"))

    async def fail(self) -> None:
        """A wrapped answer that just broke off would look like a lost one, and be asked again."""
        if self._wrapped and not self._answered:
            await self.send({"type": "http.response.start", "status": 500, "headers": []})
            await self.send({"type": "http.response.body"})

    async def _wrap(self) -> bool:
        """Begin a late answer if it is time to. Returns whether the real one is still awaited."""
        tags = getattr(self._scope.get("route"), "tags", ())
        if self._answered or self._uploading or _SET_COOKIES.intersection(tags):
            return False
        if not self._wrapped:
            self._wrapped = True
            start = {"type": "http.response.start", "status": 200, "headers": [*_LATE_HEADERS]}
            await self._send(start)
        return True


def _part(body: bytes) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": True}
