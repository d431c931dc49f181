"""Glicko-2 ratings, after Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

MOST_DEVIATION = 350.0
_SCALE = 173.7178
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Rating:
    value: float
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06

    def after(self, games: Sequence[tuple["Rating", float]]) -> "Rating":
        """The rating after one period's games: each an opponent, and a score from 0 to 1."""
        if not games:
            return self.rested(1)
        information = surprise = 0.0
        for opponent, score in games:
            weight, expected = _weight(opponent), self.expected_against(opponent)
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        volatility = self._new_volatility(1 / information, surprise / information)
        before = math.hypot(self.deviation / _SCALE, volatility)
        deviation = 1 / math.sqrt(1 / before**2 + information)
        value = self.value + _SCALE * deviation**2 * surprise
        return Rating(value, min(_SCALE * deviation, MOST_DEVIATION), volatility)

    def rested(self, periods: float) -> "Rating":
        """Less certain, after so many periods without a game."""
        deviation = math.sqrt(self.deviation**2 + periods * (_SCALE * self.volatility) ** 2)
        return replace(self, deviation=min(deviation, MOST_DEVIATION))

    def expected_against(self, opponent: "Rating") -> float:
        return 1 / (1 + math.exp(-_weight(opponent) * (self.value - opponent.value) / _SCALE))

    def _new_volatility(self, variance: float, improvement: float) -> float:
        start, spread = math.log(self.volatility**2), (self.deviation / _SCALE) ** 2 + variance
        excess = improvement**2 - spread

        def slope(x: float) -> float:
            grown = math.exp(x)
            return grown * (excess - grown) / (2 * (spread + grown) ** 2) - (x - start) / _TAU**2

        bound = math.log(excess) if excess > 0 else start - _TAU
        while excess <= 0 and slope(bound) < 0:
            bound -= _TAU
        return math.exp(_root(slope, start, bound) / 2)


def _weight(opponent: Rating) -> float:
    """A game against an uncertain rating says less."""
    return 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """The zero between `a` and `b`, by the Illinois method."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
