"""Importing a file: it is read to its end first, and only then stored, a few games at a time.

It may be stopped at any step: a game is stored whole or not at all, and importing the file again
adds the rest.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from io import SEEK_END
from typing import IO, Any, Literal

from damka import pdn
from damka.pdn.reader import mostly_fail
from damka.store import library
from damka.store.library import GameRows
from damka.store.profiles import Profile
from damka.store.search import Matches, Query

from .context import MOST_GAMES, App
from .game_texts import LABEL_LENGTH, played_fingerprint, rows_of
from .pasting import EncodingView, TextWarning, doubtful_encoding, warnings_of
from .views import Problem, View

MAX_LISTED = 500
"""How many bad games are described, and how many warnings. All bad games are counted."""
_BATCH_GAMES = 100
_BATCH_CHARS = 200_000


@dataclass(frozen=True)
class Options:
    encoding: str | None = None
    keep_partial: bool = False
    """Store a bad game too, with its moves up to the bad one."""
    confirmed: bool = False
    """Store the good games even if most of the file's games fail."""
    ask_encoding: bool = False
    """Stop at the first name in a code page that was guessed or chosen, for somebody to see."""
    collection: str = ""
    """The name that the new games go under. Without one they join the profile's own."""


class ImportProblem(View):
    game: int
    """The game's number in the file, from 1."""
    line: int
    white: str
    black: str
    move: str | None
    in_variation: bool
    """The game is stored, with that line as a comment."""
    cause: str
    code: str
    details: dict[str, Any]


class ImportReport(View):
    stage: Literal["reading", "storing", "asking", "done"] = "reading"
    """The last line has `done`, or `asking` if nothing was stored until a doubt is settled."""
    fraction: float = 0
    """How much of this stage is done."""
    games: int = 0
    added: int = 0
    duplicates: int = 0
    failed: int = 0
    """Games whose main line is not whole."""
    partial: int = 0
    """Failed games that have moves before the bad one."""
    mostly_failed: bool = False
    problems: list[ImportProblem] = field(default_factory=list)
    """The first 500, in the last line only."""
    warnings: list[TextWarning] = field(default_factory=list)
    """The same."""
    encoding: EncodingView | None = None
    error: Problem | None = None
    """What ended the import early."""

    def as_told(self, error: Problem | None = None) -> "ImportReport":
        """A copy to send. Only the last has the lists."""
        if error or self.stage in ("asking", "done"):
            return replace(self, error=error)
        return replace(self, problems=[], warnings=[])


def read(
    source: IO[bytes], options: Options, report: ImportReport, most_games: int = MOST_GAMES
) -> Iterator[list[GameRows]]:
    """The games to store, in batches, with the report kept up. It needs no database.

    Raises `PdnError` if the file is not PDN, or would not fit.
    """
    batch: list[GameRows] = []
    chars, size = 0, source.seek(0, SEEK_END)
    source.seek(0)
    for game in pdn.read(source, options.encoding):
        if game.number > most_games:
            raise _too_many_games(most_games)
        report.encoding = report.encoding or doubtful_encoding(game, options.encoding)
        if report.encoding and options.ask_encoding:
            report.stage = "asking"
            yield []
            return
        if rows := _admit(game, options, report):
            batch.append(rows)
            chars += len(rows.game["pdn"])
        if game.number % _BATCH_GAMES == 0 or chars > _BATCH_CHARS:
            report.fraction = source.tell() / size
            yield batch
            batch, chars = [], 0
    report.fraction = 1
    report.mostly_failed = report.games > 1 and mostly_fail(report.failed, report.games)
    yield batch


def store(
    app: App,
    profile: Profile,
    batches: Iterable[list[GameRows]],
    options: Options,
    report: ImportReport,
) -> Iterator[ImportReport]:
    """Store what `read` gave, with the report so far after each batch and at the end."""
    readable = report.games - report.failed + options.keep_partial * report.partial
    if report.mostly_failed and readable and not options.confirmed:
        report.stage = "asking"
    if report.stage == "asking":
        yield report
        return
    report.stage = "storing"
    with app.db.read() as connection:
        played = {played_fingerprint(entry) for entry in library.played(connection, profile.id)}
        room = app.most_games - Matches(connection, profile.id, Query()).count()
    for batch in filter(None, batches):
        if report.added >= room:
            raise _too_many_games(app.most_games)
        new = [rows for rows in batch if rows.fingerprint not in played]
        with app.db.write_batch() as connection:
            added = library.add(
                connection, profile.id, new, "imported", app.now(), options.collection or None
            )
        report.added += added
        report.duplicates += len(batch) - added
        report.fraction = (report.added + report.duplicates) / readable
        yield report
    report.stage = "done"
    yield report


def _too_many_games(limit: int) -> pdn.PdnError:
    message = f"a library holds at most {limit:,} games"
    return pdn.PdnError(message, "library-full", limit=limit)


def _admit(game: pdn.Game, options: Options, report: ImportReport) -> GameRows | None:
    """Count a game, and give its rows if it is to be stored."""
    rows = None
    is_partial = not game.is_whole and bool(game.root.children)
    if game.is_whole or (is_partial and options.keep_partial):
        try:
            rows = rows_of(game)
        except pdn.PdnError as error:
            cause = (str(error), error.code, error.details)
            game.errors.insert(0, pdn.GameError(game.number, game.line, None, *cause))
    report.games += 1
    report.failed += not game.is_whole
    report.partial += is_partial
    report.warnings += warnings_of(game)[: MAX_LISTED - len(report.warnings)]
    if game.errors and len(report.problems) < MAX_LISTED:
        white, black = (game.tags.get(side, "")[:LABEL_LENGTH] for side in ("White", "Black"))
        report.problems.append(ImportProblem(**vars(game.errors[0]), white=white, black=black))
    return rows
