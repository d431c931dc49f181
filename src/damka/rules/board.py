"""A game in progress: a position, the moves that led to it, and its draw counts."""

from dataclasses import dataclass

from .drawing import draw
from .draws import Countdown, Counts, countdown, counts_after
from .errors import AmbiguousMoveError
from .fen import read_fen, write_fen
from .geometry import Square
from .move import Move
from .movegen import legal_moves
from .notation import read_move
from .position import Color, Piece, Position, opponent
from .refusals import refusal
from .ruleset import DEFAULT_VARIANT, rule_set


@dataclass(frozen=True)
class Outcome:
    """How a game ended.

    `winner` is None in a draw. `reason` is `no-pieces` or `no-moves` for a win, and for a draw
    `repetition`, `king-moves`, `two-against-king`, `three-against-king`, `long-diagonal`,
    `unchanged-balance` or `no-captures`.
    """

    winner: Color | None
    reason: str


class Board:
    """A game under one rule set, from the start position or a FEN.

    Raises a `ValueError` that names the cause for an unknown rule set or a bad FEN.
    """

    def __init__(self, variant: str = DEFAULT_VARIANT, fen: str | None = None) -> None:
        self.rules = rule_set(variant)
        geometry = self.rules.geometry
        self._positions = [Position.start(geometry) if fen is None else read_fen(geometry, fen)]
        self._counts = [Counts()]
        self._moves: list[Move] = []
        self._legal: list[list[Move] | None] = [None]

    @property
    def variant(self) -> str:
        return self.rules.name

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def turn(self) -> Color:
        return self._positions[-1].turn

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return self._moves.copy()

    @property
    def legal_moves(self) -> list[Move]:
        """Every legal move. A draw does not empty the list: a recorded game may go on past one."""
        return self._legal_moves().copy()

    @property
    def start_fen(self) -> str:
        return write_fen(self.rules.geometry, self._positions[0])

    @property
    def counts(self) -> Counts:
        return self._counts[-1]

    def fen(self) -> str:
        return write_fen(self.rules.geometry, self.position)

    def pieces(self) -> dict[Square, Piece]:
        """What stands where: `w` or `b` for a man, a capital for a king."""
        position = self.position
        return {s: piece for s in self.rules.geometry.squares if (piece := position.piece_at(s))}

    def parse(self, text: str) -> Move:
        """The legal move that a text means, without playing it.

        Raises `InvalidMoveError`, `IllegalMoveError` or `AmbiguousMoveError`; it never guesses.
        """
        written = read_move(self.rules.geometry, text)
        legal = self._legal_moves()
        candidates = written.candidates(legal)
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            raise AmbiguousMoveError(written.text, candidates)
        raise refusal(self.rules, self.position, legal, written)

    def push(self, move: Move | str) -> Move:
        """Play a move and return it. It is always checked, and a refused one changes nothing."""
        played = self._checked(move) if isinstance(move, Move) else self.parse(move)
        before = self._positions[-1]
        after = before.after(played)
        self._counts.append(counts_after(self.rules, self._counts[-1], before, played, after))
        self._positions.append(after)
        self._moves.append(played)
        self._legal.append(None)
        return played

    def pop(self) -> Move:
        """Take back the last move and return it. Raises `IndexError` if there is none."""
        if not self._moves:
            raise IndexError("there is no move to take back")
        del self._positions[-1], self._counts[-1], self._legal[-1]
        return self._moves.pop()

    def outcome(self) -> Outcome | None:
        """How the game has ended in this position, or None. A win beats a draw."""
        position = self.position
        if not self._legal_moves():
            return Outcome(opponent(position.turn), "no-moves" if position.own else "no-pieces")
        if not position.other:
            return Outcome(position.turn, "no-pieces")
        if self.rules.draws.repetition and self.repeatable().count(position) >= 3:
            return Outcome(None, "repetition")
        nearest = self.draw_countdown()
        return Outcome(None, nearest.reason) if nearest and not nearest.half_moves else None

    def draw_countdown(self) -> Countdown | None:
        """The running draw count that is nearest to its end: its reason and the half-moves left."""
        return countdown(self.rules, self.position, self.counts)

    def repeatable(self) -> list[Position]:
        """The positions since the last capture or man's move, ending with this one."""
        return self._positions[-1 - self.counts.king_moves :]

    def copy(self) -> "Board":
        """An independent board with the same history."""
        twin = object.__new__(type(self))
        twin.rules = self.rules
        twin._positions, twin._counts = self._positions.copy(), self._counts.copy()
        twin._moves, twin._legal = self._moves.copy(), self._legal.copy()
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        return f"Board({self.variant!r}, fen={self.fen()!r})"

    def __str__(self) -> str:
        geometry, pieces = self.rules.geometry, self.pieces()
        cells = [[" "] * geometry.size for _ in range(geometry.size)]
        for square in geometry.squares:
            cells[square.row][square.col] = pieces.get(square, ".")
        return "\n".join(" ".join(row).rstrip() for row in cells)

    def _repr_svg_(self) -> str:
        """Notebooks call this to show the board as a picture."""
        return draw(self.rules.geometry, self.position)

    def _legal_moves(self) -> list[Move]:
        legal = self._legal[-1]
        if legal is None:
            legal = self._legal[-1] = legal_moves(self.rules, self._positions[-1])
        return legal

    def _checked(self, move: Move) -> Move:
        """This position's own version of a move that may come from another position."""
        for legal in self._legal_moves():
            if legal is move:
                return move
        found = self.parse(str(move))
        if found != move:
            written = read_move(self.rules.geometry, str(move))
            raise refusal(self.rules, self.position, self._legal_moves(), written)
        return found
