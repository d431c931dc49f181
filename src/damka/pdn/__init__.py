"""Games as text: a tree of moves, a forgiving reader and a PDN 3.0 writer."""

from .errors import GameError, PdnError
from .game import Game, Node
from .reader import parse, read
from .writer import write

__all__ = ["Game", "GameError", "Node", "PdnError", "parse", "read", "write"]
