"""Two players without an engine, against which the weakest levels are calibrated."""

from random import Random

from damka.protocols.player import Limit, Player
from damka.rules import Board, Color, Move


class RandomMover(Player):
    def __init__(self) -> None:
        self._random = Random(0)

    def start_game(self, board: Board, color: Color, limit: Limit, seed: int) -> None:
        self._random.seed(seed)

    def move(self, board: Board, limit: Limit) -> Move:
        return self._random.choice(self.candidates(board))

    def candidates(self, board: Board) -> list[Move]:
        return board.legal_moves


class CarefulMover(RandomMover):
    """Moves at random, but lets the reply take as few pieces as possible: none, if it can."""

    def candidates(self, board: Board) -> list[Move]:
        losses = {move: _most_taken_after(board, move) for move in board.legal_moves}
        least = min(losses.values())
        return [move for move, loss in losses.items() if loss == least]


def _most_taken_after(board: Board, move: Move) -> int:
    board.push(move)
    most = max((len(reply.captured) for reply in board.legal_moves), default=0)
    board.pop()
    return most


YARDSTICKS: dict[str, type[Player]] = {"random": RandomMover, "careful": CarefulMover}
