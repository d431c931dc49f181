"""A public server with a database of its own, for one run of a tool."""

import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select, text

from damka.store import games, tables
from damka.store.database import Database
from tests.fixtures.postgres import Postgres
from tests.fixtures.process import Server
from tests.load.players import wait_for_engine

CHECKOUT = Path(__file__).resolve().parents[2]


@dataclass
class Stage:
    server: Server
    postgres: Postgres | None
    url: str
    source: Path

    def stored_games(self):
        """Every game in the database, once it has been checked to be whole."""
        database = Database(self.url)
        with database.read() as connection:
            if database.is_sqlite:
                assert connection.scalar(text("PRAGMA integrity_check")) == "ok"
            game_ids = connection.scalars(select(tables.games.c.public_id)).all()
            stored = [games.find(connection, game_id).game() for game_id in game_ids]
            listed = connection.scalars(select(tables.games.c.public_id).join(tables.entries)).all()
        database.close()
        assert set(listed) == {game.id for game in stored if game.moves}, "a library differs"
        return stored


@contextmanager
def stage(postgres=False, workers=1, folder=None, source=CHECKOUT):
    """Both databases wait for the disk at each commit. Their files go in `folder`, if given.

    The server runs the code of the checkout `source`.
    """
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(dir=folder))
        cluster = stack.enter_context(Postgres(durable=True, parent=folder)) if postgres else None
        url = cluster.url(cluster.create_database()) if cluster else f"sqlite:///{home}/damka.db"
        flags = ("--public", "--database", url, "--workers", workers)
        server = stack.enter_context(Server(home, *flags, env={"PYTHONPATH": str(source / "src")}))
        wait_for_engine(server)
        yield Stage(server, cluster, url, source)
