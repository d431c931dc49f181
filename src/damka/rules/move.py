"""A move, with every route by which it can be played."""

from .geometry import Square

Path = tuple[Square, ...]


class Move:
    """A legal move of some position. Treat it as immutable.

    Routes with the same start, end and victims are one move, so they compare equal. `path` is the
    start square and each landing of one route, and `captured` its victims in the order jumped.
    """

    __slots__ = ("_routes", "_sign", "_text", "captured", "crowned_at", "key", "path")

    def __init__(
        self,
        path: Path,
        captured: Path = (),
        crowned_at: int | None = None,
        sign: str = "-",
    ) -> None:
        self.path = path
        self.captured = captured
        self.crowned_at = crowned_at
        """The index in `path` of the landing that crowns a man, if one does."""
        self.key = (path[0].bit, path[-1].bit, sum([square.bit for square in captured]))
        """Start, end and victims, as bitboards: all that tells one move from another."""
        self._sign = sign
        self._text: str | None = None
        self._routes: list[Move] | None = None

    @property
    def start(self) -> Square:
        return self.path[0]

    @property
    def end(self) -> Square:
        return self.path[-1]

    @property
    def crowns(self) -> bool:
        return self.crowned_at is not None

    @property
    def routes(self) -> tuple[Path, ...]:
        """Every path that plays this move."""
        return tuple(move.path for move in self.by_route())

    def by_route(self) -> list["Move"]:
        """This move once for each of its routes."""
        return list(self._routes or (self,))

    def __str__(self) -> str:
        if self._text is None:
            self._text = self._sign.join([square.name for square in self.path])
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return self.key == other.key if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.key)


def merge_routes(routes: list[Move]) -> list[Move]:
    """One move for each set of equal routes: the first, which learns of the others."""
    groups: dict[tuple[int, int, int], list[Move]] = {}
    for route in routes:
        groups.setdefault(route.key, []).append(route)
    for group in groups.values():
        if len(group) > 1:
            for route in group:
                route._routes = group
    return [group[0] for group in groups.values()]
