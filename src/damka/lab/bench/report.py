"""Runs parts of the benchmark, and sets out their figures."""

import os
import platform
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from damka import __version__
from damka.rules.errors import quoted

from .frame import OURS, Bench, Figure
from .parts import (
    api,
    coach,
    collection,
    content,
    grid,
    imports,
    library,
    limits,
    pdn,
    perft,
    puzzles,
    search,
    start,
    swiss,
)

PARTS = {
    "api": api.measure,
    "coach": coach.measure,
    "collection": collection.measure,
    "content": content.measure,
    "grid": grid.measure,
    "imports": imports.measure,
    "library": library.measure,
    "limits": limits.measure,
    "pdn": pdn.measure,
    "perft": perft.measure,
    "puzzles": puzzles.measure,
    "search": search.measure,
    "start": start.measure,
    "swiss": swiss.measure,
}
SLOW_PARTS = {"collection", "library"}
"""These run only when they are named."""


def choose_parts(wanted: Sequence[str]) -> list[str]:
    """Those parts' names, or all but the slow ones. Raises `ValueError` for an unknown one."""
    for name in wanted:
        if name not in PARTS:
            raise ValueError(f"unknown part {quoted(name)}: choose from {', '.join(PARTS)}")
    usual = [name for name in PARTS if name not in SLOW_PARTS]
    return list(dict.fromkeys(wanted)) or usual


def measure(part: str, bench: Bench) -> list[Figure]:
    return list(PARTS[part](bench))


def lines(figures: Sequence[Figure]) -> Iterator[str]:
    """Each of our figures, with its peers' under it."""
    for name in dict.fromkeys(figure.name for figure in figures):
        ours, *peers = sorted(
            (figure for figure in figures if figure.name == name), key=lambda f: f.subject != OURS
        )
        yield f"{name:<46}{_amount(ours)}"
        for peer in peers:
            ratio = f" ({OURS}: {ours.value / peer.value:.2f}x)" if peer.value else ""
            yield f"  {peer.subject:<44}{_amount(peer)}{ratio}"


def machine() -> dict[str, str]:
    return {
        "damka": __version__,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        "processor": f"{_processor()}, {os.cpu_count()} cores",
    }


def _processor() -> str:
    # On Linux, platform.processor() gives only the architecture.
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or "unknown"


def _amount(figure: Figure) -> str:
    value = figure.value
    digits = 0 if isinstance(value, int) or value >= 100 else 1 if value >= 10 else 2
    return f"{value:>12,.{digits}f} {figure.unit}".rstrip()
