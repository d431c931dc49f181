"""My mistakes: what is kept of a game, and which answers put it right."""

from dataclasses import replace

import pytest

from damka import coach, pdn
from damka.app import library, mistakes, puzzles, reviews
from damka.coach.review import Review, judge_game
from damka.coach.searches import Searches
from damka.learn.solving import TurnError
from damka.rules import RULE_SETS, Board
from tests.coach.examples import HUNG_MAN, SHOT_FEN, after


def hung_man(variant):
    """The verdict on a move that leaves a man to be taken, where several others do not."""
    board = after(variant, HUNG_MAN[variant])
    board.pop()
    return coach.judge(board, board.pop())


def keep(app, profile, verdict):
    assert mistakes.keep(app, profile.id, "game", [verdict]) == 1
    return puzzles.choose(app, profile, "international", "mistakes", None, None)


def reviewed(app, profile, text):
    game_id = library.save(app, profile, next(pdn.parse(text))).id
    while (step := reviews.advance(app, profile, game_id)).done < step.total:
        pass
    return game_id


@pytest.mark.parametrize(
    ("database_url", "variant"),
    [*(("sqlite", variant) for variant in RULE_SETS), ("postgres", "russian")],
    indirect=["database_url"],
)
def test_a_hanging_man_is_kept_and_any_move_that_saves_it_is_accepted(app, profile, variant):
    verdict = hung_man(variant)
    assert (verdict.grade, verdict.clear) == ("blunder", False)
    puzzle = keep(app, profile, verdict)
    assert (puzzle.played, puzzle.kind, puzzle.themes) == (str(verdict.move), "sound-move", [])
    results = {}
    for move in verdict.board().legal_moves:
        results[str(move)] = puzzles.answer(app, profile, puzzle.id, [str(move)]).result
        grade = coach.judge(verdict.board(), move).grade
        if grade in ("best", "blunder"):
            assert results[str(move)] == ("solved" if grade == "best" else "wrong"), move
    assert list(results.values()).count("solved") > 1
    assert set(results.values()) == {"solved", "wrong"}


def test_the_mistake_itself_is_wrong_even_where_a_search_now_likes_it(app, profile):
    board = Board("russian")
    verdict = coach.judge(board, "c3-d4")
    puzzle = keep(app, profile, replace(verdict, grade="blunder", best=board.parse("g3-f4")))
    found = puzzles.answer(app, profile, puzzle.id, ["cd4"])
    assert found.result == "wrong"
    assert found.text["en"].startswith("That is the mistake from your game.")
    with pytest.raises(TurnError):
        puzzles.answer(app, profile, puzzle.id, ["c3-d4", "b6-a5", "b2-c3"])


def test_a_missed_shot_is_played_to_its_gain(app, profile):
    puzzle = keep(app, profile, coach.judge(Board(fen=SHOT_FEN), "44-40"))
    tries = [["45-40"], ["31-27"], ["31-27", "22x31", "36x27x16"]]
    results = [puzzles.answer(app, profile, puzzle.id, moves).result for moves in tries]
    assert results == ["wrong", "right", "solved"]


def test_a_review_counts_what_it_keeps(app, profile):
    game_id = reviewed(app, profile, "1. 35-30 20-24 2. 32-28 24x35 3. 28-22 19-24 4. 34-30 *")
    white = reviews.view(app, profile, game_id).white
    assert white.puzzles == white.blunders > 0
    first, again = (reviews.keep_mistakes(app, profile, game_id, "white") for _ in range(2))
    assert (first.count, first.added) == (white.puzzles, white.puzzles)
    assert (again.count, again.added) == (white.puzzles, 0)
    assert puzzles.overview(app, profile, "russian").mistakes.total == white.puzzles


def test_a_blunder_that_hindsight_withdraws_is_not_kept(app, profile, monkeypatch):
    board = after("russian", "c3-d4 b6-a5")
    first, second = list(judge_game(board))[-1].verdicts
    steps = iter([[replace(first, grade="blunder")], [first, second]])
    monkeypatch.setattr(reviews, "judge_game", lambda *_: [Review(next(steps))])
    find = library.find_to_study
    monkeypatch.setattr(library, "find_to_study", lambda *args: replace(find(*args), color="white"))
    reviewed(app, profile, str(pdn.Game.from_board(board)))
    assert puzzles.overview(app, profile, "russian").mistakes.total == 0


def test_a_position_that_comes_twice_is_one_puzzle():
    verdict = hung_man("russian")
    assert Review([verdict, verdict]).puzzles("white") == [verdict]


def test_retrying_the_games_own_move_repeats_the_reviews_verdict(app, profile, monkeypatch):
    game_id = reviewed(app, profile, "1. 35-30 20-24 2. 32-28 *")
    monkeypatch.setattr(Searches, "_search", lambda *_: pytest.fail("it was judged anew"))
    assert reviews.retry(app, profile, game_id, 3, "32-28").grade == "blunder"


def test_a_review_of_an_excerpt_has_its_first_moves_number(app, profile):
    game_id = reviewed(app, profile, f'[FEN "{SHOT_FEN}"]\n35. 44-40 *')
    assert reviews.view(app, profile, game_id).first_number == 35
