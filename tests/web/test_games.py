"""Games on one device, which show what all games share."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from damka.web.routes import game_socket
from tests.web.playing import Player, texts


@pytest.fixture
def game(client):
    return Player.start(client, opponent="local", variant="russian")


def test_a_game_outlives_its_server(database_url, make_client):
    game = Player.start(make_client(url=database_url), opponent="local")
    played = game.play("32-28", "19-23", "28x19")
    assert Player(make_client(url=database_url), game.id).get() == played
    assert (played["you"], played["position"]["turn"]) == (["white", "black"], "black")
    assert played["moves"][-1]["captured"] == ["23"]


def test_a_repeated_move_is_played_once(game):
    first = game.post("moves", number=1, move="c3-d4")
    assert game.post("moves", number=1, move="cd4") == first
    later = game.play("f6-e5")
    assert game.post("moves", number=1, move="c3-d4") == later


@pytest.mark.parametrize(("number", "move"), [(1, "a3-b4"), (1, "nonsense"), (3, "f6-e5")])
def test_a_move_from_a_stale_tab_is_refused(game, number, move):
    game.play("c3-d4")
    assert game.post("moves", number=number, move=move)["code"] == "out_of_date"
    assert texts(game.get()) == ["c3-d4"]


def test_of_racing_moves_on_two_servers_one_is_played(database_url, make_client):
    servers = [make_client(url=database_url) for _ in range(2)]
    game = Player.start(servers[0], opponent="local")
    moves = [move["text"] for move in game.get()["position"]["legal_moves"]]

    def send(index):
        return Player(servers[index % 2], game.id).post("moves", number=1, move=moves[index])

    with ThreadPoolExecutor(len(moves)) as pool:
        answers = list(pool.map(send, range(len(moves))))
    (accepted,) = [answer for answer in answers if answer.get("code") != "out_of_date"]
    assert game.get() == accepted


def test_an_illegal_move_says_why_and_changes_nothing(game):
    before = game.play("c3-d4", "f6-e5")
    assert "capture" in game.post("moves", number=3, move="a3-b4")["message"]
    assert game.get() == before


def test_the_rules_end_a_game(client):
    game = Player.start(client, opponent="local", fen="W:WK46:BK1,2,3,4")
    view = game.play(*["46-41", "1-6", "41-46", "6-1"] * 2)
    assert (view["status"], view["outcome"]) == ("over", {"winner": None, "reason": "repetition"})
    assert game.post("moves", number=9, move="46-41")["code"] == "game_over"
    assert game.take_back()["status"] == "playing"


def test_a_repeated_take_back_takes_one_move(game):
    game.play("c3-d4", "f6-e5")
    assert texts(game.post("takeback", half_moves=2)) == ["c3-d4"]
    assert game.post("takeback", half_moves=2)["code"] == "out_of_date"
    assert texts(game.take_back()) == []
    assert game.take_back()["code"] == "nothing_to_take_back"


def test_resigning_and_agreeing(game):
    game.play("c3-d4")
    assert game.post("rematch")["code"] == "game_not_over"
    assert game.post("resign")["outcome"] == {"winner": "white", "reason": "resignation"}
    assert game.post("draw")["code"] == "game_over"
    again = Player(game.client, game.post("rematch")["rematch_id"])
    assert game.post("rematch")["rematch_id"] == again.id
    assert again.post("draw")["outcome"] == {"winner": None, "reason": "agreement"}


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"level": "godlike"}, "invalid_request"),
        ({"fen": "W:W1:B50"}, "bad-fen"),
        ({"fen": "W:W:B1"}, "position_over"),
        ({"opponent": "friend"}, "needs_public"),
    ],
)
def test_a_game_that_cannot_start(client, options, code):
    assert client.post("/api/v1/games", json=options).json()["code"] == code


def test_unfinished_games_are_listed_latest_first(any_client):
    first, _unbegun, over, last = (Player.start(any_client, opponent="local") for _ in range(4))
    for game in (first, over, last):
        game.play("32-28")
    over.post("resign")
    assert [game["id"] for game in any_client.get("/api/v1/games").json()] == [last.id, first.id]


def test_a_game_does_not_exist_for_another_profile(game, client):
    other = client.post("/api/v1/profiles", json={"name": "Петя"}).json()
    client.put("/api/v1/profile", json={"id": other["id"]})
    assert game.get()["code"] == "not_found"
    assert game.post("moves", number=1, move="c3-d4")["code"] == "not_found"
    assert game.post("seat")["code"] == "not_found"
    with game.live() as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 4404


@pytest.mark.parametrize("game_id", ["nosuchgame", "%00", "я" * 500])
def test_no_such_game(any_client, game_id):
    assert Player(any_client, game_id).post("resign")["code"] == "not_found"


def test_a_second_tab_follows_live(game):
    with game.live() as socket:
        assert socket.receive_json() == game.get()
        played = game.play("c3-d4")
        assert socket.receive_json() == played


def test_a_quiet_connection_gets_heartbeats(game, monkeypatch):
    monkeypatch.setattr(game_socket, "HEARTBEAT_SECONDS", 0.01)
    with game.live() as socket:
        assert socket.receive_json() == socket.receive_json() == game.get()


def test_a_connection_that_finds_no_room_is_told_to_come_back(game, monkeypatch):
    monkeypatch.setattr("damka.web.live.MAX_WATCHERS", 0)
    with game.live() as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert (closed.value.code, closed.value.reason) == (1013, "busy")
