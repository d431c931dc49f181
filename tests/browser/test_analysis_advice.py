"""The engine, the tables and the library beside the analysis board."""

import json
import re

import pytest
from playwright.sync_api import expect

from damka.web.pulse import PING
from tests.analysis.samples import ANNOTATED
from tests.browser.analysing import expect_current, expect_tree, open_quietly, paste, press
from tests.fixtures.process import wait_for

LINES = ".analysis-line[aria-disabled=false]"


@pytest.mark.both_editions
def test_the_best_line_is_drawn_along_its_route_and_played_by_a_click(app):
    app.open("/analysis", variant="international", fen="B:W28,39,46:B5,11,17,22")
    lines = app.page.locator(LINES)
    expect(lines).to_have_text([re.compile(r"−\S+ 1…\s22x33x44")])
    expect(app.page.locator(".arrow .arrow-victim")).to_have_count(2)
    bar = app.page.get_by_role("img", name="White's chances")
    expect(bar).to_have_accessible_name(re.compile(r" [0-3]?\d%"))
    lines.click()
    expect_tree(app, "22x33x44")
    app.expect_piece("44", "b")
    expect(lines).to_contain_text("46-41")
    expect(lines).to_be_focused()
    app.button("Add the whole line").click()
    app.page.locator(".analysis-move").nth(2).wait_for()
    expect_current(app, "46-41")


@pytest.mark.server_only
def test_each_position_has_its_own_search_and_the_switch_ends_it(app):
    sent, sockets = [], []

    def watch(socket):
        sockets.append(socket)
        socket.on("framesent", lambda text: text == PING or sent.append(json.loads(text)))

    app.page.on("websocket", watch)
    app.open("/analysis", variant="russian")
    lines = app.page.locator(LINES)
    expect(lines).to_have_text([re.compile(r" 1\.\s")] * 3)
    app.play("c3-d4")
    expect(lines).to_have_text([re.compile(" 1…")] * 3)
    assert [each.get("moves") for each in sent] == [[], None, ["c3-d4"]]
    press(app, "Space")
    expect(app.page.locator(".analysis-move")).to_have_count(2)
    with sockets[0].expect_event("close"):
        app.page.get_by_role("switch", name="Engine").click()
    expect(app.page.locator(".analysis-line, .arrow")).to_have_count(0)


def test_moves_and_advice_outlast_a_restart_of_a_public_server(new_app, start_server):
    server = start_server("--public")
    app = new_app(url=server.url).open("/analysis", variant="russian")
    app.allow_errors("ERR_", "WebSocket")
    lines = app.page.locator(LINES)
    expect(lines).to_have_count(3)
    server.kill()
    app.play("c3-d4")
    expect_tree(app, "c3-d4")
    server.start()
    expect(lines).to_have_text([re.compile(" 1…")] * 3)


def test_the_threat_is_told_and_drawn_until_the_position_changes(app):
    open_quietly(app, fen="W:W28,39,46,47:B5,11,17,22")
    app.button("What is the threat?").click()
    app.expect_text("The threat is 22x33x44")
    app.expect_text("Black takes two men")
    expect(app.page.locator(".arrow .arrow-victim")).to_have_count(2)
    app.play("28-23")
    expect(app.page.locator(".analysis-threat, .arrow")).to_have_count(0)


def test_the_tables_name_the_result_of_each_move(app):
    app.open("/analysis", fen="W:WK46,K47:B36")
    app.expect_text("By the endgame tables")
    app.expect_text("White wins in 1 move")
    app.button("The result of every move").click()
    expect(app.page.get_by_role("row").nth(1)).to_have_text("46-41Wins in 1")
    app.button("46-41").click()
    app.expect_text("All pieces are blocked")


@pytest.mark.server_only
def test_tables_that_are_offered_are_built_and_then_answer(new_app, start_server, own_cache):
    app = new_app(url=start_server().url, phone=True)
    app.open("/analysis", variant="russian", fen="W:WKa1,Ke1:BKh6,Ka7")
    app.button("Get the exact result").click()
    expect(app.page.get_by_text(re.compile(r"About [\d,]+ MB and \d+ minute"))).to_have_count(2)
    app.button("Build: Up to 5 pieces").click()
    app.page.get_by_role("progressbar").wait_for()
    app.check_accessibility()
    app.screenshots("analysis-tables")
    wait_for(lambda: list(own_cache.glob("*/russian/0202.bin")))
    app.button("Stop").last.click()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    expect(app.page.get_by_text("Ready")).to_have_count(0)
    press(app, "Escape")
    app.expect_text("By the endgame tables")


def test_the_library_s_moves_are_counted_and_played(app):
    start = '[FEN "W:W33,44:B7,9"]'
    games = [("33-28", "2-0"), ("33-28", "1-1"), ("33-28 7-12", "2-0"), ("44-40", "0-2")]
    text = "".join(f'{start}[Result "{result}"] 1. {moves} *\n' for moves, result in games)
    app.api.post(f"{app.url}/api/v1/library/import", data=text.encode()).body()
    open_quietly(app, fen="W:W33,44:B7,9")
    app.button("Played here").click()
    row = app.page.get_by_role("row").nth(1)
    expect(row).to_have_accessible_name("33-28 3 White won 2, drawn 1, Black won 0")
    app.link("4 games with this position").wait_for()
    app.check_accessibility()
    app.screenshots("analysis-explorer")
    row.click()
    app.button("7-12").wait_for()
    app.play("9-14")
    app.expect_text("None of your games reached this position.")


def test_the_whole_screen_is_accessible_and_fits_a_phone(new_app):
    app = new_app(phone=True).open("/analysis", variant="international")
    paste(app, ANNOTATED)
    expect_current(app, "14x23! $140")
    press(app, "Home")
    expect(app.page.locator(LINES)).to_have_count(3)
    assert app.overflow() == (0, 0)
    app.check_accessibility()
    app.screenshots("analysis")
