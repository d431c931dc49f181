"""Pairing a round robin."""

from itertools import combinations

from .tournament import Tournament

Pair = tuple[int, int]
"""The ids of White and Black."""


def rounds_for(players: int) -> int:
    """How many rounds it takes for everybody to meet."""
    return players - 1 + players % 2


def next_round(tournament: Tournament) -> list[Pair]:
    """By the Berger tables, for as long as nobody has entered late."""
    if any(player.is_late for player in tournament.players):
        return _catch_up(tournament, _pairs_so_far(tournament))
    from caissify_pairings.engines.round_robin import berger_round

    ids = [player.id for player in tournament.players]
    numbers = berger_round(rounds_for(len(ids)) + 1, len(tournament.rounds) + 1)
    return [(ids[w - 1], ids[b - 1]) for w, b in numbers if max(w, b) <= len(ids)]


def length_of(tournament: Tournament) -> int:
    """How many rounds it will have in all."""
    if not any(player.is_late for player in tournament.players):
        return rounds_for(len(tournament.players))
    pairs, length = _pairs_so_far(tournament), len(tournament.rounds)
    while more := _catch_up(tournament, pairs):
        pairs, length = pairs + more, length + 1
    return length


def _pairs_so_far(tournament: Tournament) -> list[Pair]:
    return [board.players for each in tournament.rounds for board in each.boards]


def _catch_up(tournament: Tournament, pairs: list[Pair]) -> list[Pair]:
    """As many of the missing games as fit in a round. Those with most left to play go first."""
    import networkx

    ids = [player.id for player in tournament.players]
    missing = networkx.Graph(combinations(ids, 2))
    missing.remove_edges_from(pairs)
    for one, other, edge in missing.edges(data=True):
        edge["weight"] = missing.degree[one] + missing.degree[other]
    whites = dict.fromkeys(ids, 0)
    for white, black in pairs:
        whites[white] += 1
        whites[black] -= 1
    matching = sorted(map(sorted, networkx.max_weight_matching(missing)))
    return [(a, b) if whites[a] <= whites[b] else (b, a) for a, b in matching]
