"""What a generation of training does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    games: int
    """Of self-play."""
    nodes: int
    """For a move in self-play."""
    memory: int
    """How many generations' games a fit reads, its own included."""
    test_games: int
    seed: int = 1


FROM_MATERIAL = Settings(games=20_000, nodes=1000, memory=3, test_games=400)
"""For a run that starts knowing only the worth of a man and a king."""
FROM_SHIPPED = Settings(games=200_000, nodes=800, memory=8, test_games=2000)
"""For a run that goes on from the weights in the package, to make the next ones."""
