from dataclasses import replace

import pytest

from damka import Board, pdn
from damka.coach.review import Review, judge_game
from tests.coach.examples import HUNG_MAN, SHOT_FEN, after


@pytest.fixture(scope="module")
def review():
    return list(judge_game(after("international", HUNG_MAN["international"])))[-1]


def test_the_graph_is_whites_and_falls_at_whites_blunder(review):
    chances = review.chances()
    assert len(chances) == 5
    assert chances[2] > 0.35 > 0.3 > max(chances[3:])


def test_a_blunder_is_a_turning_point(review):
    assert review.turning_points() == [3]
    assert (review.errors("white")["blunder"], review.errors("black")["blunder"]) == (1, 0)


def test_accuracy_leaves_out_forced_moves(review):
    first, _, blunder, forced = review.verdicts
    best = replace(first, grade="best", chances_after=first.chances_before)
    assert Review([best, blunder]).accuracy("white") == 50
    assert Review([best, blunder, replace(best, grade="forced")]).accuracy("white") == 50
    assert Review([forced]).accuracy("black") is None


def test_a_long_shot_is_praised_once():
    game = after("international", "32-28 18-23 37-32 23-29 33x24 20x29 34x23 17-22 28x17 19x26")
    *_, review = judge_game(game)
    assert [n for n in review.turning_points() if review.verdicts[n - 1].shot == "found"] == [4]


def test_a_verdict_that_the_next_one_contradicts_is_made_again(review):
    game = after("international", "35-30 20-24")
    first = replace(review.verdicts[0], chances_before=0.9, chances_after=0.9)
    (revised,) = judge_game(game, [first])
    assert revised.verdicts[0].chances_after < 0.6
    (kept,) = judge_game(game, review.verdicts[:1])
    assert kept.verdicts[0] is review.verdicts[0]


def test_the_command_writes_marks_explanations_and_better_lines(damka_cli):
    text = '[White "Анна"]\n1. 35-30 {mine} 20-24 2. 32-28 24x35 *'
    status, written, _ = damka_cli("review", "-", stdin=text)
    (game,) = pdn.parse(written)
    first, reply, blunder, _ = game.nodes()
    assert (status, game.tags["White"], game.errors) == (0, "Анна", [])
    assert first.comment.startswith("mine")
    assert "White: accuracy" in game.root.comment
    assert blunder.mark == "??"
    assert blunder.comment == "Blunder. Hanging piece: Black takes one man with 24x35."
    assert reply.children[1].comment == f"Better is {reply.children[1].move}."
    assert damka_cli("review", "-", stdin=written).stdout == written


def test_a_refutation_never_makes_the_game_longer(damka_cli):
    written = damka_cli("review", "--lang", "ru", "-", stdin="1. 32-28 18-23 2. 37-32 *").stdout
    (game,) = pdn.parse(written)
    assert len(game.mainline()) == 3
    assert game.nodes()[-1].comment.startswith("Зевок. Комбинация")
    assert "(23-29 " in game.nodes()[-1].comment


def test_a_refutation_that_was_not_played_is_a_variation(damka_cli):
    (game,) = pdn.parse(damka_cli("review", "-", stdin="1. 32-28 18-23 2. 37-32 12-18 *").stdout)
    assert [str(node.move) for node in game.nodes()[2].children] == ["12-18", "23-29"]


def test_a_shot_is_marked(damka_cli):
    game = pdn.Game.from_board(Board(fen=SHOT_FEN))
    game.root.add("31-27")
    assert "31-27!" in damka_cli("review", "-", stdin=str(game)).stdout


def test_a_bad_game_is_reviewed_up_to_its_bad_move(damka_cli):
    status, written, complaint = damka_cli("review", "-", stdin="1. 35-30 20-24 2. 32-28 19-23 *")
    assert (status, "32-28??" in written, "19-23" in complaint) == (1, True, True)


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--lang", "fr", "-"], "en and ru"), (["none.pdn"], "none.pdn")]
)
def test_bad_arguments_are_named(damka_cli, arguments, cause):
    status, written, complaint = damka_cli("review", *arguments)
    assert (status, written, cause in complaint) == (2, "", True)
