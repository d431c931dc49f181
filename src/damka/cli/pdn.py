"""`damka pdn`: checking and converting files of games."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from damka import pdn
from damka.pdn.reader import mostly_fail, text_as_read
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
    doubtful: int = 0
    guessed: str | None = None
    """The code page, if it was guessed."""
    sample: str | None = None

    def count(self, game: pdn.Game) -> None:
        self.games += 1
        self.bad += bool(game.errors)
        self.failed += not game.is_whole
        self.doubtful += bool(game.warnings)
        if game.encoding_is_guessed:
            self.guessed, self.sample = game.encoding, self.sample or text_as_read(game)

    def name_guess(self, name: str) -> None:
        if self.guessed:
            sample = f', which gives "{self.sample}"' if self.sample else ""
            _complain(
                f"{name}: the encoding was guessed to be {self.guessed}{sample}; "
                "if that is wrong, give --encoding"
            )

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
    """Replay every game, and report the bad and the doubtful. Exits with 1 if any is bad."""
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
        for problem in _problems(game):
            _complain(f"{file}: {problem}")
        try:
            pdn.write([game], sys.stdout)
        except pdn.PdnError as refusal:
            _complain(f"{file}: game {game.number}, line {game.line}: not written: {refusal}")
            tally.bad += 1
    tally.name_guess(file)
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
            for problem in _problems(game):
                print(f"{name}: {problem}")
    if not json:
        games = "1 game" if tally.games == 1 else f"{tally.games} games"
        errors = f"{tally.bad} with errors" if tally.bad else "no errors"
        warnings = f", {tally.doubtful} with warnings" if tally.doubtful else ""
        print(f"{name}: {games}, {errors}{warnings}")
        tally.name_guess(name)
    tally.warn(name)
    return BAD_GAMES if tally.bad else 0


def _problems(game: pdn.Game) -> list[str]:
    return [*map(str, game.errors), *(f"warning: {warning}" for warning in game.warnings)]


def _summary(game: pdn.Game) -> dict[str, object]:
    nodes = game.nodes()
    return {
        "tags": game.tags,
        "variant": game.variant,
        "half_moves": len(nodes),
        "fen": write_fen(game.rules.geometry, (nodes[-1] if nodes else game.root).position),
        "error": str(game.errors[0]) if game.errors else None,
        "warnings": [str(warning) for warning in game.warnings],
        "encoding": game.encoding,
    }


def _complain(message: str) -> None:
    print(message, file=sys.stderr)
