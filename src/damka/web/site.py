"""The parts of one running server, and how they are wired together."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from damka.app import accounts, expiry, profiles, tournament_changes
from damka.app.context import App, utc_now
from damka.play.game import Game
from damka.store.database import Database
from damka.store.migrations import migrate

from . import throttle
from .engine_queue import EngineQueue, default_threads
from .live import Live
from .periodic import Periodic
from .quick_work import QuickWork
from .replies import Replies
from .table_builds import TableBuilds
from .tournament_feeds import TournamentFeeds

_HOUR = 3600


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    """A URL, or None for the SQLite file in the user's data folder."""
    public: bool = False
    workers: int = 1
    """How many processes share this machine."""
    warm_up: tuple[str, ...] = ()
    """The rule sets whose kernels are prepared at the start; others are at their first use."""


class Site:
    """Making one opens the database and brings it up to date."""

    def __init__(self, settings: Settings, now: Callable[[], datetime] = utc_now) -> None:
        self.settings = settings
        self.db = Database(settings.database)
        migrate(self.db)
        self.engines = EngineQueue(default_threads(settings.workers), polite=settings.public)
        self.app = app = App(self.db, self.engines, self._announce, now, settings.public)
        self.quick = QuickWork(self.db)
        self.live = Live(app)
        self.tournament_feeds = TournamentFeeds(app)
        self.replies = Replies(app, self.engines, self.quick)
        self.table_builds = TableBuilds()
        self.starting_a_game = asyncio.Lock()
        self.password_threads = ThreadPoolExecutor(2, "password")
        """A hash takes a core and much memory, which a flood of sign-ins must not multiply."""
        tasks: list[tuple[float, Callable[[], object]]] = [
            (0.25, self.replies.take_over_due),
            (0.05 if settings.workers > 1 else 0.25, self.live.follow_other_servers),
            (_HOUR, partial(expiry.tidy_games, app)),
        ]
        if settings.public:
            self.engines.meter = throttle.EngineMeter(app)
            tasks.append((0.5, partial(tournament_changes.start_due_games, app)))
            tasks.append((_HOUR, partial(accounts.remove_expired, app)))
            tasks.append((_HOUR, partial(throttle.forget_full_allowances, app)))
        else:
            profiles.ensure_default(app)
        self._periodic = Periodic(*tasks)

    def start(self) -> None:
        """Call it on the event loop."""
        self.replies.start()
        self.engines.kernels.warm_up(self.settings.warm_up)
        self._periodic.start()

    def close(self) -> None:
        self.table_builds.stop()
        self.engines.close()
        self.live.close()
        self._periodic.close()
        self.password_threads.shutdown()
        self.db.close()

    def _announce(self, game: Game) -> None:
        self.live.publish(game)
        self.replies.attend(game)
