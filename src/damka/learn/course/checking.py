"""Has the engine check that an exercise's solution is right, and shows what it claims to."""

from collections.abc import Iterator

from damka.coach.grades import A_MAN
from damka.coach.lines import PROOF, Variation
from damka.coach.searches import Searches
from damka.learn.solving import Problem

from . import endings
from .motifs import MOTIFS
from .step_files import ContentError
from .steps import Exercise, Step


def faults_of(step: Step, searches: Searches) -> Iterator[ContentError]:
    for number, exercise in enumerate(step.exercises, 1):
        for cause in _faults(exercise, exercise.problem(step.variant), searches):
            yield ContentError(step.file, step.id, cause, number)


def _faults(exercise: Exercise, problem: Problem, searches: Searches) -> Iterator[str]:
    line = Variation.of(problem.board(), problem.line())
    for name in exercise.shows:
        if not MOTIFS[name](line):
            yield f"the solution does not show {name}"
    if exercise.aim == "gain":
        yield from _gain_faults(problem, line, searches)
    elif exercise.aim in ("win", "draw"):
        yield from _ending_faults(exercise.aim, problem, searches)


def _gain_faults(problem: Problem, line: Variation, searches: Searches) -> Iterator[str]:
    if not (line.gain and line.is_settled):
        yield "the solution must end with a gain on the board, and no capture left to make"
        return
    for ply, move in enumerate(line.moves):
        board = problem.board(problem.solution[:ply])
        if len(board.legal_moves) == 1:
            continue
        rival = searches.best(board).moves[0]
        best, *others = searches.compare(board, list(dict.fromkeys([move, rival])))
        if best.moves[0] == move:
            continue
        # An opponent who is lost anyway may choose how to lose.
        may_differ = ply % 2 == 1 and best.score <= -A_MAN
        if best.score - others[0].score >= A_MAN and not may_differ:
            yield f"{best.moves[0]} is stronger than {move}"
    if not _gain_stays(problem, line, searches):
        yield "the opponent wins back what the solution gains"


def _gain_stays(problem: Problem, line: Variation, searches: Searches) -> bool:
    end = problem.board(problem.solution)
    if not end.legal_moves:
        return line.gain.wins
    best = searches.best(end)
    score = best.score if end.turn == line.start.turn else -best.score
    later = Variation.of(problem.board(), [*line.moves, *searches.played_out(end, best.moves)])
    return score >= A_MAN or (score >= 0 and bool(later.until_rest(len(line.steps) + PROOF).gain))


def _ending_faults(aim: str, problem: Problem, searches: Searches) -> Iterator[str]:
    outcome = problem.board(problem.solution).outcome()
    winner = problem.board().turn if aim == "win" else None
    if outcome is None or outcome.winner != winner:
        yield f"the solution must be played to the end of the game, and that must be a {aim}"
        return
    for ply, move in enumerate(problem.solution):
        found = endings.outlook(problem.board(problem.solution[:ply]), searches)
        result = found.result or ("draw" if found.likely == "draw" else "unproven")
        expected = "loss" if aim == "win" and ply % 2 else aim
        if result != expected:
            yield f"before {move} the position should be a {expected}, and the engine says {result}"
            return
