"""The training loop. All of its state is in a folder, so it goes on from wherever it was stopped.

generation-00/weights.npz      where it starts; the numbers go on from these weights' own history
generation-03/games-0000.npy   a batch of self-play by generation 2, or by the last that won
generation-03/weights.npz      fitted to the newest positions
generation-03/match.jsonl      the test's checkpoint
generation-03/report.json      the test's result; the generation is finished once it is there
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from damka.engine.weights import Weights, shipped_file
from damka.files import replacing, write_atomically
from damka.protocols.player import Limit
from damka.rules import rule_set

from ..match.entrants import Entrant
from ..match.pairs import Match
from ..match.runner import play_match
from ..match.standings import Standings
from ..pool import Pool
from .fit import fit
from .selfplay import Batch, Rows, play
from .settings import Settings

BATCH_GAMES = 1000
_ENDINGS = 1 / 3
_TEST_NODES = 3000
_TEST_PATIENCE = 60

Progress = Callable[[str, int, int], None]
"""Told the step, how much of it is done, and how much there is."""


@dataclass(frozen=True)
class Plan:
    """What the generations that are still to come do."""

    variant: str
    settings: Settings
    from_shipped: bool = False
    """Whether a new folder starts from the weights in the package, and not from material alone."""
    workers: int = 1
    scheduler: str | None = None


def train(folder: Path, plan: Plan, count: int, progress: Progress) -> Iterator[dict[str, Any]]:
    """Finish the folder's first `count` generations and yield their reports. Ends early at a new
    generation that does not win its match."""
    champion = _generation(folder, 0) / "weights.npz"
    start = _start(champion, plan)
    history = list(start.about.get("generations", []))
    for number in range(len(history) + 1, len(history) + count + 1):
        here = _generation(folder, number)
        is_new = not (here / "report.json").exists()
        if is_new:
            if not (here / "weights.npz").exists():
                _play(here, plan, number, Weights.read(champion), progress)
                _fit(folder, plan, number, start, progress)
            _test(here, plan, number, champion, progress)
        history.append(report := json.loads((here / "report.json").read_text()))
        yield report
        if report["won"]:
            champion = here / "weights.npz"
            best = Weights.read(champion)
            replace(best, about={**best.about, "generations": history}).write(folder / "best.npz")
        elif is_new:
            return


def _start(file: Path, plan: Plan) -> Weights:
    """The weights that the folder starts from. It keeps a copy, as the shipped ones may change."""
    size, folder = rule_set(plan.variant).size, file.parents[1]
    if not file.exists():
        new = Weights.read(shipped_file(size)) if plan.from_shipped else Weights.material_only(size)
        new.write(file)
    start = Weights.read(file)
    if start.size != size:
        raise ValueError(f"{folder} holds training for the {start.size}x{start.size} board")
    if plan.from_shipped != ("generations" in start.about):
        origin = "material alone" if plan.from_shipped else "the shipped weights"
        advice = "leave out" if plan.from_shipped else "add"
        raise ValueError(f"{folder} holds training from {origin}: {advice} --from-shipped")
    return start


def _generation(folder: Path, number: int) -> Path:
    return folder / f"generation-{number:02}"


def _numbered_batch(job: tuple[int, Batch]) -> tuple[int, Rows]:
    return job[0], play(job[1])


def _play(here: Path, plan: Plan, number: int, weights: Weights, progress: Progress) -> None:
    sizes = [
        min(BATCH_GAMES, plan.settings.games - done)
        for done in range(0, plan.settings.games, BATCH_GAMES)
    ]
    files = [here / f"games-{index:04}.npy" for index in range(len(sizes))]
    missing = [index for index, file in enumerate(files) if not file.exists()]

    def job(index: int) -> tuple[int, Batch]:
        seed = Random(f"self-play {plan.settings.seed} {number} {index}").getrandbits(62)
        return index, Batch(
            plan.variant, weights, sizes[index], plan.settings.nodes, seed, _ENDINGS
        )

    done = plan.settings.games - sum(sizes[index] for index in missing)
    with Pool(plan.workers, plan.scheduler) as pool:
        for index, rows in pool.map(_numbered_batch, map(job, missing)):
            with replacing(files[index]) as file:
                np.save(file, rows)
            done += sizes[index]
            progress(f"generation {number}: playing", done, plan.settings.games)


def _fit(folder: Path, plan: Plan, number: int, start: Weights, progress: Progress) -> None:
    remembered = range(max(1, number - plan.settings.memory + 1), number + 1)
    files = [f for n in remembered for f in sorted(_generation(folder, n).glob("games-*.npy"))]
    rows = np.concatenate([np.load(file) for file in files])
    step = f"generation {number}: fitting"
    prior = start if plan.from_shipped else None
    rules, seed = rule_set(plan.variant), plan.settings.seed
    weights = fit(rules, rows, seed, lambda *done: progress(step, *done), prior)
    made = {name: getattr(plan.settings, name) for name in ("games", "nodes", "memory", "seed")}
    weights.about.update(variant=plan.variant, **made)
    weights.write(_generation(folder, number) / "weights.npz")


def _has_won(standings: Standings) -> bool:
    return standings.wins > standings.losses


def _test(here: Path, plan: Plan, number: int, champion: Path, progress: Progress) -> None:
    first, second = (
        Entrant("master", "", {"weights": str(file), "hash": "1"}, Limit(nodes=_TEST_NODES))
        for file in (here / "weights.npz", champion)
    )
    match = Match(plan.variant, (first, second), seed=1000 * plan.settings.seed + number)
    standings = Standings(match.names)
    for pair in play_match(
        match,
        -(-plan.settings.test_games // 2),
        patience=_TEST_PATIENCE,
        workers=plan.workers,
        scheduler=plan.scheduler,
        checkpoint=here / "match.jsonl",
    ):
        standings.add(pair)
        progress(f"generation {number}: testing", standings.games, plan.settings.test_games)
    result = standings.as_json()
    report = {
        "generation": number,
        **Weights.read(here / "weights.npz").about,
        "test": {name: result[name] for name in ("games", "score", "elo", "elo_interval")},
        "won": _has_won(standings),
    }
    write_atomically(here / "report.json", json.dumps(report, indent=2).encode())
