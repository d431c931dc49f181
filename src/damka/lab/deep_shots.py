"""A benchmark of deep shots: positions from self-play with a long forced sacrifice that the coach's
search misses, and that a much longer search confirms."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from damka.engine import Engine, Line
from damka.engine.native.loader import load
from damka.engine.native.state import new_state
from damka.engine.weights import Weights, shipped, shipped_file
from damka.files import write_atomically
from damka.rules import Board, Move, Position, rule_set
from damka.rules.replay import board_at

from .mining.shots import Shot
from .pool import Pool
from .training import selfplay

_GAME_NODES = 10
"""The games are weak, as those have the most shots in them."""
_FEWEST_MEN = 8
_AIM = 120
_FEWEST_TURNS, _MOST_TURNS, _MOST_GIVEN = 5, 9, 6
_HASH_MB = 8
_SIEVES = 128, 16, 1
"""Most shots are seen by a search with this small a share of the nodes, which saves the others."""
_LONG = 10
"""The long search has this many times the nodes."""
_GAIN = 50
"""How much better than the move that was preferred the long search must find the shot."""


@dataclass(frozen=True)
class DeepShot:
    variant: str
    fen: str
    move: str
    turns: int
    """How many moves its player makes until it has gained."""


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


def is_found(nodes: int, shot: DeepShot) -> bool:
    return str(_best(Board(shot.variant, shot.fen), nodes).moves[0]) == shot.move


def _find(batch: Batch) -> tuple[Batch, list[DeepShot]]:
    """At most one from a game, where the same shot often stands for several moves."""
    missed = (
        next((shot for shot in shots if _is_missed(shot, batch.nodes)), None)
        for shots in _forcing_shots(batch)
    )
    return batch, [shot for shot in missed if shot]


def _forcing_shots(batch: Batch) -> Iterator[list[DeepShot]]:
    """For each game, the long shots that either side had or threatened, with level material."""
    rules, state = rule_set(batch.variant), new_state()
    seed = Random(f"deep shots {batch.variant} {batch.seed} {batch.number}").getrandbits(62)
    weights = Weights.read(shipped_file(rules.size))
    state.point("weights", shipped(rules.size).ctypes.data)
    for game in selfplay.games(
        selfplay.Batch(batch.variant, weights, batch.games, _GAME_NODES, seed)
    ):
        own, other = np.bitwise_count(game[:, :2]).T
        is_level = (own == other) & (own >= _FEWEST_MEN) & (game[:, 2] == 0)
        rows = game[is_level & (game[:, 3] & selfplay.QUIET != 0)]
        rows = np.concatenate([rows, rows[:, [1, 0, 2, 3]] ^ [0, 0, 0, 1]])
        found = rows.copy(order="C")
        state.point("rows", found.ctypes.data)
        load("playing", rules.name).find_shots(state, len(found), _AIM, _MOST_TURNS, _MOST_GIVEN)
        shots = []
        for index in np.flatnonzero(found[:, 0] >= _FEWEST_TURNS):
            shot = Shot(*found[index, :2].tolist())
            board = board_at(rules, _position(*rows[index].tolist()))
            shots.append(DeepShot(rules.name, board.fen(), str(shot.first_move(board)), shot.turns))
        yield shots


def _position(own: int, other: int, kings: int, word: int) -> Position:
    if word & 1:
        return Position(other, own, kings, "black")
    return Position(own, other, kings, "white")


def _is_missed(shot: DeepShot, nodes: int) -> bool:
    board = Board(shot.variant, shot.fen)
    move = board.parse(shot.move)
    for share in _SIEVES:
        preferred = _best(board, max(1, nodes // share))
        if preferred.moves[0] == move or preferred.score > _AIM:
            return False
    its, theirs = (_best(board, _LONG * nodes, [one]).score for one in (move, preferred.moves[0]))
    return its >= theirs + _GAIN


def _best(board: Board, nodes: int, moves: list[Move] | None = None) -> Line:
    """As the coach searches: afresh, and for two lines."""
    engine = Engine(hash_mb=_HASH_MB, tables=False)
    return engine.analyse(board, nodes=nodes, lines=2, moves=moves).lines[0]
