"""Games and positions coming to the analysis board, and leaving it."""

import pytest
from playwright.sync_api import expect

from damka import Board
from tests.browser.analysing import (
    copied,
    drop,
    expect_current,
    expect_tree,
    open_quietly,
    paste,
    press,
)


def test_the_one_box_takes_a_fen_a_line_from_it_and_a_game(app):
    open_quietly(app, variant="russian")
    paste(app, "W:W31-32,K46:B5")
    app.expect_piece("46", "W")
    assert app.pieces() == {"31": "w", "32": "w", "46": "W", "5": "b"}
    app.play("31-26")
    paste(app, "5-10 (5-10 {Or so} 32-27) 32-28")
    expect_tree(app, "31-26", "5-10", "32-28", "2. 32-27")
    expect_current(app, "32-28")
    app.expect_text("Or so")

    app.page.evaluate("navigator.clipboard.writeText('1.cd4 fe5 2.d:f6')")
    press(app, "ControlOrMeta+v")
    expect_tree(app, "c3-d4", "f6-e5", "d4:f6")
    app.expect_piece("f6", "w")


def test_bad_text_is_explained_and_costs_nothing(app):
    app.allow_errors("422")
    open_quietly(app, moves="34-30")
    box = app.page.get_by_label("FEN, PDN or a list of moves")
    app.button("Open").click()
    for text, words in [
        ("<b>hello</b>", "This is not a FEN, a game in PDN or a list of moves."),
        ("W:W3,51:B20", "The man on 3 is on its last row"),
    ]:
        box.fill(text)
        app.button("Load").click()
        app.expect_text(words)
        expect(box).to_have_value(text)
        expect_tree(app, "34-30")
    app.check_accessibility()
    app.screenshots("analysis-open")
    box.fill(text := "1. 32-28 19-23 2. 31-27")
    app.button("Load").click()
    app.expect_text("Line 1, move 2. 31-27: You must capture.")
    expect_tree(app, "34-30")
    app.button("Change the text myself").click()
    expect(box).to_have_value(text)
    app.button("Load").click()
    app.button("Open anyway").click()
    expect_tree(app, "32-28", "19-23")
    app.expect_text("31-27")


def test_a_dropped_file_offers_its_games(app):
    app.allow_errors("422")
    open_quietly(app)
    drop(app, bytes(range(256)))
    app.expect_text("This is not a text file")
    app.button("Close").click()
    games = '[White "Иванов"] 1. c3-d4 *\n[White "<i>Петров</i>"] 1. e3-f4 f6-g5 *'
    drop(app, games.encode("cp1251"))
    app.button("Import all into My games").wait_for()
    app.screenshots("analysis-games")
    app.page.get_by_role("button", name="<i>Петров</i>").click()
    expect_tree(app, "e3-f4", "f6-g5")


def test_a_link_the_fen_and_the_files_are_of_the_position_on_the_board(app, new_app):
    open_quietly(app, variant="brazilian", moves="c3-d4 f6-e5 d4:f6", ply=2, color="black")
    board = Board("brazilian")
    board.push("c3-d4")
    board.push("f6-e5")
    assert copied(app, "Copy the FEN") == board.fen()

    friend = open_quietly(new_app(), copied(app, "Copy the link").removeprefix(app.url))
    expect_tree(friend, "c3-d4", "f6-e5", "d4:f6")
    expect_current(friend, "f6-e5")
    assert friend.centre("a1")[1] < friend.centre("h8")[1]

    app.button("Share").click()
    for name, content in [
        ("Diagram, SVG", board.fen().encode()),
        ("Diagram, PNG", b"\x89PNG"),
        ("PDN file", b"1. c3-d4 f6-e5 2. d4xf6"),
    ]:
        with app.page.expect_download() as download:
            app.page.get_by_text(name).click()
        assert content in download.value.path().read_bytes()
    app.check_accessibility()
    app.screenshots("analysis-share")


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"variant": "chess"}, "There is no such rule set."),
        ({"variant": "russian", "fen": "W:Wa2:Bb8"}, "a2 is a light square."),
        ({"game": "gone"}, "There is nothing at this address."),
    ],
)
def test_a_bad_address_is_explained_and_has_a_way_out(app, query, words):
    app.allow_errors("422", "404")
    open_quietly(app, **query).expect_text(words)
    app.link("New analysis").click()
    app.expect_piece("32", "w")


# As Safari before 18.4 is on plain HTTP: no clipboard API, and no copying without a selection.
OLD_SAFARI = """
    window.clipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", {value: undefined});
    const run = document.execCommand.bind(document);
    document.execCommand = (name) => String(getSelection()) !== "" && run(name);
"""


def test_copying_works_without_the_clipboard_api(app):
    app.page.add_init_script(OLD_SAFARI)
    open_quietly(app, variant="russian", moves="c3-d4").button("Share").click()
    app.button("Copy the link").click()
    app.expect_text("Copied")
    link = f"{app.url}/analysis?variant=russian&moves=c3-d4"
    assert app.page.evaluate("clipboard.readText()") == link
    expect(app.button("Copy the link")).to_be_focused()


def test_a_doubtful_text_is_opened_only_after_its_warning(app):
    paste(open_quietly(app), "1. 32-28 19-23 5. 28x19")
    app.expect_text("Move 2 is missing or misnumbered")
    app.button("Open anyway").click()
    expect_current(app, "28x19")


def test_a_dropped_file_s_encoding_can_be_changed(app):
    text = '[Event "Latvijas čempionāts"][White "Bērziņš"][Black "Kalniņš"] 1. 32-28 *'
    drop(open_quietly(app), text.encode("cp1257"))
    app.page.get_by_label("Encoding").select_option("cp1252")
    app.expect_text("Bçrziòð")
    app.page.get_by_label("Encoding").select_option("cp1257")
    app.expect_text("Bērziņš")
    app.button("Load").click()
    app.expect_text("Bērziņš – Kalniņš")
