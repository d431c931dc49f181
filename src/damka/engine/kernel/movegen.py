"""The fast move generator. Lists go into `State.moves` from index `at`; the count is returned."""

from ..native.lowlevel import RULES, inline, jit, popcount, whole
from ..native.state import MAX_MOVES, State
from .board import last_row, step


@inline
def slide(pieces: int, direction: int, empty: int) -> int:
    """The free squares that kings reach in one direction."""
    shift = 5 + (direction & 1)
    reached, clear = pieces, empty
    for _ in range(3):  # each round doubles the distance covered: seven squares in all
        if direction < 2:
            reached |= reached << shift & clear
            clear &= clear << shift
        else:
            reached |= reached >> shift & clear
            clear &= clear >> shift
        shift *= 2
    reached |= step(reached, direction) & empty
    return step(reached, direction) & empty


@inline
def jumpers(prey: int, empty: int) -> int:
    """The squares from which a man could jump one of `prey`."""
    return (
        (empty << 5 & prey) << 5
        | (empty << 6 & prey) << 6
        | (empty >> 5 & prey) >> 5
        | (empty >> 6 & prey) >> 6
    )


@jit
def _king_jumpers(prey: int, empty: int) -> int:
    """The squares from which a king could jump one of `prey`."""
    squares = 0
    for direction in range(4):
        exposed = step(empty, direction) & prey
        squares |= step(exposed | slide(exposed, direction, empty), direction)
    return squares


@inline
def capturers(own: int, other: int, kings: int) -> int:
    """Those of `own` that can capture."""
    empty = RULES.board ^ own ^ other
    able = own & jumpers(other, empty)
    if own & kings:
        able |= own & kings & _king_jumpers(other, empty)
    return able


@inline
def _add_capture(s: State, ends: int, victims: int) -> None:
    if RULES.majority:
        taken = popcount(victims)
        if taken < s.most_taken:
            return
        if taken > s.most_taken:
            s.most_taken = taken
            s.list_end = s.list_start
    move = ends | victims
    for i in range(s.list_start, s.list_end):
        if s.moves[i] == move:
            return
    if s.list_end - s.list_start < MAX_MOVES:
        s.moves[s.list_end] = move
        s.list_end += 1


@jit
def _king_captures(s: State, start: int, square: int, prey: int, empty: int, victims: int) -> int:
    """Add the captures that go on from `square`, and say whether there is one. Jumped pieces
    leave `prey` but never join `empty`, so they block."""
    found = 0
    for direction in range(4):
        victim = step(square, direction)
        while victim & empty:
            victim = step(victim, direction)
        first = step(victim & prey, direction) & empty
        if not first:
            continue
        found = 1
        goes_on = 0
        landing = first
        while landing:
            goes_on |= _king_captures(s, start, landing, prey ^ victim, empty, victims | victim)
            landing = step(landing, direction) & empty
        landing = 0 if goes_on else first
        while landing:
            _add_capture(s, start | landing, victims | victim)
            landing = step(landing, direction) & empty
    return found


@jit
def _man_captures(
    s: State, start: int, square: int, prey: int, empty: int, victims: int, crowning: int
) -> int:
    """Add the captures that go on from `square`. There must be one."""
    for direction in range(4):
        victim = step(square, direction) & prey
        landing = step(victim, direction) & empty
        if not landing:
            continue
        left, taken = prey ^ victim, victims | victim
        if RULES.crowns_in_capture and landing & crowning:
            if not _king_captures(s, start, landing, left, empty, taken):
                _add_capture(s, start | landing, taken)
        elif landing & jumpers(left, empty):
            _man_captures(s, start, landing, left, empty, taken, crowning)
        else:
            _add_capture(s, start | landing, taken)
    return 0


@jit
def captures(s: State, at: int, able: int, own: int, other: int, kings: int, side: int) -> int:
    """The legal captures, given the pieces that are `able` to capture."""
    empty = RULES.board ^ own ^ other
    s.list_start = s.list_end = at
    s.most_taken = 0
    while able:
        start = able & -able
        able ^= start
        if start & kings:
            _king_captures(s, start, start, other, empty | start, whole(0))
        else:
            _man_captures(s, start, start, other, empty | start, whole(0), last_row(side))
    return s.list_end - at


@inline
def _man_moves(men: int, empty: int, side: int, shift: int) -> int:
    """For each step of `shift` bits that a man can make, the lower of its two squares."""
    return men & empty >> shift if side else men >> shift & empty


@inline
def quiet_moves(s: State, at: int, own: int, other: int, kings: int, side: int) -> int:
    empty = RULES.board ^ own ^ other
    end = at
    for shift in range(5, 7):
        lower = _man_moves(own & ~kings, empty, side, shift)
        while lower:
            square = lower & -lower
            lower ^= square
            s.moves[end] = square | square << shift
            end += 1
    left = own & kings
    while left:
        start = left & -left
        left ^= start
        for direction in range(4):
            target = step(start, direction) & empty
            while target:
                s.moves[end] = start | target
                end += 1
                target = step(target, direction) & empty
    return end - at


@inline
def count_quiet_moves(own: int, other: int, kings: int, side: int) -> int:
    empty = RULES.board ^ own ^ other
    men = own & ~kings
    count = popcount(_man_moves(men, empty, side, 5)) + popcount(_man_moves(men, empty, side, 6))
    if own & kings:
        for direction in range(4):
            count += popcount(slide(own & kings, direction, empty))
    return count


@inline
def can_step(own: int, other: int, kings: int, side: int) -> bool:
    """Whether there is a quiet move."""
    down, up = (own, own & kings) if side else (own & kings, own)
    return (down << 5 | down << 6 | up >> 5 | up >> 6) & (RULES.board ^ own ^ other) != 0


@jit
def legal_moves(s: State, at: int, own: int, other: int, kings: int, side: int) -> int:
    able = capturers(own, other, kings)
    if able:
        return captures(s, at, able, own, other, kings, side)
    return quiet_moves(s, at, own, other, kings, side)
