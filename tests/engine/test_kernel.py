"""The kernel is held to the rules: the same moves, the same positions, the same draws."""

from random import Random

import pytest

from damka import Board, Engine
from damka.engine.native.loader import load
from damka.engine.native.state import new_state
from damka.engine.packing import packed, place
from damka.engine.perft import perft
from damka.rules import RULE_SETS
from tests.positions import known, leaves, random_board


@pytest.mark.parametrize("case", known("perft"), ids=lambda c: f"{c['variant']} {c['name']}")
def test_perft(case):
    board = Board(case["variant"], case["fen"])
    counts = [count for count in case["counts"] if count < 60_000_000]
    assert [perft(board, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("variant", RULE_SETS)
def test_the_same_moves_as_the_rules(variant):
    kernel, state, random = load("playing", variant), new_state(), Random(1)
    boards = [Board(variant, c["fen"]) for c in known("legal-moves") if c["variant"] == variant]
    for board in boards + [random_board(variant, random) for _ in range(2500)]:
        place(state, board.position)
        found = state.moves[: kernel.list_moves(state)]
        assert sorted(found) == sorted(map(packed, board.legal_moves)), board


@pytest.mark.parametrize("variant", RULE_SETS)
def test_the_same_positions_after_them(variant):
    random = Random(2)
    for _ in range(150):
        board = random_board(variant, random)
        assert perft(board, 3) == leaves(board, 3), board


@pytest.mark.parametrize("case", known("draws"), ids=lambda c: f"{c['variant']} {c['drawn_by']}")
def test_the_search_sees_each_draw_at_its_half_move(case):
    board, engine = Board(case["variant"], case["fen"]), Engine(hash_mb=1, tables=False)
    *moves, last = case["moves"].split()
    for move in moves:
        board.push(move)
    (line,) = engine.analyse(board, depth=4, moves=[last]).lines
    assert (line.score, len(line.moves)) == (0, 1)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_the_search_ends_a_line_exactly_where_the_rules_draw(variant):
    """In random endings: a move's line stops with a score of 0 if and only if it draws."""
    random, engine, drawn = Random(3), Engine(hash_mb=1, tables=False), 0
    for _ in range(60):
        board = random_board(variant, random, pieces=random.randint(3, 7), king_share=0.7)
        while not board.outcome():
            safe = [move for move in board.legal_moves if not leaves_a_capture(board, move)]
            move = random.choice(safe or board.legal_moves)
            near = board.draw_countdown()
            line = None
            if near and near.half_moves <= 2:
                (line,) = engine.analyse(board, depth=2, moves=[move]).lines
            board.push(move)
            outcome = board.outcome()
            if line and not (outcome and outcome.winner):
                assert (len(line.moves) == 1) == bool(outcome), (board.start_fen, board.moves)
                drawn += bool(outcome)
    assert drawn >= 10


def leaves_a_capture(board, move):
    board.push(move)
    replies = board.legal_moves
    board.pop()
    return bool(replies and replies[0].captured)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_no_legal_position_upsets_the_search(variant):
    random, engine = Random(4), Engine(hash_mb=1)
    squares = RULE_SETS[variant].size ** 2 // 2
    for _ in range(250):
        board = random_board(variant, random, pieces=random.randint(1, squares))
        found = engine.analyse(board, nodes=2000, lines=2)
        assert len(found.lines) == min(2, len(board.legal_moves))
        assert abs(found.score) <= 10_000
        for line in found.lines:
            replay = board.copy()
            for move in line.moves:
                replay.push(move)
