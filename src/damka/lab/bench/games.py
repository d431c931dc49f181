"""Made-up games, for the parts that need a large collection."""

from collections.abc import Iterator
from random import Random

from damka.pdn import Game
from damka.rules import Board

_HALF_MOVES = 100
_DISTINCT = 1000
_SURNAMES = ("Иванов", "Семёнова", "de Vries", "Müller", "Ndiaye", "Ozols", "Кузнецов", "Silva")


def random_games(variant: str, count: int, seed: int = 1) -> Iterator[Game]:
    """Seeded games, each with tags of its own. Their moves repeat after a thousand games.

    A game is given again with new tags, so use each before taking the next.
    """
    random = Random(seed)
    stock = [_random_game(variant, random) for _ in range(min(count, _DISTINCT))]
    for number in range(count):
        game = stock[number % len(stock)]
        game.tags = {
            "Event": f"Open {seed}-{number // 100}",
            "Date": f"{random.randint(1950, 2024)}.{random.randint(1, 12):02}.15",
            "Round": str(number % 100 + 1),
            "White": f"{random.choice(_SURNAMES)} {random.randrange(1000)}",
            "Black": f"{random.choice(_SURNAMES)} {random.randrange(1000)}",
        }
        game.set_result(random.choice(["white", "black", "draw", "draw"]))
        yield game


def _random_game(variant: str, random: Random) -> Game:
    board = Board(variant)
    for _ in range(_HALF_MOVES):
        if moves := board.legal_moves:
            board.push(random.choice(moves))
    return Game.from_board(board)
