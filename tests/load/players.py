"""A crowd that plays the computer as browsers do: moves over HTTP, replies over a WebSocket."""

import asyncio
import ipaddress
import json
import random
import time
from collections import Counter
from dataclasses import dataclass, field

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

VARIANTS = ("international", "russian")
# Set aside for benchmarks. The addresses appear only in a header, as a proxy would send them.
_ADDRESSES = ipaddress.ip_network("198.18.0.0/15")
_PATIENCE_SECONDS = 60


@dataclass
class Tally:
    acknowledged: list[float] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)
    failures: Counter = field(default_factory=Counter)
    ungraded: int = 0
    games: int = 0


class Player:
    """One guest. It repeats a request that failed, and checks that no move it saw ever changes."""

    def __init__(self, url, number, tally, **options):
        self.url, self.tally = url, tally
        self.options = {"variant": VARIANTS[number // 2 % 2], **options}
        self.random = random.Random(number)
        self.http = httpx.AsyncClient(
            base_url=f"{url}/api/v1",
            headers={"X-Forwarded-For": str(_ADDRESSES[number + 1])},
            timeout=_PATIENCE_SECONDS,
            verify=False,
            trust_env=False,
        )
        self.view = None
        self.seen = {}
        self.turns = 0
        self._socket = None

    async def new_game(self):
        await self._hang_up()
        self.view = await self.request("POST", "/games", self.options)
        self.seen[self.view["id"]] = []
        self.tally.games += 1

    async def take_turn(self):
        """Play a random move and wait for the reply."""
        if self.view is None or self.view["status"] == "over":
            await self.new_game()
            await self._listen()
        path = f"/games/{self.view['id']}"
        number = len(self.view["moves"]) + 1
        move = self.random.choice(self.view["position"]["legal_moves"])["text"]
        sent = time.perf_counter()
        self._accept(await self.request("POST", f"{path}/moves", {"number": number, "move": move}))
        self.tally.acknowledged.append(time.perf_counter() - sent)
        await self._until_answered()
        self.tally.answered.append(time.perf_counter() - sent)
        self.tally.ungraded += bool(self.view["coach"] and self.view["coach"]["unavailable"])
        if self.view["status"] == "paused":
            self._accept(await self.request("POST", f"{path}/pause", {"choice": "continue"}))
            await self._until_answered()
        moves = self.seen[self.view["id"]]
        assert moves[number - 1] == move, "another move was stored"
        assert len(moves) <= number + 1, "a move was played twice"
        self.turns += 1

    async def request(self, method, path, body=None):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                try:
                    response = await self.http.request(method, path, json=body)
                except httpx.TransportError as error:
                    self.tally.failures[type(error).__name__] += 1
                else:
                    if response.is_success:
                        return response.json()
                    assert response.status_code in (429, 503, 507), response.text
                    self.tally.failures[response.json()["code"]] += 1
                await asyncio.sleep(0.2)

    async def verify(self):
        """Check every game against what the server has now."""
        for game_id, moves in self.seen.items():
            view = await self.request("GET", f"/games/{game_id}")
            assert [move["text"] for move in view["moves"]] == moves, f"game {game_id} differs"

    async def close(self):
        await self._hang_up()
        await self.http.aclose()

    async def _until_answered(self):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while self.view["status"] == "thinking":
                await self._listen()

    async def _listen(self):
        try:
            if self._socket is None:
                address = f"ws{self.url.removeprefix('http')}/api/v1/games/{self.view['id']}/live"
                cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
                headers = {
                    "Cookie": cookies,
                    "X-Forwarded-For": self.http.headers["X-Forwarded-For"],
                }
                self._socket = await connect(address, additional_headers=headers, proxy=None)
            self._accept(json.loads(await self._socket.recv()))
        except (OSError, WebSocketException) as error:
            self.tally.failures[type(error).__name__] += 1
            await self._hang_up()
            await asyncio.sleep(0.2)

    async def _hang_up(self):
        socket, self._socket = self._socket, None
        if socket:
            await socket.close()

    def _accept(self, view):
        if view["version"] >= self.view["version"]:
            before, moves = self.seen[view["id"]], [move["text"] for move in view["moves"]]
            assert moves[: len(before)] == before, "an acknowledged move was lost"
            self.view, self.seen[view["id"]] = view, moves


def wait_for_engine(server):
    """Wait until a server has loaded its kernels. With several workers, ask more than once."""
    deadline = time.monotonic() + 300
    ready_in_a_row = 0
    while ready_in_a_row < 20:
        assert time.monotonic() < deadline, "the engine was not prepared"
        status = httpx.get(f"{server.url}/api/v1/status", trust_env=False, verify=False, timeout=60)
        ready = all(status.json()["engine"][variant] == "ready" for variant in VARIANTS)
        ready_in_a_row = ready_in_a_row + 1 if ready else 0
        time.sleep(0.02)
