"""The parts of one running server."""

from collections.abc import Callable
from dataclasses import dataclass

from damka.play.chores import Chores
from damka.play.computer import Computer
from damka.play.engines import EngineQueue, default_threads
from damka.play.games import Games
from damka.play.hooks import Hooks
from damka.play.live import Live
from damka.play.upkeep import Upkeep
from damka.store import profiles
from damka.store.database import Database
from damka.store.migrations import migrate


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
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.db = open_database(settings)
        self.engines = EngineQueue(default_threads(settings.workers), polite=settings.public)
        self.hooks = Hooks()
        self.games = Games(self.db, self.hooks)
        self.live = Live(self.db, self.games)
        self.computer = Computer(self.games, self.engines, self.hooks)
        self._chores = Chores()
        upkeep = Upkeep(self.db, self.games, self.computer)
        self.every(0.25, upkeep.attend_to_due)
        self.every(3600, upkeep.purge)
        self.every(0.05 if settings.workers > 1 else 0.25, self.live.follow_other_servers)

    def every(self, seconds: float, chore: Callable[[], object]) -> None:
        """Have `chore` run on a thread at the start, and then at intervals, in every process."""
        self._chores.add(seconds, chore)

    def start(self) -> None:
        self.engines.kernels.warm_up(self.settings.warm_up)
        self._chores.start()

    def close(self) -> None:
        self.engines.close()
        self.live.close()
        self._chores.close()
        self.computer.close()
        self.db.close()


def open_database(settings: Settings) -> Database:
    """The database, brought up to date, and with its default profile unless the site is public."""
    database = Database(settings.database)
    migrate(database)
    if not settings.public:
        with database.write() as connection:
            profiles.ensure_default(connection)
    return database
