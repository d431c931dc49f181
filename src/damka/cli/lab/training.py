"""`damka lab train`."""

from pathlib import Path
from typing import Annotated

import typer

from damka.cli.common import Json, Scheduler, Variant, Workers, print_json, progress
from damka.rules import DEFAULT_VARIANT

app = typer.Typer()


@app.command()
def train(
    folder: Annotated[Path, typer.Argument(help="Where the work is kept, to go on from.")],
    variant: Variant = DEFAULT_VARIANT,
    generations: Annotated[int, typer.Option(min=1, max=99, help="The last one to make.")] = 6,
    games: Annotated[int, typer.Option(min=10, help="Of self-play, a generation.")] = 20_000,
    nodes: Annotated[int, typer.Option(min=1, max=10**9, help="A move, in self-play.")] = 1000,
    memory: Annotated[int, typer.Option(min=1, help="Generations of games in a fit.")] = 3,
    test_games: Annotated[int, typer.Option(min=2, help="Against the best so far.")] = 400,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 1,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Learn an evaluation: play, fit and test, until a generation does not win its match.

    The best weights so far are FOLDER/best.npz.
    """
    from damka.lab.training.generations import Plan, train

    plan = Plan(variant, games, nodes, memory, test_games, seed, workers, scheduler)
    with progress("Training") as update:
        for report in train(folder, plan, generations, lambda step, *done: update(*done, step)):
            test = report["test"]
            if json:
                print_json(report)
            else:
                print(
                    f"generation {report['generation']}: {report['positions']:,} positions, "
                    f"{test['score']:.1%} of {test['games']} games against the best before it",
                    flush=True,
                )
