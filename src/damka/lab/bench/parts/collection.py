"""How the time and the memory of `damka pdn check` grow with the size of a file."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import psutil

from damka.lab.bench import Bench, Figure
from damka.lab.bench.games import random_games


def measure(bench: Bench) -> Iterator[Figure]:
    block, repeats = (10, (1, 10)) if bench.quick else (1000, (10, 100))
    text = "".join(f"{game}\n" for game in random_games(bench.variant, block)).encode()
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.pdn")
        for times in repeats:
            file.write_bytes(text * times)
            seconds, peak = _check(file)
            name = f"PDN check of {block * times:,} games"
            yield Figure(f"{name}, processor time", seconds, "s")
            yield Figure(f"{name}, peak memory", peak / 2**20, "MB")


def _check(file: Path) -> tuple[float, int]:
    """The command's processor time and its most resident bytes, sampled 50 times a second."""
    command = [sys.executable, "-m", "damka", "pdn", "check", str(file)]
    seconds, peak = 0.0, 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                # On Windows, a virtual environment's python only starts the real one.
                family = [child, *child.children()] if sys.platform == "win32" else [child]
                seconds = max(seconds, sum(sum(each.cpu_times()[:2]) for each in family))
                peak = max(peak, sum(each.memory_info().rss for each in family))
            sleep(0.02)
    if child.returncode:
        raise ChildProcessError(f"damka pdn check ended with status {child.returncode}")
    return seconds, peak
