"""Runs a match on a pool of workers."""

from collections.abc import Generator
from functools import partial
from itertools import islice
from pathlib import Path

from damka.engine.limits import MAX_SECONDS
from damka.lab.pool import Pool

from .checkpoint import Checkpoint
from .pairs import Match, Pair, dismiss_players, play_pair


def play_match(
    match: Match,
    pairs: int,
    *,
    patience: float,
    workers: int = 1,
    scheduler: str | None = None,
    checkpoint: Path | None = None,
) -> Generator[Pair, None, None]:
    """Yield the match's first `pairs` pairs as they finish, those of the checkpoint first.

    Close the generator to stop early. A program may overstep its limit by `patience` seconds.
    """
    if not 0 < patience <= MAX_SECONDS:
        raise ValueError(f"patience must be above 0 and at most {MAX_SECONDS:,}, not {patience}")
    if (workers > 1 or scheduler) and any(entrant.is_single for entrant in match.entrants):
        raise ValueError("a DXP engine at an address plays one game at a time: use one worker")
    for entrant in match.entrants:
        # A bad option is best found before a file is written or a worker started.
        entrant.player(patience).close()
    saved = Checkpoint(checkpoint, match) if checkpoint else None
    done = {pair.number: pair for pair in saved.pairs if pair.number <= pairs} if saved else {}
    yield from done.values()
    if len(done) == pairs:
        return
    jobs = (job for job in islice(match.openings(), pairs) if job[0] not in done)
    # A cluster's workers outlive the match, so they must not keep its engines running.
    play = partial(play_pair, match, patience, scheduler is None)
    try:
        with Pool(workers, scheduler) as pool:
            for pair in pool.map(play, jobs):
                if saved:
                    saved.add(pair)
                yield pair
    finally:
        dismiss_players()
