"""Play and learn international and Russian draughts."""

__version__ = "1.0.0"
