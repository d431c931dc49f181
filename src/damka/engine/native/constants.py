"""A rule set as the kernel reads it: `RULES.name` there is one of these numbers.

They are left undefined in the portable code, which therefore serves every rule set. The compiler
fills them in before it optimises, so they cost as little as numbers written in the source.
"""

from typing import NamedTuple
from zlib import crc32

from damka.rules import RuleSet

from ..layout import layout

SYMBOL_PREFIX = "rules_"


class Constants(NamedTuple):
    majority: int
    crowns_in_capture: int
    key_salt: int
    """Makes keys differ between rule sets, since an engine uses one transposition table for all."""
    size: int

    # Bitboards.
    board: int
    top: int
    next_to_top: int
    bottom: int
    next_to_bottom: int
    odd_rows: int
    long_diagonal: int
    left_wing: int
    """The four columns at the left."""
    left_edge: int
    """The two columns at the left."""
    right_wing: int
    right_edge: int
    unused_bits: int
    """How many bits of a word lie above the board's last square."""

    # The limits of `DrawRules`.
    repetition: int
    king_moves: int
    no_captures: int
    two_against_king: int
    three_against_king: int
    against_long_diagonal: int
    balance_of_five: int
    balance_of_seven: int

    # The `Layout` of the weights.
    bands: int
    strips: int
    full_board: int
    heads: int
    scale: int

    @classmethod
    def of(cls, rules: RuleSet) -> "Constants":
        geometry, draws, size, weights = rules.geometry, rules.draws, rules.size, layout(rules.size)

        def columns(first: int, end: int) -> int:
            return sum(square.bit for square in geometry.squares if first <= square.col < end)

        return cls(
            majority=rules.majority,
            crowns_in_capture=rules.crowns_in_capture,
            key_salt=crc32(rules.name.encode()) << 31,
            size=size,
            board=geometry.mask,
            top=geometry.rows[0],
            next_to_top=geometry.rows[1],
            bottom=geometry.rows[-1],
            next_to_bottom=geometry.rows[-2],
            odd_rows=sum(geometry.rows[1::2]),
            long_diagonal=geometry.long_diagonal,
            left_wing=columns(0, 4),
            left_edge=columns(0, 2),
            right_wing=columns(size - 4, size),
            right_edge=columns(size - 2, size),
            unused_bits=64 - geometry.mask.bit_length(),
            repetition=draws.repetition,
            king_moves=draws.king_moves,
            no_captures=draws.no_captures,
            two_against_king=draws.two_against_king,
            three_against_king=draws.three_against_king,
            against_long_diagonal=draws.long_diagonal,
            balance_of_five=draws.balance_of_five,
            balance_of_seven=draws.balance_of_seven,
            bands=weights.bands,
            strips=weights.strips,
            full_board=weights.full_board,
            heads=weights.heads,
            scale=weights.scale,
        )
