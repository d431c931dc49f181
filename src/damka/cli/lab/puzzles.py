"""`damka lab mine` and `damka lab puzzles`: finding puzzles, and confirming them."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from damka.cli.common import Scheduler, Variant, Workers, progress
from damka.rules import DEFAULT_VARIANT, rule_set

from .coach import Seed

app = typer.Typer()

Folder = Annotated[Path, typer.Argument(help="Where the work is kept, to go on from.")]


@app.command()
def mine(
    folder: Folder,
    variant: Variant = DEFAULT_VARIANT,
    batches: Annotated[int, typer.Option(min=1, max=10**6, help="How many in all.")] = 25,
    games: Annotated[int, typer.Option(min=1, max=10**5, help="In a batch.")] = 2000,
    seed: Seed = 1,
    workers: Workers = 1,
    scheduler: Scheduler = None,
) -> None:
    """Play fast games, and keep the positions in them that look like puzzles."""
    from damka.lab.mining.mine import Mine
    from damka.lab.pool import Pool

    work = Mine(folder, rule_set(variant).name)
    with Pool(workers, scheduler) as pool, progress("Playing", batches) as update:
        work.prospect(pool, seed, batches, games, update)
    print(f"{len(work.candidates())} candidates in {folder}")


@app.command()
def puzzles(
    folder: Folder,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", help="Such as src/damka/learn/content/puzzles/V.jsonl."),
    ],
    variant: Variant = DEFAULT_VARIANT,
    count: Annotated[int, typer.Option(min=1, help="How many, the path among them.")] = 1100,
    nodes: Annotated[
        int, typer.Option(min=100, max=10**10, help="For a puzzle's first move.")
    ] = 600_000,
    workers: Workers = 1,
    scheduler: Scheduler = None,
) -> None:
    """Confirm the candidates of `mine` with a long search, and write a collection with its path."""
    from damka.lab.mining.mine import Mine, collection_of
    from damka.lab.pool import Pool

    work = Mine(folder, rule_set(variant).name)
    with Pool(workers, scheduler) as pool, progress("Confirming", count) as update:
        confirmed = work.confirm(pool, count, nodes, update)
    if len(confirmed) < count:
        raise ValueError(f"{folder} yields {len(confirmed)} puzzles, not {count}: mine more")
    collection_of(confirmed).write(output)
    lengths = sorted(Counter(puzzle.length for puzzle in confirmed).items())
    themes = Counter(theme for puzzle in confirmed for theme in puzzle.themes).most_common()
    print(f"{count} puzzles in {output}")
    for title, counts in (("By the solver's moves", lengths), ("By theme", themes)):
        print(f"{title}: " + ", ".join(f"{name}: {number}" for name, number in counts))
