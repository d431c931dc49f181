"""Grades a move, and has the grade explained."""

from dataclasses import replace

from damka.engine.interface import Line, Searcher, Stop
from damka.rules import Board, Move

from .chances import winning_chances
from .diagnosis import SAMPLE, Diagnosis
from .grades import A_MAN, ERRORS, grade_of, is_decided
from .merits import praised
from .searches import NODES, Searches
from .verdict import Scores, Verdict
from .weighing import Preparation, looks_wrong, stands_out, top_lines, weigh


def judge(
    board: Board,
    move: Move | str,
    *,
    engine: Searcher | None = None,
    nodes: int = NODES,
    stop: Stop | None = None,
    prepared: Preparation | None = None,
) -> Verdict:
    """Grade a move. The board stands before it, and is left as it was.

    `nodes` is the size of one search, of which a verdict takes a few. The same arguments give the
    same verdict on an engine of one thread. Raises a `ValueError` if the move is not legal.
    """
    return verdict_on(board, board.copy().push(move), Searches(engine, nodes, stop), prepared)


def verdict_on(
    board: Board, move: Move, searches: Searches, prepared: Preparation | None = None
) -> Verdict:
    top = top_lines(searches, board, prepared)
    return verdict_from(board, top, *weigh(searches, board, move, top), searches)


def verdict_from(
    board: Board, top: tuple[Line, ...], best: Line, chosen: Line, searches: Searches
) -> Verdict:
    """The verdict on a move that has been searched already, beside the best one."""
    verdict, diagnosis = graded(board, top, best, chosen, searches)
    if diagnosis:
        return diagnosis.explained(verdict)
    return praised(searches, board, verdict, chosen)


def graded(
    board: Board, top: tuple[Line, ...], best: Line, chosen: Line, searches: Searches
) -> tuple[Verdict, Diagnosis | None]:
    """A verdict with no explanation yet, and for an error the lines from which to make one."""
    verdict = _by_scores(board, top, best, chosen, searches.nodes)
    if not looks_wrong(board, best, chosen):
        return verdict, None
    diagnosis = Diagnosis(searches, board, best, chosen)
    loses_material = diagnosis.loses_material()
    grade = grade_of(board.rules, best.score, chosen.score, loses_material=loses_material)
    return (replace(verdict, grade=grade), diagnosis) if grade in ERRORS else (verdict, None)


def _by_scores(
    board: Board, top: tuple[Line, ...], best: Line, chosen: Line, nodes: int
) -> Verdict:
    move = chosen.moves[0]
    grade = grade_of(board.rules, best.score, chosen.score) if len(top) > 1 else "forced"
    decided = is_decided(board.rules, best.score, chosen.score)
    rival = next((line.score for line in (best, *top) if line.moves[0] != move), chosen.score)
    return Verdict(
        variant=board.variant,
        fen=board.fen(),
        move=move,
        grade=grade,
        best=best.moves[0],
        refutation=[],
        better=list(best.moves[:SAMPLE]),
        chances_before=round(winning_chances(board.rules, best.score), 4),
        chances_after=round(winning_chances(board.rules, chosen.score), 4),
        clear=best.moves[0] == top[0].moves[0] and stands_out(board, top),
        decided=decided and best.score - chosen.score >= A_MAN,
        scores=Scores(best.score, chosen.score, min(rival, best.score), nodes),
    )
