"""Questions about what befalls one side in a line: what it loses, and whether it had a choice."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil

from damka.engine.interface import Line
from damka.rules import Board, Color, Move, Position, RuleSet, Square, opponent
from damka.rules.movegen import legal_moves
from damka.rules.replay import board_at

from .lines import PROOF, Variation, passed
from .patterns import is_sacrifice
from .searches import Searches

SOON = 12
"""A move loses something if that happens within this many half-moves."""
NEAR = 9
"""A threat or a pattern that comes more half-moves later has little to do with the first move."""
CLEAR_LOSS = 50
"""Where the loser still has free moves, the score must fall this far too. Otherwise what looks
like a loss may be a sacrifice of its own choice."""
_EVERY_MOVE = 1 / 8
"""The share of the usual nodes for a look at all the moves of a position."""
_GLANCE = 1 / 32
_WHOLE_MAN = 100


@dataclass(frozen=True)
class Try:
    """A move of the victim's, and what comes of it."""

    move: Move
    score: int
    refutation: Variation | None
    """The other side's answer as far as its gain, if the move loses something."""

    @property
    def fails_to_shot(self) -> bool:
        return self.refutation is not None and is_sacrifice(self.refutation)

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, *(self.refutation.moves if self.refutation else ()))


@dataclass(frozen=True)
class Inquiry:
    """A line from the position before a move. Its half-moves are counted from there."""

    searches: Searches
    board: Board
    line: Variation
    victim: Color
    score: int
    """The victim's, in this line."""
    par: int
    """The victim's score after whichever of the two compared moves suits it better."""
    _tries: dict[int, list[Try]] = field(default_factory=dict, repr=False)

    @property
    def rules(self) -> RuleSet:
        return self.board.rules

    @property
    def hero(self) -> Color:
        return opponent(self.victim)

    def position(self, at: int) -> Position:
        return self.line.first(at).end

    def board_at(self, at: int) -> Board:
        board = self.board.copy()
        for move in self.line.moves[:at]:
            board.push(move)
        return board

    @cached_property
    def turns(self) -> list[int]:
        """Where the victim, after the first move, is to move and need not capture."""
        return [
            at
            for at, step in enumerate(self.line.steps)
            if at and step.before.turn == self.victim and not step.move.captured
        ]

    @property
    def first_turns(self) -> list[int]:
        """Those so near that what stands there can be blamed on the first move."""
        return [at for at in self.turns[:2] if at <= NEAR]

    @cached_property
    def _deficits(self) -> dict[int, int]:
        """How many pieces the victim has lost on balance, at each point with no capture due."""
        sign = 1 if self.victim == "white" else -1

        def lead(position: Position) -> int:
            return sign * (position.white.bit_count() - position.black.bit_count())

        points = self.line.resting_points()
        return {len(point.steps): lead(self.line.start) - lead(point.end) for point in points}

    def lost_by(self, at: int) -> int:
        """How many pieces the victim is down by then, once the captures are over."""
        later = (lost for point, lost in self._deficits.items() if point >= at)
        return next(later, next(reversed(self._deficits.values()), 0))

    def lost_from(self, at: int) -> int:
        """How many pieces the victim is down then, and stays down for the next few half-moves."""
        return min(self.lost_by(later) for later in range(at, at + PROOF - 1))

    def losses(self) -> Iterator[int]:
        """The points at which the victim has just lost pieces that it does not get back."""
        before, deficits, proof = 0, self._deficits, self._proof(self.score)
        for at in deficits:
            lasting = min(lost for later, lost in deficits.items() if at <= later <= at + proof)
            if lasting > before:
                before = lasting
                yield at
        if self.line.end.turn == self.victim and not legal_moves(self.rules, self.line.end):
            yield len(self.line.steps)

    def _proof(self, score: int) -> int:
        """For how many half-moves a loss must stay. Where the score has fallen by a whole man,
        what comes back later is the winner's own sacrifice."""
        return 2 if self.par - score >= _WHOLE_MAN else PROOF

    def tries(self, at: int) -> list[Try]:
        """Each move of the victim's at one of its `turns`, the best first."""
        if at not in self._tries:
            board = self.board_at(at)
            lines = self.searches.compare(board, board.legal_moves, _EVERY_MOVE)
            self._tries[at] = [self._try(board, line) for line in lines]
        return self._tries[at]

    def safe_moves(self, at: int) -> int:
        return sum(not each.refutation for each in self.tries(at))

    def is_trapped(self, at: int) -> bool:
        return not self.safe_moves(at)

    def after_pass(self, at: int) -> tuple[int, Variation] | None:
        """The victim's score and the other side's line, if the victim could leave out its move."""
        turned = board_at(self.rules, passed(self.position(at)))
        if not turned.legal_moves:
            return None
        best = self.searches.compare(turned, turned.legal_moves, _GLANCE, lines=1)[0]
        return -best.score, Variation.of(turned, self.searches.played_out(turned, best.moves))

    def path_of(self, square: Square, since: int, until: int) -> list[Square]:
        """The squares on which a piece stands, from one point on, for as long as it lasts."""
        path = [square]
        for move in self.line.moves[since:until]:
            if path[-1] in move.captured:
                break
            if move.start == path[-1]:
                path += move.path[1:]
        return path

    def origin_of(self, square: Square, since: int, at: int) -> Square:
        """Where the piece that is on a square at one point stood at an earlier one."""
        for move in reversed(self.line.moves[since:at]):
            if move.end == square:
                square = move.start
        return square

    def _try(self, board: Board, line: Line) -> Try:
        is_costly = line.score <= self.par - CLEAR_LOSS
        whole = Variation.of(board, line.moves[: SOON + PROOF])
        # The engine's line may stop short of the loss that its score tells of.
        if not whole.is_settled or (is_costly and len(whole.steps) < PROOF):
            quick = replace(self.searches, nodes=ceil(self.searches.nodes * _EVERY_MOVE))
            whole = Variation.of(board, quick.played_out(board, whole.moves, PROOF))
        refutation = _refutation(whole, self._proof(line.score), is_costly=is_costly)
        return Try(line.moves[0], line.score, refutation)


def _refutation(line: Variation, proof: int, *, is_costly: bool) -> Variation | None:
    """The answer to a line's first move as far as a lasting loss: of men, a king or the game."""
    if not is_costly and not any(step.move.captured or step.move.crowns for step in line.steps[:4]):
        return None
    points = [point for point in line.resting_points() if len(point.steps) > 1]
    for number, point in enumerate(points):
        answer, last = point.after_first(), point.steps[-1].move
        if len(point.steps) > SOON or (answer.choices and not is_costly):
            return None
        if point is points[-1] and answer.gain.wins:
            return answer
        if not (last.captured or last.crowns):
            continue
        later = [each for each in points[number:] if len(each.steps) <= len(point.steps) + proof]
        # A man given for a king is a loss only if the score says that it was not worth it.
        if all(p.gain.pieces < 0 and (is_costly or p.gain.worth < 0) for p in later):
            return answer
        if point.gain.kings < 0 and all(
            p.gain.kings < 0 or (is_costly and p.gain.conceded) for p in later
        ):
            return answer
    return None
