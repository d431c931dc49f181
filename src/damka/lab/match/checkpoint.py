"""A match's finished pairs on disk: a line of JSON for its terms, then one for each pair."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .entrants import Entrant
from .pairs import Match, Pair
from .referee import PlayedGame

FORMAT = "damka-match-1"


class Checkpoint:
    """Opens or starts the file. Raises `ValueError`, and leaves the file alone, if it holds
    anything but this match. `pairs` are those that it held."""

    def __init__(self, path: Path, match: Match) -> None:
        self._path = path
        terms = _terms(match)
        data = path.read_bytes() if path.exists() else b""
        self.pairs = self._read(data, terms) if data else []
        if not data:
            self._append(terms)
        elif not data.endswith(b"\n"):
            # The run was killed in the middle of a line.
            with path.open("r+b") as file:
                file.truncate(data.rindex(b"\n") + 1)

    def add(self, pair: Pair) -> None:
        self._append(asdict(pair))

    def _append(self, value: object) -> None:
        with self._path.open("ab") as file:
            file.write(json.dumps(value).encode() + b"\n")

    def _read(self, data: bytes, terms: dict[str, Any]) -> list[Pair]:
        try:
            stored, *rows = map(json.loads, data.split(b"\n")[:-1])
            differences = [name for name in terms if stored[name] != terms[name]]
            pairs = [
                Pair(row["number"], tuple(PlayedGame(**game) for game in row["games"]))
                for row in rows
            ]
        except (ValueError, LookupError, TypeError):
            raise ValueError(f"{self._path} is not a match's checkpoint, or is damaged") from None
        if differences:
            raise ValueError(f"{self._path} is of a match with another {differences[0]}")
        return list({pair.number: pair for pair in pairs}.values())


def _terms(match: Match) -> dict[str, Any]:
    terms = {
        "format": FORMAT,
        "variant": match.variant,
        "seed": match.seed,
        "openings file": match.fens and _digest("\n".join(match.fens).encode()),
        "first player or limit": _describe(match.entrants[0]),
        "second player or limit": _describe(match.entrants[1]),
    }
    as_stored: dict[str, Any] = json.loads(json.dumps(terms))
    return as_stored


def _describe(entrant: Entrant) -> dict[str, Any]:
    weights = entrant.options.get("weights")
    return asdict(entrant) | {"weights": weights and _digest(Path(weights).read_bytes())}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
