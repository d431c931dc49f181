"""Writes a backup that has every kind of row, for later releases to be tested against.

    python -m tests.releases.backups.make

The file is named after the database's revision. Keep those of the releases, and never edit them.
"""

import gzip
import json
import tempfile
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

from damka import Engine
from damka.app import (
    computer,
    course,
    game_changes,
    games,
    lessons,
    library,
    puzzle_runs,
    repertoires,
    reviews,
    tournament_games,
    tournaments,
)
from damka.app.backup import archive
from damka.app.context import App, Task
from damka.learn.own_exercises import OwnExercise
from damka.learn.puzzles import collection
from damka.play.clock import Clock
from damka.store import accounts, backup
from damka.store.database import Database
from damka.store.migrations import migrate
from damka.store.search import Query
from tests.fixtures import server
from tests.releases.story import SHOT

FOLDER = Path(__file__).parent
OLD = FOLDER.parent / "1" / "public-sqlite"


def go_on(app, pupil, record, task):
    """What release 1's pupil could not have done yet."""
    game = games.start(app, pupil, "computer", "russian", clock=Clock.new(600, 5), coach=True).id
    for number, move in ((1, "c3-d4"), (3, None)):
        board = game_changes.load(app, game).board()
        games.move(app, pupil, game, number, move or str(board.legal_moves[0]))
        stored = game_changes.load(app, game)
        computer.store_verdict(app, stored, computer.find_verdict(task, stored, None))
        if (stored := game_changes.load(app, game)).awaits():
            computer.store_reply(app, stored, stored.board().legal_moves[0])

    game = games.start(app, pupil, "computer", level="level-2").id
    games.move(app, pupil, game, 1, "32-28")
    games.resign(app, pupil, game)

    game = games.start(app, pupil, "computer", **SHOT).id
    games.move(app, pupil, game, 1, "e1-f2")
    games.resign(app, pupil, game)
    while (step := reviews.advance(app, pupil, game)).done < step.total:
        pass

    analysis = record["games"]["analysis"]
    repertoires.add(app, pupil, analysis, "white")
    asked = repertoires.drill(app, pupil, analysis, "white", None).question.position
    repertoires.answer(app, pupil, analysis, "white", asked.fen, "e3-f4")
    library.move_matching(app, pupil, Query(source="imported"), "Мастера")

    def solve(step, number, quiz=None):
        line = step.all_exercises[number - 1].solution.split()
        for end in range(1, len(line) + 1, 2):
            if course.answer(app, pupil, step, number, line[:end], quiz).result == "solved":
                return

    for question in course.start_quiz(app, pupil, "russian", "rules").questions:
        solve(course.find_step("russian", question.step), question.number, "rules")
    step = course.find_step("russian", "two-for-one")
    course.hint(app, pupil, step, 2, [])
    for number in range(1, len(step.exercises) + 1):
        solve(step, number)
    app.now.advance(days=3)
    first = course.start_quiz(app, pupil, "russian", "revision").questions[0]
    course.hint(app, pupil, course.find_step("russian", first.step), first.number, [], "revision")

    puzzle = collection.find(puzzle_runs.start(app, pupil, "russian").puzzle.id)
    for end in range(1, len(puzzle.solution) + 1, 2):
        puzzle_runs.answer(app, pupil, puzzle.id, puzzle.solution[:end])

    shot = {"variant": "russian", "fen": "W:Wb4,a3,g3,a1:Bc7,b6,d6,d4", "aim": "gain"}
    start = {"variant": "international", "fen": "W:W31-50:B1-20", "aim": "sound"}
    exercises = [
        OwnExercise(**shot, solution=("bc5", "d6:b4", "a3:a7"), task="Два за одну", exact=True),
        OwnExercise(**start, solution=("32-28",)),
    ]
    lessons.create(app, pupil, "Удары", "Отдай одну, возьми две.", exercises)

    names, terms = ["Аня", "Боря", "Вера", "Гриша", "Даша"], {"openings": ["Кол = c3-d4"]}
    cup = (
        app,
        pupil,
        tournaments.create(app, pupil, "Кубок", "russian", "swiss", 3, names, **terms).id,
    )
    tournaments.pair(*cup, 1)
    tournaments.set_result(*cup, (1, 1, 1), "draw")
    tournaments.set_result(*cup, (1, 2, 1), "white")
    tournament_games.set_moves(*cup, (1, 2, 1), "1. c3-d4 b6-a5 2. d4-c5")


def main():
    record = json.loads(gzip.decompress(OLD.with_suffix(".json.gz").read_bytes()))
    clock, task = server.Clock(), Task(Engine(hash_mb=8))
    clock.moment = datetime.fromisoformat(record["moment"])
    clock.advance(days=3)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "damka.db")
        file.write_bytes(gzip.decompress(OLD.with_suffix(".db.gz").read_bytes()))
        database = Database(f"sqlite:///{file}")
        migrate(database)
        engines = SimpleNamespace(run=lambda work, *_: work(task))
        app = App(database, engines, lambda _game: None, clock, public=True)
        with database.read() as connection:
            pupil = accounts.find(connection, record["facts"]["account"]["name"]).profile
            revision = backup.revision(connection)
        go_on(app, pupil, record, task)
        with (FOLDER / f"{revision}.zip").open("wb") as sample:
            archive.write(app, pupil, sample)
        database.close()


if __name__ == "__main__":
    main()
