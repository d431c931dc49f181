"""Damka as a Hub 2 engine."""

from collections.abc import Callable
from functools import partial
from threading import Lock, Timer
from typing import BinaryIO, TextIO

from damka import __version__
from damka.engine import Analysis, Stop
from damka.protocols.engine_player import FULL_STRENGTH, Background, Thinker
from damka.protocols.player import DEFAULT_SECONDS, Limit
from damka.protocols.program import MAX_LINE
from damka.rules import Board, Move, rule_set

from . import text
from .parameters import Parameters, with_level

Arguments = dict[str, str]


class HubServer:
    """Answers on `output`. A bad line gets an `error`; unknown commands are ignored."""

    def __init__(self, parameters: Parameters, output: TextIO) -> None:
        self._parameters = parameters
        self._output, self._output_lock = output, Lock()
        self._thinker: Thinker | None = None
        self._board: Board | None = Board(parameters.variant)
        self._last_pos: tuple[str, list[str]] = ("", [])
        self._limit: Limit | None = None
        self._limit_is_used = False
        self._search = Background()
        self._ponder_timer: Timer | None = None
        self._during_search: dict[str, Callable[[], None]] = {
            "ping": lambda: self._say("pong"),
            "ponder-hit": self._ponder_hit,
            "stop": self._finish,
        }
        self._between_searches: dict[str, Callable[[Arguments], None]] = {
            "hub": self._introduce,
            "set-param": self._set_parameter,
            "init": self._initialise,
            "new-game": self._new_game,
            "pos": self._set_position,
            "level": self._set_level,
            "go": self._go,
        }

    def serve(self, commands: BinaryIO) -> None:
        """Run until `quit` or the end of the input."""
        try:
            while line := commands.readline(MAX_LINE):
                command, arguments = text.parse(line.decode("utf-8-sig", errors="replace"))
                if command == "quit":
                    return
                if command in self._during_search:
                    self._during_search[command]()
                elif command in self._between_searches:
                    self._finish()
                    self._obey(command, arguments)
        finally:
            self._finish()

    def _obey(self, command: str, arguments: Arguments) -> None:
        try:
            self._between_searches[command](arguments)
        except (ValueError, OSError) as error:
            self._say(text.compose("error", message=error))
            if command == "go":
                self._say("done")

    def _introduce(self, _: Arguments) -> None:
        self._say(text.compose("id", name="Damka", version=__version__))
        for line in self._parameters.declarations():
            self._say(line)
        self._say("wait")

    def _set_parameter(self, arguments: Arguments) -> None:
        changed = self._parameters.changed(arguments.get("name", ""), arguments.get("value", ""))
        if changed != self._parameters:
            self._parameters, self._thinker = changed, None
            self._board, self._last_pos = Board(changed.variant), ("", [])

    def _initialise(self, _: Arguments) -> None:
        self._ready_thinker()
        self._say("ready")

    def _new_game(self, _: Arguments) -> None:
        if self._thinker:
            self._thinker.engine.clear()

    def _set_position(self, arguments: Arguments) -> None:
        start, moves = arguments.get("pos", ""), arguments.get("moves", "").split()
        board, (last_start, played) = self._board, self._last_pos
        # Until this line proves good there is no position, so that `go` cannot search a stale one.
        self._board = None
        if not (board and start and start == last_start and moves[: len(played)] == played):
            board, played = text.read_position(rule_set(self._parameters.variant), start), []
        for move in moves[len(played) :]:
            board.push(text.read_move(board, move, self._from_below))
        self._board, self._last_pos = board, (start, moves)

    def _set_level(self, arguments: Arguments) -> None:
        """The lines before one search add up, and hold until the next search brings its own."""
        earlier = None if self._limit_is_used or "infinite" in arguments else self._limit
        limit = with_level(earlier or Limit(), arguments)
        if limit or "infinite" in arguments:
            self._limit, self._limit_is_used = limit, False

    def _go(self, arguments: Arguments) -> None:
        board = self._board
        if board is None:
            raise ValueError("there is no position: the last pos line was refused")
        if board.outcome():
            # The other program decides when a game is drawn.
            board = Board(board.variant, board.fen())
        if board.outcome():
            raise ValueError(f"the game is over in {board.fen()}")
        thinker, limit = self._ready_thinker(), self._limit
        self._limit_is_used = True
        analysing = "analyze" in arguments
        if limit is None:
            limit = Limit() if analysing else Limit(time=DEFAULT_SECONDS)
        seconds = limit.seconds(board)
        if thinker.settings.level == FULL_STRENGTH:
            if "ponder" in arguments and seconds:
                self._ponder_timer = Timer(seconds, lambda: self._search.stop.set())
                limit = Limit(depth=limit.depth, nodes=limit.nodes)
            analysing = analysing or not limit
        self._search.start(partial(self._think, thinker, board, limit, analysing))

    def _think(
        self, thinker: Thinker, board: Board, limit: Limit, analysing: bool, stop: Stop
    ) -> None:
        line: list[Move] = []
        try:
            if analysing:
                line = thinker.analyse(board, limit, stop, self._report).lines[0].moves
            else:
                line = thinker.line(board, limit, stop, self._report)
        except ValueError as error:
            self._say(text.compose("error", message=error))
        finally:
            moves = zip(("move", "ponder"), self._written(line), strict=False)
            self._say(text.compose("done", **dict(moves)))

    def _report(self, found: Analysis) -> None:
        line = text.compose(
            "info",
            depth=found.depth,
            score=f"{found.score / 100:.2f}",
            nodes=found.nodes,
            time=f"{found.seconds:.4f}",
            nps=f"{found.nodes / found.seconds / 1e6:.1f}" if found.seconds else None,
        )
        self._say(f'{line} pv="{" ".join(self._written(found.lines[0].moves))}"')

    def _ponder_hit(self) -> None:
        if self._ponder_timer and self._ponder_timer.ident is None:
            self._ponder_timer.start()

    def _finish(self) -> None:
        if timer := self._ponder_timer:
            timer.cancel()
            if timer.is_alive():
                timer.join()
            self._ponder_timer = None
        self._search.finish()

    def _ready_thinker(self) -> Thinker:
        if self._thinker is None:
            thinker = Thinker(self._parameters.settings)
            thinker.get_ready(self._parameters.variant)
            self._thinker = thinker
        return self._thinker

    @property
    def _from_below(self) -> bool:
        algebraic = rule_set(self._parameters.variant).geometry.algebraic
        return algebraic and self._parameters.values["numbering"] == "pydraughts"

    def _written(self, moves: list[Move]) -> list[str]:
        from_below = self._from_below
        return [text.write_move(move, from_below) for move in moves]

    def _say(self, line: str) -> None:
        with self._output_lock:
            self._output.write(f"{line}\n")
            self._output.flush()
