"""All of one rule set's tables: finding, checking and building them."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from damka import paths
from damka.rules import RuleSet

from ..limits import check_count
from ..native.loader import load, new_state
from ..native.state import MATERIAL_KINDS, State
from .material import MOST_PIECES, UNASKED, Material, pairs
from .solver import solve
from .storage import FORMAT, DamagedTableError, EndgameTable

_log = logging.getLogger(__name__)
_shared: dict[RuleSet, "Tablebase"] = {}
_locks: dict[RuleSet, threading.Lock] = {}


class Tablebase:
    """Tables that the kernel can read. They are kept in `folder`, or only in memory without one.

    With `draw_counts` off they hold the distances that other programs publish.
    """

    def __init__(self, rules: RuleSet, folder: Path | None, draw_counts: bool = True) -> None:
        self.rules, self.folder = rules, folder
        self.pieces = 0
        """The most pieces of any table here."""
        self._kernel = load("playing", rules.name)
        self._tables: dict[Material, EndgameTable] = {}
        self._addresses = np.zeros((MATERIAL_KINDS, 2), np.int64)
        self._state = new_state()
        self._state.plain = not draw_counts
        self.attach(self._state)

    def attach(self, state: State) -> None:
        """Let a state read the tables. Keep this object alive for as long as it does."""
        state.point("endings", self._addresses.ctypes.data)
        state.ending_pieces = self.pieces

    def open(self) -> None:
        """Take up the tables that are on disk. Build the small ones, and any that is damaged."""
        every = pairs(MOST_PIECES[self.rules.size])
        stored = [pair for pair in every if pair not in UNASKED and self._is_stored(pair[0])]
        # They are built in order, so one that is missing before the last was lost.
        built = every[: every.index(stored[-1]) + 1] if stored else []
        for pair in every:
            if (pair in UNASKED or pair in built) and not self._read(pair):
                with suppress(OSError):  # a cache that cannot be written only costs time
                    self._solve(pair, lambda _: None)

    def build(self, pieces: int, on_progress: Callable[[int, int], object] | None = None) -> int:
        """Make all tables of up to that many pieces, and return how many had to be solved.

        Each pair is saved as it is finished, so an interrupted build goes on where it stopped.
        """
        check_count("pieces", pieces, MOST_PIECES[self.rules.size], least=2)
        wanted = pairs(pieces)
        total, done, solved = sum(self._size(each) for pair in wanted for each in pair), 0, 0

        def advance(positions: int) -> None:
            nonlocal done
            done += positions
            if on_progress:
                on_progress(done, total)

        for pair in wanted:
            if pair[0] in self._tables or self._read(pair):
                advance(sum(map(self._size, pair)))
            else:
                self._solve(pair, advance)
                solved += len(pair)
        return solved

    def _size(self, material: Material) -> int:
        return self._kernel.table_size(self._state, material.code)

    def _path(self, material: Material) -> Path | None:
        return self.folder and self.folder / f"{material.name}.bin"

    def _is_stored(self, material: Material) -> bool:
        path = self._path(material)
        return path is not None and path.exists()

    def _read(self, pair: tuple[Material, ...]) -> bool:
        try:
            found = [EndgameTable.read(p, self._size(m)) for m in pair if (p := self._path(m))]
        except DamagedTableError as error:
            _log.warning("%s: building it again", error)
            return False
        except OSError:
            return False
        self._hold(pair, found)
        return bool(found)

    def _solve(self, pair: tuple[Material, ...], on_progress: Callable[[int], object]) -> None:
        tables = solve(self._kernel, self._state, pair, on_progress)
        self._hold(pair, tables)
        for material, table in zip(pair, tables, strict=True):
            if path := self._path(material):
                table.write(path)
        self._read(pair)  # mapped from disk, they take no memory of their own

    def _hold(self, pair: tuple[Material, ...], tables: list[EndgameTable]) -> None:
        for material, table in zip(pair, tables, strict=False):
            self._tables[material] = table
            self._addresses[material.code] = table.entries.ctypes.data, table.labels.ctypes.data
            self.pieces = max(self.pieces, sum(material))


def folder_of(rules: RuleSet) -> Path:
    return paths.cache() / f"endgames-{FORMAT}" / rules.name


def tablebase(rules: RuleSet) -> Tablebase:
    """This process's tables for a rule set, from the user's cache."""
    with _locks.setdefault(rules, threading.Lock()):
        if rules not in _shared:
            tables = Tablebase(rules, folder_of(rules))
            tables.open()
            _shared[rules] = tables
        return _shared[rules]
