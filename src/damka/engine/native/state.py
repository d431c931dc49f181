"""The memory of one searching thread: a C structure that Python and the kernel both use."""

import ctypes
import sys
from ctypes import POINTER, c_int16, c_int32, c_int64, c_uint8, c_uint32
from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, get_type_hints, overload

MAX_PLY = 128
MAX_DEPTH = 90
MAX_MOVES = 1024
"""Room for one position's moves. `docs/programmers/engine.md` has the most that were found."""
MAX_EARLIER = 64
"""The game's positions that are kept to detect repetitions: more than the longest run of king
moves that any rule set allows."""
HISTORY_INDEXES = 384
"""How many different moves the history tables tell apart; see `kernel/ordering.py`."""
MAX_GAME = 400
MATERIAL_KINDS = 6**4
"""Up to five each of own men, own kings, other men and other kings."""
BLOCK_SIZE = 2048
"""The positions in one block of a compressed endgame table."""
MEMO_SIZE = 1 << 20
BY_MATERIAL = 1 << 20
"""In place of the score that `kernel/shots.py` aims at."""
NOT_QUIET = 255
"""In `State.open_moves`: a capture is compulsory, or the index stands for no position."""


class Cells(Protocol):
    """An array of integers. The kernel checks no index."""

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> list[int]: ...
    def __setitem__(self, index: Any, value: Any) -> None: ...


_Struct = TypeVar("_Struct", bound=type[ctypes.Structure])


def field_types(struct: type) -> dict[str, Any]:
    hints = get_type_hints(struct, include_extras=True)
    return {name: c_int64 if hint is int else hint.__metadata__[0] for name, hint in hints.items()}


def _laid_out(struct: _Struct) -> _Struct:
    """A pointer takes 64 bits in WebAssembly too, so that one layout serves every processor."""
    struct._fields_ = [
        (name, kind if issubclass(kind, ctypes.Array) else c_int64)
        for name, kind in field_types(struct).items()
    ]
    return struct


@_laid_out
class State(ctypes.Structure):
    # The position at the root.
    own: int
    other: int
    kings: int
    side: int
    """0 with White to move, 1 with Black."""

    # What to search. Times are microseconds from `started`.
    line_count: int
    plain: int
    """Search every move to exactly the depth, then only captures."""
    depth_limit: int
    node_limit: int
    time_limit: int
    pause_after: int
    """`think` returns at the first finished depth after this time, to be called again."""
    depth_step: int
    stop: Annotated[Cells, POINTER(c_int64)]
    clock: int
    """The address of C's `timespec_get`."""
    now: Annotated[Cells, c_int64 * 2]
    started: int

    # Progress.
    depth: int
    nodes: int
    next_poll: int
    stopped: int

    # Shared by all threads: the transposition table, the weights and the endgame tables.
    table: Annotated[Cells, POINTER(c_int64)]
    table_mask: int
    table_age: int
    weights: Annotated[Cells, POINTER(c_int16)]
    ending_pieces: int
    """The most pieces with which every node is looked up."""
    compressed_pieces: int
    """The same for nodes far from the horizon, where reading from the disk pays."""
    repeated: int
    """A key for the set of the game's positions that have stood twice, or zero."""
    ending_reach: int
    """The least distance to the end of any position that has stood twice in the game. A longer
    win from the tables might pass through that position, which would be a draw by repetition."""
    endings: Annotated[Cells, POINTER(c_int64)]
    """For each kind of material, the addresses of its entries and of its labels. A compressed
    table has 0 and 1, and a missing one two zeros."""
    block_cache: Annotated[Cells, POINTER(c_int64)]
    cached_blocks: int
    """How many slots that has: a power of two."""
    read_block: int
    """The address of the function that fills a slot of `block_cache`."""
    memo: Annotated[Cells, POINTER(c_int64)]
    table_budget: int
    """How many more positions `kernel/counted.py` may search."""

    # The move generator's workspace.
    list_start: int
    list_end: int
    most_taken: int

    # The search of forcing moves: the score or else the lead to reach, the lead at which to give a
    # line up, and how many more positions to look at.
    shot_score: int
    shot_lead: int
    shot_floor: int
    shot_budget: int

    # One cell for each half-move of the line being searched.
    counts: Annotated[Cells, c_int64 * (MAX_PLY + 1)]
    played: Annotated[Cells, c_int64 * (MAX_PLY + 1)]
    """The history index of the move that led to each ply."""
    pv_length: Annotated[Cells, c_int64 * (MAX_PLY + 1)]
    keys: Annotated[Cells, c_int64 * (MAX_EARLIER + MAX_PLY + 1)]
    """The game's positions, then the root's at `MAX_EARLIER`, then the line's."""
    pv: Annotated[Cells, c_int64 * (MAX_PLY + 1) ** 2]

    # Move ordering.
    history: Annotated[Cells, c_int16 * (2 * HISTORY_INDEXES)]
    continuations: Annotated[Cells, c_int16 * HISTORY_INDEXES**2]
    """The counter-move and follow-up tables share this array, since a move's index includes its
    colour."""

    # The root's moves. `root_order` lists their indexes, best first.
    root_count: int
    root_order: Annotated[Cells, c_int64 * MAX_MOVES]
    root_moves: Annotated[Cells, c_int64 * MAX_MOVES]
    root_bonus: Annotated[Cells, c_int64 * MAX_MOVES]
    """Added to a move's score: how much a level misjudges it."""
    root_known: Annotated[Cells, c_int64 * MAX_MOVES]
    """A move's exact score where `kernel/counted.py` had to find it, or else `UNKNOWN`."""
    root_may_have_shot: int
    """Cleared once `kernel/shots.py` has found no long shot for the side to move."""
    root_may_allow_shot: Annotated[Cells, c_uint8 * MAX_MOVES]
    """Cleared once it has found none in reply to the move."""
    root_scores: Annotated[Cells, c_int64 * MAX_MOVES]
    root_pv: Annotated[Cells, c_int64 * (MAX_MOVES * MAX_PLY)]
    """Each move's line after it, ended by a zero."""

    # The move lists of the line being searched, end to end.
    moves: Annotated[Cells, c_int64 * ((MAX_PLY + 1) * MAX_MOVES)]
    ranks: Annotated[Cells, c_int32 * ((MAX_PLY + 1) * MAX_MOVES)]

    # Work in bulk: self-play, features for fitting, and solving endgames.
    random: int
    rows: Annotated[Cells, POINTER(c_int64)]
    features: Annotated[Cells, POINTER(c_int32)]
    labels: Annotated[Cells, POINTER(c_uint32)]
    open_moves: Annotated[Cells, POINTER(c_uint8)]
    due: Annotated[Cells, POINTER(c_uint8)]

    def point(self, field: str, address: int) -> None:
        """Aim a pointer field at memory, which the caller keeps alive."""
        setattr(self, field, address)


def address_of(memory: Any) -> int:
    """Where an array, or any other writable buffer, begins."""
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


def new_state() -> State:
    """A zeroed state that can read the time."""
    return State(clock=_clock_address())


@cache
def _clock_address() -> int:
    # The kernel reads the time itself, as a timer thread would have to wait for the interpreter.
    if sys.platform == "win32":
        function = ctypes.CDLL("ucrtbase")._timespec64_get
    else:
        function = ctypes.CDLL(None).timespec_get
    return ctypes.cast(function, ctypes.c_void_p).value or 0
