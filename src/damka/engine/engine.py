"""`Engine`: choosing a move at a level, and analysing a position."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from damka.rules import Board, Move

from .choosing import choose
from .levels import level_named
from .limits import MAX_SECONDS, MAX_THREADS, Limits, check_count
from .native.state import MAX_MOVES
from .results import Analysis, Ending, Line
from .scores import WIN
from .stop import Stop
from .timing import check_clock, time_for_move

if TYPE_CHECKING:
    from .threads import SearchThreads, Weights

MAX_HASH_MB = 16_384
_DEFAULT_SECONDS = 1.0


class Engine:
    """The computer player, for every rule set. It runs one search at a time.

    With a `seed`, one thread, and limits of depth or nodes, the same calls give the same results.
    `hash_mb` sizes the transposition table. `weights` is a file from `damka lab`, in place of the
    shipped evaluation. `tables=False` keeps the endgame tables out.
    """

    def __init__(
        self,
        threads: int = 1,
        seed: int | None = None,
        *,
        hash_mb: int = 32,
        weights: str | PathLike[str] | None = None,
        tables: bool = True,
    ) -> None:
        # NumPy and LLVM load here, so that `import damka` stays light.
        from .threads import SearchThreads

        threads = check_count("threads", threads, MAX_THREADS)
        self._threads = SearchThreads(threads, check_count("hash_mb", hash_mb, MAX_HASH_MB), tables)
        self._own_weights = None
        if weights is not None:
            from .weights import from_file

            self._own_weights = from_file(Path(weights))
        self._random = Random(seed)
        self._busy = threading.Lock()

    def play(
        self,
        board: Board,
        level: str = "master",
        *,
        time: float | None = None,
        clock: float | None = None,
        increment: float = 0,
        moves_to_go: int | None = None,
        stop: Stop | None = None,
    ) -> Move:
        """The move that a level plays. The board is left as it was.

        `time` is the seconds that Master thinks, and a cap for the other levels. In a game with a
        clock, give the seconds left on it as `clock`, with the `increment` that each move adds and
        any `moves_to_go` until it is filled again. The engine then shares the time out itself, and
        `time` is only a cap. Raises `ValueError` for an unknown level, a bad clock, or if there is
        no move.
        """
        player = level_named(level)
        Limits(time)  # refuses a bad one
        if clock is not None or increment or moves_to_go is not None:
            left = check_clock(clock, increment, moves_to_go)
            time = min(time_for_move(board, left, increment, moves_to_go), time or MAX_SECONDS)
        moves = board.legal_moves
        if not moves:
            raise ValueError(f"the game is over: {board.turn.title()} has no move")
        if len(moves) == 1:
            return moves[0]
        with self._busy:
            search = _Search(self._threads, board, self._weights(board), time or player.time, stop)
            return choose(board, player, search, self._random)

    def analyse(
        self,
        board: Board,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        lines: int = 1,
        moves: Iterable[Move | str] | None = None,
        stop: Stop | None = None,
        on_depth: Callable[[Analysis], object] | None = None,
    ) -> Analysis:
        """The best `lines` at full strength. The board is left as it was.

        The search ends at the first limit that it meets, when `stop` is set, or when the result
        is proven. With no limit and no `stop` it takes a second. `moves` narrows the choice of
        the first move, and `on_depth` gets the result of each depth as it is finished.
        """
        if time is None and depth is None and nodes is None and stop is None:
            time = _DEFAULT_SECONDS
        limits = Limits(time, depth, nodes)
        lines = check_count("lines", lines, MAX_MOVES)
        choice = board.legal_moves
        if not choice:
            return Analysis(-WIN, [], 0, 0, 0.0)
        if moves is not None:
            choice = list(dict.fromkeys(board.parse(str(move)) for move in moves))
            if not choice:
                raise ValueError("moves must hold at least one move")
        with self._busy:
            return self._threads.search(
                board,
                self._weights(board),
                limits,
                choice,
                lines=lines,
                stop=stop,
                on_depth=on_depth,
            )

    def probe(self, board: Board) -> Ending | None:
        """What the endgame tables say of a game, if they hold it."""
        from .endgames.probing import probe

        return probe(board)

    def clear(self) -> None:
        """Forget what earlier searches found."""
        with self._busy:
            self._threads.clear()

    def _weights(self, board: Board) -> "Weights":
        from .machine import shipped

        if self._own_weights is None:
            return shipped(board.rules.size)
        size, weights = self._own_weights
        if size != board.rules.size:
            raise ValueError(f"the weights are for the {size}x{size} board, not {board.variant}")
        return weights


@dataclass
class _Search:
    """The kernel as a `choosing.Search`. All the searches for one move share its `seconds`."""

    threads: "SearchThreads"
    board: Board
    weights: "Weights"
    seconds: float | None
    stop: Stop | None
    spent: float = 0

    def glance(self, moves: list[Move]) -> list[int]:
        return self.threads.quiescence_scores(self.board, self.weights, moves)

    def best(
        self, moves: list[Move], bonuses: list[int] | None, depth: int | None, nodes: int | None
    ) -> Line:
        limits = Limits(self.seconds, depth, nodes, plain=depth is not None)
        found = self.threads.search(
            self.board,
            self.weights,
            limits,
            moves,
            bonuses=bonuses,
            stop=self.stop,
            spent=self.spent,
        )
        self.spent = found.seconds
        return found.lines[0]
