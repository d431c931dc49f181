"""Pairing a Swiss round: FIDE's Dutch system, by the caissify-pairings library.

Two things are added to it. Its time grows faster than the cube of the number of players, so a
large field is cut into sections, which it pairs one by one. And it looks only one round ahead, so
with few players and many rounds its pairing is checked for leaving the later rounds possible.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, count

from damka.errors import ConflictError
from damka.rules import Color

from .cards import Entry, cards_of, total
from .round_robin import Pair
from .tournament import WIN, Tournament

WHOLE_FIELD = 64
"""Up to this many players are paired as one field."""
_SECTION_BOARDS = 16
_SEARCH_STEPS = 20_000
_BYE = 0
"""The id of a stand-in who makes an odd field even. Whoever is paired with it has the bye."""


@dataclass(frozen=True)
class _Entrant:
    id: int
    number: int
    points: int
    card: list[Entry]
    colors: list[Color]
    floats: list[str]

    @property
    def must_have(self) -> Color | None:
        """Nobody has a colour three times running, or three times more than the other."""
        lead = self.colors.count("white") - self.colors.count("black")
        if lead > 1 or self.colors[-2:] == ["white", "white"]:
            return "black"
        return "white" if lead < -1 or self.colors[-2:] == ["black", "black"] else None

    def clashes_with(self, other: "_Entrant") -> bool:
        return self.must_have is not None and self.must_have == other.must_have

    def count(self, kind: str) -> int:
        """How many rounds of this kind gave the player points."""
        return sum(entry.kind == kind and entry.points > 0 for entry in self.card)


Met = set[frozenset[int]]


def next_round(tournament: Tournament) -> list[Pair]:
    """The boards, the leaders first. Of an odd number of players one is left out, for the bye."""
    field = _entrants(tournament)
    if len(field) < 2:
        raise ConflictError("A round needs at least two players.", "too_few_players")
    met = {
        frozenset((each.id, entry.opponent or _BYE))
        for each in field.values()
        for entry in each.card
        if entry.kind in ("played", "bye")
    }
    ids = [*field, _BYE] if len(field) % 2 else [*field]
    # A round can always be paired while everybody has met fewer than half of the field.
    is_tight = tournament.length > len(ids) // 2
    ahead = tournament.length - len(tournament.rounds) - 1 if is_tight else 0
    plan = _Search(field).plan(ids, met, ahead)
    if plan is None:
        # After withdrawals the later rounds may be past saving, or a second bye unavoidable.
        ahead, plan = 0, _Search(field).plan(ids, met, 0)
    if plan is None:
        met = {pair for pair in met if _BYE not in pair}
        plan = _Search(field).plan(ids, met, 0)
    if plan is None:
        message = "The players who are left cannot all be given a new opponent. End the tournament."
        raise ConflictError(message, "no_pairing")

    planned = [pair for pair in plan if _BYE not in pair]
    sections = [[*field]] if len(field) <= WHOLE_FIELD else _sections(planned, field, met)
    pairs = [pair for each in sections for pair in _dutch(tournament, field, each, met)]
    left_out = field.keys() - {player for pair in pairs for player in pair}
    new = {*map(frozenset, pairs), *(frozenset((each, _BYE)) for each in left_out)}
    is_sound = len(left_out) < 2 and not new & met
    if not is_sound or (ahead and _Search(field).plan(ids, met | new, ahead - 1) is None):
        pairs = [pair for two in planned for pair in _dutch(tournament, field, [*two], met)]

    def rank(pair: Pair) -> tuple[int, int, int]:
        one, other = field[pair[0]], field[pair[1]]
        lead = max(one.points, other.points)
        return -lead, -one.points - other.points, min(one.number, other.number)

    return sorted(pairs, key=rank)


def _entrants(tournament: Tournament) -> dict[int, _Entrant]:
    """Those who play this round, by points and then by starting number."""
    cards = cards_of(tournament)

    def float_in(card: list[Entry], index: int) -> str:
        entry = card[index]
        if entry.kind != "played" or entry.opponent is None:
            return "down" if entry.points else "none"
        lead = total(card[:index]) - total(cards[entry.opponent][:index])
        return "down" if lead > 0 else "up" if lead < 0 else "none"

    entrants = []
    for number, player in enumerate(tournament.players, 1):
        if player.attendance == "playing":
            card = cards[player.id]
            # In a pairing of two games each player has both colours.
            counted = card if tournament.format == "single" else []
            colors = [each.color for each in counted if each.color and each.kind == "played"]
            floats = [float_in(card, index) for index in range(len(card))]
            entrants.append(_Entrant(player.id, number, total(card), card, colors, floats))
    return {each.id: each for each in sorted(entrants, key=lambda each: -each.points)}


def _sections(rough: list[Pair], field: dict[int, _Entrant], met: Met) -> list[list[int]]:
    """Runs of boards from a rough pairing, so that each section is known to have a pairing."""

    def fits(one: int, other: int) -> bool:
        return not field[one].clashes_with(field[other]) and frozenset((one, other)) not in met

    # The last boards get whoever is left. Two who need one colour swap with the nearest above.
    pairs = rough.copy()
    for low, (a, b) in enumerate(rough):
        if not fits(a, b):
            above = (at for at in reversed(range(low)) if all(map(fits, pairs[at], (a, b))))
            if (high := next(above, None)) is not None:
                pairs[high], pairs[low] = (pairs[high][0], a), (pairs[high][1], b)
    runs = (pairs[at : at + _SECTION_BOARDS] for at in range(0, len(pairs), _SECTION_BOARDS))
    return [[player for pair in run for player in pair] for run in runs]


def _dutch(
    tournament: Tournament, field: dict[int, _Entrant], ids: list[int], met: Met
) -> list[Pair]:
    import networkx
    from caissify_pairings import generate_pairings

    section = [field[each] for each in ids]
    two_by_two = [(a, b) for a, b in combinations(section, 2) if frozenset((a.id, b.id)) not in met]
    allowed = networkx.Graph((a.id, b.id) for a, b in two_by_two if not a.clashes_with(b))
    if len(networkx.max_weight_matching(allowed)) < len(section) // 2:
        # The colour rules must give way. The library would first try every pairing to keep them.
        section = [replace(each, colors=each.colors[-1:]) for each in section]
    # Of two players who are due one colour, the one with more points should get it. The library
    # goes by the pairing number alone, so it is given each player's rank for that.
    ranks = {player: rank for rank, player in enumerate(field, 1)}
    players = [
        {
            "id": each.id,
            "starting_number": each.number,
            "pairing_number": ranks[each.id],
            "score": each.points / WIN,
            "color_hist": each.colors,
            "float_history": each.floats,
            "bye_count": each.count("bye"),
            "forfeit_win_count": each.count("forfeit"),
        }
        for each in section
    ]
    earlier = {(min(pair), max(pair)) for pair in met if pair <= {*ids}}
    number = len(tournament.rounds) + 1
    boards = generate_pairings("dutch", players, earlier, number, tournament.length)
    return [(board["white_id"], board["black_id"]) for board in boards if board["black_id"]]


class _Search:
    """A plain search for pairings, from the top of the table down, which gives up when long."""

    def __init__(self, field: dict[int, _Entrant]) -> None:
        self._field = field
        self._steps = count()

    def plan(self, ids: list[int], met: Met, ahead: int) -> list[Pair] | None:
        """A round in which nobody meets again, and after which `ahead` more such are possible."""
        for pairs in self._pairings(sorted(ids, key=lambda each: each != _BYE), met):
            if not ahead or self.plan(ids, met | {*map(frozenset, pairs)}, ahead - 1) is not None:
                return pairs
        return None

    def _pairings(self, ids: list[int], met: Met) -> Iterator[list[Pair]]:
        if not ids:
            yield []
        elif next(self._steps) < _SEARCH_STEPS:
            first, *rest = ids
            for other in self._by_preference(first, rest):
                if frozenset((first, other)) not in met:
                    for pairs in self._pairings([each for each in rest if each != other], met):
                        yield [(first, other), *pairs]

    def _by_preference(self, first: int, rest: list[int]) -> list[int]:
        if first == _BYE:
            last_first = rest[::-1]
            return sorted(last_first, key=lambda each: self._field[each].count("forfeit"))
        own = self._field[first]
        # As in the Dutch system, the upper half of those with equal points meets the lower half.
        middle = (sum(self._field[each].points == own.points for each in rest) - 1) // 2

        def cost(index: int) -> tuple[bool, int, bool, int]:
            other = self._field[rest[index]]
            same_color = own.colors[-1:] == other.colors[-1:]
            return own.clashes_with(other), -other.points, same_color, abs(index - middle)

        return [rest[index] for index in sorted(range(len(rest)), key=cost)]
