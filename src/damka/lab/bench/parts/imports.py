"""What `import damka` costs a script."""

import sys
from collections.abc import Iterator

from damka.lab.bench import Bench, Figure
from damka.lab.bench.programs import output_of

_PROGRAM = """
import sys, time
began = time.perf_counter()
import damka
print(time.perf_counter() - began, sum(name.startswith("numba") for name in sys.modules))
"""


def measure(bench: Bench) -> Iterator[Figure]:
    runs = [output_of([sys.executable, "-c", _PROGRAM]).split() for _ in range(bench.repeats)]
    yield Figure("import damka", 1000 * min(float(seconds) for seconds, _ in runs), "ms")
    yield Figure("Modules of Numba that it loads", int(runs[0][1]), "")
