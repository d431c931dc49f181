"""Play and learn international and Russian draughts."""

from importlib import import_module
from types import ModuleType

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


def __getattr__(name: str) -> ModuleType:
    """`damka.coach` and `damka.pdn` load when they are first used, so that importing is quick."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
