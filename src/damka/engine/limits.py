"""How far a search may go, checked."""

from dataclasses import dataclass
from numbers import Integral, Real

from damka.rules.errors import quoted

from .native.state import MAX_DEPTH

MAX_THREADS = 64
MAX_SECONDS = 10**7
MAX_NODES = 10**15


@dataclass(frozen=True)
class Limits:
    """A search ends at the first of these that it meets. A bad one raises `ValueError`."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    plain: bool = False
    """No reductions, extensions, pruning or endgame tables."""
    shots: bool = True
    """Whether the search of forcing moves helps. Its benchmark is made without."""

    def __post_init__(self) -> None:
        time: object = self.time
        if time is not None and not (isinstance(time, Real) and 0 < float(time) <= MAX_SECONDS):
            wanted = f"a number of seconds above 0 and up to {MAX_SECONDS:,}"
            raise ValueError(f"time must be {wanted}, not {quoted(time)}")
        if self.depth is not None:
            check_count("depth", self.depth, MAX_DEPTH)
        if self.nodes is not None:
            check_count("nodes", self.nodes, MAX_NODES)


def check_count(name: str, value: object, most: int, least: int = 1) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        wanted = f"a whole number from {least} to {most:,}"
        raise ValueError(f"{name} must be {wanted}, not {quoted(value)}")
    return int(value)
