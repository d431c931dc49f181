"""Between a game's PDN and its rows in the library, and how two copies of a game are known."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from hashlib import sha256

from damka.pdn import Game, Node
from damka.pdn.dates import days_of
from damka.pdn.tags import read_result, write_result
from damka.pdn.writer import standard_path
from damka.rules import Color, Move, Position, rule_set
from damka.rules.fen import write_fen
from damka.store.library import NO_RESULT, Entry, GameRows
from damka.store.search_keys import folded, keys_by_phase, name_words

from .views import Result

LABEL_LENGTH = 200
"""How much of a tag is listed and searched. The game's PDN keeps all of it."""
_IDENTITY = ("White", "Black", "Event", "Site", "Round", "Date")


def pdn_of(entry: Entry) -> str:
    """A game's text: as it was imported or saved, or made from the moves of one played here."""
    return entry.pdn or str(Game.from_board(entry.board(), _played_tags(entry)))


def played_fingerprint(entry: Entry) -> str:
    """The one that a game played here would have, if it were exported and imported again."""
    moves = entry.board().moves
    return _fingerprint(entry.variant, entry.start_fen, moves, _played_tags(entry), [])


def text_fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def rows_of(game: Game) -> GameRows:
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
        "result": game.result,
        "played_on": first_day if first_day == last_day else None,
    }
    entry = {
        "fingerprint": _fingerprint(
            game.variant, start_fen, game.mainline(), game.tags, [*_notes(game.root)]
        ),
        "variant": game.variant,
        "white_words": name_words(white),
        "black_words": name_words(black),
        "result": game.result or NO_RESULT,
        "first_day": first_day,
        "last_day": last_day,
        "date": _label(game.tags, "Date"),
        "event": _label(game.tags, "Event"),
        "last_fen": write_fen(geometry, nodes[-1].position),
    }
    keys = keys_by_phase(node.position for node in nodes)
    return GameRows(columns, {"white": white, "black": black}, entry, keys)


def _played_tags(entry: Entry) -> dict[str, str]:
    names: dict[Color, str] = {"white": entry.white, "black": entry.black}
    if entry.level:
        names["black" if entry.color == "white" else "white"] = f"Damka ({entry.level})"
    day = entry.played_on or entry.created_at
    return played_tags(entry.variant, names, day, entry.result, entry.reason, entry.event)


def played_tags(
    variant: str,
    names: Mapping[Color, str],
    day: date,
    result: Result | None,
    reason: str | None,
    event: str,
) -> dict[str, str]:
    tags = {
        "Event": event or "Casual game",
        "Site": "Damka",
        "Date": f"{day:%Y.%m.%d}",
        "White": names["white"] or "?",
        "Black": names["black"] or "?",
        "Result": write_result(rule_set(variant), result),
    }
    return tags | ({"Termination": reason} if reason else {})


def _fingerprint(
    variant: str,
    start_fen: str | None,
    moves: list[Move],
    tags: Mapping[str, str],
    notes: list[object],
) -> str:
    """What two copies of a game share, however their files spell it.

    The same moves between other players are another game. So is a copy with other comments or
    variations, since skipping it would lose them.
    """
    identity = [folded(_label(tags, name)) for name in _IDENTITY]
    line = " ".join(map(_spelled, moves))
    facts = [variant, start_fen, line, identity, read_result(tags.get("Result", "")), notes]
    return text_fingerprint(json.dumps(facts))


def _spelled(move: Move) -> str:
    """A move with the landings that an export gives it."""
    text = str(move)
    return text[len(move.start.name)].join(standard_path(move)) if move.captured else text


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
            yield [depth, str(node.move and _spelled(node.move)), node.mark, node.nags, words]
        for index, child in enumerate(node.children):
            waiting.append((child, depth + 1, is_main and not index))
