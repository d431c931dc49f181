"""The search's speed on one thread and on two, and the node count that is its signature."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial

from damka.engine import Engine
from damka.lab.bench import Bench, Figure
from damka.lab.bench.frame import OURS
from damka.lab.bench.positions import boards
from damka.protocols.hub.client import HubPlayer
from damka.protocols.player import ForfeitError, Limit
from damka.rules import Board

Search = Callable[[Board, float], tuple[float, float]]
"""Searches a board for so many seconds; gives the nodes and the seconds that it counted."""

SIGNATURE_DEPTH = 14
_PATIENCE = 30
_TWO_THREADS = f"{OURS}, two threads"
_UNIT = "million nodes/s"


def measure(bench: Bench) -> Iterator[Figure]:
    positions = boards(bench.variant)
    depth = 6 if bench.quick else SIGNATURE_DEPTH
    yield Figure(f"Search signature, depth {depth}", signature(positions, depth), "nodes")
    searches: dict[str, Search] = {
        OURS: partial(_ours, Engine(tables=False)),
        _TWO_THREADS: partial(_ours, Engine(threads=2, tables=False)),
    }
    with ExitStack() as stack:
        for name, command in bench.hub_peers.items():
            player = stack.enter_context(closing(HubPlayer(command, {}, _PATIENCE)))
            searches[name] = partial(_theirs, name, player)
        # In turns, so that a busy spell of the machine falls on all alike.
        seconds = 0.02 if bench.quick else 0.5
        rounds = [
            {name: _speed(search, positions, seconds) for name, search in searches.items()}
            for _ in range(bench.repeats)
        ]
    best = {name: max(speeds[name] for speeds in rounds) for name in searches}
    both = best.pop(_TWO_THREADS)
    yield from (Figure("Search, one thread", speed, _UNIT, name) for name, speed in best.items())
    yield Figure("Search, two threads", both, _UNIT)
    yield Figure("Two threads against one", both / best[OURS], "x")


def signature(positions: Sequence[Board], depth: int) -> int:
    """The same on every machine: it changes only when the search or the weights do."""
    return sum(Engine(tables=False).analyse(board, depth=depth).nodes for board in positions)


def _speed(search: Search, positions: Sequence[Board], seconds: float) -> float:
    nodes, times = zip(*(search(board, seconds) for board in positions), strict=True)
    return float(sum(nodes) / sum(times) / 1e6)


def _ours(engine: Engine, board: Board, seconds: float) -> tuple[float, float]:
    engine.clear()
    found = engine.analyse(board, time=seconds)
    return found.nodes, found.seconds


def _theirs(name: str, player: HubPlayer, board: Board, seconds: float) -> tuple[float, float]:
    limit = Limit(time=seconds)
    try:
        player.start_game(board, board.turn, limit, seed=0)
        player.move(board, limit)
        return float(player.info["nodes"]), float(player.info["time"])
    except ForfeitError as error:
        raise ChildProcessError(f"{name} failed: {error}") from None
    except KeyError:
        raise ValueError(f"{name} reported no nodes and time: is its book on?") from None
