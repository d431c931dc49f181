"""The whole state of a tournament."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from damka.errors import NotFoundError
from damka.rules import Color

System = Literal["swiss", "round-robin"]
Scoring = Literal["2-1-0", "1-0.5-0"]
Format = Literal["single", "micro-match", "double"]
"""One game a round; two games that are scored as one match; or two games that each score."""
TieBreak = Literal[
    "buchholz",
    "buchholz-cut",
    "buchholz-median",
    "sonneborn-berger",
    "shmulyan",
    "wins",
    "direct",
]
Result = Literal["white", "black", "draw", "white-absent", "black-absent", "both-absent"]
"""The winner, a draw, or who did not come."""
Attendance = Literal["playing", "excused", "withdrawn"]
"""An excused player misses only the next round of a Swiss, and scores a draw for it."""
Status = Literal["new", "running", "finished"]

WIN = 2
"""Points are counted 2-1-0, so that they are whole. `Scoring` only changes how they are shown."""

_POINTS: dict[Result, tuple[int, int]] = {
    "white": (WIN, 0),
    "black": (0, WIN),
    "draw": (WIN // 2, WIN // 2),
    "white-absent": (0, WIN),
    "black-absent": (WIN, 0),
    "both-absent": (0, 0),
}


@dataclass
class Player:
    id: int
    name: str
    profile_id: int | None = None
    """None for somebody who is only a name."""
    key: str | None = None
    """The secret of the personal link by which a named player takes their seat online."""
    attendance: Attendance = "playing"
    is_late: bool = False
    """Whether the first round was paired without them."""


@dataclass
class Leg:
    """One game of a pairing."""

    white: int
    black: int
    result: Result | None = None
    game_id: str | None = None
    """Online, once the game has been started."""
    has_moves: bool = False

    @property
    def was_played(self) -> bool:
        return self.result in ("white", "black", "draw")

    @property
    def winner(self) -> Color | None:
        white, black = self.points_of(self.white), self.points_of(self.black)
        return "white" if white > black else "black" if black > white else None

    def color_of(self, player: int) -> Color:
        return "white" if player == self.white else "black"

    def points_of(self, player: int) -> int:
        return _POINTS[self.result][player == self.black] if self.result else 0


@dataclass
class Pairing:
    """Two players at one board. They change colours for a second game."""

    legs: list[Leg]

    @property
    def players(self) -> tuple[int, int]:
        """White and Black of the first game."""
        return self.legs[0].white, self.legs[0].black

    @property
    def is_over(self) -> bool:
        return all(leg.result for leg in self.legs)


@dataclass
class Round:
    boards: list[Pairing]
    paired_at: datetime
    free: list[int] = field(default_factory=list)
    """Who was left without an opponent. In a Swiss that is the one player with the bye."""
    excused: list[int] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return all(board.is_over for board in self.boards)


@dataclass(frozen=True)
class Opening:
    """Where the games of a round begin: after `moves` from `fen`, or from the usual start."""

    name: dict[str, str] | None
    """By language."""
    fen: str | None
    moves: list[str]


@dataclass(frozen=True)
class Online:
    """How games are played on the server. All are in seconds."""

    initial: int
    increment: int
    wait: int
    """A player who has not made their first move in this time loses."""
    pause: int | None
    """From a round's last result to the next round. With None, the organiser starts each round."""


@dataclass
class Tournament:
    id: str
    owner: int
    """The organiser's profile."""
    name: str
    variant: str
    system: System
    length: int
    """How many rounds it is to have."""
    tie_breaks: list[TieBreak]
    scoring: Scoring = "2-1-0"
    format: Format = "single"
    online: Online | None = None
    openings: list[Opening] = field(default_factory=list)
    """In the order that they were drawn in, one for each round. A short list goes round again."""
    players: list[Player] = field(default_factory=list)
    """In the order of their starting numbers."""
    rounds: list[Round] = field(default_factory=list)
    next_round_at: datetime | None = None
    last_player_id: int = 0
    utc_offset: int = 0
    """In minutes, to date its games."""
    version: int = 1
    """Goes up with every stored change."""

    @property
    def status(self) -> Status:
        if not self.rounds:
            return "new"
        is_over = len(self.rounds) == self.length and all(each.is_over for each in self.rounds)
        return "finished" if is_over else "running"

    @property
    def round_points(self) -> int:
        """The most that a player can score in one round."""
        return 2 * WIN if self.format == "double" else WIN

    def shown(self, points: float) -> float:
        """Points as this tournament's scoring writes them."""
        return points if self.scoring == "2-1-0" else points / WIN

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise NotFoundError("player in this tournament")

    def player_of(self, profile_id: int) -> Player | None:
        return next((each for each in self.players if each.profile_id == profile_id), None)

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NotFoundError(f"paired round as number {number}")
        return self.rounds[number - 1]

    def leg(self, number: int, place: int, game: int = 1) -> Leg:
        """A game by its round, its board, and its number in the pairing. All count from 1."""
        boards = self.round(number).boards
        if not 1 <= place <= len(boards):
            raise NotFoundError(f"board as number {place} in round {number}")
        if not 1 <= game <= len(boards[place - 1].legs):
            raise NotFoundError(f"game as number {game} at this board")
        return boards[place - 1].legs[game - 1]

    def legs(self) -> Iterator[tuple[tuple[int, int, int], Leg]]:
        """Every game, with the three numbers that `leg` takes."""
        for number, each in enumerate(self.rounds, 1):
            for place, board in enumerate(each.boards, 1):
                for game, leg in enumerate(board.legs, 1):
                    yield (number, place, game), leg

    def running_leg_of(self, player_id: int) -> Leg | None:
        """The online game that a player should be at now."""
        own = (leg for _, leg in self.legs() if player_id in (leg.white, leg.black))
        return next((leg for leg in own if leg.game_id and not leg.result), None)

    def opening_of(self, number: int) -> Opening | None:
        return self.openings[(number - 1) % len(self.openings)] if self.openings else None
