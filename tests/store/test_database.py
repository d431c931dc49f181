import os
from pathlib import Path

import pytest
from sqlalchemy import event

from damka.app.context import utc_now
from damka.store import profiles
from damka.store.database import Database
from tests.web.playing import Player


def test_a_failed_transaction_leaves_nothing(database):
    def write_and_fail():
        with database.write() as connection:
            profiles.create(connection, "Маша", utc_now(), local=True)
            raise KeyError

    with pytest.raises(KeyError):
        write_and_fail()
    with database.read() as connection:
        assert profiles.local_profiles(connection) == []


def test_a_full_disk_is_named_and_nothing_is_lost(client, site):
    game = Player.start(client, opponent="local")
    played = game.play("32-28")

    def forbid_growth(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(site.db.engine, "checkout", forbid_growth)
    answers = (client.post("/api/v1/games", json={"opponent": "local"}) for _ in range(500))
    refusal = next(answer for answer in answers if answer.is_error)
    assert (refusal.status_code, refusal.json()["code"]) == (507, "disk_full")
    assert game.get() == played

    event.remove(site.db.engine, "checkout", forbid_growth)
    site.db.engine.dispose()
    assert len(game.play("19-23")["moves"]) == 2


def test_a_commit_is_flushed_before_the_write_returns(sqlite_url, monkeypatch):
    database, flushed = Database(sqlite_url), []
    monkeypatch.setattr(os, "fdatasync", lambda file: flushed.append(os.fstat(file)), raising=False)
    with database.write() as connection:
        profiles.create(connection, "Маша", utc_now(), local=True)
    log = Path(f"{database.url.database}-wal").stat()
    assert [(each.st_ino, each.st_size) for each in flushed] == [(log.st_ino, log.st_size)]
    assert log.st_size > 0
    database.close()
