"""Using the page as a person does."""

import json
import os
import re
from itertools import product
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from tests.browser.worker_api import CATCH_WORKER, WorkerApi

UI = Path(__file__).parents[2] / "ui"
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}
# Long enough for the engine to be compiled on a busy machine.
TIMEOUT_MS = int(os.environ.get("DAMKA_BROWSER_TIMEOUT", "90")) * 1000

_READ_PIECES = "all => Object.fromEntries(all.map(e => [e.dataset.square, e.dataset.piece]))"
_FOLLOW_LINK = """async (href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
    link.click();
    link.remove();
    await new Promise((resolve) => setTimeout(resolve));
}"""


def json_of(response):
    """What the page was answered. A slow answer's body comes after pulses and a line of headers."""
    return json.loads(response.text().splitlines()[-1])


class App:
    """One tab. `page` is Playwright's, and `api` sends requests as this browser."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.base = urlsplit(url).path
        """The path that the app is served under, which only the browser edition has."""
        self.api = WorkerApi(page, url, self.base) if self.base else page.request
        if self.base:
            page.add_init_script(CATCH_WORKER)
        self._errors = []
        # The board asks the rules why a move is illegal, and Chromium logs their refusal.
        self._allowed = ["422.*/api/v1/position$"]
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} {message.location['url']}")

    def allow_errors(self, *patterns):
        """Expect console errors that match, such as "404" for a request that is meant to fail."""
        self._allowed += patterns

    def errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._allowed)]

    def open(self, path="/", **query):
        """Load an address; keywords are added to its query.

        Where the browser edition is running it follows links, which spares a start of Python.
        """
        separator = "&" if "?" in path else "?"
        address = self.url + path + (separator + urlencode(query) if query else "")
        if self.base and self.page.url.startswith(self.url) and "lang=" not in address:
            for each in (f"{self.url}/nowhere", address):
                self.page.evaluate(_FOLLOW_LINK, each)
        else:
            self.page.goto(address)
        return self

    def switch_profile(self, profile_id):
        """Behind the page's back, so what it still asks as the old profile is refused."""
        self.allow_errors("409")
        assert self.api.put(f"{self.url}/api/v1/profile", data={"id": profile_id}).ok

    def second_tab(self):
        """The same address in another tab of the same browser."""
        tab = App(self.page.context.new_page(), self.url)
        tab._errors = self._errors
        tab.page.goto(self.page.url)
        return tab

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def expect_text(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def wait_for_turn(self):
        """Wait until the main board takes input."""
        self.page.locator(".board-active [data-square]").first.wait_for()

    def click(self, *squares):
        for name in squares:
            self.page.mouse.click(*self.centre(name))

    def play(self, *moves):
        """Click each move's start and landings, as soon as the board takes a move."""
        for move in moves:
            self.wait_for_turn()
            self.click(*re.split("[-x:]", move))

    def drag(self, start, end):
        self.wait_for_turn()
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(end), steps=3)
        self.page.mouse.up()

    def type(self, move):
        """Type a move, wherever the focus is."""
        self.wait_for_turn()
        self.page.keyboard.type(move + "\n")

    def take_back(self):
        """Take a game's only turn back, and wait for the board."""
        self.button("Take back").click()
        self.expect_moves()
        self.wait_for_turn()

    def expect_moves(self, *moves):
        """Wait until the move list holds just these moves."""
        expect(self.page.locator(".move-list .move")).to_have_text(list(moves))

    def game(self):
        """The game on this page, as the server has it."""
        self.page.wait_for_url("**/game/*")
        return self.api.get(self.page.url.replace("/game/", "/api/v1/games/")).json()

    def overflow(self):
        """How far the page can be scrolled, to the right and down."""
        return tuple(
            self.page.locator("html").evaluate(
                "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
            )
        )

    def centre(self, name):
        """Where a square is on the screen, once it has been scrolled into view."""
        return self.square(name).evaluate("""square => {
            square.scrollIntoView({block: "nearest"});
            const box = square.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""")

    def pieces(self):
        """What stands on the main board now, as {"32": "w"}."""
        self.page.locator("[data-square]").first.wait_for()
        return self.page.locator("[data-piece]").evaluate_all(_READ_PIECES)

    def expect_piece(self, name, piece):
        """Wait until the square holds that piece, or with None is empty."""
        content = f'[data-piece="{piece}"]' if piece else ":not([data-piece])"
        expect(self.page.locator(f'[data-square="{name}"]{content}')).to_be_attached()

    def check_accessibility(self):
        """Fail on anything that axe finds on the page as it is now."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((UI / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        faults = [
            f"{rule['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for rule in found
            for node in rule["nodes"][:3]
        ]
        assert not faults, "\n\n".join(faults)

    def screenshot(self, name, *, full_page=False):
        """Save NAME.png in the folder DAMKA_SCREENSHOTS, if that is set."""
        if folder := os.environ.get("DAMKA_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"), full_page=full_page)

    def screenshots(self, name, *, full_page=False):
        """Like `screenshot`, at both sizes, in both languages and both themes."""
        if not os.environ.get("DAMKA_SCREENSHOTS"):
            return
        page, viewport = self.page, self.page.viewport_size
        for _ in range(2):
            page.locator(".shell-tools > [lang]").dispatch_event("click")
            lang = page.locator("html").get_attribute("lang")
            for size, theme in product(["phone", "desktop"], ["dark", "light"]):
                page.set_viewport_size(PHONE if size == "phone" else DESKTOP)
                page.emulate_media(color_scheme=theme)
                self.screenshot(f"{name}-{size}-{lang}-{theme}", full_page=full_page)
        page.set_viewport_size(viewport)
