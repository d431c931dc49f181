import random
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damka.learn.puzzles.glicko import MOST_DEVIATION, Rating
from damka.learn.puzzles.rating import NEWCOMER, SETTLED, rate
from damka.learn.puzzles.repetition import SOON, Memory

RATINGS = st.builds(Rating, st.floats(100, 3000), st.floats(30, 350), st.floats(0.03, 0.1))


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = Rating(1500, 200, 0.06).after(games)
    # The paper rounds on the way, and so prints 1464.06 and 0.05999.
    assert after.value == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert 0.05999 < after.volatility < 0.06


def test_a_period_without_games_only_widens_the_deviation():
    assert Rating(1500, 200).after([]) == Rating(1500, pytest.approx(200.27, abs=0.01))
    assert Rating(1500, 200).rested(10**6).deviation == MOST_DEVIATION


def test_a_run_of_surprises_raises_the_volatility():
    assert Rating(1000, 50).after([(Rating(1800, 50), 1)] * 10).volatility > 0.061


@given(RATINGS, RATINGS)
def test_a_win_never_costs_and_a_loss_never_pays(player, puzzle):
    won, lost = player.after([(puzzle, 1)]), player.after([(puzzle, 0)])
    assert lost.value < player.value < won.value
    assert max(won.deviation, lost.deviation) <= MOST_DEVIATION


@pytest.mark.parametrize("strength", [500, 1200, 1900])
def test_a_newcomer_is_rated_near_their_strength_after_sixty_puzzles(strength):
    chance, player = random.Random(strength), NEWCOMER
    for _ in range(60):
        puzzle = Rating(player.value, 150)
        solved = chance.random() < 1 / (1 + 10 ** ((puzzle.value - strength) / 400))
        player, _ = rate(player, puzzle, solved=solved)
    assert player.value == pytest.approx(strength, abs=150)
    assert player.deviation < SETTLED


def test_only_a_settled_player_moves_a_puzzles_rating():
    puzzle = Rating(1000, 150)
    assert rate(NEWCOMER, puzzle, solved=True)[1] == puzzle
    assert rate(Rating(1000, 80), puzzle, solved=True)[1].value < puzzle.value
    assert rate(Rating(1000, 80), puzzle, solved=False)[1].value > puzzle.value


def test_a_mistake_comes_back_soon_then_ever_later_and_soon_again_once_forgotten():
    start = datetime(2030, 1, 1, tzinfo=UTC)
    memory, pauses = Memory(start).after(start, solved=False), []
    assert memory.due_at == start + SOON
    for _ in range(5):
        memory = memory.after(memory.due_at, solved=True)
        pauses.append(memory.due_at - memory.reviewed_at)
    assert pauses == sorted(set(pauses))
    assert pauses[0] >= timedelta(days=1)
    assert memory.after(memory.due_at, solved=False).due_at == memory.due_at + SOON
