import pickle

import pytest

from damka import AmbiguousMoveError, Board, IllegalMoveError, InvalidMoveError

MAJORITY = "W:W32,34:B18,27,29"


@pytest.mark.parametrize(
    "text",
    ["34x23x12", "34x12", "34-12", "34X12", "34:12", "34×12", "34х12", "34—12", " 034 x\u00a012 "],
)
def test_numeric_spellings(text):
    assert str(Board(fen=MAJORITY).parse(text)) == "34x23x12"


@pytest.mark.parametrize(
    "text", ["c3-d4", "C3–D4", "с3-d4", "cd4", "c3d4", "c3xd4", "22-18", "c3 d4"]
)
def test_algebraic_spellings(text):
    assert str(Board("russian").parse(text)) == "c3-d4"


def test_short_capture():
    assert str(Board("russian", "W:Wd4,h2:Be5").parse("d:f6")) == "d4:f6"


def test_some_landings_settle_a_capture():
    assert str(Board(fen="W:WK8:B12,30,32,37").parse("8x48x25")) == "8x26x48x25"


def test_a_full_path_beats_a_longer_capture_with_the_same_ends():
    board = Board("russian", "B:Wc5,e5,Kg5,b2:BKa1,Kc1")
    assert "c1:a3:d6:f4:h6" in map(str, board.legal_moves)
    assert str(board.parse("c1:h6")) == "c1:h6"


def test_ambiguous_lists_the_candidates():
    with pytest.raises(AmbiguousMoveError, match="8x21x43x25 or 8x26x48x25") as refused:
        Board(fen="W:WK8:B12,30,32,37").push("8x25")
    thawed = pickle.loads(pickle.dumps(refused.value))
    assert [str(move) for move in thawed.candidates] == ["8x21x43x25", "8x26x48x25"]
    assert str(thawed) == str(refused.value)


@pytest.mark.parametrize(
    "text", ["", "32", "32-", "hello", "32-51", "0-5", "c3-d4", "٣٢-٢٨", "1-" * 5000, None, 3228]
)
def test_not_a_move(text):
    with pytest.raises(InvalidMoveError):
        Board().push(text)


@pytest.mark.parametrize(
    ("variant", "fen", "move", "code", "words"),
    [
        ("international", MAJORITY, "32-28", "capture-compulsory", "compulsory"),
        ("international", MAJORITY, "32x21", "longer-capture", "34x23x12"),
        ("international", MAJORITY, "34x23", "capture-continues", "must go on"),
        ("russian", "W:WKa1:Bf4,c3", "a1:d4", "wrong-landing", "must go on"),
        ("russian", "W:Wb6:Bc7,f6", "b6:d8", "capture-continues", "b6:d8:g5"),
        ("international", None, "28-22", "no-piece", "no piece on 28"),
        ("international", None, "19-23", "not-your-piece", "White's move"),
        ("international", None, "37-32", "occupied", "32 is occupied"),
        ("international", None, "32-23", "man-step", "one square"),
        ("international", None, "32x21x26", "nothing-to-capture", "nothing to capture"),
        ("international", "W:W28:B1", "28-33", "man-backward", "only forward"),
        ("international", "W:WK28:B1", "28-29", "king-path", "diagonal"),
        ("international", "B:W41,47:B36", "36-41", "no-moves", "no move"),
    ],
)
def test_an_illegal_move_says_why(variant, fen, move, code, words):
    board = Board(variant, fen)
    with pytest.raises(IllegalMoveError, match=words) as refused:
        board.push(move)
    assert refused.value.code == code
    assert board.moves == []
