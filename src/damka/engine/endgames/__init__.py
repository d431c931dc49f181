"""The endgame tables: who wins with few pieces, and how fast, under the draw counts."""

from ..results import Ending
from .probing import probe

__all__ = ["Ending", "probe"]
