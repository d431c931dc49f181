from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from damka.app import game_changes, puzzles
from damka.learn.puzzles import choosing, collection
from damka.learn.puzzles.collection import shipped
from damka.learn.puzzles.glicko import Rating
from damka.learn.puzzles.rating import NEWCOMER
from damka.rules import Board, Outcome
from tests.coach.examples import SHOT_FEN
from tests.fixtures.process import wait_for
from tests.web.playing import Player
from tests.web.test_reviews import finish, missed_shot, played

PATH = shipped("international").path
FIRST = PATH[0]


class Solver:
    def __init__(self, client):
        self.client = client

    def get(self, path="", **query):
        response = self.client.get(f"/api/v1/puzzles{path}", params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, puzzle_id, action, moves=()):
        url = f"/api/v1/puzzles/{puzzle_id}/{action}"
        return self.client.post(url, json={"moves": list(moves)}).json()

    def solve(self, puzzle):
        answer = self.post(puzzle.id, "moves", puzzle.solution)
        assert answer["result"] == "solved"
        return answer["effect"]

    def give_up(self, puzzle):
        return self.post(puzzle.id, "clue")["effect"]

    def next(self, **query):
        return collection.find(self.get("/next", **query)["id"])

    def states(self):
        return [each["state"] for stage in self.get()["path"] for each in stage["puzzles"]]

    def progress(self, **query):
        return self.client.get("/api/v1/progress", params=query).json()


@pytest.fixture
def solver(client):
    return Solver(client)


def test_the_reply_plays_itself_and_only_the_first_solution_is_rated(any_client):
    solver = Solver(any_client)
    assert solver.next(mode="path") == FIRST
    answer = solver.post(FIRST.id, "moves", FIRST.solution[:1])
    assert (answer["result"], answer["effect"]) == ("right", None)
    assert [move["text"] for move in answer["line"]] == [FIRST.solution[1]]
    change = solver.solve(FIRST)["change"]
    assert change > 0
    assert solver.solve(FIRST) == {"change": None, "due_at": None}
    assert solver.get()["rating"] == {"value": NEWCOMER.value + change, "provisional": True}
    assert solver.get(variant="russian")["rating"]["value"] == NEWCOMER.value
    assert solver.next(mode="path") == PATH[1]


def test_a_wrong_move_is_refuted_and_rated_and_the_path_waits_for_it(any_client):
    solver = Solver(any_client)
    wrong = next(str(move) for move in FIRST.board().legal_moves if str(move) != FIRST.solution[0])
    answer = solver.post(FIRST.id, "moves", [wrong])
    assert (answer["result"], bool(answer["line"])) == ("wrong", True)
    assert answer["effect"]["change"] < 0
    assert (solver.states()[:2], solver.next(mode="path")) == (["failed", "new"], FIRST)
    assert solver.next(mode="path", after=FIRST.id) == PATH[1]
    assert solver.solve(FIRST) == answer["effect"] | {"change": None}
    assert solver.states()[0] == "finished"


def test_the_path_ends(solver):
    for puzzle in PATH:
        solver.solve(puzzle)
    assert solver.get("/next", mode="path") is None
    assert solver.states() == ["solved"] * 50


def test_a_failed_puzzle_comes_back_at_growing_intervals(any_client, clock):
    def wait_until_due(effect):
        """Returns the days that have passed. A minute earlier, nothing was due."""
        due = datetime.fromisoformat(effect["due_at"])
        days, clock.moment = (due - clock.moment) / timedelta(days=1), due - timedelta(minutes=1)
        assert solver.get("/next", mode="mistakes") is None
        assert solver.get()["mistakes"] == {"total": 1, "due": 0, "next_at": effect["due_at"]}
        assert solver.solve(FIRST)["due_at"] == effect["due_at"], "solving early does not count"
        clock.moment = due
        assert solver.next(mode="mistakes") == FIRST
        return days

    solver = Solver(any_client)
    ten_minutes = pytest.approx(10 / 1440, abs=1e-5)
    assert wait_until_due(solver.give_up(FIRST)) == ten_minutes
    first, second, third, fourth = (wait_until_due(solver.solve(FIRST)) for _ in range(4))
    assert 1 <= round(first) < round(second) < round(third) < round(fourth)
    assert wait_until_due(solver.give_up(FIRST)) == ten_minutes
    assert 1 <= round(wait_until_due(solver.solve(FIRST))) < fourth
    assert any_client.delete(f"/api/v1/puzzles/{FIRST.id}/repetition").status_code == 204
    assert solver.get()["mistakes"]["total"] == 0


def test_puzzles_follow_the_rating_and_never_repeat(solver):
    def run(outcome):
        tried = []
        for _ in range(10):
            tried.append(solver.next(mode="rated"))
            outcome(tried[-1])
        return tried

    assert solver.next(mode="rated") == solver.next(mode="rated")
    rising, falling = run(solver.solve), run(solver.give_up)
    assert rising[0].rating == pytest.approx(NEWCOMER.value, abs=120)
    assert rising[-1].rating > rising[0].rating + 500
    assert falling[-1].rating < falling[0].rating - 200
    assert len(set(rising + falling) - set(PATH)) == 20


def test_a_theme_is_kept_to_and_starts_over_once_it_is_used_up(solver):
    rarest = solver.get(variant="russian")["themes"][-1]
    seen = set()
    for _ in range(rarest["count"] + 1):
        puzzle = solver.next(variant="russian", theme=rarest["id"])
        solver.solve(puzzle)
        seen.add(puzzle)
    assert seen == set(choosing.of_theme(shipped("russian").rest, rarest["id"]))
    assert solver.get("/next", variant="russian", theme="majority") is None


def test_a_settled_player_moves_the_rating_of_a_puzzle(app, profile, clock):
    for number, puzzle in enumerate(PATH[:30]):
        if number % 2:
            puzzles.clue(app, profile, puzzle.id, [])
        else:
            puzzles.answer(app, profile, puzzle.id, puzzle.solution[: 2 * puzzle.length - 1])
    first, solved, failed = (puzzles.view(app, profile, PATH[n].id).rating for n in (0, 28, 29))
    assert first == FIRST.rating
    assert solved < PATH[28].rating
    assert failed > PATH[29].rating
    with app.db.read() as connection:
        today, later = (
            puzzles.player_rating(connection, profile.id, "international", moment)
            for moment in (clock(), clock() + timedelta(days=365))
        )
    assert later == Rating(today.value, pytest.approx(220, abs=30), today.volatility)


def test_two_tabs_at_once_are_rated_once_for_each_puzzle(any_client):
    solver = Solver(any_client)
    with ThreadPoolExecutor(4) as tabs:
        changes = [
            effect["change"] for effect in tabs.map(solver.solve, sorted(PATH[:4] * 2, key=id))
        ]
    assert changes.count(None) == 4
    assert solver.get()["rating"]["value"] == NEWCOMER.value + sum(filter(None, changes))


def test_a_missed_shot_from_a_review_becomes_a_puzzle_once(any_client):
    solver, url = Solver(any_client), played(any_client, missed_shot())
    finish(any_client, url)
    any_client.post(f"{url}/mistakes", json={"color": "white"})
    assert solver.get()["mistakes"]["total"] == 1
    puzzle = solver.get("/next", mode="mistakes")
    assert puzzle["position"]["fen"] == Board(fen=SHOT_FEN).fen()
    assert (puzzle["played"], puzzle["game"]) == ("44-40", url.rpartition("/")[2])
    clue = solver.post(puzzle["id"], "clue")
    answer = solver.post(puzzle["id"], "moves", [move["text"] for move in clue["line"]])
    assert (answer["result"], answer["effect"]["change"]) == ("solved", None)
    assert solver.progress()["tried"] == 0


def test_a_miss_in_a_game_with_the_coach_is_a_puzzle_for_that_profile_alone(solver, client):
    Player.start(client, fen=SHOT_FEN, level="novice", coach=True).play("44-40")
    puzzle = wait_for(lambda: solver.get("/next", mode="mistakes"))
    solver.solve(FIRST)
    other = client.post("/api/v1/profiles", json={"name": "Анна"}).json()
    client.put("/api/v1/profile", json={"id": other["id"]})
    assert client.get(f"/api/v1/puzzles/{puzzle['id']}").status_code == 404
    assert (solver.get()["mistakes"]["total"], set(solver.states())) == (0, {"new"})


def test_progress_has_the_rating_over_time_and_strong_and_weak_themes(solver):
    def only(theme):
        return [each for each in shipped("international").rest if each.themes == (theme,)][:3]

    changes = [solver.solve(each)["change"] for each in only("two-for-one")]
    changes += [solver.give_up(each)["change"] for each in only("shot") + only("attack")[:1]]
    progress = solver.progress()
    assert (progress["tried"], progress["solved"]) == (7, 3)
    history = [point["rating"] for point in progress["history"]]
    assert history == [NEWCOMER.value + sum(changes[:count]) for count in range(8)]
    assert [(each["id"], each["solved"], each["standing"]) for each in progress["themes"]] == [
        ("two-for-one", 3, "strong"),
        ("shot", 0, "weak"),
        ("attack", 0, None),
    ]


def test_progress_counts_finished_games_against_each_level(any_client):
    site = any_client.app.state.site
    site.replies.attend = lambda _game: None
    for color, winner in ["ww", "bb", "b=", "bw", "w*"]:
        sides = {"w": "white", "b": "black"}
        game = Player.start(any_client, variant="brazilian", level="amateur", color=sides[color])

        def end(game, _now, winner=winner, sides=sides):
            game.moves.append("c3-d4")
            game.outcome = None if winner == "*" else Outcome(sides.get(winner), "agreement")

        game_changes.change(site.app, game.id, end)
    levels = Solver(any_client).progress(variant="brazilian")["levels"]
    assert levels[1] == {"level": "amateur", "wins": 2, "draws": 1, "losses": 1}
    assert sum(level["wins"] for level in levels) == 2
    assert not any(level["wins"] for level in Solver(any_client).progress()["levels"])


def test_a_game_from_a_set_up_position_is_no_win_against_a_level(solver, client):
    game = Player.start(client, variant="russian", level="master", fen="W:Wc3:Bd4")
    assert game.play("c3:e5")["outcome"]["winner"] == "white"
    assert not any(level["wins"] for level in solver.progress(variant="russian")["levels"])


def test_a_worksheet_keeps_to_its_theme_and_difficulty_and_repeats(client):
    def sheet(seed):
        query = {"theme": "shot", "difficulty": "medium", "count": 12, "seed": seed}
        found = client.get("/api/v1/worksheet", params=query).json()["puzzles"]
        return [collection.find(each["id"]) for each in found]

    low, high = choosing.RATINGS["medium"]
    assert len(set(sheet(1))) == 12
    assert all("shot" in each.themes and low <= each.rating < high for each in sheet(1))
    assert sheet(1) == sorted(sheet(1), key=lambda each: each.rating) != sheet(2)


@pytest.mark.parametrize(
    ("path", "moves", "code"),
    [
        ("zzzz/moves", ["32-28"], "no_such_puzzle"),
        ("%00/moves", [], "invalid_request"),
        (f"{FIRST.id}/moves", [], "not_your_turn"),
        (f"{FIRST.id}/clue", FIRST.solution, "not_your_turn"),
    ],
)
def test_a_bad_request_is_refused_and_counts_for_nothing(solver, path, moves, code):
    assert solver.post(*path.split("/"), moves)["code"] == code
    assert solver.progress()["tried"] == 0
