"""The tree of variations, and that work on it is not lost."""

import pytest
from playwright.sync_api import expect

from damka import pdn
from tests.analysis.samples import ANNOTATED, deep_game, long_game
from tests.browser.analysing import (
    choose,
    copied,
    expect_current,
    expect_tree,
    open_quietly,
    paste,
    press,
)

LINE_MENU = "Promote or delete"


def saved_game(app, text):
    return app.api.post(f"{app.url}/api/v1/library/games", data={"pdn": text}).json()["id"]


def stored_pdn(app, game_id):
    return app.api.get(f"{app.url}/api/v1/library/games/{game_id}/pdn").text()


def test_variations_are_made_walked_promoted_and_deleted(app):
    open_quietly(app, variant="russian")
    app.play("c3-d4", "f6-e5", "d4:f6")
    press(app, "ArrowLeft", "ArrowLeft")
    app.play("b6-a5", "d4-c5")
    press(app, "ArrowLeft")
    app.play("b2-c3")
    expect_tree(app, "c3-d4", "f6-e5", "1… b6-a5", "2. d4-c5", "2. b2-c3", "d4:f6")
    press(app, "ArrowUp")
    expect_current(app, "2. d4-c5")
    press(app, "ArrowDown")
    choose(app, LINE_MENU, "Promote")
    expect_tree(app, "c3-d4", "f6-e5", "1… b6-a5", "2. b2-c3", "2. d4-c5", "d4:f6")
    choose(app, LINE_MENU, "main line")
    whole = ["c3-d4", "b6-a5", "1… f6-e5", "2. d4:f6", "b2-c3", "2. d4-c5"]
    expect_tree(app, *whole)

    press(app, "Home", "ArrowRight")
    app.page.get_by_role("group", name="Ways to go on").get_by_text("f6-e5").click()
    app.play("d4:f6")
    app.expect_piece("f6", "w")
    expect_tree(app, *whole)

    app.page.locator(".analysis-move", has_text="f6-e5").click(button="right")
    app.button("Delete from here").click()
    expect_tree(app, "c3-d4", "b6-a5", "b2-c3", "2. d4-c5")
    expect_current(app, "c3-d4")
    app.button("Undo").click()
    expect_tree(app, *whole)

    choose(app, "More", "Fold the variations")
    expect_tree(app, *whole)
    press(app, "Home")
    expect_tree(app, "c3-d4", "b6-a5", "1… f6-e5", "b2-c3", "2. d4-c5")


def test_work_survives_a_reload_a_second_tab_and_other_work(app):
    open_quietly(app, variant="international", fen="B:W32,34,46:B5,17")
    app.play("17-22", "32-28")
    choose(app, "!?", "Blunder")
    app.button("Comment").click()
    app.page.get_by_label("Comment on 2. 32-28").fill("<img src=x onerror=alert(1)> loses a man")
    app.page.reload()
    expect_tree(app, "17-22", "32-28??")
    expect_current(app, "32-28??")
    app.expect_text("<img src=x onerror=alert(1)> loses a man")

    other = app.second_tab()
    other.play("22x33")
    expect_tree(app, "17-22", "32-28??", "22x33")
    expect_current(app, "32-28??")
    other.page.close()

    choose(app, "More", "New analysis")
    app.page.get_by_label("Rule set").select_option("brazilian")
    app.play("a3-b4")
    app.page.go_back()
    expect_tree(app)
    app.page.go_back()
    expect_tree(app, "17-22", "32-28??", "22x33")
    app.open("/analysis")
    expect_tree(app, "a3-b4")
    app.button("Open").click()
    app.page.get_by_role("dialog").get_by_role("link", name="International").click()
    expect_tree(app, "17-22", "32-28??", "22x33")


def test_each_profile_has_its_own_last_work(new_app, start_server):
    app = open_quietly(new_app(url=start_server().url))
    app.play("32-28")
    expect_tree(app, "32-28")
    other = app.api.post(f"{app.url}/api/v1/profiles", data={"name": "Vera"}).json()
    app.switch_profile(other["id"])
    app.open("/analysis")
    app.expect_piece("32", "w")


def test_a_browser_without_room_says_so_and_goes_on(app):
    open_quietly(app).wait_for_turn()
    app.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    paste(app, "1. 32-28 19-23")
    expect_tree(app, "32-28", "19-23")
    app.expect_text("The browser has no room")


def test_a_library_game_is_edited_and_saved_with_nothing_lost(app):
    game_id = saved_game(app, ANNOTATED)
    open_quietly(app, game=game_id, ply=4)
    app.expect_text("Анна <b>Иванова</b> – O'Neil")
    app.expect_text("An <i>open</i> game")
    expect_current(app, "14x23! $140")
    assert copied(app, "Copy the PDN") == stored_pdn(app, game_id)

    app.play("37-32")
    choose(app, "More", "Players and event")
    app.page.get_by_label("Place").fill('The "Rook" café')
    app.button("Apply").click()
    app.open("/analysis", game=game_id)
    app.page.locator(".toast", has_text="unsaved changes").get_by_role("button").click()
    expect_current(app, "37-32")
    app.button("Save").click()
    app.button("Saved").wait_for()
    [wanted] = pdn.parse(ANNOTATED)
    wanted.nodes()[-1].add("37-32")
    wanted.tags["Site"] = 'The "Rook" café'
    assert stored_pdn(app, game_id) == str(wanted)


def test_saving_never_overwrites_what_was_saved_meanwhile(app):
    app.allow_errors("409")
    game_id = saved_game(app, "1. 35-30 *")
    open_quietly(app, game=game_id, ply=1).play("16-21")
    address = f"{app.url}/api/v1/library/games/{game_id}"
    app.api.put(address, data={"pdn": "1. 35-30 {From another tab} *"})
    app.button("Save").click()
    app.expect_text("Saved as a copy")
    assert "From another tab" in stored_pdn(app, game_id)


@pytest.mark.parametrize("noticed_on", ["return", "focus"])
def test_the_board_stops_saying_saved_once_the_game_is_deleted(app, noticed_on):
    app.allow_errors("404")
    open_quietly(app, moves="35-30").play("20-25")
    app.button("Save").click()
    app.button("Saved").wait_for()
    games = f"{app.url}/api/v1/library/games"

    def latest():
        return app.api.get(games).json()["games"][0]["id"]

    saved = latest()
    app.api.delete(f"{games}/{saved}")
    if noticed_on == "return":
        app.page.reload()
    else:
        app.page.evaluate("dispatchEvent(new Event('focus'))")
    app.button("Save").click()
    app.button("Saved").wait_for()
    assert "35-30 20-25" in stored_pdn(app, latest())


def test_a_game_played_here_is_saved_as_a_copy(app):
    app.allow_errors("409")
    games = f"{app.url}/api/v1/games"
    game_id = app.api.post(games, data={"opponent": "local"}).json()["id"]
    app.api.post(f"{games}/{game_id}/moves", data={"number": 1, "move": "31-26"})
    open_quietly(app, game=game_id, at="B:W26,32-50:B1-20")
    app.play("16-21")
    app.button("Save").click()
    app.expect_text("Saved as a copy")
    assert "16-21" not in stored_pdn(app, game_id)


def test_unsaved_work_is_saved_on_its_way_to_the_review(app):
    open_quietly(app, moves="35-30 20-25")
    choose(app, "More", "Game review")
    app.page.wait_for_url("**/analysis/review/*")
    assert "35-30 20-25" in stored_pdn(app, app.page.url.rsplit("/", 1)[1])


def test_the_longest_game_draws_only_a_part_of_its_moves(app):
    open_quietly(app, game=saved_game(app, long_game(4000)), ply=3999)
    expect_current(app, "44-50")
    assert app.page.locator(".analysis-move").count() <= 400
    app.expect_text("Draw")
    app.play("7-12")
    app.page.reload()
    expect_current(app, "2000… 7-12")
    expect(app.page.locator("[aria-current=true].analysis-move")).to_be_in_viewport()
    press(app, "Home", "ArrowRight")
    expect_current(app, "50-44")
    app.button("Show later moves").click()
    expect(app.page.locator(".analysis-move")).to_have_count(600)


def test_the_deepest_tree_fits_a_phone(new_app):
    app = open_quietly(new_app(phone=True))
    paste(app, deep_game(200))
    app.button("Show later moves").click()
    app.page.locator(".analysis-variation[data-depth='200']", has_text="The bottom").tap()
    assert app.overflow() == (0, 0)
