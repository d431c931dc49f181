"""The first half of an import: reading a file into a spool of games that are ready to store.

It runs as a process of its own, so that it takes no turns from the server's threads, and it
reports in lines of JSON.
"""

import json
import os
import pickle
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Any

from damka import pdn

from .filing import LABEL_LENGTH, Filed, file_game

MAX_LISTED = 500
"""How many bad games are described. All are counted."""
MAX_GAMES = 500_000
"""In one library, and so in one file."""
_BATCH_GAMES = 100
_BATCH_CHARS = 200_000


@dataclass
class Reading:
    """How far a file has been read."""

    fraction: float = 0
    games: int = 0
    spooled: int = 0
    failed: int = 0
    """Games whose main line is not whole."""
    partial: int = 0
    """Of those, the ones with some moves before the bad one."""
    problems: list[dict[str, Any]] = field(default_factory=list)
    """Those that were found since the last report."""
    refusal: dict[str, Any] | None = None
    """Why the file as a whole cannot be read."""


def spool_games(
    file: Path, spool: IO[bytes], encoding: str | None, keep_partial: bool
) -> Iterator[Reading]:
    state, listed, size = Reading(), 0, 0
    batch: list[Filed] = []
    with file.open("rb") as source:
        for game in pdn.read(source, encoding):
            if game.number > MAX_GAMES:
                raise too_many_games()
            if filed := _admit(game, state, keep_partial):
                batch.append(filed)
                size += len(filed.game["pdn"])
            if game.errors and listed < MAX_LISTED:
                state.problems.append(_problem(game))
                listed += 1
            if game.number % _BATCH_GAMES == 0 or size > _BATCH_CHARS:
                pickle.dump(batch, spool)
                state.fraction = source.tell() / file.stat().st_size
                yield state
                batch, size, state.problems = [], 0, []
    pickle.dump(batch, spool)
    state.fraction = 1
    yield state


def batches(spool: IO[bytes]) -> Iterator[list[Filed]]:
    """What `spool_games` wrote."""
    while True:
        try:
            yield pickle.load(spool)
        except EOFError:
            return


def too_many_games() -> pdn.PdnError:
    message = f"a library holds at most {MAX_GAMES:,} games"
    return pdn.PdnError(message, "library-full", limit=MAX_GAMES)


def _admit(game: pdn.Game, state: Reading, keep_partial: bool) -> Filed | None:
    """Count a game, and file it if it is to be stored."""
    filed = None
    is_partial = not game.is_whole and bool(game.root.children)
    if game.is_whole or (is_partial and keep_partial):
        try:
            filed = file_game(game)
        except pdn.PdnError as error:
            cause = (str(error), error.code, error.details)
            game.errors.insert(0, pdn.GameError(game.number, game.line, None, *cause))
    state.games += 1
    state.spooled += filed is not None
    state.failed += not game.is_whole
    state.partial += is_partial
    return filed


def _problem(game: pdn.Game) -> dict[str, Any]:
    names = {side.lower(): game.tags.get(side, "")[:LABEL_LENGTH] for side in ("White", "Black")}
    return asdict(game.errors[0]) | names


def _main(file: str, spool: str, options: str) -> None:
    if sys.platform != "win32":
        os.nice(5)
    try:
        with Path(spool).open("wb") as output:
            for state in spool_games(Path(file), output, **json.loads(options)):
                print(json.dumps(asdict(state)), flush=True)
    except pdn.PdnError as error:
        refusal = {"message": str(error), "code": error.code, **error.details}
        print(json.dumps(asdict(Reading(refusal=refusal))))
    except (BrokenPipeError, KeyboardInterrupt):
        # The server is gone. Leave without flushing, which would fail again.
        os._exit(1)


if __name__ == "__main__":
    _main(*sys.argv[1:])
