"""Game review.

A review is made a step at a time, each asked for by the page and stored before it is answered. So
no server holds anything between steps, a reload carries on, and to cancel is to stop asking.
"""

import time
from functools import partial

from damka import pdn
from damka.coach import Verdict
from damka.coach.annotation import annotate
from damka.coach.hindsight import instead_of
from damka.coach.judging import verdict_on
from damka.coach.review import Review, judge_game
from damka.coach.searches import DEEP_NODES, NODES, Searches
from damka.coach.texts import Language
from damka.errors import ConflictError, NotFoundError
from damka.rules import Color
from damka.rules.replay import boards_before_moves, replay
from damka.store import reviews
from damka.store.library import Entry
from damka.store.profiles import Profile

from . import library, mistakes
from .context import App, Priority, Task
from .game_texts import pdn_of
from .solving import search_in_full
from .trees import GameTreeView, tree_view
from .views import (
    PlayedMove,
    SetupView,
    Variant,
    VerdictView,
    View,
    played_moves,
    start_view,
    verdict_view,
)

STEP_SECONDS = 0.6
"""A step ends with the first verdict after this long, so that it never holds an engine for long."""


class Weakness(View):
    theme: str
    numbers: list[int]
    """The half-moves, from 1, at which it was the cause of a serious error."""


class ReviewedSide(View):
    name: str
    accuracy: int | None
    """From 0 to 100, over the moves that were not forced."""
    blunders: int
    mistakes: int
    inaccuracies: int
    puzzles: int
    """In how many positions it blundered, or missed a shot that was the one right move."""
    work_on: list[Weakness]
    """The one or two causes that cost it most."""


class ReviewProgress(View):
    done: int
    """How many half-moves have been judged. The last counts once all are `checked`."""
    checked: int
    """How many of them, from the end, have then been held against the rest of the game."""
    total: int
    deep: bool
    chances: list[float]
    """White's, at the start and after each of those."""


class ReviewView(ReviewProgress):
    variant: Variant
    you: Color | None
    """The side that the profile played, if that is known."""
    level: str | None
    """The computer's, if it was the opponent."""
    white: ReviewedSide
    black: ReviewedSide
    start: SetupView
    first_number: int
    """The number of the first move. An excerpt may begin at a later one than 1."""
    moves: list[PlayedMove]
    verdicts: list[VerdictView]
    turning_points: list[int]
    """Numbers of half-moves, from 1."""


class KeptMistakes(View):
    count: int
    """The side's positions that are now among the mistakes."""
    added: int
    """Those of them that were not there before."""


def view(app: App, profile: Profile, game_id: str) -> ReviewView:
    game = library.find_to_review(app, profile, game_id)
    known = _verdicts(app, game)
    progress = _progress(game, Review(known))
    review = Review(known[: progress.done])
    you = game.color if game.profile_id == profile.id else None
    return ReviewView(
        **vars(progress),
        variant=game.variant,
        you=you,
        level=game.level,
        white=_side(review, "white", game.white),
        black=_side(review, "black", game.black),
        start=start_view(game.variant, game.start_fen),
        first_number=next(pdn.parse(game.pdn)).first_number if game.pdn else 1,
        moves=played_moves(game.board()),
        verdicts=[
            verdict_view(number, verdict, personal=verdict.color == you)
            for number, verdict in enumerate(review.verdicts, 1)
        ],
        turning_points=review.turning_points(),
    )


def annotated(app: App, profile: Profile, game_id: str, language: Language) -> GameTreeView:
    """The game with its review written in, as marks, comments and variations."""
    entry = library.find_to_analyse(app, profile, game_id)
    review, game = Review(_verdicts(app, entry)), next(pdn.parse(pdn_of(entry)))
    if not review.is_settled(entry.half_moves):
        raise ConflictError("The game has not been reviewed to its end.", "not_reviewed")
    annotate(game, review, language)
    return tree_view(game)


def advance(app: App, profile: Profile, game_id: str, *, deep: bool = False) -> ReviewProgress:
    """Do and store the next bit of a review. Once it is whole, keep the player's mistakes.

    With `deep`, a deeper review takes the place of an ordinary one. It then goes on as it began.
    """
    game = library.find_to_analyse(app, profile, game_id)
    known = _verdicts(app, game)
    starts_anew = deep and Review(known).nodes < DEEP_NODES
    if starts_anew:
        known = []
    if Review(known).is_settled(game.half_moves):
        return _progress(game, Review(known))
    work = partial(_judge_some, game, known, DEEP_NODES if deep else Review(known).nodes)
    review = app.engines.run(work, game.variant, Priority.BACKGROUND, profile.id)
    changed = {
        number: verdict.to_json()
        for number, verdict in enumerate(review.verdicts, 1)
        if [verdict] != known[number - 1 : number]
    }
    with app.db.write() as connection:
        if starts_anew:
            reviews.discard(connection, game.id)
        reviews.keep(connection, game.id, changed)
    if game.color and review.is_settled(game.half_moves):
        mistakes.keep(app, game.profile_id, game_id, review.of(game.color))
    return _progress(game, review)


def discard(app: App, profile: Profile, game_id: str) -> None:
    game = library.find_to_review(app, profile, game_id)
    with app.db.write() as connection:
        reviews.discard(connection, game.id)


def retry(app: App, profile: Profile, game_id: str, number: int, move: str) -> VerdictView:
    """Judge another move in place of half-move `number`, counted from 1. Nothing is stored."""
    game = library.find_to_analyse(app, profile, game_id)
    if number > game.half_moves:
        raise NotFoundError("move in the game")
    board = replay(game.variant, game.start_fen, game.moves.split()[: number - 1])
    tried = board.parse(move)
    question = partial(verdict_on, board, tried)
    for known in _verdicts(app, game)[number - 1 : number]:
        question = partial(instead_of, board, known, tried)
    found = search_in_full(app, profile, game.variant, question)
    personal = game.profile_id != profile.id or game.color in (None, board.turn)
    return verdict_view(number, found, personal=personal)


def keep_mistakes(app: App, profile: Profile, game_id: str, color: Color) -> KeptMistakes:
    review = Review(_verdicts(app, library.find_to_review(app, profile, game_id)))
    added = mistakes.keep(app, profile.id, game_id, review.of(color))
    return KeptMistakes(count=len(review.puzzles(color)), added=added)


def _verdicts(app: App, game: Entry) -> list[Verdict]:
    """The stored verdicts from the first move on, as far as they fit the game as it now is.

    A game can change after its review: moves are taken back, and an analysis is saved again.
    """
    with app.db.read() as connection:
        stored = reviews.verdicts_of(connection, game.id)
    played, verdicts = game.board(), []
    for data, board, move in zip(stored, boards_before_moves(played), played.moves, strict=False):
        verdict = Verdict.from_json(data)
        if (verdict.variant, verdict.fen, verdict.move) != (board.variant, board.fen(), move):
            break
        verdicts.append(verdict)
    return verdicts


def _judge_some(game: Entry, known: list[Verdict], nodes: int, task: Task) -> Review:
    """Under load a step judges fewer moves, but never less well, since a review is kept."""
    deadline, review = time.monotonic() + task.seconds(STEP_SECONDS), Review(known)
    for review in judge_game(game.board(), known, Searches(task.engine, nodes, task.stop)):
        if time.monotonic() >= deadline:
            return review
    return review


def _progress(game: Entry, review: Review) -> ReviewProgress:
    total, judged = game.half_moves, len(review.verdicts)
    done = judged if review.is_settled(total) else min(judged, total - 1)
    return ReviewProgress(
        done=done,
        checked=sum(each.settled for each in review.verdicts) if judged == total else 0,
        total=total,
        deep=review.nodes > NODES,
        chances=Review(review.verdicts[:done]).chances(),
    )


def _side(review: Review, color: Color, name: str) -> ReviewedSide:
    errors = review.errors(color)
    return ReviewedSide(
        name=name,
        accuracy=review.accuracy(color),
        blunders=errors["blunder"],
        mistakes=errors["mistake"],
        inaccuracies=errors["inaccuracy"],
        puzzles=len(review.puzzles(color)),
        work_on=[Weakness(theme=t, numbers=n) for t, n in review.to_work_on(color).items()],
    )
