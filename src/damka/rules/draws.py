"""The draw counts. All are in half-moves, and the move that creates a situation is not counted."""

from typing import NamedTuple

from .move import Move
from .position import Position
from .ruleset import RuleSet


class Counts(NamedTuple):
    """For how many half-moves each situation has lasted."""

    king_moves: int = 0
    no_captures: int = 0
    unchanged: int = 0
    """Half-moves with no capture and no crowning."""
    ending: int = 0
    """Half-moves for which `short_ending` has given the same answer."""


class Countdown(NamedTuple):
    reason: str
    half_moves: int


def counts_after(
    rules: RuleSet, counts: Counts, before: Position, move: Move, after: Position
) -> Counts:
    ending = short_ending(rules, after)
    lasted = counts.ending + 1 if ending and ending == short_ending(rules, before) else 0
    if move.captured:
        return Counts(0, 0, 0, lasted)
    return Counts(
        counts.king_moves + 1 if before.kings & move.key[0] else 0,
        counts.no_captures + 1,
        counts.unchanged + 1 if move.crowned_at is None else 0,
        lasted,
    )


def short_ending(rules: RuleSet, position: Position) -> tuple[str, int] | None:
    """The name and limit of the count against a lone king that runs in this position, if any."""
    white, black, kings, _ = position
    if not (white & kings and black & kings):
        return None
    lone, strong = (white, black) if white.bit_count() == 1 else (black, white)
    if lone.bit_count() > 1 or strong.bit_count() > 3:
        return None
    draws = rules.draws
    if strong.bit_count() < 3:
        name, limit = "two-against-king", draws.two_against_king
    elif draws.long_diagonal and (white | black) & rules.geometry.long_diagonal == lone:
        name, limit = "long-diagonal", draws.long_diagonal
    else:
        name, limit = "three-against-king", draws.three_against_king
    return (name, limit) if limit else None


def countdown(rules: RuleSet, position: Position, counts: Counts) -> Countdown | None:
    """The running count that is nearest to a draw. At zero half-moves the game is drawn."""
    draws = rules.draws
    running = []
    if ending := short_ending(rules, position):
        running.append((*ending, counts.ending))
    if position.white & position.kings and position.black & position.kings:
        pieces = (position.white | position.black).bit_count()
        if 4 <= pieces <= 7:
            limit = draws.balance_of_five if pieces <= 5 else draws.balance_of_seven
            running.append(("unchanged-balance", limit, counts.unchanged))
        running.append(("king-moves", draws.king_moves, counts.king_moves))
    running.append(("no-captures", draws.no_captures, counts.no_captures))
    left = [Countdown(name, max(0, limit - count)) for name, limit, count in running if limit]
    return min(left, key=lambda each: each.half_moves, default=None)
