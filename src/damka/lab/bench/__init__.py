"""The benchmark. A part is a function that yields figures, and `report.PARTS` lists them all."""

from .frame import Bench, Figure, fastest

__all__ = ["Bench", "Figure", "fastest"]
