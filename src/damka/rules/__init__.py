"""The rules of the four games, in plain Python with no dependencies."""

from .board import Board, Outcome
from .errors import (
    AmbiguousMoveError,
    Fault,
    FenError,
    IllegalMoveError,
    InvalidMoveError,
    RulesError,
    UnknownVariantError,
)
from .geometry import Geometry, Square
from .move import Move
from .position import Color, Piece, Position, opponent
from .ruleset import DEFAULT_VARIANT, RULE_SETS, RuleSet, rule_set

__all__ = [
    "DEFAULT_VARIANT",
    "RULE_SETS",
    "AmbiguousMoveError",
    "Board",
    "Color",
    "Fault",
    "FenError",
    "Geometry",
    "IllegalMoveError",
    "InvalidMoveError",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "RuleSet",
    "RulesError",
    "Square",
    "UnknownVariantError",
    "opponent",
    "rule_set",
]
