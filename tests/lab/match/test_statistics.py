import math
from random import Random

import pytest

from damka.lab.match.statistics import Sprt, elo, elo_of, score_interval, score_of

# The chances of each pair score between equal engines, and where the first scores 55%.
EQUAL = (0.02, 0.18, 0.60, 0.18, 0.02)
BETTER = (0.01, 0.11, 0.59, 0.25, 0.04)


def test_elo_and_score_convert_both_ways():
    assert elo_of(0.75) == pytest.approx(190.85, abs=0.01)
    assert score_of(-400) == pytest.approx(1 / 11)
    assert (elo_of(0), elo_of(0.5), elo_of(1)) == (-math.inf, 0, math.inf)


def test_the_interval_of_a_worked_example():
    # Mean 0.55, variance 0.03125, so the margin is 1.96 * sqrt(0.03125 / 10000) = 0.003465.
    assert score_interval([100, 1100, 5900, 2500, 400]) == pytest.approx((0.5465, 0.5535), abs=5e-5)
    assert elo([100, 1100, 5900, 2500, 400]) == pytest.approx((34.9, 32.4, 37.3), abs=0.1)


def test_equal_results_are_not_certainty():
    low, high = score_interval([0, 0, 10, 0, 0])
    assert low < 0.45 < 0.55 < high
    assert elo([0, 0, 0, 0, 25]).low < 600


def test_the_interval_holds_the_truth_about_95_times_in_100():
    random = Random(1)
    covered = 0
    for _ in range(1000):
        drawn = random.choices(range(5), BETTER, k=100)
        low, high = score_interval([drawn.count(points) for points in range(5)])
        covered += low <= 0.55 <= high
    assert 935 <= covered <= 970


@pytest.mark.parametrize(("chances", "truth"), [(EQUAL, "H0"), (BETTER, "H1")])
def test_the_sequential_test_errs_about_as_often_as_its_risk(chances, truth):
    random, test = Random(2), Sprt(0, elo_of(0.55))
    errors = 0
    for _ in range(400):
        pairs = [0] * 5
        while not (verdict := test.verdict(pairs)):
            pairs[random.choices(range(5), chances)[0]] += 1
        errors += verdict != truth
    assert 4 <= errors <= 30


@pytest.mark.parametrize("text", ["", "5", "10,0", "a,b", "0,nan", "0,5,0.7", "0,5,0.1,1"])
def test_a_bad_test_is_refused(text):
    with pytest.raises(ValueError, match="two rising Elo differences"):
        Sprt.parse(text)
