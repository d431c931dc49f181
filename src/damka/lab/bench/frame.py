"""What a part of the benchmark is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import NamedTuple, TypeVar

from damka.rules import DEFAULT_VARIANT

Result = TypeVar("Result")
Peers = Mapping[str, Sequence[str]]
"""Other programs: each one's name, and the words of its command."""

OURS = "Damka"


class Figure(NamedTuple):
    """One measurement. A peer's has the same `name` as ours, and is shown as a ratio to it."""

    name: str
    value: float
    unit: str
    subject: str = OURS


@dataclass(frozen=True)
class Bench:
    """With `quick`, a part does just enough to show that it works."""

    variant: str = DEFAULT_VARIANT
    quick: bool = False
    hub_peers: Peers = field(default_factory=dict)
    perft_peers: Peers = field(default_factory=dict)
    python_peers: Peers = field(default_factory=dict)

    @property
    def repeats(self) -> int:
        return 1 if self.quick else 3


def fastest(work: Callable[[], Result], repeats: int) -> tuple[float, Result]:
    """The seconds and the result of the fastest run: a machine's noise only ever slows one."""

    def timed() -> tuple[float, Result]:
        began = perf_counter()
        result = work()
        return perf_counter() - began, result

    return min((timed() for _ in range(repeats)), key=lambda run: run[0])
