"""axe on every screen. A new screen is found by its routes.ts, and so cannot be forgotten."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, UI
from tests.browser.test_lessons import LESSON, SHOT

ROUTES = sorted(
    path
    for file in UI.glob("src/*/routes.ts")
    for path in re.findall(r'path: "(.+?)"', file.read_text("utf-8"))
)
MOVES = "32-28 18-23 37-32 23-29 33x24 20x29 34x23 17-22 28x17 19x26"


@pytest.fixture(scope="module")
def tournament(chromium, shared_server):
    context, api = chromium.new_context(), f"{shared_server.url}/api/v1/tournaments"
    wanted = {"name": "Кубок", "system": "swiss", "players": [*"АБВ"], "named_openings": True}
    tournament = context.request.post(api, data=wanted).json()["id"]
    assert context.request.post(f"{api}/{tournament}/rounds", data={"number": 1}).ok
    context.close()
    return tournament


@pytest.fixture(scope="module")
def game(chromium, shared_server):
    """A game's id. It also gives the lists something to show."""
    context = chromium.new_context()
    games = f"{shared_server.url}/api/v1/games"
    game = context.request.post(games, data={"opponent": "local"}).json()["id"]
    for number, move in enumerate(MOVES.split(), 1):
        sent = {"number": number, "move": move}
        assert context.request.post(f"{games}/{game}/moves", data=sent).ok
    assert context.request.put(f"{shared_server.url}/api/v1/repertoires/{game}/white").ok
    add_class(context.request, f"{shared_server.url}/api/v1")
    context.close()
    return game


def add_class(request, api):
    """The server's first, with a pupil and a task."""
    assert request.post(f"{api}/classes", data={"name": "Вторник"}).json()["id"] == 1
    assert request.post(f"{api}/classes/1/pupils", data={"name": "Ученица"}).ok
    task = {"kind": "puzzles", "due_on": str(date.today() + timedelta(days=7))}
    assert request.post(f"{api}/classes/1/homework", data=task).ok


@pytest.fixture(scope="module")
def lesson(chromium, shared_server):
    context = chromium.new_context()
    made = context.request.post(f"{shared_server.url}/api/v1/lessons", data=LESSON).json()
    context.close()
    return str(made["id"])


def address_of(route, game, lesson, tournament):
    if route == "/exercise":
        return f"{route}?variant=russian&fen={SHOT['fen']}"
    samples = {":variant": "russian", ":step": "two-for-one", ":id": game}
    samples |= {":opening": "kol", ":color": "white", ":quiz": "placement", ":lesson": lesson}
    samples |= {":class": "1", ":pupil": "1"}
    samples |= {":tournament": tournament}
    return re.sub(r":\w+", lambda name: samples[name[0]], route)


def settle(app):
    app.page.wait_for_load_state("networkidle")
    expect(app.page.locator("h1")).to_have_count(1)
    expect(app.page.locator(".state-loading")).to_have_count(0)
    expect(app.page.get_by_role("alert")).to_have_count(0)


# /play only leads on to a game's own screen. A seat needs a public server: see its own test.
@pytest.mark.parametrize(
    "route", [route for route in ROUTES if route != "/play" and "/seat/" not in route]
)
def test_a_screen_passes_axe_and_fits_a_phone(app, game, lesson, tournament, route):
    app.open(address_of(route, game, lesson, tournament))
    settle(app)
    app.check_accessibility()
    name = "-".join(re.findall(r"\w+", route)) or "home"
    app.screenshot(f"{name}-wide")

    app.button("Русский").click()
    app.page.set_viewport_size(PHONE)
    app.page.emulate_media(color_scheme="dark")
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")
    settle(app)
    app.screenshot(f"{name}-narrow")
    app.check_accessibility()
    assert app.overflow()[0] == 0
