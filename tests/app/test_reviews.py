"""Reviews that agree with themselves, as a player meets them."""

import pytest

from damka import pdn
from damka.app import library, reviews
from damka.errors import ConflictError
from tests.coach.examples import SHOT_FEN


def review_of(app, profile, game):
    game_id = library.save(app, profile, game).id
    while (step := reviews.advance(app, profile, game_id)).done < step.total:
        pass
    return game_id, reviews.view(app, profile, game_id)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_retry_never_accepts_the_games_own_mistake(app, profile, shared_data):
    games = pdn.read(shared_data / "pdn" / "lidraughts_brazilian.pdn")
    game = next(game for game in games if game.tags["Site"].endswith("FwbM3QBm"))
    game_id, review = review_of(app, profile, game)
    errors = [each for each in review.verdicts if each.grade in ("mistake", "blunder")]
    assert 7 in [each.number for each in errors]
    assert review.moves[6].text == "e3-f4"
    for error in errors:
        played, better = review.moves[error.number - 1].text, error.better[0].text
        again = reviews.retry(app, profile, game_id, error.number, played)
        assert (again.grade, again.themes) == (error.grade, error.themes)
        assert reviews.retry(app, profile, game_id, error.number, better).grade == "best"


def test_a_review_sees_a_win_thrown_away_by_the_draw_count(app, profile):
    moves = "e1-c3 h6-f8 b2-a3 f8-h6 a3-b4 h6-e3 b4-a5 e3-h6 c3-e1 h6-f8 e1-g3 f8-c5 g3-c7 c5-g1"
    game = next(pdn.parse(f'[GameType "25"] [FEN "W:WKa1,Kb2,Ke1:BKh6"] {moves} *'))
    game_id, review = review_of(app, profile, game)
    assert review.chances[12:] == [1, 0.5, 0.5]
    assert (review.turning_points[-1], review.verdicts[12].themes) == (13, ["draw-count"])
    assert reviews.retry(app, profile, game_id, 13, "g3-c7").grade == "blunder"


def test_a_finished_review_is_written_into_a_copy_of_its_game(app, profile):
    game = next(pdn.parse(f'[FEN "{SHOT_FEN}"] 1. 44-40 {{Mine}} *'))
    with pytest.raises(ConflictError):
        reviews.annotated(app, profile, library.save(app, profile, game).id, "ru")
    game_id, review = review_of(app, profile, game)
    played, better, *_ = reviews.annotated(app, profile, game_id, "ru").moves
    assert "?" in played.mark
    assert played.comment.startswith("Mine")
    assert review.verdicts[0].text["ru"] in played.comment
    assert (better.ply, better.text) == (1, review.verdicts[0].better[0].text)
    assert len(library.open_game(app, profile, game_id).game.moves) == 1
