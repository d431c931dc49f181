"""The kernel's move generator, from the start position, with the last half-move only counted."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from damka.engine.perft import perft
from damka.lab.bench import Bench, Figure, fastest
from damka.lab.bench.programs import output_of
from damka.rules import Board

_DEPTH_BY_SIZE = {10: 10, 8: 11}
_UNIT = "million leaves/s"
_UNMERGED = 1.01
"""A program that counts equal captures twice finds slightly more leaves."""


def measure(bench: Bench) -> Iterator[Figure]:
    board = Board(bench.variant)
    depth = 7 if bench.quick else _DEPTH_BY_SIZE[board.rules.size]
    name = f"Kernel perft {depth}"
    perft(board, 1)
    seconds, leaves = fastest(partial(perft, board, depth), bench.repeats)
    yield Figure(name, leaves / seconds / 1e6, _UNIT)
    for peer, command in bench.perft_peers.items():
        starting, _ = fastest(partial(_run, command, 1), bench.repeats)
        seconds, printed = fastest(partial(_run, command, depth), bench.repeats)
        if not any(leaves <= number <= leaves * _UNMERGED for number in printed):
            raise ValueError(f"{peer} did not print perft {depth}, which is {leaves}")
        # Its start is taken off, unless that is most of the run and the rest would be noise.
        yield Figure(name, leaves / max(seconds - starting, seconds / 2) / 1e6, _UNIT, peer)


def _run(command: Sequence[str], depth: int) -> list[int]:
    """The whole numbers that a peer prints."""
    output = output_of([word.replace("{depth}", str(depth)) for word in command])
    return [int(re.sub("[,_]", "", number)) for number in re.findall(r"\d[\d,_]*", output)]
