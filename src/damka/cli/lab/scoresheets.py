"""`damka lab scoresheets`."""

from itertools import chain
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def scoresheets(
    files: Annotated[list[Path], typer.Argument(help="PDN files of real games.")],
    seed: int = 1,
) -> None:
    """Put slips into good games, and count how often the true game is among the corrections."""
    from damka import pdn
    from damka.lab.scoresheets import measure

    tallies = measure(chain.from_iterable(map(pdn.read, files)), seed)
    print(f"{'':32}  tried noticed offered   first  median ms  most ms")
    for name, tally in tallies.items():
        counts = f"{tally.tried:6} {tally.noticed:7} {tally.offered:7} {tally.first:7}"
        times = [1000 * seconds for seconds in tally.seconds] or [0]
        print(f"{name:32} {counts} {median(times):10.0f} {max(times):8.0f}")
