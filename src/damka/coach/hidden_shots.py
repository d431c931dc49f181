"""The checks for a shot that is not the first answer to a move. See `causes` for their form."""

from dataclasses import replace

from . import patterns
from .inquiry import CLEAR_LOSS, Inquiry, Try
from .lines import Variation
from .reasons import Reason

_FARTHEST_SHOT = 5
"""In half-moves."""
_FIRST_GLANCE = 60
"""The nodes of a search that likes the move that a person would think of first."""


def hidden_shot(bad: Inquiry, good: Inquiry) -> Reason | None:
    """The move that the victim would want next fails to a shot, and the others are poor."""
    for at in bad.first_turns:
        board = bad.board_at(at)
        glance = replace(bad.searches, nodes=_FIRST_GLANCE).best(board)
        tries = bad.tries(at)
        natural = next(each for each in tries if each.move == glance.moves[0])
        is_needed = glance.score > tries[0].score and natural.score <= tries[0].score - CLEAR_LOSS
        if is_needed and natural.fails_to_shot and not _also_fails(good, at, natural):
            return Reason("hidden-shot", bad.line.moves[:at] + natural.moves, at)
    return None


def _also_fails(good: Inquiry, at: int, natural: Try) -> bool:
    others = good.tries(at) if at in good.turns else []
    return any(each.move == natural.move and each.refutation for each in others)


def later_shot(bad: Inquiry, good: Inquiry) -> Reason | None:
    """Best play soon comes to a shot, whose worth the score shows though no count of men does."""
    shot = _shot_in(bad)
    if shot is None or bad.par - bad.score < CLEAR_LOSS or _shot_in(good):
        return None
    at, line = shot
    return Reason("shot", bad.line.moves[:at] + line.moves, at)


def _shot_in(inquiry: Inquiry) -> tuple[int, Variation] | None:
    """The first sacrifice against the victim that wins its men back by a stroke, or crowns."""
    for at, step in enumerate(inquiry.line.steps[: _FARTHEST_SHOT + 1]):
        if step.before.turn == inquiry.hero and not step.move.captured:
            rest = inquiry.line.after_first(at) if at else inquiry.line
            forced = rest.forced_start()
            line = rest.until_rest(len(forced.steps))
            is_stroke = any(len(own.move.captured) > 1 for own in forced.own)
            if (
                is_stroke
                and patterns.is_sacrifice(forced)
                and (line.gain.pieces >= 0 or line.gain.kings > 0)
            ):
                return _from_its_start(inquiry, at, line)
    return None


def _from_its_start(inquiry: Inquiry, at: int, shot: Variation) -> tuple[int, Variation]:
    """A shot with the sacrifices that prepare it, and without a quiet move that follows it."""
    moves, end = inquiry.line.moves, at + len(shot.steps)
    while not moves[end - 1].captured and not moves[end - 1].crowns:
        end -= 1
    while at >= 2 and moves[at - 1].captured and not moves[at - 2].captured:
        at -= 2
    whole = inquiry.line.first(end)
    return at, whole.after_first(at) if at else whole


def spoiled_plan(bad: Inquiry, good: Inquiry) -> Reason | None:
    """A move that the victim plays at once in the other line loses by force in this one."""
    plan = [step.move for step in good.line.steps[:3] if step.before.turn == good.victim]
    for at in bad.first_turns:
        tries = bad.tries(at)
        for each in tries:
            is_lost = each.score <= tries[0].score - CLEAR_LOSS / 2
            is_new = each.moves != good.line.moves[: len(each.moves)]
            if each.move in plan and is_lost and is_new and each.fails_to_shot:
                return Reason("hidden-shot", bad.line.moves[:at] + each.moves, at)
    return None
