"""Games against the computer, from the home page to the result."""

import random
import re

import pytest
from playwright.sync_api import expect

UNREACHABLE = ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_FAILED", "WebSocket"]


def status(app):
    return app.page.locator(".play-status")


@pytest.mark.parametrize(("variant", "color"), [("international", "white"), ("russian", "black")])
def test_a_whole_game(app, variant, color):
    chance = random.Random(1)
    app.open("/play", variant=variant, level="hard", color=color)
    while True:
        app.page.locator(".board-active, .play-over").first.wait_for()
        game = app.game()
        assert app.pieces() == game["position"]["pieces"]
        if game["outcome"]:
            break
        app.play(chance.choice(game["position"]["legal_moves"])["text"])

    expect(status(app)).to_contain_text("You lost")
    expect(status(app)).to_contain_text(re.compile(f"{color.title()} (has no pieces|is blocked)"))
    app.expect_moves(*[move["text"] for move in game["moves"]])
    assert app.overflow() == (0, 0)
    expect(app.link("Game review")).to_have_attribute(
        "href", f"{app.base}/analysis/review/{game['id']}"
    )
    app.screenshots(f"over-{variant}")

    app.button("Rematch").click()
    app.page.wait_for_url(lambda url: game["id"] not in url)
    assert app.game()["you"] != [color]


def test_the_home_page_starts_a_game_and_remembers_the_choices(new_app):
    app = new_app(locale="ru-RU").open("/")
    expect(app.page.get_by_label("Русские шашки")).to_be_checked()
    app.screenshots("home")
    app.page.get_by_label("Русские с правилом большинства").check()
    expect(app.page.get_by_label("Легко")).to_be_checked()
    app.page.get_by_label("Средне").check()
    app.button("Играть").click()
    expect(status(app)).to_contain_text("Ваш ход")
    game = app.game()
    assert (game["variant"], game["level"]) == ("russian-majority", "medium")

    app.play("c3-d4")
    app.wait_for_turn()
    app.page.go_back()
    expect(app.page.get_by_label("Средне")).to_be_checked()
    app.page.get_by_role("link", name="Продолжить партию").click()
    app.page.wait_for_url(f"**/game/{game['id']}")


def test_the_home_page_leads_up_the_ladder(new_app, club):
    app = new_app(url=club.url, phone=True)
    app.page.set_viewport_size({"width": 390, "height": 664})
    app.open("/").page.get_by_label("8×8").check()
    expect(app.page.locator(".home-next")).to_contain_text("Chick")
    for first_screen in (app.page.locator(".home-board"), app.link("Start")):
        expect(first_screen).to_be_in_viewport(ratio=1)
    wood = app.page.locator(".dark-squares").evaluate("e => getComputedStyle(e).fill")
    app.button("Settings").click()
    app.page.get_by_label("Green").check()

    app.page.reload()
    expect(app.page.locator(".dark-squares")).not_to_have_css("fill", wood)
    app.page.get_by_label("5+3").check()
    app.button("More levels").click()
    app.page.get_by_label("Hare").check()
    app.button("Play").click()
    app.play("c3-d4")
    app.wait_for_turn()
    expect(app.page.get_by_role("timer")).to_have_count(2)
    assert (app.game()["level"], app.game()["clock"]["running"]) == ("level-4", "white")

    app.button("Resign").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(status(app)).to_contain_text(re.compile(r"Rating \d+ \(−\d+\)"))
    app.link("Next opponent: Chick").click()
    app.button("Hint").click()
    app.expect_text("Hint 1 of 3")
    expect(status(app)).to_contain_text("not rated")


@pytest.mark.both_editions
def test_hint_stepping_take_back_draw_and_resignation(app):
    app.open("/play", level="novice", fen="W:W32,34,46:B1,18,27,29")
    for step in [1, 2, 3]:
        app.button("Hint").click()
        app.expect_text(f"Hint {step} of 3")
        expect(app.page.locator(".mark")).to_have_count(int(step >= 2))
        expect(app.page.locator(".arrow")).to_have_count(int(step == 3))
    app.play("34x12")
    app.wait_for_turn()
    expect(app.page.get_by_role("img", name="2 pieces taken")).to_be_visible()
    app.screenshots("play")

    app.page.keyboard.press("Home")
    app.expect_piece("34", "w")
    expect(app.link("Open in analysis")).to_have_attribute("href", re.compile("game=.*ply=0"))
    app.button("Back to the game").click()
    app.expect_piece("34", None)
    app.take_back()
    app.expect_moves()

    app.open("/play", level="novice", fen="W:W46:B1-15")
    app.button("Offer a draw").click()
    app.expect_text("The draw was declined.")
    app.button("Resign").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(status(app)).to_contain_text("White resigned")


@pytest.mark.parametrize(
    ("fen", "ending", "undo", "left"),
    [
        (None, ["Resign", "Resign"], "Resume the game", ["32-28"]),
        (None, ["Offer a draw", "Agree"], "Resume the game", ["32-28"]),
        ("W:W32:B28", [], "Take back", []),
    ],
)
def test_a_result_is_undone_only_after_a_question(app, fen, ending, undo, left):
    app.open("/play", opponent="local", fen=fen or "").play("32x23" if fen else "32-28")
    dialog = app.page.get_by_role("dialog")
    for place, name in zip([app.page, dialog], ending, strict=False):
        place.get_by_role("button", name=name).click()
    app.button("Rematch").wait_for()
    app.button(undo).click()
    app.screenshots("undo-result")
    app.button("Cancel").click()
    assert app.game()["outcome"]
    app.button(undo).click()
    dialog.get_by_role("button", name=undo).click()
    app.wait_for_turn()
    app.expect_moves(*left)


def test_a_draw_count_is_shown_and_runs_out(app):
    app.open("/play", opponent="local", fen="W:WK47:BK1", lang="ru")
    app.expect_text("Ничья через 5 ходов")
    app.play("47-42", "1-6")
    app.expect_text("Ничья через 4 хода")
    app.play("42-48", "6-11", "48-25", "11-2", "25-3", "2-16")
    expect(app.link("Ничья через 1 ход")).to_be_visible()
    app.play("3-26", "16-2")
    expect(status(app)).to_contain_text("Одинокую дамку не поймали за 5 ходов")


def test_a_reload_and_a_second_tab_show_the_same_game(app):
    app.open("/play", opponent="local").play("32-28")
    app.wait_for_turn()
    app.page.reload()
    app.expect_moves("32-28")
    other = app.second_tab()
    other.play("19-23")
    app.expect_moves("32-28", "19-23")
    app.play("28x19")
    other.expect_moves("32-28", "19-23", "28x19")


@pytest.mark.server_only
def test_no_move_is_lost_while_the_server_is_down(new_app, start_server):
    server = start_server()
    app = new_app(url=server.url)
    app.allow_errors(*UNREACHABLE)
    app.open("/play", level="novice").wait_for_turn()
    server.kill()
    app.play("32-28")
    app.expect_piece("28", "w")
    banner = app.page.get_by_role("alert").filter(has_text="No connection")
    expect(banner).to_be_visible()
    app.screenshots("offline")

    server.start()
    app.wait_for_turn()
    expect(banner).to_be_hidden()
    first, _reply = app.game()["moves"]
    assert first["text"] == "32-28"


@pytest.mark.server_only
def test_a_move_that_was_not_sent_survives_a_reload(app):
    app.allow_errors(*UNREACHABLE)
    app.open("/play", opponent="local").wait_for_turn()
    app.page.route("**/moves", lambda route: route.abort())
    app.play("32-28")
    app.page.reload()
    app.expect_piece("28", "w")
    assert app.game()["moves"] == []
    app.page.unroute("**/moves")
    app.wait_for_turn()
    assert [move["text"] for move in app.game()["moves"]] == ["32-28"]


@pytest.mark.server_only
def test_the_page_says_when_the_engine_is_being_prepared(app):
    preparing = {"version": "0", "public": False, "engine": {"international": "preparing"}}
    app.page.route("**/status", lambda route: route.fulfill(json=preparing))
    app.open("/play", level="novice")
    note = app.page.get_by_text("The engine is being prepared")
    expect(note).to_be_visible()
    app.page.unroute("**/status")
    expect(note).to_be_hidden()


def test_a_bad_address_names_its_fault(app):
    app.allow_errors("404", "422")
    for address, why in [
        ("/play?increment=5", "A clock needs more than 0"),
        ("/play?level=<b>god", "unknown level: “<b>god”"),
        ("/play?fen=W:W32,32:B1", "Square 32 is used twice."),
        ("/play?fen=W:W:B1", "already over"),
        ("/game/nothing", "Game not found"),
        ("/nowhere", "Page not found"),
        ("/play?fen=W:W3:B20&lang=ru", "Простая на 3 стоит в последнем ряду"),
    ]:
        app.open(address).expect_text(why)
