"""Moves are stored on the event loop, and still acknowledged only from the disk."""

import asyncio
import errno
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from damka.store import profiles
from tests.fixtures.process import wait_for
from tests.web.playing import Player


def test_a_move_is_not_acknowledged_until_it_is_on_the_disk(client, monkeypatch):
    game, flushing, flushed = Player.start(client, opponent="local"), [], threading.Event()
    monkeypatch.setattr(
        "damka.store.database.flush_to_disk", lambda _: flushing.append(1) or flushed.wait()
    )
    with ThreadPoolExecutor(1) as tab:
        answer = tab.submit(game.post, "moves", number=1, move="32-28")
        wait_for(lambda: flushing)
        assert client.get("/api/v1/profile").is_success
        assert not answer.done()
        flushed.set()
        assert len(answer.result()["moves"]) == 1


def test_a_move_that_did_not_reach_the_disk_is_not_acknowledged(client, monkeypatch):
    def fail(_file):
        raise OSError(errno.EIO, "the disk is gone")

    game = Player.start(client, opponent="local")
    monkeypatch.setattr("damka.store.database.flush_to_disk", fail)
    assert game.post("moves", number=1, move="32-28")["code"] == "database_unavailable"


@pytest.mark.parametrize(("writes", "flushes"), [(True, 1), (False, 0)])
def test_work_that_arrives_together_shares_a_flush(client, site, clock, writes, flushes):
    def work():
        with site.db.write() if writes else site.db.read() as connection:
            return profiles.create(connection, None, clock(), local=False) if writes else None

    async def all_at_once():
        await asyncio.gather(*(site.quick.run(work) for _ in range(10)))

    site.close()  # So that no periodic task is writing.
    calls = []
    site.db.flush = lambda: calls.append(1)
    client.portal.call(all_at_once)
    assert len(calls) == flushes


def test_a_long_write_on_another_thread_holds_up_no_reader(client, site):
    game = Player.start(client, opponent="local")
    with ThreadPoolExecutor(1) as tab:
        with site.db.write():
            answer = tab.submit(game.post, "moves", number=1, move="32-28")
            assert (game.get()["moves"], answer.done()) == ([], False)
        assert len(answer.result()["moves"]) == 1
