"""Exercises of one move, which the rules alone can judge."""

from damka.coach.texts import Text
from damka.learn.solving import Answer
from damka.rules import Board, Move

from .steps import Exercise

_NOT_CROWNED = Text(
    en="No new king yet: a man is crowned on the last row.",
    ru="Новой дамки нет: простая превращается в дамку на последнем ряду.",
)


def answer(exercise: Exercise, board: Board, move: Move) -> Answer:
    """Any move that meets the conditions solves it. `board` stands before the move."""
    after = board.copy()
    after.push(move)
    reply = max(after.legal_moves, key=lambda each: len(each.captured), default=None)
    if exercise.safe and reply and reply.captured:
        return Answer("wrong", [reply], _taken(reply))
    if len(move.captured) < exercise.takes:
        return Answer("wrong", [], _too_few(len(move.captured), exercise.takes))
    if exercise.crowns and not move.crowns:
        return Answer("wrong", [], _NOT_CROWNED)
    if exercise.squares and move.end.name not in exercise.squares.split():
        return Answer("wrong", [], _elsewhere(move))
    return Answer("solved", [])


def _taken(reply: Move) -> Text:
    return Text(
        en=f"Now your opponent captures: {reply}. Look for a move that leaves nothing to take.",
        ru=f"Теперь соперник бьёт: {reply}. Найдите ход, после которого бить будет нечего.",
    )


def _too_few(taken: int, wanted: int) -> Text:
    return Text(
        en=f"This move takes only {taken}, and you can take {wanted}.",
        ru=f"Этот ход берёт только {taken}, а можно взять {wanted}.",
    )


def _elsewhere(move: Move) -> Text:
    return Text(
        en=f"That is a legal move, but it ends on {move.end}. Read the task once more.",
        ru=f"Так ходить можно, но шашка попала на поле {move.end}. Прочитайте задание ещё раз.",
    )
