"""`damka analyse`."""

from typing import Annotated

import typer

from damka.engine import Analysis, Engine
from damka.engine.scores import half_moves_to_end
from damka.rules import DEFAULT_VARIANT, Board

from .common import Fen, Json, Variant, print_json, progress


def command(
    variant: Variant = DEFAULT_VARIANT,
    fen: Fen = None,
    time: Annotated[float | None, typer.Option(help="Seconds; 1 if no limit is given.")] = None,
    depth: Annotated[int | None, typer.Option(help="Half-moves.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Positions to look at.")] = None,
    lines: Annotated[int, typer.Option(help="How many of the best lines to show.")] = 1,
    threads: Annotated[int, typer.Option(help="Threads to search with.")] = 1,
    json: Json = False,
) -> None:
    """Show the best lines of a position. Scores are for the side to move."""
    board = Board(variant, fen)
    with progress("Analysing") as update:

        def show(so_far: Analysis) -> None:
            update(0, note=f"depth {so_far.depth}: {so_far.best} {_score(so_far.score)}")

        found = Engine(threads).analyse(
            board, time=time, depth=depth, nodes=nodes, lines=lines, on_depth=show
        )
    if json:
        best = [{"score": line.score, "moves": list(map(str, line.moves))} for line in found.lines]
        print_json(
            {"depth": found.depth, "nodes": found.nodes, "seconds": found.seconds, "lines": best}
        )
    elif not found.lines:
        print(f"The game is over: {board.turn.title()} has no move.")
    else:
        print(f"depth {found.depth}, {found.nodes:,} nodes in {found.seconds:.2f} s")
        for line in found.lines:
            print(f"{_score(line.score):>10}  {' '.join(map(str, line.moves))}")


def _score(score: int) -> str:
    half_moves = half_moves_to_end(score)
    if half_moves is None:
        return f"{score / 100:+.2f}"
    return f"{'win' if score > 0 else 'loss'} in {(half_moves + 1) // 2}"
