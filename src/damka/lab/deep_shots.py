"""A benchmark of deep shots: positions from self-play with a long forced sacrifice that the coach's
search misses without its search of forcing moves, and that a much longer search confirms."""

import json
import threading
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from damka.coach.searches import HASH_MB
from damka.engine import Analysis, Stop
from damka.engine.limits import Limits
from damka.engine.native.loader import load
from damka.engine.native.state import new_state
from damka.engine.packing import bitboards
from damka.engine.threads import SearchThreads
from damka.engine.weights import Weights, shipped, shipped_file
from damka.files import write_atomically
from damka.rules import Board, Move, Position, RuleSet, rule_set
from damka.rules.movegen import capture_routes, quiet_moves
from damka.rules.replay import board_at

from .mining.shots import Shot
from .pool import Pool
from .training import selfplay

_GAME_NODES = 10
"""The games are weak, as those have the most shots in them."""
_FEWEST_MEN = 8
_AIM = 120
_FEWEST_TURNS, _MOST_TURNS, _MOST_GIVEN = 5, 9, 6
_NODES_A_TRY, _MOST_TRIES = 150, 30
"""A game is played on once for each so many nodes that its shot has taken the search."""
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


class _ThreadsOwn(threading.local):
    def __init__(self) -> None:
        self.threads, self.state = SearchThreads(1, HASH_MB, tables=False), new_state()


_own = _ThreadsOwn()


def collect(
    folder: Path, batches: list[Batch], pool: Pool, on_progress: Callable[[int], object]
) -> dict[str, list[DeepShot]]:
    """The batches' deep shots, in two halves: one to tune on, and one only to test with.

    Each batch is kept in the folder, and is not searched again.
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
    found = _search(Board(shot.variant, shot.fen), Limits(nodes=nodes))
    return str(found.best) == shot.move


def _find(batch: Batch) -> tuple[Batch, list[DeepShot]]:
    """At most one from a game, where the same shot often stands for several moves."""
    rules = rule_set(batch.variant)
    seed = Random(f"deep shots {batch.variant} {batch.seed} {batch.number}").getrandbits(62)
    weights, found = Weights.read(shipped_file(rules.size)), []
    for game in selfplay.games(selfplay.Batch(rules.name, weights, batch.games, _GAME_NODES, seed)):
        own, other = np.bitwise_count(game[:, :2]).T
        is_level = (own == other) & (own >= _FEWEST_MEN) & (game[:, 2] == 0)
        rows = game[is_level & (game[:, 3] & selfplay.QUIET != 0)]
        # What a side threatens counts too.
        rows = np.concatenate([rows, rows[:, [1, 0, 2, 3]] ^ [0, 0, 0, 1]])
        if shot := _missed(rules, rows, batch.nodes):
            found.append(shot)
    return batch, found


def _missed(rules: RuleSet, rows: selfplay.Rows, nodes: int) -> DeepShot | None:
    """A shot that so many nodes miss, in these positions or a few quiet moves on from them.

    The game is played on from whichever shot has taken the search longest, for as long as that
    is worth it.
    """
    efforts: dict[DeepShot, int] = {}
    tried: set[DeepShot] = set()
    while True:
        for shot in _long_shots(rules, rows):
            if shot not in efforts:
                efforts[shot] = _effort(shot, nodes)
                if efforts[shot] >= nodes:
                    return shot if _is_sound(shot, nodes) else None
        hardest = max((s for s in efforts if s not in tried), key=efforts.__getitem__, default=None)
        if hardest is None or len(tried) >= min(efforts[hardest] / _NODES_A_TRY, _MOST_TRIES):
            return None
        tried.add(hardest)
        rows = _a_move_later(Board(rules.name, hardest.fen))


def _long_shots(rules: RuleSet, rows: selfplay.Rows) -> Iterator[DeepShot]:
    found, state = rows.copy(order="C"), _own.state
    state.point("weights", shipped(rules.size).ctypes.data)
    state.point("rows", found.ctypes.data)
    load("playing", rules.name).find_shots(state, len(found), _AIM, _MOST_TURNS, _MOST_GIVEN)
    for index in np.flatnonzero(found[:, 0] >= _FEWEST_TURNS):
        shot = Shot(*found[index, :2].tolist())
        board = board_at(rules, _position(*rows[index].tolist()))
        yield DeepShot(rules.name, board.fen(), str(shot.first_move(board)), shot.turns)


def _a_move_later(board: Board) -> selfplay.Rows:
    """The positions after a quiet move of each side, with no capture due."""
    positions = [board.position]
    for _ in range(2):
        later = (each.after(move) for each in positions for move in quiet_moves(board.rules, each))
        positions = [each for each in later if not capture_routes(board.rules, each)]
    return np.array([bitboards(each) for each in positions], np.int64).reshape(-1, 4)


def _position(own: int, other: int, kings: int, word: int) -> Position:
    if word & 1:
        return Position(other, own, kings, "black")
    return Position(own, other, kings, "white")


def _effort(shot: DeepShot, nodes: int) -> int:
    """The nodes until the search, unaided, plays the shot or wins as much in another way."""
    stop = Stop()

    def look(found: Analysis) -> None:
        if str(found.best) == shot.move or found.score > _AIM:
            stop.set()

    limits = Limits(nodes=nodes, shots=False)
    return _search(Board(shot.variant, shot.fen), limits, stop=stop, on_depth=look).nodes


def _is_sound(shot: DeepShot, nodes: int) -> bool:
    """Whether a long search finds the shot clearly better than what the short one plays."""
    board = Board(shot.variant, shot.fen)
    preferred = _search(board, Limits(nodes=nodes, shots=False)).lines[0].moves[0]
    if preferred == (move := board.parse(shot.move)):
        return False
    best, other = _search(board, Limits(nodes=_LONG * nodes), [move, preferred]).lines
    return best.moves[0] == move and best.score >= other.score + _GAIN


def _search(
    board: Board, limits: Limits, moves: list[Move] | None = None, **watching: Any
) -> Analysis:
    """As the coach searches: afresh, and for two lines."""
    threads, weights = _own.threads, shipped(board.rules.size)
    threads.clear()
    return threads.search(board, weights, limits, moves or board.legal_moves, lines=2, **watching)
