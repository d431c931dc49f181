from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from damka.web import throttle
from damka.web.errors import ApiError
from damka.web.throttle import Limit
from tests.web.playing import Player


def allowed(limit, app, who="anna"):
    try:
        limit.spend(app, who)
    except ApiError:
        return False
    return True


def test_an_allowance_comes_back_evenly(app, clock):
    limit = Limit("test", 3, 60)
    assert [allowed(limit, app) for _ in range(4)] == [True, True, True, False]
    assert allowed(limit, app, "boris")
    with pytest.raises(ApiError, match="in 20 s"):
        limit.spend(app, "anna")
    clock.advance(seconds=20)
    assert [allowed(limit, app) for _ in range(2)] == [True, False]


def test_requests_at_once_get_no_more(app):
    limit = Limit("test", 5, 10**6)
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda _: allowed(limit, app), range(24))) == 5


def test_every_limited_operation_exists(client):
    paths = client.app.openapi()["paths"].values()
    assert set(throttle.BY_OPERATION) <= {
        each["operationId"] for path in paths for each in path.values()
    }


def test_guesses_are_counted_across_servers(make_client):
    servers = [make_client(public=True) for _ in range(2)]
    guess = {"name": "Маша", "password": "a guess"}
    answers = [servers[n % 2].post("/api/v1/session", json=guess) for n in range(11)]
    assert [answer.status_code for answer in answers] == [403] * 10 + [429]
    assert 0 < int(answers[-1].headers["retry-after"]) <= 60


@pytest.mark.parametrize("public", [True, False])
@pytest.mark.parametrize(
    ("limit", "path"),
    [(throttle.UPLOADED_MEGABYTES, "/library/import"), (throttle.NEW_GAMES, "/games")],
)
def test_only_a_public_server_has_limits(make_client, public, limit, path):
    client = make_client(public=public)
    limit.charge(client.app.state.site.app, "testclient", 2 * limit.amount)
    assert (client.post(f"/api/v1{path}", json={}).status_code == 429) == public


def test_guests_are_limited_but_those_who_are_in_stay(make_client):
    early, late = make_client(public=True), make_client(public=True)
    early.get("/api/v1/profile")
    throttle.GUESTS.charge(early.app.state.site.app, "testclient", 2 * throttle.GUESTS.amount)
    assert late.get("/api/v1/profile").json()["code"] == "rate_limited"
    assert early.get("/api/v1/profile").is_success


def test_engine_time_is_limited_on_every_way_in_but_the_computer_still_moves(
    make_client, monkeypatch
):
    monkeypatch.setattr(throttle, "ENGINE_SECONDS", Limit("engine", 0.15, 10**6))
    client = make_client(public=True)
    game = Player.start(client, variant="russian", level="novice")
    assert "move" in game.get("/hint")
    assert game.get("/hint")["code"] == "rate_limited"
    with client.websocket_connect("ws://localhost/api/v1/analysis/live") as socket:
        socket.send_json({"variant": "russian"})
        assert socket.receive_json()["error"]["code"] == "rate_limited"
    game.play("c3-d4")
    assert len(game.settled()["moves"]) == 2


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_addresses(host, address):
    assert throttle.address_of(SimpleNamespace(client=SimpleNamespace(host=host))) == address
