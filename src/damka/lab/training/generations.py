"""The training loop. All of its state is in a folder, so it goes on from wherever it was stopped.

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

from damka.engine.weights import Weights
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
    games: int
    nodes: int
    memory: int
    """How many generations' games a fit reads, its own included."""
    test_games: int
    seed: int
    workers: int = 1
    scheduler: str | None = None


def train(folder: Path, plan: Plan, last: int, progress: Progress) -> Iterator[dict[str, Any]]:
    """Finish each generation up to `last` and yield its report. Ends early at a new generation
    that does not win its match."""
    size = rule_set(plan.variant).size
    champion = folder / "generation-00" / "weights.npz"
    if not champion.exists():
        Weights.material_only(size).write(champion)
    if (found := Weights.read(champion).size) != size:
        raise ValueError(f"{folder} holds training for the {found}x{found} board")
    for number in range(1, last + 1):
        here = _generation(folder, number)
        is_new = not (here / "report.json").exists()
        if is_new:
            if not (here / "weights.npz").exists():
                _play(here, plan, number, Weights.read(champion), progress)
                _fit(folder, plan, number, progress)
            _test(here, plan, number, champion, progress)
        report = _report(here)
        yield report
        if report["won"]:
            champion = here / "weights.npz"
            best = Weights.read(champion)
            history = [_report(_generation(folder, n)) for n in range(1, number + 1)]
            replace(best, about={**best.about, "generations": history}).write(folder / "best.npz")
        elif is_new:
            return


def _generation(folder: Path, number: int) -> Path:
    return folder / f"generation-{number:02}"


def _report(generation: Path) -> dict[str, Any]:
    report: dict[str, Any] = json.loads((generation / "report.json").read_text())
    return report


def _numbered_batch(job: tuple[int, Batch]) -> tuple[int, Rows]:
    return job[0], play(job[1])


def _play(here: Path, plan: Plan, number: int, weights: Weights, progress: Progress) -> None:
    sizes = [min(BATCH_GAMES, plan.games - done) for done in range(0, plan.games, BATCH_GAMES)]
    files = [here / f"games-{index:04}.npy" for index in range(len(sizes))]
    missing = [index for index, file in enumerate(files) if not file.exists()]

    def job(index: int) -> tuple[int, Batch]:
        seed = Random(f"self-play {plan.seed} {number} {index}").getrandbits(62)
        return index, Batch(plan.variant, weights, sizes[index], plan.nodes, seed, _ENDINGS)

    done = plan.games - sum(sizes[index] for index in missing)
    with Pool(plan.workers, plan.scheduler) as pool:
        for index, rows in pool.map(_numbered_batch, map(job, missing)):
            with replacing(files[index]) as file:
                np.save(file, rows)
            done += sizes[index]
            progress(f"generation {number}: playing", done, plan.games)


def _fit(folder: Path, plan: Plan, number: int, progress: Progress) -> None:
    remembered = range(max(1, number - plan.memory + 1), number + 1)
    files = [f for n in remembered for f in sorted(_generation(folder, n).glob("games-*.npy"))]
    rows = np.concatenate([np.load(file) for file in files])
    step = f"generation {number}: fitting"
    weights = fit(rule_set(plan.variant), rows, plan.seed, lambda *done: progress(step, *done))
    made = {name: getattr(plan, name) for name in ("variant", "games", "nodes", "memory", "seed")}
    weights.about.update(made)
    weights.write(_generation(folder, number) / "weights.npz")


def _test(here: Path, plan: Plan, number: int, champion: Path, progress: Progress) -> None:
    first, second = (
        Entrant("master", "", {"weights": str(file), "hash": "1"}, Limit(nodes=_TEST_NODES))
        for file in (here / "weights.npz", champion)
    )
    match = Match(plan.variant, (first, second), seed=1000 * plan.seed + number)
    standings = Standings(match.names)
    for pair in play_match(
        match,
        -(-plan.test_games // 2),
        patience=_TEST_PATIENCE,
        workers=plan.workers,
        scheduler=plan.scheduler,
        checkpoint=here / "match.jsonl",
    ):
        standings.add(pair)
        progress(f"generation {number}: testing", standings.games, plan.test_games)
    result = standings.as_json()
    report = {
        "generation": number,
        **Weights.read(here / "weights.npz").about,
        "test": {name: result[name] for name in ("games", "score", "elo", "elo_interval")},
        "won": standings.wins > standings.losses,
    }
    write_atomically(here / "report.json", json.dumps(report, indent=2).encode())
