import os
import sqlite3
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from damka import files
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
    site.db.close()
    answers = (client.post("/api/v1/games", json={"opponent": "local"}) for _ in range(500))
    refusal = next(answer for answer in answers if answer.is_error)
    assert (refusal.status_code, refusal.json()["code"]) == (507, "disk_full")
    assert game.get() == played

    event.remove(site.db.engine, "checkout", forbid_growth)
    site.db.close()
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


def test_an_old_sqlite_is_refused_in_one_line(damka_cli, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    finished = damka_cli("serve", "--no-browser", "--port", 0)
    assert (finished.status, finished.stderr.count("\n")) == (2, 1)
    assert "needs SQLite 3.35" in finished.stderr


def test_on_macos_a_commit_is_flushed_out_of_the_drive_s_cache(sqlite_url, monkeypatch):
    database, calls = Database(sqlite_url), []
    fcntl = SimpleNamespace(F_FULLFSYNC="full", fcntl=lambda _file, command: calls.append(command))
    monkeypatch.setattr(files, "fcntl", fcntl, raising=False)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    with database.write() as connection:
        profiles.create(connection, "Маша", utc_now(), local=True)
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    assert calls == ["full"]
    database.close()


def test_a_damaged_database_is_named_with_the_way_to_recover(client, site):
    game = Player.start(client, opponent="local")
    with site.db.read() as connection:
        ask = connection.exec_driver_sql
        page = ask("SELECT rootpage FROM sqlite_master WHERE name = 'players'").scalar()
        size = ask("PRAGMA page_size").scalar()
        ask("PRAGMA wal_checkpoint(TRUNCATE)")
    with Path(site.db.url.database).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"?" * size)
    site.db.close()
    problem = game.get()
    assert (problem["code"], ".recover" in problem["message"]) == ("database_damaged", True)
