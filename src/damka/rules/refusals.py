"""Saying why a move is illegal, since people take correct rules for bugs."""

from itertools import pairwise
from typing import Any

from .errors import IllegalMoveError
from .move import Move
from .movegen import capture_routes, jumps
from .notation import Written
from .position import Position
from .ruleset import RuleSet


def refusal(
    rules: RuleSet, position: Position, legal: list[Move], written: Written
) -> IllegalMoveError:
    """The error for a written move that fits none of the legal moves."""
    details: dict[str, Any]
    if not legal:
        code, why, details = "no-moves", f"{position.turn.title()} has no move left", {}
    elif not written.stops[0] & position.own:
        code, why, details = _not_own(rules, position, written)
    elif legal[0].captured:
        code, why, details = _wrong_capture(rules, position, legal, written)
    else:
        code, why, details = _wrong_step(rules, position, written)
    return IllegalMoveError(f"{written.text} is illegal: {why}", code, move=written.text, **details)


_Reason = tuple[str, str, dict[str, Any]]


def _not_own(rules: RuleSet, position: Position, written: Written) -> _Reason:
    start, *rest_of_file = rules.geometry.squares_of(written.stops[0])
    name = f"the {start.name[0]} file" if rest_of_file else start.name
    if not rest_of_file and start.bit & position.other:
        why = f"it is {position.turn.title()}'s move, and the piece on {name} is the other side's"
        return "not-your-piece", why, {"square": name}
    return "no-piece", f"{position.turn.title()} has no piece on {name}", {"square": name}


def _wrong_capture(
    rules: RuleSet, position: Position, legal: list[Move], written: Written
) -> _Reason:
    def begun(moves: list[Move]) -> list[Move]:
        return [
            move
            for move in moves
            if any(written.fits(path[:n]) for path in move.routes for n in range(2, len(path) + 1))
        ]

    def reason(code: str, why: str, moves: list[Move]) -> _Reason:
        names = [str(move) for move in moves]
        details = {
            "candidates": names,
            "squares": list(dict.fromkeys(move.start.name for move in moves)),
            "count": max(len(move.captured) for move in moves),
        }
        return code, f"{why} ({', '.join(names[:6])}{', …' if names[6:] else ''})", details

    if unfinished := begun(legal):
        return reason("capture-continues", "the capture must go on", unfinished)
    lands_badly = _is_chain_of_jumps(rules, position, written)
    same_piece = [move for move in legal if move.start.bit & written.stops[0]]
    only_lifted = any(written.stops == (m.start.bit,) * 2 for m in capture_routes(rules, position))
    if begun(capture_routes(rules, position)) or ((lands_badly or only_lifted) and not same_piece):
        why = f"a longer capture exists, and you must take the most: {len(legal[0].captured)}"
        return reason("longer-capture", why, legal)
    if lands_badly:
        why = "the capture must go on, so the king must land where it can"
        return reason("wrong-landing", why, same_piece)
    return reason("capture-compulsory", "capture is compulsory", legal)


def _is_chain_of_jumps(rules: RuleSet, position: Position, written: Written) -> bool:
    """Whether every hop jumps a piece, whatever else the rules demand."""
    geometry = rules.geometry
    if any(stop not in geometry.by_bit for stop in written.stops):
        return False
    path = [geometry.by_bit[stop] for stop in written.stops]
    king, prey = bool(path[0].bit & position.kings), position.other
    empty = geometry.mask & ~(position.white | position.black) | path[0].bit
    for here, there in pairwise(path):
        victims = [each for each, landings in jumps(here, king, prey, empty) if there in landings]
        if not victims:
            return False
        prey ^= victims[0].bit
        king |= rules.crowns_in_capture and bool(there.bit & geometry.crowning_row[position.turn])
    return True


def _wrong_step(rules: RuleSet, position: Position, written: Written) -> _Reason:
    start = next(rules.geometry.squares_of(written.stops[0] & position.own))
    end = rules.geometry.by_bit[written.stops[-1]]
    if end.bit & (position.white | position.black):
        return "occupied", f"square {end} is occupied", {"square": end.name}
    if len(written.stops) > 2:
        return "nothing-to-capture", "there is nothing to capture", {}
    if start.bit & position.kings:
        return "king-path", "a king moves along a free diagonal", {}
    if (end.row > start.row) == (position.turn == "white") and end.row != start.row:
        return "man-backward", "a man moves only forward, unless it captures", {}
    return "man-step", "a man moves one square diagonally forward", {}
