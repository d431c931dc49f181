"""A match's unit of work: one opening, played once with each colour."""

import atexit
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from damka.protocols.player import Player
from damka.rules import Color

from . import openings
from .entrants import Entrant
from .openings import Opening
from .referee import PlayedGame, play_game

COLORS: tuple[tuple[Color, Color], ...] = (("white", "black"), ("black", "white"))
"""The first and the second entrant's colours, in each game of a pair."""


@dataclass(frozen=True)
class Match:
    """All that decides how a match's games go. Without `fens`, openings are generated."""

    variant: str
    entrants: tuple[Entrant, Entrant]
    seed: int = 0
    fens: list[str] | None = None

    def __post_init__(self) -> None:
        for entrant in self.entrants:
            entrant.check(self.variant)

    @property
    def names(self) -> tuple[str, str]:
        first, second = (entrant.name for entrant in self.entrants)
        return (first, second) if first != second else (f"{first} (1)", f"{second} (2)")

    def openings(self) -> Iterator[tuple[int, Opening]]:
        """Each pair's number, from 1, and its opening."""
        if self.fens is None:
            return zip(count(1), openings.generate(self.variant, self.seed))
        return zip(count(1), openings.from_fens(self.variant, self.fens, self.seed))


@dataclass(frozen=True)
class Pair:
    number: int
    games: tuple[PlayedGame, ...]


class _Seats(threading.local):
    """This worker's players, kept from pair to pair since an engine is slow to start."""

    players: tuple[Player, ...] = ()


_seats = _Seats()


def play_pair(match: Match, patience: float, keep: bool, job: tuple[int, Opening]) -> Pair:
    """With `keep`, this thread's players stay for its next pair, until `dismiss_players`."""
    number, opening = job
    if not _seats.players:
        _seats.players = tuple(entrant.player(patience) for entrant in match.entrants)
    limits = [entrant.limit for entrant in match.entrants]
    seeds = Random(f"games {match.seed} {number}")
    try:
        games = tuple(
            play_game(
                opening.board(match.variant),
                dict(zip(colors, _seats.players, strict=True)),
                dict(zip(colors, limits, strict=True)),
                seeds.getrandbits(30),
            )
            for colors in COLORS
        )
    finally:
        if not keep:
            dismiss_players()
    return Pair(number, games)


@atexit.register
def dismiss_players() -> None:
    players, _seats.players = _seats.players, ()
    for player in players:
        player.close()
