"""Has the engine check that an exercise's solution is right, and shows what it claims to."""

from collections.abc import Iterator
from dataclasses import replace

from damka.coach.grades import A_MAN, CHEAPEST_MAN, DECIDED
from damka.coach.lines import PROOF, Variation
from damka.coach.searches import Searches
from damka.coach.texts import Text
from damka.engine.scores import WIN
from damka.learn.aims import DRAWN
from damka.learn.puzzles.themes import PUZZLE_THEMES
from damka.learn.solving import Problem
from damka.rules import Move

from . import endings
from .motifs import MOTIFS
from .step_format import ContentError
from .steps import Claim, Exercise, Plan, Step

SHIPPED_NODES = 40_000
"""For a search of a shipped step: there are hundreds of positions, and each was chosen clear."""
PLAN_MARGIN = 25
"""By how much the right plan must outscore each of the others."""

# A coach who makes an exercise in the app is told these faults too, in either language.
_UNSETTLED = Text(
    en="the solution must end with no capture left to make",
    ru="в конце решения не должно оставаться взятий",
)
_NO_GAIN = Text(
    en="the solution must end with a gain on the board, and no capture left to make",
    ru="решение должно кончаться выигрышем, и взятий оставаться не должно",
)
_DOES_NOT_HOLD = Text(en="the solution does not hold", ru="это решение не спасает")
_NO_DANGER = Text(en="there is no danger: every move holds", ru="опасности нет: годится любой ход")
_WON_BACK = Text(
    en="the opponent wins back what the solution gains", ru="соперник отыгрывает потерянное"
)


def faults_of(step: Step, searches: Searches) -> Iterator[ContentError]:
    for theme in step.themes:
        if theme not in PUZZLE_THEMES and theme not in MOTIFS:
            yield ContentError(step.file, step.id, f"themes: there is no theme {theme}")
    parts: dict[str, Claim] = {"example": step.example} if step.example else {}
    parts |= {f"exercise {n}": exercise for n, exercise in enumerate(step.all_exercises, 1)}
    for part, claim in parts.items():
        for cause in _faults(claim, claim.problem(step.variant), searches):
            yield ContentError(step.file, step.id, cause, part)


def _faults(claim: Claim, problem: Problem, searches: Searches) -> Iterator[str]:
    line = Variation.of(problem.board(), problem.line())
    for name in claim.shows:
        if not MOTIFS[name](line):
            yield f"the solution does not show {name}"
    if claim.aim in ("win", "draw"):
        yield from _ending_faults(claim.aim, problem, replace(searches, nodes=endings.NODES))
    elif claim.aim in ("gain", "defend", "save", "plan"):
        yield from (fault["en"] for fault in line_faults(claim.aim, problem, searches))
    for plan in claim.plans if isinstance(claim, Exercise) else ():
        yield from _plan_faults(problem, plan, searches)


def line_faults(aim: str, problem: Problem, searches: Searches) -> Iterator[Text]:
    """What is wrong with a solution. Of other aims than these three, only its moves are weighed."""
    line = Variation.of(problem.board(), problem.line())
    if aim == "gain":
        return _gain_faults(problem, line, searches)
    if aim in ("defend", "save"):
        return _defence_faults(problem, line, searches)
    return _weak_moves(problem, searches)


def _stronger(rival: Move, move: Move) -> Text:
    return Text(en=f"{rival} is stronger than {move}", ru=f"{rival} сильнее, чем {move}")


def _weak_moves(problem: Problem, searches: Searches, start: int = 0) -> Iterator[Text]:
    """A side that is losing anyway may choose how."""
    for ply, move in list(enumerate(problem.line()))[start:]:
        board = problem.board(problem.solution[:ply])
        if len(board.legal_moves) == 1 or (rival := searches.best(board).moves[0]) == move:
            continue
        best, other = searches.compare(board, [move, rival])
        may_differ = ply > 0 and best.score <= -A_MAN
        is_weak = best.score - other.score >= CHEAPEST_MAN and other.score < DECIDED
        if best.moves[0] != move and is_weak and not may_differ:
            yield _stronger(rival, move)


def _defence_faults(problem: Problem, line: Variation, searches: Searches) -> Iterator[Text]:
    yield from _weak_moves(problem, searches)
    start, end = problem.board(), problem.board(problem.solution)
    if not line.is_settled:
        yield _UNSETTLED
    score = searches.best(end).score if end.legal_moves else -WIN
    least = -DRAWN if problem.goal == "save" else -CHEAPEST_MAN
    if (score if end.turn == start.turn else -score) < least:
        yield _DOES_NOT_HOLD
    moves = searches.compare(start, start.legal_moves)
    if moves[0].score - moves[-1].score < CHEAPEST_MAN:
        yield _NO_DANGER


def _plan_faults(problem: Problem, plan: Plan, searches: Searches) -> Iterator[str]:
    board, right = problem.board(), problem.line()[0]
    if (move := board.parse(plan.move)) == right:
        return
    best, other = searches.compare(board, [right, move])
    if best.moves[0] != right or best.score - other.score < PLAN_MARGIN:
        yield f"the plan {move} is not clearly worse than {right}"
    refuted = replace(problem, solution=(plan.move, *plan.refutation.split()))
    for fault in _weak_moves(refuted, searches, start=1):
        yield f"after {move}, {fault['en']}"


def _gain_faults(problem: Problem, line: Variation, searches: Searches) -> Iterator[Text]:
    if not (line.gain and line.is_settled):
        yield _NO_GAIN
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
            yield _stronger(best.moves[0], move)
    if not _gain_stays(problem, line, searches):
        yield _WON_BACK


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
