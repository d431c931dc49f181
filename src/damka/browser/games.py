"""Doing what games await, and telling the page of their changes."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from damka.app import computer, expiry, game_changes
from damka.app.context import App, Priority
from damka.app.game_views import GameView, game_view
from damka.engine.wasm import NotDownloadedError
from damka.errors import NotFoundError
from damka.play.game import Game

from .requests import RefusedError
from .storage import Storage

_LOOK_SECONDS = 0.25
"""How often to look for a fallen flag, while a game with a clock is on the screen."""
_RETRY_SECONDS = 3

log = logging.getLogger(__name__)


class Games:
    """It remembers only ids: a version that was announced may yet be undone."""

    app: App

    def __init__(self, storage: Storage, shown: asyncio.Event) -> None:
        self._storage, self._shown = storage, shown
        self._waiting: dict[str, None] = {}
        self._has_work = asyncio.Event()
        self._watchers: set[asyncio.Event] = set()

    def announce(self, game: Game) -> None:
        self._attend(game.id)
        self.wake_watchers()

    def wake_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()

    async def watch(self, game_id: str, profile_id: int) -> AsyncIterator[GameView]:
        """The game now, and at each change."""
        self._watchers.add(changed := asyncio.Event())
        version = 0
        try:
            while True:
                changed.clear()
                game = await self._storage.run(partial(game_changes.check_time, self.app, game_id))
                if game.version != version:
                    version = game.version
                    self._attend(game_id)
                    yield game_view(game, profile_id, self.app.now())
                is_running = game.clock and game.clock.flag_falls_at() and not game.outcome
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_SECONDS if is_running else None)
        finally:
            self._watchers.discard(changed)

    def take_up_due(self) -> None:
        """End the games whose flag fell while no tab was open, and go on with those that wait."""
        for game in expiry.due_games(self.app, after_restart=True):
            self._attend(game.id)

    async def work(self) -> None:
        """Runs for as long as the tab does."""
        while await self._has_work.wait():
            self._has_work.clear()
            while self._waiting:
                del self._waiting[game_id := next(iter(self._waiting))]
                # Let the page have its answers before a search takes the worker.
                await asyncio.sleep(0.005)
                try:
                    await self._storage.run(partial(self._advance, game_id))
                except NotFoundError:
                    pass
                except (RefusedError, NotDownloadedError):
                    await asyncio.sleep(_RETRY_SECONDS)
                    self._attend(game_id)
                except Exception:
                    log.exception("The computer could not go on with a game.")

    def _attend(self, game_id: str) -> None:
        self._waiting[game_id] = None
        self._has_work.set()

    def _advance(self, game_id: str) -> None:
        app = self.app
        game = game_changes.load(app, game_id)
        if game.level is None:
            return
        run = partial(app.engines.run, variant=game.variant, owner=0)
        work = computer.work_for(app, game)
        if work and (work.priority != Priority.BACKGROUND or self._shown.is_set()):
            found = None
            try:
                found = run(work.search, priority=work.priority)
            except Exception:
                if work.priority != Priority.VERDICT:
                    raise
                log.exception("The coach failed, so the game goes on ungraded.")
            work.store(found)
        elif self._watchers and not game.moves:
            # The engine's files are loaded on the player's time. This level needs no tables.
            run(lambda task: task.engine.play(game.board(), "novice"), priority=Priority.MOVE)
