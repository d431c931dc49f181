"""Perft through the Python API: the same loop for Damka and for any library like python-chess."""

import sys
from collections.abc import Iterator

from damka.lab.bench import Bench, Figure
from damka.lab.bench.frame import OURS
from damka.lab.bench.programs import output_of

_TICK = 0.001
"""Processor time moves in ticks, and a quick run may fall between two."""
_PROGRAM = """
import importlib, sys, time

def perft(board, depth, bulk):
    if depth == 0:
        return 1
    moves = list(board.legal_moves)
    if bulk and depth == 1:
        return len(moves)
    leaves = 0
    for move in moves:
        board.push(move)
        leaves += perft(board, depth - 1, bulk)
        board.pop()
    return leaves

depth, bulk, place, *arguments = sys.argv[1:]
module, _, name = place.partition(":")
board = getattr(importlib.import_module(module), name or "Board")(*arguments)
began = time.process_time()
print(perft(board, int(depth), bulk == "True"), time.process_time() - began)
"""


def measure(bench: Bench) -> Iterator[Figure]:
    libraries = {OURS: [sys.executable, "damka", bench.variant], **bench.python_peers}
    depth = 3 if bench.quick else 6
    for bulk, name in ((True, "API perft, last moves counted"), (False, "API perft, all played")):
        for subject, (python, *board) in libraries.items():
            command = [python, "-c", _PROGRAM, str(depth), str(bulk), *board]
            runs = [output_of(command).split()[-2:] for _ in range(bench.repeats)]
            speed = max(int(leaves) / max(float(seconds), _TICK) for leaves, seconds in runs)
            yield Figure(name, speed / 1e3, "thousand leaves/s", subject)
