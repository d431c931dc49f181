"""The benchmark. Each module of `parts` has a function `measure(bench)` that yields figures.

A part that sets `SLOW = True` runs only when it is named.
"""

from .frame import Bench, Figure, fastest

__all__ = ["Bench", "Figure", "fastest"]
