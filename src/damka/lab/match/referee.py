"""Plays one game between two players, by Damka's rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

from damka.protocols.player import ForfeitError, Limit, Player
from damka.rules import Board, Color, opponent

from .control import Timekeeper


@dataclass(frozen=True)
class PlayedGame:
    """`moves` start at `fen`, the opening's first. `forfeit` says what the loser did, if that is
    how it ended. `seconds` were spent on `decisions`: the moves that were not forced."""

    fen: str
    moves: str
    opening_length: int
    winner: Color | None
    reason: str
    forfeit: str | None
    seconds: dict[Color, float]
    decisions: dict[Color, int]


def play_game(
    board: Board, players: Mapping[Color, Player], limits: Mapping[Color, Limit], seed: int
) -> PlayedGame:
    """Play the board out. A player that forfeits is closed, and so starts its next game afresh."""
    opening_length = len(board.moves)
    keepers = {color: Timekeeper.under(limit) for color, limit in limits.items()}
    started: dict[Color, Player] = {}
    forfeit = None
    try:
        for color, player in players.items():
            player.start_game(board, color, limits[color], 2 * seed + (color == "black"))
            started[color] = player
        while not (outcome := board.outcome()):
            color = board.turn
            _play_move(board, players[color], keepers[color])
        winner, reason = outcome.winner, outcome.reason
    except ForfeitError as error:
        winner, reason = opponent(color), error.reason
        if reason != "resignation":
            forfeit = str(error)
            players[color].close()
            started.pop(color, None)
    for player in started.values():
        player.end_game(board, winner)
    return PlayedGame(
        board.start_fen,
        " ".join(map(str, board.moves)),
        opening_length,
        winner,
        reason,
        forfeit,
        {color: round(keeper.seconds, 6) for color, keeper in keepers.items()},
        {color: keeper.decisions for color, keeper in keepers.items()},
    )


def _play_move(board: Board, player: Player, keeper: Timekeeper) -> None:
    limit = keeper.begin_move()
    began = perf_counter()
    move = player.move(board, limit)
    keeper.end_move(perf_counter() - began, forced=len(board.legal_moves) == 1)
    board.push(move)
