"""Bitboards, in the layout of `rules/geometry.py`, and playing a move on them."""

from ..native.lowlevel import RULES, inline, mix, reverse


@inline
def step(bits: int, direction: int) -> int:
    """One diagonal step: directions 0 and 1 go down, and 2 and 3 are their opposites."""
    return bits << 5 + direction if direction < 2 else bits >> 3 + direction


@inline
def last_row(side: int) -> int:
    return RULES.bottom if side else RULES.top


@inline
def turned(bits: int) -> int:
    """The bitboard with the board turned round."""
    return reverse(bits << RULES.unused_bits)


@inline
def play(own: int, other: int, kings: int, side: int, move: int) -> tuple[int, int, int]:
    """`own`, `other` and `kings` after a move, for the new side to move."""
    start = move & own
    end = move & ~(own | other)
    if not end:
        end = start
    crowned = kings & start or end & last_row(side)
    if RULES.crowns_in_capture:
        # A man can jump a piece on the row before the last only by landing on the last.
        crowned |= move & other & (RULES.next_to_bottom if side else RULES.next_to_top)
    return other & ~move, own ^ start | end, kings & ~move | (end if crowned else 0)


@inline
def position_key(own: int, other: int, kings: int, side: int) -> int:
    key = mix(mix(own ^ RULES.key_salt, 0x1E3779B97F4A7C15) ^ other, 0x3F58476D1CE4E5B9)
    return mix(key ^ (2 * kings + side), 0x14D049BB133111EB)
