"""The readable move generator. Unlike the kernel's, it knows the routes of a capture."""

from collections.abc import Iterator
from functools import cache

from .geometry import Geometry, Square
from .move import Move, Path, merge_routes
from .position import Color, Position
from .ruleset import RuleSet


def legal_moves(rules: RuleSet, position: Position) -> list[Move]:
    """Every legal move, in the order of the start squares."""
    routes = capture_routes(rules, position)
    if not routes:
        return quiet_moves(rules, position)
    if len(routes) == 1:
        return routes
    if rules.majority:
        most = max(len(route.captured) for route in routes)
        routes = [route for route in routes if len(route.captured) == most]
    return merge_routes(routes)


def quiet_moves(rules: RuleSet, position: Position) -> list[Move]:
    """The moves that capture nothing, whether or not a capture forbids them."""
    white, black, kings, turn = position
    empty = rules.geometry.mask ^ white ^ black
    if turn == "white":
        movers = white & (kings | empty << 5 | empty << 6)
    else:
        movers = black & (kings | empty >> 5 | empty >> 6)
    steps, slides = _man_steps(rules.geometry, turn), _king_slides(rules.geometry)
    moves = []
    while movers:
        bit = movers & -movers
        movers ^= bit
        if bit & kings:
            for ray in slides[bit]:
                for target, move in ray:
                    if not target & empty:
                        break
                    moves.append(move)
        else:
            for target, move in steps[bit]:
                if target & empty:
                    moves.append(move)
    return moves


def capture_routes(rules: RuleSet, position: Position) -> list[Move]:
    """Every complete route of a capture, before the majority rule and before merging."""
    white, black, kings, turn = position
    own, prey = (white, black) if turn == "white" else (black, white)
    empty = rules.geometry.mask ^ white ^ black
    men_that_can = (
        (empty << 5 & prey) << 5
        | (empty << 6 & prey) << 6
        | (empty >> 5 & prey) >> 5
        | (empty >> 6 & prey) >> 6
    )
    movers = own & (kings | men_that_can)
    if not movers:
        return []
    routes: list[Move] = []
    for start in rules.geometry.squares_of(movers):
        # The start square is free for the whole move, so a route may cross it or end on it.
        walk = _Walk(rules, turn, empty | start.bit, routes)
        walk.extend((start,), (), prey, bool(start.bit & kings), None)
    return routes


def jumps(square: Square, king: bool, prey: int, empty: int) -> Iterator[tuple[Square, Path]]:
    """Each piece that can be jumped from a square, with the free squares to land on behind it."""
    for ray in square.rays:
        at = 0
        while king and at < len(ray) and ray[at].bit & empty:
            at += 1
        if at + 1 < len(ray) and ray[at].bit & prey and ray[at + 1].bit & empty:
            beyond = at + 2
            while king and beyond < len(ray) and ray[beyond].bit & empty:
                beyond += 1
            yield ray[at], ray[at + 1 : beyond]


class _Walk:
    """Follows one piece's captures. Jumped pieces leave `prey` but never join `empty`: they stay
    on the board and block, which is the Turkish stroke."""

    __slots__ = ("empty", "last_row", "routes", "rules")

    def __init__(self, rules: RuleSet, turn: Color, empty: int, routes: list[Move]) -> None:
        self.rules, self.empty, self.routes = rules, empty, routes
        self.last_row = rules.geometry.crowning_row[turn]

    def extend(
        self, path: Path, captured: Path, prey: int, king: bool, crowned_at: int | None
    ) -> bool:
        """Record every route that goes on from `path`, and say whether there was one."""
        found = False
        for victim, landings in jumps(path[-1], king, prey, self.empty):
            found = True
            taken = (*captured, victim)
            arrives = not king and bool(landings[0].bit & self.last_row)
            if_it_ends = len(path) if arrives else crowned_at
            flies = king or (arrives and self.rules.crowns_in_capture)
            goes_on = False
            for landing in landings:
                goes_on |= self.extend(
                    (*path, landing), taken, prey ^ victim.bit, flies, if_it_ends if flies else None
                )
            # A king may stop only if none of its landings lets the capture go on.
            if not goes_on:
                sign = self.rules.capture_sign
                self.routes += [Move((*path, end), taken, if_it_ends, sign) for end in landings]
        return found


_Steps = tuple[tuple[int, Move], ...]


@cache
def _man_steps(geometry: Geometry, turn: Color) -> dict[int, _Steps]:
    last_row = geometry.crowning_row[turn]
    return {
        square.bit: tuple(
            (ray[0].bit, Move((square, ray[0]), crowned_at=1 if ray[0].bit & last_row else None))
            for ray in (square.rays[:2] if turn == "white" else square.rays[2:])
            if ray
        )
        for square in geometry.squares
    }


@cache
def _king_slides(geometry: Geometry) -> dict[int, tuple[_Steps, ...]]:
    return {
        square.bit: tuple(tuple((to.bit, Move((square, to))) for to in ray) for ray in square.rays)
        for square in geometry.squares
    }
