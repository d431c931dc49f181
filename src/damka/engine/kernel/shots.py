"""The unit that finds shots for the puzzle miner.

It tries only moves that force a capture, and counts only material. So it sees a long combination
in a few hundred nodes, and leaves it to the real search to say whether that is any good.
"""

from ..native.lowlevel import export, inline, jit, popcount
from ..native.state import State
from .board import play
from .movegen import can_step, capturers, captures, legal_moves

_MOST_GIVEN = 6
"""In men. A line that is further behind than this is given up."""


@inline
def _lead(own: int, other: int, kings: int) -> int:
    return popcount(own) - popcount(other) + 2 * (popcount(own & kings) - popcount(other & kings))


@jit
def _shot(
    s: State, at: int, own: int, other: int, kings: int, side: int, aim: int, turns: int
) -> int:
    """A move that reaches a lead of `aim`, or ends the game, within so many turns; else 0."""
    if not turns or _lead(own, other, kings) < aim - _MOST_GIVEN:
        return 0
    end = at + legal_moves(s, at, own, other, kings, side)
    for i in range(at, end):
        move = s.moves[i]
        theirs, ours, crowned = play(own, other, kings, side, move)
        able = capturers(theirs, ours, crowned)
        if not able:
            if _lead(ours, theirs, crowned) >= aim or not can_step(theirs, ours, crowned, side ^ 1):
                return move
            continue
        reply, last = end, end + captures(s, end, able, theirs, ours, crowned, side ^ 1)
        while reply < last:
            a, b, k = play(theirs, ours, crowned, side ^ 1, s.moves[reply])
            if not _shot(s, last, a, b, k, side, aim, turns - 1):
                break
            reply += 1
        if reply == last:
            return move
    return 0


@export
def find_shots(s: State, count: int, most_turns: int) -> int:
    """For that many `State.rows`, write the quickest shot over the row's first two words: how many
    turns it takes, or 0 if there is none, and its first move."""
    for i in range(count):
        own, other, kings = s.rows[4 * i], s.rows[4 * i + 1], s.rows[4 * i + 2]
        side, aim = s.rows[4 * i + 3] & 1, max(_lead(own, other, kings), 0) + 1
        s.rows[4 * i] = 0
        for turns in range(most_turns, 0, -1):
            move = _shot(s, 0, own, other, kings, side, aim, turns)
            if not move:
                break
            s.rows[4 * i], s.rows[4 * i + 1] = turns, move
    return count
