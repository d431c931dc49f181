"""The whole state of a game played here."""

import secrets
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, timezone
from hashlib import sha256
from typing import Any, Literal

from damka.coach.grades import Grade
from damka.rules import Board, Color, Outcome, opponent

from .boards import board_after
from .clock import Clock

Opponent = Literal["computer", "local", "friend"]
OfferKind = Literal["draw", "takeback", "rematch"]
Status = Literal["waiting", "playing", "thinking", "paused", "over"]

COLORS: tuple[Color, Color] = ("white", "black")

# No letters that look alike, since an invitation may be read aloud or copied by hand.
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 14


def new_game_id(secret: str | None = None) -> str:
    """An id of 69 random bits: where a game allows watchers, its id is the right to watch.

    The same `secret` gives the same id.
    """
    bits = secrets.token_bytes() if secret is None else sha256(secret.encode()).digest()
    number, base = int.from_bytes(bits), len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(_ID_LENGTH))


@dataclass(frozen=True)
class Seat:
    """Who plays one side: a person, or the computer at a level."""

    profile_id: int | None = None
    """None for the computer, for a person who has deleted their profile, and for a tournament's
    player who has not opened their link yet."""
    name: str | None = None
    level: str | None = None

    @property
    def is_human(self) -> bool:
        return self.level is None

    @property
    def has_left(self) -> bool:
        """Whether the person has deleted their profile."""
        return self.is_human and self.profile_id is None and self.name is None


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    by: Color


@dataclass(frozen=True)
class Fixture:
    """What makes a game a tournament's: its place there, and the wait for the first moves."""

    tournament_id: str
    name: str
    round: int
    place: int
    number: int
    """1, or 2 for the second game at a board."""
    wait: int
    """The seconds that each side has for its first move."""
    move_by: datetime | None
    """When the side to move loses for not coming. None once both have moved."""
    arrived: tuple[Color, ...] = ()


@dataclass
class Coaching:
    grades: dict[int, Grade] = field(default_factory=dict)
    """By the number of the half-move, from 1."""
    verdict: dict[str, Any] | None = None
    """`Verdict.to_json()` of the player's last move."""
    number: int = 0
    """Which half-move that was."""
    stage: Literal["idle", "judging", "paused", "unavailable"] = "idle"
    shown: bool = False
    """Whether the player asked, in the pause, for the better move."""


@dataclass
class Game:
    variant: str
    fen: str | None
    """None for the usual start."""
    seats: dict[Color, Seat]
    """A side has none while its player is still to come."""
    engine_help: bool = True
    """Whether a player may have hints, a review or the engine's analysis before the end."""
    watchers: bool = False
    """Whether anyone who has the id may watch, and take a free seat."""
    clock: Clock | None = None
    coach: Coaching | None = None
    id: str = field(default_factory=new_game_id)
    version: int = 1
    """Goes up with every stored change."""
    moves: list[str] = field(default_factory=list)
    outcome: Outcome | None = None
    offer: Offer | None = None
    declined: Offer | None = None
    rematch_id: str | None = None
    utc_offset: int | None = None
    """In minutes, where the game was started. Without it, the game is dated by the server's day."""
    request_keys: list[str] = field(default_factory=list)
    """Those of the last few requests that had one, so that a repeated request does nothing."""
    helped: bool = False
    """Whether the player has had a hint, a warning, a take-back or the coach's pause."""
    fixture: Fixture | None = None

    def copy(self) -> "Game":
        """One that shares nothing that an action changes."""
        twin = copy(self)
        twin.seats, twin.moves = self.seats.copy(), self.moves.copy()
        twin.clock = self.clock and replace(self.clock, banked=self.clock.banked.copy())
        twin.coach = self.coach and replace(self.coach, grades=self.coach.grades.copy())
        return twin

    def board(self, half_moves: int | None = None) -> Board:
        """A new board at the end of the game, or after its first `half_moves`."""
        return board_after(self.variant, self.fen, self.moves[:half_moves])

    @property
    def level(self) -> str | None:
        """The computer's, if it plays."""
        return next((seat.level for seat in self.seats.values() if not seat.is_human), None)

    @property
    def is_rated(self) -> bool:
        """Whether its result counts on the ladder, as things stand. One with no move does not."""
        is_empty = self.outcome is not None and not self.moves
        return self.level is not None and self.fen is None and not self.helped and not is_empty

    @property
    def on_one_device(self) -> bool:
        """Whether one profile moves both sides."""
        return any(len(self.sides_of(each)) == len(COLORS) for each in self.profile_ids())

    @property
    def opponent(self) -> Opponent:
        """What the API and the library call this kind of game."""
        return "computer" if self.level else "local" if self.on_one_device else "friend"

    def day_at(self, moment: datetime) -> date:
        offset = self.utc_offset
        zone = None if offset is None else timezone(timedelta(minutes=offset))
        return moment.astimezone(zone).date()

    def profile_ids(self) -> list[int]:
        """The profiles that play, each once."""
        ids = (seat.profile_id for seat in self.seats.values())
        return list(dict.fromkeys(each for each in ids if each is not None))

    def sides_of(self, profile_id: int) -> list[Color]:
        seats = self.seats
        return [side for side in COLORS if side in seats and seats[side].profile_id == profile_id]

    def is_computer(self, color: Color) -> bool:
        return color in self.seats and not self.seats[color].is_human

    def needs_consent(self, side: Color) -> bool:
        """Whether `side` faces another person, who must agree to a take-back or a rematch."""
        return not self.is_computer(opponent(side)) and not self.on_one_device

    def awaits(self) -> Literal["verdict", "reply"] | None:
        """What the coach or the computer owes the player."""
        stage = self.coach.stage if self.coach else None
        if stage == "judging":
            return "verdict"
        if self.outcome is None and stage != "paused" and self.is_computer(self.board().turn):
            return "reply"
        return None

    def status(self) -> Status:
        if self.outcome:
            return "over"
        if len(self.seats) < len(COLORS):
            return "waiting"
        if self.coach and self.coach.stage == "paused":
            return "paused"
        return "thinking" if self.awaits() else "playing"
