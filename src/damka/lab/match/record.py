"""A match's games for people to read: as PDN, and what went wrong in them."""

from collections.abc import Iterator

from damka import pdn
from damka.rules import Color

from .pairs import COLORS, Match, Pair
from .referee import PlayedGame


def games_of(match: Match, pair: Pair) -> Iterator[pdn.Game]:
    for index, (played, colors) in enumerate(zip(pair.games, COLORS, strict=True), 1):
        names = dict(zip(colors, match.names, strict=True))
        tags = {
            "Event": " - ".join(match.names),
            "Round": f"{pair.number}.{index}",
            "White": names["white"],
            "Black": names["black"],
            "Termination": played.reason,
        }
        game = pdn.Game(match.variant, fen=played.fen, tags=tags)
        game.set_result(played.winner or "draw")
        moves = played.moves.split()
        node = game.root.add_line(moves[: played.opening_length])
        if played.opening_length:
            node.comment = "End of the opening."
        node = node.add_line(moves[played.opening_length :])
        if played.forfeit is not None:
            node.comment = f"{node.comment} {_forfeit(played, names)}".strip()
        yield game


def forfeits_of(match: Match, pair: Pair) -> Iterator[str]:
    for index, (played, colors) in enumerate(zip(pair.games, COLORS, strict=True), 1):
        if played.forfeit is not None:
            names = dict(zip(colors, match.names, strict=True))
            yield f"game {pair.number}.{index}: {_forfeit(played, names)}"


def _forfeit(played: PlayedGame, names: dict[Color, str]) -> str:
    return f"{names['black' if played.winner == 'white' else 'white']} forfeits: {played.forfeit}"
