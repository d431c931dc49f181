import pytest

from damka import Board
from damka.rules import Outcome
from tests.positions import known


@pytest.mark.parametrize("case", known("draws"), ids=lambda c: f"{c['variant']} {c['drawn_by']}")
def test_drawn_exactly_at_the_last_half_move(case):
    board = Board(case["variant"], case["fen"])
    for move in case["moves"].split():
        assert board.outcome() is None
        board.push(move)
    assert len(board.moves) == case["at_half_move"]
    assert board.outcome() == Outcome(None, case["drawn_by"])
    board.pop()
    assert board.outcome() is None


def played(variant, fen, moves):
    board = Board(variant, fen)
    for move in moves.split():
        board.push(move)
    return board


def test_a_win_on_the_last_half_move_beats_the_draw():
    moves = "1-6 46-41 6-1 41-36 1-7 36-47 7-2 47-15 2-24 15x29"
    assert played("international", "B:WK46:BK1", moves).outcome() == Outcome("white", "no-pieces")


def test_a_capture_within_the_class_does_not_restart_the_count():
    board = played("international", "W:WK47,K48:BK1", "47-29 1x34")
    assert board.draw_countdown() == ("two-against-king", 8)


def test_a_capture_into_the_class_starts_its_count():
    board = played("international", "W:WK46,K47,K48:BK1", "47-29 1x34")
    assert board.draw_countdown() == ("two-against-king", 10)


def test_crowning_does_not_restart_three_against_king():
    board = played("international", "W:W9,K47,K48:BK1", "9-4")
    assert board.draw_countdown() == ("three-against-king", 31)


def test_the_long_diagonal_count_restarts_when_the_king_leaves():
    board = played("russian", "W:Wa3,Kc1,Ke1:BKh8", "a3-b4 h8-e5 b4-a5")
    assert board.draw_countdown() == ("long-diagonal", 7)
    board.push("e5-b8")
    assert board.draw_countdown().reason == "king-moves"
    board.push("e1-h4")
    board.push("b8-e5")
    assert board.draw_countdown() == ("long-diagonal", 10)


def test_the_casual_game_has_no_repetition_rule():
    moves = "c1-d2 b8-a7 d2-c1 a7-b8 " * 3
    assert played("russian-majority", "W:WKc1:BKb8", moves).outcome() is None


def test_a_blocked_side_loses():
    assert Board(fen="B:W41,47:B36").outcome() == Outcome("white", "no-moves")


def test_a_recorded_game_goes_on_past_a_draw():
    board = played("international", "W:W44,45,K47:BK4,6,7", "47-20 4-18 20-47 18-4 " * 2)
    assert board.outcome() == Outcome(None, "repetition")
    board.push("44-39")
    assert board.outcome() is None
