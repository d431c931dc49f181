"""What the engine, the tables and the coach say of a position on the analysis board."""

from collections.abc import Callable
from dataclasses import field, replace
from functools import partial
from typing import Literal

from damka.coach.chances import winning_chances
from damka.coach.diagnosis import EXPLAINED, tellable_gains
from damka.coach.judging import verdict_on
from damka.coach.lines import Variation, passed
from damka.coach.narration import Narrator
from damka.coach.searches import Searches
from damka.coach.texts import Text, in_both
from damka.engine.interface import Analysis, Ending, Searcher
from damka.engine.results import move_endings
from damka.rules import Board
from damka.rules.replay import board_at
from damka.store.profiles import Profile

from .context import App, Task
from .solving import search_in_full
from .views import MoveView, Problem, VerdictView, View, line_view, verdict_view

_THREAT_EFFORT = 5
_SHOWN_HALF_MOVES = 16


class LineView(View):
    score: int
    chances: float
    moves: list[MoveView]


class TablesView(View):
    ending: Ending
    moves: dict[str, Ending | None]
    """What each legal move leads to, for the side that makes it, the best first."""


class Answer(View):
    """Scores, chances and endings are for the side to move."""

    id: int | None
    state: Literal["preparing", "searching", "done", "failed"]
    depth: int = 0
    nodes: int = 0
    seconds: float = 0
    lines: list[LineView] = field(default_factory=list)
    tables: TablesView | None = None
    error: Problem | None = None


class PassedTurn(View):
    text: Text | None
    """What the line gains, or null if it gains nothing."""
    line: list[MoveView]
    """The other side moves first. Empty if it cannot."""


def analyse(
    asked: int,
    board: Board,
    lines: int,
    seconds: float | None,
    task: Task,
    report: Callable[[Answer], None],
) -> None:
    """Search a position, and report each depth. With no `seconds`, until the task is stopped."""
    if board.outcome():  # A recorded game may go on after the counts have drawn it.
        board = Board(board.variant, board.fen())
    start = Answer(id=asked, state="searching", tables=_tables_view(task.engine, board))

    def on_depth(found: Analysis) -> None:
        views = [
            LineView(
                score=line.score,
                chances=winning_chances(board.rules, line.score),
                moves=line_view(board, line.moves[:_SHOWN_HALF_MOVES]),
            )
            for line in found.lines
        ]
        report(
            replace(start, depth=found.depth, nodes=found.nodes, seconds=found.seconds, lines=views)
        )

    time = seconds and task.seconds(seconds)
    on_depth(task.engine.analyse(board, time=time, lines=lines, stop=task.stop, on_depth=on_depth))


def threat(app: App, profile: Profile, board: Board) -> PassedTurn:
    """What the other side would play if it were its move.

    Unlike the coach's warning, this also tells of a threat that cannot be met.
    """
    turned = board_at(board.rules, passed(board.position))
    if not turned.legal_moves:
        return PassedTurn(text=None, line=[])

    def best_line(usual: Searches) -> Variation:
        searches = replace(usual, nodes=_THREAT_EFFORT * usual.nodes)
        best = searches.best(turned).moves
        return Variation.of(turned, searches.played_out(turned, best, EXPLAINED))

    line = app.search(best_line, board.variant, profile.id)
    if not (gains := tellable_gains(line)):
        return PassedTurn(text=None, line=line_view(turned, line.moves[:1]))
    text = in_both(lambda language: Narrator(gains[0], language, you=None).headline())
    return PassedTurn(text=text, line=line_view(turned, gains[0].moves))


def verdict(app: App, profile: Profile, board: Board, move: str) -> VerdictView:
    """Why a move is good, or why not."""
    question = partial(verdict_on, board, board.parse(move))
    found = search_in_full(app, profile, board.variant, question)
    return verdict_view(len(board.moves) + 1, found, personal=False)


def _tables_view(engine: Searcher, board: Board) -> TablesView | None:
    if (ending := engine.probe(board)) is None:
        return None
    moves = {str(move): after for move, after in move_endings(board, engine.probe).items()}
    return TablesView(ending=ending, moves=moves)
