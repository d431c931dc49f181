"""The unit that makes training data: it plays itself, and lists the weights of positions."""

from ..layout import FEATURE_COLUMNS
from ..native.lowlevel import RULES, export, inline, jit, mix, popcount
from ..native.state import MAX_EARLIER, MAX_GAME, MAX_PLY, State
from ..scores import PROVEN
from . import root
from .board import play
from .draws import KING_MOVES, advance, half_moves_left
from .evaluate import head, sum_rows
from .movegen import legal_moves

_OPENING_NOISE = 70
"""In the opening the players misjudge on purpose, so that no two games are alike."""
_NOISY_MOVE_ODDS = 4
"""Later, one move in this many is misjudged as much as in the opening. A search evaluates
many positions that follow bad moves, so the network must see such positions in training too."""
_DECISIVE, _DRAWISH = 600, 8
_SETTLED_PLIES = 12
"""A game ends once its score has been decisive, or drawish, for this long. A proven win
is played on as well. If it ended at once, won endings would leave fewer positions to learn from
than drawn ones, and the network would take them all for draws."""


@inline
def _random(s: State, below: int) -> int:
    s.random += 0x1E3779B97F4A7C15
    return (mix(mix(s.random, 0x3F58476D1CE4E5B9), 0x14D049BB133111EB) >> 8 & 0xFFFFFFFF) % below


@jit
def _choose(s: State, count: int, noise: int) -> int:
    """Search the root, whose moves are listed, and return the index of the one to play."""
    s.root_count = count
    for index in range(count):
        s.root_moves[index] = s.moves[index]
        s.root_bonus[index] = _random(s, noise + 1)
    s.table_age += 1
    root.begin(s)
    if count > 1:
        root.think(s)
    return s.root_order[0]


@inline
def _make(s: State, move: int) -> None:
    own, other, kings = play(s.own, s.other, s.kings, s.side, move)
    s.counts[0] = advance(s.counts[0], s.own, s.other, s.kings, own, other, kings)
    s.own, s.other, s.kings, s.side = own, other, kings, s.side ^ 1
    for back in range(s.counts[0] & KING_MOVES, 0, -1):
        s.keys[MAX_EARLIER - back] = s.keys[MAX_EARLIER - back + 1]


@export
def play_game(s: State, nodes: int, random_moves: int) -> int:
    """Play from the root to the end, and return the number of positions written to `State.rows`.

    A row is `own`, `other`, `kings`, and a word of `side` (bit 0), whether the position is quiet
    (1), whether it was searched (2), whether its move was misjudged (3), and the score (from 8).
    The last row's score is the result.
    """
    s.counts[0] = 0
    opening = 3 * RULES.size // 2
    decisive = drawish = 0
    for ply in range(MAX_GAME):
        row = 4 * ply
        s.rows[row], s.rows[row + 1], s.rows[row + 2] = s.own, s.other, s.kings
        count = legal_moves(s, 0, s.own, s.other, s.kings, s.side)
        if not count or half_moves_left(s.counts[0], s.own, s.other, s.kings) <= 0:
            s.rows[row + 3] = s.side | 4 | (0 if count else -PROVEN - MAX_PLY) << 8
            return ply + 1
        quiet = 0 if s.moves[0] & s.other else 2
        if ply < random_moves:
            s.rows[row + 3] = s.side | 8
            _choose(s, 1, 0)
            _make(s, s.moves[_random(s, count)])
            continue
        is_noisy = ply < opening or _random(s, _NOISY_MOVE_ODDS) == 0
        # Kings have many moves, so the same nodes would see far less.
        s.node_limit = 3 * nodes if s.own & s.kings and s.other & s.kings else nodes
        index = _choose(s, count, _OPENING_NOISE if is_noisy else 0)
        score = s.root_scores[index]
        if abs(score) < PROVEN:
            score -= s.root_bonus[index]
        s.rows[row + 3] = (
            s.side | quiet | (4 if count > 1 else 0) | (8 if is_noisy else 0) | score << 8
        )
        if count > 1:
            decisive = decisive + 1 if abs(score) > _DECISIVE else 0
            ending = s.own & s.kings and s.other & s.kings and popcount(s.own | s.other) < 10
            drawish = drawish + 1 if ending and abs(score) < _DRAWISH else 0
            if max(decisive, drawish) > _SETTLED_PLIES:
                return ply + 1
        _make(s, s.root_moves[index])
    return MAX_GAME


@export
def list_features(s: State, count: int) -> int:
    """For that many `State.rows`, write the rows of their weights to `State.features`, padded
    with -1, and with the number of their head in the last column."""
    for i in range(count):
        own, other, kings = s.rows[4 * i], s.rows[4 * i + 1], s.rows[4 * i + 2]
        s.list_end = 0
        sum_rows(s, own, other, kings, s.rows[4 * i + 3] & 1, True)
        for column in range(FEATURE_COLUMNS - 1):
            s.features[FEATURE_COLUMNS * i + column] = (
                s.moves[column] if column < s.list_end else -1
            )
        s.features[FEATURE_COLUMNS * (i + 1) - 1] = head(own, other, kings)
    return count
