"""Restoring progress: the course, puzzles, mistakes and the ladder of opponents."""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, replace

from sqlalchemy import Connection

from damka.engine.levels import LEVELS
from damka.learn.course.record import Question, Record, Score
from damka.learn.puzzles.glicko import MOST_DEVIATION
from damka.learn.puzzles.puzzle import ID_LENGTH, MISTAKE_ID_LENGTH, Puzzle, puzzle_id
from damka.learn.puzzles.repetition import Memory
from damka.learn.puzzles.run import Run, Try
from damka.rules import RULE_SETS, Board
from damka.store import backup, causes, course, ladder, puzzle_runs, tables
from damka.store.backup import Values

from .merging import Target
from .row import LONGEST_FEN, Row

_PUZZLE_ID = "[a-z2-7]{1,16}"
_GAME_ID = "[a-z0-9]{1,16}"
_THEMES = "[a-z0-9 -]{0,1000}"
_RATINGS = (-1000, 4500)
"""Wider than anybody's, and narrow enough for Glicko's arithmetic."""
_MOST_COUNT = 100_000


def read_memory(row: Row) -> Memory:
    memory = Memory(row.moment("due_at"))
    if not row.has("reviewed_at"):
        return memory
    return replace(
        memory,
        state=row.whole("state", 1, 3),
        stability=row.number("stability", 0.001, 10**9),
        difficulty=row.number("difficulty", 1, 10),
        reviewed_at=row.moment("reviewed_at"),
    )


def read_exercise(row: Row) -> Values:
    return {
        "variant": row.variant(),
        "step": row.text("step", 64),
        "exercise": row.text("exercise", 16),
        "solved_at": row.moment("solved_at"),
    }


def merge_exercises(connection: Connection, target: Target, batch: Sequence[Values]) -> None:
    added = backup.add_missing(connection, tables.solved_exercises, target.profile.id, batch)
    target.report.exercises += added


def read_course(row: Row) -> tuple[str, Record]:
    saved = Row(json.loads(row.text("record", 2**21)))
    record = Record(
        slipped=set(saved.texts("slipped", 100)),
        clean=set(saved.texts("clean", 100)),
        known=saved.texts("known", 100),
    )
    quizzes, best, memories = map(saved.part, ("quizzes", "best", "memories"))
    for name in quizzes.data:
        record.quizzes[name] = [_question(each) for each in quizzes.rows(name)]
        quizzes.require(len(record.quizzes[name]) <= 100, name)
    for chapter in best.data:
        score = best.items(chapter, "right", "asked")
        asked = score.whole("asked", 1, _MOST_COUNT)
        record.best[chapter] = Score(score.whole("right", 0, asked), asked)
    for step in memories.data:
        record.memories[step] = read_memory(memories.part(step))
        memories.require(record.memories[step].reviewed_at, step)
    return row.variant(), record


def _question(row: Row) -> Question:
    right = row.flag("right") if row.has("right") else None
    return Question(row.text("step", 64), row.text("key", 16), right)


def merge_courses(
    connection: Connection, target: Target, batch: Sequence[tuple[str, Record]]
) -> None:
    for variant, saved in batch:
        record = course.record(connection, target.profile.id, variant)
        before = deepcopy(record)
        record.merge(saved)
        if record != before:
            course.set_record(connection, target.profile.id, variant, record)
            target.report.progress = True


def read_rating(row: Row) -> Values:
    return {
        "variant": row.variant(),
        "value": row.number("value", *_RATINGS),
        "deviation": row.number("deviation", 1, MOST_DEVIATION),
        "volatility": row.number("volatility", 0.001, 1),
        "rated_at": row.moment("rated_at"),
    }


def merge_ratings(connection: Connection, target: Target, batch: Sequence[Values]) -> None:
    """The one that was changed last counts."""
    into = connection, tables.player_ratings, target.profile.id, batch
    if backup.add_missing(*into) + backup.take_later(*into, "rated_at"):
        target.report.progress = True


def read_puzzle(row: Row) -> Values:
    return {
        "variant": row.variant(),
        "puzzle_id": row.matching("puzzle_id", _PUZZLE_ID),
        "solved": row.flag("solved"),
        "finished": row.flag("finished"),
        "themes": row.matching("themes", _THEMES),
        "rating": row.whole("rating", *_RATINGS),
        "created_at": row.moment("created_at"),
    }


def merge_puzzles(connection: Connection, target: Target, batch: Sequence[Values]) -> None:
    """The profile's own first try stays. A puzzle is finished if it is on either side."""
    owner = target.profile.id
    target.report.puzzles += backup.add_missing(connection, tables.puzzle_results, owner, batch)
    finished = [(each["variant"], each["puzzle_id"]) for each in batch if each["finished"]]
    if backup.finish_puzzles(connection, owner, finished):
        target.report.progress = True


def read_run(row: Row) -> tuple[str, Run]:
    """A run that was going on has ended."""
    words = row.matching("tries", f"([+-]{_PUZZLE_ID}( |$)){{0,5000}}").split()
    tries = tuple(Try(word[1:], word[0] == "+") for word in words)
    run = Run(row.moment("ends_at"), None, tries, row.whole("earlier_best", 0, _MOST_COUNT))
    return row.variant(), run


def merge_runs(connection: Connection, target: Target, batch: Sequence[tuple[str, Run]]) -> None:
    for variant, saved in batch:
        own = puzzle_runs.latest(connection, target.profile.id, variant)
        if own is None or saved.best > own.best:
            run = replace(own, earlier_best=saved.best) if own else saved
            puzzle_runs.put(connection, target.profile.id, variant, run)
            target.report.progress = True


def read_mistake(row: Row) -> Values:
    variant, fen = row.variant(), row.text("fen", LONGEST_FEN)
    ids = [puzzle_id(variant, fen, length) for length in (ID_LENGTH, MISTAKE_ID_LENGTH)]
    solution, themes = row.text("solution", 10_000), row.matching("themes", _THEMES)
    own_id = row.choice("puzzle_id", ids)
    puzzle = Puzzle(variant, fen, tuple(solution.split()), own_id, tuple(themes.split()), None)
    row.require(puzzle.line() and puzzle.kind, "solution")
    if played := row.text_or_none("played", 200):
        puzzle.board().parse(played)
    return {
        "puzzle_id": own_id,
        "variant": variant,
        "fen": fen,
        "solution": solution,
        "themes": themes,
        "played": played or None,
        "game": row.matching("game", _GAME_ID) if row.has("game") else None,
        **asdict(read_memory(row)),
    }


def merge_mistakes(connection: Connection, target: Target, batch: Sequence[Values]) -> None:
    """Of one that both sides have, the later practice counts."""
    into = connection, tables.mistakes, target.profile.id, _relinked(target, batch)
    target.report.mistakes += backup.add_missing(*into)
    if backup.take_later(*into, "reviewed_at"):
        target.report.progress = True


def read_cause(row: Row) -> Values:
    board = Board(row.variant(), row.text("fen", LONGEST_FEN))
    return {
        "variant": board.variant,
        "game": row.matching("game", _GAME_ID),
        "fen": board.fen(),
        "move": str(board.parse(row.text("move", 200))),
        "theme": row.matching("theme", "[a-z0-9-]{1,32}"),
    }


def merge_causes(connection: Connection, target: Target, batch: Sequence[Values]) -> None:
    """An error outlasts its game. Where either side has lost the game, the move alone tells."""
    owner, kept = target.profile.id, backup.game_ids(connection, target.profile.id)
    own = [each for name in RULE_SETS for each in causes.latest(connection, owner, name, None)]
    made = {(each.variant, each.fen, each.move) for each in own}
    in_lost_games = {(each.variant, each.fen, each.move) for each in own if each.game not in kept}
    new = [
        each
        for each in _relinked(target, batch)
        if (each["variant"], each["fen"], each["move"])
        not in (in_lost_games if each["game"] in kept else made)
    ]
    if backup.add_missing(connection, tables.error_causes, owner, new):
        target.report.progress = True


def read_result(row: Row) -> Values:
    return {
        "variant": row.variant(),
        "game": row.matching("game", _GAME_ID),
        "level": row.choice("level", LEVELS),
        "result": row.choice("result", ("win", "draw", "loss")),
        "rated": row.flag("rated"),
        "finished_at": row.moment("finished_at"),
    }


def merge_results(connection: Connection, target: Target, batch: Sequence[Values]) -> None:
    """A result outlasts its game, and is then known by its moment."""
    owner = target.profile.id
    known = {
        (variant, each.finished_at)
        for variant in {each["variant"] for each in batch}
        for each in ladder.results(connection, owner, variant)
    }
    new = [each for each in batch if (each["variant"], each["finished_at"]) not in known]
    added = backup.add_missing(connection, tables.ladder_results, owner, _relinked(target, new))
    target.report.results += added


def _relinked(target: Target, batch: Sequence[Values]) -> list[Values]:
    """With their games' new ids. The id of a game that is gone stays as a mere label."""
    places = [target.places.get(each["game"]) for each in batch]
    return [
        each | {"game": place.public_id} if place else each
        for each, place in zip(batch, places, strict=True)
    ]
