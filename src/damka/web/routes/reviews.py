"""Game review.

A review is made a step at a time, each asked for by the page and stored before it is answered. So
no server holds anything between steps, a reload carries on, and to cancel is to stop asking.
"""

import time
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field

from damka.coach import Verdict, judge
from damka.coach.review import Review, judge_game, positions_of
from damka.play.engines import Priority, Task
from damka.rules import Color
from damka.store import games, reviews
from damka.store.games import GameRecord
from damka.store.profiles import Profile
from damka.web.deps import CurrentProfile, CurrentSite, Db
from damka.web.errors import ApiError
from damka.web.review_views import (
    JudgedMove,
    ReviewProgress,
    ReviewView,
    judged_move,
    review_progress,
    review_view,
)
from damka.web.schemas import MoveText, Schema
from damka.web.site import Site

router = APIRouter(prefix="/reviews", tags=["reviews"])

STEP_SECONDS = 0.6
"""A step ends with the first verdict after this long, so that it never holds an engine for long."""

GameId = Annotated[str, Path(max_length=64)]


class Attempt(Schema):
    number: int = Field(ge=1, le=100_000, description="The half-move to replace, from 1.")
    move: MoveText


class SideChoice(Schema):
    color: Color


class KeptMistakes(Schema):
    count: int


@router.get("/{game_id}")
def get_review(game_id: GameId, profile: CurrentProfile, db: Db) -> ReviewView:
    """A game of the profile's, with as much of its review as has been made."""
    game, verdicts = _load(db, profile, game_id)
    return review_view(game, Review(verdicts))


@router.post("/{game_id}/steps")
def advance_review(game_id: GameId, profile: CurrentProfile, site: CurrentSite) -> ReviewProgress:
    """Judge and store the next few moves. Repeat it until `done` is `total`."""
    game, known = _load(site.db, profile, game_id)
    review = _judge_some(site, game, known) if len(known) < game.half_moves else Review(known)
    # The last verdict of the step before may have been made again.
    settled = max(len(known) - 1, 0)
    with site.db.write() as connection:
        reviews.keep(connection, game, settled, review.verdicts[settled:])
    for verdict in review.verdicts[settled:]:
        if verdict.color == game.color and verdict not in known[settled:]:
            site.hooks.judged(profile.id, game.public_id, verdict.board(), verdict)
    return review_progress(game, review)


@router.delete("/{game_id}", status_code=204)
def discard_review(game_id: GameId, profile: CurrentProfile, db: Db) -> None:
    """Forget a game's review, so that it can be made anew."""
    game = _game(db, profile, game_id)
    with db.write() as connection:
        reviews.discard(connection, game)


@router.post("/{game_id}/attempts")
def retry_reviewed_move(
    game_id: GameId, attempt: Attempt, profile: CurrentProfile, site: CurrentSite
) -> JudgedMove:
    """Judge another move in place of one that was played. Nothing is stored."""
    game = _game(site.db, profile, game_id)
    board = next(islice(positions_of(game.board()), attempt.number - 1, None), None)
    if board is None:
        raise ApiError(404, "not_found", "The game has no such move.")
    move = board.parse(attempt.move)
    job = site.engines.submit(
        lambda task: judge(board, move, engine=task.engine, stop=task.stop),
        variant=game.variant,
        priority=Priority.ANSWER,
        owner=profile.id,
    )
    return judged_move(attempt.number, job.result())


@router.post("/{game_id}/mistakes")
def keep_reviewed_mistakes(
    game_id: GameId, side: SideChoice, profile: CurrentProfile, site: CurrentSite
) -> KeptMistakes:
    """Make puzzles of one side's mistakes, in a game that does not say which side was yours."""
    game, verdicts = _load(site.db, profile, game_id)
    mistakes = Review(verdicts).puzzles(side.color)
    for verdict in mistakes:
        site.hooks.judged(profile.id, game.public_id, verdict.board(), verdict)
    return KeptMistakes(count=len(mistakes))


def _game(db: Db, profile: Profile, game_id: str) -> GameRecord:
    with db.read() as connection:
        game = games.find(connection, profile.id, game_id)
    if game is None:
        raise ApiError(404, "not_found", "There is no such game.")
    if game.source == "friend" and game.result is None:
        raise ApiError(403, "no_engine_help", "A game with a friend is reviewed when it is over.")
    return game


def _load(db: Db, profile: Profile, game_id: str) -> tuple[GameRecord, list[Verdict]]:
    game = _game(db, profile, game_id)
    with db.read() as connection:
        return game, reviews.verdicts_of(connection, game)


def _judge_some(site: Site, game: GameRecord, known: list[Verdict]) -> Review:
    def work(task: Task) -> Review:
        deadline, review = time.monotonic() + task.seconds(STEP_SECONDS), Review(known)
        steps = judge_game(game.board(), known, engine=task.engine, stop=task.stop)
        for review in steps:
            if time.monotonic() >= deadline:
                return review
        return review

    job = site.engines.submit(
        work, variant=game.variant, priority=Priority.BACKGROUND, owner=game.profile_id
    )
    return job.result()
