"""Retrograde analysis of one kind of material, together with the same with the sides exchanged.

Every position has a label (see `endgames.py`), the number of its moves that stay in this material
and are not yet known to lose, and the distance at which its label is `due` to be final, plus one.
With `State.plain` set, the draw counts are switched off.
"""

from ..native.lowlevel import RULES, export, inline, jit, popcount
from ..native.state import NOT_QUIET, State
from .board import play, step, turned
from .draws import counts_advanced_by
from .endgames import (
    LOST,
    choose,
    index_of,
    longest_defence,
    look_up,
    men_squares,
    one_move_earlier,
    wins,
)
from .movegen import legal_moves


@jit
def _placed(rank: int, pieces: int, squares: int) -> int:
    """The `rank`th way to put that many pieces on `squares`: the inverse of an index's digit."""
    chosen, highest_first, below = 0, turned(squares), popcount(squares)
    while pieces:
        below -= 1
        if choose(below, pieces) <= rank:
            rank -= choose(below, pieces)
            pieces -= 1
            chosen |= highest_first & -highest_first
        highest_first &= highest_first - 1
    return turned(chosen)


@inline
def _digits(material: int) -> tuple[int, int, int, int]:
    """How many ways there are to place the own men, the other men, and then each side's kings."""
    men, kings, other_men = material // 216, material // 36 % 6, material // 6 % 6
    free = popcount(RULES.board) - men - other_men
    return (
        choose(popcount(men_squares(0)), men),
        choose(popcount(men_squares(0)), other_men),
        choose(free, kings),
        choose(free - kings, material % 6),
    )


@jit
def _position(material: int, index: int) -> tuple[int, int, int]:
    """The position at an index, with White to move; all zero if two men share a square."""
    _, other_men_ways, kings_ways, other_kings_ways = _digits(material)
    index, other_kings_rank = divmod(index, other_kings_ways)
    index, kings_rank = divmod(index, kings_ways)
    men = _placed(index // other_men_ways, material // 216, men_squares(0))
    other_men = _placed(index % other_men_ways, material // 6 % 6, men_squares(1))
    if men & other_men:
        return 0, 0, 0
    free = RULES.board ^ men ^ other_men
    kings = _placed(kings_rank, material // 36 % 6, free)
    other_kings = _placed(other_kings_rank, material % 6, free ^ kings)
    return men | kings, other_men | other_kings, kings | other_kings


@export
def table_size(s: State, material: int) -> int:
    men, other_men, kings, other_kings = _digits(material)
    return men * other_men * kings * other_kings


@export
def start_table(s: State, material: int, base: int, first: int, end: int) -> int:
    """Label the positions `first` to `end` by their captures and crownings, which lead to tables
    that are already solved. The material's arrays begin at `base`."""
    for index in range(first, end):
        own, other, kings = _position(material, index)
        s.open_moves[base + index] = NOT_QUIET
        if not own:
            continue
        win, loss, staying, escapes = 0, LOST, 0, 0
        count = legal_moves(s, 0, own, other, kings, 0)
        for i in range(count):
            a, b, k = play(own, other, kings, 0, s.moves[i])
            if a == other and popcount(k) == popcount(kings):
                staying += 1
                continue
            running = counts_advanced_by(own, other, kings, a, b, k)
            label = one_move_earlier(s, look_up(s, a, b, k, 1), own, other, kings, running)
            if not label:
                escapes = 1
            elif wins(label):
                win = min(win or label, label)
            else:
                loss = longest_defence(loss, label)
        s.labels[base + index] = win or loss
        if not (count and s.moves[0] & other):
            s.open_moves[base + index] = staying + escapes if staying else 0
        if win or not (staying or escapes):
            s.due[base + index] = (win or loss) >> 24
    return 0


@jit
def _update_predecessor(
    s: State, base: int, label: int, own: int, other: int, kings: int, move: int
) -> None:
    """Pass a final label back to the position before Black's quiet `move`."""
    mover = other ^ move
    earlier_kings = kings ^ move if move & kings else kings
    at = base + index_of(mover, own, earlier_kings, 1)
    known = s.labels[at]
    if s.open_moves[at] == NOT_QUIET or not s.open_moves[at]:
        return
    if wins(known) and (wins(label) or known >> 24 <= label >> 24):
        return
    running = counts_advanced_by(mover, own, earlier_kings, own, other, kings)
    label = one_move_earlier(s, label, mover, own, earlier_kings, running)
    if wins(label):
        s.labels[at] = label = min(label, known) if wins(known) else label
        s.due[at] = label >> 24
    elif label:
        s.labels[at] = label = longest_defence(known, label)
        s.open_moves[at] -= 1
        if not s.open_moves[at]:
            s.due[at] = label >> 24


@export
def step_back(s: State, material: int, base: int, earlier_base: int, count: int) -> int:
    """Pass back the labels of that many positions, whose indexes are in `State.rows`."""
    for i in range(count):
        own, other, kings = _position(material, s.rows[i])
        label, empty = s.labels[base + s.rows[i]], RULES.board ^ own ^ other
        left = other
        while left:
            piece = left & -left
            left ^= piece
            for direction in range(0 if piece & kings else 2, 4):
                origin = step(piece, direction) & empty
                while origin:
                    _update_predecessor(s, earlier_base, label, own, other, kings, piece | origin)
                    origin = step(origin, direction) & empty if piece & kings else 0
    return 0
