"""The benchmark. Each module of `parts` has a function `measure(bench)` that yields figures."""

from .frame import Bench, Figure, fastest

__all__ = ["Bench", "Figure", "fastest"]
