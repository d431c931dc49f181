"""Bringing a tournament's changes to the connections that watch it, whichever server made them.

All its watchers are sent the same text, so each look at the database serves them all.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from anyio import to_thread
from pydantic import TypeAdapter

from damka.app import tournament_changes
from damka.app.context import App
from damka.app.game_views import milliseconds_until
from damka.app.tournament_views import TournamentView, tournament_view

LOOK_SECONDS = 0.5
_VIEW = TypeAdapter(TournamentView)


class Feed:
    def __init__(self, app: App, tournament_id: str) -> None:
        self._app, self._id = app, tournament_id
        self.watchers = 0
        self.version = 0
        self._looking: asyncio.Task[None] | None = None
        self._text: tuple[object, str] = (None, "")

    async def look(self) -> None:
        """Wait for the next look at the database. Raises `NotFoundError` once it is deleted."""
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
            # Its error is for the watchers, who may all have gone.
            self._looking.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._looking)

    def text(self) -> str:
        """The latest view, with its countdown right to the second."""
        left = milliseconds_until(self._next_round_at, self._app.now())
        key = (self.version, left and left // 1000)
        if self._text[0] != key:
            self._text = key, _VIEW.dump_json(replace(self._view, next_round_ms=left)).decode()
        return self._text[1]

    async def _look(self) -> None:
        if self.version:
            await asyncio.sleep(LOOK_SECONDS)
        newer = await to_thread.run_sync(self._load)
        if newer:
            self._view, self._next_round_at = newer
            self.version = self._view.version

    def _load(self) -> tuple[TournamentView, datetime | None] | None:
        if tournament_changes.version_of(self._app, self._id) == self.version:
            return None
        tournament = tournament_changes.load(self._app, self._id)
        return tournament_view(tournament, self._app.now()), tournament.next_round_at


class TournamentFeeds:
    def __init__(self, app: App) -> None:
        self._app = app
        self._feeds: dict[str, Feed] = {}

    @contextmanager
    def watch(self, tournament_id: str) -> Iterator[Feed]:
        """Call it on the event loop."""
        feed = self._feeds.setdefault(tournament_id, Feed(self._app, tournament_id))
        feed.watchers += 1
        try:
            yield feed
        finally:
            feed.watchers -= 1
            if not feed.watchers:
                del self._feeds[tournament_id]
