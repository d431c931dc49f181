"""Positions, moves and a game's history, packed into the integers that the kernel takes."""

from collections import Counter

from damka.rules import Board, Move, Position

from .machine import Kernel
from .native.state import MAX_EARLIER, State

UNLIMITED = 1 << 62


def bitboards(position: Position) -> tuple[int, int, int, int]:
    """A position as the kernel takes it."""
    return position.own, position.other, position.kings, int(position.turn == "black")


def packed(move: Move) -> int:
    """A move as the kernel takes it."""
    start, end, victims = move.key
    return start | end | victims


def place(state: State, position: Position) -> None:
    state.own, state.other, state.kings, state.side = bitboards(position)


def set_root(kernel: Kernel, state: State, board: Board) -> None:
    """Set the position, its draw counts, and the positions that may yet be repeated."""
    position, counts, draws = board.position, board.counts, board.rules.draws
    place(state, position)
    no_progress = counts.no_captures if draws.no_captures else counts.unchanged
    kernel.set_counts(state, counts.king_moves, no_progress, counts.ending)
    recent = board.repeatable()[-1 - MAX_EARLIER :]
    for back, earlier in enumerate(reversed(recent[:-1]), 1):
        state.keys[MAX_EARLIER - back] = kernel.key(state, *bitboards(earlier))
    pieces = (position.white | position.black).bit_count()
    if pieces <= state.compressed_pieces:
        # The tables cut nearly every line off at once, so there is time to read them at any node.
        state.ending_pieces = max(state.ending_pieces, pieces)
    state.ending_reach, state.repeated = UNLIMITED, 0
    if draws.repetition and pieces <= state.ending_pieces:
        for earlier, times in Counter(recent).items():
            if times > 1 and (distance := kernel.table_distance(state, *bitboards(earlier))) >= 0:
                state.ending_reach = min(state.ending_reach, distance)
                state.repeated ^= kernel.key(state, *bitboards(earlier))
