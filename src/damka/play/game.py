"""The whole state of a game played here. It is stored as JSON: give any new field a default."""

from typing import Any, Literal

from pydantic import BaseModel

from damka.play.clock import Clock
from damka.play.errors import NoSuchGameError
from damka.play.replay import replay
from damka.rules import Board, Color, Outcome

Opponent = Literal["computer", "local", "friend"]
OfferKind = Literal["draw", "takeback", "rematch"]
Status = Literal["waiting", "playing", "thinking", "paused", "over"]
Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

COLORS: tuple[Color, Color] = ("white", "black")


class Seat(BaseModel):
    profile_id: int | None
    """None once the player has deleted their profile."""
    name: str | None = None


class Offer(BaseModel):
    kind: OfferKind
    by: Color


class Coaching(BaseModel):
    grades: dict[int, Grade] = {}
    """By the number of the half-move, from 1."""
    verdict: dict[str, Any] | None = None
    """`Verdict.to_json()` of the player's last move."""
    number: int = 0
    """Which half-move that was."""
    stage: Literal["idle", "judging", "paused", "unavailable"] = "idle"
    shown: bool = False
    """Whether the player asked, in the pause, for the better move."""


class Game(BaseModel):
    format: Literal[1] = 1
    id: str
    version: int = 1
    """Goes up with every stored change."""
    opponent: Opponent
    variant: str
    fen: str | None = None
    level: str | None = None
    seats: dict[Color, Seat]
    """The computer has no seat, and neither has a friend who is still to come."""
    moves: list[str] = []
    outcome: Outcome | None = None
    offer: Offer | None = None
    declined: Offer | None = None
    rematch_id: str | None = None
    clock: Clock | None = None
    coach: Coaching | None = None

    def board(self) -> Board:
        return replay(self.variant, self.fen, self.moves)

    def profile_ids(self) -> list[int]:
        """The profiles that play, each once."""
        ids = (seat.profile_id for seat in self.seats.values())
        return list(dict.fromkeys(each for each in ids if each is not None))

    def sides_of(self, profile_id: int) -> list[Color]:
        """The sides that a profile moves. Only a friend game exists for one that moves none."""
        seats = self.seats
        sides = [side for side in COLORS if side in seats and seats[side].profile_id == profile_id]
        if not sides and self.opponent != "friend":
            raise NoSuchGameError
        return sides

    def is_computer(self, color: Color) -> bool:
        return self.opponent == "computer" and color not in self.seats

    def awaits(self) -> Literal["verdict", "reply"] | None:
        """What the server owes the player."""
        stage = self.coach.stage if self.coach else None
        if stage == "judging":
            return "verdict"
        if self.outcome is None and stage != "paused" and self.is_computer(self.board().turn):
            return "reply"
        return None

    def status(self) -> Status:
        if self.outcome:
            return "over"
        if self.opponent == "friend" and len(self.seats) < len(COLORS):
            return "waiting"
        if self.coach and self.coach.stage == "paused":
            return "paused"
        return "thinking" if self.awaits() else "playing"
