"""Holds the coach's verdicts against those of a much longer search."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from damka.coach import judge
from damka.coach.grades import DECIDED, SERIOUS, Grade
from damka.engine import Engine
from damka.rules import Board, Move

WEAKER_LEVELS = ("novice", "amateur", "easy", "medium")
LONGER = 20
SHARE = 1 / 3
"""Of a game's moves, so that the sample is spread over more games."""
_GLANCE = 5000


class Case(NamedTuple):
    board: Board
    move: Move


class Comparison(NamedTuple):
    fen: str
    move: str
    given: Grade
    true: Grade


def weak_moves(variant: str, seed: int) -> Iterator[Case]:
    """Moves from games between the weaker levels, without end.

    Forced moves and decided games are left out, as any coach would get those right.
    """
    chance, referee = random.Random(seed), Engine(hash_mb=1)
    while True:
        engine, board = Engine(seed=chance.getrandbits(31), hash_mb=1), Board(variant)
        levels = {side: chance.choice(WEAKER_LEVELS) for side in ("white", "black")}
        while not board.outcome() and abs(referee.analyse(board, nodes=_GLANCE).score) < DECIDED:
            move = engine.play(board, level=levels[board.turn])
            if len(board.legal_moves) > 1 and chance.random() < SHARE:
                yield Case(board.copy(), move)
            board.push(move)


def compare(nodes: int, against: int | None, case: Case) -> Comparison:
    """The grade with `nodes` for one search, and with `against`, or else 20 times as many."""
    given, true = (judge(*case, nodes=each).grade for each in (nodes, against or LONGER * nodes))
    return Comparison(case.board.fen(), str(case.move), given, true)


@dataclass(frozen=True)
class Agreement:
    moves: int
    blunders: int
    """By the longer search, as are the sound moves."""
    called_blunders: int
    called_mistakes_or_worse: int
    sound: int
    """Best or good."""
    false_alarms: int
    """Sound moves that were called a mistake or a blunder."""

    @classmethod
    def of(cls, comparisons: Iterable[Comparison]) -> "Agreement":
        pairs = [(each.true, each.given) for each in comparisons]
        blunders = Counter(given for true, given in pairs if true == "blunder")
        sound = Counter(given for true, given in pairs if true in ("best", "good"))
        return cls(
            moves=len(pairs),
            blunders=blunders.total(),
            called_blunders=blunders["blunder"],
            called_mistakes_or_worse=sum(blunders[grade] for grade in SERIOUS),
            sound=sound.total(),
            false_alarms=sum(sound[grade] for grade in SERIOUS),
        )
