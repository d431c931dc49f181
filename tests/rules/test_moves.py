import pickle
import subprocess
import sys
from random import Random

import pytest

from damka import Board, IllegalMoveError
from damka.rules import RULE_SETS
from tests.positions import known, leaves, random_board


@pytest.mark.parametrize("case", known("perft"), ids=lambda c: f"{c['variant']} {c['name']}")
def test_perft(case):
    board = Board(case["variant"], case["fen"])
    counts = [count for count in case["counts"] if count < 40_000]
    assert [leaves(board, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("case", known("legal-moves"), ids=lambda case: case["shows"])
def test_every_route_of_every_move(case):
    board = Board(case["variant"], case["fen"])
    found = {frozenset(map(str, move.by_route())) for move in board.legal_moves}
    assert found == {frozenset(move["routes"]) for move in case["moves"]}
    assert len(board.legal_moves) == len(case["moves"])
    for move in case["moves"]:
        for route in move["routes"]:
            assert str(board.push(route)) == route
            assert board.fen() == move["after"]
            board.pop()


@pytest.mark.parametrize("variant", RULE_SETS)
def test_what_is_written_reads_back(variant):
    random = Random(1)
    for _ in range(300):
        board = random_board(variant, random)
        assert Board(variant, board.fen()).position == board.position
        for move in board.legal_moves:
            for route in move.by_route()[:5]:
                assert board.parse(str(route)).path == route.path


def test_a_move_knows_its_route_and_victims():
    (move,) = Board(fen="W:W32,34:B18,27,29").legal_moves
    assert (move.path, move.captured, move.crowns) == ((34, 23, 12), (29, 18), False)


@pytest.mark.parametrize(
    ("variant", "fen", "move", "crowned_at"),
    [
        ("russian", "W:Wb6:Bc7,f6", "b6:d8:g5", 1),
        ("brazilian", "W:Wb6:Bc7,f6", "b6:d8", 1),
        ("brazilian", "W:Wb6:Bh8,c7,e7", "b6:d8:f6", None),
        ("international", "W:W7:B45", "7-1", 1),
        ("international", "W:WK7:B35", "7-1", None),
    ],
)
def test_a_move_knows_where_it_crowns(variant, fen, move, crowned_at):
    assert Board(variant, fen).parse(move).crowned_at == crowned_at


def test_a_move_of_another_position_is_checked():
    board = Board()
    move = board.push("32-28")
    with pytest.raises(IllegalMoveError):
        board.push(move)
    capture = Board(fen="W:WK46:B28").parse("46x19")
    with pytest.raises(IllegalMoveError):
        Board(fen="W:WK46:B23").push(capture)
    assert board.moves == [move]


def test_a_copy_is_independent_and_a_board_pickles():
    board = Board("russian")
    board.push("c3-d4")
    twin = board.copy()
    twin.push("f6-e5")
    assert len(board.moves) == 1
    thawed = pickle.loads(pickle.dumps(twin))
    assert (thawed.fen(), str(thawed.pop())) == (twin.fen(), "f6-e5")


def test_nothing_to_take_back():
    with pytest.raises(IndexError):
        Board().pop()


def test_import_loads_no_dependency():
    code = "import sys, damka; damka.Board().legal_moves; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numba", "numpy", "llvmlite"} & set(loaded)
