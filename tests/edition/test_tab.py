import asyncio
import json
import re
import sqlite3
from contextlib import closing

import pytest

from damka.browser import requests, storage
from damka.browser.requests import Request, find_call
from damka.browser.tab import all_routers
from damka.errors import NotFoundError
from damka.web.api import ROUTERS, SOCKETS
from tests.web.test_isolation import READS, Visitor, furnish

NEED_A_SERVER = {
    *("sign_up", "sign_in", "sign_out", "change_password", "delete_account"),
    *("get_table_sets", "build_tables", "stop_building_tables"),
    *("set_class_code", "read_class_code", "join_class", "watch_tournament"),
    *("create_pupil_account", "reset_pupil_password"),
}
TWO_PLAYERS = {"variant": "russian", "opponent": "local"}


def test_it_has_every_route_of_the_server_that_needs_no_server():
    wanted = [(r.method, r.path, r.function.__name__) for each in ROUTERS for r in each.routes]
    wanted += [("LISTEN", route.path, route.name) for each in SOCKETS for route in each.routes]
    lacking = set()
    for method, path, name in wanted:
        request = Request(method, "/api/v1" + re.sub("{.*?}", "1", path))
        try:
            assert find_call(request, all_routers()).route.function.__name__ == name
        except NotFoundError:
            lacking.add(name)
    assert lacking == NEED_A_SERVER


async def test_it_answers_as_the_server_does(
    make_client, sqlite_url, stored, new_page, clock, tmp_path
):
    owner = Visitor(make_client(public=True))
    owned = furnish(owner, make_client(public=True))
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as source:
        source.execute("VACUUM INTO ?", [str(file := tmp_path / "copy.db")])
    with closing(sqlite3.connect(file)) as copy, copy:
        copy.execute("UPDATE profiles SET local = (id = ?)", [owned.profile])
    stored.content = file.read_bytes()
    page = new_page()
    for app in (page.tab.app, owner.client.app.state.site.app):
        vars(app)["now"] = lambda: clock.moment

    asked = [(name, {}, query) for name, query in READS.items() if name not in NEED_A_SERVER]
    asked += [(name, {"game_id": owned.coached}, {}) for name in ("get_game", "get_review")]
    asked += [("open_library_game", {"game_id": owned.saved}, {}), ("get_lesson", owned.lesson, {})]
    asked += [("get_game", {"game_id": "none"}, {}), ("draw_diagram", {}, {"fen": "W:W99"})]
    for name, ids, query in asked:
        theirs = owner.call(name, ids, params=query)
        ours = await page.ask("GET", theirs.url.raw_path.decode())
        assert ours.status == theirs.status_code, name
        if name not in ("get_status", "get_next_puzzle"):
            is_json = "json" in theirs.headers["content-type"]
            assert ours.json() == theirs.json() if is_json else ours.text == theirs.text, name


async def moves_of(page, game_id):
    return [move["text"] for move in (await page.ask("GET", f"/games/{game_id}")).json()["moves"]]


def move(page, game_id, number, text):
    return page.ask("POST", f"/games/{game_id}/moves", {"number": number, "move": text})


async def test_of_two_tabs_that_move_at_once_one_is_refused(new_page):
    first, second = new_page(), new_page()
    game = (await first.ask("POST", "/games", TWO_PLAYERS)).json()["id"]
    first.mirror.before_saving = lambda: move(second, game, 1, "a3-b4")
    assert (await move(first, game, 1, "c3-d4")).status == 409
    assert await moves_of(first, game) == await moves_of(second, game) == ["a3-b4"]


async def test_work_that_another_tab_overtakes_is_done_again_and_once(new_page):
    first, second = new_page(), new_page()
    first.mirror.before_saving = lambda: second.ask("POST", "/profiles", {"name": "Оля"})
    assert (await first.ask("POST", "/profiles", {"name": "Петя"})).status == 201
    names = [each["name"] for each in (await second.ask("GET", "/profiles")).json()]
    assert names == [None, "Оля", "Петя"]


@pytest.mark.parametrize("trouble", ["full", "failed"])
async def test_what_could_not_be_stored_is_refused_and_undone(new_page, stored, trouble):
    page = new_page()
    game = (await page.ask("POST", "/games", TWO_PLAYERS)).json()["id"]
    watched = page.open("LISTEN", f"/games/{game}/live")
    await watched.news.get()
    stored.trouble = trouble
    refused = await move(page, game, 1, "c3-d4")
    assert (refused.status, refused.json()["code"]) == (507, f"storage_{trouble}")
    assert await moves_of(page, game) == []
    stored.trouble = None
    await move(page, game, 1, "a3-b4")
    assert [each["text"] for each in json.loads(await watched.news.get())["moves"]] == ["a3-b4"]


async def test_the_computer_answers_a_move_that_a_closed_tab_left(new_page, stored):
    closed = new_page()
    game = (await closed.ask("POST", "/games", {"variant": "russian", "coach": True})).json()["id"]
    await move(closed, game, 1, "c3-d4")
    stored.trouble, left = "failed", stored.content
    await asyncio.sleep(0)
    assert stored.content == left
    stored.trouble = None
    watched = new_page().open("LISTEN", f"/games/{game}/live")
    while (view := json.loads(await watched.news.get()))["status"] == "thinking":
        pass
    assert (len(view["moves"]), view["status"]) == (2, "playing")


async def test_a_later_version_s_data_is_left_alone(new_page, stored, tmp_path):
    page = new_page()
    await page.ask("GET", "/profile")
    (file := tmp_path / "later.db").write_bytes(stored.content)
    with closing(sqlite3.connect(file)) as later, later:
        later.execute("UPDATE alembic_version SET version_num = '9999'")
    stored.content, stored.version = file.read_bytes(), 7
    for _ in range(2):
        refused = await page.ask("POST", "/profiles", {"name": "Оля"})
        assert (refused.json()["code"], stored.version) == ("edition_outdated", 7)


def games(count, first=0):
    lines = (f'[Event "{number}"] 1. 32-28 19-23 *\n' for number in range(first, first + count))
    return "".join(lines).encode()


async def test_a_library_past_its_limits_is_refused_with_nothing_lost(new_page, monkeypatch):
    page = new_page()
    vars(page.tab.app)["most_games"] = 100

    async def imported(content):
        return json.loads((await page.ask("POST", "/library/import", content)).parts[-1])

    assert (await imported(games(101)))["error"]["code"] == "library-full"
    assert (await imported(games(100)))["added"] == 100
    assert (await imported(games(1, first=500)))["error"]["code"] == "library-full"
    monkeypatch.setattr(requests, "MOST_BYTES", 1000)
    assert (await imported(games(100)))["code"] == "too_large"

    monkeypatch.setattr(storage, "MOST_BYTES", 4096)
    large = {"pdn": "1. 32-28 {%s} *" % ("word " * 40_000)}
    monkeypatch.setattr(requests, "MOST_BYTES", 10**6)
    assert (await new_page().ask("POST", "/library/games", large)).json()["code"] == "storage_full"
    assert (await page.ask("GET", "/library/games")).json()["total"] == 100


async def test_a_request_for_another_profile_than_the_browser_s_is_refused(new_page):
    page = new_page()
    other = str((await page.ask("POST", "/profiles", {"name": "Оля"})).json()["id"])
    assert (await page.ask("GET", "/profile", chosen=other, claim=other)).json()["name"] == "Оля"
    assert (await page.ask("GET", "/profile", claim=other)).json()["code"] == "other_profile"


async def test_analysis_rests_while_the_tab_is_hidden_and_ends_at_the_next_question(new_page):
    page = new_page()
    line = page.open("LISTEN", "/analysis/live")

    async def nothing_more_is_said():
        said = len(line.parts)
        await asyncio.sleep(0.05)  # A slice of search would hold the loop, and then speak.
        return len(line.parts) == said

    page.tab.tell(line.number, json.dumps({"id": 1, "seconds": None}))
    assert json.loads(await line.news.get())["lines"]
    page.tab.show(False)
    assert await nothing_more_is_said()
    page.tab.show(True)
    assert not await nothing_more_is_said()
    page.tab.tell(line.number, json.dumps({"id": 2, "lines": 0}))
    assert await nothing_more_is_said()
    page.tab.tell(line.number, json.dumps({"id": 3, "fen": "W:W99"}))
    await asyncio.sleep(0.01)
    assert json.loads(line.parts[-1])["state"] == "failed"
    page.tab.close(line.number)
    await line.ended.wait()
