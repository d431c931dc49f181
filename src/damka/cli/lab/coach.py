"""`damka lab curve`, `verdicts` and `causes`: fitting the coach, and checking it."""

from collections import Counter
from dataclasses import asdict
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from damka.cli.common import Json, Scheduler, Variant, Workers, print_json, progress
from damka.rules import DEFAULT_VARIANT, rule_set

app = typer.Typer()

Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Nodes = Annotated[
    int | None, typer.Option(min=1, help="For one search, if not the coach's own number.")
]
Cache = Annotated[Path | None, typer.Option(help="A file of searches, so that a rerun is quick.")]


@app.command()
def curve(
    variant: Variant = DEFAULT_VARIANT,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 300,
    seed: Seed = 1,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Update a file such as src/damka/coach/curves.json."),
    ] = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
) -> None:
    """Fit the curve from score to winning chances, for the board of a rule set."""
    from damka.lab import curves
    from damka.lab.pool import Pool

    size, samples = rule_set(variant).size, []
    with Pool(workers, scheduler) as pool, progress("Playing", games) as update:
        for done, game in enumerate(
            pool.map(partial(curves.play_game, variant, seed), range(games))
        ):
            samples += game
            update(done + 1)
    scale = curves.fit_scale(sorted(samples))
    print(f"Scale {scale}, from {len(samples)} positions of {games} games.")
    print("Score  Positions  Expected  Scored")
    for score, positions, expected, scored in curves.calibration(samples, scale):
        print(f"{score:5}  {positions:9}  {expected:8.2f}  {scored:6.2f}")
    if output:
        fitted = {"scale": scale, "variant": variant, "games": games, "seed": seed}
        curves.save(output, size, fitted)


@app.command()
def verdicts(
    variant: Variant = DEFAULT_VARIANT,
    moves: Annotated[int, typer.Option(min=1, help="How many moves to judge.")] = 500,
    seed: Seed = 1,
    nodes: Nodes = None,
    against: Annotated[
        int | None, typer.Option(min=1, help="For the longer search, if not 20 times the nodes.")
    ] = None,
    cache: Cache = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Check the coach's grades against searches of 20 times the nodes."""
    from damka.coach.searches import NODES
    from damka.lab.pool import Pool
    from damka.lab.verdicts import Agreement, compare, weak_moves

    cases, compared = islice(weak_moves(rule_set(variant).name, seed), moves), []
    with Pool(workers, scheduler) as pool, progress("Judging", moves) as update:
        for comparison in pool.map(partial(compare, cache, nodes or NODES, against), cases):
            compared.append(comparison)
            update(len(compared))
    found = Agreement.of(compared)
    if json:
        differences = [each._asdict() for each in sorted(compared) if each.given != each.true]
        print_json(asdict(found) | {"differences": differences})
        return
    print(f"{found.moves} moves, of which {found.sampled_blunders} are blunders", end=", ")
    print(f"and {found.sampled_caught} of those were called so")
    print(f"They stand for {found.blunders} blunders and {found.sound} sound moves")
    called = found.called_blunders + found.overcalled
    for name, part, whole in (
        ("Blunders called blunders", found.called_blunders, found.blunders),
        ("Blunders called a mistake or worse", found.called_mistakes_or_worse, found.blunders),
        ("Called blunders, and are less", found.overcalled, called),
        ("Sound moves called a mistake or worse", found.false_alarms, found.sound),
    ):
        print(f"{name}: {part} ({part / max(whole, 1):.1%})")


@app.command()
def causes(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="PDN files of real games. Without any, weak levels play."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to review.")] = 40,
    seed: Seed = 1,
    nodes: Nodes = None,
    cache: Cache = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Count the mistakes and blunders for which a review gives a checked cause."""
    from damka.coach.searches import NODES
    from damka.lab.causes import real_games, serious_errors, weak_games
    from damka.lab.pool import Pool

    played, reviews = islice(real_games(files, seed) if files else weak_games(seed), games), []
    with Pool(workers, scheduler) as pool, progress("Reviewing", games) as update:
        for found in pool.map(partial(serious_errors, cache, nodes or NODES), played):
            reviews.append(found)
            update(len(reviews))
    errors = list(chain.from_iterable(reviews))
    if json:
        print_json({"games": len(reviews), "errors": [each.to_json() for each in errors]})
        return
    themes = Counter(each.cause for each in errors if each.cause)
    print(f"{len(reviews)} games, with {len(errors)} mistakes and blunders")
    print(f"With a checked cause: {themes.total()} ({themes.total() / max(len(errors), 1):.0%})")
    for theme, count in themes.most_common():
        print(f"{count:5}  {theme}")
