"""Playing with the coach: grades, the pause at a blunder, and its three choices."""

import re
from typing import NamedTuple

import pytest
from playwright.sync_api import expect


class Trap(NamedTuple):
    variant: str
    fen: str
    blunder: str


WHITE = "f4,c3,e3,b2,d2,f2,h2,a1,c1,e1,g1"
BLACK = "b8,d8,f8,h8,a7,c7,e7,g7,d6,f6,h6,a5"
# In each, the blunder lets Black give one man and take two.
TRAPS = [
    Trap("international", "W:W27,30,31,33,34,36,37,39-50:B1-11,13-20", "33-29"),
    Trap("russian", f"W:Wa3,{WHITE}:B{BLACK}", "a3-b4"),
]
on_both_boards = pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap.variant)


def blunder(app, trap):
    """Returns the pieces from before the blunder."""
    app.open("/play", variant=trap.variant, fen=trap.fen, level="novice", coach=1)
    before = app.pieces()
    app.play(trap.blunder)
    app.expect_text(f"{trap.blunder} is a blunder")
    return before


@on_both_boards
def test_the_pause_shows_the_threat_survives_a_reload_and_takes_the_move_back(app, trap):
    before = blunder(app, trap)
    app.page.reload()
    verdict = app.game()["coach"]["verdict"]
    app.expect_text(verdict["text"]["en"])
    expect(app.page.locator(".arrow")).to_have_count(3)
    app.screenshots(f"pause-{trap.variant}")

    for move in verdict["refutation"]:
        for landing in move["path"][1:]:
            app.button("One step forward").click()
            expect(app.square(landing)).to_have_attribute("data-piece", re.compile("."))
    expect(app.button("One step forward")).to_be_disabled()
    assert len(app.game()["moves"]) == 1

    app.button("Take it back and try again").click()
    app.wait_for_turn()
    app.expect_moves()
    assert app.pieces() == before


@on_both_boards
def test_a_better_move_is_shown_and_can_then_be_played(app, trap):
    before = blunder(app, trap)
    verdict = app.game()["coach"]["verdict"]
    app.button("Show a better move").click()
    app.expect_text(verdict["advice"]["en"])
    assert app.pieces() == before
    app.check_accessibility()
    app.screenshots(f"better-{trap.variant}")

    app.button("Take it back and try again").click()
    app.wait_for_turn()
    expect(app.page.locator(".arrow")).to_have_count(1)
    app.play(verdict["better"][0]["text"])
    app.expect_text("Best move")


@on_both_boards
def test_playing_on_lets_the_computer_reply(new_app, trap):
    app = new_app(phone=True)
    blunder(app, trap)
    for height in [844, 664]:
        app.page.set_viewport_size({"width": 390, "height": height})
        assert app.overflow() == (0, 0)
    app.button("Play through").click()
    expect(app.button("Pause")).to_be_visible()
    app.button("Play on").click()
    app.wait_for_turn()
    expect(app.page.locator(".move").first).to_have_text(f"{trap.blunder}??")
    assert app.pieces() == app.game()["position"]["pieces"]
    expect(app.page.locator(".move")).to_have_count(2)


@pytest.mark.both_editions
def test_a_shot_that_was_found_is_praised(app):
    app.open("/play", variant="russian", fen=f"B:Wb4,{WHITE}:B{BLACK}", color="black", coach=1)
    app.play("d6-e5")
    praise = app.page.locator(".callout.tone-good")
    expect(praise).to_be_visible()
    verdict = app.game()["coach"]["verdict"]
    assert verdict["shot"] == "found"
    expect(praise).to_have_text(verdict["text"]["en"])


def test_the_coach_warns_of_a_threat_when_asked(app):
    app.open("/play", variant="russian", fen=f"W:Wb4,{WHITE}:B{BLACK}", coach=1)
    app.wait_for_turn()
    expect(app.page.locator(".arrow")).to_have_count(0)
    app.page.get_by_label("Warn me of threats").check()
    expect(app.page.locator(".callout.tone-warn")).to_contain_text("d6-e5")
    expect(app.page.locator(".arrow")).to_have_count(1)
    app.screenshots("threat")
    app.button("More").click()
    app.page.locator(".menu-popup").get_by_label("Warn me of threats").uncheck()
    expect(app.page.locator(".arrow")).to_have_count(0)


def test_a_move_can_be_asked_about_without_playing_it(app):
    trap = TRAPS[1]
    app.open("/play", variant=trap.variant, fen=trap.fen, level="novice", coach=1)
    app.wait_for_turn()
    app.button("Why not this?").click()
    app.play(trap.blunder)
    expect(app.page.get_by_role("link", name=re.compile("^Lesson"))).to_be_visible()
    app.button("Back").click()
    app.expect_moves()
