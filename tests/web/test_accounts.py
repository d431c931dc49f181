import io
import json
import zipfile

import pytest
from sqlalchemy import func, select
from starlette.websockets import WebSocketDisconnect

from damka.app.accounts import remove_expired
from damka.store.tables import accounts, metadata, profiles
from damka.web.routes import game_socket
from tests.web.playing import Player

MASHA = {"name": "Маша", "password": "три за одну"}


@pytest.fixture
def browser(make_client):
    """Makes a visitor with cookies of their own."""
    return lambda url=None: make_client(public=True, url=url)


def me(client):
    return client.get("/api/v1/profile").json()


def a_game(client):
    game = Player.start(client, opponent="local")
    game.play("32-28")
    return game


def with_account(client):
    assert client.post("/api/v1/account", json=MASHA).status_code == 201
    return client


def sign_in(client, **changes):
    return client.post("/api/v1/session", json={**MASHA, **changes})


def count(client, table):
    with client.app.state.site.db.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_guest_s_games_follow_the_account_to_another_device(browser, database_url):
    laptop, phone = browser(database_url), browser(database_url)
    game = a_game(laptop)
    with_account(laptop)
    assert sign_in(phone, name=" МАША ").json() == me(laptop) == me(phone)
    assert Player(phone, game.id).get()["moves"] == game.get()["moves"] != []
    with laptop.app.state.site.db.read() as connection:
        assert connection.scalar(select(accounts.c.password_hash)).startswith("$argon2id$")


def test_signing_in_sets_the_guest_aside(browser):
    with_account(browser())
    shared = browser()
    game = a_game(shared)
    sign_in(shared)
    assert game.get()["code"] == "not_found"
    shared.delete("/api/v1/session")
    assert len(game.get()["moves"]) == 1


@pytest.mark.parametrize("changes", [{"password": "две за одну"}, {"name": "Даша", "password": ""}])
def test_wrong_credentials(browser, changes):
    with_account(browser())
    visitor = browser()
    assert sign_in(visitor, **changes).json()["code"] == "wrong_password"
    assert me(visitor)["name"] is None


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"name": "ма\u200bша"}, "name_taken"),
        ({"name": "\u200b"}, "invalid_request"),
        ({"name": "Петя", "password": "1234567"}, "invalid_request"),
    ],
)
def test_an_account_that_cannot_be_made(browser, changes, code):
    with_account(browser())
    visitor = browser()
    assert visitor.post("/api/v1/account", json={**MASHA, **changes}).json()["code"] == code
    assert me(visitor)["name"] is None


@pytest.mark.parametrize("ends_by", ["signing up", "signing out", "a new password"])
def test_a_copied_cookie_stops_working(browser, ends_by):
    owner, other = browser(), browser()
    profile_id = me(owner if ends_by == "signing up" else with_account(owner))["id"]
    other.cookies.update(owner.cookies)
    assert me(other)["id"] == profile_id
    if ends_by == "signing up":
        with_account(owner)
    elif ends_by == "signing out":
        owner.delete("/api/v1/session")
    else:
        owner.put("/api/v1/account/password", json={**MASHA, "new_password": "большая дорога"})
    assert me(other)["id"] != profile_id


def test_changing_the_password_needs_the_old_one(browser):
    owner = with_account(browser())
    change = {"password": "a guess", "new_password": "большая дорога"}
    assert owner.put("/api/v1/account/password", json=change).json()["code"] == "wrong_password"
    owner.put("/api/v1/account/password", json={**change, "password": MASHA["password"]})
    assert me(owner)["name"] == "Маша"
    assert sign_in(browser()).is_error
    assert sign_in(browser(), password="большая дорога").is_success


def test_a_live_connection_ends_with_its_session(browser, monkeypatch):
    monkeypatch.setattr(game_socket, "HEARTBEAT_SECONDS", 0.01)
    owner = with_account(browser())
    with a_game(owner).live() as socket:
        socket.receive_json()
        owner.delete("/api/v1/session")
        with pytest.raises(WebSocketDisconnect) as closed:
            list(iter(socket.receive_json, None))
    assert closed.value.code == 4401


def test_an_operator_resets_a_password(browser, damka_cli, sqlite_url):
    owner = with_account(browser())
    reset = damka_cli("users", "reset-password", "маша", "--database", sqlite_url)
    assert me(owner)["name"] is None
    assert sign_in(owner, password=reset.stdout.strip()).json()["name"] == "Маша"
    unknown = damka_cli("users", "reset-password", "Даша", "--database", sqlite_url)
    assert (unknown.status, "no account called Даша" in unknown.stderr) == (2, True)


def test_the_export_has_the_games_and_no_secret(browser, database_url):
    owner = with_account(browser(database_url))
    a_game(owner)
    archive = zipfile.ZipFile(io.BytesIO(owner.get("/api/v1/account/export").content))
    files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert "1. 32-28" in files["games.pdn"]
    assert json.loads(files["profiles.jsonl"])["name"] == "Маша"
    assert "hash" not in "".join(files.values())


def test_deleting_leaves_nothing(browser, database_url):
    owner = with_account(browser(database_url))
    a_game(owner)
    assert owner.post("/api/v1/account/deletion", json={}).json()["code"] == "wrong_password"
    assert owner.post("/api/v1/account/deletion", json=MASHA).status_code == 204
    assert {name for name, table in metadata.tables.items() if count(owner, table)} == {"rates"}


@pytest.mark.parametrize(
    ("days", "left"),
    [(29, {"empty", "player", "member"}), (31, {"player", "member"}), (401, {"member"})],
)
def test_absent_guests_are_forgotten(browser, database_url, clock, days, left):
    visitors = {kind: browser(database_url) for kind in ("empty", "player", "member")}
    a_game(visitors["player"])
    with_account(visitors["member"])
    kinds = {me(client)["id"]: kind for kind, client in visitors.items()}
    site = visitors["empty"].app.state.site
    clock.advance(days=days)
    remove_expired(site.app)
    with site.db.read() as connection:
        assert {kinds[each] for each in connection.scalars(select(profiles.c.id))} == left


def test_a_visit_renews_the_session(browser, clock):
    guest = browser()
    me(guest)
    clock.advance(days=399)
    assert "set-cookie" in guest.get("/api/v1/profile").headers
    assert "set-cookie" not in guest.get("/api/v1/profile").headers


def test_looking_at_pages_makes_no_guest(browser):
    crawler = browser()
    for path in ("/", "/play?level=novice", "/game/abc", "/robots.txt", "/api/v1/status"):
        crawler.get(path)
    assert count(crawler, profiles) == 0


def test_a_local_profile_is_out_of_a_public_server_s_reach(client, browser):
    game = a_game(client)
    visitor = browser()
    visitor.cookies.set("damka_profile", str(me(client)["id"]))
    assert Player(visitor, game.id).get()["code"] == "not_found"
    assert client.post("/api/v1/account", json=MASHA).json()["code"] == "needs_public"


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_safe_and_comes_even_with_an_error(browser, scheme):
    response = browser().get(f"{scheme}://localhost/api/v1/games/nosuchgame")
    cookie, *flags = response.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=strict", "Path=/"} <= set(flags)
    assert ("Secure" in flags) == cookie.startswith("__Host-") == (scheme == "https")


@pytest.mark.parametrize("path", ["/", "/api/v1/status", "/api/v1/nothing"])
def test_every_answer_has_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert headers["x-content-type-options"] == "nosniff"
