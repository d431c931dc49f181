"""The coach: it grades a move and says what happens."""

from .judging import judge
from .verdict import Verdict

__all__ = ["Verdict", "judge"]
