"""Places, by points and then by the tournament's tie-breaks.

Rounds that were not played count as in FIDE's tie-break regulations of 2023 (C.07, article 16).
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from .cards import Entry, cards_of, total
from .tournament import TieBreak, Tournament


@dataclass
class Standing:
    player: int
    card: list[Entry]
    points: float
    tie_breaks: list[float | None]
    """In the tournament's order. The direct encounter gives the place among the tied players, or
    None where it decided nothing."""
    place: int = 0
    """Players whom nothing separates share one."""


class Meeting(NamedTuple):
    """A round as the tie-breaks see it."""

    strength: int
    """The opponent's points."""
    points: int
    was_skipped: bool


def standings(tournament: Tournament) -> list[Standing]:
    """The best first."""
    cards = cards_of(tournament)
    meetings = _meetings(tournament, cards)
    rows = [Standing(id_, card, tournament.shown(total(card)), []) for id_, card in cards.items()]
    groups = _split(rows, lambda row: row.points)
    for tie_break in tournament.tie_breaks:
        if tie_break == "direct":
            groups = [part for group in groups for part in _note_direct(tournament, group)]
            continue
        for row in rows:
            row.tie_breaks.append(value_of(tournament, tie_break, row.card, meetings[row.player]))
        groups = [part for each in groups for part in _split(each, lambda r: r.tie_breaks[-1] or 0)]
    ordered: list[Standing] = []
    for group in groups:
        for row in group:
            row.place = len(ordered) + 1
        ordered += group
    return ordered


def _split(rows: list[Standing], value: Callable[[Standing], float]) -> list[list[Standing]]:
    return [[*same] for _, same in groupby(sorted(rows, key=value, reverse=True), value)]


def _meetings(tournament: Tournament, cards: dict[int, list[Entry]]) -> dict[int, list[Meeting]]:
    is_swiss = tournament.system == "swiss"
    strengths = {player: total(card) for player, card in cards.items()}
    if is_swiss:
        # Those who met a player should not suffer for that player's leaving, so the rounds after a
        # withdrawal count for them as draws.
        for player, card in cards.items():
            for entry in reversed(card):
                if entry.kind not in ("absent", "excused"):
                    break
                strengths[player] += tournament.round_points // 2 - entry.points

    def of(card: list[Entry]) -> Iterator[Meeting]:
        for entry in card:
            if entry.opponent and _counts_as_met(tournament, entry):
                yield Meeting(strengths[entry.opponent], entry.points, False)
            elif is_swiss and entry.kind != "pending":
                # An unplayed round counts as one against somebody with the player's own points.
                was_skipped = entry.kind == "excused" or not entry.points
                yield Meeting(total(card), entry.points, was_skipped)

    return {player: [*of(card)] for player, card in cards.items()}


def _counts_as_met(tournament: Tournament, entry: Entry) -> bool:
    return entry.kind == "played" or (entry.kind == "forfeit" and tournament.system != "swiss")


def value_of(
    tournament: Tournament, tie_break: TieBreak, card: list[Entry], meetings: list[Meeting]
) -> float:
    """One player's figure for any tie-break but the direct encounter."""
    shown = tournament.shown
    # A cut takes a round that the player skipped before it takes the weakest opponent.
    ordered = sorted(meetings, key=lambda each: (not each.was_skipped, each.strength))
    strengths = [each.strength for each in ordered]
    match tie_break:
        case "buchholz":
            return shown(sum(strengths))
        case "buchholz-cut":
            return shown(sum(strengths[1:]))
        case "buchholz-median":
            return shown(sum(sorted(strengths[1:])[:-1]))
        case "sonneborn-berger":
            return sum(shown(each.strength) * shown(each.points) for each in meetings)
        case "shmulyan":
            # The points of the opponents who were beaten, less those of the opponents who won.
            even = tournament.round_points // 2
            return shown(sum(each.strength * (each.points - even) for each in meetings))
        case _:
            return sum(entry.wins for entry in card)


def _note_direct(tournament: Tournament, group: list[Standing]) -> list[list[Standing]]:
    parts = _by_direct_encounter(tournament, group)
    ahead = 0
    for part in parts:
        for row in part:
            row.tie_breaks.append(ahead + 1 if len(parts) > 1 else None)
        ahead += len(part)
    return parts


def _by_direct_encounter(tournament: Tournament, group: list[Standing]) -> list[list[Standing]]:
    """Order tied players by their games with each other, and then again those who stay tied."""
    tied = {row.player for row in group}
    scored, unplayed = {}, {}
    for row in group:
        among = [e for e in row.card if e.opponent in tied and _counts_as_met(tournament, e)]
        scored[row.player], unplayed[row.player] = total(among), len(group) - 1 - len(among)
    parts = _split(group, lambda row: scored[row.player])
    if any(unplayed.values()):
        # Not all have met, so only a player whom the missing games could not catch goes first.
        first = parts[0][0]
        others = [row for row in group if row is not first]
        reach = (scored[r.player] + unplayed[r.player] * tournament.round_points for r in others)
        parts = [[first], others] if scored[first.player] > max(reach) else [group]
    if len(parts) == 1:
        return parts
    return [each for part in parts for each in _by_direct_encounter(tournament, part)]
