"""Endings, played to the last move against the engine.

The endgame tables judge each move where they reach, and a search does elsewhere.
"""

from typing import NamedTuple

from damka.coach.grades import A_MAN
from damka.coach.lines import Variation
from damka.coach.searches import Searches
from damka.coach.texts import Text
from damka.engine.scores import half_moves_to_end, is_proven
from damka.learn.solving import SLIPPED, Answer
from damka.rules import Board, Move
from damka.rules.movegen import capture_routes

from .steps import Aim

NODES = 600_000
LONGEST_REFUTATION = 7
"""Of a longer win, in half-moves, only the start is shown."""

_DRAWN = Text(
    en="That ends the game in a draw, and there was a win.",
    ru="Партия закончилась вничью, а ведь был выигрыш.",
)
_ONLY_KEEPS = Text(
    en="That only keeps the win, and brings it no nearer.",
    ru="Этот ход лишь сохраняет выигрыш, но не приближает его.",
)
_UNCLEAR = Text(
    en="You would still be ahead, but with no sure win in sight. There is a clearer way.",
    ru="Перевес останется, но верного выигрыша не видно. Есть путь надёжнее.",
)
_IDEAS = {
    "capture": Text(
        en="You must capture. See where your piece should end up.",
        ru="Нужно бить. Подумайте, где должна остановиться ваша шашка.",
    ),
    "sacrifice": Text(
        en="It is time for a sacrifice: make your opponent capture.",
        ru="Пришло время жертвы: заставьте соперника бить.",
    ),
    "win": Text(
        en="See where your opponent can still go, and take those squares away.",
        ru="Посмотрите, куда ещё может пойти соперник, и отнимите у него эти поля.",
    ),
    "draw": Text(
        en="Before you move, check whether your opponent could give a piece and take yours.",
        ru="Прежде чем ходить, проверьте: не сможет ли соперник отдать шашку и забрать вашу?",
    ),
}


class Outlook(NamedTuple):
    """How the game stands for the side to move."""

    result: str | None
    """`win`, `draw` or `loss`, where it is certain."""
    score: int
    line: tuple[Move, ...]
    half_moves: int | None
    """To the end of the game, where it is certain that one side wins."""

    @property
    def likely(self) -> str:
        """The result, or else what the score suggests."""
        guess = "draw" if abs(self.score) < A_MAN else "win" if self.score > 0 else "loss"
        return self.result or guess


def outlook(board: Board, searches: Searches) -> Outlook:
    best = searches.best(board)
    if known := searches.probe(board):
        return Outlook(known.result, best.score, tuple(best.moves), known.half_moves)
    result = ("win" if best.score > 0 else "loss") if is_proven(best.score) else None
    return Outlook(result, best.score, tuple(best.moves), half_moves_to_end(best.score))


def answer(aim: Aim, board: Board, move: Move, searches: Searches) -> Answer:
    """Any move that keeps the result is right, however slow. `board` stands before the move."""
    after = board.copy()
    after.push(move)
    outcome = after.outcome()
    if outcome and (aim == "draw" or outcome.winner):
        return Answer("solved", [])
    ours = outlook(board, searches)
    found = Answer("wrong", [], _DRAWN) if outcome else _judged(aim, ours, after, searches)
    # Beyond the tables, a move that was let pass may turn out to have spoilt the ending.
    was_spoilt = ours.likely != "win" if aim == "win" else ours.result == "loss"
    if found.result == "wrong" and board.moves and (was_spoilt or move == ours.line[0]):
        return Answer("wrong", [], SLIPPED)
    return found


def _judged(aim: Aim, ours: Outlook, after: Board, searches: Searches) -> Answer:
    theirs = outlook(after, searches)
    if theirs.result == "win":
        return _lost(after, theirs, searches)
    if aim == "win" and theirs.result != "loss":
        if theirs.likely != "loss" or _is_too_late(after, searches):
            return _let_slip(after, theirs, searches)
        if ours.result == "win" and after.moves[-1] != ours.line[0]:
            return Answer("aside", [], _UNCLEAR)
    reply = _trickiest(after, searches) if theirs.result == "draw" else theirs.line[0]
    after.push(reply)
    if outcome := after.outcome():
        is_saved = aim == "draw" and not outcome.winner
        return Answer("solved", [reply]) if is_saved else Answer("wrong", [reply], _DRAWN)
    if aim == "win" and _is_no_nearer(ours, theirs) and after.moves[-2] != ours.line[0]:
        return Answer("right", [reply], _ONLY_KEEPS, slow=True)
    return Answer("right", [reply])


def idea_of(aim: Aim, board: Board, move: Move) -> Text:
    """A hint at a right move in the middle of an ending."""
    if move.captured:
        return _IDEAS["capture"]
    if aim == "win" and capture_routes(board.rules, board.position.after(move)):
        return _IDEAS["sacrifice"]
    return _IDEAS[aim]


def _is_no_nearer(ours: Outlook, theirs: Outlook) -> bool:
    return bool(ours.half_moves and theirs.half_moves and theirs.half_moves > ours.half_moves)


def _lost(after: Board, theirs: Outlook, searches: Searches) -> Answer:
    whole = Variation.of(after, searches.played_out(after, theirs.line))
    is_short = whole.gain.wins and len(whole.steps) <= LONGEST_REFUTATION
    line = (whole if is_short else whole.until_rest(1)).moves
    text = Text(
        en=f"Now your opponent wins, starting with {line[0]}.",
        ru=f"Теперь соперник выигрывает, начиная с хода {line[0]}.",
    )
    return Answer("wrong", list(line), text)


def _let_slip(after: Board, theirs: Outlook, searches: Searches) -> Answer:
    line = Variation.of(after, searches.played_out(after, theirs.line)).until_rest(1).moves
    if _is_too_late(after, searches):
        text = Text(
            en="Too slow: the draw count will now run out before you can win.",
            ru="Слишком медленно: ходы закончатся раньше, чем вы успеете выиграть.",
        )
    else:
        text = Text(
            en=f"The win slips away: your opponent plays {line[0]} and holds the draw.",
            ru=f"Выигрыш упущен: соперник играет {line[0]} и добивается ничьей.",
        )
    return Answer("wrong", list(line), text)


def _is_too_late(after: Board, searches: Searches) -> bool:
    """Whether the same position would be won with the draw counts at zero."""
    afresh = searches.probe(Board(after.variant, after.fen()))
    return afresh is not None and afresh.result == "loss"


def _trickiest(board: Board, searches: Searches) -> Move:
    """Of the moves that keep a drawn ending, the one that leaves the most ways to go wrong."""

    def result_after(start: Board, move: Move) -> str | None:
        start.push(move)
        known = searches.probe(start)
        start.pop()
        return known.result if known else None

    def danger(move: Move) -> tuple[bool, bool, float]:
        after = board.copy()
        after.push(move)
        replies = after.legal_moves
        losing = sum(result_after(after, reply) == "win" for reply in replies)
        gives_away = any(reply.captured for reply in replies)
        return result_after(board, move) != "win", not gives_away, losing / max(len(replies), 1)

    return max(board.legal_moves, key=danger)
