"""Connections that go dead without closing, as when a phone changes network."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.test_account import PASSWORD, fill
from tests.browser.test_analysis_advice import LINES
from tests.browser.test_games import act_on, rows, upload
from tests.browser.test_profiles import in_header, name_it
from tests.fixtures.relay import ANSWERS, BOTH, REQUESTS, Relay

_COUNT_NOTICES = """
    const seen = new WeakSet();
    new MutationObserver(() => {
        const notice = document.querySelector(".shell-offline");
        if (!notice || seen.has(notice)) return;
        seen.add(notice);
        sessionStorage.notices = Number(sessionStorage.notices ?? 0) + 1;
    }).observe(document, {childList: true, subtree: true});
"""
_OPEN_SIX_CONNECTIONS = """Promise.all(Array.from({length: 30}, () =>
    fetch("/healthz", {cache: "no-store"}).then(answer => answer.text())))"""


@pytest.fixture
def phone(new_app, club):
    """Opens a browser that reaches a server through a `relay` of its own."""
    with ExitStack() as relays:

        def open_browser(server=club, **options):
            relay = relays.enter_context(Relay(server.port))
            app = new_app(url=relay.url, **options)
            app.relay = relay
            app.allow_errors("WebSocket")
            app.page.add_init_script(_COUNT_NOTICES)
            return app

        yield open_browser


def notices(app):
    return int(app.page.evaluate("sessionStorage.notices ?? 0"))


def expect_recovery(app):
    app.page.wait_for_function("() => sessionStorage.notices")
    expect(app.page.locator(".shell-offline")).to_be_hidden()


def friends(phone, new_app, club):
    white = phone(phone=True).open("/play", opponent="friend", minutes=10)
    black = new_app(url=club.url).open(f"/game/{white.game()['id']}")
    white.wait_for_turn()
    return white, black


def mine(app, path):
    return app.page.evaluate("path => fetch(`/api/v1${path}`).then(each => each.json())", path)


def test_moves_get_through_both_ways_when_every_connection_is_dead(phone, new_app, club):
    white, black = friends(phone, new_app, club)
    white.page.evaluate(_OPEN_SIX_CONNECTIONS)
    assert len(white.relay.links) > 6
    white.relay.drop()
    white.play("32-28")
    white.expect_text("Sending your move…")
    black.expect_moves("32-28")
    expect_recovery(white)
    white.expect_text("Opponent's move")

    white.relay.drop(ANSWERS)
    black.play("19-23")
    white.expect_moves("32-28", "19-23")
    assert notices(white) > 1


def test_a_slow_answer_is_waited_for_and_its_move_is_not_shown_as_played(
    postgres_url, phone, start_server
):
    server = start_server("--database", postgres_url)
    app, sent = phone(server).open("/play", opponent="local"), []
    app.wait_for_turn()
    app.page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    with pytest.importorskip("psycopg").connect(postgres_url) as database:
        database.execute("LOCK TABLE games IN EXCLUSIVE MODE")
        app.play("32-28")
        app.expect_text("Sending your move…")
        app.screenshots("sending")
        app.page.wait_for_timeout(3500)
    app.expect_text("Black to move")
    assert (sent.count("moves"), notices(app)) == (1, 0)


def test_an_offer_whose_answer_is_lost_is_not_made_again(phone, new_app, club):
    white, black = friends(phone, new_app, club)
    white.play("32-28")
    black.wait_for_turn()
    white.relay.drop_at("/draw ", ANSWERS)
    white.button("Offer a draw").click()
    black.expect_text("offers a draw")
    with white.page.expect_response("**/draw") as repeated:
        black.play("19-23")
    assert repeated.value.ok
    white.expect_moves("32-28", "19-23")
    assert black.game()["offer"] is None


def test_a_move_that_is_sent_again_does_not_come_after_its_take_back(phone):
    app = phone().open("/play", opponent="local")
    app.wait_for_turn()
    app.relay.drop_at("/moves ", ANSWERS)
    app.play("32-28")
    app.take_back()
    expect_recovery(app)
    assert app.game()["moves"] == []


def test_a_new_game_whose_answer_is_lost_is_one_game(phone):
    app = phone()
    app.relay.drop_at("POST /api/v1/games ", ANSWERS)
    app.open("/play", opponent="friend").expect_text("Waiting for your friend")
    expect_recovery(app)
    assert len(mine(app, "/games?waiting=true")) == 1


def test_a_screen_that_was_asked_for_on_a_dead_connection_comes(phone):
    app = phone().open("/")
    app.button("Play").wait_for()
    app.relay.drop_at("GET /assets/RulesScreen", BOTH)
    app.link("Rules").first.click()
    expect(app.page).to_have_title("Rules · Damka")
    assert notices(app)


def test_the_engine_hears_a_question_that_was_lost(phone):
    app = phone().open("/analysis", variant="russian")
    expect(app.page.locator(LINES)).to_have_count(3)
    app.relay.drop(REQUESTS)
    app.play("c3-d4")
    expect(app.page.locator(LINES).first).to_contain_text(" 1…")
    expect_recovery(app)


def test_an_import_and_a_deletion_say_what_they_did(phone):
    app = phone().open("/games")
    app.allow_errors("404")
    app.relay.drop_at("POST /api/v1/library/import", BOTH)
    upload(app, b'[White "Anna"]\n1. 32-28 *')
    app.expect_text("1 game added")
    expect_recovery(app)

    app.relay.drop_at("DELETE /api/v1/library/games", ANSWERS)
    act_on(rows(app), "Delete")
    app.expect_text("Game deleted")
    assert mine(app, "/library/games")["total"] == 0


def test_an_account_s_changes_are_told_truly_when_their_answers_are_lost(phone):
    app = phone().open("/account")
    app.allow_errors("401", "403")
    app.page.get_by_role("tab", name="I am new here").click()
    guest = mine(app, "/profile")["id"]
    app.relay.drop_at("POST /api/v1/account ", ANSWERS)
    fill(app, "Create the account", name="Lost", password=PASSWORD)
    app.expect_text("The account is created.")
    assert mine(app, "/profile") == {"id": guest, "name": "Lost"}

    app.button("Change the password").click()
    for old, told in [("a guess", "The password is wrong."), (PASSWORD, "password is changed.")]:
        app.relay.drop_at("PUT /api/v1/account/password", ANSWERS)
        fill(app, "Save", password=old, new="turkish stroke")
        app.expect_text(told)
    assert mine(app, "/profile")["id"] == guest

    app.button("Delete all").click()
    app.relay.drop_at("POST /api/v1/account/deletion", ANSWERS)
    fill(app, "Delete for good", password="turkish stroke")
    app.expect_text("Everything is deleted.")
    expect(app.page.get_by_role("tab", name="I am new here")).to_be_visible()


def test_a_profile_is_made_and_deleted_once(phone, start_server):
    app = phone(start_server()).open("/profiles")
    app.allow_errors("404", "409")
    app.button("New profile").click()
    app.relay.drop_at("POST /api/v1/profiles", ANSWERS)
    name_it(app, "Маша")
    expect(in_header(app)).to_have_text("Маша")
    app.button("Delete: Маша").click()
    app.relay.drop_at("DELETE /api/v1/profiles", ANSWERS)
    app.button("Delete").click()
    expect(app.page.locator(".profiles-list li")).to_have_count(1)
    expect(app.page.locator(".toast")).to_have_count(0)
