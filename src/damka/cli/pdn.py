"""`damka pdn`: checking and converting files of games."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from damka import pdn
from damka.pdn.reader import mostly_fail
from damka.rules.fen import write_fen

from .common import BAD_GAMES, BAD_INPUT, Json, print_json, progress

app = typer.Typer(help="Check and convert PDN files.", no_args_is_help=True)

_LARGE = 2_000_000
"""A smaller file is read before anyone misses a progress bar."""
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The encoding, such as cp1251. Detected if not given."),
]


@dataclass
class _Tally:
    games: int = 0
    bad: int = 0
    failed: int = 0
    """Of the bad games, those whose main line is not whole."""

    def count(self, game: pdn.Game) -> None:
        self.games += 1
        self.bad += bool(game.errors)
        self.failed += not game.is_whole

    def warn(self, name: str) -> None:
        if self.games > 1 and mostly_fail(self.failed, self.games):
            _complain(
                f"{name}: warning: {self.failed} of {self.games} games fail, "
                "so the file may be another kind of draughts"
            )


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="- is standard input.")],
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Replay every game, and report the bad ones. Exits with 1 if there are any."""
    status = 0
    for name in files:
        try:
            status = max(status, _check_file(name, encoding, json))
        except (pdn.PdnError, OSError) as error:
            if len(files) == 1 or isinstance(error, BrokenPipeError):
                raise
            unopened = isinstance(error, OSError) and error.strerror
            _complain(f"damka: {name}: {unopened}" if unopened else f"damka: {error}")
            status = BAD_INPUT
    raise typer.Exit(status)


@app.command()
def convert(
    file: Annotated[str, typer.Argument(metavar="FILE", help="- is standard input.")],
    encoding: Encoding = None,
) -> None:
    """Write clean PDN 3.0, in UTF-8, to standard output.

    A bad game is written up to its bad move, with the rest as a comment, and reported.
    """
    write_games(file, read_games(file, encoding))


def write_games(file: str, games: Iterable[pdn.Game]) -> NoReturn:
    """Write a file's games to standard output, report the bad ones, and exit accordingly."""
    tally = _Tally()
    for game in games:
        tally.count(game)
        for error in game.errors:
            _complain(f"{file}: {error}")
        try:
            pdn.write([game], sys.stdout)
        except pdn.PdnError as refusal:
            _complain(f"{file}: game {game.number}, line {game.line}: not written: {refusal}")
            tally.bad += 1
    tally.warn(file)
    raise typer.Exit(BAD_GAMES if tally.bad else 0)


def read_games(name: str, encoding: str | None) -> Iterator[pdn.Game]:
    """The games of a file or of standard input, with a progress bar. Errors name the file."""
    with ExitStack() as stack:
        file = sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).open("rb"))
        size = 0 if name == "-" else Path(name).stat().st_size
        update = stack.enter_context(progress(Path(name).name, size)) if size > _LARGE else None
        try:
            for game in pdn.read(file, encoding):
                if update:
                    update(file.tell(), note=f"{game.number} games")
                yield game
        except pdn.PdnError as error:
            raise pdn.PdnError(f"{name}: {error}", error.code, **error.details) from None


def _check_file(name: str, encoding: str | None, json: bool) -> int:
    tally = _Tally()
    for game in read_games(name, encoding):
        tally.count(game)
        if json:
            print_json(_summary(game))
        else:
            for error in game.errors:
                print(f"{name}: {error}")
    if not json:
        games = "1 game" if tally.games == 1 else f"{tally.games} games"
        print(f"{name}: {games}, {f'{tally.bad} with errors' if tally.bad else 'no errors'}")
    tally.warn(name)
    return BAD_GAMES if tally.bad else 0


def _summary(game: pdn.Game) -> dict[str, object]:
    nodes = game.nodes()
    return {
        "tags": game.tags,
        "variant": game.variant,
        "half_moves": len(nodes),
        "fen": write_fen(game.rules.geometry, (nodes[-1] if nodes else game.root).position),
        "error": str(game.errors[0]) if game.errors else None,
    }


def _complain(message: str) -> None:
    print(message, file=sys.stderr)
