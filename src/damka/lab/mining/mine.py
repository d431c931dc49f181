"""The two stages of mining. Each keeps its results in a folder, and goes on from them."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from damka.engine.weights import shipped_file
from damka.lab.pool import Pool
from damka.learn.puzzles.collection import Collection
from damka.learn.puzzles.puzzle import Puzzle
from damka.rules import rule_set

from .journal import Journal
from .prospecting import prospect
from .proving import Proof, confirm
from .selection import distinct, graded_path, in_varied_order, without_overlaps

Report = Callable[[int], object]


@dataclass(frozen=True)
class Mine:
    folder: Path
    variant: str

    def prospect(self, pool: Pool, seed: int, batches: int, games: int, report: Report) -> None:
        """Play those of a seed's first batches that the folder lacks."""
        journal = self._found()
        jobs = [(seed, number, games) for number in range(batches)]
        waiting = [job for job in jobs if str(job) not in journal.values]
        results = pool.map(partial(_prospect, self.variant), waiting)
        for done, (key, found) in enumerate(results, batches - len(waiting) + 1):
            journal.add(key, found)
            report(done)

    def candidates(self) -> list[Puzzle]:
        """All that prospecting has found, in the order in which they are to be confirmed."""
        return in_varied_order(
            Proof(Puzzle.from_json(puzzle), margin)
            for batch in self._found().values.values()
            for puzzle, margin in batch
        )

    def confirm(self, pool: Pool, count: int, nodes: int, report: Report) -> list[Puzzle]:
        """The first `count` candidates that stand a search of `nodes`, or all that do.

        The search finds each solution anew, so the candidates may come from older weights.
        """
        weights = hashlib.sha256(shipped_file(rule_set(self.variant).size).read_bytes())
        name = f"{self.variant}-confirmed-{weights.hexdigest()[:8]}-{nodes}.jsonl"
        journal = Journal(self.folder / name)
        candidates = distinct(self.candidates())
        puzzles, tried = list[Puzzle](), 0
        # In rounds of just as many as are lacking, so that the workers' order changes nothing.
        while len(puzzles) < count and tried < len(candidates):
            next_up = candidates[tried : tried + count - len(puzzles)]
            tried += len(next_up)
            waiting = [each for each in next_up if each.fen not in journal.values]
            for fen, found in pool.map(partial(_confirm, nodes), waiting):
                journal.add(fen, found)
                report(sum(map(bool, journal.values.values())))
            puzzles = without_overlaps(distinct(_confirmed(journal, candidates[:tried])))
        return puzzles

    def _found(self) -> Journal:
        return Journal(self.folder / f"{self.variant}-candidates.jsonl")


def collection_of(puzzles: list[Puzzle]) -> Collection:
    """The path, then the others by id, which keeps a later mining's changes small."""
    path = graded_path(puzzles)
    return Collection([*path, *sorted(set(puzzles) - set(path), key=lambda puzzle: puzzle.id)])


def _confirmed(journal: Journal, candidates: list[Puzzle]) -> Iterator[Puzzle]:
    return (Puzzle.from_json(found) for each in candidates if (found := journal.values[each.fen]))


def _prospect(variant: str, job: tuple[int, int, int]) -> tuple[str, list[Any]]:
    return str(job), [[each.puzzle.as_json(), each.margin] for each in prospect(variant, *job)]


def _confirm(nodes: int, candidate: Puzzle) -> tuple[str, dict[str, Any] | None]:
    puzzle = confirm(candidate, nodes)
    return candidate.fen, puzzle.as_json() if puzzle else None
