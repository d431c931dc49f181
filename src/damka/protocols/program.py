"""Another engine's command line, and its process, which is read with a deadline."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from time import monotonic
from typing import IO

from .player import ForfeitError

MAX_LINE = 1 << 20
_EXIT_SECONDS = 1.0


def split_words(text: str) -> list[str]:
    """The words of a command line. Quotes group; on Windows a backslash is part of a path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError as error:
        raise ValueError(f"cannot read {text!r}: {str(error).lower()}") from None


class Program:
    """A child process, started without a shell. Raises `OSError` if it cannot be started.

    Unless it is a `talker`, whatever it prints is thrown away.
    """

    def __init__(self, command: Sequence[str], folder: str | None, talker: bool = True) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=pipe,
            stdout=pipe if talker else subprocess.DEVNULL,
            stderr=pipe,
        )
        self._lines: Queue[bytes] = Queue()
        self._complaint = b""
        self._complaints = Thread(target=self._drain, args=[self._process.stderr], daemon=True)
        self._complaints.start()
        if talker:
            Thread(target=self._read, args=[self._process.stdout], daemon=True).start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def send(self, *lines: str) -> None:
        assert self._process.stdin
        try:
            self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            self._process.stdin.flush()
        except OSError:
            raise self.crash() from None

    def receive(self, deadline: float) -> str:
        """Its next line. Raises `ForfeitError` if it ends, or at the `monotonic()` deadline."""
        with suppress(Empty):
            # The clock is read first, so that an endless flood of lines is a hang too.
            if (left := deadline - monotonic()) > 0:
                if line := self._lines.get(timeout=left):
                    return line.decode(errors="replace")
                raise self.crash()
        raise ForfeitError("hang", "it did not answer in time")

    def crash(self) -> ForfeitError:
        """The error to raise when it has gone, with its last words."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        self._complaints.join(_EXIT_SECONDS)
        said = self._complaint.decode(errors="replace").strip()[:200]
        detail = f"it ended with status {self._process.returncode}"
        return ForfeitError("crash", f"{detail}: {said}" if said else detail)

    def close(self) -> None:
        """Close its input, and kill it if that does not end it."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(MAX_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def _drain(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(MAX_LINE):
                self._complaint = line.strip() or self._complaint
