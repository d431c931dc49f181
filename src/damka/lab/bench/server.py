"""A real `damka serve` on loopback, as the parts that time its start need it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, sleep
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil

_PATIENCE = 300
_DIRECT = build_opener(ProxyHandler({}))


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    url: str
    began: float

    @property
    def age(self) -> float:
        """Seconds since the command was given."""
        return perf_counter() - self.began

    @property
    def megabytes(self) -> float:
        """Resident memory, with that of any child process."""
        family = [self.process, *self.process.children(recursive=True)]
        return sum(process.memory_info().rss for process in family) / 2**20

    def get(self, path: str, body: object = None, method: str | None = None) -> bytes:
        """With a body it is by default a POST. Bytes go as they are, and the rest as JSON."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = Request(
            self.url + path, data, {"Content-Type": "application/json"}, method=method
        )
        with _DIRECT.open(request, timeout=_PATIENCE) as response:
            content: bytes = response.read()
            return content

    def play(self, variant: str, level: str, moves: int) -> None:
        """Start a game as Black, and return once the computer has made so many moves."""
        game = self._api("games", {"variant": variant, "level": level, "color": "black"})
        path, deadline = f"games/{game['id']}", perf_counter() + _PATIENCE
        while len(game["moves"]) < 2 * moves - 1 and not game["outcome"]:
            if perf_counter() > deadline:
                raise TimeoutError(f"the computer did not move within {_PATIENCE} s")
            if game["position"]["turn"] == "black":
                move = game["position"]["legal_moves"][0]["text"]
                game = self._api(f"{path}/moves", {"number": len(game["moves"]) + 1, "move": move})
            else:
                sleep(0.05)
                game = self._api(path)

    def _api(self, path: str, body: object = None) -> Any:
        return json.loads(self.get(f"/api/v1/{path}", body))


@contextmanager
def serving(cold: bool, database: str = "") -> Iterator[Server]:
    """A server with that `database`, or a new and empty one. A `cold` one has nothing compiled."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        own = {"DAMKA_HOME": folder, "DAMKA_DATABASE": database}
        if cold:
            own["DAMKA_CACHE"] = str(Path(folder, "cache"))
        command = [sys.executable, "-m", "damka", "serve", "--no-browser", "--port", "0"]
        began = perf_counter()
        with psutil.Popen(
            command, env=os.environ | own, stdout=subprocess.PIPE, text=True
        ) as child:
            try:
                address = re.search(r"http://\S+", child.stdout.readline())
                if address is None:
                    raise ChildProcessError("the server did not start")
                yield Server(child, address[0], began)
            finally:
                _end(child)


def _end(server: psutil.Process) -> None:
    """With its children: one may still be compiling, which would slow what is measured next."""
    family = [server, *server.children(recursive=True)]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
