"""Noting a pupil's work. Whatever judges an answer or ends a game tells this module.

So a try counts wherever in the app it is made, from the moment that the task is set.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, false

from damka.engine.levels import NEWCOMERS
from damka.learn.course.steps import Exercise, Step
from damka.learn.homework import GAME_KINDS, Work
from damka.learn.solving import Answer, Problem
from damka.play.game import Game
from damka.store import homework
from damka.store.classes import Mistake
from damka.store.profiles import Profile
from damka.store.puzzles import lock_player

from .context import App

MOST_WRONG_MOVES = 100
"""That are kept of one pupil in one task."""
SHORTEST_GAME = 20
"""In half-moves. A game that is given up sooner is not one that was played."""

Item = tuple[ColumnElement[bool], str]
"""The condition that finds the tasks which have an exercise or a puzzle, and its key in them."""


def in_step(step: Step, exercise: Exercise) -> Item:
    """An exercise that is kept for the chapter's test is no part of its step as homework."""
    return false() if exercise.test else homework.with_step(step.variant, step.id), exercise.key


def in_lesson(lesson_id: int, exercise_id: int) -> Item:
    return homework.with_lesson(lesson_id), str(exercise_id)


def in_puzzles(puzzle_id: str) -> Item:
    return homework.with_puzzle(puzzle_id), puzzle_id


def note_answer(
    app: App, profile: Profile, item: Item, problem: Problem, moves: Sequence[str], found: Answer
) -> None:
    """Only the last of `moves` was judged. So it counts as right only after moves that were judged
    before, or that are the solution's: a solver cannot choose the replies."""
    key, now = item[1], app.now()
    with _unsolved(app, profile, item) as works:
        for connection, task_id, pupil_id, work in works:
            played = [str(move) for move in problem.board(moves).moves]
            if found.result == "wrong":
                work.slip(key)
                if work.wrong_moves < MOST_WRONG_MOVES:
                    mistake = _mistake(pupil_id, problem, played)
                    added = homework.add_mistake(connection, task_id, profile.id, mistake, now)
                    work.wrong_moves += added
            elif work.has_reached(key, played[:-1]) or problem.follows(played[:-1]):
                if found.result == "solved":
                    work.solve(key, now)
                elif found.result == "right":
                    work.lines[key] = [*played, *map(str, found.line)]


def note_hint(app: App, profile: Profile, item: Item) -> None:
    with _unsolved(app, profile, item) as works:
        for *_, work in works:
            work.slip(item[1])


def note_squares(app: App, profile: Profile, item: Item) -> None:
    """The squares that an exercise asks for were named."""
    with _unsolved(app, profile, item) as works:
        for *_, work in works:
            work.solve(item[1], app.now())


def note_outcome(connection: Connection, game: Game, now: datetime) -> None:
    """A game has just ended, or its end was undone."""
    if game.level is None or game.fen is not None:
        return
    which = homework.with_games(GAME_KINDS, game.variant, NEWCOMERS.get(game.level, game.level))
    winner = game.outcome.winner if game.outcome else None
    is_won = winner is not None and not game.is_computer(winner)
    for profile_id in game.profile_ids():
        for pupil_id, task in homework.set_to(connection, profile_id, which):
            lock_player(connection, profile_id)
            work = homework.work_on(connection, task.id, pupil_id)
            work.solved = [each for each in work.solved if each != game.id]
            if game.outcome and game.moves and len(work.solved) < task.games:
                if is_won or (task.kind == "games" and _was_played_out(game)):
                    work.solve(game.id, now)
                if game.helped or game.id not in work.solved:
                    work.slip(game.id)
            homework.set_work(connection, task.id, pupil_id, profile_id, work)


def _was_played_out(game: Game) -> bool:
    return len(game.moves) >= SHORTEST_GAME or game.board().outcome() is not None


def _mistake(pupil_id: int, problem: Problem, played: list[str]) -> Mistake:
    *before, move = played
    rest = problem.line()[len(before) :] if problem.follows(before) else []
    right = str(rest[0]) if rest else None
    return Mistake(pupil_id, problem.variant, problem.board(before).fen(), move, right)


@contextmanager
def _unsolved(
    app: App, profile: Profile, item: Item
) -> Iterator[list[tuple[Connection, int, int, Work]]]:
    """The work on each task that has the item still to do, stored as the block leaves it."""
    which, key = item
    # Most answers are no homework, and need not wait for the turn to write.
    with app.db.read() as connection:
        is_set = bool(homework.set_to(connection, profile.id, which))
    if not is_set:
        yield []
        return
    with app.db.write() as connection:
        lock_player(connection, profile.id)
        works = [
            (connection, task.id, pupil_id, work)
            for pupil_id, task in homework.set_to(connection, profile.id, which)
            if key not in (work := homework.work_on(connection, task.id, pupil_id)).solved
        ]
        yield works
        for _, task_id, pupil_id, work in works:
            homework.set_work(connection, task_id, pupil_id, profile.id, work)
