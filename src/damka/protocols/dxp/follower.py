"""Damka as a DXP engine: it plays the games that the other side asks for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic

from damka import __version__
from damka.engine import Stop
from damka.protocols import notation
from damka.protocols.engine_player import Background, Thinker
from damka.protocols.player import Clock, Limit
from damka.rules import Board, Color

from . import messages
from .connection import Connection
from .messages import (
    Answer,
    BackAnswer,
    BackRequest,
    Chat,
    Ending,
    GameAnswer,
    GameEnd,
    GameRequest,
    Message,
    MoveMade,
)

NAME = f"Damka {__version__}"
_LAST_SECONDS = 0.1
"""The seconds that a move still gets when the clock has run out."""


@dataclass
class _Game:
    request: GameRequest
    board: Board
    used: float = 0

    @property
    def color(self) -> Color:
        return self.request.color

    @property
    def moves_left(self) -> int | None:
        """Damka's own clock, when it is Damka's turn."""
        return self.request.moves - len(self.board.moves) // 2 if self.request.moves else None

    def limit(self, most: float | None) -> Limit:
        if not self.request.minutes:
            return Limit(time=most)
        remaining = max(self.request.minutes * 60 - self.used, _LAST_SECONDS)
        return Limit(time=most, clock=Clock(remaining, 0, self.moves_left))


class Follower:
    """Serves one connection. `time` caps a move, and `log` is told of games and chat."""

    def __init__(
        self,
        connection: Connection,
        thinker: Thinker,
        time: float | None,
        log: Callable[[str], None],
    ) -> None:
        self._connection, self._thinker, self._time, self._log = connection, thinker, time, log
        self._game: _Game | None = None
        self._search = Background()
        self._interrupted = False

    def serve(self) -> None:
        """Play until the other side hangs up or says that it wants no more games."""
        try:
            with suppress(ConnectionError):
                while self._step():
                    pass
        finally:
            self._interrupt()
            self._connection.close()

    def _step(self) -> bool:
        try:
            message = self._connection.receive()
        except ValueError as error:
            self._complain(str(error))
            return True
        if isinstance(message, Chat):
            self._log(f"chat: {message.text!r}")
            return True
        self._interrupt()
        self._answer(message)
        if self._game and self._game.board.turn == self._game.color:
            self._take_turn(self._game)
        return not (isinstance(message, GameEnd) and message.last_game)

    def _answer(self, message: Message) -> None:
        match message:
            case GameRequest():
                self._connection.send(GameAnswer(NAME, self._start(message)))
            case MoveMade():
                self._receive_move(message)
            case BackRequest():
                self._connection.send(BackAnswer(self._go_back(message)))
            case GameEnd() if self._game:
                # Without a game, this is the answer to our own GameEnd.
                self._end(self._game, message.last_game)

    def _start(self, request: GameRequest) -> Answer:
        if request.version != messages.VERSION:
            return Answer.UNSUPPORTED
        try:
            if self._game:
                raise ValueError("a game is in progress")
            self._game = _Game(request, request.board())
        except ValueError as error:
            self._complain(str(error))
            return Answer.DECLINED
        self._thinker.engine.clear()
        self._log(f"playing {request.color} against {request.name!r}")
        return Answer.ACCEPTED

    def _receive_move(self, message: MoveMade) -> None:
        game = self._game
        if game is None or game.board.turn == game.color:
            self._complain("it is not your move")
        elif move := notation.find_move(game.board, message.squares):
            game.board.push(move)
        else:
            self._complain(f"{message} is not a legal move")

    def _go_back(self, request: BackRequest) -> Answer:
        if self._game is None:
            return Answer.DECLINED
        board = self._game.board
        black_began = self._game.request.board().turn == "black"
        kept = 2 * (request.number - 1) + (request.color == "black") - black_began
        if not 0 <= kept <= len(board.moves):
            return Answer.DECLINED
        for _ in board.moves[kept:]:
            board.pop()
        return Answer.ACCEPTED

    def _take_turn(self, game: _Game) -> None:
        if game.board.outcome() or game.moves_left == 0:
            self._end(game)
        else:
            self._interrupted = False
            self._search.start(partial(self._think, game))

    def _think(self, game: _Game, stop: Stop) -> None:
        began = monotonic()
        move = self._thinker.line(game.board, game.limit(self._time), stop)[0]
        seconds = monotonic() - began
        game.used += seconds
        if not self._interrupted:
            game.board.push(move)
            # The reading thread finds out by itself that the other side has gone.
            with suppress(OSError):
                self._connection.send(MoveMade(notation.numbers_of(move), round(seconds)))

    def _interrupt(self) -> None:
        self._interrupted = True
        self._search.finish()

    def _end(self, game: _Game, last_game: bool = False) -> None:
        outcome = game.board.outcome()
        ending = Ending.of(game.color, outcome.winner) if outcome else Ending.UNKNOWN
        self._game = None
        self._log(f"{ending.name.lower()}: {outcome.reason}" if outcome else "the game was ended")
        self._connection.send(GameEnd(ending, last_game))

    def _complain(self, cause: str) -> None:
        self._log(cause)
        self._connection.send(Chat(cause))
