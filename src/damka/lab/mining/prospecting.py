"""Plays fast games between weak players, and finds the positions after their mistakes.

A lead is a position with a forcing shot, whether or not the player saw it, or one in which the
player suddenly saw a win by quieter means.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from damka.engine.native.loader import load, new_state
from damka.engine.native.state import BY_MATERIAL
from damka.engine.packing import packed
from damka.engine.weights import Weights, shipped_file
from damka.lab.training import selfplay
from damka.lab.training.selfplay import Rows
from damka.rules import Board, Position, RuleSet, rule_set
from damka.rules.fen import write_fen

from .proving import Proof, prove
from .standards import FEW_PIECES, LONGEST, NOT_WINNING, WINNING

_GAME_NODES = (1, 1, 30, 1, 60)
"""A move, in turn by batch."""
_HOPELESS = -120
_NODES_A_TURN = 2_500
"""For the search that screens a lead."""
_LEADS_A_GAME = {0: 0.1, 1: 0.02, 2: 0.05, 3: 0.05, 4: 0.06}
"""How many leads are followed up, by their turns. Longer shots are rare, so all of them are."""
_OF_ONE_MOVE = 4
_MOST_GIVEN = 6
"""In men. A shot that is further behind than this is given up."""


class Lead(NamedTuple):
    row: list[int]
    turns: int
    """Of the shot, or 0 where there is none."""
    move: int


def prospect(variant: str, seed: int, number: int, games: int) -> list[Proof]:
    """The candidates in one batch of games, with White to move. The same batch always repeats."""
    rules, nodes = rule_set(variant), _GAME_NODES[number % len(_GAME_NODES)]
    chance, weights = Random(f"{variant} {seed} {number}"), Weights.read(shipped_file(rules.size))
    batch = selfplay.Batch(variant, weights, games, nodes, chance.getrandbits(62))
    rows = np.concatenate([_after_safe_moves(game) for game in selfplay.games(batch)])
    rows = rows[np.unique(rows[:, :3], axis=0, return_index=True)[1]]
    leads = _leads(variant, rows[rows[:, 3] >> 8 > _HOPELESS])
    chance.shuffle(leads)
    return [proof for lead in _rationed(leads, games) if (proof := _screen(rules, lead))]


def _after_safe_moves(game: Rows) -> Rows:
    """The positions with a choice, after a move whose player did not think that it lost."""
    words = game[:, 3]
    had_choice = words & selfplay.SEARCHED != 0
    felt_safe = had_choice & (words >> 8 >= -NOT_WINNING)
    return game[1:].compress(felt_safe[:-1] & had_choice[1:], axis=0)


def _leads(variant: str, rows: Rows) -> list[Lead]:
    found, state = rows.copy(), new_state()
    state.point("rows", found.ctypes.data)
    load("playing", variant).find_shots(
        state, len(rows), BY_MATERIAL, (LONGEST + 1) // 2, _MOST_GIVEN
    )
    turns, words = found[:, 0], rows[:, 3]
    # A shot of one turn is a choice of captures, or else a mere step onto the last row.
    has_shot = turns > (words & selfplay.QUIET != 0)
    kept = has_shot | (turns == 0) & (words >> 8 >= WINNING)
    pairs = zip(rows[kept].tolist(), found[kept, :2].tolist(), strict=True)
    return [Lead(row, *shot) for row, shot in pairs]


def _rationed(leads: list[Lead], games: int) -> Iterator[Lead]:
    """Sparse and crowded positions get a ration each, and no first move takes much of it."""
    taken = Counter[object]()
    for lead in leads:
        is_sparse = (lead.row[0] | lead.row[1]).bit_count() <= FEW_PIECES
        sort, idea = (lead.turns, is_sparse), (lead.turns, is_sparse, lead.move or lead.row[0])
        if taken[sort] < games * _LEADS_A_GAME.get(lead.turns, 1) and taken[idea] < _OF_ONE_MOVE:
            taken.update([sort, idea])
            yield lead


def _screen(rules: RuleSet, lead: Lead) -> Proof | None:
    own, other, kings, word = lead.row
    geometry, move = rules.geometry, lead.move
    position = Position(own, other, kings, "white")
    if word & 1:
        position = Position(other, own, kings, "black").mirrored(geometry)
        move = sum(geometry.opposite(square).bit for square in geometry.squares_of(move))
    board = Board(rules.name, write_fen(geometry, position))
    first = next((legal for legal in board.legal_moves if packed(legal) == move), None)
    return prove(board, _NODES_A_TURN * max(lead.turns, 2), first)
