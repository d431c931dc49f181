"""Plays with another program's DXP engine, as the side that asks for the games."""

import math
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic

from damka.protocols import notation
from damka.protocols.player import DEFAULT_SECONDS, ForfeitError, Limit, Player, longest_wait
from damka.protocols.program import Program
from damka.rules import Board, Color, Move, opponent

from . import messages
from .connection import Address, Connection, announce, connect, listen
from .messages import Answer, Ending, GameAnswer, GameEnd, GameRequest, Message, MoveMade

_LONG_GAME = 150
_UNEVENNESS = 10
"""An engine with a clock may spend this many times its mean on one move."""


def terms(limit: Limit) -> tuple[int, int]:
    """The minutes and moves to ask for. Raises `ValueError` for a limit that DXP cannot state."""
    if limit.depth or limit.nodes or (limit.clock and limit.clock.increment):
        raise ValueError("DXP has no depth, nodes or increment: give that engine a time or a clock")
    if limit.clock:
        minutes, moves = round(limit.clock.remaining / 60), limit.clock.moves_to_go or 0
    else:
        seconds = limit.time or DEFAULT_SECONDS
        minutes = math.ceil(seconds * _LONG_GAME / 60)
        moves = round(minutes * 60 / seconds)
    return min(max(1, minutes), messages.MAX_NUMBER), min(moves, messages.MAX_NUMBER)


class DxpPlayer(Player):
    """An engine at an address: a server, or with `listens` a client that is waited for there.

    A `command` starts that client; `{port}` and `{milliseconds}` (a move) in it are filled in.
    `minutes` replaces the game time that would follow from the limit.
    """

    def __init__(
        self,
        address: Address,
        patience: float,
        *,
        listens: bool = False,
        command: Sequence[str] = (),
        folder: str | None = None,
        minutes: int | None = None,
    ) -> None:
        self._address, self._listens, self._patience = address, listens, patience
        self._command, self._folder, self._minutes = command, folder, minutes
        self._program: Program | None = None
        self._connection: Connection | None = None
        self._has_connected = False
        self._color: Color = "white"
        self._known = 0
        """How many of the game's half-moves the engine has seen."""

    def start_game(self, board: Board, color: Color, limit: Limit, seed: int) -> None:
        self._color = color
        if self._connection is None:
            self._open(limit)
        with self._forfeiting():
            self._request(board, limit)

    def move(self, board: Board, limit: Limit) -> Move:
        with self._forfeiting():
            reply = self._ask(board, limit)
            if isinstance(reply, GameEnd) and reply.ending != Ending.LOST:
                # It ended a game that is not over by the rules, so ask for a new one from here.
                self._request(board, limit)
                reply = self._ask(board, limit)
        if isinstance(reply, GameEnd):
            if reply.ending == Ending.LOST:
                raise ForfeitError("resignation", "it resigned")
            raise ForfeitError("refusal", "it would not play on")
        move = notation.find_move(board, reply.squares)
        if move is None:
            raise ForfeitError("illegal-move", f"{reply} is illegal in {board.fen()}")
        self._known += 1
        return move

    def end_game(self, board: Board, winner: Color | None) -> None:
        if self._connection is None or self._known < 0:
            return
        try:
            # Only the side to move may end a game. If that side has lost, it ends the game itself.
            if board.turn == self._color and not board.legal_moves:
                self._ask(board, Limit())
            else:
                self._send(GameEnd(Ending.of(opponent(self._color), winner)))
                self._await(self._patience, GameEnd)
        except (OSError, ValueError):
            self._hang_up()

    def close(self) -> None:
        if self._connection and self._program:
            # "No more games" makes an engine exit, so it is said only to one that we started.
            with suppress(OSError):
                self._send(GameEnd(Ending.UNKNOWN, last_game=True))
        self._hang_up()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        if self._program:
            self._program.close()
        self._connection = self._program = None

    def _open(self, limit: Limit) -> None:
        try:
            self._connection = self._accept(limit) if self._listens else connect(self._address)
        except ConnectionError as error:
            # An engine that was never there is a mistake in the address, not a lost game.
            if not self._has_connected:
                raise
            raise ForfeitError("crash", str(error)) from None
        self._has_connected = True

    def _accept(self, limit: Limit) -> Connection:
        with listen(self._address) as listener:
            if self._command:
                self._program = Program(self._filled(listener, limit), self._folder, talker=False)
            else:
                announce(listener)
            listener.settimeout(0.1)
            deadline = monotonic() + self._patience
            while monotonic() < deadline:
                with suppress(TimeoutError):
                    return Connection(listener.accept()[0])
                if self._program and not self._program.running:
                    raise self._program.crash()
        if self._program:
            raise ForfeitError("hang", "it did not connect in time")
        raise ConnectionError(f"nothing connected to {self._address} in {self._patience:g} s")

    def _filled(self, listener: socket.socket, limit: Limit) -> list[str]:
        port = str(listener.getsockname()[1])
        milliseconds = str(round(1000 * (limit.time or DEFAULT_SECONDS)))
        return [
            word.replace("{port}", port).replace("{milliseconds}", milliseconds)
            for word in self._command
        ]

    def _request(self, board: Board, limit: Limit) -> None:
        minutes, moves = terms(limit)
        position = messages.position_of(board)
        self._send(GameRequest("Damka", self._color, self._minutes or minutes, moves, position))
        reply = self._await(self._patience, GameAnswer)
        if not (isinstance(reply, GameAnswer) and reply.answer == Answer.ACCEPTED):
            raise ForfeitError("refusal", "it declined the game")
        self._known = len(board.moves)

    def _ask(self, board: Board, limit: Limit) -> MoveMade | GameEnd:
        """Send what it has not seen, and wait for its move or for the end of its game."""
        for move in board.moves[self._known :]:
            self._send(MoveMade(notation.numbers_of(move)))
            self._known += 1
        seconds = longest_wait(limit, self._patience + _UNEVENNESS * (limit.time or 0))
        reply = self._await(seconds, MoveMade, GameEnd)
        assert isinstance(reply, MoveMade | GameEnd)
        if isinstance(reply, GameEnd):
            self._send(GameEnd(Ending.UNKNOWN))
            self._known = -1
        return reply

    def _send(self, message: Message) -> None:
        assert self._connection
        self._connection.send(message)

    def _await(self, seconds: float, *kinds: type[Message]) -> Message:
        assert self._connection
        deadline = monotonic() + seconds
        while not isinstance(message := self._connection.receive(deadline), kinds):
            if isinstance(message, messages.BackRequest):
                self._send(messages.BackAnswer(Answer.DECLINED))
        return message

    @contextmanager
    def _forfeiting(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise ForfeitError("hang", "it did not answer in time") from None
        except OSError as error:
            raise ForfeitError("crash", str(error)) from None
        except ValueError as error:
            raise ForfeitError("illegal-move", str(error)) from None
