"""Grades a move, and finds the lines that explain the grade."""

from dataclasses import replace

from damka.engine.interface import Line, Searcher, Stop
from damka.rules import Board, Move

from .chances import winning_chances
from .grades import A_MAN, ERRORS, grade_of, is_decided
from .lines import PROOF, Variation
from .patterns import is_sacrifice
from .searches import NODES, Searches
from .themes import themes_in
from .verdict import Verdict
from .weighing import Preparation, looks_wrong, stands_out, top_lines, weigh

EXPLAINED = 16
"""A line is followed this many half-moves in search of its point."""
LONGEST_PLAN = 9
"""Nobody is expected to see a gain that takes more half-moves, unless it is nearly all forced."""
MOST_CHOICES = 4
"""A refutation in which the loser has more free moves than this is only one line among many."""
SAMPLE = 4
"""How many half-moves are shown of a line that has no tactical point."""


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
    verdict = _graded(board, best, chosen, top)
    if looks_wrong(board, best, chosen):
        refuted = _with_refutation(searches, board, verdict, best, chosen)
        return refuted if refuted.grade in ERRORS else verdict
    return _with_praise(searches, board, verdict, best)


def tellable_gains(line: Variation) -> list[Variation]:
    """The lasting gains of a line that are near enough, or forcing enough, to be followed."""
    gains = line.lasting_gains()
    return [gain for gain in gains if len(gain.steps) <= LONGEST_PLAN or gain.choices <= 1]


def _graded(board: Board, best: Line, chosen: Line, top: tuple[Line, ...]) -> Verdict:
    grade = grade_of(board.rules, best.score, chosen.score) if len(top) > 1 else "forced"
    decided = is_decided(board.rules, best.score, chosen.score)
    return Verdict(
        variant=board.variant,
        fen=board.fen(),
        move=chosen.moves[0],
        grade=grade,
        best=best.moves[0],
        refutation=[],
        better=list(best.moves[:SAMPLE]),
        chances_before=round(winning_chances(board.rules, best.score), 4),
        chances_after=round(winning_chances(board.rules, chosen.score), 4),
        clear=best.moves[0] == top[0].moves[0] and stands_out(board, top),
        decided=decided and best.score - chosen.score >= A_MAN,
    )


def _with_refutation(
    searches: Searches, board: Board, verdict: Verdict, best: Line, chosen: Line
) -> Verdict:
    right = Variation.of(board, searches.played_out(board, best.moves, EXPLAINED))
    wrong = Variation.of(board, searches.played_out(board, chosen.moves, EXPLAINED))
    answer = wrong.after_first()
    # A distant gain is what is wrong with a move only if the move costs about as much.
    costly = best.score - chosen.score >= A_MAN
    distant = [gain for gain in answer.lasting_gains() if costly and gain.choices <= MOST_CHOICES]
    gains = distant or tellable_gains(answer)
    punishment = next((gain for gain in gains if _costs(gain, wrong, right)), None)
    # Beside a punishment, a missed gain is worth a word only if it was all but forced.
    chances = [gain for gain in tellable_gains(right) if not punishment or gain.choices <= 1]
    missed = next((gain for gain in chances if _forgoes(gain, wrong)), None)
    loses_material = punishment is not None and punishment.gain.worth > 0
    return replace(
        verdict,
        grade=grade_of(board.rules, best.score, chosen.score, loses_material=loses_material),
        refutation=list((punishment or answer.until_rest(SAMPLE - 1)).moves),
        better=list((missed or right.until_rest(SAMPLE)).moves),
        punished=punishment is not None,
        shot="missed" if missed else None,
    )


def _costs(punishment: Variation, wrong: Variation, right: Variation) -> bool:
    """Whether a gain of the opponent's is the move's fault: the best line would not allow it."""
    length = len(punishment.steps) + 1
    return punishment.gain.wins or (
        wrong.first(length).gain.worth < min(_worth_after(right, length), 1)
    )


def _forgoes(chance: Variation, wrong: Variation) -> bool:
    """Whether a gain in the best line is one that the move played does not bring."""
    brings = max(wrong.first(1).gain.worth, _worth_after(wrong, len(chance.steps)))
    return chance.gain.wins or chance.gain.worth > brings


def _worth_after(line: Variation, half_moves: int) -> int:
    """What a line has won a little after some point, when a passing gain has been undone."""
    return line.until_rest(half_moves + PROOF).gain.worth


def _with_praise(searches: Searches, board: Board, verdict: Verdict, best: Line) -> Verdict:
    if verdict.grade != "best" or verdict.chances_after < 0.5 or verdict.move.captured:
        return verdict
    line = Variation.of(board, searches.played_out(board, best.moves))
    gain = next(iter(tellable_gains(line)), None)
    if gain is None or not _deserves_praise(gain, verdict.clear):
        return verdict
    return replace(verdict, shot="found", better=list(gain.moves))


def _deserves_praise(line: Variation, is_only_way: bool) -> bool:
    """A sacrifice does, and an idea that no other move had. Walking a man to the crown does not."""
    if line.wins_back:
        return False
    themes = set(themes_in(line))
    if is_sacrifice(line.forced_start()):
        return bool(themes)
    return is_only_way and bool(themes - {"breakthrough"})
