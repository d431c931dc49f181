"""Plays with another program's Hub 2 engine."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

from damka.protocols.player import (
    DEFAULT_SECONDS,
    START_SECONDS,
    ForfeitError,
    Limit,
    Player,
    longest_wait,
)
from damka.protocols.program import Program
from damka.rules import DEFAULT_VARIANT, Board, Color, Move

from . import text


class HubPlayer(Player):
    """An engine that `command` starts. It may overstep a limit by `patience` seconds.

    A rule set or a parameter that the engine does not declare is a `ValueError`, not a forfeit.
    """

    def __init__(
        self,
        command: Sequence[str],
        parameters: Mapping[str, str],
        patience: float,
        folder: str | None = None,
    ) -> None:
        self._command, self._folder = command, folder
        self._parameters, self._patience = parameters, patience
        self._program: Program | None = None
        self._start = ""
        self._sent: list[str] = []
        self.info: dict[str, str] = {}
        """What the engine last said about its search."""

    def start_game(self, board: Board, color: Color, limit: Limit, seed: int) -> None:
        if self._program is None:
            self._program = Program(self._command, self._folder)
            self._introduce(self._program, board.variant)
        self._start = text.write_position(Board(board.variant, board.start_fen))
        self._sent = []
        # Wait for the pong, so that the time to clear its table is not charged to its first move.
        self._program.send("new-game", "ping")
        self._await("pong", self._patience)

    def move(self, board: Board, limit: Limit) -> Move:
        assert self._program
        # The whole game is sent: the draw counts reach back further than the last king moves.
        self._sent += map(text.write_move, board.moves[len(self._sent) :])
        position = text.compose("pos", pos=self._start, moves=" ".join(self._sent) or None)
        self.info = {}
        self._program.send(position, *_levels(limit), "go think")
        done = self._await("done", longest_wait(limit, self._patience))
        try:
            return text.read_move(board, done.get("move", ""))
        except ValueError as error:
            raise ForfeitError("illegal-move", str(error)) from None

    def close(self) -> None:
        if self._program:
            with suppress(ForfeitError):
                self._program.send("quit")
            self._program.close()
            self._program = None

    def _introduce(self, program: Program, variant: str) -> None:
        program.send("hub")
        declared = {}
        deadline = monotonic() + self._patience
        while (line := text.parse(program.receive(deadline)))[0] != "wait":
            if line[0] == "param":
                declared[line[1].get("name", "")] = line[1]
        chosen = self._variant_parameter(declared, variant) | dict(self._parameters)
        if unknown := chosen.keys() - declared.keys():
            known = ", ".join(declared) or "none"
            raise ValueError(f"{self._command[0]} has no parameter {min(unknown)}: it has {known}")
        program.send(*(text.compose("set-param", name=n, value=v) for n, v in chosen.items()))
        program.send("init")
        self._await("ready", START_SECONDS + self._patience)

    def _variant_parameter(
        self, declared: Mapping[str, Mapping[str, str]], variant: str
    ) -> dict[str, str]:
        name = text.HUB_NAMES[variant]
        if name in declared.get("variant", {}).get("values", "").split():
            return {"variant": name}
        if variant == DEFAULT_VARIANT or "variant" in self._parameters:
            return {}
        raise ValueError(f"{self._command[0]} does not offer {variant} draughts")

    def _await(self, wanted: str, seconds: float) -> dict[str, str]:
        assert self._program
        deadline = monotonic() + seconds
        while True:
            command, arguments = text.parse(self._program.receive(deadline))
            if command == wanted:
                return arguments
            if command == "info":
                self.info |= arguments
            elif command == "error":
                raise ForfeitError("refusal", arguments.get("message", "it reported an error"))


def _levels(limit: Limit) -> list[str]:
    limit = limit or Limit(time=DEFAULT_SECONDS)
    forms = {"depth": limit.depth, "nodes": limit.nodes, "move_time": limit.time}
    lines = [text.compose("level", **{name: value}) for name, value in forms.items() if value]
    if clock := limit.clock:
        before_increment = max(0.0, clock.remaining - clock.increment)
        increment = clock.increment or None
        lines.append(
            text.compose("level", moves=clock.moves_to_go, time=before_increment, inc=increment)
        )
    return lines
