import _thread
import ctypes
import itertools
import threading
from random import Random

import pytest

from damka import Board, Engine, Stop
from damka.engine.levels import FIXED_DEPTHS, NEWCOMERS
from damka.engine.limits import Limits
from damka.engine.native.loader import load
from damka.engine.native.state import State, new_state
from damka.engine.packing import place
from damka.engine.scores import WIN, half_moves_to_end
from damka.engine.threads import SearchThreads
from damka.engine.timing import time_for_move
from damka.engine.weights import shipped
from damka.rules import RULE_SETS
from tests.positions import random_board


@pytest.fixture
def ticking_clock(monkeypatch):
    """For engines made from now on, a second passes whenever the kernel reads the time."""
    seconds = itertools.count()

    @ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_int64), ctypes.c_int)
    def timespec_get(time, base):
        time[0], time[1] = next(seconds), 0
        return base

    def new_state_with_it():
        return State(clock=ctypes.cast(timespec_get, ctypes.c_void_p).value)

    monkeypatch.setattr("damka.engine.threads.new_state", new_state_with_it)
    return seconds


def test_analysis_has_legal_lines_best_first():
    board = Board("russian")
    found = Engine().analyse(board, depth=8, lines=3)
    scores = [line.score for line in found.lines]
    assert (found.depth, found.score, found.best) == (8, scores[0], found.lines[0].moves[0])
    assert scores == sorted(scores, reverse=True)
    assert len({line.moves[0] for line in found.lines}) == 3
    assert board.moves == []


def test_a_score_is_for_the_side_to_move_and_a_man_is_about_100():
    engine = Engine()
    assert 60 < engine.analyse(Board(fen="W:W31-50:B1-8,10-20"), depth=8).score < 180
    assert -180 < engine.analyse(Board(fen="B:W31-50:B1-8,10-20"), depth=8).score < -60


@pytest.mark.parametrize("variant", RULE_SETS)
def test_the_evaluation_is_the_same_for_both_colours(variant):
    rules, random, state = RULE_SETS[variant], Random(1), new_state()
    state.point("weights", shipped(rules.size).ctypes.data)
    for _ in range(300):
        position, scores = random_board(variant, random).position, set()
        for each in (position, position.mirrored(rules.geometry)):
            place(state, each)
            scores.add(load("playing", variant).static_score(state))
        assert len(scores) == 1


@pytest.mark.parametrize(
    ("variant", "won", "drawn"),
    [
        ("international", "W:WK46,31,32:B5", "W:WK46,K47:BK1"),
        ("russian", "W:Wa3,c3,e3:Bh8", "W:WKa1,Kc1:BKh4"),
    ],
)
def test_it_tells_a_won_ending_from_a_drawn_one_without_tables(variant, won, drawn):
    engine = Engine(tables=False)
    assert engine.analyse(Board(variant, won), depth=1).score > 200
    assert abs(engine.analyse(Board(variant, drawn), depth=1).score) < 50


def test_it_takes_the_shortest_win():
    board, engine = Board(fen="W:WK38:B4,18"), Engine()
    found = engine.analyse(board, nodes=1_000_000)
    assert half_moves_to_end(found.score) == len(found.lines[0].moves) == 27
    while not board.outcome():
        defence = board.turn == "black" and engine.analyse(board, depth=2).best
        board.push(defence or engine.play(board, "strong"))
    assert (board.outcome().winner, len(board.moves)) == ("white", 27)


def test_it_finds_a_short_win_without_tables():
    found = Engine(tables=False).analyse(Board(fen="W:WK2,6:BK50"), nodes=5_000_000)
    assert found.score == WIN - 9


def test_it_sees_a_third_repetition_of_a_position_of_the_game():
    board = Board(fen="B:W35,44,45,49,50,K47:BK4,6")
    for move in ["4-9", "47-42", "9-4", "42-47", "4-9", "47-42", "9-4"]:
        board.push(move)
    assert Engine().analyse(board, depth=6, moves=["42-47"]).score == 0
    assert Engine().analyse(board, depth=6).score > 100


def test_a_node_limit_is_kept():
    assert 20_000 <= Engine().analyse(Board(), nodes=20_000).nodes < 20_100


def test_a_time_limit_alone_ends_the_search(ticking_clock):
    assert Engine().analyse(Board(), time=500).depth > 5
    assert next(ticking_clock) == pytest.approx(500, rel=0.05)


def test_a_stop_ends_the_search_with_its_last_result():
    stop, depths = Stop(), []

    def on_depth(found):
        depths.append(found.depth)
        if found.depth == 6:
            stop.set()

    found = Engine().analyse(Board(), stop=stop, on_depth=on_depth, lines=2)
    assert depths == [1, 2, 3, 4, 5, 6]
    assert (found.depth, len(found.lines)) == (6, 2)


def once_deep(engine, action):
    """Start a thread that acts once the engine's search is well under way."""

    def watch():
        while engine._threads._threads[0].state.depth < 10:
            pass
        action()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    return watcher


def test_a_stop_from_another_thread_reaches_every_thread():
    engine, stop, before = Engine(threads=2), Stop(), threading.active_count()
    watcher = once_deep(engine, stop.set)
    assert engine.analyse(Board(), stop=stop).best in Board().legal_moves
    watcher.join()
    assert threading.active_count() <= before + 1


def test_ctrl_c_reaches_a_search_and_leaves_the_engine_usable():
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("signals reach only the main thread")
    engine = Engine()
    once_deep(engine, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        engine.analyse(Board(), depth=90)
    assert engine.analyse(Board(), depth=3).depth == 3


def test_a_side_with_no_move_has_lost():
    board = Board(fen="B:W41,47:B36")
    found = Engine().analyse(board, depth=3)
    assert (found.best, found.score, found.lines) == (None, -WIN, [])
    with pytest.raises(ValueError, match="no move"):
        Engine().play(board)


def game(variant, level, engine, half_moves=24):
    board = Board(variant)
    while len(board.moves) < half_moves and not board.outcome():
        board.push(engine.play(board, level, time=30 if level == "master" else None))
    return tuple(map(str, board.moves))


@pytest.mark.parametrize("variant", RULE_SETS)
@pytest.mark.parametrize("level", [*NEWCOMERS, *FIXED_DEPTHS])
def test_games_vary(variant, level, ticking_clock):
    engine = Engine(seed=1, hash_mb=1)
    assert len({game(variant, level, engine, 8) for _ in range(5)}) > 1


@pytest.mark.parametrize("level", ["novice", "amateur", "strong", *FIXED_DEPTHS])
def test_games_repeat_under_a_seed(level):
    assert game("russian", level, Engine(seed=5)) == game("russian", level, Engine(seed=5))


def minimax(evaluate, board, depth):
    """Every move to that depth and then every capture, with nothing clever."""
    moves = board.legal_moves
    if not moves:
        return len(board.moves) - WIN
    if depth <= 0 and not moves[0].captured:
        return evaluate(board)
    scores = []
    for move in moves:
        board.push(move)
        scores.append(-minimax(evaluate, board, depth - 1))
        board.pop()
    return max(scores)


@pytest.mark.parametrize(("variant", "depth"), [("russian-majority", 5), ("international", 3)])
def test_a_plain_search_is_exactly_minimax(variant, depth):
    random, state, threads = Random(1), new_state(), SearchThreads(1, 1, tables=True)
    weights = shipped(RULE_SETS[variant].size)
    state.point("weights", weights.ctypes.data)

    def evaluate(board):
        place(state, board.position)
        return load("playing", variant).static_score(state)

    for _ in range(12):
        board = Board(variant)
        for _ in range(random.randint(2, 14)):
            board.push(random.choice(board.legal_moves))
        board = Board(variant, board.fen())
        threads.search(board, weights, Limits(depth=depth + 3), board.legal_moves)
        found = threads.search(board, weights, Limits(depth=depth, plain=True), board.legal_moves)
        assert found.score == minimax(evaluate, board, depth)


@pytest.mark.parametrize(
    "options",
    [
        {"time": 0},
        {"time": float("nan")},
        {"time": float("inf")},
        {"time": "1"},
        {"depth": 0},
        {"depth": 91},
        {"depth": 2.5},
        {"nodes": -1},
        {"nodes": 10**30},
        {"lines": 0},
        {"moves": []},
    ],
    ids=str,
)
def test_a_bad_limit_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Engine().analyse(Board(), **options)


def test_bad_settings_are_named(tmp_path):
    with pytest.raises(ValueError, match=r"'expert'.*novice"):
        Engine().play(Board(), "expert")
    with pytest.raises(ValueError, match="threads"):
        Engine(threads=0)
    (tmp_path / "junk.npz").write_bytes(b"PK\x03\x04 not weights")
    with pytest.raises(ValueError, match="not a file of Damka's weights"):
        Engine(weights=tmp_path / "junk.npz")


@pytest.mark.parametrize(("increment", "moves_to_go"), [(0, None), (0.1, None), (0, 40), (2, 1)])
def test_a_clock_never_runs_out(increment, moves_to_go):
    board, remaining = Board(), 10.0
    for move in range(moves_to_go or 100):
        remaining -= time_for_move(board, remaining, increment, moves_to_go and moves_to_go - move)
        assert remaining > 0
        remaining += increment
    assert remaining < 6 + increment


@pytest.mark.parametrize("level", ["strong", "master", "easy", "medium", "hard"])
def test_a_losing_level_gives_nothing_away_out_of_spite(level, ticking_clock):
    """White's two kings will win whatever Black does; 19-23 would only feed them a man."""
    board = Board(fen="B:WK49,K50,28,32,37,38:B4,19")
    for seed in range(4):
        assert str(Engine(seed=seed).play(board, level, time=300)) != "19-23"


@pytest.mark.parametrize("lines", [1, 2, 3])
def test_it_does_not_walk_into_a_long_shot(lines):
    """After 33-28, Black gives seven men with 25-30, takes seven back, and breaks through."""
    board = Board(
        fen="W:W24,27,29,32,33,34,39,40,41,42,43,44,47:B2,3,7,8,12,13,15,16,17,18,20,25,26"
    )
    found = Engine().analyse(board, nodes=400_000, lines=lines)
    assert all(line.score < -100 for line in found.lines if str(line.moves[0]) == "33-28")
