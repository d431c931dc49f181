"""The unit that plays, analyses and solves endings. The position is the state's root."""

from ..native.lowlevel import export, jit
from ..native.state import State
from . import root, shots, solving  # noqa: F401 - their exports are part of this unit
from .board import play, position_key
from .counted import counted_score
from .draws import ONE_EACH, advance, limits
from .endgames import UNKNOWN, distance_of, look_up
from .evaluate import evaluate
from .movegen import capturers, captures, count_quiet_moves, legal_moves, quiet_moves
from .node import known_score


@jit
def _leaves(s: State, at: int, own: int, other: int, kings: int, side: int, depth: int) -> int:
    """The leaves `depth` half-moves on, which must be at least two."""
    able = capturers(own, other, kings)
    if able:
        end = at + captures(s, at, able, own, other, kings, side)
    else:
        end = at + quiet_moves(s, at, own, other, kings, side)
    total = 0
    for i in range(at, end):
        a, b, k = play(own, other, kings, side, s.moves[i])
        if depth > 2:
            total += _leaves(s, end, a, b, k, side ^ 1, depth - 1)
            continue
        able = capturers(a, b, k)
        if able:
            total += captures(s, end, able, a, b, k, side ^ 1)
        else:
            total += count_quiet_moves(a, b, k, side ^ 1)
    return total


@export
def list_moves(s: State) -> int:
    return legal_moves(s, 0, s.own, s.other, s.kings, s.side)


@export
def perft(s: State, depth: int) -> int:
    if depth < 2:
        return list_moves(s) if depth else 1
    return _leaves(s, 0, s.own, s.other, s.kings, s.side, depth)


@export
def key(s: State, own: int, other: int, kings: int, side: int) -> int:
    return position_key(own, other, kings, side)


@export
def set_counts(s: State, king_moves: int, no_progress: int, ending: int) -> int:
    """A game that has gone on past a draw is searched as if one half-move were left."""
    most = limits(s.own, s.other, s.kings) - ONE_EACH
    no_progress, ending = min(no_progress, most >> 8 & 0xFF), min(ending, most >> 16)
    s.counts[0] = min(king_moves, most & 0xFF) | no_progress << 8 | ending << 16
    return 0


@export
def static_score(s: State) -> int:
    return evaluate(s, s.own, s.other, s.kings, s.side)


@export
def table_distance(s: State, own: int, other: int, kings: int, side: int) -> int:
    """The half-moves to the end, by the tables; negative for a draw or with no table."""
    return distance_of(look_up(s, own, other, kings, side))


@export
def table_score(s: State) -> int:
    root.begin(s)
    return counted_score(s, s.own, s.other, s.kings, s.side, 0)


@export
def begin(s: State) -> int:
    root.begin(s)
    return 0


@export
def settle_root_moves(s: State) -> int:
    """In a table ending, find the exact score of each move whose label does not fit in the draw
    counts. The search would only estimate it, and call a drawn game nearly won."""
    for index in range(s.root_count):
        own, other, kings = play(s.own, s.other, s.kings, s.side, s.root_moves[index])
        s.counts[1] = advance(s.counts[0], s.own, s.other, s.kings, own, other, kings)
        if known_score(s, own, other, kings, s.side ^ 1, 1) == UNKNOWN:
            score = counted_score(s, own, other, kings, s.side ^ 1, 1)
            s.root_known[index] = score if score == UNKNOWN else -score
    return 0


@export
def think(s: State) -> int:
    return root.think(s)
