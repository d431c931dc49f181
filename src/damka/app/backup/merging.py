"""What the parts of a restore share: the profile that they go into, and the report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection

from damka.play.game import Game
from damka.store.profiles import Profile

from ..views import Problem, View
from .row import Row


class RestoreReport(View):
    """Each count is of what the profile did not have before."""

    stage: Literal["checking", "storing", "done"] = "checking"
    """Nothing is stored until all is checked. The last line has `done`, or an error."""
    fraction: float = 0
    """How much of this stage is done."""
    games: int = 0
    """New games, and unfinished ones that have gone on."""
    reviews: int = 0
    repertoires: int = 0
    exercises: int = 0
    """Solved in the course."""
    puzzles: int = 0
    """Tried."""
    mistakes: int = 0
    results: int = 0
    """Of rated games against the computer."""
    lessons: int = 0
    own_exercises: int = 0
    """In those or in other lessons of the profile's own."""
    tournaments: int = 0
    """New ones, and those that have gone on."""
    tournament_games: int = 0
    """Whose moves those or other tournaments now have."""
    progress: bool = False
    """Whether a rating, a record, stars or a schedule of revision has changed."""
    name: str | None = None
    """The name that a profile with none has taken."""
    left_out: int = 0
    """Repertoires, lessons, exercises and tournaments past the most that a profile may have."""
    had_ties: bool = False
    """Whether the backup has classes, homework or tournament seats, which are not restored."""
    error: Problem | None = None
    """What ended the restore early."""

    def as_told(self, error: Problem | None = None) -> "RestoreReport":
        return replace(self, error=error)


class Place(NamedTuple):
    """Where a game of the backup now is."""

    entry_id: int
    public_id: str


@dataclass
class Target:
    """The profile that a backup goes into. It lasts from the first transaction to the last."""

    profile: Profile
    now: datetime
    report: RestoreReport
    places: dict[int | str, Place] = field(default_factory=dict)
    """By both of a game's ids in the backup, which mean nothing in this database."""
    lessons: dict[int, int] = field(default_factory=dict)
    """The id that each of the backup's lessons now has."""
    tournaments: dict[int, str] = field(default_factory=dict)
    """Likewise."""
    own_texts: dict[str, int] | None = None
    """The entries that have no fingerprint stored, by the one that their PDN has."""
    changed: list[Game] = field(default_factory=list)
    """To be announced when the transaction has ended."""


WHOLE = "no such column"
"""For `Part.together`: all rows agree in it, so the table is merged at once."""


class Part(NamedTuple):
    """How one table is restored."""

    read: Callable[[Row], Any]
    """Checks a row and gives what is to be stored, or None. It needs no database."""
    merge: Callable[[Connection, Target, Sequence[Any]], None]
    """Stores some of those. Doing so again must change nothing."""
    together: str | None = None
    """Rows that follow each other and agree in this column are merged at once."""
