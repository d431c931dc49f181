"""All of one rule set's tables: finding, checking and building them."""

import ctypes
import errno
import logging
import shutil
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np

from damka import paths
from damka.rules import RuleSet

from ..limits import check_count
from ..native.loader import load
from ..native.state import BLOCK_SIZE, MATERIAL_KINDS, MEMO_SIZE, State, new_state
from .compressed import CompressedTable
from .material import MOST_PIECES, UNASKED, USUAL_PIECES, Material, Pair, pairs
from .solver import solve
from .storage import FORMAT, DamagedTableError, EndgameTable

MOST_THREADS = 2
"""One for each table of a pair."""
_BLOCKS_TO_SEARCH, _BLOCKS_TO_BUILD = 1 << 12, 1 << 15
"""The sizes of the block cache: 64 and 512 MB. A build reads a table of kings alone from end to
end for each square on which a man is crowned, and is many times slower if that does not fit."""
_COMPRESSED_BYTES = 0.3
"""The disk space that is planned for a position, a little more than they take."""
_BlockReader = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 4)

_log = logging.getLogger(__name__)
_shared: dict[RuleSet, "Tablebase"] = {}
_locks: dict[RuleSet, threading.Lock] = {}


class NoRoomError(OSError):
    def __init__(self, folder: Path, needed: int, free: int) -> None:
        self.megabytes = {"needed": round(needed / 1e6), "free": round(free / 1e6)}
        super().__init__(
            errno.ENOSPC,
            f"the tables need {needed / 1e6:,.0f} MB more in {folder}, and "
            f"{free / 1e6:,.0f} MB are free: make room, or set DAMKA_CACHE to another disk",
        )


class Tablebase:
    """Tables that the kernel can read. They are kept in `folder`, or only in memory without one.

    With `draw_counts` off they hold the distances that other programs publish. In a folder, tables
    of more than `compress_above` pieces are compressed; by default, those beyond the usual set.
    """

    def __init__(
        self,
        rules: RuleSet,
        folder: Path | None,
        draw_counts: bool = True,
        compress_above: int | None = None,
        cached_blocks: int = _BLOCKS_TO_SEARCH,
    ) -> None:
        self.rules, self.folder = rules, folder
        self._compress_above = compress_above or USUAL_PIECES[rules.size]
        self._kernel = load("playing", rules.name)
        self.uncompressed: dict[Material, EndgameTable] = {}
        self._compressed: dict[int, CompressedTable] = {}
        """By their material's code."""
        self._pieces = self._compressed_pieces = 0
        # The system gives these arrays memory only as they are written to.
        self._addresses = np.zeros((MATERIAL_KINDS, 2), np.int64)
        self._block_cache = np.zeros((cached_blocks, BLOCK_SIZE), np.int64)
        self._memo = np.zeros(MEMO_SIZE, np.int64)
        self._block_reader = _BlockReader(self._read_block)
        self._states = [new_state() for _ in range(MOST_THREADS)]
        for state in self._states:
            state.plain = not draw_counts
            self.attach(state)

    @classmethod
    def to_build(cls, rules: RuleSet) -> "Tablebase":
        """The user's tables, for a process that builds them."""
        return cls(rules, folder_of(rules), cached_blocks=_BLOCKS_TO_BUILD)

    def attach(self, state: State) -> None:
        """Let a state read the tables. Keep this object alive for as long as it does."""
        state.point("endings", self._addresses.ctypes.data)
        state.point("block_cache", self._block_cache.ctypes.data)
        state.cached_blocks = len(self._block_cache)
        state.point("memo", self._memo.ctypes.data)
        state.read_block = ctypes.cast(self._block_reader, ctypes.c_void_p).value or 0
        state.ending_pieces, state.compressed_pieces = self._pieces, self._compressed_pieces

    def open(self) -> None:
        """Take up the tables that are on disk. Build the small ones, and any of the usual set
        that is damaged. A compressed table is checked block by block, as it is read."""
        every = pairs(MOST_PIECES[self.rules.size])
        stored = [pair for pair in every if pair not in UNASKED and self._is_stored(pair)]
        # They are built in order, so one that is missing before the last was lost.
        built = every[: every.index(stored[-1]) + 1] if stored else []
        for pair in every:
            if self._is_compressed(pair):
                if all(path.exists() for path in self._paths(pair).values()):
                    self._read(pair, check=False)
            elif (pair in UNASKED or pair in built) and not self._read(pair):
                with suppress(OSError):  # a cache that cannot be written only costs time
                    self._solve(pair, lambda _: None, MOST_THREADS)

    def positions_missing(self, pieces: int) -> int:
        """In the tables of up to that many pieces that are not in use."""
        return sum(self._size(material) for pair in self._missing(pieces) for material in pair)

    def bytes_to_build(self, pieces: int) -> int:
        """About how much more of the disk the tables of up to that many pieces will take."""
        check_count("pieces", pieces, MOST_PIECES[self.rules.size], least=2)
        return sum(
            round(self._size(material) * (_COMPRESSED_BYTES if self._is_compressed(pair) else 2))
            for pair in pairs(pieces)
            if not self._is_stored(pair)
            for material in pair
        )

    def build(
        self,
        pieces: int,
        on_progress: Callable[[int, int], object] | None = None,
        threads: int = MOST_THREADS,
    ) -> int:
        """Make all tables of up to that many pieces, and return how many had to be solved.

        `on_progress` is told the positions solved so far, and how many there are to solve.
        Each pair is saved as it is finished, so an interrupted build goes on where it stopped.
        Raises `NoRoomError` before it starts if the disk has too little room.
        """
        check_count("threads", threads, MOST_THREADS)
        self.require_room(pieces)
        wanted = [pair for pair in self._missing(pieces) if not self._read(pair)]
        total, done = self.positions_missing(pieces), 0

        def advance(positions: int) -> None:
            nonlocal done
            done += positions
            if on_progress:
                on_progress(done, total)

        for pair in wanted:
            self._solve(pair, advance, threads)
        return sum(map(len, wanted))

    def require_room(self, pieces: int) -> None:
        needed = self.bytes_to_build(pieces)
        if self.folder is None:
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        if (free := shutil.disk_usage(self.folder).free) < needed:
            raise NoRoomError(self.folder, needed, free)

    def _missing(self, pieces: int) -> list[Pair]:
        held = {material.code for material in self.uncompressed} | set(self._compressed)
        return [pair for pair in pairs(pieces) if any(each.code not in held for each in pair)]

    def _size(self, material: Material) -> int:
        return self._kernel.table_size(self._states[0], material.code)

    def _is_compressed(self, pair: Pair) -> bool:
        return bool(self.folder) and sum(pair[0]) > self._compress_above and pair not in UNASKED

    def _paths(self, pair: Pair) -> dict[Material, Path]:
        suffix = "blocks" if self._is_compressed(pair) else "bin"
        return {m: self.folder / f"{m.name}.{suffix}" for m in pair} if self.folder else {}

    def _is_stored(self, pair: Pair) -> bool:
        return any(path.exists() for path in self._paths(pair).values())

    def _read(self, pair: Pair, check: bool = True) -> bool:
        """Take up a pair's files, and say whether they are there and sound."""
        try:
            for material, path in self._paths(pair).items():
                if self._is_compressed(pair):
                    self._hold_compressed(material, path, check)
                else:
                    self._hold(material, EndgameTable.read(path, self._size(material)))
        except DamagedTableError as error:
            _log.warning("%s: building it again", error)
            return False
        except OSError:
            return False
        return self.folder is not None

    def _solve(self, pair: Pair, on_progress: Callable[[int], object], threads: int) -> None:
        paths, readable = self._paths(pair), len(self._compressed)
        # Not on this thread even if there is only one: Ctrl-C must not strike in `_read_block`.
        with ThreadPoolExecutor(threads) as pool:
            solutions = solve(self._kernel, self._states, pool, pair, on_progress)
            if len(self._compressed) < readable:
                raise OSError(errno.EIO, "a table was damaged during the build: start it again")
            if self._is_compressed(pair):
                writing = [
                    pool.submit(CompressedTable(path, len(solution.labels)).write, *solution)
                    for path, solution in zip(paths.values(), solutions, strict=True)
                ]
                for each in writing:
                    each.result()
            else:
                for material, solution in zip(pair, solutions, strict=True):
                    self._hold(material, EndgameTable.of(solution.labels))
                for material, path in paths.items():
                    self.uncompressed[material].write(path)
        self._read(pair)  # mapped from disk, they take no memory of their own

    def _hold(self, material: Material, table: EndgameTable) -> None:
        self.uncompressed[material] = table
        self._addresses[material.code] = table.entries.ctypes.data, table.labels.ctypes.data
        self._pieces = max(self._pieces, sum(material))

    def _hold_compressed(self, material: Material, path: Path, check: bool) -> None:
        table = CompressedTable(path, self._size(material))
        if check:
            table.check()
        self._compressed[material.code] = table
        self._addresses[material.code] = 0, 1
        self._compressed_pieces = max(self._compressed_pieces, sum(material))

    def _read_block(self, code: int, number: int, slot: int, tag: int) -> None:
        """The kernel calls this, from any thread, for a block that is not in the cache."""
        try:
            labels = self._compressed[code].read_block(number)
            np.bitwise_or(labels, np.int64(tag), out=self._block_cache[slot])
        except Exception as error:
            # Nothing can be raised through the kernel, which asks until the table is withdrawn.
            self._addresses[code] = 0
            if self._compressed.pop(code, None):
                pieces = self._compressed_pieces
                mend = f"damka tablebase --variant {self.rules.name} --pieces {pieces}"
                _log.warning("%s: it is not used until `%s` has built it again", error, mend)


def folder_of(rules: RuleSet) -> Path:
    return paths.cache() / f"endgames-{FORMAT}" / rules.name


def tablebase(rules: RuleSet) -> Tablebase:
    """This process's tables for a rule set, from the user's cache."""
    with _locks.setdefault(rules, threading.Lock()):
        if rules not in _shared:
            reopen(rules)
        return _shared[rules]


def reopen(rules: RuleSet) -> None:
    """Take up the tables that are on disk now. Searches that are running keep the old ones."""
    tables = Tablebase(rules, folder_of(rules))
    tables.open()
    _shared[rules] = tables
