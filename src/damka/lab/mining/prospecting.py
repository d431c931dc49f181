"""Plays fast games between weak players, and finds the positions in them that look like puzzles.

A lead to a gain is a position with a forcing shot, whether or not the player saw it, or one in
which the player suddenly saw a win by quieter means. A lead to a defence is one in which all
moves but one allow a shot. A lead to a saved draw is a sacrifice by the weaker side of an ending.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from damka.coach.lines import passed
from damka.engine.endgames.material import USUAL_PIECES
from damka.engine.scores import material_lead
from damka.engine.weights import Weights, shipped_file
from damka.lab.training import selfplay
from damka.lab.training.selfplay import Rows
from damka.rules import Position, RuleSet, rule_set
from damka.rules.movegen import capture_routes, legal_moves, quiet_moves
from damka.rules.replay import board_at

from .proving import Proof, prove, prove_defence
from .shots import Shot, shots_in, shots_in_rows
from .standards import FEW_PIECES, NOT_WINNING, WINNING

_GAME_NODES = (1, 1, 30, 1, 60)
"""A move, in turn by batch."""
_HOPELESS = -120
_NODES_A_TURN = 2_500
"""For the search that screens a lead."""
_LEADS_A_GAME = {0: 0.1, 1: 0.01, 2: 0.12}
"""How many leads are followed up, by their turns. Longer shots are rare, so all of them are."""
_OF_ONE_MOVE = 4
_THREATS_A_GAME = 1.5
_DEFENCES_A_GAME = 0.11
_FEWEST_MOVES = 4
"""With fewer to choose from, a defence can be guessed."""
_BEYOND_TABLES = 4
"""A saved draw starts with up to this many more pieces than the tables hold."""


def prospect(variant: str, seed: int, number: int, games: int) -> list[Proof]:
    """The candidates in one batch of games, with White to move. The same batch always repeats."""
    rules, nodes = rule_set(variant), _GAME_NODES[number % len(_GAME_NODES)]
    chance, weights = Random(f"{variant} {seed} {number}"), Weights.read(shipped_file(rules.size))
    batch = selfplay.Batch(variant, weights, games, nodes, chance.getrandbits(62))
    played = list(selfplay.games(batch))
    rows = _shuffled(np.concatenate([_after_safe_moves(game) for game in played]), chance)
    rows = rows[rows[:, 3] >> 8 > _HOPELESS]
    proofs = [
        *_gains(rules, rows, games),
        *_defences(rules, rows, games),
        *_saved_draws(rules, _shuffled(np.concatenate(played), chance)),
    ]
    return [proof for proof in proofs if proof]


def _after_safe_moves(game: Rows) -> Rows:
    """The positions with a choice, after a move whose player did not think that it lost."""
    words = game[:, 3]
    had_choice = words & selfplay.SEARCHED != 0
    felt_safe = had_choice & (words >> 8 >= -NOT_WINNING)
    return game[1:].compress(felt_safe[:-1] & had_choice[1:], axis=0)


def _shuffled(rows: Rows, chance: Random) -> Rows:
    """Each position once."""
    different = np.unique(rows[:, 0] * 31 + rows[:, 1] * 17 + rows[:, 2], return_index=True)[1]
    order = np.random.default_rng(chance.getrandbits(62)).permutation(different)
    return rows.take(order, axis=0)


def _gains(rules: RuleSet, rows: Rows, games: int) -> Iterator[Proof | None]:
    # A side that is ahead already wins in many ways, and one that is far behind in none.
    rows = rows[np.isin(_lead_in_pieces(rows), (-1, 0)) | (rows[:, 2] != 0)]
    turns, words = shots_in_rows(rules, rows)[:, 0], rows[:, 3]
    # A shot of one turn is a choice of captures, or else a mere step onto the last row.
    has_shot = turns > (words & selfplay.QUIET != 0)
    leads = _positions(rules, rows[has_shot | (turns == 0) & (words >> 8 >= WINNING)])
    leads = [lead for lead in leads if -3 <= material_lead(lead) <= 1]
    for position, shot in _rationed(leads, shots_in(rules, leads), games):
        board = board_at(rules, position)
        yield prove(board, _NODES_A_TURN * max(shot.turns, 2), shot.first_move(board))


def _rationed(
    leads: list[Position], shots: list[Shot], games: int
) -> Iterator[tuple[Position, Shot]]:
    """Sparse and crowded positions get a ration each, and no first move takes much of it."""
    taken = Counter[object]()
    for lead, shot in zip(leads, shots, strict=True):
        sort = shot.turns, (lead.white | lead.black).bit_count() <= FEW_PIECES
        idea = sort, shot.packed_move if shot.turns else lead
        if taken[sort] < games * _LEADS_A_GAME.get(shot.turns, 1) and taken[idea] < _OF_ONE_MOVE:
            taken.update([sort, idea])
            yield lead, shot


def _defences(rules: RuleSet, rows: Rows, games: int) -> Iterator[Proof | None]:
    level = rows[(_lead_in_pieces(rows) == 0) & (rows[:, 2] == 0)]
    level = level[level[:, 3] & selfplay.QUIET != 0]
    if_passed = np.column_stack([level[:, 1], level[:, 0], level[:, 2], level[:, 3] & 1 ^ 1])
    turns = shots_in_rows(rules, if_passed)[:, 0]
    # Plain attacks are far commoner than threats of a shot, which teach more.
    threatened = np.concatenate([level[turns > 1], level[turns == 1][: games // 10]])
    positions = _positions(rules, threatened[-round(games * _THREATS_A_GAME) :])
    moves = {position: quiet_moves(rules, position) for position in reversed(positions)}
    shots = iter(shots_in(rules, [each.after(move) for each in moves for move in moves[each]]))
    safe = {each: [move for move in moves[each] if not next(shots).turns] for each in moves}
    leads = (
        (position, safe[position][0])
        for position in moves
        if len(safe[position]) == 1 and len(moves[position]) >= _FEWEST_MOVES
        if _is_threatened(rules, position)
    )
    for position, move in islice(leads, round(games * _DEFENCES_A_GAME)):
        yield prove_defence(board_at(rules, position), 2 * _NODES_A_TURN, move)


def _is_threatened(rules: RuleSet, position: Position) -> bool:
    """A man that is about to crown is no riddle."""
    return not any(move.crowns for move in quiet_moves(rules, passed(position)))


def _saved_draws(rules: RuleSet, rows: Rows) -> Iterator[Proof | None]:
    most = USUAL_PIECES[rules.size]
    pieces = np.bitwise_count(rows[:, 0] | rows[:, 1])
    is_sparse = (most < pieces) & (pieces <= most + _BEYOND_TABLES)
    rows = rows[is_sparse & (_lead_in_pieces(rows) < 0) & (rows[:, 3] & selfplay.QUIET != 0)]
    for position in _positions(rules, rows):
        for move in quiet_moves(rules, position) if material_lead(position) < 0 else ():
            if _takes_more_back(rules, position.after(move), most):
                yield prove_defence(board_at(rules, position), 2 * _NODES_A_TURN, move)


def _takes_more_back(rules: RuleSet, offered: Position, most: int) -> bool:
    """Whether each way to take an offer is answered by a larger capture, into the tables."""
    return bool(capture_routes(rules, offered)) and all(
        any(
            len(answer.captured) > len(reply.captured)
            and (offered.white | offered.black).bit_count() - most
            <= len(answer.captured) + len(reply.captured)
            for answer in capture_routes(rules, offered.after(reply))
        )
        for reply in legal_moves(rules, offered)
    )


def _lead_in_pieces(rows: Rows) -> Rows:
    counts = np.bitwise_count(rows[:, :2]).astype(np.int64)
    return counts[:, 0] - counts[:, 1]


def _positions(rules: RuleSet, rows: Rows) -> list[Position]:
    """With the board turned round where Black is to move."""
    return [
        Position(other, own, kings, "black").mirrored(rules.geometry)
        if word & 1
        else Position(own, other, kings, "white")
        for own, other, kings, word in rows.tolist()
    ]
