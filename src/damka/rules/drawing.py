"""A position as an SVG picture. It lies among the rules so that a board can draw itself."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from .fen import write_fen
from .geometry import Geometry, Square
from .move import Path
from .position import Piece, Position

_CELL = 100
_MARGIN = 36
_HEAD = 30
_LIGHT, _DARK, _INK, _ARROW = "#f0dfc0", "#a9794e", "#2b2118", "#15803d"
_FILLS = {"w": ("#fbf8f1", "#5c5145"), "b": ("#2a2725", "#e8dcc6")}
"""A side's piece, and the ring that marks its king."""

_Point = tuple[float, float]


def draw(
    geometry: Geometry,
    position: Position,
    arrows: Iterable[tuple[Path, Path]] = (),
    flipped: bool = False,
    coordinates: bool = True,
    size: int = 480,
) -> str:
    """Each arrow is the squares that it goes through, and the victims to cross out."""
    canvas = _Canvas(geometry, flipped)
    margin = _MARGIN if coordinates and canvas.geometry.algebraic else 2
    side = canvas.side + 2 * margin
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
        f'viewBox="{-margin} {-margin} {side} {side}" role="img" font-family="sans-serif">',
        f"<title>{write_fen(geometry, position)}</title>",
        f'<rect x="{-margin}" y="{-margin}" width="{side}" height="{side}" fill="{_LIGHT}"/>',
        *canvas.squares(),
        *(
            canvas.piece(square, piece)
            for square in geometry.squares
            if (piece := position.piece_at(square))
        ),
        *(canvas.coordinates() if coordinates else ()),
        *(canvas.arrow(*arrow) for arrow in arrows),
        "</svg>\n",
    ]
    return "\n".join(parts)


class _Canvas:
    def __init__(self, geometry: Geometry, flipped: bool) -> None:
        self.geometry, self.flipped = geometry, flipped
        self.side = geometry.size * _CELL

    def centre(self, square: Square) -> _Point:
        return self._along(square.col), self._along(square.row)

    def _along(self, index: int) -> int:
        middle = index * _CELL + _CELL // 2
        return self.side - middle if self.flipped else middle

    def squares(self) -> Iterator[str]:
        corners = (
            (x - _CELL // 2, y - _CELL // 2) for x, y in map(self.centre, self.geometry.squares)
        )
        cells = "".join(f"M{x} {y}h{_CELL}v{_CELL}h-{_CELL}z" for x, y in corners)
        yield f'<path d="{cells}" fill="{_DARK}"/>'
        yield (
            f'<rect width="{self.side}" height="{self.side}" fill="none" stroke="{_INK}" '
            'stroke-width="4"/>'
        )

    def piece(self, square: Square, piece: Piece) -> str:
        x, y = self.centre(square)
        fill, ring = _FILLS[piece.lower()]
        shapes = (
            f'<circle cx="{x}" cy="{y}" r="37" fill="{fill}" stroke="{_INK}" stroke-width="3"/>'
        )
        if piece.isupper():
            shapes += (
                f'<circle cx="{x}" cy="{y}" r="20" fill="none" stroke="{ring}" stroke-width="7"/>'
            )
        return f'<g class="piece" data-square="{square}" data-piece="{piece}">{shapes}</g>'

    def coordinates(self) -> Iterator[str]:
        if not self.geometry.algebraic:
            yield '<g font-size="22" fill="#fff">'
            for square in self.geometry.squares:
                x, y = self.centre(square)
                yield f'<text x="{x - 48}" y="{y - 31}">{square}</text>'
        else:
            yield f'<g font-size="26" fill="{_INK}" text-anchor="middle">'
            for square in self.geometry.squares_of(self.geometry.long_diagonal):
                x, y = self.centre(square)
                yield f'<text x="{x}" y="{self.side + 27}">{square.name[0]}</text>'
                yield f'<text x="{-_MARGIN // 2}" y="{y + 9}">{square.name[1]}</text>'
        yield "</g>"

    def arrow(self, path: tuple[Square, ...], captured: tuple[Square, ...]) -> str:
        hops = [there for here, there in pairwise(path) if here != there]
        *points, tip = map(self.centre, [path[0], *hops])
        length = math.dist(points[-1], tip)
        dx, dy = (_HEAD * (tip[axis] - points[-1][axis]) / length for axis in (0, 1))
        base = (tip[0] - 1.2 * dx, tip[1] - 1.2 * dy)
        wings = [(base[0] + side * dy, base[1] - side * dx) for side in (0.8, -0.8)]
        crosses = "".join(
            f"M{x - 20} {y}h40M{x} {y - 20}v40" for x, y in map(self.centre, captured)
        )
        return (
            f'<g class="arrow" opacity="0.85"><polyline points="{_points([*points, base])}" '
            f'fill="none" stroke="{_ARROW}" stroke-width="14" stroke-linejoin="round" '
            f'stroke-linecap="round"/><polygon points="{_points([tip, *wings])}" fill="{_ARROW}"/>'
            + (f'<path d="{crosses}" stroke="#ef4444" stroke-width="9"/>' if crosses else "")
            + "</g>"
        )


def _points(points: list[_Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
