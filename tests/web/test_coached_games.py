import pytest

from damka.app import computer, mistakes
from damka.app.context import Priority
from damka.coach import explanations
from damka.web import engine_queue
from tests.fixtures.process import wait_for
from tests.web.playing import Player, texts

# A position, a move that gives a man away for nothing, and the capture that takes it.
BLUNDERS = {
    "international": ("W:W34,35,36,40,45,50:B1,2,3,4,5,26", "36-31", "26x37"),
    "russian": ("W:Wc3,g3,h2,g1,e1,a1:Ba5,b6,a7,b8,d8,h8", "c3-b4", "a5:c3"),
}


def blunder(client, variant="russian"):
    fen, move, _capture = BLUNDERS[variant]
    game = Player.start(client, variant=variant, fen=fen, level="novice", coach=True)
    assert game.play(move)["status"] == "thinking"
    return game


@pytest.fixture
def paused(client):
    game = blunder(client)
    assert game.settled()["status"] == "paused"
    return game


@pytest.mark.parametrize("variant", BLUNDERS)
def test_a_blunder_pauses_the_game_and_shows_the_threat(client, variant):
    _fen, move, capture = BLUNDERS[variant]
    view = blunder(client, variant).settled()
    verdict = view["coach"]["verdict"]
    assert (view["status"], texts(view), view["moves"][0]["grade"]) == ("paused", [move], "blunder")
    assert verdict["refutation"][0]["text"] == capture
    assert capture in verdict["text"]["ru"]
    assert verdict["better"][0]["text"] in verdict["advice"]["en"]


def test_the_pause_is_stored(paused, make_client):
    shown = paused.post("pause", choice="show")
    assert (shown["status"], shown["coach"]["shown"]) == ("paused", True)
    assert Player(make_client(), paused.id).get() == shown
    assert paused.post("moves", number=2, move="a5:c3")["code"] == "paused"


def test_trying_again(paused):
    better = paused.get()["coach"]["verdict"]["better"][0]["text"]
    view = paused.post("pause", choice="retry")
    assert (view["status"], view["moves"], view["coach"]["verdict"]) == ("playing", [], None)
    assert paused.post("pause", choice="retry")["code"] == "not_paused"
    paused.play(better)
    assert [move["grade"] for move in paused.settled()["moves"]] == ["best", None]


def test_playing_on(paused):
    paused.post("pause", choice="continue")
    assert texts(paused.settled()) == ["c3-b4", "a5:c3"]


def test_a_mistake_that_cannot_be_kept_does_not_break_the_game(client, monkeypatch):
    monkeypatch.setattr(mistakes, "keep", lambda *_: 1 / 0)
    assert blunder(client).settled()["status"] == "paused"


@pytest.mark.parametrize("trouble", ["fails", "cannot say it", "is busy"])
def test_the_game_goes_on_without_the_coach_and_says_so(client, monkeypatch, trouble):
    if trouble == "fails":
        monkeypatch.setattr(computer, "find_verdict", lambda *_, **__: 1 / 0)
    elif trouble == "cannot say it":
        monkeypatch.setattr(explanations, "explain", lambda *_: 1 / 0)
    else:
        monkeypatch.setitem(engine_queue.CAPACITY, Priority.VERDICT, 0)
    view = blunder(client).settled()
    assert (len(view["moves"]), view["coach"]["unavailable"]) == (2, True)


def test_the_coach_thinks_on_the_player_s_time(client, site, monkeypatch):
    given, verdict = [], computer.verdict_on
    monkeypatch.setattr(computer, "verdict_on", lambda *a: given.append(a[-1]) or verdict(*a))
    game = Player.start(client, variant="russian", level="novice", coach=True)
    prepared = wait_for(lambda: site.app.prepared.get(game.id))
    game.play("c3-d4")
    game.settled()
    assert given == [prepared]


def test_a_hint_in_three_steps(client):
    hint = Player.start(client, fen="W:W32,34:B18,27,29").get("/hint")
    assert (hint["square"], hint["move"]["text"]) == ("34", "34x23x12")
    idea, piece, move = (step["en"] for step in hint["steps"])
    assert ("34" in idea, "34" in piece, "34x23x12" in move) == (False, True, True)


def test_a_warning_of_the_threat(client):
    assert Player.start(client, variant="russian").get("/threat") is None
    fen = "W:Wb4,g3,h2,g1,e1:Ba5,b6,a7,b8,d8"
    assert (
        Player.start(client, variant="russian", fen=fen).get("/threat")["line"][0]["text"]
        == "a5:c3"
    )


def test_asking_about_a_move_is_help_and_a_friend_gets_none(make_client):
    client = make_client(public=True)

    def ask(game, number=1):
        url = f"/api/v1/coach/games/{game.id}/verdicts"
        return client.post(url, json={"number": number, "move": "c3-d4"})

    game = Player.start(client, variant="russian", level="novice", coach=True)
    assert (ask(game, 2).status_code, game.get()["rated"]) == (404, True)
    assert ask(game).json()["routine"]
    assert (game.get()["rated"], game.get()["moves"]) == (False, [])
    friendly = Player.start(client, variant="russian", opponent="friend")
    assert ask(friendly).json()["code"] == "no_engine_help"
