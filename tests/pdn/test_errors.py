"""Bad games, bad files and the limits."""

import gc
import io
import tracemalloc
from functools import partial

import pytest

from damka import pdn
from damka.pdn import limits

GOOD = '[White "Good"]\n1. 33-28 18-22 *\n'
KINGS = '[FEN "W:WK1:BK50"]\n'
SHUFFLE = "1-7 50-44 7-1 44-50 "


@pytest.mark.parametrize(
    ("text", "code", "line", "move", "kept"),
    [
        ("1. 32-28 19-23\n2. 33-29 23x34 *", "capture-compulsory", 5, "2. 33-29", 2),
        ("1. 32-28\n\n19-99 *", "no-such-square", 6, "1... 19-99", 1),
        ("1. 32-28 19-2z *", "invalid-move", 4, "1... 19-2z", 1),
        ("1. 32-28 19-23 2. 28 *", "invalid-move", 4, "2. 28", 2),
        ("1. 32-28 19-23 2. banana 14x23 *", "invalid-move", 4, "2. banana", 2),
        ("1. 32-28 4-6 2-0", "occupied", 4, "1... 4-6", 1),
        ("1. e4 e5 2. Nf3 *", "no-such-square", 4, "1. e4 e5", 0),
        ('1. 32-28 /FEN "W:W31:B1"/ 31-27 *', "setup", 4, '1... /FEN "W:W31:B1"/', 1),
        ("1. 32-28\n{oops 19-23 *", "unclosed-comment", 5, None, 1),
        ("1. 32-28\n(1. 33-28 19-23 *", "unclosed-variation", 5, None, 1),
        ('[FEN "W:W31,31:B1"]\n1. 31-27 *', "bad-fen", 4, None, 0),
        ('[GameType "21"]\n1. 11-15 *', "game-type", 4, None, 0),
        ('[GameType "20,W,12,12,N2,0"]\n*', "game-type", 4, None, 0),
        ('[Variant "Frisian"]\n1. 32-28 *', "game-type", 3, None, 0),
    ],
)
def test_a_bad_game_is_reported_and_costs_no_other(text, code, line, move, kept):
    before, bad, after = pdn.parse(f'{GOOD}[White "Bad"]\n{text}\n{GOOD.replace("*", "{ok} *")}')
    (error,) = bad.errors
    assert (error.game, error.code, error.line, error.move) == (2, code, line, move)
    assert (len(bad.mainline()), bad.is_whole) == (kept, False)
    assert [(game.errors, len(game.mainline())) for game in (before, after)] == [([], 2)] * 2


def test_an_error_reads_as_a_sentence():
    (game,) = pdn.parse('[GameType "29,W,8,8,A0,0"] c3-d4')
    assert (
        str(game.errors[0]) == "game 1, line 1: GameType '29,W,8,8,A0,0' (Czech) is not supported"
    )


def test_what_cannot_be_played_is_kept_as_a_comment():
    (game,) = pdn.parse("1. 32-28 (1. 32-29 18-23) 19-23 (18-23 1-50 {x}) 2. 33-29 23x34 *")
    assert [(error.move, error.in_variation) for error in game.errors] == [
        ("2. 33-29", False),
        ("1. 32-29", True),
        ("2. 1-50", True),
    ]
    assert " ".join(str(game).split()) == (
        "1. 32-28 {(1. 32-29 18-23)} 19-23 {2. 33-29 23x34} (1... 18-23 {1-50 ｛x｝}) *"
    )


def test_a_lone_bad_move_is_a_bad_game():
    assert next(pdn.parse("32-29")).errors[0].code == "man-step"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Dear coach,\nsee you on Monday.", "no-games"),
        (bytes(range(256)) * 4, "binary"),
        (bytes(100), "binary"),
        (b"%PDF-1.7\n1. 32-28", "binary"),
        (b"PK\x03\x04games.pdn", "archive"),
    ],
)
def test_a_file_that_is_no_pdn(data, code):
    with pytest.raises(pdn.PdnError) as refusal:
        list(pdn.read(io.BytesIO(data)))
    assert refusal.value.code == code


def nested(depth):
    """Each variation lies within the one before."""
    plies = (SHUFFLE * depth).split()
    others = ("1-12 50-39 7-12 44-39 " * depth).split()
    return KINGS + "".join(f"{others[n]} ({plies[n]} " for n in range(depth)) + ")" * depth


def test_a_game_at_the_limits_is_read_and_written():
    for text in (KINGS + SHUFFLE * (limits.MAX_HALF_MOVES // 4), nested(limits.MAX_NESTING)):
        (game,) = pdn.parse(text)
        (again,) = pdn.parse(str(game))
        assert (game.errors, again.errors, str(again)) == ([], [], str(game))
    assert str(game).count("(") == limits.MAX_NESTING


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: KINGS + SHUFFLE * (limits.MAX_HALF_MOVES // 4) + "1-7", "too-long"),
        (lambda: KINGS + SHUFFLE * 300_000, "too-long"),
        (lambda: nested(limits.MAX_NESTING + 1), "too-deep"),
        (lambda: "1. 32-28 " + "(" * 5_000_000, "too-deep"),
        (lambda: "1. 32-28 {" + "a" * 2_100_000 + "}", "too-much-text"),
        (lambda: "1. 32-28 {" + "a" * 9_000_000 + "}", "too-much-text"),
        (lambda: '[Site "' + "a" * 2_100_000 + '"]', "too-much-text"),
    ],
)
def test_a_game_past_a_limit_is_refused_alone(make, code):
    bad, good = pdn.parse(f"{make()}\n\n{GOOD}")
    assert ([error.code for error in bad.errors], good.errors) == ([code], [])


def test_a_large_file_is_read_piece_by_piece(request):
    # A game's tree has cycles, and the tests collect garbage far less often than Python does.
    request.addfinalizer(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(700, 10, 10)
    game = b"1. 32-28 {" + b"x" * 100_000 + b"}\r\n19-23 *\r\n"
    file = io.BytesIO(game * 600)
    games = pdn.read(file)
    assert (next(games).line, file.tell() < 5_000_000) == (1, True)
    tracemalloc.start()
    found = [(each.line, len(each.mainline())) for each in games]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == [(line, 2) for line in range(3, 1200, 2)]
    assert peak < len(game) * 300
