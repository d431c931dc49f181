"""Counting nodes, reading the clock, and knowing when to stop."""

from ..native.lowlevel import address_of, call_clock, inline, jit, load_shared
from ..native.state import State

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
def _poll(s: State) -> None:
    s.next_poll = s.nodes + _POLL_EVERY
    if s.depth or s.nodes > _FIRST_DEPTH_NODES:
        s.next_poll = min(s.next_poll, s.node_limit)
        if s.nodes >= s.node_limit or load_shared(s.stop, 0) or elapsed(s) >= s.time_limit:
            s.stopped = 1


@inline
def visit(s: State) -> None:
    """Count a node. Once `State.stopped` is set, scores mean nothing and must not be stored."""
    s.nodes += 1
    if s.nodes >= s.next_poll:
        _poll(s)
