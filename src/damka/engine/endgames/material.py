"""The kinds of material that have a table each."""

from itertools import product
from typing import NamedTuple

MOST_PIECES = {10: 4, 8: 5}
"""By the size of the board."""


class Material(NamedTuple):
    """The pieces of the side to move, and of the other."""

    men: int
    kings: int
    other_men: int
    other_kings: int

    @property
    def code(self) -> int:
        """As the kernel numbers it."""
        return int(self.name, 6)

    @property
    def name(self) -> str:
        return "".join(map(str, self))

    def exchanged(self) -> "Material":
        return Material(self.other_men, self.other_kings, self.men, self.kings)


def pairs(pieces: int) -> list[tuple[Material, ...]]:
    """All material of up to that many pieces, each with its exchanged twin unless it is its own.

    A pair comes after every pair that a capture or a crowning can lead to from it.
    """
    kinds = map(Material._make, product(range(pieces), repeat=4))
    playable = [m for m in kinds if sum(m) <= pieces and any(m[:2]) and any(m[2:])]
    playable.sort(key=lambda m: (sum(m), m.men + m.other_men))
    return [tuple(dict.fromkeys((m, m.exchanged()))) for m in playable if m >= m.exchanged()]


UNASKED = [*pairs(3), (Material(0, 3, 0, 1), Material(0, 1, 0, 3))]
"""These take a second or two in all. The course plays three kings against one exactly."""
