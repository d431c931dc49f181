"""The computer player."""

from .engine import Engine
from .results import Analysis, Line
from .stop import Stop

__all__ = ["Analysis", "Engine", "Line", "Stop"]
