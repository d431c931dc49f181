"""Each player's card: what happened to them in every round."""

from dataclasses import dataclass
from typing import Literal

from damka.rules import Color

from .tournament import WIN, Pairing, Tournament

Kind = Literal["played", "pending", "forfeit", "bye", "excused", "absent", "free"]
"""Only a Swiss has a "bye", which scores a win. A player who is "free" in a round robin scores
nothing, nor does one who is "absent": not yet entered, or withdrawn."""


@dataclass(frozen=True)
class Entry:
    """One round on a player's card."""

    kind: Kind
    points: int = 0
    opponent: int | None = None
    color: Color | None = None
    """In the first game."""
    wins: int = 0
    """At the board, not by default. A micro-match is one win at most."""


def cards_of(tournament: Tournament) -> dict[int, list[Entry]]:
    """By the players' ids, in their starting order."""
    cards: dict[int, list[Entry]] = {player.id: [] for player in tournament.players}
    full = tournament.round_points
    unpaired = Entry("bye", full) if tournament.system == "swiss" else Entry("free")
    for each in tournament.rounds:
        entries = dict.fromkeys(each.free, unpaired)
        entries |= dict.fromkeys(each.excused, Entry("excused", full // 2))
        for board in each.boards:
            white, black = board.players
            entries[white] = _entry(tournament, board, white, black, "white")
            entries[black] = _entry(tournament, board, black, white, "black")
        for player, card in cards.items():
            card.append(entries.get(player) or Entry("absent"))
    return cards


def total(card: list[Entry]) -> int:
    return sum(entry.points for entry in card)


def _entry(tournament: Tournament, board: Pairing, own: int, other: int, color: Color) -> Entry:
    points = sum(leg.points_of(own) for leg in board.legs)
    wins = sum(leg.was_played and leg.points_of(own) == WIN for leg in board.legs)
    was_played = any(leg.was_played for leg in board.legs)
    if tournament.format == "micro-match":
        against = sum(leg.points_of(other) for leg in board.legs)
        if not board.is_over or not points or points < against:
            points = 0
        else:
            points = WIN if points > against else WIN // 2
        wins = int(was_played and points == WIN)
    kind: Kind = "pending" if not board.is_over else "played" if was_played else "forfeit"
    return Entry(kind, points, other, color, wins)
