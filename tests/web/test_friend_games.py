import pytest

from damka.store.tables import metadata
from tests.web.playing import Player, receive_until, texts

MASHA = {"name": "Маша", "password": "три за одну"}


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
    assert view["left"] == ("white", "black")[leaves]
    assert stayer.post("rematch")["code"] == "opponent_left"
    with stayer.client.app.state.site.db.read() as connection:
        rows = [connection.execute(table.select()).all() for table in metadata.tables.values()]
    assert "gone" not in str(rows).lower()


@pytest.mark.parametrize("theirs", ["takeback", "draw"])
@pytest.mark.parametrize("mine", ["takeback", "draw"])
def test_an_offer_that_crosses_another_neither_grants_nor_replaces_it(pair, theirs, mine):
    white, black = pair
    white.play("32-28")
    black.play("19-23")
    assert white.post(mine, half_moves=2, accept=True)["code"] == "no_offer"
    black.post(theirs, half_moves=2, accept=False)
    before = white.get()
    assert white.post(mine, half_moves=2, accept=False)["code"] == "offer_pending"
    assert white.post("decline", offer={"kind": mine, "by": "white"}) == before
    assert white.post(theirs, half_moves=2, accept=True)["offer"] is None


def test_accepting_a_rematch_that_was_withdrawn_does_not_offer_one(pair):
    white, black = pair
    white.post("resign")
    white.post("rematch", accept=False)
    assert black.post("rematch", accept=False)["code"] == "offer_pending"
    white.post("decline")
    assert black.post("rematch", accept=True)["code"] == "no_offer"
    assert white.get()["offer"] is None


@pytest.mark.parametrize("action", ["draw", "takeback", "rematch"])
def test_a_request_with_a_key_is_done_once(pair, action):
    white, _black = pair
    white.play("32-28")
    if action == "rematch":
        white.post("resign")

    def send(key):
        request = {"json": {"half_moves": 1}, "headers": {"Idempotency-Key": key * 16}}
        return white.client.post(f"{white.path}/{action}", **request).json()

    assert send("a")["offer"]["kind"] == action
    white.post("decline")
    assert send("a")["offer"] is None
    assert send("b")["offer"]["kind"] == action


def test_a_key_starts_one_game_for_each_profile(make_client, database_url):
    request = {"json": {"opponent": "friend"}, "headers": {"Idempotency-Key": "a" * 16}}
    anna, boris = (make_client(public=True, url=database_url) for _ in range(2))
    first, again, his = (each.post("/api/v1/games", **request) for each in (anna, anna, boris))
    assert first.json() == again.json()
    assert first.json()["id"] != his.json()["id"]


def invitations(player):
    return [game["id"] for game in player.client.get("/api/v1/games?waiting=true").json()]


def test_an_invitation_is_listed_and_can_be_cancelled_until_it_is_taken(invite, database_url):
    host, friend = invite(url=database_url)
    assert (invitations(host), host.client.get("/api/v1/games").json()) == ([host.id], [])
    assert friend.client.delete(host.path).json()["code"] == "not_a_player"
    assert host.client.delete(host.path).status_code == 204
    assert (invitations(host), friend.post("seat")["code"]) == ([], "not_found")

    host = Player.start(host.client, opponent="friend")
    Player(friend.client, host.id).post("seat")
    assert (invitations(host), host.client.delete(host.path).json()["code"]) == ([], "game_begun")


def library_size(player):
    return player.client.get("/api/v1/library/games").json()["total"]


def test_signing_in_takes_a_running_game_along(invite, make_client, database_url):
    white, black = invite(url=database_url)
    make_client(public=True, url=database_url).post("/api/v1/account", json=MASHA)
    black.post("seat")
    white.play("32-28")
    black.client.post("/api/v1/session", json=MASHA)
    assert library_size(black) == 1
    assert black.play("19-23")["players"]["black"]["name"] == "Маша"
    black.client.delete("/api/v1/session")
    assert (black.get()["you"], library_size(black), library_size(white)) == ([], 0, 1)


def test_whoever_took_their_own_invitation_frees_it_by_signing_in(invite):
    laptop, phone = invite()
    laptop.client.post("/api/v1/account", json=MASHA)
    phone.post("seat")
    phone.client.post("/api/v1/session", json=MASHA)
    assert (phone.get()["you"], phone.get()["status"]) == (["white"], "waiting")
