"""Grades a move, and finds the lines that explain the grade."""

from dataclasses import dataclass, replace

from damka.engine import Engine, Line, Stop
from damka.rules import Board, Move

from .chances import winning_chances
from .grades import A_MAN, EQUAL, ERRORS, SERIOUS, grade_of, is_decided
from .lines import PROOF, Variation
from .patterns import is_sacrifice
from .searches import NODES, Searcher
from .themes import themes_in
from .verdict import Verdict

SECOND_LOOK = 3
"""How many times the usual nodes are spent before a move is called an error."""
EXPLAINED = 16
"""A line is followed this many half-moves in search of its point."""
LONGEST_PLAN = 9
"""Nobody is expected to see a gain that takes more half-moves, unless the line is forcing."""
SAMPLE = 4
"""How many half-moves are shown of a line that has no tactical point."""


@dataclass(frozen=True)
class Preparation:
    """The search of a position, which can be done before its move is known."""

    key: tuple[object, ...]
    lines: tuple[Line, ...]
    """The best two."""


def prepare(
    board: Board, *, engine: Engine | None = None, nodes: int = NODES, stop: Stop | None = None
) -> Preparation:
    """Do the part of `judge` that needs no move. It saves time and changes no verdict."""
    return Preparation(_key(board, nodes), Searcher.using(engine, nodes, stop).best_two(board))


def judge(
    board: Board,
    move: Move | str,
    *,
    engine: Engine | None = None,
    nodes: int = NODES,
    stop: Stop | None = None,
    prepared: Preparation | None = None,
) -> Verdict:
    """Grade a move. The board stands before it, and is left as it was.

    `nodes` is the size of one search, of which a verdict takes a few. The same arguments give the
    same verdict on an engine of one thread. Raises a `ValueError` if the move is not legal.
    """
    played = board.copy().push(move)
    searcher = Searcher.using(engine, nodes, stop)
    top = top_lines(searcher, board, prepared)
    best, chosen = _weighed(searcher, board, played, top)
    verdict = _graded(board, best, chosen, top)
    if _looks_wrong(board, best.score, chosen.score):
        refuted = _with_refutation(searcher, board, verdict, best, chosen)
        return refuted if refuted.grade in ERRORS else verdict
    return _with_praise(searcher, board, verdict, best)


def top_lines(searcher: Searcher, board: Board, prepared: Preparation | None) -> tuple[Line, ...]:
    if prepared and prepared.key == _key(board, searcher.nodes):
        return prepared.lines
    return searcher.best_two(board)


def stands_out(board: Board, top: tuple[Line, ...]) -> bool:
    """Whether there is a choice, and the second best move is already a serious error."""
    return len(top) > 1 and grade_of(board.rules, top[0].score, top[1].score) in SERIOUS


def tellable_gains(line: Variation) -> list[Variation]:
    """The lasting gains of a line that are near enough, or forcing enough, to be followed."""
    gains = line.lasting_gains()
    return [gain for gain in gains if len(gain.steps) <= LONGEST_PLAN or gain.is_forcing]


def _key(board: Board, nodes: int) -> tuple[object, ...]:
    """All that a search depends on: the draw rules look at the game's history too."""
    return board.variant, nodes, board.counts, *board.repeatable()


def _weighed(
    searcher: Searcher, board: Board, played: Move, top: tuple[Line, ...]
) -> tuple[Line, Line]:
    """The lines of the best move and of the one played, searched equally deep."""

    def line_of_played(lines: tuple[Line, ...]) -> Line:
        return next(line for line in lines if line.moves[0] == played)

    lines, rivals = top, [line.moves[0] for line in top if line.moves[0] != played]
    if len(rivals) == len(top):
        lines = searcher.compare(board, [rivals[0], played])
    if _looks_wrong(board, lines[0].score, line_of_played(lines).score):
        lines = searcher.compare(board, [rivals[0], played], effort=SECOND_LOOK)
    best, chosen = lines[0], line_of_played(lines)
    return chosen if best.score - chosen.score <= EQUAL else best, chosen


def _looks_wrong(board: Board, best: int, played: int) -> bool:
    return grade_of(board.rules, best, played, loses_material=True) in ERRORS


def _graded(board: Board, best: Line, chosen: Line, top: tuple[Line, ...]) -> Verdict:
    grade = grade_of(board.rules, best.score, chosen.score) if len(top) > 1 else "forced"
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
        decided=is_decided(best.score, chosen.score) and best.score - chosen.score >= A_MAN,
    )


def _with_refutation(
    searcher: Searcher, board: Board, verdict: Verdict, best: Line, chosen: Line
) -> Verdict:
    right = Variation.of(board, searcher.played_out(board, best.moves, EXPLAINED))
    wrong = Variation.of(board, searcher.played_out(board, chosen.moves, EXPLAINED))
    answer = wrong.after_first()
    punishment = next((g for g in answer.lasting_gains() if _costs(g, wrong, right)), None)
    if (
        punishment
        and punishment not in tellable_gains(answer)
        and best.score - chosen.score < A_MAN
    ):
        # So far off, and costing so little, it is not what is wrong with the move.
        punishment = None
    missed = next((g for g in tellable_gains(right) if _forgoes(g, wrong)), None)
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
    return chance.gain.wins or chance.gain.worth > _worth_after(wrong, len(chance.steps))


def _worth_after(line: Variation, half_moves: int) -> int:
    """What a line has won a little after some point, when a passing gain has been undone."""
    return line.until_rest(half_moves + PROOF).gain.worth


def _with_praise(searcher: Searcher, board: Board, verdict: Verdict, best: Line) -> Verdict:
    """Notice a shot: a sacrifice that gains, or an idea that no other move would have had."""
    if verdict.grade != "best" or verdict.chances_after < 0.5:
        return verdict
    line = Variation.of(board, searcher.played_out(board, best.moves))
    gain = next(iter(tellable_gains(line)), None)
    if gain is None or verdict.move.captured:
        return verdict
    if is_sacrifice(gain) or (verdict.clear and themes_in(gain)):
        return replace(verdict, shot="found", better=list(gain.moves))
    return verdict
