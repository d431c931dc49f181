"""A backup, from one server to another."""

import json

from damka.web import throttle
from tests.app.backups import zipped
from tests.web.playing import Player
from tests.web.test_accounts import me, with_account

RESTORE = "/api/v1/account/restore"


def last_report(client, backup):
    return json.loads(client.post(RESTORE, content=backup).text.splitlines()[-1])


def test_a_restored_game_with_a_friend_seats_nobody(make_client):
    masha, friend, guest = (make_client(public=True) for _ in range(3))
    game = Player.start(with_account(masha), opponent="friend")
    Player(friend, game.id).post("seat")
    game.play("32-28")
    backup, before = masha.get("/api/v1/account/export").content, game.get()

    assert [last_report(each, backup)["games"] for each in (guest, guest, masha)] == [1, 0, 0]

    [copy] = guest.get("/api/v1/library/games").json()["games"]
    assert (copy["source"], copy["white"], copy["half_moves"]) == ("imported", "Маша", 1)
    assert (guest.get("/api/v1/games").json(), me(guest)["name"]) == ([], None)
    assert game.get() == before
    assert friend.get("/api/v1/library/games").json()["total"] == 1


def test_a_refusal_is_a_status_or_the_last_line(client):
    refused = client.post(RESTORE, content=b"1. 32-28 *")
    assert (refused.status_code, refused.json()["code"]) == (422, "not_a_backup")
    contents = '{"damka_backup": 1, "revision": "0013", "rows": {"games": 1}}'
    report = last_report(client, zipped({"backup.json": contents, "games.jsonl": "{}"}))
    assert (report["stage"], report["error"]["code"]) == ("checking", "backup_damaged")


def test_a_public_server_counts_what_a_backup_unpacks_to(make_client, monkeypatch):
    monkeypatch.setattr(throttle, "RESTORED_MEGABYTES", throttle.Limit("test", 3, 10**6))
    contents = '{"damka_backup": 1, "revision": "0013", "rows": {}}'
    backup = zipped({"backup.json": contents, "games.jsonl": " " * 2**21}, compression=8)
    for public, statuses in ((True, [200, 429]), (False, [200, 200])):
        client = make_client(public=public)
        assert [client.post(RESTORE, content=backup).status_code for _ in range(2)] == statuses
