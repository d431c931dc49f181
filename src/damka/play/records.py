"""Keeping each player's library in step with a game."""

from datetime import datetime
from itertools import takewhile

from sqlalchemy import Connection

from damka.play.game import COLORS, Game
from damka.play.hooks import Hooks
from damka.store import games


def record(connection: Connection, before: Game, game: Game, hooks: Hooks, now: datetime) -> None:
    """Write what changed since `before`. A game with no moves is in nobody's library.

    A move that the computer is about to answer is written with the answer, or with whatever
    else comes next: under load, the time in SQLite's one write lock is what runs out.
    """
    if (before.moves, before.outcome, before.seats) == (game.moves, game.outcome, game.seats):
        return
    if before.moves and before.moves == game.moves[:-1] and game.awaits() == "reply":
        return
    for profile_id in game.profile_ids():
        if game.moves:
            _write(connection, profile_id, before, game, hooks, now)
        else:
            games.remove(connection, profile_id, game.id)


def _write(
    connection: Connection, profile_id: int, before: Game, game: Game, hooks: Hooks, now: datetime
) -> None:
    board, outcome = game.board(), game.outcome
    names = {side: game.seats[side].name if side in game.seats else None for side in COLORS}
    columns = {
        "moves": " ".join(game.moves),
        "half_moves": len(game.moves),
        "white": names["white"] or "",
        "black": names["black"] or "",
        "result": outcome and (outcome.winner or "draw"),
        "reason": outcome and outcome.reason,
        "updated_at": now,
    }
    written = before.moves[:-1] if before.awaits() == "reply" else before.moves
    pairs = zip(written, game.moves, strict=False)
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    row_id = games.rewrite(connection, profile_id, game.id, columns)
    if row_id is None:
        kept = 0
        row_id = games.add(
            connection,
            profile_id,
            board,
            source=game.opponent,
            public_id=game.id,
            color=None if game.opponent == "local" else game.sides_of(profile_id)[0],
            level=game.level,
            played_on=now.astimezone().date(),
            **columns,
        ).id
    elif written == game.moves == before.moves:
        return
    for hook in hooks.game_stored:
        hook(connection, row_id, board.copy(), kept)
