"""Holds the coach's grades against those of a much longer search."""

import random
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from damka.coach.diagnosis import Diagnosis
from damka.coach.grades import A_MAN, DECIDED, SERIOUS, Grade, grade_of
from damka.coach.judging import graded
from damka.coach.searches import Searches
from damka.coach.weighing import is_doubtful, looks_wrong, weigh
from damka.engine import Engine
from damka.engine.interface import Line
from damka.rules import Board, Move

from .search_cache import searches_with

WEAKER_LEVELS = ("novice", "amateur", "easy", "medium")
LONGER = 20
SHARE = 1 / 2
"""Of a game's moves, so that the sample is spread over more games."""
THINNED = 8
"""Of the moves that look sound at a glance, one in so many is taken, and counts for them all."""
THINNED_AGAIN = 3
"""The same for the moves in which the coach itself sees no doubt. Longer searches cost the most."""
BEYOND_DOUBT = 0.4
"""A move that loses these chances and a man's worth by force needs no longer search."""
GLANCE = Searches(nodes=20_000)


class Case(NamedTuple):
    board: Board
    move: Move
    weight: int


class Comparison(NamedTuple):
    fen: str
    move: str
    given: Grade
    true: Grade
    weight: int = 1


def weak_moves(variant: str, seed: int) -> Iterator[Case]:
    """Moves from games between the weaker levels, without end.

    Forced moves and decided games are left out, as any coach would get those right.
    """
    chance = random.Random(seed)
    while True:
        engine, board = Engine(seed=chance.getrandbits(31), hash_mb=1), Board(variant)
        levels = {side: chance.choice(WEAKER_LEVELS) for side in ("white", "black")}
        while not board.outcome() and abs((best := GLANCE.best(board)).score) < DECIDED:
            move = engine.play(board, level=levels[board.turn])
            if len(board.legal_moves) > 1 and chance.random() < SHARE:
                if is_doubtful(board, best, GLANCE.best(board, [move])):
                    yield Case(board.copy(), move, 1)
                elif chance.random() < 1 / THINNED:
                    yield Case(board.copy(), move, THINNED)
            board.push(move)


def compare(cache: Path | None, nodes: int, against: int | None, case: Case) -> Comparison:
    """The coach's grade, and that of one search of `against` nodes, or else 20 times its own.

    A move that is thinned out has the weight 0.
    """
    board, move, weight = case
    searches = searches_with(cache, nodes)
    top = searches.best_two(board)
    best, chosen = weigh(searches, board, move, top)
    given, diagnosis = graded(board, top, best, chosen, searches)
    punishment = diagnosis and diagnosis.punishment()
    is_large = given.chances_before - given.chances_after >= BEYOND_DOUBT
    if is_large and best.score - chosen.score >= A_MAN and punishment and not punishment.choices:
        return Comparison(board.fen(), str(move), given.grade, given.grade, weight)
    if not is_doubtful(board, best, chosen):
        if zlib.crc32(board.fen().encode()) % THINNED_AGAIN:
            return Comparison(board.fen(), str(move), given.grade, given.grade, 0)
        weight *= THINNED_AGAIN
    rival = next(line.moves[0] for line in (best, *top) if line.moves[0] != move)
    lines = replace(searches, nodes=against or LONGER * nodes).compare(board, [rival, move])
    chosen = next(line for line in lines if line.moves[0] == move)
    true = _true_grade(searches, board, lines[0], chosen)
    return Comparison(board.fen(), str(move), given.grade, true, weight)


def _true_grade(searches: Searches, board: Board, best: Line, chosen: Line) -> Grade:
    """The grade by a long search's scores and refutation, with no allowance for short sight."""
    is_wrong = looks_wrong(board, best, chosen)
    punishment = Diagnosis(searches, board, best, chosen).punishment() if is_wrong else None
    loses = punishment is not None and punishment.gain.worth > 0
    return grade_of(board.rules, best.score, chosen.score, loses_material=loses, margin=0)


@dataclass(frozen=True)
class Agreement:
    """All but the first three are weighted: they count the moves that were thinned out, too."""

    moves: int
    sampled_blunders: int
    sampled_caught: int
    """Those of them that were called blunders."""
    blunders: int
    """By the longer search, as are the sound moves."""
    called_blunders: int
    called_mistakes_or_worse: int
    overcalled: int
    """Moves that were called blunders, and are anything less."""
    sound: int
    """Best or good."""
    false_alarms: int
    """Sound moves that were called a mistake or a blunder."""

    @classmethod
    def of(cls, comparisons: Iterable[Comparison]) -> "Agreement":
        sampled = list(comparisons)
        pairs = [(each.true, each.given) for each in sampled for _ in range(each.weight)]
        blunders = Counter(given for true, given in pairs if true == "blunder")
        sound = Counter(given for true, given in pairs if true in ("best", "good"))
        return cls(
            moves=len(sampled),
            sampled_blunders=sum(each.true == "blunder" for each in sampled),
            sampled_caught=sum(each.true == each.given == "blunder" for each in sampled),
            blunders=blunders.total(),
            called_blunders=blunders["blunder"],
            called_mistakes_or_worse=sum(blunders[grade] for grade in SERIOUS),
            overcalled=sum(given == "blunder" != true for true, given in pairs),
            sound=sound.total(),
            false_alarms=sum(sound[grade] for grade in SERIOUS),
        )
