"""DXP's transport: messages on a TCP connection, each ending in a zero byte."""

import socket
import sys
from contextlib import suppress
from time import monotonic
from typing import NamedTuple, Self

from . import messages
from .messages import Message

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 27531
MAX_MESSAGE = 4096
CONNECT_SECONDS = 10


class Address(NamedTuple):
    host: str = LOOPBACK
    port: int = DEFAULT_PORT

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `HOST:PORT`, `HOST` or `PORT`. An IPv6 host stands in brackets."""
        host, colon, port = text.rpartition(":")
        if text.endswith("]") or not (colon or port.isdecimal()):
            host, port = text, str(DEFAULT_PORT)
        if not (port.isdecimal() and int(port) < 1 << 16):
            raise ValueError(f"{text!r} is not an address such as {cls()}")
        return cls(host.strip("[]") or LOOPBACK, int(port))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Connection:
    """Raises `ConnectionError` once the other side has gone."""

    def __init__(self, connected: socket.socket) -> None:
        # Without this, a short message can wait 40 ms for the last one's acknowledgement.
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket = connected
        self._buffer = b""

    def send(self, message: Message) -> None:
        self._socket.sendall(str(message).encode("latin-1", errors="replace") + b"\0")

    def receive(self, deadline: float | None = None) -> Message:
        """The next message. Raises `TimeoutError` at the `monotonic()` deadline, and `ValueError`
        for a malformed message, after which the connection is still good."""
        while b"\0" not in self._buffer:
            if len(self._buffer) > MAX_MESSAGE:
                raise ConnectionError(f"a message is longer than {MAX_MESSAGE} bytes")
            left = None if deadline is None else deadline - monotonic()
            if left is not None and left <= 0:
                raise TimeoutError
            self._socket.settimeout(left)
            if not (received := self._socket.recv(MAX_MESSAGE)):
                raise ConnectionError("the other side closed the connection")
            self._buffer += received
        text, _, self._buffer = self._buffer.partition(b"\0")
        return messages.parse(text.decode("latin-1"))

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()


def connect(address: Address) -> Connection:
    try:
        return Connection(socket.create_connection(address, CONNECT_SECONDS))
    except OSError as error:
        raise ConnectionError(f"cannot connect to {address}: {error.strerror or error}") from None


def listen(address: Address) -> socket.socket:
    """A listening socket. Port 0 takes a free one."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family)
    except OSError as error:
        raise OSError(f"cannot listen on {address}: {error.strerror or error}") from None


def announce(listener: socket.socket) -> None:
    """Tell whoever starts the other program that it can call now, and where."""
    print(f"listening on {Address(*listener.getsockname()[:2])}", file=sys.stderr, flush=True)
