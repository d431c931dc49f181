"""Elo and the sequential test, from pairs of games.

The two games of a pair share an opening, so they are not independent: the pair is the sample,
and it scores 0, 1/4, 1/2, 3/4 or 1.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, NamedTuple, Self

PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
_Z_95 = NormalDist().inv_cdf(0.975)


class Elo(NamedTuple):
    """A difference and its 95% interval. A score of 0 or 100% makes it infinite."""

    difference: float
    low: float
    high: float


def elo_of(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def score_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def mean_score(pairs: Sequence[int]) -> float:
    """`pairs` counts the pairs with each of `PAIR_SCORES`; there is at least one."""
    return sum(count * score for count, score in zip(pairs, PAIR_SCORES, strict=True)) / sum(pairs)


def standard_error(pairs: Sequence[int]) -> float:
    """Of the mean score. One imaginary pair, spread over all five results, keeps a run of equal
    results from looking like certainty."""
    mean, prior = mean_score(pairs), 1 / len(PAIR_SCORES)
    squares = sum(
        (count + prior) * (score - mean) ** 2
        for count, score in zip(pairs, PAIR_SCORES, strict=True)
    )
    return math.sqrt(squares) / sum(pairs)


def score_interval(pairs: Sequence[int]) -> tuple[float, float]:
    mean, margin = mean_score(pairs), _Z_95 * standard_error(pairs)
    return max(0.0, mean - margin), min(1.0, mean + margin)


def elo(pairs: Sequence[int]) -> Elo:
    return Elo(*map(elo_of, (mean_score(pairs), *score_interval(pairs))))


@dataclass(frozen=True)
class Sprt:
    """Tests "the difference is `elo0`" (H0) against "it is `elo1`" (H1).

    Either is wrongly accepted with the probability `risk`.
    """

    elo0: float
    elo1: float
    risk: float = 0.05

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `ELO0,ELO1` or `ELO0,ELO1,RISK`."""
        try:
            test = cls(*map(float, text.split(",")))
            if -1000 <= test.elo0 < test.elo1 <= 1000 and 0 < test.risk < 0.5:
                return test
        except (ValueError, TypeError):
            pass
        raise ValueError(f"an SPRT is two rising Elo differences, such as 0,10, not {text!r}")

    @property
    def bound(self) -> float:
        """The test ends when the log-likelihood ratio is this far from zero."""
        return math.log((1 - self.risk) / self.risk)

    def log_likelihood_ratio(self, pairs: Sequence[int]) -> float:
        """In the normal approximation, with the variance that the pairs themselves show."""
        low, high = score_of(self.elo0), score_of(self.elo1)
        return (high - low) * (mean_score(pairs) - (low + high) / 2) / standard_error(pairs) ** 2

    def verdict(self, pairs: Sequence[int]) -> Literal["H0", "H1"] | None:
        ratio = self.log_likelihood_ratio(pairs) if any(pairs) else 0
        return "H1" if ratio >= self.bound else "H0" if ratio <= -self.bound else None
