from itertools import permutations

import pytest

from damka.protocols.hub import text
from damka.rules import Board, rule_set


def test_a_line_has_values_quoted_values_and_flags():
    line = '  pos  pos=W moves="1-6 x=y"\tinfinite empty=""\r\n'
    assert text.parse(line) == (
        "pos",
        {"pos": "W", "moves": "1-6 x=y", "infinite": "", "empty": ""},
    )
    assert text.parse("\n") == ("", {})


def test_values_are_quoted_where_they_must_be_and_stay_on_one_line():
    line = text.compose("x", a="", b="p=q", c='say "hi"\nquit', d=None, move_time=1e-05, e=10.0)
    assert line == 'x a="" b="p=q" c="say \'hi\' quit" move-time=0.00001 e=10'


def test_a_position_is_a_letter_a_square_on_either_board():
    assert text.write_position(Board()) == "W" + "b" * 20 + "e" * 10 + "w" * 20
    letters = "B" + "beeB" + "e" * 24 + "Weew"
    board = text.read_position(rule_set("russian"), letters)
    assert board.fen() == "B:WKa1,g1:Bb8,Kh8"
    assert text.write_position(board) == letters


def test_victims_may_come_in_any_order():
    board = Board("international", "W:W37:B12,22,32")
    (move,) = board.legal_moves
    assert text.write_move(move) == "37x8x12x22x32"
    for victims in permutations(["32", "22", "12"]):
        assert text.read_move(board, "x".join(["37", "8", *victims])) == move


@pytest.mark.parametrize("move", ["37x8", "37x8x12x22", "37x8x12x22x32x32", "37x28x17x8"])
def test_a_capture_names_exactly_its_victims(move):
    with pytest.raises(ValueError, match="illegal"):
        text.read_move(Board("international", "W:W37:B12,22,32"), move)


def test_8x8_squares_are_numbered_from_b8_or_from_a1():
    move = Board("russian").parse("a3-b4")
    assert (text.write_move(move), text.write_move(move, from_below=True)) == ("21-17", "9-13")
