"""Running the kernel's search on one thread or several, and reading its result.

The threads search the same position and share only the transposition table (Lazy SMP).
"""

import ctypes
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from time import perf_counter
from typing import Any, NamedTuple

from damka.rules import Board, Move, Position, RuleSet
from damka.rules.movegen import legal_moves

from .endgames.material import search_budget
from .limits import Limits
from .machine import Kernel, load, tablebase, zeroed
from .native.state import MAX_DEPTH, MAX_MOVES, MAX_PLY, address_of, new_state
from .packing import UNLIMITED, packed, set_root
from .results import Analysis, Line
from .scores import is_proven
from .stop import Stop

_BUCKET = 4
_CACHE_LINE = 64
_INTERRUPT_SECONDS = 0.1
"""Python cannot handle Ctrl-C during a call of the kernel. So a search on the main thread moves
to another thread once it has lasted this long."""
_REPORTING = 0.0012
"""The seconds of a time limit, up to an eighth of it, that are kept for making the result."""


Weights = Any
"""The kernel's array of them, in any writable buffer."""


class TranspositionTable:
    """The memory of a transposition table."""

    def __init__(self, megabytes: int) -> None:
        size = 1 << ((megabytes << 20) // 8).bit_length() - 1
        self._memory = zeroed(8 * size + _CACHE_LINE)
        self.address = address_of(self._memory) + _CACHE_LINE - 1 & -_CACHE_LINE
        self.mask = size - _BUCKET

    def clear(self) -> None:
        _zero(self._memory)


class SearchThread:
    """One thread's kernel state. It holds on to the arrays that the state points into."""

    def __init__(self) -> None:
        self.state = state = new_state()
        state.line_count = state.depth_step = 1
        state.depth_limit = MAX_DEPTH
        state.node_limit = state.time_limit = state.pause_after = state.ending_reach = UNLIMITED
        self.watch(Stop())

    def watch(self, stop: Stop) -> None:
        self._stop = stop
        self.state.point("stop", stop.address)

    def attach(
        self, rules: RuleSet, table: TranspositionTable, weights: Weights, tables: bool
    ) -> None:
        self._table, self._weights = table, weights
        self.state.point("table", table.address)
        self.state.point("weights", address_of(weights))
        self.state.table_mask = table.mask
        self.state.ending_pieces = self.state.compressed_pieces = 0
        if tables:
            self._endings = tablebase(rules)
            self._endings.attach(self.state)

    def set_moves(self, moves: Sequence[Move], bonuses: Sequence[int]) -> None:
        if len(moves) > MAX_MOVES:
            raise ValueError(f"the position has {len(moves)} moves; the engine takes {MAX_MOVES}")
        self._moves = moves
        self.state.root_count = count = len(moves)
        self.state.root_moves[:count] = [packed(move) for move in moves]
        self.state.root_bonus[:count] = bonuses

    def clear_history(self) -> None:
        """Clear what move ordering has learned."""
        for cells in (self.state.history, self.state.continuations):
            _zero(cells)

    def snapshot(self) -> list["PackedLine"]:
        """The best lines so far, without the bonuses."""
        state, lines = self.state, []
        for index in state.root_order[: state.line_count]:
            score = state.root_scores[index]
            rest = state.root_pv[index * MAX_PLY : (index + 1) * MAX_PLY]
            score -= 0 if is_proven(score) else state.root_bonus[index]
            lines.append(PackedLine(score, self._moves[index], rest[: rest.index(0)]))
        return lines


class PackedLine(NamedTuple):
    """A line whose later moves are still as the kernel wrote them."""

    score: int
    first: Move
    rest: list[int]

    def unpack(self, board: Board) -> Line:
        position, moves = board.position, [self.first]
        for wanted in self.rest:
            position = position.after(moves[-1])
            moves.append(next(m for m in legal_moves(board.rules, position) if packed(m) == wanted))
        return Line(self.score, moves)


class SearchThreads:
    """An engine's threads and their table. The first thread gives the result, and the others,
    its helpers, only fill the table."""

    def __init__(self, threads: int, megabytes: int, tables: bool) -> None:
        self._table = TranspositionTable(megabytes)
        self._threads = [SearchThread() for _ in range(threads)]
        self._tables = tables
        self._age = 0
        self._position: Position | None = None

    def clear(self) -> None:
        self._table.clear()
        self._age, self._position = 0, None
        for thread in self._threads:
            thread.clear_history()

    def quiescence_scores(self, board: Board, weights: Weights, moves: list[Move]) -> list[int]:
        """Each move's score once the captures that follow it are played out."""
        kernel, thread = load("playing", board.variant), self._threads[0]
        thread.attach(board.rules, self._table, weights, tables=False)
        thread.watch(Stop())
        limits = Limits(depth=1, nodes=1, plain=True)
        self._begin(kernel, thread, board, moves, [0] * len(moves), len(moves), limits)
        kernel.think(thread.state)
        return thread.state.root_scores[: len(moves)]

    def search(
        self,
        board: Board,
        weights: Weights,
        limits: Limits,
        moves: list[Move],
        *,
        bonuses: Sequence[int] | None = None,
        lines: int = 1,
        stop: Stop | None = None,
        on_depth: Callable[[Analysis], object] | None = None,
        spent: float = 0,
    ) -> Analysis:
        """Search some of the board's moves. `spent` seconds of the time limit are gone already."""
        kernel = load("playing", board.variant)
        # A plain search must see exactly its depth, so it has no helpers to store deeper results.
        main, *helpers = active = self._threads[: 1 if limits.plain else None]
        for thread in active:
            thread.attach(board.rules, self._table, weights, self._tables and not limits.plain)
        started = perf_counter() - spent
        # A search that takes up the last one's position keeps its entries fresh.
        self._age += board.position != self._position
        self._position = board.position
        stop, stop_helpers = stop or Stop(), Stop()
        for thread in active:
            thread.watch(stop if thread is main else stop_helpers)
            count = min(lines, len(moves))
            self._begin(kernel, thread, board, moves, bonuses or [0] * len(moves), count, limits)
            if limits.nodes:
                thread.state.node_limit = -(-limits.nodes // len(active))
        state = main.state
        if limits.time:
            seconds = limits.time - min(_REPORTING, limits.time / 8)
            state.time_limit = round(1e6 * (started + seconds - perf_counter()))
        state.pause_after = 0 if on_depth or lines > 1 else round(1e6 * _INTERRUPT_SECONDS)
        if (board.position.white | board.position.black).bit_count() <= state.ending_pieces:
            state.table_budget = search_budget(board.position)
            kernel.settle_root_moves(state)

        def found(packed: list[PackedLine]) -> Analysis:
            best = [line.unpack(board) for line in packed]
            nodes = sum(thread.state.nodes for thread in active)
            return Analysis(best[0].score, best, state.depth, nodes, perf_counter() - started)

        with ExitStack() as stack:
            for number, helper in enumerate(helpers):
                helper.state.depth_step = 2 - number % 2
                running = threading.Thread(target=kernel.think, args=(helper.state,), daemon=True)
                running.start()
                stack.callback(running.join)
            stack.callback(stop_helpers.set)
            goes_on, settled = True, []
            while goes_on:
                depth = state.depth
                # Ctrl-C would be lost if it struck in the callback that reads compressed tables.
                aside = state.compressed_pieces > 0 or perf_counter() - started > _INTERRUPT_SECONDS
                goes_on = _think(kernel, main, stop, aside)
                if state.depth > depth:
                    settled = main.snapshot()
                    if on_depth:
                        on_depth(found(settled))
        # An unfinished depth can only improve a single best line. Several lines come from the last
        # finished depth, so that their scores can be compared.
        return found(settled if settled and lines > 1 else main.snapshot())

    def _begin(
        self,
        kernel: Kernel,
        thread: SearchThread,
        board: Board,
        moves: list[Move],
        bonuses: Sequence[int],
        lines: int,
        limits: Limits,
    ) -> None:
        state = thread.state
        set_root(kernel, state, board)
        thread.set_moves(moves, bonuses)
        state.line_count, state.plain, state.table_age = lines, limits.plain, self._age
        state.depth_limit = limits.depth or MAX_DEPTH
        state.node_limit = limits.nodes or UNLIMITED
        state.time_limit = state.pause_after = UNLIMITED
        kernel.begin(state)
        if not limits.shots:
            state.root_may_have_shot = 0
            _zero(state.root_may_allow_shot)


def _think(kernel: Kernel, thread: SearchThread, stop: Stop, aside: bool) -> bool:
    """Call the kernel's `think`. With `aside`, not on the main thread, which must see Ctrl-C."""
    is_main = threading.current_thread() is threading.main_thread()
    if not (aside and is_main) or sys.platform == "emscripten":
        return bool(kernel.think(thread.state))
    result, done = [], threading.Event()

    def work() -> None:
        result.append(kernel.think(thread.state))
        done.set()

    threading.Thread(target=work, daemon=True).start()
    try:
        # On Windows, only a wait with a timeout sees Ctrl-C.
        while not done.wait(_INTERRUPT_SECONDS):
            pass
    except BaseException:
        stop.set()
        done.wait()
        raise
    return bool(result[0])


def _zero(array: Any) -> None:
    ctypes.memset(address_of(array), 0, memoryview(array).nbytes)
