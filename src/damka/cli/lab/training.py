"""`damka lab train` and `damka lab shots`: making the engine stronger."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from damka.cli.common import Json, Scheduler, Variant, Workers, print_json, progress
from damka.lab.training.settings import FROM_MATERIAL, FROM_SHIPPED, Settings
from damka.rules import DEFAULT_VARIANT, rule_set

app = typer.Typer()


def _setting(name: str, text: str, least: int, most: int | None = None) -> Any:
    default = f"{getattr(FROM_MATERIAL, name)}; {getattr(FROM_SHIPPED, name)} with --from-shipped"
    return typer.Option(min=least, max=most, help=text, show_default=default)


@app.command()
def train(
    folder: Annotated[Path, typer.Argument(help="Where the work is kept, to go on from.")],
    variant: Variant = DEFAULT_VARIANT,
    from_shipped: Annotated[
        bool, typer.Option("--from-shipped", help="Go on from the weights in the package.")
    ] = False,
    generations: Annotated[int, typer.Option(min=1, max=99, help="To make in the folder.")] = 6,
    games: Annotated[int | None, _setting("games", "Of self-play, a generation.", 10)] = None,
    nodes: Annotated[int | None, _setting("nodes", "A move, in self-play.", 1, 10**9)] = None,
    memory: Annotated[int | None, _setting("memory", "Generations of games in a fit.", 1)] = None,
    test_games: Annotated[int | None, _setting("test_games", "Against the best so far.", 2)] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 1,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Learn an evaluation: play, fit and test, until a generation does not win its match.

    The best weights so far are FOLDER/best.npz.
    """
    from damka.lab.training.generations import Plan, train

    usual = FROM_SHIPPED if from_shipped else FROM_MATERIAL
    settings = Settings(
        games or usual.games,
        nodes or usual.nodes,
        memory or usual.memory,
        test_games or usual.test_games,
        seed,
    )
    plan = Plan(variant, settings, from_shipped, workers, scheduler)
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


@app.command()
def shots(
    folder: Annotated[Path, typer.Argument(help="Where the work is kept, to go on from.")],
    variant: Variant = DEFAULT_VARIANT,
    batches: Annotated[int, typer.Option(min=1, max=10**6, help="How many in all.")] = 200,
    games: Annotated[int, typer.Option(min=1, max=10**5, help="In a batch.")] = 2000,
    nodes: Annotated[int, typer.Option(min=1, max=10**9, help="For a search.")] = 400_000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same games.")] = 1,
    workers: Workers = 1,
    scheduler: Scheduler = None,
) -> None:
    """Collect long shots that the search misses unaided, and count how many it finds."""
    from damka.lab.deep_shots import Batch, collect, is_found
    from damka.lab.pool import Pool

    wanted = [Batch(rule_set(variant).name, games, nodes, seed, n) for n in range(batches)]
    with Pool(workers, scheduler) as pool:
        with progress("Playing", batches) as update:
            halves = collect(folder, wanted, pool, update)
        for name, half in halves.items():
            found = sum(pool.map(partial(is_found, nodes), half))
            print(f"For {name}: {len(half)} shots, of which the search finds {found}")
