"""Bringing each change of a game to the connections that watch it, whichever server made it."""

import asyncio
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from damka.app import game_changes
from damka.app.context import App
from damka.errors import NotFoundError
from damka.play.game import Game
from damka.store import games
from damka.store.notifications import Listener

from .engine_queue import BusyError

MAX_WATCHERS = 10_000
WATCHERS_PER_PROFILE = 50
_LISTEN_SECONDS = 0.25


class Watcher:
    """Holds only the newest state, so a slow connection costs no more than a quick one."""

    def __init__(self) -> None:
        self.game: Game | None = None
        self.changed = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._lock = threading.Lock()

    @property
    def version(self) -> int:
        return self.game.version if self.game else 0

    def offer(self, game: Game) -> None:
        """From any thread, and in any order."""
        with self._lock:
            if game.version <= self.version:
                return
            self.game = game
        with suppress(RuntimeError):  # The loop has closed, as the server stops.
            self._loop.call_soon_threadsafe(self.changed.set)


class Live:
    def __init__(self, app: App) -> None:
        self._app = app
        # Replaced and never changed in place, so that other threads can read them without a lock.
        self._watchers: dict[str, tuple[Watcher, ...]] = {}
        self._count = 0
        self._open: Counter[int] = Counter()
        self._closed = False

    @contextmanager
    def admit(self, profile_id: int) -> Iterator[None]:
        """Count a live connection, on the event loop. Raises `BusyError` if there are too many."""
        if self._count >= MAX_WATCHERS or self._open[profile_id] >= WATCHERS_PER_PROFILE:
            raise BusyError
        self._count += 1
        self._open[profile_id] += 1
        try:
            yield
        finally:
            self._count -= 1
            self._open[profile_id] -= 1
            if not self._open[profile_id]:
                del self._open[profile_id]

    @contextmanager
    def watch(self, game_id: str, profile_id: int) -> Iterator[Watcher]:
        """Call it on the event loop, and before loading the game, so that no change is missed."""
        with self.admit(profile_id):
            watcher = Watcher()
            self._watchers[game_id] = (*self._watchers.get(game_id, ()), watcher)
            try:
                yield watcher
            finally:
                if others := tuple(each for each in self._watchers[game_id] if each is not watcher):
                    self._watchers[game_id] = others
                else:
                    del self._watchers[game_id]

    def follow_other_servers(self) -> None:
        """On SQLite it looks once; on PostgreSQL it listens until the connection fails."""
        if self._app.db.is_sqlite:
            self._catch_up()
            return
        listener = Listener(self._app.db)
        try:
            self._catch_up()
            while not self._closed:
                self._fetch(listener.receive(_LISTEN_SECONDS))
        finally:
            listener.close()

    def close(self) -> None:
        self._closed = True

    def publish(self, game: Game) -> None:
        for watcher in self._watchers.get(game.id, ()):
            watcher.offer(game)

    def _catch_up(self) -> None:
        if watched := [game_id for game_id in self._watchers.copy() if game_id.isalnum()]:
            with self._app.db.read() as connection:
                versions = games.versions(connection, watched)
            self._fetch(versions)

    def _fetch(self, versions: dict[str, int]) -> None:
        for game_id, version in versions.items():
            if any(watcher.version < version for watcher in self._watchers.get(game_id, ())):
                with suppress(NotFoundError):
                    self.publish(game_changes.load(self._app, game_id))
