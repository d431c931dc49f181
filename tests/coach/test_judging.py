import json

import pytest

from damka import Board, Engine, Stop
from damka.coach import Verdict, judge
from damka.coach.judging import graded
from damka.coach.searches import CancelledError, Searches
from damka.coach.weighing import is_doubtful, prepare
from damka.engine.interface import Line
from tests.coach.examples import HUNG_MAN, SHOT_FEN, after


def hung_man(variant):
    *opening, blunder, _ = HUNG_MAN[variant].split()
    return after(variant, " ".join(opening)), blunder


@pytest.mark.parametrize("variant", HUNG_MAN)
def test_a_man_lost_for_nothing_is_a_blunder(variant):
    board, move = hung_man(variant)
    fen, capture = board.fen(), HUNG_MAN[variant].split()[-1]
    verdict = judge(board, move)
    assert (verdict.grade, verdict.themes) == ("blunder", ("hanging",))
    assert [str(move) for move in verdict.refutation] == [capture]
    assert verdict.explain().startswith(f"Hanging piece: Black takes one man with {capture}.")
    assert verdict.explain("ru").startswith("Вы оставили шашку под боем: чёрные бьют")
    assert verdict.advise("ru") == f"Сильнее {verdict.best}."
    assert judge(board, verdict.best).grade in ("best", "good")
    assert board.fen() == fen


def test_a_classic_opening_trap_is_shown_to_its_end():
    verdict = judge(after("international", "32-28 18-23"), "37-32")
    assert (verdict.grade, verdict.themes[0]) == ("blunder", "shot")
    assert (str(verdict.refutation[0]), len(verdict.refutation)) == ("23-29", 5)
    assert verdict.explain().startswith("Haarlem shot:")
    assert "gives up two men, starting with 23-29; you must capture each time" in verdict.explain()


@pytest.mark.parametrize(("variant", "move"), [("international", "32-28"), ("russian", "c3-d4")])
def test_a_main_opening_move_is_sound(variant, move):
    verdict = judge(Board(variant), move)
    assert verdict.grade in ("best", "good")
    assert (verdict.refutation, verdict.shot, verdict.clear) == ([], None, False)


def test_a_forced_move_is_not_graded():
    verdict = judge(after("international", "32-28 19-23"), "28x19")
    assert (verdict.grade, verdict.best, verdict.advise()) == ("forced", verdict.move, "")


def test_a_shot_that_is_found_is_praised():
    verdict = judge(Board(fen=SHOT_FEN), "31-27")
    assert (verdict.grade, verdict.shot, verdict.makes_puzzle) == ("best", "found", False)
    assert verdict.explain().startswith("Well spotted! Two for one: you give up one man with 31-27")


# After 32-27 White too takes two for one, but Black does the same straight back.
@pytest.mark.parametrize("move", ["44-40", "32-27"])
def test_a_missed_shot_is_pointed_out_but_not_given_away(move):
    verdict = judge(Board(fen=SHOT_FEN), move)
    assert (verdict.shot, verdict.themes, verdict.makes_puzzle) == (
        "missed",
        ("two-for-one",),
        True,
    )
    assert [str(move) for move in verdict.solution] == ["31-27", "22x31", "36x27x16"]
    assert verdict.explain().startswith(
        "You missed a shot that would win one man. The idea: two for one. This turns a "
    )
    assert verdict.explain("ru", personal=False).startswith("Белые не заметили удар")
    assert verdict.advise().startswith("Better is 31-27. Two for one")


@pytest.mark.parametrize(
    ("variant", "fen", "move"),
    [
        ("international", "W:W12,50:B5,15", "12-7"),
        ("russian", "B:Wb6,a5,a3,g3,d2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,c7,e7,d6,h6,e5", "b8-a7"),
    ],
)
def test_walking_to_the_crown_or_winning_a_man_back_is_no_shot(variant, fen, move):
    assert judge(Board(variant, fen), move).shot is None


def test_a_capture_that_was_made_is_not_also_a_missed_one():
    verdict = judge(Board("russian", "W:Wa5,h4,a3,e3,d2,h2:Bb8,c7,g7,b6,f6,c5,g3"), "h2:f4")
    assert verdict.shot is None


def test_the_wrong_capture_is_weighed_against_what_it_takes():
    verdict = judge(Board("russian", "W:Wc3,e3,h2,g1:Bd4,b6,a7,h8"), "e3:c5")
    assert verdict.explain().startswith("You take one man, but")


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("W:W34,46,47,48:B1-15,25", "already lost"),
        ("W:W34,36,37,41,42,46-50:B1-4,25", "still winning"),
    ],
)
def test_nobody_is_nagged_when_the_game_is_decided(fen, words):
    board = Board(fen=fen)
    verdicts = [judge(board, move) for move in board.legal_moves]
    assert {verdict.grade for verdict in verdicts} == {"best", "good"}
    assert any(words in verdict.explain() for verdict in verdicts)


def test_a_verdict_repeats_whatever_came_before():
    board, move = hung_man("russian")
    engine = Engine(hash_mb=8)
    engine.analyse(board, nodes=50_000)
    assert judge(board, move, engine=engine) == judge(board, move)
    for prepared in (prepare(board), prepare(Board("russian")), prepare(board, Searches(nodes=10))):
        assert judge(board, move, prepared=prepared) == judge(board, move)


def test_a_game_that_went_on_past_a_draw_is_still_judged():
    board = Board("russian", "W:WKa1,h2:BKh6,a7")
    for move in ["a1-b2", "h6-g5", "b2-a1", "g5-h6"] * 2:
        board.push(move)
    assert board.outcome()
    assert all(judge(board, move, nodes=5000).explain() for move in board.legal_moves)


def test_a_stopped_search_gives_no_verdict():
    stop = Stop()
    stop.set()
    with pytest.raises(CancelledError):
        judge(Board(), "32-28", stop=stop)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: judge(Board(), "32-21"), "illegal"),
        (lambda: judge(Board(), "32-28", nodes=0), "nodes"),
        (lambda: judge(Board(), "32-28", nodes=100).explain("fr"), "en and ru"),
        (lambda: prepare(Board(fen="W:W:B1")), "game is over"),
        (lambda: Verdict.from_json({"version": 2}), "version 2"),
        (lambda: Verdict.from_json({"version": 1}), "variant"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_verdict_survives_json():
    for verdict in (judge(*hung_man("russian")), judge(Board(fen=SHOT_FEN), "44-40")):
        assert Verdict.from_json(json.loads(json.dumps(verdict.to_json()))) == verdict


def test_the_first_stored_format_stays_readable():
    stored = """{"version": 1, "variant": "russian", "fen": "W:Wb4,g3:Bd6,c5", "move": "g3-h4",
        "grade": "blunder", "best": "b4-a5", "refutation": ["c5:a3"], "better": ["b4-a5"],
        "chances_before": 0.5, "chances_after": 0.1, "punished": true, "shot": null,
        "clear": true, "decided": false}"""
    verdict = Verdict.from_json(json.loads(stored))
    assert verdict.explain().startswith("Hanging piece: Black takes one man with c5:a3.")


def scored(board, *scores):
    return [Line(score, [move]) for score, move in zip(scores, board.legal_moves, strict=False)]


def test_a_side_that_is_a_man_down_still_gets_a_second_look():
    board = Board()
    assert is_doubtful(board, *scored(board, -120, -145))
    assert not is_doubtful(board, *scored(board, -120, -130))
    assert not is_doubtful(board, *scored(board, -300, -400))


@pytest.mark.parametrize(("played", "grade"), [(-300, "blunder"), (-200, "good")])
def test_a_great_fall_is_a_blunder_though_no_line_shows_the_loss(played, grade):
    board = Board()
    best, chosen = scored(board, -130, played)
    assert graded(board, (best, chosen), best, chosen, Searches(nodes=20_000))[0].grade == grade
