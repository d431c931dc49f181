"""In what a phone's browser leaves of the screen, the verdict and the way on are in view."""

import pytest
from playwright.sync_api import expect

from damka import Board
from damka.learn.puzzles.collection import shipped
from damka.rules.replay import replay
from tests.browser.test_coached_play import TRAPS
from tests.browser.test_review import saved
from tests.coach.examples import SHOT_FEN
from tests.fixtures.process import Server


@pytest.fixture(scope="module")
def phone_server(bundle, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("phones")) as server:
        yield server


@pytest.fixture
def app(new_app, phone_server):
    return new_app(url=phone_server.url, phone=True)


def expect_in_view(app, name, *selectors, scrolls=False):
    """All that they match is wholly in view: on both phones, and in both languages."""
    page = app.page
    for _ in range(2):
        page.locator(".shell-tools > [lang]").dispatch_event("click")
        for width, height in [(390, 664), (360, 640)]:
            page.set_viewport_size({"width": width, "height": height})
            lang = page.locator("html").get_attribute("lang")
            app.screenshot(f"small-{name}-{lang}-{width}")
            for selector in selectors:
                expect(page.locator(selector).first).to_be_visible()
                for element in page.locator(selector).all():
                    expect(element).to_be_in_viewport(ratio=0.98)
            assert scrolls or app.overflow() == (0, 0)


ACTIONS = ".panel-actions > .button"


def test_a_lessons_answer_and_its_buttons(app):
    app.open("/learn/international/three-for-one", exercise=1).wait_for_turn()
    expect_in_view(app, "lesson", ".learn-task h3", ACTIONS)
    app.play("34-30")
    app.expect_text("Not quite")
    expect_in_view(app, "lesson-wrong", ".callout", ACTIONS)
    app.button("Try again").click()
    app.play("34-29", "39x28x17x8")
    app.expect_text("Solved!")
    expect_in_view(app, "lesson-solved", ".callout", ACTIONS)


def test_the_explorers_rows(app):
    for move in "32-28", "33-28", "31-27":
        saved(app, replay("international", None, [move]))
    app.open("/analysis", variant="international").button("Played here").click()
    expect_in_view(app, "explorer", ".analysis-explorer tbody tr:nth-child(-n + 2)", scrolls=True)


def test_a_solved_puzzle(app):
    puzzle = shipped("russian").path[0]
    app.open("/puzzles", variant="russian", mode="rated").wait_for_turn()
    expect_in_view(app, "selectors", ".puzzles-filters select")
    app.open("/puzzles", variant="russian", id=puzzle.id)
    app.play(puzzle.solution[0])
    for move in puzzle.solution[2::2]:
        app.expect_text("Right!")
        app.play(move)
    app.expect_text("Solved!")
    expect_in_view(app, "puzzle", ".callout", ACTIONS)


def test_the_pause_and_a_note_leave_the_moves_and_the_buttons(app):
    trap, history = TRAPS[0], [".play-steps .button", ".move[aria-current]"]
    app.open("/play", fen=trap.fen, level="novice", coach=1).play(trap.blunder)
    app.expect_text("is a blunder")
    expect_in_view(app, "pause", ".callout", ".play-choices .button", *history)
    app.button("Play on").click()
    app.wait_for_turn()
    app.button("Hint").click()
    app.expect_text("Hint 1 of 3")
    expect_in_view(app, "coached-hint", ".callout", ".panel-tools .button", *history)

    app.open("/play", opponent="local").play("32-28")
    app.wait_for_turn()
    app.button("Hint").click()
    app.expect_text("Hint 1 of 3")
    expect_in_view(app, "hint", ".callout", ".panel-tools .button", *history)


def test_an_invitation_and_an_offer(new_app, club):
    host, guest = new_app(url=club.url, phone=True), new_app(url=club.url)
    host.open("/play", opponent="friend", minutes=30).button("Copy the link").wait_for()
    expect_in_view(host, "invitation", ".play-share .button", ".play-steps .button")
    guest.page.goto(host.page.url)
    host.play("32-28")
    guest.play("19-23")
    guest.button("Offer a draw").click()
    host.expect_text("offers a draw")
    expect_in_view(host, "offer", ".callout .button", ".panel-tools .button", ".play-steps .button")


def test_a_reviews_comment_and_its_retry(app):
    board = Board(fen=SHOT_FEN)
    board.push("44-40")
    app.open(saved(app, board), move=1).link("Retry as White").wait_for()
    expect_in_view(app, "review", ".callout", ".coach-buttons .button", scrolls=True)
    app.link("Retry as White").click()
    app.play("45-40")
    app.expect_text("You missed a shot")
    expect_in_view(app, "retry", ".callout", ACTIONS)
