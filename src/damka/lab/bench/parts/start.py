"""From the command to the page and to the computer's first move, and the server's memory."""

from collections.abc import Iterator

from damka.engine.warmup import prepare
from damka.lab.bench import Bench, Figure
from damka.lab.bench.server import serving
from damka.rules import RULE_SETS


def measure(bench: Bench) -> Iterator[Figure]:
    variants = [bench.variant] if bench.quick else list(RULE_SETS)
    for variant in variants:
        prepare(variant)
    yield from _start("Warm start", bench.variant, cold=False, repeats=bench.repeats)
    if not bench.quick:
        yield from _start("Cold start", bench.variant, cold=True, repeats=1)
    with serving(cold=False) as server:
        for variant in variants:
            server.play(variant, "master", moves=1 if bench.quick else 4)
        played = "one rule set" if bench.quick else "every rule set"
        yield Figure(f"Server memory, Master on {played}", server.megabytes, "MB")


def _start(name: str, variant: str, cold: bool, repeats: int) -> Iterator[Figure]:
    pages, moves = [], []
    for _ in range(repeats):
        with serving(cold) as server:
            server.get("/")
            pages.append(server.age)
            server.play(variant, "amateur", moves=1)
            moves.append(server.age)
    yield Figure(f"{name}, to the page", min(pages), "s")
    yield Figure(f"{name}, to the computer's move", min(moves), "s")
