"""How a level's view of its moves differs from the search's."""

from random import Random

from damka.rules import Position

from .levels import Level

_GIFT = 60
"""A move that looks this much worse than the best, once its captures are played out, is a gift."""
_LOSING = -150
_FEW = 3
_BARE = 5
_TOO_BIG_TO_MISS = 600
_OPENING_HALF_MOVES = 6
_OPENING_MISJUDGEMENT = 4
"""Even Master errs this much in a level opening, so that its games differ."""


def needs_precision(position: Position) -> bool:
    """Whether the board is nearly bare, or the side to move has more pieces against a few."""
    own, other = position.own.bit_count(), position.other.bit_count()
    return own + other <= _BARE or other < min(own, _FEW + 1)


def gifts(looks: list[int]) -> list[bool]:
    """Which moves give something away at once, by their scores at a glance."""
    return [look < max(looks) - _GIFT for look in looks]


def biases(level: Level, looks: list[int], half_moves: int, random: Random) -> list[int]:
    """What the level adds to each move's score."""
    best, spread = max(looks), level.misjudgement
    if half_moves < _OPENING_HALF_MOVES and abs(best) < _GIFT:
        spread = max(spread, _OPENING_MISJUDGEMENT)
    # A search that sees no hope, or a sure draw, would throw pieces away to put things off.
    reluctance = _GIFT if best < _LOSING else 1

    def bias(look: int, gift: bool) -> int:
        error = round(random.gauss(0, spread))
        if not gift:
            return error
        overlooked = random.random() < level.oversight and best - look < _TOO_BIG_TO_MISS
        return error + (best - look if overlooked else -reluctance)

    return [bias(look, gift) for look, gift in zip(looks, gifts(looks), strict=True)]
