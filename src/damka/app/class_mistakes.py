"""The mistakes of a class, position by position: in its homework, and in its pupils' games."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from damka.rules import Board
from damka.store import classes, homework
from damka.store.classes import Mistake, Pupil
from damka.store.profiles import Profile

from .classes import own_class, own_pupil, roll
from .context import App
from .views import MoveView, SetupView, Variant, View, line_view, setup_view

MOST_POSITIONS = 60


class WrongMove(View):
    move: MoveView
    pupils: list[str]
    """The names of those who played it."""


class MistakePosition(SetupView):
    variant: Variant
    source: Literal["homework", "game"]
    pupils: int
    """How many went wrong here."""
    wrong: list[WrongMove]
    """The commonest first."""
    right: MoveView | None
    """Null where the pupil had left the solution by a way of their own."""


def positions(
    app: App,
    coach: Profile,
    class_id: int,
    *,
    pupil_id: int | None = None,
    task_id: int | None = None,
    limit: int = MOST_POSITIONS,
) -> list[MistakePosition]:
    """Where the most pupils went wrong comes first, and among equals the latest."""
    with app.db.read() as connection:
        if pupil_id is None:
            pupils = roll(connection, own_class(connection, coach, class_id).id)
        else:
            pupils = [own_pupil(connection, coach, class_id, pupil_id)]
        ids = [pupil.id for pupil in pupils]
        in_homework = homework.mistakes_of(connection, ids, task_id)
        in_games = classes.mistakes_in_games(connection, class_id) if task_id is None else []
    by_position = defaultdict[tuple[str, str], list[Mistake]](list)
    for mistake in reversed([*(each for each in in_games if each.pupil_id in ids), *in_homework]):
        by_position[mistake.variant, mistake.fen].append(mistake)
    ranked = sorted(by_position.values(), key=lambda made: -len(_pupil_ids(made)))
    of_homework = {(each.variant, each.fen) for each in in_homework}
    return [
        _position(made, pupils, (made[0].variant, made[0].fen) in of_homework)
        for made in ranked[:limit]
    ]


def _position(made: list[Mistake], pupils: list[Pupil], in_homework: bool) -> MistakePosition:
    board = Board(made[0].variant, made[0].fen)

    def shown(text: str) -> MoveView:
        return line_view(board, [board.parse(text)])[0]

    def names(text: str) -> list[str]:
        ids = _pupil_ids(each for each in made if each.move == text)
        return [pupil.name for pupil in pupils if pupil.id in ids]

    moves = dict.fromkeys(each.move for each in made)
    wrong = [WrongMove(move=shown(text), pupils=names(text)) for text in moves]
    right = next((each.right_move for each in made if each.right_move), None)
    return MistakePosition(
        **vars(setup_view(board)),
        variant=board.variant,
        source="homework" if in_homework else "game",
        pupils=len(_pupil_ids(made)),
        wrong=sorted(wrong, key=lambda each: -len(each.pupils)),
        right=shown(right) if right else None,
    )


def _pupil_ids(made: Iterable[Mistake]) -> set[int]:
    return {each.pupil_id for each in made}
