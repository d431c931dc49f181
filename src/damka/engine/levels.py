"""The levels of play, and how each misjudges its moves. `docs/performance.md` has their matches."""

from dataclasses import dataclass
from random import Random

from damka.rules import Position
from damka.rules.errors import RulesError, quoted

_BLUNDER = 60
"""A move loses a piece at once if its quiescence score is this much below the best move's."""
_LOSING = -150
_FEW = 3
_BARE = 5
_TOO_BIG_TO_MISS = 600
_OPENING_HALF_MOVES = 6
_OPENING_MISJUDGEMENT = 4
"""Even Master errs this much in a level opening, so that its games differ."""


@dataclass(frozen=True)
class Level:
    name: str
    depth: int | None = None
    """Search every move exactly this many half-moves deep, and then play out captures."""
    nodes: int | None = None
    ending_nodes: int | None = None
    """In place of `nodes` in a sparse ending: catching a king takes a deep search."""
    time: float | None = None
    misjudgement: int = 0
    """The standard deviation of its error about each move, in hundredths of a man."""
    oversight: float = 0
    """The chance that it does not notice that a move loses a piece at once."""


LEVELS = {
    level.name: level
    for level in (
        Level("novice", depth=1, misjudgement=40, oversight=0.13),
        Level("amateur", depth=2, misjudgement=20, oversight=0.02),
        Level("strong", nodes=2_000, ending_nodes=1_000_000, misjudgement=8),
        Level("master", time=1.0),
        Level("easy", depth=3, misjudgement=4),
        Level("medium", depth=5, misjudgement=3),
        Level("hard", depth=7, misjudgement=2),
    )
}


def level_named(name: str) -> Level:
    """Raises a `ValueError` that lists the levels if there is none of that name."""
    if not isinstance(name, str) or name not in LEVELS:
        message = f"unknown level {quoted(name)}: choose one of {', '.join(LEVELS)}"
        raise RulesError(message, "unknown-level", known=list(LEVELS))
    return LEVELS[name]


def needs_precision(position: Position) -> bool:
    """Whether the board is nearly bare, or the side to move has more pieces against a few."""
    own, other = position.own.bit_count(), position.other.bit_count()
    return own + other <= _BARE or other < min(own, _FEW + 1)


def blunders(scores: list[int]) -> list[bool]:
    """Which moves lose a piece at once, given each move's quiescence score."""
    return [score < max(scores) - _BLUNDER for score in scores]


def biases(level: Level, scores: list[int], half_moves: int, random: Random) -> list[int]:
    """What the level adds to each move's score, given their quiescence scores."""
    best, spread = max(scores), level.misjudgement
    if half_moves < _OPENING_HALF_MOVES and abs(best) < _BLUNDER:
        spread = max(spread, _OPENING_MISJUDGEMENT)
    # When every line loses, a search gives pieces away to push the loss beyond its horizon, and in
    # a sure draw it sees no harm in that. A penalty on such moves stops both.
    penalty = _BLUNDER if best < _LOSING else 1

    def bias(score: int, is_blunder: bool) -> int:
        error = round(random.gauss(0, spread))
        if not is_blunder:
            return error
        overlooked = random.random() < level.oversight and best - score < _TOO_BIG_TO_MISS
        return error + (best - score if overlooked else -penalty)

    return [
        bias(score, is_blunder) for score, is_blunder in zip(scores, blunders(scores), strict=True)
    ]
