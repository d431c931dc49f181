"""On a public server a coach sees only their own classes, and a pupil only their own work."""

from copy import copy
from functools import partial
from types import SimpleNamespace

import pytest
from starlette.websockets import WebSocketDisconnect

from damka.learn.puzzles import collection
from damka.web.throttle import WRONG_CODES
from tests.classes.operations import DUE, FOR_THE_COACH
from tests.web.playing import Player
from tests.web.test_isolation import BY_ID, PASSWORD, Visitor, stored

NOTHING = {"class_id": 999, "pupil_id": 999, "task_id": 999, "game_id": "nosuchgame"}
# What a coach may do with a pupil's finished game. In this order each succeeds.
REVIEWING = (
    "get_review",
    "advance_review",
    "get_annotated_game",
    "retry_reviewed_move",
    "keep_reviewed_mistakes",
    "discard_review",
    "open_library_game",
)


def browsers(make_client, count):
    """Visitors of one public server, each with cookies of its own."""
    server = make_client(public=True)
    for _ in range(count):
        client = copy(server)
        client.cookies = {}
        yield Visitor(client)


def open_class(coach, name):
    coach.call("sign_up", json={"name": name, **PASSWORD})
    made = coach.call("create_class", json={"name": f"Класс: {name}", "variant": "russian"}).json()
    ids = {"class_id": made["id"]}
    task = coach.call("set_homework", ids, json={"kind": "puzzles", **DUE}).json()
    return made["code"], ids | {"task_id": task["id"]}


@pytest.fixture
def club(make_client):
    """A class whose pupil Секретова has erred, played and solved, and everybody around it."""
    roles = ("coach", "pupil", "classmate", "former", "rival", "rivals_pupil", "stranger")
    club = SimpleNamespace(**dict(zip(roles, browsers(make_client, len(roles)), strict=True)))
    club.code, club.ids = open_class(club.coach, "Ольга")
    rivals_code, club.rivals_ids = open_class(club.rival, "Игорь")
    club.rivals_pupil.call("join_class", json={"code": rivals_code, "name": "Чужой"})
    for role in ("classmate", "former"):
        getattr(club, role).call("join_class", json={"code": club.code, "name": role})
    club.former.call("leave_class", club.ids)
    card = club.coach.call("create_pupil_account", club.ids, json={"name": "Секретова"}).json()
    club.ids["pupil_id"] = card["pupil_id"]
    club.profile = club.pupil.call("sign_in", json=card).json()["id"]

    (item,) = club.pupil.call("get_homework", club.ids).json()["items"]
    ids = {"puzzle_id": item["key"]}
    club.pupil.call("give_puzzle_clue", ids, json={})
    club.pupil.call(
        "answer_puzzle_move", ids, json={"moves": collection.find(item["key"]).solution}
    )
    club.finished, club.running = (
        Player.start(club.pupil.client, opponent="local", variant="russian") for _ in range(2)
    )
    for game in (club.finished, club.running):
        game.play("g3-h4")
    club.finished.post("resign")
    club.site = club.coach.client.app.state.site
    return club


def assert_hidden(visitor, name, ids, **request):
    """It is answered just as if there were no such thing."""
    answer, nothing = (visitor.call(name, each, **request) for each in (ids, ids | NOTHING))
    assert (answer.status_code, answer.text) == (nothing.status_code, nothing.text), name
    assert answer.status_code == 404, name


def test_every_role_gets_only_what_is_its_own(club):
    coach_id = club.coach.call("get_profile").json()["id"]
    before = stored(club.site, coach_id), stored(club.site, club.profile)
    outsiders = [club.former, club.rival, club.rivals_pupil, club.stranger]
    for visitor in [club.pupil, club.classmate, *outsiders]:
        for name, body in FOR_THE_COACH.items():
            assert_hidden(visitor, name, club.ids, json=body)
    try_the_ids_under_another_class(club)
    try_the_games(club, [club.classmate, *outsiders])
    for visitor in outsiders:
        assert_hidden(visitor, "get_homework", club.ids)
        visitor.call("leave_class", club.ids)
        for name in ("list_classes", "list_memberships"):
            assert "Ольга" not in visitor.call(name).text
    assert "Секретова" not in club.classmate.call("list_memberships").text
    assert club.code not in club.classmate.call("list_memberships").text
    assert club.classmate.call("get_homework", club.ids).json()["mark"]["state"] == "new"
    assert club.pupil.call("get_homework", club.ids).json()["mark"]["state"] == "done"
    assert (stored(club.site, coach_id), stored(club.site, club.profile)) == before

    # The refusals were for who was asking: the same requests take the coach through.
    for name in REVIEWING:
        body = {"number": 1, "move": "c3-d4", "color": "white"}
        reviewing = partial(club.coach.call, name, {"game_id": club.finished.id}, json=body)
        while (answer := reviewing()).is_success and name == "advance_review":
            if answer.json()["done"]:
                break
        assert answer.is_success, name
    for name, body in FOR_THE_COACH.items():
        assert club.coach.call(name, club.ids, json=body).is_success, name


def try_the_ids_under_another_class(club):
    """A coach names a class of their own, and a pupil or a task of somebody else's."""
    mixed = club.ids | {"class_id": club.rivals_ids["class_id"]}
    for name, body in FOR_THE_COACH.items():
        _, path = club.rival.operations[name]
        if "{pupil_id}" in path or "{task_id}" in path:
            assert club.rival.call(name, mixed, json=body).status_code == 404, name
    for name in ("list_class_mistakes", "list_class_causes"):
        for key in ("pupil_id", "task_id"):
            answer = club.rival.call(name, mixed, params={key: club.ids[key]})
            assert answer.status_code == 404 or answer.json() == [], name


def try_the_games(club, others):
    """Even the coach may only review a finished game, and nobody may listen to a private one."""
    of_games = {name for name in BY_ID if "{game_id}" in club.coach.operations[name][1]}
    for visitor in [club.coach, *others]:
        for game in (club.finished, club.running):
            is_reviewer = visitor is club.coach and game is club.finished
            tried = of_games if visitor in (club.coach, club.classmate) else REVIEWING
            for name in sorted(tried - set(REVIEWING) if is_reviewer else tried):
                ids = {"game_id": game.id}
                answer, nothing = (visitor.call(name, i, json=BY_ID[name]) for i in (ids, NOTHING))
                assert (answer.status_code, answer.text) == (nothing.status_code, nothing.text)
        with (
            Player(visitor.client, club.running.id).live() as socket,
            pytest.raises(WebSocketDisconnect) as closed,
        ):
            socket.receive_json()
        assert closed.value.code == 4404


def test_only_wrong_codes_are_counted_and_soon_refused(make_client, clock):
    coach, child = browsers(make_client, 2)
    code, _ = open_class(coach, "Ольга")

    def tries(code, name="read_class_code"):
        return child.call(name, json={"code": code, "name": "Маша"})

    assert all(tries(code).is_success for _ in range(WRONG_CODES.amount + 1))
    for _ in range(WRONG_CODES.amount // 2):
        for name in ("read_class_code", "join_class"):
            assert tries("AAA-AAA-AAA", name).json()["code"] == "wrong_code"
    refused = tries(code, "join_class")
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    clock.advance(seconds=int(refused.headers["Retry-After"]))
    assert tries(code, "join_class").is_success
