"""Games as text: a tree of moves, a forgiving reader and a PDN 3.0 writer."""

from .errors import GameError, GameWarning, PdnError
from .game import Game, write
from .reader import parse, read
from .tree import Node

__all__ = ["Game", "GameError", "GameWarning", "Node", "PdnError", "parse", "read", "write"]
