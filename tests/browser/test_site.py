"""What only the browser edition does. The tests marked `both_editions` try its screens."""

import gzip
import json
import os
import random
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from damka import Board
from damka.browser.build import pages
from damka.browser.build.node import run_under_pyodide
from tests.browser.driver import UI, App

KILLS = int(os.environ.get("DAMKA_KILLS", "2"))
READY = "Damka now works without a connection."
SEARCHES = """
from damka import Board, Engine
from damka.rules import RULE_SETS

found = []
for variant, rules in RULE_SETS.items():
    engine = Engine(hash_mb=4)
    ending = "W:WK46,32:BK4,15" if rules.size == 10 else "W:WKa1,Kb2,Ke1:BKh6"
    for board in Board(variant), Board(variant, ending):
        result = engine.analyse(board, depth=11, lines=2)
        lines = [[line.score, *map(str, line.moves)] for line in result.lines]
        found.append([variant, result.nodes, lines, str(engine.probe(board))])
"""


@pytest.fixture
def edition():
    return "site"


def moves_shown(app):
    return app.page.locator(".move-list .move").all_text_contents()


def test_both_kernels_search_the_same_nodes_on_every_rule_set(site_folder, tmp_path, monkeypatch):
    # With only the tables that are built unasked, whatever the cache holds.
    monkeypatch.setattr("damka.engine.endgames.tablebase._shared", {})
    monkeypatch.setattr("damka.engine.endgames.tablebase.folder_of", lambda _rules: None)
    exec(SEARCHES, native := {})
    code = f"{SEARCHES}\nimport json; print(json.dumps(found))"
    assert json.loads(run_under_pyodide(UI, site_folder / "packs", code)) == native["found"]


def test_after_one_visit_all_of_it_works_with_no_network(app, host):
    asked = []
    app.page.context.on("request", lambda request: asked.append(request.url))
    app.open("/").expect_text(READY)
    manifest = app.page.context.new_cdp_session(app.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert {"192x192", "512x512"} <= {
        i["sizes"] for i in icons if (host.folder / i["src"]).exists()
    }

    app.open("/play", opponent="friend").expect_text("needs a Damka server")

    host.is_down = True
    app.page.goto(f"{host.url}/play?variant=brazilian&level=strong&coach=1")
    app.play("c3-d4")
    expect(app.page.locator(".move-list .move")).to_have_count(2)
    # The reader of encodings and the pairing library are each in a pack of their own.
    game = '[White "Иванов Пётр"] [Event "Первенство района"] 1. 32-28 *'.encode("cp1251")
    assert json.loads(app.api.post("/api/v1/library/import", game).text().splitlines()[-1])["added"]
    swiss = {"name": "Cup", "system": "swiss", "rounds": 2, "players": list("ABCDEF")}
    made = app.api.post("/api/v1/tournaments", swiss).json()
    assert app.api.post(f"/api/v1/tournaments/{made['id']}/rounds", {"number": 1}).ok
    app.link("Learn").first.click()
    app.page.locator("a[href*='/learn/']").first.wait_for()
    assert all(url.startswith((f"{host.url}/", "data:")) for url in asked)


def test_every_move_that_was_shown_outlives_a_killed_tab(app):
    chance, board = random.Random(1), Board()
    address = None
    for _ in range(KILLS):
        if board.outcome() or not address:
            board = Board()
            app.open("/play", level="novice", variant="international").wait_for_turn()
            address = app.page.url
        app.play(str(move := chance.choice(board.legal_moves)))
        app.page.locator(".move-list .move").nth(len(board.moves)).wait_for()
        app.page.wait_for_timeout(chance.choice([0, 0, 5, 20, 50, 150]))
        seen = moves_shown(app)
        assert seen[len(board.moves)] == str(move)
        killed, app = app, App(app.page.context.new_page(), app.url)
        with suppress(Error), killed.page.expect_event("crash"):
            killed.page.goto("chrome://crash")
        killed.page.close()
        app.page.goto(address)
        app.page.locator(".board-active [data-square], .play-over").first.wait_for()
        assert moves_shown(app)[: len(seen)] == seen
        board = Board()
        for text in moves_shown(app):
            board.push(text)


def test_two_tabs_share_one_game_and_lose_none_of_each_other_s_writes(app):
    app.open("/play", opponent="local", variant="russian").wait_for_turn()
    other = app.second_tab()
    other.play("c3-d4")
    app.expect_moves("c3-d4")
    for number, tab in enumerate((app, other)):
        tab.page.evaluate(
            """(tab) => { for (let i = 0; i < 15; i++) damkaWorker.postMessage({
                kind: "open", channel: 5000 + i,
                asked: {method: "POST", address: "/api/v1/profiles"},
                body: new TextEncoder().encode(JSON.stringify({name: `${tab} ${i}`})),
            })}""",
            number,
        )
    app.api.get("/api/v1/profile"), other.api.get("/api/v1/profile")
    first, second = (tab.api.get("/api/v1/profiles").json() for tab in (app, other))
    assert (len({each["name"] for each in first}), first) == (31, second)


def test_what_does_not_fit_in_the_browser_s_storage_is_refused_and_undone(app, host):
    app.allow_errors("fetching the script", "ERR_")
    host.refuses = "sw.js"  # Its cache would take the room.
    quota = {"origin": host.url.removesuffix(app.base), "quotaSize": 600_000}
    app.page.context.new_cdp_session(app.page).send("Storage.overrideQuotaForOrigin", quota)
    app.open("/play", opponent="local", variant="russian").play("c3-d4")
    noise = " ".join(f"{random.Random(number).getrandbits(64):x}" for number in range(50_000))
    refused = app.api.post("/api/v1/library/games", {"pdn": f"1. 32-28 {{{noise}}} *"})
    assert (refused.status, refused.json()["code"]) == (507, "storage_full")
    app.play("b6-a5")
    app.expect_moves("c3-d4", "b6-a5")
    assert app.api.get("/api/v1/library/games").json()["total"] == 1


@pytest.mark.parametrize(
    ("removal", "sentence"),
    [
        ("delete window.WebAssembly", "no WebAssembly, or it is switched off"),
        ("WebAssembly.validate = () => false", "no WebAssembly SIMD"),
        ("delete window.DecompressionStream", "no DecompressionStream"),
        ("Object.defineProperty(window, 'indexedDB', {})", "keep your games (IndexedDB)"),
    ],
)
def test_a_browser_that_lacks_something_is_told_what(app, removal, sentence):
    app.page.add_init_script(removal.replace("{})", "{value: undefined})"))
    app.open("/").expect_text(sentence)
    app.check_accessibility()


def test_a_broken_download_is_said_and_any_address_opens_through_the_404_page(app, host):
    app.allow_errors("404", "ERR_")
    host.has_404_page, host.refuses = True, "/packs/modules"
    app.open("/game/gone", lang="en").expect_text("The download did not finish")
    assert app.page.url.startswith(f"{host.url}/game/gone")


def test_a_new_version_waits_for_the_home_page_and_for_other_tabs(app, host, tmp_path):
    app.open("/play", opponent="local", variant="russian").play("c3-d4")
    app.expect_text(READY)
    later = shutil.copytree(
        host.folder, tmp_path / "later", ignore=lambda _, names: set(names) & {"learn", "openings"}
    )
    page = later / "index.html"
    page.write_text(page.read_text().replace("<body>", '<body data-version="later">'))
    worker = later / "sw.js"
    sections = json.loads(re.match("self.SITE = (.*);", worker.read_text())[1])["sections"]
    worker.write_text(worker.read_text().partition("\n")[2])
    for nested in later.glob("*/**/index.html"):
        nested.unlink()
    pages.list_files(later, sections)
    host.folder = later
    update = "navigator.serviceWorker.ready.then((each) => each.update())"
    waits = "navigator.serviceWorker.ready.then((each) => Boolean(each.waiting))"
    app.page.evaluate(f"{update}.then(() => null)")
    while not app.page.evaluate(waits):
        app.page.wait_for_timeout(100)

    in_game = app.second_tab()
    in_game.expect_moves("c3-d4")
    assert (in_game.page.get_attribute("body", "data-version"), app.button("Update").count()) == (
        None,
        0,
    )
    app.link("Damka").click()
    app.button("Update").click()
    app.expect_text("Close Damka's other tabs first")
    in_game.page.close()
    app.button("Update").click()
    expect(app.page.locator("body")).to_have_attribute("data-version", "later")
    assert len(app.api.get("/api/v1/games").json()) == 1


def test_stored_data_of_an_earlier_revision_is_migrated(app, host, tmp_path):
    release = Path(__file__).parents[1] / "releases/1/local-sqlite.db.gz"
    (file := tmp_path / "old.db").write_bytes(gzip.decompress(release.read_bytes()))
    with closing(sqlite3.connect(file)) as old:
        old.execute("PRAGMA journal_mode = DELETE")
        names = [name for (name,) in old.execute("SELECT name FROM profiles ORDER BY id")]
    app.page.goto(f"{host.url}/licenses.txt")
    # This is the stored format: a later release must still read what is written here.
    app.page.evaluate(
        """([name, hex]) => new Promise((resolve) => {
            const bytes = Uint8Array.fromHex(hex), opening = indexedDB.open(name, 1), chunks = [];
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("chunks");
                for (let at = 0; at < bytes.length; at += 16384) {
                    store.put(bytes.slice(at, at + 16384), chunks.push(1) - 1);
                }
                const version = {number: 1, size: bytes.length, chunks};
                opening.result.createObjectStore("versions").put(version, "latest");
            };
            opening.onsuccess = () => resolve(opening.result.close());
        })""",
        [f"damka {app.base}/", file.read_bytes().hex()],
    )
    app.page.goto(f"{host.url}/games")
    app.page.locator("a[href*='/analysis']").nth(3).wait_for()
    assert [each["name"] for each in app.api.get("/api/v1/profiles").json()] == names
