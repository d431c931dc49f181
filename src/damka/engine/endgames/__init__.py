"""The endgame tables: who wins with few pieces, and how fast, under the draw counts."""

from .probing import Ending, probe

__all__ = ["Ending", "probe"]
