"""Making, changing and restoring backups, and all that a profile is then shown."""

import io
import json
from dataclasses import asdict, is_dataclass
from pathlib import Path
from zipfile import ZipFile

from sqlalchemy import select

from damka.app import (
    course,
    games,
    ideas,
    ladder,
    lessons,
    library,
    progress,
    puzzle_runs,
    puzzles,
    repertoires,
    reviews,
    tournament_games,
    tournaments,
)
from damka.app.backup import archive, restoring
from damka.app.backup.merging import RestoreReport
from damka.errors import NotAllowedError
from damka.store import mistakes
from damka.store.search import Query
from damka.store.tables import metadata

SAMPLES = sorted((Path(__file__).parents[1] / "releases" / "backups").glob("*.zip"))
NOTHING_NEW = RestoreReport(stage="done", fraction=1)
# These hold JSON as text.
_NESTED = ("state", "verdict", "record")


def backup_of(app, profile):
    archive.write(app, profile, file := io.BytesIO())
    return file.getvalue()


def restore(app, profile, data):
    *_, report = restoring.restore(app, profile, io.BytesIO(data))
    return report


def unpacked(data):
    """Each table's rows, and the contents under `backup`."""
    with ZipFile(io.BytesIO(data)) as files:
        names = [name for name in files.namelist() if name.endswith(".jsonl")]
        tables = {n[:-6]: [json.loads(line) for line in files.open(n)] for n in names}
        contents = json.load(files.open("backup.json"))
    for row in (row for rows in tables.values() for row in rows):
        row |= {key: json.loads(row[key]) for key in _NESTED if isinstance(row.get(key), str)}
    return tables | {"backup": contents}


def packed(tables):
    """The counts of rows are put right, as a forger would."""
    rows = {name: each for name, each in tables.items() if name != "backup"}
    contents = tables["backup"] | {"rows": {name: len(each) for name, each in rows.items()}}
    files = {f"{name}.jsonl": "\n".join(map(_line, each)) for name, each in rows.items()}
    return zipped(files | {"backup.json": json.dumps(contents)})


def _line(row):
    nested = {key: json.dumps(row[key]) for key in _NESTED if isinstance(row.get(key), dict)}
    return json.dumps(row | nested)


def zipped(files, **options):
    with ZipFile(file := io.BytesIO(), "w", **options) as made:
        for name, content in files.items():
            made.writestr(name, content)
    return file.getvalue()


def everything_stored(app):
    with app.db.read() as connection:
        tables = metadata.tables.items()
        return {name: sorted(map(str, connection.execute(select(t)))) for name, t in tables}


def pages_of_games(app, profile):
    """For each game, the oldest first: its row in the list, its PDN, its review and its board."""
    for game in library.page(app, profile, Query(), 0, 1000, by_date=False).games[::-1]:
        shown = {"listed": game}
        try:
            shown["tree"] = library.open_game(app, profile, game.id).game
            shown["review"] = reviews.view(app, profile, game.id)
        except NotAllowedError:
            assert game.source == "friend"
        if game.source in ("computer", "local"):
            shown["board"] = games.view(app, profile, game.id)
        yield plain(shown)


def pages_of_training(app, profile, variant):
    with app.db.read() as connection:
        kept = mistakes.soonest(connection, profile.id, 1000)
    drills = [(each.game.id, each.color) for each in repertoires.listed(app, profile)]
    own = lessons.own_lessons(app, profile)
    return plain(
        {
            "unfinished": [g for g in games.unfinished(app, profile) if g.opponent != "friend"],
            "course": course.courses(app, profile),
            "quizzes": [course.quiz_view(app, profile, variant, q) for q in ("rules", "revision")],
            "ladder": ladder.view(app, profile, variant),
            "progress": progress.view(app, profile, variant),
            "puzzles": puzzles.overview(app, profile, variant),
            "mistakes": [puzzles.view(app, profile, each.puzzle.id) for each in kept],
            "run": puzzle_runs.view(app, profile, variant),
            "errors": ideas.recurring(app, profile, variant),
            "drills": [repertoires.drill(app, profile, *each, None) for each in drills],
            "lessons": [lessons.open_lesson(app, profile, each.id) for each in own],
            "tournaments": pages_of_tournaments(app, profile),
        }
    )


def pages_of_tournaments(app, profile):
    return [
        plain([tournaments.view(app, profile, each.id), *tournament_games.export(app, each.id)])
        for each in tournaments.listed(app, profile)
    ]


def plain(value):
    """As data, where an id or a version is only there or not: a restore makes them anew."""
    if is_dataclass(value):
        return plain(asdict(value))
    if isinstance(value, dict):
        anew = ("id", "game", "game_id", "version")
        return {
            key: "..." if key in anew and isinstance(each, str | int) else plain(each)
            for key, each in value.items()
        }
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value
