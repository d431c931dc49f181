"""Solving one pair of tables, from the positions nearest to the end outwards."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..native.loader import Kernel
from ..native.state import NOT_QUIET, State
from .material import Pair

_CHUNK = 1 << 20
"""Positions in one call of the kernel, between which progress shows and Ctrl-C gets through."""


class Solution(NamedTuple):
    labels: NDArray[np.uint32]
    is_quiet: NDArray[np.bool_]
    """False where the side to move must capture, or where an index stands for no position."""


def solve(
    kernel: Kernel,
    states: Sequence[State],
    threads: Executor,
    pair: Pair,
    on_progress: Callable[[int], object],
) -> list[Solution]:
    """The pair's tables. Each has one of the `states`, which must reach the tables of every
    capture and crowning. The two are worked on at once: each writes only to the other's
    positions that are not yet final, and reads only its own that are.

    `on_progress` is told how many more positions have had their first look.
    """
    sizes = [kernel.table_size(states[0], material.code) for material in pair]
    bases, sides = [0, *accumulate(sizes)], range(len(pair))
    labels = np.zeros(bases[-1], np.uint32)
    open_moves, due = np.zeros(bases[-1], np.uint8), np.zeros(bases[-1], np.uint8)
    for state in states:
        for name, array in (("labels", labels), ("open_moves", open_moves), ("due", due)):
            state.point(name, array.ctypes.data)

    def start(chunk: slice, side: int) -> int:
        first, end, _ = chunk.indices(sizes[side])
        kernel.start_table(states[side], pair[side].code, bases[side], first, end)
        return end - first

    def step_back(level: int, chunk: slice, side: int) -> int:
        base, earlier_base = bases[side], bases[len(pair) - 1 - side]
        is_final = due[base : base + sizes[side]][chunk] == level
        final = np.flatnonzero(is_final).astype(np.int64) + chunk.start
        states[side].point("rows", final.ctypes.data)
        return kernel.step_back(states[side], pair[side].code, base, earlier_base, len(final))

    chunks = [slice(first, first + _CHUNK) for first in range(0, max(sizes), _CHUNK)]
    for chunk in chunks:
        on_progress(sum(threads.map(partial(start, chunk), sides)))
    level = 0
    while (level := level + 1) <= due.max():
        for chunk in chunks:
            list(threads.map(partial(step_back, level, chunk), sides))
    labels[due == 0] = 0
    parts = (np.split(array, bases[1:-1]) for array in (labels, open_moves != NOT_QUIET))
    return list(map(Solution, *parts))
