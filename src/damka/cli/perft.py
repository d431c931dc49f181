"""`damka perft`."""

from time import perf_counter
from typing import Annotated

import typer

from damka.rules import DEFAULT_VARIANT, Board

from .common import Fen, Json, Variant, print_json


def command(
    depth: Annotated[int, typer.Argument(help="Half-moves.")],
    variant: Variant = DEFAULT_VARIANT,
    fen: Fen = None,
    json: Json = False,
) -> None:
    """Count the positions some half-moves on, to check and time the move generator."""
    from damka.engine.perft import perft

    board = Board(variant, fen)
    perft(board, min(depth, 0))  # refuses a negative depth, and keeps compiling out of the time
    started = perf_counter()
    nodes = perft(board, depth)
    seconds = perf_counter() - started
    if json:
        print_json({"nodes": nodes, "seconds": seconds})
    else:
        print(f"{nodes} leaves in {seconds:.3f} s, {nodes / seconds / 1e6:.1f} million a second")
