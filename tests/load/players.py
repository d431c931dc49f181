"""A crowd that plays the computer as browsers do: moves over HTTP, replies over a WebSocket.

The players share the processor with the server, so they use aiohttp, which costs little.
"""

import asyncio
import ipaddress
import json
import random
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import aiohttp
import httpx

VARIANTS = ("international", "russian")
# Set aside for benchmarks. The addresses appear only in a header, as a proxy would send them.
_ADDRESSES = ipaddress.ip_network("198.18.0.0/15")
_PATIENCE_SECONDS = 60
# The server keeps an idle connection for longer than this.
_IDLE_SECONDS = 60
# The page watches its connections so.
PING, _PING_SECONDS = "damka:ping", 1.5


@dataclass
class Tally:
    """The lists hold seconds, from the sending of a request."""

    started: list[float] = field(default_factory=list)
    acknowledged: list[float] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)
    graded: list[float] = field(default_factory=list)
    failures: Counter = field(default_factory=Counter)
    ungraded: int = 0
    games: int = 0


@contextmanager
def pinged(socket):
    async def ping():
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(_PING_SECONDS)
                await socket.send_str(PING)

    pinging = asyncio.create_task(ping())
    try:
        yield
    finally:
        pinging.cancel()


class Player:
    """One guest. It repeats a request that failed, and checks that no move it saw ever changes."""

    def __init__(self, url, number, tally, **options):
        self.api, self.tally = f"{url}/api/v1", tally
        self.options = {"variant": VARIANTS[number // 2 % 2], **options}
        self.random = random.Random(number)
        self.http = aiohttp.ClientSession(
            headers={"X-Forwarded-For": str(_ADDRESSES[number + 1]), "Damka-Pulse": "1"},
            # Without `unsafe`, no cookie is kept for a host that is a bare address.
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            connector=aiohttp.TCPConnector(keepalive_timeout=_IDLE_SECONDS),
            timeout=aiohttp.ClientTimeout(),
        )
        self.view = None
        self.seen = {}
        self.turns = 0
        self._listener = None
        self._changed = asyncio.Event()

    async def new_game(self):
        await self._hang_up()
        sent = time.perf_counter()
        if self.view is None:
            await self.request("GET", "/profile")
        self.view = await self.request("POST", "/games", self.options)
        self.seen[self.view["id"]] = []
        self._listener = asyncio.create_task(self._listen())
        await self._next_change()
        self.tally.started.append(time.perf_counter() - sent)
        self.tally.games += 1

    async def take_turn(self):
        """Play a random move and wait for the reply."""
        if self.view is None or self.view["status"] == "over":
            await self.new_game()
        path = f"/games/{self.view['id']}"
        number = len(self.view["moves"]) + 1
        move = self.random.choice(self.view["position"]["legal_moves"])["text"]
        sent = time.perf_counter()
        self._accept(await self.request("POST", f"{path}/moves", {"number": number, "move": move}))
        self.tally.acknowledged.append(time.perf_counter() - sent)
        if self.view["coach"]:
            await self._until_graded(number, sent)
        await self._until_answered()
        self.tally.answered.append(time.perf_counter() - sent)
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
                    async with self.http.request(method, self.api + path, json=body) as response:
                        content = await response.read()
                except aiohttp.ClientError as error:
                    self.tally.failures[type(error).__name__] += 1
                else:
                    status = response.status
                    if response.content_type == "application/x-damka-late":
                        head, content = content.lstrip().split(b"\n", 1)
                        status = json.loads(head)["status"]
                    if status < 400:
                        return json.loads(content)
                    assert status in (429, 503, 507), content
                    self.tally.failures[json.loads(content)["code"]] += 1
                await asyncio.sleep(0.2)

    async def verify(self):
        """Check every game against what the server has now."""
        for game_id, moves in self.seen.items():
            view = await self.request("GET", f"/games/{game_id}")
            assert [move["text"] for move in view["moves"]] == moves, f"game {game_id} differs"

    async def close(self):
        await self._hang_up()
        await self.http.close()

    async def _until_graded(self, number, sent):
        def is_graded():
            return self.view["moves"][number - 1]["grade"] is not None

        while self.view["status"] == "thinking":
            if is_graded() or self.view["coach"]["unavailable"]:
                break
            await self._next_change()
        if is_graded():
            self.tally.graded.append(time.perf_counter() - sent)
        elif len(self.view["moves"]) > number or self.view["status"] != "over":
            # A move that ends the game is not waited for, and counts neither way.
            self.tally.ungraded += 1

    async def _until_answered(self):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while self.view["status"] == "thinking":
                await self._next_change()

    async def _next_change(self):
        self._changed.clear()
        if not self._listener.done():
            await asyncio.wait_for(self._changed.wait(), _PATIENCE_SECONDS)
        if self._listener.done():
            self._listener.result()

    async def _listen(self):
        """Follow the game, and connect again whenever the connection is lost."""
        address = f"{self.api}/games/{self.view['id']}/live"
        try:
            while True:
                failure = "connection closed"
                try:
                    async with self.http.ws_connect(address, compress=15) as socket:
                        await self._read(socket)
                except aiohttp.ClientError as error:
                    failure = type(error).__name__
                self.tally.failures[failure] += 1
                await asyncio.sleep(0.2)
        finally:
            self._changed.set()

    async def _read(self, socket):
        with pinged(socket):
            async for message in socket:
                if message.type == aiohttp.WSMsgType.TEXT and message.data != PING:
                    self._accept(json.loads(message.data))
                    self._changed.set()

    async def _hang_up(self):
        listener, self._listener = self._listener, None
        if listener:
            listener.cancel()
            with suppress(asyncio.CancelledError):
                await listener

    def _accept(self, view):
        if view["version"] >= self.view["version"]:
            before, moves = self.seen[view["id"]], [move["text"] for move in view["moves"]]
            assert moves[: len(before)] == before, "an acknowledged move was lost"
            self.view, self.seen[view["id"]] = view, moves


async def keep_pace(act, pace, first, end):
    """Call `act` every `pace` seconds, from the moment `first`, and at once if it is late."""
    due = first
    while max(due, time.monotonic()) < end:
        await asyncio.sleep(due - time.monotonic())
        await act()
        due += pace


async def dismiss(players):
    for player in players:
        await player.verify()
    await asyncio.gather(*(player.close() for player in players))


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
