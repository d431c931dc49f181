import pytest

from tests.web.playing import Player, receive_until, texts


@pytest.fixture
def invite(make_client):
    """Starts a friend game. Each player has a browser, and a server, of their own."""

    def start(url=None, **options):
        host = Player.start(make_client(public=True, url=url), opponent="friend", **options)
        return host, Player(make_client(public=True, url=url), host.id)

    return start


@pytest.fixture
def pair(invite):
    white, black = invite()
    black.post("seat")
    return white, black


def test_the_first_other_browser_to_ask_takes_the_seat(invite, make_client):
    host, friend = invite(color="black")
    assert host.post("seat")["status"] == friend.get()["status"] == "waiting"
    assert host.post("resign")["code"] == "waiting_for_opponent"
    assert friend.post("seat")["you"] == friend.post("seat")["you"] == ["white"]

    watcher = Player(make_client(public=True), host.id)
    assert watcher.post("seat")["you"] == []
    assert watcher.post("moves", number=1, move="32-28")["code"] == "not_a_player"
    for action in ("resign", "draw", "decline", "rematch"):
        assert watcher.post(action)["code"] == "not_a_player"
    assert host.post("moves", number=1, move="32-28")["code"] == "not_your_turn"


def test_moves_arrive_live_from_another_server(invite, database_url):
    white, black = invite(url=database_url)
    with white.live() as socket:
        assert socket.receive_json()["status"] == "waiting"
        black.post("seat")
        assert socket.receive_json()["status"] == "playing"
        white.play("32-28")
        black.play("19-23")
        view = receive_until(socket, lambda view: len(view["moves"]) == 2)
        assert view["you"] == ["white"]
    white.play("28x19")
    with black.live() as reconnected:
        assert texts(reconnected.receive_json()) == ["32-28", "19-23", "28x19"]


def test_listening_resumes_after_the_database_drops_it(invite, postgres, postgres_url, monkeypatch):
    monkeypatch.setattr("damka.web.routes.game_socket.HEARTBEAT_SECONDS", 60)
    white, black = invite(url=postgres_url)
    black.post("seat")
    with black.live() as socket:
        socket.receive_json()
        postgres.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{postgres_url.rpartition('/')[2]}'"
        )
        white.play("32-28")
        assert texts(socket.receive_json()) == ["32-28"]


def test_there_is_no_engine_help(invite):
    white, black = invite(coach=True)
    assert black.post("seat")["coach"] is None
    assert white.get("/hint")["code"] == white.get("/threat")["code"] == "no_engine_help"


def test_the_library_opens_a_game_for_the_engine_only_when_it_is_over(pair):
    white, black = pair
    white.play("32-28")
    library = "/api/v1/library/games"

    def state():
        (listed,) = white.client.get(library).json()["games"]
        return listed["engine_help"], white.client.get(f"{library}/{white.id}").status_code

    assert state() == (False, 403)
    black.post("resign")
    assert state() == (True, 200)


def test_a_draw_needs_both(pair):
    white, black = pair
    assert white.post("draw") == white.post("draw")
    assert black.post("decline")["declined"] == {"kind": "draw", "by": "white"}
    assert white.post("draw")["code"] == "offer_repeated"
    white.play("32-28")
    white.post("draw")
    assert black.post("draw")["outcome"] == {"winner": None, "reason": "agreement"}


def test_a_draw_offer_stands_until_the_other_side_moves(pair):
    white, black = pair
    white.post("draw")
    assert white.play("32-28")["offer"] == {"kind": "draw", "by": "white"}
    assert black.play("19-23")["offer"] is None


@pytest.mark.parametrize(("asks", "left"), [(0, []), (1, ["32-28"])])
def test_a_take_back_returns_the_move_to_whoever_asked(pair, asks, left):
    white, black = pair
    assert white.take_back()["code"] == "nothing_to_take_back"
    white.play("32-28")
    black.play("19-23")
    assert len(pair[asks].take_back()["moves"]) == 2
    assert texts(pair[1 - asks].take_back()) == left


def test_a_rematch_swaps_colours_and_resets_the_clock(invite):
    white, black = invite(clock={"initial": 600, "increment": 5})
    black.post("seat")
    white.post("resign")
    assert white.take_back()["code"] == "game_over"
    assert white.post("rematch")["rematch_id"] is None
    view = Player(white.client, black.post("rematch")["rematch_id"]).get()
    assert (view["you"], view["status"]) == (["black"], "playing")
    assert (view["clock"]["white_ms"], view["clock"]["increment"]) == (600_000, 5)


def test_the_server_ends_a_game_on_time_unasked(invite, clock):
    white, black = invite(clock={"initial": 60})
    black.post("seat")
    white.play("32-28")
    assert black.play("19-23")["clock"]["running"] == "white"
    with black.live() as socket:
        clock.advance(seconds=61)
        view = receive_until(socket, lambda view: view["outcome"])
    assert view["outcome"] == {"winner": "black", "reason": "time"}
    assert (view["clock"]["white_ms"], view["clock"]["running"]) == (0, None)


@pytest.mark.parametrize("leaves", [0, 1])
def test_a_game_outlives_one_player_s_profile(invite, database_url, leaves):
    pair = invite(url=database_url)
    pair[1].post("seat")
    pair[0].play("32-28")
    leaver, stayer = pair[leaves], pair[1 - leaves]
    account = {"name": "Gone", "password": "long enough"}
    leaver.client.post("/api/v1/account", json=account)
    assert "Gone" in str(leaver.post("draw"))
    leaver.client.post("/api/v1/account/deletion", json=account)
    view = stayer.get()
    assert view["outcome"] == {"winner": view["you"][0], "reason": "resignation"}
    assert "Gone" not in str(view)
