"""What users stored with a release opens whole, and they can go on where they left off."""

from datetime import datetime

import pytest

from damka import pdn
from tests.releases.comparing import missing
from tests.releases.visitor import Visitor

# These are worked out anew from what is stored, and a better coach may do that differently.
COACHS_OPINION = {"text", "advice", "hints", "theme", "accuracy", "turning_points", "puzzles"}
public_only = pytest.mark.parametrize("mode", ["public"])


def lasting(path, answer):
    """The part of an answer that is the user's own, and so must never change."""
    route, data = path.partition("?")[0], answer.get("json")
    if answer["status"] != 200:
        return {"status": answer["status"], "code": data["code"]}
    if "pdn" in answer:
        games = pdn.parse(answer["pdn"]) if answer["pdn"] else ()
        return [game_as_data(game) for game in games]
    if route == "/course":
        steps = ((course["variant"], step) for course in data for step in course["steps"])
        return sorted((v, s["id"], sum(s["solved"])) for v, s in steps if any(s["solved"]))
    if route == "/puzzles":
        path = (puzzle for stage in data["path"] for puzzle in stage["puzzles"])
        tried = sorted((each["id"], each["state"]) for each in path if each["state"] != "new")
        return {"rating": data["rating"], "mistakes": data["mistakes"], "tried": tried}
    if route == "/progress":
        themes = {each["id"]: (each["tried"], each["solved"]) for each in data["themes"]}
        # The drawn games began in set-up positions, which release 1 wrongly counted here.
        return {**data, "themes": themes, "levels": without(data["levels"], {"draws"})}
    return without(data, COACHS_OPINION | {"themes"})


def without(data, keys):
    if isinstance(data, list):
        return [without(each, keys) for each in data]
    if isinstance(data, dict):
        # A move's `text` is its notation, and not a sentence.
        keys = keys if "path" not in data else ()
        return {key: without(value, keys) for key, value in data.items() if key not in keys}
    return data


def game_as_data(game):
    def lines(node):
        yield str(node.move), node.comment, node.comment_before, node.mark, node.nags
        yield len(node.children)
        for child in node.children:
            yield from lines(child)

    assert not game.errors
    # A writer may leave out a tag that says nothing, and spell these three in its own way.
    said = {name: value for name, value in game.tags.items() if value.strip("?-.*")}
    tags = without(said, {"Result", "GameType", "FEN"})
    start = (game.variant, game.start_fen)
    return {"tags": tags, "start": start, "result": game.result, "tree": list(lines(game.root))}


def losses(visitor, answers, record):
    began, moment = (datetime.fromisoformat(record[key]) for key in ("began", "moment"))
    for path, answer in answers.items():
        old, new = lasting(path, answer), lasting(path, visitor.look(path))
        if path.startswith("/games/") and "version" in old and "version" in new:
            # A page that stayed open would ignore a game whose version had gone down.
            assert new["version"] >= old.pop("version"), path
            if side := old["clock"] and old["clock"]["running"]:
                ran = old["clock"].pop(f"{side}_ms") - new["clock"][f"{side}_ms"]
                assert 0 <= ran <= 1000 * (moment - began).total_seconds() + 1, path
        yield from missing(old, new, path)


def texts(view):
    return [move["text"] for move in view["moves"]]


def test_every_visitor_finds_it_all(visitors, record):
    for role, answers in record["answers"].items():
        assert "\n".join(losses(visitors[role], answers, record)) == "", role


def test_the_users_go_on_where_they_left_off(visitors, record):
    pupil, games, facts = visitors["pupil"], record["games"], record["facts"]

    owed = visitors["waiting"].settled(games["owed"])
    assert (owed["status"], texts(owed)[:-1]) == ("playing", facts["owed"])
    for move in owed["moves"]:
        found = visitors["waiting"].get(f"/library/games?fen={move['fen']}")["games"]
        assert [(game["id"], game["half_moves"]) for game in found] == [(games["owed"], 4)]

    assert pupil.post(f"/games/{games['paused']}/pause", {"choice": "show"})["coach"]["shown"]
    retried = pupil.post(f"/games/{games['paused']}/pause", {"choice": "retry"})
    assert (retried["status"], retried["moves"]) == ("playing", [])

    unfinished = games["unfinished, computer, russian"]
    before = texts(pupil.get(f"/games/{unfinished}"))
    pupil.move(unfinished)
    assert texts(pupil.settled(unfinished))[:-2] == before

    review = f"/reviews/{games['finished, local, russian']}"
    assert pupil.get(review)["done"] < pupil.post(f"{review}/steps")["done"]

    total = pupil.get("/library/games")["total"]
    assert pupil.post("/library/restore", facts["deletion"])["games"] == 1
    assert list(losses(pupil, facts["before deletion"], record)) == []

    report = pupil.upload(facts["imported"])
    assert (report["added"], report["duplicates"]) == (0, facts["imported"].count("[Event "))

    mistake = pupil.get("/puzzles/next?mode=mistakes")
    assert mistake["played"] == "e1-f2"
    assert pupil.post(f"/puzzles/{mistake['id']}/clue", {})["move"]["text"] == "c3-d4"

    new = pupil.start(variant="russian", level="novice")
    pupil.move(new)
    assert len(pupil.settled(new)["moves"]) == 2
    library = pupil.get("/library/games")
    assert (library["total"], library["games"][0]["id"]) == (total + 2, new)


@public_only
def test_accounts_and_friends_go_on(visitors, record):
    other, games, facts = visitors["other"], record["games"], record["facts"]

    pupil = Visitor(other.client)
    wrong = {**facts["account"], "password": "another password"}
    assert pupil.send("POST", "/session", json=wrong).status_code == 403
    assert pupil.post("/session", facts["account"]) == visitors["pupil"].get("/profile")

    running = games["friends, running"]
    address = f"ws://localhost/api/v1/games/{running}/live"
    with pupil.client.websocket_connect(address, headers=pupil.headers()) as live:
        before = live.receive_json()
        assert before["offer"] == {"kind": "draw", "by": "white"}
        moved = other.move(running)
        assert texts(live.receive_json()) == texts(moved)
    assert texts(moved)[:-1] == texts(before)
    assert (moved["offer"], moved["clock"]["running"]) == (None, "white")
    assert moved["clock"]["black_ms"] == before["clock"]["black_ms"] + 120_000

    seated = Visitor(other.client).post(f"/games/{games['invitation']}/seat")
    assert (seated["you"], seated["status"]) == (["white"], "playing")

    assert other.post("/library/restore", facts["the other's deletion"])["games"] == 1
    assert other.look(f"/library/games/{games['friends, deleted by one']}/pdn")["status"] == 200

    other.post("/account/deletion", {})
    kept = f"/reviews/{games['friends, finished']}"
    assert list(losses(pupil, {kept: record["answers"]["pupil"][kept]}, record)) == []
