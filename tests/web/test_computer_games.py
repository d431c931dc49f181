import random
import threading

import pytest

from damka.app import computer
from damka.app.context import Priority
from damka.web import engine_queue
from tests.fixtures.process import wait_for
from tests.web.playing import Player, receive_until, texts


@pytest.fixture
def held_reply(monkeypatch):
    """Keeps the computer thinking until it is stopped, or the event is set."""
    release, reply = threading.Event(), computer.find_reply

    def held(task, game):
        wait_for(lambda: release.is_set() or task.stop.is_set())
        return reply(task, game)

    monkeypatch.setattr(computer, "find_reply", held)
    return release


def test_a_whole_game(client):
    game, chance = (
        Player.start(client, variant="russian", level="easy", color="black"),
        random.Random(1),
    )
    with game.live() as socket:
        view = receive_until(socket, lambda view: view["status"] != "thinking")
        while not view["outcome"]:
            sent = game.play(chance.choice(view["position"]["legal_moves"])["text"])["version"]
            view = receive_until(
                socket, lambda v, n=sent: v["version"] >= n and v["status"] != "thinking"
            )
    assert view["outcome"] == view["position"]["outcome"]
    assert view["players"]["white"] == {"name": None, "computer": True}


def test_the_computer_opens_a_rematch_as_white(client):
    game = Player.start(client, variant="russian", level="novice")
    game.post("resign")
    view = Player(client, game.post("rematch")["rematch_id"]).settled()
    assert (view["you"], view["level"], len(view["moves"])) == (["black"], "novice", 1)


def test_a_take_back_goes_to_the_player_s_turn(client):
    game = Player.start(client, variant="russian", level="novice")
    game.play("a3-b4")
    assert len(game.settled()["moves"]) == 2
    assert texts(game.take_back()) == []


def test_a_take_back_stops_the_computer_s_thinking(client, site, held_reply):
    game = Player.start(client, variant="russian", level="easy")
    game.play("a3-b4")
    wait_for(lambda: site.engines.running)
    assert game.post("moves", number=2, move="b6-a5")["code"] == "not_your_turn"
    taken_back = game.take_back()
    wait_for(lambda: not site.engines.running)
    assert game.get() == taken_back


def test_a_server_that_starts_makes_the_move_that_is_owed(database_url, make_client, held_reply):
    stopped = make_client(url=database_url)
    game = Player.start(stopped, variant="russian", level="easy")
    game.play("a3-b4")
    stopped.app.state.site.engines.close()
    held_reply.set()
    assert len(Player(make_client(url=database_url), game.id).settled()["moves"]) == 2


def test_a_running_server_takes_over_from_a_dead_one(database_url, make_client, clock):
    dead, alive = make_client(url=database_url), make_client(url=database_url)
    dead.app.state.site.replies.attend = lambda _game: None
    dead.app.state.site._periodic.close()
    game = Player.start(dead, variant="russian", level="novice")
    game.play("a3-b4")
    clock.advance(seconds=6)
    assert len(Player(alive, game.id).settled()["moves"]) == 2


@pytest.mark.parametrize(
    ("fen", "accepts"),
    [
        (None, False),
        ("W:Wa1,c1,e1:Bb8,d8,f8,h8,a7,c7,e7", False),
        ("W:Wa1,c1,e1,g1,b2,d2,f2:Bb8,d8,f8", True),
        ("W:WKc1:BKb8", True),
    ],
)
def test_the_computer_answers_a_draw_offer_by_the_position(client, fen, accepts):
    view = Player.start(client, variant="russian", fen=fen).post("draw")
    assert view["outcome"] == ({"winner": None, "reason": "agreement"} if accepts else None)
    assert view["declined"] == (None if accepts else {"kind": "draw", "by": "white"})


def test_a_busy_engine_says_when_to_ask_again(client, monkeypatch):
    monkeypatch.setitem(engine_queue.CAPACITY, Priority.ANSWER, 0)
    response = client.get(Player.start(client, variant="russian").path + "/hint")
    assert (response.status_code, response.headers["retry-after"]) == (429, "2")
