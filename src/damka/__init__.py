"""Play and learn international and Russian draughts."""

from . import coach, pdn
from .engine import Engine, Stop
from .rules import AmbiguousMoveError, Board, FenError, IllegalMoveError, InvalidMoveError, Move

__version__ = "1.0.0"
__all__ = [
    "AmbiguousMoveError",
    "Board",
    "Engine",
    "FenError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Move",
    "Stop",
    "coach",
    "pdn",
]
