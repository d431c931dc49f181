"""The kinds of material that have a table each."""

from itertools import product
from typing import NamedTuple

from damka.rules import Position

USUAL_PIECES = {10: 4, 8: 5}
"""By the size of the board: the set that takes a minute or so to build."""
MOST_PIECES = {size: pieces + 1 for size, pieces in USUAL_PIECES.items()}


class Material(NamedTuple):
    """The pieces of the side to move, and of the other."""

    men: int
    kings: int
    other_men: int
    other_kings: int

    @classmethod
    def of(cls, position: Position) -> "Material":
        kinds = ~position.kings, position.kings
        sides = position.own, position.other
        return cls(*((side & kind).bit_count() for side in sides for kind in kinds))

    @property
    def code(self) -> int:
        """As the kernel numbers it."""
        return int(self.name, 6)

    @property
    def name(self) -> str:
        return "".join(map(str, self))

    def exchanged(self) -> "Material":
        return Material(self.other_men, self.other_kings, self.men, self.kings)


Pair = tuple[Material, ...]


def pairs(pieces: int) -> list[Pair]:
    """All material of up to that many pieces, each with its exchanged twin unless it is its own.

    A pair comes after every pair that a capture or a crowning can lead to from it.
    """
    kinds = map(Material._make, product(range(pieces), repeat=4))
    playable = [m for m in kinds if sum(m) <= pieces and any(m[:2]) and any(m[2:])]
    playable.sort(key=lambda m: (sum(m), m.men + m.other_men))
    return [tuple(dict.fromkeys((m, m.exchanged()))) for m in playable if m >= m.exchanged()]


UNASKED = [*pairs(3), (Material(0, 3, 0, 1), Material(0, 1, 0, 3))]
"""These take a second or two in all. The course plays three kings against one exactly."""


def search_budget(position: Position) -> int:
    """How many positions to search for a win that fits in the draw counts, if the fastest does
    not. For the tables that are built unasked it is far more than that search ever needs."""
    material = Material.of(position)
    return 5_000_000 if any(material in pair for pair in UNASKED) else 20_000
