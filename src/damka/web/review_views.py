"""A game's review, as the page gets it."""

from pydantic import Field

from damka.coach import Verdict
from damka.coach.advice import hint_for
from damka.coach.grades import ERRORS
from damka.coach.review import COLORS, Review
from damka.coach.texts import in_both
from damka.rules import Board, Color
from damka.store.games import GameRecord
from damka.web.game_views import VerdictView
from damka.web.schemas import (
    PlayedMove,
    Schema,
    SetupView,
    Text,
    Variant,
    line_view,
    play_and_view,
    setup_view,
)


class JudgedMove(VerdictView):
    punished: bool = Field(description="The refutation ends with a gain for the opponent.")
    hints: list[Text] = Field(description="For an error: the idea, the piece and the better move.")


class ReviewedSide(Schema):
    name: str
    accuracy: int | None = Field(description="From 0 to 100, over the moves that were not forced.")
    blunders: int
    mistakes: int
    inaccuracies: int
    puzzles: int = Field(description="How many of its errors have one clearly right answer.")


class ReviewProgress(Schema):
    done: int = Field(description="How many half-moves have been judged.")
    total: int
    chances: list[float] = Field(description="White's, at the start and after each of those.")


class ReviewView(ReviewProgress):
    variant: Variant
    you: Color | None = Field(description="The side that the profile played, if that is known.")
    level: str | None = Field(description="The computer's, if it was the opponent.")
    white: ReviewedSide
    black: ReviewedSide
    start: SetupView
    moves: list[PlayedMove]
    verdicts: list[JudgedMove]
    turning_points: list[int] = Field(description="Numbers of half-moves, from 1.")


def review_progress(game: GameRecord, review: Review) -> ReviewProgress:
    done = len(review.verdicts)
    return ReviewProgress(done=done, total=game.half_moves, chances=review.chances())


def review_view(game: GameRecord, review: Review) -> ReviewView:
    board = Board(game.variant, game.start_fen)
    you: Color | None = next((color for color in COLORS if color == game.color), None)
    return ReviewView(
        **dict(review_progress(game, review)),
        variant=game.variant,
        you=you,
        level=game.level,
        white=_side(review, "white", game.white),
        black=_side(review, "black", game.black),
        start=setup_view(board),
        moves=[play_and_view(board, move) for move in game.moves.split()],
        verdicts=[
            judged_move(number, verdict, personal=verdict.color == you)
            for number, verdict in enumerate(review.verdicts, 1)
        ],
        turning_points=review.turning_points(),
    )


def judged_move(number: int, verdict: Verdict, personal: bool = True) -> JudgedMove:
    board = verdict.board()
    hints = hint_for(board, verdict.better).steps if verdict.grade in ERRORS else ()
    return JudgedMove(
        number=number,
        grade=verdict.grade,
        text=Text(**in_both(lambda language: verdict.explain(language, personal=personal))),
        advice=Text(**in_both(lambda language: verdict.advise(language, personal=personal))),
        theme=next(iter(verdict.themes), None),
        shot=verdict.shot,
        refutation=line_view(board, [verdict.move, *verdict.refutation])[1:],
        better=line_view(board, verdict.better),
        punished=verdict.punished,
        hints=[Text(**step) for step in hints],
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
    )
