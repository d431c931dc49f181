"""Wrong and aimless moves never earn "Solved", and never leave the solver without a way on."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from damka import Board
from damka.app import course as course_app
from damka.app import puzzles
from damka.app.context import FEWEST_NODES, Task
from damka.coach.grades import CHEAPEST_MAN
from damka.coach.searches import Searches
from damka.engine.scores import WIN
from damka.learn import solving
from damka.learn.course import endings
from damka.learn.course.lessons import Lesson
from damka.learn.course.step_files import FIRST_STEPS, course
from damka.learn.puzzles.collection import shipped
from tests.learn.course.test_lessons import lesson

GAMES = ("international", "russian")
# What these tests hold must be true of any search, so they use the quickest.
QUICK = Searches(nodes=FEWEST_NODES)
EXERCISES = {
    f"{variant} {step.id} {number}": Lesson(variant, exercise)
    for variant in GAMES
    for place, step in enumerate(course(variant).steps)
    for number, exercise in enumerate(step.exercises, 1)
    # Every exercise of the first steps, and one of every third later step.
    if exercise.aim != "squares" and (place < FIRST_STEPS or (place % 3, number) == (0, 1))
}
PUZZLES = [puzzle for variant in GAMES for puzzle in shipped(variant).path[::5]]
PUZZLES += [puzzle for variant in GAMES for puzzle in shipped(variant).rest[::170]]


def count(board, color):
    """A side's pieces, and the kings among them."""
    pieces = [piece for piece in board.pieces().values() if piece.lower() == color[0]]
    return len(pieces), sum(piece.isupper() for piece in pieces)


def assert_gain_is_on(board, problem):
    """Counts the pieces, so as not to rely on the code that is being tested."""
    start, end = problem.board(), problem.board(problem.solution)
    us, them = start.turn, "black" if start.turn == "white" else "white"
    if board.outcome() or end.outcome():
        assert board.outcome().winner == us
        return
    assert not board.legal_moves[0].captured
    before, wanted, got = (
        count(each, us)[0] - count(each, them)[0] for each in (start, end, board)
    )
    if wanted > before:
        assert got >= wanted
    if count(end, us)[1] > count(start, us)[1]:
        assert count(board, us)[1] > count(start, us)[1]
    assert count(board, them)[1] <= count(end, them)[1] or wanted <= before or got > wanted


def assert_aim_is_on(board, each):
    exercise, first = each.exercise, board.moves[0]
    if exercise.aim == "gain":
        assert_gain_is_on(board, each.problem)
    elif exercise.aim == "plan":
        assert board.moves == each.problem.line()
    elif exercise.aim in ("defend", "save"):
        score = Searches(nodes=4 * FEWEST_NODES).best(board).score
        assert (score if board.turn == each.problem.board().turn else -score) > -CHEAPEST_MAN
    elif each.is_ending:
        winner = each.problem.board().turn if exercise.aim == "win" else None
        assert board.outcome().winner == winner
    else:
        assert len(first.captured) >= exercise.takes
        assert first.crowns >= exercise.crowns
        assert first.end.name in (exercise.squares or first.end.name).split()
        assert not (exercise.safe and any(reply.captured for reply in board.legal_moves))


def wander(problem, answer, hint, *, tries, seed):
    """Yield every board that is called solved, on walks that leave the solution where they can.

    At each turn the hint's move must be accepted. A walk goes on with a random move that was
    accepted too, up to three times, and otherwise with the hint's.
    """
    chance, walks = Random(seed), [([], 3)]
    while walks:
        moves, strays = walks.pop()
        assert len(moves) < 40
        hinted = str(hint(moves).move)
        others = [str(move) for move in problem.board(moves).legal_moves if str(move) != hinted]
        by_hint = astray = None
        for move in [hinted, *chance.sample(others, min(tries, len(others)))]:
            found = answer([*moves, move])
            line = [*moves, move, *map(str, found.line)]
            if found.result == "solved":
                yield problem.board(line)
            elif found.result == "right" and move == hinted:
                by_hint = line
            elif found.result == "right" and strays:
                astray = line
            assert found.result in ("right", "solved") or move != hinted, line
            assert found.text != solving.SLIPPED, line
        if astray:
            walks.append((astray, strays - 1))
        if by_hint and (not astray or problem.follows(by_hint)):
            walks.append((by_hint, strays))


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_is_solved_only_with_its_aim_on_the_board(name, monkeypatch):
    monkeypatch.setattr(endings, "NODES", FEWEST_NODES)
    each = EXERCISES[name]
    answer, hint = (partial(ask, searches=QUICK) for ask in (each.answer, each.hint))
    tries = {"win": 2, "draw": 2, "move": 30, "plan": 30}.get(each.exercise.aim, 4)
    boards = list(wander(each.problem, answer, hint, tries=tries, seed=name))
    assert boards
    for board in boards:
        assert_aim_is_on(board, each)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_a_puzzle_is_solved_only_with_its_gain_on_the_board(puzzle):
    answer, hint = (partial(ask, puzzle, searches=QUICK) for ask in (solving.answer, solving.hint))
    boards = list(wander(puzzle, answer, hint, tries=3, seed=puzzle.id))
    assert boards
    for board in boards:
        assert_gain_is_on(board, puzzle)


@pytest.mark.parametrize(
    ("name", "opening", "waiting"),
    [
        ("russian flank 2", "e5-f6 f6-g7", "d2-c3 c3-b4 f2-g3"),
        ("russian breakthrough 2", "e5-d6 d4:b6 b6-a7", "e3-f4 f4-g5"),
        ("international breakthrough 4", "16-11 17-12 12-8", "48-42 42-37 37-32"),
    ],
)
def test_waiting_is_not_praised_and_the_hints_still_lead_to_the_king(name, opening, waiting):
    each, moves = lesson(name), []
    for move in [*opening.split(), *waiting.split()]:
        found = each.answer([*moves, move])
        if found.result != "right":
            break
        assert found.slow == (move in waiting.split())
        moves += [move, str(found.line[0])]
    assert found.result in ("aside", "wrong")
    assert len(moves) > 2 * len(opening.split())
    moves += map(str, each.hint(moves).line)
    assert each.answer(moves[: len(moves) - 1 + len(moves) % 2]).result == "solved"
    assert count(each.problem.board(moves), "white")[1] == 1


def test_a_solver_who_has_lost_the_aim_is_told_so():
    each = lesson("russian flank 2")
    moves = ["d2-c3", "c7-d6", "e5:c7", "b6:d8"]
    found = each.answer([*moves, "f2-e3"])
    assert (found.result, found.text) == ("wrong", solving.SLIPPED)
    with pytest.raises(solving.TurnError, match="slipped away"):
        each.hint(moves)


def test_an_ending_that_was_spoilt_earlier_is_not_blamed_on_the_last_move():
    found = lesson("russian king-ending 1").answer(["h2-g1", "a3-b2", "g1-h2"])
    assert (found.result, found.text) == ("wrong", solving.SLIPPED)


def test_a_move_that_turns_a_proven_win_into_a_mere_lead_is_taken_back(engine):
    class Unsure:
        """Proves the win before the move, and sees only a lead after it."""

        clear, probe = engine.clear, staticmethod(lambda _board: None)

        def analyse(self, board, **limits):
            found = engine.analyse(board, **limits)
            line = replace(found.lines[0], score=-300 if board.moves else WIN - 9)
            return replace(found, lines=[line])

    board, searches = Board(fen="W:W22,K50:B3,6,16"), Searches(Unsure(), 1000)
    answers = [endings.answer("win", board, move, searches) for move in board.legal_moves]
    results = [found.result for found in answers]
    assert (results.count("right"), set(results)) == (1, {"right", "aside"})


def test_in_petrovs_trap_only_the_sacrifice_is_praised():
    trap = lesson("russian king-ending 4")
    answers = {str(move): trap.answer([str(move)]) for move in trap.problem.board().legal_moves}
    kept = {move: found for move, found in answers.items() if found.result == "right"}
    assert [move for move, found in kept.items() if not found.slow] == ["e3-b6"]
    assert len(kept) == 21
    assert "only keeps the win" in kept["c3-a1"].text["en"]


def test_load_does_not_shorten_the_searches_that_judge_a_solver(app, profile, engine):
    sizes = []

    class Busy:
        def run(self, work, *_):
            return work(Task(self, load=10))

        def analyse(self, board, **limits):
            sizes.append(limits["nodes"])
            return engine.analyse(board, **limits)

        probe, clear = engine.probe, engine.clear

    busy = replace(app, engines=Busy())
    step = course_app.find_step("russian", "king-ending")
    assert course_app.answer(busy, profile, step, 4, ["c3-a1"]).slow
    assert min(sizes) == endings.NODES
    sizes.clear()
    puzzle = shipped("russian").path[0]
    wrong = next(str(m) for m in puzzle.board().legal_moves if str(m) != puzzle.solution[0])
    assert puzzles.answer(busy, profile, puzzle.id, [wrong]).result == "wrong"
    assert sizes[0] == Searches().nodes
