"""A whole game's verdicts, and what they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from damka.rules import Board, Color
from damka.rules.replay import boards_before_moves

from .grades import ERRORS, LEAST_LOSS, SERIOUS, Grade
from .judging import verdict_on
from .searches import LONGEST_LINE, USUAL, Searches
from .verdict import Verdict

COLORS: tuple[Color, ...] = ("white", "black")
HINDSIGHT = 3
"""How many times the usual nodes go into a verdict that is made again."""


@dataclass(frozen=True)
class Review:
    verdicts: list[Verdict]
    """One for each half-move from the first, as far as the game has been judged."""

    def chances(self) -> list[float]:
        """White's winning chances at the start, and after each half-move."""
        start = [_for_white(first, first.chances_before) for first in self.verdicts[:1]]
        return start + [_for_white(verdict, verdict.chances_after) for verdict in self.verdicts]

    def accuracy(self, color: Color) -> int | None:
        """From 0 to 100, or None if a side has had no choice to make.

        It is the mean over the moves that were not forced. The best move scores 100, a blunder 0,
        and the others in proportion to the winning chances that they lose.
        """
        chosen = [verdict for verdict in self._of(color) if verdict.grade != "forced"]
        return round(100 * fmean(map(_accuracy, chosen))) if chosen else None

    def errors(self, color: Color) -> dict[Grade, int]:
        counts = Counter(verdict.grade for verdict in self._of(color))
        return {grade: counts[grade] for grade in ERRORS}

    def puzzles(self, color: Color) -> list[Verdict]:
        """One for each position, since a game may come back to the same one."""
        return list({each.fen: each for each in self._of(color) if each.makes_puzzle}.values())

    def turning_points(self) -> list[int]:
        """The numbers, from 1, of the serious errors and of the shots missed or found."""
        return [
            number
            for number, verdict in enumerate(self.verdicts, 1)
            if verdict.grade in SERIOUS or (verdict.shot and not self._goes_on_with_shot(number))
        ]

    def _goes_on_with_shot(self, number: int) -> bool:
        """Whether a move is only the next step of a shot that has been praised already, even
        if the opponent captured another way than was expected."""
        for start in range(number - 3, max(-1, number - LONGEST_LINE), -2):
            played = [verdict.move for verdict in self.verdicts[start:number]]
            earlier = self.verdicts[start]
            is_forced = all(reply.captured for reply in played[1::2])
            if earlier.shot == "found" and (is_forced or earlier.better[: len(played)] == played):
                return True
        return False

    def _of(self, color: Color) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.color == color]


def judge_game(
    game: Board,
    known: Sequence[Verdict] = (),
    searches: Searches = USUAL,
) -> Iterator[Review]:
    """Judge the moves played on a board that follow the `known` ones, yielding after each.

    A verdict that the next one contradicts has overlooked something, and is made again with a
    longer search. So the last verdict of a review may differ in the one that follows.
    """
    verdicts, last = list(known), None
    for number, (board, move) in enumerate(zip(boards_before_moves(game), game.moves, strict=True)):
        if number >= len(known):
            verdict = verdict_on(board, move, searches)
            if last and _contradicts(verdict, verdicts[-1]):
                longer = replace(searches, nodes=searches.nodes * HINDSIGHT)
                verdicts[-1] = verdict_on(last, verdicts[-1].move, longer)
            verdicts.append(verdict)
            yield Review(verdicts.copy())
        last = board


def _contradicts(verdict: Verdict, previous: Verdict) -> bool:
    surprise = abs(1 - verdict.chances_before - previous.chances_after)
    return previous.grade != "forced" and surprise >= LEAST_LOSS["inaccuracy"]


def _for_white(verdict: Verdict, chances: float) -> float:
    return chances if verdict.color == "white" else round(1 - chances, 4)


def _accuracy(verdict: Verdict) -> float:
    if verdict.grade == "blunder":
        return 0
    return 1 - (verdict.chances_before - verdict.chances_after) / LEAST_LOSS["blunder"]
