"""Solving one pair of tables, from the positions nearest to the end outwards."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np

from ..native.loader import Kernel
from ..native.state import State
from .material import Material
from .storage import EndgameTable

_CHUNK = 1 << 20
"""Positions in one call of the kernel, between which progress shows and Ctrl-C gets through."""


def solve(
    kernel: Kernel, state: State, pair: tuple[Material, ...], on_progress: Callable[[int], object]
) -> list[EndgameTable]:
    """The pair's tables. `state` must reach those of every capture and crowning.

    `on_progress` is told how many more positions have had their first look.
    """
    sizes = [kernel.table_size(state, material.code) for material in pair]
    bases = [0, *accumulate(sizes)]
    labels = np.zeros(bases[-1], np.uint32)
    open_moves, due = np.zeros(bases[-1], np.uint8), np.zeros(bases[-1], np.uint8)
    for name, array in (("labels", labels), ("open_moves", open_moves), ("due", due)):
        state.point(name, array.ctypes.data)
    chunks = [
        (side, first, min(first + _CHUNK, size))
        for side, size in enumerate(sizes)
        for first in range(0, size, _CHUNK)
    ]
    for side, first, end in chunks:
        kernel.start_table(state, pair[side].code, bases[side], first, end)
        on_progress(end - first)
    level = 0
    while (level := level + 1) <= due.max():
        for side, first, end in chunks:
            base, earlier_base = bases[side], bases[len(pair) - 1 - side]
            final = np.flatnonzero(due[base + first : base + end] == level).astype(np.int64) + first
            state.point("rows", final.ctypes.data)
            kernel.step_back(state, pair[side].code, base, earlier_base, len(final))
    labels[due == 0] = 0
    return [EndgameTable.of(part) for part in np.split(labels, bases[1:-1])]
