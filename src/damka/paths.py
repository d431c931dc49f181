"""Where Damka keeps its files."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder of the user's own data. `DAMKA_HOME` moves it. It may not exist yet."""
    return _folder("DAMKA_HOME", platformdirs.user_data_path("damka", appauthor=False))


def cache() -> Path:
    """The folder of what can be rebuilt. `DAMKA_CACHE` moves it. It may not exist yet."""
    return _folder("DAMKA_CACHE", platformdirs.user_cache_path("damka", appauthor=False))


def _folder(variable: str, default: Path) -> Path:
    chosen = os.environ.get(variable)
    return Path(chosen).expanduser().absolute() if chosen else default
