"""A game made ready for the database: all the slow work, done outside any transaction."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from damka.pdn import Game, Node
from damka.pdn.tags import read_result
from damka.rules import Position
from damka.rules.fen import write_fen

from .dates import days_of
from .keys import folded, phases

LABEL_LENGTH = 200
"""How much of a tag is listed and searched. The game's PDN keeps all of it."""
NO_RESULT = "none"
_IDENTITY = ("White", "Black", "Event", "Site", "Round", "Date")


@dataclass(frozen=True, slots=True)
class Filed:
    """The columns of `games` and of `library_entries`, and the keys of each phase."""

    game: dict[str, Any]
    entry: dict[str, Any]
    phases: dict[int, str]


def file_game(game: Game) -> Filed:
    """Raises `PdnError` for a game that is past the limits."""
    nodes = [game.root, *game.nodes()]
    geometry = game.rules.geometry
    start_fen = None if game.root.position == Position.start(geometry) else game.start_fen
    moves = " ".join([str(node.move) for node in nodes[1:]])
    white, black = _label(game.tags, "White"), _label(game.tags, "Black")
    first_day, last_day = days_of(game.tags.get("Date", "")) or (None, None)
    columns = {
        "pdn": str(game),
        "variant": game.variant,
        "start_fen": start_fen,
        "moves": moves,
        "half_moves": len(nodes) - 1,
        "white": white,
        "black": black,
        "result": game.result,
        "played_on": first_day if first_day == last_day else None,
        "fingerprint": fingerprint(game.variant, start_fen, moves, game.tags, [*_notes(game.root)]),
    }
    entry = {
        "variant": game.variant,
        "players": folded(f"{white} {black}"),
        "result": game.result or NO_RESULT,
        "first_day": first_day,
        "last_day": last_day,
        "date": _label(game.tags, "Date"),
        "event": _label(game.tags, "Event"),
        "last_fen": write_fen(geometry, nodes[-1].position),
    }
    return Filed(columns, entry, phases(node.position for node in nodes))


def fingerprint(
    variant: str, start_fen: str | None, moves: str, tags: Mapping[str, str], notes: list[object]
) -> str:
    """What two copies of a game share, however their files spell it.

    The same moves between other players are another game. So is a copy with other comments or
    variations, since skipping it would lose them.
    """
    identity = [folded(_label(tags, name)) for name in _IDENTITY]
    facts = [variant, start_fen, moves, identity, read_result(tags.get("Result", "")), notes]
    return sha256(json.dumps(facts).encode()).hexdigest()[:32]


def _label(tags: Mapping[str, str], name: str) -> str:
    value = tags.get(name, "")
    return value[:LABEL_LENGTH] if value.strip("?.-/ ") else ""


def _notes(root: Node) -> Iterator[object]:
    """All that a tree has beyond the bare main line."""
    waiting = [(root, 0, True)]
    while waiting:
        node, depth, is_main = waiting.pop()
        if node.comment or node.comment_before or node.mark or node.nags or not is_main:
            words = f"{node.comment_before} {node.comment}".split()
            yield [depth, str(node.move), node.mark, node.nags, words]
        for index, child in enumerate(node.children):
            waiting.append((child, depth + 1, is_main and not index))
