"""Setting a position up."""

import pytest
from playwright.sync_api import expect

from tests.browser.analysing import open_quietly


def place(app, tool, *squares):
    app.page.get_by_label(tool).check()
    app.click(*squares)


def test_a_position_is_set_up_mended_and_analysed(app):
    app.allow_errors("422")
    open_quietly(app, variant="russian")
    app.link("Editor").click()
    app.button("Clear").click()
    app.expect_text("The board is empty")
    place(app, "White man", "c3", "e3", "d8", "g3", "g3")
    app.expect_text("The man on d8 is on its last row")
    expect(app.button("Analyse")).to_be_disabled()
    app.check_accessibility()
    app.screenshots("editor")

    app.page.reload()
    app.expect_piece("d8", "w")
    place(app, "White king", "d8")
    app.expect_text("Black has no pieces")
    expect(app.button("Play the computer")).to_be_disabled()
    place(app, "Black man", "h6")
    place(app, "Eraser", "e3")
    app.drag("h6", "a7")
    app.page.get_by_label("Black to move").check()
    expect(app.page.get_by_label("FEN")).to_have_value("B:WKd8,c3:Ba7")
    app.link("Analyse").click()
    app.page.wait_for_url("**/analysis?*")
    app.button("Share").wait_for()
    app.play("a7-b6")
    app.expect_piece("b6", "b")
    assert app.pieces() == {"d8": "W", "c3": "w", "b6": "b"}


@pytest.mark.both_editions
def test_a_typed_position_is_played_against_the_computer(app):
    app.allow_errors("422")
    app.open("/editor", fen="B:WK41,K47:B36")
    app.expect_text("Black has no move")
    app.page.get_by_label("FEN").fill("nonsense")
    app.expect_text("This is not a position in FEN")
    app.button("Start position").click()
    app.expect_text("20 pieces against 20")
    app.page.get_by_label("FEN").fill("W:W31-33:B1-2")
    app.expect_text("3 pieces against 2")
    app.link("Play the computer").click()
    app.button("Play").click()
    app.page.wait_for_url("**/game/*")
    assert app.game()["start"]["fen"] == "W:W31,32,33:B1,2"


def test_no_single_tap_loses_the_position(app):
    app.allow_errors("422")
    app.open("/editor", fen="B:W32,K46:B5")
    fen, rule_set = app.page.get_by_label("FEN"), app.page.get_by_label("Rule set")
    rule_set.select_option("russian")
    app.expect_piece("c3", "w")
    rule_set.select_option("international")
    expect(fen).to_have_value("B:W32,K46:B5")
    for action in ["Clear", "Start position"]:
        app.button(action).click()
        app.button("Undo").click()
        expect(fen).to_have_value("B:W32,K46:B5")

    fen.fill("W:Wc3:Bh8")
    expect(app.button("Analyse")).to_be_disabled()
    rule_set.select_option("brazilian")
    app.expect_text("1 piece against 1")
    assert app.pieces() == {"c3": "w", "h8": "b"}
