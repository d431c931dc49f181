"""A benchmark of deep shots: positions from self-play in which the coach's search prefers a move
that loses to a long forced sacrifice, as a much longer search confirms.

Which positions those are is partly chance, so any change to the search avoids some of them. To
compare two searches fairly, also count how many each of them yields from the same games.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from damka.engine import Engine, Line
from damka.engine.native.loader import load, new_state
from damka.engine.packing import packed
from damka.engine.weights import Weights, shipped, shipped_file
from damka.files import write_atomically
from damka.rules import Board, Move, Position, rule_set
from damka.rules.fen import write_fen

from .pool import Pool
from .training import selfplay

_GAME_NODES = 100
_LEVEL = 80
"""A move counts only if its player scored the position within this of level."""
_FEWEST_TURNS, _MOST_TURNS, _MOST_GIVEN = 4, 9, 10
_HASH_MB = 8
_LONG = 10
"""The long search has this many times the nodes."""
_LOSS = 60
"""How much worse than the best move the long search must find the blunder."""


@dataclass(frozen=True)
class DeepShot:
    variant: str
    fen: str
    blunder: str
    shot: str
    """The first move of the reply."""
    turns: int
    """How many moves the shot's player makes until it has gained."""


class Batch(NamedTuple):
    variant: str
    games: int
    nodes: int
    seed: int
    number: int


def collect(
    folder: Path, batches: list[Batch], pool: Pool, on_progress: Callable[[int], object]
) -> dict[str, list[DeepShot]]:
    """The batches' deep shots, in two halves: one to tune on, and one only to test with.

    Each batch is kept in the folder, and is not searched again. So a folder that was filled before
    a change to the search measures that change.
    """
    files = {batch: folder / f"{'-'.join(map(str, batch))}.json" for batch in batches}
    missing = [batch for batch in batches if not files[batch].exists()]
    for done, (batch, shots) in enumerate(pool.map(_find, missing), 1):
        write_atomically(files[batch], json.dumps([asdict(shot) for shot in shots]).encode())
        on_progress(len(batches) - len(missing) + done)
    found = (DeepShot(**row) for file in files.values() for row in json.loads(file.read_text()))
    different = list({shot.fen: shot for shot in found}.values())
    return {"tuning": different[::2], "testing": different[1::2]}


def _find(batch: Batch) -> tuple[Batch, list[DeepShot]]:
    return batch, [
        DeepShot(batch.variant, board.fen(), str(move), shot, turns)
        for board, move, shot, turns in _candidates(batch)
        if is_missed(board, move, batch.nodes)
    ]


def _candidates(batch: Batch) -> Iterator[tuple[Board, Move, str, int]]:
    """The moves of a batch's games that allowed a long forcing shot, with that and its turns."""
    rules, state = rule_set(batch.variant), new_state()
    seed = Random(f"deep shots {batch.variant} {batch.seed} {batch.number}").getrandbits(62)
    weights = Weights.read(shipped_file(rules.size))
    state.point("weights", shipped(rules.size).ctypes.data)
    games = selfplay.Batch(batch.variant, weights, batch.games, _GAME_NODES, seed)
    for game in selfplay.games(games):
        words = game[:-1, 3]
        had_choice = words & (wanted := selfplay.QUIET | selfplay.SEARCHED) == wanted
        plies = np.flatnonzero(had_choice & (abs(words >> 8) < _LEVEL))
        shots = game[plies + 1]
        state.point("rows", shots.ctypes.data)
        load("playing", rules.name).find_shots(
            state, len(shots), _LEVEL + _LOSS, _MOST_TURNS, _MOST_GIVEN
        )
        for ply, (turns, first) in zip(plies, shots[:, :2].tolist(), strict=True):
            if turns >= _FEWEST_TURNS:
                before, after = (
                    Board(rules.name, write_fen(rules.geometry, _position(*row)))
                    for row in game[ply : ply + 2].tolist()
                )
                ways = {before.position.after(move): move for move in before.legal_moves}
                shot = next(move for move in after.legal_moves if packed(move) == first)
                yield before, ways[after.position], str(shot), turns


def _position(own: int, other: int, kings: int, word: int) -> Position:
    if word & 1:
        return Position(other, own, kings, "black")
    return Position(own, other, kings, "white")


def is_missed(board: Board, move: Move, nodes: int) -> bool:
    """Whether a search of so many nodes prefers a move that a long search refutes."""
    if _best(board, nodes).moves[0] != move:
        return False
    others = [other for other in board.legal_moves if other != move]
    own, best = (_best(board, _LONG * nodes, moves).score for moves in ([move], others))
    return own <= best - _LOSS


def is_avoided(nodes: int, shot: DeepShot) -> bool:
    """Whether today's search prefers another move to the blunder."""
    return str(_best(Board(shot.variant, shot.fen), nodes).moves[0]) != shot.blunder


def _best(board: Board, nodes: int, moves: list[Move] | None = None) -> Line:
    """As the coach searches: afresh, and for two lines."""
    engine = Engine(hash_mb=_HASH_MB, tables=False)
    return engine.analyse(board, nodes=nodes, lines=2, moves=moves).lines[0]
