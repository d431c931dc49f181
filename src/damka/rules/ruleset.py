"""The four rule sets, as rows of data."""

from dataclasses import dataclass, field

from .errors import UnknownVariantError
from .geometry import Geometry, geometry


@dataclass(frozen=True)
class DrawRules:
    """After how many half-moves each situation is a draw. Zero means that it never is."""

    repetition: bool = False
    king_moves: int = 0
    no_captures: int = 0
    two_against_king: int = 0
    three_against_king: int = 0
    long_diagonal: int = 0
    balance_of_five: int = 0
    """Both sides have a king, four or five pieces stand, and none is captured or crowned."""
    balance_of_seven: int = 0
    """The same with six or seven pieces."""


@dataclass(frozen=True, eq=False)
class RuleSet:
    name: str
    geometry: Geometry = field(repr=False)
    majority: bool
    """The capture that takes the most pieces is compulsory."""
    crowns_in_capture: bool
    """A man that reaches the last row in mid-capture goes on as a king."""
    game_type: int
    """PDN's `GameType`."""
    pdn_capture_sign: str
    draws: DrawRules

    @property
    def capture_sign(self) -> str:
        return ":" if self.geometry.algebraic else "x"

    @property
    def size(self) -> int:
        return self.geometry.size

    def __reduce__(self) -> tuple[object, ...]:
        return rule_set, (self.name,)


_FMJD_100 = DrawRules(repetition=True, king_moves=50, two_against_king=10, three_against_king=32)
_FMJD_64 = DrawRules(
    repetition=True,
    king_moves=30,
    two_against_king=10,
    long_diagonal=10,
    balance_of_five=60,
    balance_of_seven=120,
)
_CASUAL = DrawRules(no_captures=30)

RULE_SETS = {
    rules.name: rules
    for rules in (
        # name, board, majority, crowns in capture, game type, its capture sign, draws
        RuleSet("international", geometry(10), True, False, 20, "x", _FMJD_100),
        RuleSet("russian", geometry(8), False, True, 25, ":", _FMJD_64),
        RuleSet("russian-majority", geometry(8), True, True, 25, ":", _CASUAL),
        RuleSet("brazilian", geometry(8), True, False, 26, "x", _FMJD_64),
    )
}
DEFAULT_VARIANT = "international"


def rule_set(name: str) -> RuleSet:
    """The rule set of that name. Raises `UnknownVariantError` if there is none."""
    if not isinstance(name, str) or name not in RULE_SETS:
        raise UnknownVariantError(name, list(RULE_SETS))
    return RULE_SETS[name]
