"""On a public server nobody can read or change what is another's.

Every operation of the OpenAPI schema is tried, so a new route fails here until it is listed.
"""

from functools import cache
from types import SimpleNamespace

import pytest
from sqlalchemy import select
from starlette.websockets import WebSocketDisconnect

from damka.store.export import rows_of
from damka.store.tables import games, players
from damka.web.api import SOCKETS, create_api
from tests.classes.operations import CLASS_OPERATIONS
from tests.fixtures.process import wait_for
from tests.tournament.operations import TOURNAMENT_OPERATIONS
from tests.web.playing import Player

RUSSIAN = {"variant": "russian"}
BLUNDER = {**RUSSIAN, "fen": "W:Wb4,g3,h2,g1,e1:Bc5,d6,a7,b8,d8"}
PDN = '[White "Секретова"]\n\n1. 32-28 *'
PASSWORD = {"password": "три за одну"}
EXERCISE = {**BLUNDER, "aim": "sound", "solution": ["b4-a5"]}
LESSON = {"title": "Урок", "exercises": [EXERCISE]}

# These name something of the owner's in their path. The value is the JSON body.
BY_ID = {
    "get_game": None,
    "get_hint": None,
    "get_threat": None,
    "judge_move_in_game": {"number": 1, "move": "g3-h4"},
    "take_seat": None,
    "cancel_invitation": None,
    "take_back": {"half_moves": 1},
    "play_move": {"number": 1, "move": "g3-h4"},
    "answer_pause": {"choice": "show"},
    "offer_draw": None,
    "decline_offer": None,
    "get_review": None,
    "advance_review": None,
    "get_annotated_game": None,
    "retry_reviewed_move": {"number": 1, "move": "b4-a5"},
    "keep_reviewed_mistakes": {"color": "white"},
    "discard_review": None,
    "open_library_game": None,
    "export_library_game": None,
    "replace_library_game": {"pdn": "1. 31-26 *"},
    "add_repertoire": None,
    "get_drill": None,
    "answer_drill": {"fen": BLUNDER["fen"]},
    "remove_repertoire": None,
    "get_puzzle": None,
    "answer_puzzle_move": {"moves": ["b4-a5"]},
    "give_puzzle_clue": {"moves": []},
    "stop_repeating_puzzle": None,
    "resign": None,
    "ask_for_rematch": None,
    "delete_library_game": None,
    "get_lesson": None,
    "reword_lesson": {"title": "Урок"},
    "add_own_exercise": EXERCISE,
    "change_own_exercise": EXERCISE,
    "place_own_exercise": {"number": 1},
    "answer_in_lesson": {"moves": ["b4-a5"]},
    "hint_in_lesson": {},
    "delete_own_exercise": None,
    "delete_lesson": None,
}
WATCHING = {"get_game", "take_seat"}

# These read what is the caller's, or nobody's. The value is the query.
READS = {
    "get_profile": {},
    "list_unfinished_games": {},
    "search_library": {},
    "library_moves": {},
    "export_library": {},
    "list_collections": {},
    "list_openings": {},
    "get_opening": {},
    "list_repertoires": {},
    "list_courses": {},
    "get_step": {},
    "get_quiz": {},
    "get_progress": RUSSIAN,
    "get_ladder": RUSSIAN,
    "list_ideas": RUSSIAN,
    "list_recurring_errors": RUSSIAN,
    "get_puzzles_overview": RUSSIAN,
    "get_next_puzzle": {**RUSSIAN, "mode": "mistakes"},
    "get_puzzle_run": RUSSIAN,
    "get_worksheet": {"seed": 1},
    "draw_diagram": {},
    "list_lessons": {},
}

# These act on what is the caller's, or on nothing. In this order each succeeds.
OWN = {
    "get_status": {},
    "describe_position": {"json": {}},
    "find_threat": {"json": RUSSIAN},
    "judge_move": {"json": RUSSIAN | {"move": "c3-d4"}},
    "read_text": {"content": "1. 31-26"},
    "write_tree": {},
    "create_lesson": {"json": LESSON},
    "propose_solution": {"json": BLUNDER},
    "check_solution": {"json": EXERCISE},
    "delete_library_games": {"params": {"count": 0}},
    "restore_library_games": {},
    "start_game": {"json": {"opponent": "local"}},
    "save_library_game": {"json": {"pdn": "1. 31-26 *"}},
    "import_games": {"content": "1. 31-27 *"},
    "move_library_games": {"json": {"collection": "Клуб"}},
    "name_squares": {},
    "hint_at_exercise": {"json": {}},
    "answer_exercise": {},
    "start_quiz": {},
    "reset_course": {},
    "start_puzzle_run": {"json": RUSSIAN},
    "answer_puzzle_run_move": {"json": {"puzzle_id": "w6rlymlc", "moves": ["a5-b6"]}},
    "export_account": {},
    "restore_backup": {},
    "sign_up": {"json": {"name": "Петя", **PASSWORD}},
    "change_password": {"json": {**PASSWORD, "new_password": PASSWORD["password"]}},
    "sign_out": {},
    "sign_in": {"json": {"name": "Петя", **PASSWORD}},
    "delete_account": {"json": PASSWORD},
}

LOCAL_ONLY = (
    "switch_profile",
    "list_profiles",
    "create_profile",
    "rename_profile",
    "delete_profile",
    "add_pupil",
    "get_table_sets",
    "build_tables",
    "stop_building_tables",
)


@cache
def operations():
    return {
        operation["operationId"]: (method, path)
        for path, methods in create_api().openapi()["paths"].items()
        for method, operation in methods.items()
    }


class Visitor:
    def __init__(self, client):
        self.client = client
        self.operations = operations()
        course = client.get("/api/v1/course").json()[0]
        self.steps = [step["id"] for step in course["steps"]]
        self.ids = {"variant": course["variant"], "step_id": self.steps[0], "number": 1}
        self.ids |= {"opening_id": "kol", "color": "white", "quiz": "tactics"}
        self.ids |= {"lesson_id": 999, "exercise_id": 999}
        self.ids |= {"class_id": 1, "pupil_id": 1, "task_id": 1}
        self.ids |= {"tournament_id": "none", "place": 1, "player_id": 1}

    def call(self, operation, ids=(), **request):
        method, path = self.operations[operation]
        filled = path.format(**{**self.ids, **dict(ids)})
        return self.client.request(method, filled, **request)

    def squares(self):
        return {"squares": self.call("get_step").json()["exercises"][0]["squares"]}


def furnish(owner, friend):
    """Give the owner something of every kind, and return the ids."""
    owner.call("sign_up", json={"name": "Секретова", **PASSWORD})
    coached = Player.start(owner.client, **BLUNDER, level="novice", coach=True)
    coached.play("g3-h4")
    assert coached.settled()["status"] == "paused"
    owner.call("advance_review", {"game_id": coached.id})
    puzzle = owner.call("get_next_puzzle", params={**RUSSIAN, "mode": "path"}).json()
    owner.call("give_puzzle_clue", {"puzzle_id": puzzle["id"]}, json={})
    owner.call("stop_repeating_puzzle", {"puzzle_id": puzzle["id"]})
    owner.call("start_puzzle_run", json=RUSSIAN)
    owner.call("name_squares", json=owner.squares())
    owner.call("start_quiz")
    shared = Player.start(owner.client, **RUSSIAN, opponent="friend")
    Player(friend, shared.id).post("seat")
    shared.play("c3-b4")
    shared.post("draw")
    saved, deleted = (
        owner.call("save_library_game", json={"pdn": pdn}).json()["id"]
        for pdn in (PDN, PDN.replace("28", "27"))
    )
    owner.call("add_repertoire", {"game_id": saved})
    owner.call("import_games", content="1. 33-29 *", params={"collection": "Секретова"})
    mistakes = {**RUSSIAN, "mode": "mistakes"}
    lesson = owner.call("create_lesson", json=LESSON | {"title": "Секретова"}).json()
    return SimpleNamespace(
        lesson={"lesson_id": lesson["id"], "exercise_id": lesson["exercises"][0]["id"]},
        profile=owner.call("get_profile").json()["id"],
        coached=coached.id,
        shared=shared.id,
        saved=saved,
        deletion=owner.call("delete_library_game", {"game_id": deleted}).json(),
        puzzle=wait_for(lambda: owner.call("get_next_puzzle", params=mistakes).json(), 20)["id"],
    )


def stored(site, profile_id):
    own = select(games.c.state).join(players).where(players.c.profile_id == profile_id)
    with site.db.transaction() as connection:
        states = connection.scalars(own)
        return sorted(states), list(rows_of(connection, profile_id))


def test_every_operation_is_listed(client):
    listed = [*BY_ID, *READS, *OWN, *LOCAL_ONLY]
    listed += CLASS_OPERATIONS
    listed += TOURNAMENT_OPERATIONS
    assert sorted(Visitor(client).operations) == sorted(listed)
    sockets = {route.name for router in SOCKETS for route in router.routes}
    assert sockets == {"watch_game", "watch_tournament", "analyse_live"}


def test_a_stranger_gets_nowhere(make_client, database_url):
    owner, stranger = (Visitor(make_client(public=True, url=database_url)) for _ in range(2))
    alone = {name: stranger.call(name, params=query) for name, query in READS.items()}
    owned = furnish(owner, make_client(public=True, url=database_url))
    site = owner.client.app.state.site
    before = stored(site, owned.profile)

    for name, query in READS.items():
        assert alone[name].is_success, name
        assert stranger.call(name, params=query).text == alone[name].text, name
    try_the_owner_s_ids(stranger, owned)
    for name in LOCAL_ONLY:
        body = {"id": owned.profile, "name": "Петя"}
        assert stranger.call(name, {"profile_id": owned.profile}, json=body).status_code == 403
    act_for_oneself(stranger, owned)
    assert stored(site, owned.profile) == before

    # The refusals were for who was asking: the same requests get the owner further.
    ids = {"game_id": owned.coached, "puzzle_id": owned.puzzle, **owned.lesson}
    for name, body in BY_ID.items():
        assert owner.call(name, ids, json=body).status_code in (200, 204, 409), name


def try_the_owner_s_ids(stranger, owned):
    for name, body in BY_ID.items():
        nothing = stranger.call(
            name, {"game_id": "nosuchgame", "puzzle_id": "nosuchpuzzle"}, json=body
        )
        for game_id in (owned.coached, owned.saved, owned.shared):
            ids = {"game_id": game_id, "puzzle_id": owned.puzzle, **owned.lesson}
            answer = stranger.call(name, ids, json=body)
            if game_id == owned.shared and name in WATCHING:
                assert answer.json()["you"] == []
            elif game_id == owned.shared and answer.status_code == 403:
                assert answer.json()["code"] in ("not_a_player", "no_engine_help")
            else:
                assert (answer.status_code, answer.text) == (nothing.status_code, nothing.text), (
                    name
                )


def act_for_oneself(stranger, owned):
    exercise = stranger.call("get_step", {"step_id": stranger.steps[1]}).json()["exercises"][0]
    tree = stranger.call("read_text", content="1. 31-26").json()["game"]
    bodies = {
        "write_tree": tree,
        "restore_library_games": owned.deletion,
        "name_squares": stranger.squares(),
        "answer_exercise": {"moves": [exercise["position"]["legal_moves"][0]["text"]]},
    }
    for name, request in OWN.items():
        ids = {"step_id": stranger.steps[1]} if name.endswith("_exercise") else {}
        if name == "restore_backup":
            request = {"content": stranger.call("export_account").content}
        answer = stranger.call(name, ids, **(request or {"json": bodies.get(name)}))
        assert answer.is_success, (name, answer.text)
        assert "Секретова" not in answer.text, name


@pytest.mark.parametrize(("has_session", "code"), [(True, 4404), (False, 4401)])
def test_a_stranger_cannot_listen_to_a_private_game(make_client, has_session, code):
    game = Player.start(make_client(public=True), opponent="local")
    stranger = make_client(public=True)
    if has_session:
        stranger.get("/api/v1/profile")
    with Player(stranger, game.id).live() as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == code


def test_a_watcher_s_connection_cannot_play(make_client):
    white = Player.start(make_client(public=True), opponent="friend")
    black, watcher = (Player(make_client(public=True), white.id) for _ in range(2))
    black.post("seat")
    watcher.post("seat")
    with watcher.live() as socket:
        assert socket.receive_json()["you"] == []
        socket.send_json({"number": 1, "move": "31-26"})
        white.play("32-28")
        assert [move["text"] for move in socket.receive_json()["moves"]] == ["32-28"]


def test_an_analysis_goes_only_to_whoever_asked(make_client):
    anna, boris = make_client(public=True), make_client(public=True)
    address = "ws://localhost/api/v1/analysis/live"
    with anna.websocket_connect(address) as socket, pytest.raises(WebSocketDisconnect):
        socket.receive_json()
    for client in (anna, boris):
        client.get("/api/v1/profile")
    with anna.websocket_connect(address) as hers, boris.websocket_connect(address) as his:
        for number, socket in enumerate((hers, his)):
            socket.send_json({"id": number, **RUSSIAN, "seconds": 0.01})
            assert socket.receive_json()["id"] == number
