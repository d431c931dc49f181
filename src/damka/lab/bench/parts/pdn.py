"""Reading and replaying one PDN file, beside any library whose `Board` has `from_pdn`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from damka.lab.bench import Bench, Figure
from damka.lab.bench.frame import OURS
from damka.lab.bench.games import random_games
from damka.lab.bench.programs import output_of

_OURS = """
import sys, time
from damka.pdn import read

began = time.process_time()
games = sum(not game.errors for game in read(sys.argv[1]))
print(games, time.process_time() - began)
"""
# It takes one game at a time, so the file is cut up for it before the clock starts.
# A game that it refuses counts neither for it nor against it.
_THEIRS = """
import importlib, sys, time

module, _, name = sys.argv[2].partition(":")
board = getattr(importlib.import_module(module), name or "Board")
try:
    read = board.from_pdn
except AttributeError:  # A library that reads no PDN is left out of this part.
    print(0, 0)
    sys.exit()
texts = open(sys.argv[1], encoding="utf-8").read().split("*\\n\\n")[:-1]
games = seconds = 0
for text in texts:
    began = time.process_time()
    try:
        read(text)
    except ValueError:
        continue
    games, seconds = games + 1, seconds + time.process_time() - began
print(games, seconds)
"""


def measure(bench: Bench) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.pdn")
        games = random_games(bench.variant, 100 if bench.quick else 1000)
        file.write_text("".join(f"{game}\n" for game in games), encoding="utf-8")
        commands = {OURS: [sys.executable, "-c", _OURS, str(file)]} | {
            name: [python, "-c", _THEIRS, str(file), place]
            for name, (python, place, *_) in bench.python_peers.items()
        }
        for subject, command in commands.items():
            runs = [output_of(command).split()[-2:] for _ in range(bench.repeats)]
            if count := int(runs[0][0]):
                seconds = min(float(seconds) for _, seconds in runs)
                yield Figure("PDN, read and replayed", count / seconds, "games/s", subject)
