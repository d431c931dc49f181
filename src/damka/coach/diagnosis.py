"""Finds the cause of an error: a gain that either side can force, or else a positional reason."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from damka.engine.interface import Line
from damka.engine.scores import material_lead
from damka.rules import Board, opponent

from . import causes, endings, hidden_shots, patterns, runners
from .grades import A_MAN
from .inquiry import CLEAR_LOSS, Inquiry
from .lines import PROOF, Variation
from .reasons import Reason
from .searches import Searches
from .themes import point_of, themes_in
from .verdict import Verdict

EXPLAINED = 16
"""A line is followed this many half-moves in search of its point."""
LONGEST_PLAN = 9
"""Nobody is expected to see a gain that takes more half-moves, unless it is nearly all forced."""
MOST_CHOICES = 4
"""A refutation in which the loser has more free moves than this is only one line among many."""
SAMPLE = 4
"""How many half-moves are shown of a line that has no point."""
ADVANTAGE = 0.6
"""With fewer winning chances than these a side has no advantage that it could miss."""
RUIN = 120
"""A fall of the score by this much is a loss of material, even if it comes after the line's end."""
_LAST_MOVES = 4
CHECKS = (
    endings.long_diagonal,
    causes.spare_moves,
    causes.cornered,
    runners.open_wing,
    endings.king_hunt,
    causes.cut_off,
    causes.lock,
    hidden_shots.later_shot,
    hidden_shots.hidden_shot,
    hidden_shots.spoiled_plan,
    causes.lost_man,
    causes.cramped,
    causes.out_of_play,
)
"""Those that either side can be the victim of, the most concrete first."""
LAST_CHECKS = (causes.frozen_out,)
"""These lie so far off that they are tried only when no other holds for either side."""


def tellable_gains(line: Variation) -> list[Variation]:
    """The lasting gains of a line that are near enough, or forcing enough, to be followed."""
    gains = line.lasting_gains()
    return [gain for gain in gains if len(gain.steps) <= LONGEST_PLAN or gain.choices <= 1]


class Diagnosis:
    """The lines after a move that looks wrong and after the best one, side by side."""

    def __init__(self, searches: Searches, board: Board, best: Line, chosen: Line) -> None:
        right, wrong = (
            Variation.of(board, searches.played_out(board, line.moves, EXPLAINED))
            for line in (best, chosen)
        )
        self.right, self.wrong, self.cost = right, wrong, best.score - chosen.score
        # What befalls the mover, and what the opponent is spared: each a bad line and a good one.
        self.suffered = tuple(
            Inquiry(searches, board, line, board.turn, score, best.score)
            for line, score in ((wrong, chosen.score), (right, best.score))
        )
        self.spared = tuple(
            Inquiry(searches, board, line, opponent(board.turn), -score, -chosen.score)
            for line, score in ((right, best.score), (wrong, chosen.score))
        )

    def punishment(self) -> Variation | None:
        """The opponent's answer as far as a gain that the best move would not have allowed."""
        answer = self.wrong.after_first()
        # A distant gain is what is wrong with a move only if the move costs about as much.
        distant = [
            g for g in answer.lasting_gains() if self.cost >= A_MAN and g.choices <= MOST_CHOICES
        ]
        return next(filter(self._costs, distant or tellable_gains(answer)), None)

    def loses_material(self) -> bool:
        """Whether the move costs a man that the best one keeps, at once or in the long run."""
        punishment, (bad, good) = self.punishment(), self.suffered
        if punishment and punishment.gain.worth > 0:
            return True
        bad_end, good_end = (each.lost_from(EXPLAINED - _LAST_MOVES) for each in (bad, good))
        return bad_end > max(good_end, 0) or (bad.score < 0 and self.cost >= RUIN)

    def explained(self, verdict: Verdict) -> Verdict:
        """The verdict on an error, with its cause and the lines that show it."""
        punishment = self.punishment()
        if punishment and (
            self._comes_anyway(punishment) or not _is_forced(punishment, self.suffered[0], 1)
        ):
            punishment = None
        missed = self._missed(can_wait=verdict.chances_before >= ADVANTAGE and not punishment)
        verdict = replace(
            verdict,
            refutation=list((punishment or self.wrong.after_first().until_rest(SAMPLE - 1)).moves),
            better=list((missed or self.right.until_rest(SAMPLE)).moves),
            punished=punishment is not None,
            shot="missed" if missed else None,
        )
        # What a move has missed is not the whole story if it gets into trouble as well.
        told = punishment or (missed if verdict.chances_after > 1 - ADVANTAGE else None)
        if told and _speaks_for_itself(told):
            return verdict
        for reason in filter(None, self._reasons(verdict)):
            if not reason.missed:
                refutation = list(reason.line[1:]) or verdict.refutation
                return replace(verdict, reason=reason, refutation=refutation, punished=False)
            if not punishment and not (missed and _speaks_for_itself(missed)):
                return replace(verdict, reason=reason, better=list(reason.line), shot=None)
        return verdict

    def _missed(self, *, can_wait: bool) -> Variation | None:
        """The best line as far as a gain that the move forgoes.

        Unless it `can_wait`, the opponent must have no free move in it: a slow gain that only
        holds the balance is not what the move has missed.
        """
        missed = next(filter(self._forgoes, tellable_gains(self.right)), None)
        if missed and (can_wait or not missed.choices) and _is_forced(missed, self.spared[0], 0):
            return missed
        return None

    def _reasons(self, verdict: Verdict) -> Iterator[Reason | None]:
        """What each check finds, first on the side of the larger change: an advantage that is
        gone, or a disadvantage that has come."""
        before, after = verdict.chances_before, verdict.chances_after
        yield endings.draw_count(*self.suffered)
        sides = (
            [False]
            if before < ADVANTAGE
            else [True, False]
            if before + after > 1
            else [False, True]
        )
        for checks, is_missed in product((CHECKS, LAST_CHECKS), sides):
            inquiries = self.spared if is_missed else self.suffered
            for reason in (check(*inquiries) for check in checks):
                if reason and not _comes_too_late(reason, *inquiries):
                    yield replace(reason, missed=is_missed)
        if before >= ADVANTAGE:
            yield endings.known_ending(*self.suffered)

    def _costs(self, punishment: Variation) -> bool:
        """Whether the opponent's gain is the move's fault: the best line would not allow it."""
        length = len(punishment.steps) + 1
        # A side that is then a man down and still stands better has made a sacrifice.
        end = punishment.end._replace(turn=self.wrong.start.turn)
        if self.suffered[0].score > 0 and material_lead(end) < 0 and not punishment.gain.kings:
            return False
        otherwise = min(_worth_after(self.right, length), 1)
        # What the best line gives away while it stands well is a sacrifice, and no excuse.
        if not punishment.choices and self.cost >= A_MAN and self.suffered[1].score > -CLEAR_LOSS:
            otherwise = max(otherwise, 0)
        return punishment.gain.wins or self.wrong.first(length).gain.worth < otherwise

    def _comes_anyway(self, punishment: Variation) -> bool:
        """Whether the best line allows the very same answer and takes no more back, or allows the
        king that is the answer's only gain."""
        gain, length = punishment.gain, len(punishment.steps) + 1
        if punishment.moves == self.right.moves[1:length]:
            return self.right.until_rest(length).gain.worth <= self.wrong.first(length).gain.worth
        is_only_a_king = not gain.wins and not gain.taken.pieces and not gain.given.pieces
        return is_only_a_king and self.right.until_rest(length + PROOF).gain.conceded > 0

    def _forgoes(self, chance: Variation) -> bool:
        """Whether a gain in the best line is one that the move played does not bring."""
        brings = max(self.wrong.first(1).gain.worth, _worth_after(self.wrong, len(chance.steps)))
        return chance.gain.wins or chance.gain.worth > brings


def _is_forced(gain: Variation, inquiry: Inquiry, start: int) -> bool:
    """Whether the loser cannot get out of a line, which begins `start` half-moves into another."""
    turns = [at for at in inquiry.turns if at < start + len(gain.steps)]
    return all(inquiry.is_trapped(at) for at in turns[:3])


def _comes_too_late(reason: Reason, bad: Inquiry, good: Inquiry) -> bool:
    """Whether the victim has lost material on the way to a cause. Then that loss is the cause."""
    if reason.theme in ("shot", "long-diagonal"):
        return False
    return bad.lost_by(reason.at) > max(good.lost_by(reason.at), 0)


def _speaks_for_itself(gain: Variation) -> bool:
    """Whether a line is a tactic, and not a plan whose moves would leave one asking why."""
    point = point_of(gain)
    is_tactic = patterns.clears_the_way(point) or patterns.attacked_squares(point)
    return not point.choices or bool(themes_in(point) and is_tactic)


def _worth_after(line: Variation, half_moves: int) -> int:
    """What a line has won a little after some point, when a passing gain has been undone."""
    return line.until_rest(half_moves + PROOF).gain.worth
