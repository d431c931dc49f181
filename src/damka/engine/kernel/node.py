"""What the main search and the quiescence search both do at a node: count it, check the
limits, recognise draws and table endings, and keep the is_pv variation."""

from ..native.lowlevel import address_of, call_clock, inline, jit, load_shared, popcount
from ..native.state import MAX_EARLIER, MAX_PLY, State
from ..scores import WIN
from .board import position_key
from .draws import half_moves_left, repeats
from .endgames import UNKNOWN, ending_score
from .movegen import can_step, capturers

FADING = 16
"""With fewer half-moves than this left before a draw, estimates fade towards it."""
_POLL_EVERY = 1024
_FIRST_DEPTH_NODES = 200_000
"""The first depth may overrun any limit by this much, so that there is a move to play."""


@inline
def microseconds(s: State) -> int:
    call_clock(s.clock, address_of(s.now, 0))
    # On Windows the nanoseconds are 32 bits, with padding after them.
    return s.now[0] * 1_000_000 + (s.now[1] & 0xFFFFFFFF) // 1000


@jit
def elapsed(s: State) -> int:
    now = microseconds(s)
    s.started = min(s.started, now)  # the system's time may be set back
    return now - s.started


@jit
def must_stop(s: State, time_limit: int) -> bool:
    return load_shared(s.stop, 0) != 0 or elapsed(s) >= time_limit


@jit
def _poll(s: State) -> None:
    s.next_poll = s.nodes + _POLL_EVERY
    if s.depth or s.nodes > _FIRST_DEPTH_NODES:
        s.next_poll = min(s.next_poll, s.node_limit)
        if s.nodes >= s.node_limit or must_stop(s, s.time_limit):
            s.stopped = 1


@inline
def visit(s: State) -> None:
    """Count a node. Once `State.stopped` is set, scores mean nothing and must not be stored."""
    s.nodes += 1
    if s.nodes >= s.next_poll:
        _poll(s)


@jit
def _drawn_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    s.keys[MAX_EARLIER + ply] = position_key(own, other, kings, side)
    if half_moves_left(s.counts[ply], own, other, kings) <= 0:
        has_move = can_step(own, other, kings, side) or capturers(own, other, kings)
        return 0 if has_move else ply - WIN
    return 0 if repeats(s, ply) else UNKNOWN


@inline
def known_score(s: State, own: int, other: int, kings: int, side: int, ply: int) -> int:
    """The score where the rules or the endgame tables settle it, or else `UNKNOWN`."""
    if kings or s.counts[ply]:
        score = _drawn_score(s, own, other, kings, side, ply)
        if score != UNKNOWN:
            return score
    if popcount(own | other) <= s.ending_pieces:
        return ending_score(s, own, other, kings, side, ply)
    return UNKNOWN


@jit
def update_pv(s: State, ply: int, move: int) -> None:
    """The best line from `ply` is now this move, and then the line that was found after it."""
    here, after = ply * (MAX_PLY + 1), (ply + 1) * (MAX_PLY + 1)
    s.pv[here] = move
    for i in range(s.pv_length[ply + 1]):
        s.pv[here + 1 + i] = s.pv[after + i]
    s.pv_length[ply] = s.pv_length[ply + 1] + 1
