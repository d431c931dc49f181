"""Checking a sample of each endgame table against a search, with the rules as the referee."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from damka.engine import Engine
from damka.engine.endgames.material import Material, pairs
from damka.engine.results import Ending, move_endings
from damka.engine.scores import half_moves_to_end
from damka.rules import Board, FenError, Position, RuleSet
from damka.rules.replay import board_at

Probe = Callable[[Board], Ending | None]

_NODES = 20_000
"""For the search, which uses no tables."""


def check(
    rules: RuleSet, pieces: int, samples: int, probe: Probe, tally: Counter[str]
) -> Iterator[str]:
    """The faults in so many random positions of each table. `tally` counts what was checked."""
    random, engine = Random(1), Engine(hash_mb=1, tables=False)
    for material in (each for pair in pairs(pieces) for each in pair):
        tally["tables"] += 1
        for _ in range(samples):
            board = _random_board(rules, material, random)
            if (claim := probe(board)) is None:
                yield f"{board.fen()}: table {material.name} has no answer"
                break
            tally["positions"] += 1
            proven = half_moves_to_end(score := engine.analyse(board, nodes=_NODES).score)
            if proven is not None:
                tally["proven by the search"] += 1
                # The search may miss the fastest way, but cannot find a faster one.
                result = "win" if score > 0 else "loss"
                if claim.result != result or (claim.half_moves or 0) > proven:
                    yield f"{board.fen()}: {claim}, but the search finds a {result} in {proven}"
            tally["played to the end"] += claim.result != "draw"
            if fault := _played_out(board, claim, probe):
                yield f"{board.start_fen}: {claim}, but {fault}"


def _played_out(board: Board, claim: Ending, probe: Probe) -> str | None:
    """What is wrong with a claim when both sides play their best moves. For a draw, one of them."""
    mover = board.turn
    while not (outcome := board.outcome()):
        move, best = next(iter(move_endings(board, probe).items()))
        if not board.moves and best != claim:
            return f"its best move, {move}, gives {best}"
        if claim.result == "draw":
            return None
        board.push(move)
    result = "draw" if not outcome.winner else "win" if outcome.winner == mover else "loss"
    if (result, len(board.moves)) != (claim.result, claim.half_moves or 0):
        return f"best play ends in a {result} after {len(board.moves)}"
    return None


def _random_board(rules: RuleSet, material: Material, random: Random) -> Board:
    while True:
        bits = (square.bit for square in random.sample(rules.geometry.squares, sum(material)))
        men, kings, other_men, other_kings = (sum(next(bits) for _ in range(n)) for n in material)
        position = Position(men | kings, other_men | other_kings, kings | other_kings, "white")
        with suppress(FenError):  # a man stands where it would be a king
            return board_at(rules, position)
