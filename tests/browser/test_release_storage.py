"""What release 1's page wrote into the browser still opens. The fixture is its `localStorage`."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.analysing import copied, expect_current, expect_tree, press

FIXTURE = Path(__file__).parents[1] / "releases/1/browser-storage.json"
STORAGE = json.loads(FIXTURE.read_text("utf-8"))


def restore(app, storage=STORAGE):
    app.open("/healthz")
    app.page.evaluate("items => Object.assign(localStorage, items)", storage)
    return app


@pytest.fixture
def app(new_app):
    """The drafts belong to the first profile, which a new browser uses."""
    app = new_app()
    app.allow_errors("favicon.ico")
    return app


def test_drafts_open_with_their_variations_comments_and_place(app):
    app.allow_errors("404")
    restore(app).open("/analysis", lang="en")
    expect_tree(app, "32-28", "19-23")
    expect(app.button("Save")).to_be_visible()  # It was saved, but not in this server's library.

    app.button("Open").click()
    app.page.get_by_role("dialog").get_by_role("link", name="Russian draughts").click()
    expect_tree(app, "c3-d4", "f6-e5", "1… b6-a5", "2. d4-c5??", "d4:f6")
    expect_current(app, "2. d4-c5??")
    app.expect_text("Теряет шашку")
    assert app.centre("a1")[1] < app.centre("h8")[1], "Black is at the bottom"

    app.button("Open").click()
    app.page.get_by_role("dialog").get_by_role("link", name="Anna – Борис").click()
    expect_current(app, "17-22")
    written = " ".join(copied(app, "Copy the PDN").split())
    for part in ['[Event "Club"]', "{An ending}", "36. 32-27! $16 {A sacrifice}", "{Or}", "5-10"]:
        assert part in written
    assert '[Result "2-0"]' in written


def test_the_analysis_board_is_as_it_was_left(app):
    restore(app).open("/analysis", draft="vq8cawnf", lang="en")
    expect(app.page.get_by_role("switch", name="Engine")).not_to_be_checked()
    expect(app.button("Played here")).to_have_attribute("aria-pressed", "true")
    press(app, "Home")
    expect_tree(app, "c3-d4", "f6-e5", "1… b6-a5", "d4:f6")
    app.button("More").click()
    expect(app.page.locator(".menu-item", has_text="arrows")).to_contain_text("Show")


def test_settings_and_last_choices_hold(app):
    page = restore(app).page
    public = {"version": "0", "public": True, "engine": {}}
    page.route("**/status", lambda route: route.fulfill(json=public))
    app.open("/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for choice in ["Бразильские шашки", "Мастер", "Чёрны"]:
        expect(page.get_by_label(choice)).to_be_checked()
    page.get_by_role("tab", name="друг").click()
    expect(page.get_by_label("5+3")).to_be_checked()
    app.button("Настройки").click()
    expect(page.get_by_role("switch", checked=False)).to_have_count(2)
    assert page.evaluate("({...localStorage})") == STORAGE
    page.unroute("**/status")

    app.open("/puzzles", lang="en")
    expect(page.get_by_label("By rating")).to_be_checked()
    app.open("/play", coach=1)
    expect(page.get_by_label("Warn me of threats")).to_be_checked()


def test_a_move_that_was_not_sent_is_sent(app):
    (unsent,) = [value for key, value in STORAGE.items() if key.startswith("damka.unsent.")]
    game = app.api.post(f"{app.url}/api/v1/games", data={"opponent": "local"}).json()
    restore(app, {f"damka.unsent.{game['id']}": unsent}).open(f"/game/{game['id']}")
    app.expect_moves("32-28")
    app.wait_for_turn()
    assert [move["text"] for move in app.game()["moves"]] == ["32-28"]
