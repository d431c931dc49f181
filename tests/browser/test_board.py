"""Entering moves, in games for two at one device."""

import pytest
from playwright.sync_api import expect

TWO_WAYS_TO_25 = "W:WK8:B12,30,32,37"
ROUND_TRIP = "W:W33:B5,18,19,28,29"
TURKISH_STROKE = "B:W22,23,31,32,34,40:BK35"


def start(app, fen="", variant="international"):
    app.open("/play", opponent="local", variant=variant, fen=fen).wait_for_turn()
    return app


def notice(app):
    return app.page.locator(".board-notice")


def test_only_dark_squares_are_named_and_flipping_turns_them_round(app):
    start(app, variant="russian")
    assert app.page.locator("[data-square]").count() == 32
    assert sorted(app.pieces().values()) == ["b"] * 12 + ["w"] * 12
    a1, h8 = app.centre("a1"), app.centre("h8")
    assert a1[0] < h8[0]
    assert a1[1] > h8[1]
    app.button("Flip the board").click()
    assert (app.centre("h8"), app.centre("a1")) == (a1, h8)
    app.play("c3-d4")
    app.expect_moves("c3-d4")


def test_drag_keys_and_typing(app):
    start(app)
    app.drag("32", "23")
    expect(notice(app)).to_have_text("A man moves one square diagonally forward.")
    app.drag("32", "28")
    app.expect_moves("32-28")

    app.wait_for_turn()
    app.square("19").focus()
    for key in ["Enter", "ArrowDown", "ArrowLeft", "Enter"]:
        app.page.keyboard.press(key)
    app.expect_moves("32-28", "19-23")
    expect(app.square("23")).to_be_focused()
    expect(app.square("23")).to_have_accessible_name("23, black man")

    app.type("28 19")
    app.expect_moves("32-28", "19-23", "28x19")
    expect(app.page.locator(".board [aria-live=polite]")).to_have_text("White: 28 to 19, takes 23")
    expect(app.square("23")).to_be_focused()


def test_typing_takes_short_forms_and_explains_the_rest(app):
    start(app, variant="russian")
    for text, why in [("c3", "Write it like c3-d4"), ("c3-c4", "no dark square c4")]:
        app.type(text)
        expect(notice(app)).to_contain_text(why)
    for text in ["cd4", "F6 - E5", "d:f6"]:
        app.type(text)
    app.expect_moves("c3-d4", "f6-e5", "d4:f6")


def test_touch_taps_and_drags_and_the_page_does_not_scroll(new_app):
    app = start(new_app(phone=True))
    for square in ["32", "28"]:
        app.page.touchscreen.tap(*app.centre(square))
    app.expect_moves("32-28")

    app.wait_for_turn()
    finger = app.page.context.new_cdp_session(app.page)
    for kind, square in [("touchStart", "19"), ("touchMove", "23"), ("touchEnd", None)]:
        points = [dict(zip("xy", app.centre(square), strict=True))] if square else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    app.expect_moves("32-28", "19-23")
    assert app.overflow() == (0, 0)
    assert app.page.locator(".board-surface").bounding_box()["width"] == 390


def test_an_ambiguous_capture_is_drawn_and_picked(app):
    start(app, TWO_WAYS_TO_25)
    app.click("8", "25")
    expect(app.page.locator(".arrow")).to_have_count(2)
    assert app.pieces()["8"] == "W"
    app.check_accessibility()
    app.screenshots("ambiguous")
    app.page.get_by_role("button", name="8x26x48x25").click()
    app.expect_moves("8x26x48x25")
    assert app.pieces() == {"25": "W", "32": "b"}

    app.take_back()
    app.click("8", "25", "32")
    app.expect_moves("8x21x43x25")


def test_a_capture_may_end_where_it_began(app):
    start(app, ROUND_TRIP)
    for clicks in ["33x22x13x24x33", "33x24x13x22x33", "33x33"]:
        app.play(clicks)
        expect(app.page.locator(".move")).to_have_count(1)
        assert app.pieces() == {"33": "w", "5": "b"}
        app.take_back()


def test_a_square_that_could_be_a_hop_or_the_end_is_a_hop(app):
    # The king can stop on f4 after going round, or pass through it at once.
    fen = "W:WKc1:Bb8,e7,g7,e5,g5,e3"
    start(app, fen, "russian")
    app.click("c1", "f4")
    app.expect_piece("f4", "W")
    expect(app.page.locator(".dimmed")).to_have_count(1)
    app.expect_moves()


def test_jumped_pieces_stay_until_the_move_ends_and_escape_takes_it_back(app):
    start(app, TURKISH_STROKE)
    before = app.pieces()
    app.click("35", "49", "27")
    expect(app.page.locator(".dimmed")).to_have_count(2)
    assert app.pieces()["40"] == "w"
    app.click("49")
    expect(notice(app)).to_contain_text("cannot be jumped twice")
    app.click("21")
    expect(notice(app)).to_have_text("The capture must go on.")
    app.page.keyboard.press("Escape")
    app.expect_piece("35", "B")
    assert app.pieces() == before
    app.play("35x29")
    app.expect_moves("35x49x27x18x29")


def test_a_crowning_in_mid_capture_shows_when_it_happens(app):
    start(app, "W:Wb6:Bc7,f6", "russian")
    app.click("b6", "d8")
    app.expect_piece("d8", "W")
    expect(app.page.locator(".board .piece-ring")).to_have_count(1)
    app.click("h4")
    app.expect_text("White wins")
    app.expect_text("Black has no pieces left")
    assert app.pieces() == {"h4": "W"}


def test_a_capture_is_animated_hop_by_hop(new_app):
    app = start(new_app(motion=True), TURKISH_STROKE)
    app.page.evaluate("""() => {
        window.dimmed = [];
        const board = document.querySelector(".drawing");
        const note = () => dimmed.push(board.querySelectorAll(".dimmed").length);
        new MutationObserver(note).observe(board, {subtree: true, attributeFilter: ["class"]});
    }""")
    app.play("35x29")
    expect(app.page.locator(".leaving")).to_have_count(4)
    assert [n for n in dict.fromkeys(app.page.evaluate("dimmed")) if n] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("variant", "fen", "clicks", "why", "marked"),
    [
        ("international", "W:W22,45:B5,28", "45-40", "You must capture.", 1),
        ("international", "W:W32,34:B18,27,29", "32x21", "You must take the most: 34 takes 2.", 1),
        ("international", "W:W13:B5,7,8", "13x2x11", "Not crowned", 0),
        ("russian", "W:WKa1:Bf4,c3", "a1:d4", "must land where its capture can go on", 1),
        ("international", "W:W32,34:B18,27,29", "32", "You must take the most: 34 takes 2.", 1),
        ("international", "W:W22,45:B5,28", "45", "You must capture.", 1),
        ("international", "W:W41,46:B5", "46", "This piece has no move.", 0),
        ("international", "W:W41,46:B5", "5", "the other side's", 0),
        ("russian", "W:Wc3:Bh8", "c3-b2", "only forward", 0),
    ],
)
def test_what_looks_like_a_bug_is_explained(app, variant, fen, clicks, why, marked):
    start(app, fen, variant).play(clicks)
    expect(notice(app)).to_contain_text(why)
    expect(app.page.locator(".mark")).to_have_count(marked)


def test_taps_made_before_the_legal_moves_arrive_are_not_lost(app):
    held = []
    app.page.route_web_socket("**/live?*", lambda _socket: None)
    start(app)
    app.page.route("**/moves", lambda route: held.append(route), times=1)
    app.page.evaluate("performance.now = () => 0")
    app.play("32-28")
    app.expect_piece("28", "w")
    app.click("19", "23")
    held[0].continue_()
    app.expect_moves("32-28", "19-23")


def test_a_refusal_is_still_told_while_the_server_is_away(app):
    app.allow_errors("ERR_FAILED")
    start(app).page.route("**/position", lambda route: route.abort())
    app.play("32-23")
    expect(notice(app)).to_have_text("That move is not allowed.")


def test_the_choice_of_capture_takes_the_focus_and_its_number_keys(app):
    start(app, TWO_WAYS_TO_25)
    app.square("8").press("Enter")
    app.square("25").press("Enter")
    choices = app.page.locator(".board-choices .notation")
    expect(choices.first).to_be_focused()
    second = choices.nth(1).inner_text().split()[-1]
    app.page.keyboard.press("2")
    app.expect_moves(second)
    expect(app.square("25")).to_be_focused()

    app.button("Take back").press("Enter")
    app.expect_moves()
    expect(app.square("25")).to_be_focused()
    app.type("8x25")
    expect(choices.first).to_be_focused()
    app.page.keyboard.press("Escape")
    expect(app.square("25")).to_be_focused()


def test_a_move_typed_when_none_is_possible_is_answered(app):
    start(app, "W:W32:B28,1").play("32x23")
    app.expect_moves("32x23")
    app.button("Resign").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    app.expect_text("White wins")
    app.page.keyboard.type("1-6\n")
    expect(notice(app)).to_have_text("No move can be made here right now.")

    start(app).play("32-28")
    app.wait_for_turn()
    app.page.keyboard.press("Home")
    app.expect_piece("32", "w")
    app.page.keyboard.type("19-23\n")
    expect(notice(app)).to_have_text("No move can be made here right now.")
