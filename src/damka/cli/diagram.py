"""`damka diagram`: a picture of a position."""

from pathlib import Path
from typing import Annotated

import typer

from damka.diagram import MAX_SIZE, svg
from damka.rules import DEFAULT_VARIANT, Board

from .common import Fen, Variant


def command(
    variant: Variant = DEFAULT_VARIANT,
    fen: Fen = None,
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="FILE.svg", help="- is standard output.")
    ] = "-",
    arrows: Annotated[
        list[str] | None,
        typer.Option("--arrow", metavar="MOVE", help="An arrow, such as 32-28. May be repeated."),
    ] = None,
    flip: Annotated[bool, typer.Option("--flip", help="Put Black at the bottom.")] = False,
    coordinates: Annotated[bool, typer.Option(help="Name the squares.")] = True,
    size: Annotated[int, typer.Option(min=1, max=MAX_SIZE, help="The side, in pixels.")] = 480,
) -> None:
    """Draw a position as SVG."""
    if Path(output).suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".pdf"):
        raise ValueError(f"{output}: diagrams are SVG, so give the file the ending .svg")
    board = Board(variant, fen)
    picture = svg(board, arrows or (), flipped=flip, coordinates=coordinates, size=size)
    if output == "-":
        print(picture, end="")
    else:
        Path(output).write_text(picture, encoding="utf-8")
