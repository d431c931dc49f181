"""One search by one thread or several, which share a table and nothing else (Lazy SMP)."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from damka.rules import Board, Move

from .limits import Limits
from .native.loader import Kernel, load
from .native.state import MAX_DEPTH
from .results import Analysis
from .root import UNLIMITED, set_root
from .searcher import PackedLine, Searcher, Table
from .stop import Stop

_PATIENCE = 0.1
"""After this many seconds the main thread searches in another, so that Ctrl-C can reach it."""
_REPORTING = 0.0012
"""The seconds of a time limit, up to an eighth of it, that are kept for making the result."""


class Team:
    def __init__(self, threads: int, megabytes: int, tables: bool) -> None:
        self._table = Table(megabytes)
        self._searchers = [Searcher() for _ in range(threads)]
        self._tables = tables
        self._age = 0

    def clear(self) -> None:
        self._table.clear()
        self._age = 0
        for searcher in self._searchers:
            searcher.forget()

    def glance(self, board: Board, weights: NDArray[np.int16], moves: list[Move]) -> list[int]:
        """Each move's score once the captures that follow it are played out."""
        kernel, searcher = load("playing", board.variant), self._searchers[0]
        searcher.equip(board.rules, self._table, weights, tables=False)
        searcher.obey(Stop())
        limits = Limits(depth=1, nodes=1, plain=True)
        self._begin(kernel, searcher, board, moves, [0] * len(moves), len(moves), limits)
        kernel.think(searcher.state)
        return searcher.state.root_scores[: len(moves)]

    def search(
        self,
        board: Board,
        weights: NDArray[np.int16],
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
        # A plain search promises its exact depth, which a helper's deeper entries would blur.
        main, *helpers = team = self._searchers[: 1 if limits.plain else None]
        for searcher in team:
            searcher.equip(board.rules, self._table, weights, self._tables and not limits.plain)
        started = perf_counter() - spent
        self._age += 1
        stop, dismissed = stop or Stop(), Stop()
        for searcher in team:
            searcher.obey(stop if searcher is main else dismissed)
            count = min(lines, len(moves))
            self._begin(kernel, searcher, board, moves, bonuses or [0] * len(moves), count, limits)
            if limits.nodes:
                searcher.state.node_limit = -(-limits.nodes // len(team))
        state = main.state
        if limits.time:
            seconds = limits.time - min(_REPORTING, limits.time / 8)
            state.time_limit = round(1e6 * (started + seconds - perf_counter()))
        state.pause_after = 0 if on_depth or lines > 1 else round(1e6 * _PATIENCE)

        def found(packed: list[PackedLine]) -> Analysis:
            best = [line.unpack(board) for line in packed]
            nodes = sum(searcher.state.nodes for searcher in team)
            return Analysis(best[0].score, best, state.depth, nodes, perf_counter() - started)

        with ExitStack() as stack:
            for number, helper in enumerate(helpers):
                helper.state.depth_step = 2 - number % 2
                thread = threading.Thread(target=kernel.think, args=(helper.state,), daemon=True)
                thread.start()
                stack.callback(thread.join)
            stack.callback(dismissed.set)
            goes_on, settled = True, []
            while goes_on:
                depth = state.depth
                goes_on = _think(kernel, main, stop, perf_counter() - started > _PATIENCE)
                if state.depth > depth:
                    settled = main.snapshot()
                    if on_depth:
                        on_depth(found(settled))
        # Part of a depth improves a single line, but would mix two depths among several.
        return found(settled if settled and lines > 1 else main.snapshot())

    def _begin(
        self,
        kernel: Kernel,
        searcher: Searcher,
        board: Board,
        moves: list[Move],
        bonuses: Sequence[int],
        lines: int,
        limits: Limits,
    ) -> None:
        state = searcher.state
        set_root(kernel, state, board)
        searcher.set_moves(moves, bonuses)
        state.line_count, state.plain, state.table_age = lines, limits.plain, self._age
        state.depth_limit = limits.depth or MAX_DEPTH
        state.node_limit = limits.nodes or UNLIMITED
        state.time_limit = state.pause_after = UNLIMITED
        kernel.begin(state)


def _think(kernel: Kernel, searcher: Searcher, stop: Stop, may_be_long: bool) -> bool:
    if not may_be_long or threading.current_thread() is not threading.main_thread():
        return bool(kernel.think(searcher.state))
    result, done = [], threading.Event()

    def work() -> None:
        result.append(kernel.think(searcher.state))
        done.set()

    threading.Thread(target=work, daemon=True).start()
    try:
        while not done.wait(_PATIENCE):  # on Windows only a wait with a timeout sees Ctrl-C
            pass
    except BaseException:
        stop.set()
        done.wait()
        raise
    return bool(result[0])
