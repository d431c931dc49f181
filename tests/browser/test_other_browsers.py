"""A whole game with a reload, in WebKit, which is Safari's engine, and in Firefox."""

import os
import random
import re
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from damka import Board
from tests.browser import webdrivers
from tests.browser.driver import TIMEOUT_MS

# With four men against twelve the game is soon over.
ODDS = "W:Wa1,c1,c3,e3:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6"
_READ_GAME = """
    const all = (selector) => [...document.querySelectorAll(selector)];
    const pieces = all("[data-piece]").map((each) => each.dataset);
    return {
        moves: all(".move-list .move").map((move) => move.textContent),
        pieces: Object.fromEntries(pieces.map(({square, piece}) => [square, piece])),
        myTurn: all(".board-active [data-square]").length > 0,
        result: all(".play-over .play-status h2").map((title) => title.textContent).join(),
        faults: [...(window.faults ?? []), ...all("[role=alert]").map((e) => e.textContent)],
        tooWide: document.documentElement.scrollWidth > innerWidth,
    };
"""
_NOTE_FAULTS = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def browser(request, tmp_path_factory):
    with getattr(webdrivers, request.param)(tmp_path_factory.mktemp("browser")) as opened:
        opened.set_window_size(520, 860)
        yield opened


@pytest.fixture(params=["shared_server", "host"], ids=["server", "site"])
def address(request):
    return request.getfixturevalue(request.param).url


def settled(browser, after=0):
    """What the page shows once it has more half-moves than that, and waits for the player."""

    def read(_browser):
        shown = browser.execute_script(_READ_GAME)
        assert (shown["faults"], shown["tooWide"]) == ([], False)
        return len(shown["moves"]) >= after and (shown["myTurn"] or shown["result"]) and shown

    return WebDriverWait(browser, TIMEOUT_MS / 1000, poll_frequency=0.1).until(read)


def reload(browser):
    """As a person does. Firefox's driver would force it, which goes past the service worker."""
    browser.execute_script("window.isOld = true; setTimeout(() => location.reload())")
    waiting = WebDriverWait(browser, TIMEOUT_MS / 1000, 0.1, [WebDriverException])
    waiting.until(lambda _: browser.execute_script("return !window.isOld"))
    browser.execute_script(_NOTE_FAULTS)


def play(browser, move, *, drag):
    names = re.split("[-x:]", str(move))
    squares = [browser.find_element("css selector", f'[data-square="{name}"]') for name in names]
    pointer = ActionChains(browser, duration=0)
    if drag:
        pointer.drag_and_drop(*squares)
    else:
        for square in squares:
            pointer.click(square)
    pointer.perform()


def test_a_game_is_played_to_its_end_and_outlasts_a_reload(browser, address):
    chance = random.Random(1)
    browser.get(f"{address}/play?variant=russian&level=hard&color=white&fen={ODDS}")
    browser.execute_script(_NOTE_FAULTS)
    board, shown = Board("russian", ODDS), settled(browser)
    while not shown["result"]:
        move = chance.choice(board.legal_moves)
        play(browser, move, drag=not board.moves)
        board.push(move)
        shown = settled(browser, after=len(board.moves) + (not board.outcome()))
        if not board.outcome():
            board.push(shown["moves"][-1])
        assert shown["moves"] == [str(each) for each in board.moves]
        assert shown["pieces"] == {square.name: piece for square, piece in board.pieces().items()}
        if len(board.moves) == 2:
            reload(browser)
            assert settled(browser) == shown
    assert (board.outcome().winner, shown["result"]) == ("black", "You lost")
    if folder := os.environ.get("DAMKA_SCREENSHOTS"):
        browser.save_screenshot(Path(folder, f"{browser.name}.png"))
