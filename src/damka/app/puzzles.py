"""Puzzles: choosing, solving and rating them. A solver sends all the moves so far each time."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from random import Random
from typing import Literal, TypeVar

from sqlalchemy import Connection

from damka.errors import NotFoundError
from damka.learn import solving
from damka.learn.puzzles import choosing, collection, judging
from damka.learn.puzzles.glicko import Rating
from damka.learn.puzzles.puzzle import Puzzle
from damka.learn.puzzles.rating import NEWCOMER, PERIOD, first_rating, rate
from damka.store import library, puzzle_runs, puzzles
from damka.store.mistakes import find as find_mistake
from damka.store.profiles import Profile

from . import homework_log, mistakes
from .context import App
from .puzzle_views import (
    DailyPuzzle,
    PrintedPuzzle,
    PuzzleAnswer,
    PuzzleClue,
    PuzzleEffect,
    PuzzlesOverview,
    PuzzleView,
    WorksheetView,
    path_view,
    rating_view,
    state_of,
    theme_counts,
    theme_names,
)
from .solving import answer_view, clue_view, search_in_full
from .views import position_view

T = TypeVar("T")

Mode = Literal["path", "rated", "mistakes"]


def overview(app: App, profile: Profile, variant: str, day: date | None = None) -> PuzzlesOverview:
    """`day` is the player's own date, which may differ from the server's."""
    shipped, today = collection.shipped(variant), day or app.now().date()
    daily = shipped.playable(lambda: choosing.of_the_day(shipped.rest, today))
    with app.db.read() as connection:
        results = puzzles.results(connection, profile.id, variant)
        run = puzzle_runs.latest(connection, profile.id, variant)
        return PuzzlesOverview(
            variant=variant,
            rating=rating_view(player_rating(connection, profile.id, variant, app.now())),
            path=path_view(variant, results),
            themes=theme_counts(variant),
            mistakes=mistakes.count(connection, profile.id, app.now()),
            daily=DailyPuzzle(id=daily.id, state=state_of(results.get(daily.id)))
            if daily
            else None,
            best_run=run.best if run else 0,
        )


def choose(
    app: App, profile: Profile, variant: str, mode: Mode, theme: str | None, after: str | None
) -> PuzzleView | None:
    """The next puzzle. Asking again gives the same one, until one has been tried."""
    shipped = collection.shipped(variant)
    with app.db.read() as connection:
        results = puzzles.results(connection, profile.id, variant)
        if mode == "mistakes":
            due = mistakes.next_due(connection, profile.id, app.now(), but_for=after)
            puzzle = due and (collection.find(due.id) or due)
        elif mode == "path":
            done = {each for each, result in results.items() if result.finished}
            puzzle = shipped.playable(lambda: choosing.next_on_path(shipped.path, done, after))
        else:
            rating = player_rating(connection, profile.id, variant, app.now()).value
            moved = puzzles.moved_ratings(connection, variant)
            chance = Random(f"{profile.id} {len(results)} {after}")

            def suited() -> Puzzle | None:
                others = [
                    each for each in choosing.of_theme(shipped.rest, theme) if each.id != after
                ]
                return choosing.near_rating(others, rating, moved, results, chance)

            puzzle = shipped.playable(suited)
        return _view(connection, profile, puzzle) if puzzle else None


def view(app: App, profile: Profile, puzzle_id: str) -> PuzzleView:
    puzzle = _find(app, profile, puzzle_id)
    with app.db.read() as connection:
        return _view(connection, profile, puzzle)


def answer(app: App, profile: Profile, puzzle_id: str, moves: Sequence[str]) -> PuzzleAnswer:
    puzzle, effect = _find(app, profile, puzzle_id), None
    with app.db.read() as connection:
        mistake = find_mistake(connection, profile.id, puzzle.id)
    played = mistake.played if mistake else None
    judge = partial(solving.correct, played) if played else judging.answer
    found = ask(app, profile, judge, puzzle, moves)
    if found.result in ("solved", "wrong"):
        effect = _record(app, profile, puzzle, solved=found.result == "solved")
    homework_log.note_answer(app, profile, homework_log.in_puzzles(puzzle.id), puzzle, moves, found)
    return PuzzleAnswer(**vars(answer_view(puzzle.board(moves), found)), effect=effect)


def clue(app: App, profile: Profile, puzzle_id: str, moves: Sequence[str]) -> PuzzleClue:
    puzzle = _find(app, profile, puzzle_id)
    found = clue_view(puzzle.board(moves), ask(app, profile, judging.hint, puzzle, moves))
    homework_log.note_hint(app, profile, homework_log.in_puzzles(puzzle.id))
    return PuzzleClue(**vars(found), effect=_record(app, profile, puzzle, solved=False))


def worksheet(
    variant: str,
    theme: str | None,
    difficulty: choosing.Difficulty | None,
    count: int,
    seed: int,
    without: str | None = None,
) -> WorksheetView:
    shipped = collection.shipped(variant)
    fitting = choosing.of_theme([each for each in shipped.rest if each.id != without], theme)
    printed = [
        PrintedPuzzle(
            id=each.id,
            fen=each.fen,
            kind=each.kind,
            solution=list(each.solution),
            themes=theme_names(each.themes),
        )
        for each in choosing.for_worksheet(fitting, difficulty, count, seed)
        if shipped.is_playable(each)
    ]
    return WorksheetView(puzzles=printed, themes=theme_counts(variant))


def player_rating(connection: Connection, profile_id: int, variant: str, now: datetime) -> Rating:
    """Less certain for the time that has passed since the last puzzle."""
    rating, rated_at = puzzles.player_rating(connection, profile_id, variant) or (NEWCOMER, now)
    return rating.rested(max(0, (now - rated_at) / PERIOD))


def _puzzle_rating(connection: Connection, puzzle: Puzzle) -> Rating:
    return puzzles.puzzle_rating(connection, puzzle) or first_rating(puzzle)


def _find(app: App, profile: Profile, puzzle_id: str) -> Puzzle:
    """A shipped puzzle, or one of the player's mistakes."""
    if shipped := collection.find(puzzle_id):
        return shipped
    with app.db.read() as connection:
        mistake = find_mistake(connection, profile.id, puzzle_id)
    if mistake is None:
        raise NotFoundError("puzzle", "no_such_puzzle")
    return mistake.puzzle


def _view(connection: Connection, profile: Profile, puzzle: Puzzle) -> PuzzleView:
    mistake = find_mistake(connection, profile.id, puzzle.id)
    game = library.find(connection, profile.id, mistake.game) if mistake and mistake.game else None
    return PuzzleView(
        id=puzzle.id,
        position=position_view(puzzle.board()),
        themes=theme_names(puzzle.themes),
        kind=puzzle.kind,
        rating=round(_puzzle_rating(connection, puzzle).value) if puzzle.rating else None,
        played=mistake.played if mistake else None,
        game=game.public_id if game else None,
        comes_back=mistake is not None,
    )


def ask(
    app: App, profile: Profile, question: Callable[..., T], puzzle: Puzzle, moves: Sequence[str]
) -> T:
    """Moves that keep to the solution need no engine, and so never wait for one."""
    if puzzle.follows(moves):
        return question(puzzle, moves)
    return search_in_full(app, profile, puzzle.variant, partial(question, puzzle, moves))


def _record(app: App, profile: Profile, puzzle: Puzzle, *, solved: bool) -> PuzzleEffect:
    """Note that a puzzle was played to its end, or that a move was wrong or help was taken.

    Only the first thing that happens to a shipped puzzle is rated, so it is safe to repeat.
    """
    now, change = app.now(), None
    with app.db.write() as connection:
        puzzles.lock_player(connection, profile.id)
        if puzzle.rating is not None and not puzzles.was_tried(connection, profile.id, puzzle):
            change = _rate(connection, profile, puzzle, now, solved)
        elif solved:
            puzzles.set_finished(connection, profile.id, puzzle)
        due_at = mistakes.after_try(connection, profile.id, puzzle, now, solved=solved)
    return PuzzleEffect(change=change, due_at=due_at)


def _rate(
    connection: Connection, profile: Profile, puzzle: Puzzle, now: datetime, solved: bool
) -> int:
    before = player_rating(connection, profile.id, puzzle.variant, now)
    opponent = _puzzle_rating(connection, puzzle)
    after, moved = rate(before, opponent, solved=solved)
    puzzles.set_player_rating(connection, profile.id, puzzle.variant, after, now)
    if moved != opponent:
        puzzles.set_puzzle_rating(connection, puzzle, moved)
    result = puzzles.Result(solved, solved, puzzle.themes, round(after.value), now)
    puzzles.add_result(connection, profile.id, puzzle, result)
    return round(after.value) - round(before.value)
