"""The endgame tables: who wins with few pieces, and how fast, under the draw counts."""

from ..results import Ending
from .probing import move_endings, probe

__all__ = ["Ending", "move_endings", "probe"]
