"""Tournaments over HTTP, as a script calls them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from starlette.websockets import WebSocketDisconnect

from tests.fixtures.process import Server, wait_for
from tests.web.playing import Player, receive_until

API = "/api/v1/tournaments"
CUP = {"name": "Кубок", "variant": "russian", "system": "swiss", "rounds": 3}
NAMES = ["Аня", "Боря", "Вера", "Гриша", "Даша"]
ONLINE = {"online": {"initial": 300}}


def create(client, **options):
    answer = client.post(API, json=CUP | {"players": NAMES} | options)
    assert answer.status_code == 201, answer.text
    return f"{API}/{answer.json()['id']}"


def points(client, path):
    return {row["name"]: row["points"] for row in client.get(path).json()["standings"]}


@pytest.mark.parametrize("public", [False, True])
def test_a_script_runs_a_swiss(make_client, public):
    client = make_client(public=public)
    path, expected = create(client), dict.fromkeys(NAMES, 0)
    for number in (1, 2, 3):
        paired = client.post(f"{path}/rounds", json={"number": number}).json()
        assert client.post(f"{path}/rounds", json={"number": number}).json() == paired
        first, second = paired["boards"]
        for place, result in ((1, "white"), (1, "black"), (2, "draw")):
            board = f"{path}/rounds/{number}/boards/{place}"
            assert client.put(board, json={"result": result}).status_code == 200
        gains = {paired["bye"]: 2, first["black"]: 2, second["white"]: 1, second["black"]: 1}
        expected = {name: had + gains.get(name, 0) for name, had in expected.items()}
    assert points(client, path) == expected
    assert [*points(client, path).values()] == sorted(expected.values(), reverse=True)
    assert client.get(f"{path}/pdn").text.count("[Event ") == 6


def test_what_cannot_be_done_is_refused_with_its_cause(client):
    def said(answer):
        return answer.status_code, answer.json()["code"]

    crowd = [f"P{n}" for n in range(401)]
    for options, code, words in [
        ({"rounds": 6}, "too_many_rounds", "at most 5 rounds"),
        ({"rounds": 6, "system": "round-robin"}, "too_many_rounds", "at most 5 rounds"),
        ({"players": crowd[:60], "rounds": 21}, "too_many_rounds", "at most 20 rounds"),
        ({"players": ["Аня", "Боря", " аня"]}, "same_name", "аня"),
        ({"players": ["Аня"]}, "too_few_players", "two players"),
        ({"players": crowd}, "too_many_players", "400"),
        ({"players": crowd[:41], "system": "round-robin"}, "too_many_players", "40"),
        ({"openings": ["c3-d4", "", "c3-c4"]}, "bad_opening", "Line 3"),
        ({"variant": "brazilian", "named_openings": True}, "no_named_openings", "your own"),
    ]:
        answer = client.post(API, json=CUP | {"players": NAMES} | options)
        assert said(answer) == (422, code)
        assert words in answer.json()["message"]
    assert client.get(API).json() == []

    path = create(client)
    for number, code in ((2, "round_skipped"), (4, "no_more_rounds")):
        assert said(client.post(f"{path}/rounds", json={"number": number})) == (409, code)
    client.post(f"{path}/rounds", json={"number": 1})
    assert said(client.post(f"{path}/rounds", json={"number": 2})) == (409, "round_unfinished")
    for board in ("1/boards/3", "2/boards/1"):
        assert said(client.put(f"{path}/rounds/{board}", json={"result": "draw"}))[0] == 404
    assert said(client.post(f"{path}/players", json={"players": ["ВЕРА"]})) == (422, "same_name")
    assert said(client.delete(f"{path}/players/1")) == (409, "tournament_begun")


def test_a_repeated_request_makes_one_tournament(client):
    options = {"json": CUP | {"players": NAMES}, "headers": {"Idempotency-Key": "k" * 16}}
    assert client.post(API, **options).json() == client.post(API, **options).json()
    assert len(client.get(API).json()) == 1


def test_a_watcher_follows_an_online_tournament(make_client, clock, monkeypatch):
    monkeypatch.setattr("damka.web.tournament_feeds.LOOK_SECONDS", 0.01)
    coach, anna, watcher = (make_client(public=True) for _ in range(3))
    path = create(coach, players=NAMES[:3], **ONLINE)
    keys = [link["key"] for link in coach.get(f"{path}/links").json()]
    anna.post(f"{path}/seat", json={"key": keys[0]})
    assert watcher.get(path).json()["you"] is None
    with watcher.websocket_connect(f"ws://localhost{path}/live") as socket:
        assert keys[0] not in socket.receive_text()
        coach.post(f"{path}/rounds", json={"number": 1})
        (board,) = receive_until(socket, lambda view: view["pairings"])["pairings"][0]["boards"]
        Player(anna, board["games"][0]["game_id"]).post("resign")
        between = receive_until(socket, lambda view: view["next_round_ms"])
        assert between["standings"][-1]["name"] == "Аня"
        clock.advance(seconds=61)
        receive_until(socket, lambda view: len(view["pairings"]) == 2)
        coach.delete(path)
        with pytest.raises(WebSocketDisconnect) as closed:
            receive_until(socket, lambda _: False)
    assert closed.value.code == 4404


def test_a_killed_server_loses_no_result(tmp_path, sqlite_url):
    with (
        Server(tmp_path, "--database", sqlite_url, "--public") as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
    ):
        online = create(client, players=NAMES[:2], rounds=1, format="micro-match", **ONLINE)
        client.post(f"{online}/seat", json=client.get(f"{online}/links").json()[0])
        (board,) = client.post(f"{online}/rounds", json={"number": 1}).json()["boards"]
        path = create(client, players=[f"P{n}" for n in range(120)])
        paired = client.post(f"{path}/rounds", json={"number": 1}).json()
        acknowledged = set()

        def enter(place):
            with suppress(httpx.TransportError):
                answer = client.put(f"{path}/rounds/1/boards/{place}", json={"result": "draw"})
                acknowledged.add(answer.raise_for_status() and place)
                if place == 8:
                    Player(client, board["games"][0]["game_id"]).post("resign")
                    server.kill()

        with ThreadPoolExecutor(3) as pool:
            list(pool.map(enter, range(1, 61)))
        assert 8 in acknowledged
        server.start()

        again = client.post(f"{path}/rounds", json={"number": 1}).json()["boards"]
        assert [each["white"] for each in again] == [each["white"] for each in paired["boards"]]
        assert {again[place - 1]["result"] for place in acknowledged} == {"draw"}

        def legs():
            return client.get(online).json()["pairings"][0]["boards"][0]["games"]

        assert legs()[0]["result"] == "black"
        assert wait_for(lambda: legs()[1]["game_id"])
