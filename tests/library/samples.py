"""Games of our own making."""

from random import Random

from damka import pdn
from damka.rules import Board

CLUB = """
[Event "a"] [White "Семёнов Пётр"] [Black "Müller, Jörg"] [Date "2019.03.08"] [Result "2-0"]
1. 32-28 19-23 2. 28x19 14x23 2-0

[Event "b"] [White "ИВАНОВА Анна"] [Black "Семенов П."] [Date "17 april 2021"] [Result "1-1"]
1. 32-28 18-23 2. 33-29 23x32 3. 37x28 1-1

[Event "c"] [White "100%_O'Neil"] [Black "Иванова Анна"] [Date "2021.??.??"] [Result "0-2"]
1. 33-29 18-23 2. 29x18 12x23 0-2

[Event "d"] [White "Иванова Анна"] [Black "Петров"] [Result "*"]
1. c3-d4 f6-e5 2. d4:f6 g7:e5 *

[Event "e"] [Date "1950"] [Result "0-2"]
1. 32-28 19-23 0-2
"""


def fen_after(moves, variant="international"):
    board = Board(variant)
    for move in moves.split():
        board.push(move)
    return board.fen()


def random_games(count, half_moves=60, seed=1):
    random = Random(seed)
    for number in range(count):
        board = Board()
        while len(board.moves) < half_moves and board.legal_moves:
            board.push(random.choice(board.legal_moves))
        yield pdn.Game.from_board(board, {"Event": str(number)})
