"""The puzzles in the package: for each game a file, with a line of JSON for each puzzle.

A file's first lines are the path, in its order.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from damka.coach.themes import THEMES
from damka.files import write_atomically
from damka.rules import rule_set

from .path import PLACES
from .puzzle import Puzzle

FOLDER = Path(__file__).parents[1] / "content" / "puzzles"
_FIELDS = {"id": str, "fen": str, "solution": str, "themes": list, "rating": int}


class Collection:
    """One game's puzzles: the path, and the rest behind it."""

    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self.by_id = {puzzle.id: puzzle for puzzle in puzzles}
        every = list(self.by_id.values())
        self.path, self.rest = every[: len(PLACES)], every[len(PLACES) :]

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.by_id.values())

    @classmethod
    def read(cls, file: Path, variant: str) -> "Collection":
        """Raises `ValueError` with the file's name and the line, if one is malformed.

        The moves are not replayed here, as the first puzzle would wait for all the others.
        """
        puzzles: dict[str, Puzzle] = {}
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            try:
                puzzle = _parsed(line, variant)
                if puzzles.setdefault(puzzle.id, puzzle) is not puzzle:
                    raise ValueError(f"the id {puzzle.id} is used twice")
            except ValueError as error:
                raise ValueError(f"{file.name}, line {number}: {error}") from None
        return cls(puzzles.values())

    def write(self, file: Path) -> None:
        rows = (vars(puzzle) | {"solution": " ".join(puzzle.solution)} for puzzle in self)
        lines = (json.dumps({name: row[name] for name in _FIELDS}) + "\n" for row in rows)
        write_atomically(file, "".join(lines).encode())


@cache
def variants() -> tuple[str, ...]:
    """The rule sets that have puzzles."""
    return tuple(sorted(file.stem for file in FOLDER.glob("*.jsonl")))


@cache
def shipped(variant: str) -> Collection:
    """Raises `ValueError` if the rule set is unknown or has no puzzles."""
    if rule_set(variant).name not in variants():
        raise ValueError(f"there are no puzzles for {variant}: choose {' or '.join(variants())}")
    return Collection.read(FOLDER / f"{variant}.jsonl", variant)


def find(puzzle_id: str) -> Puzzle | None:
    """The shipped puzzle with that id, of whichever game."""
    found = (shipped(variant).by_id.get(puzzle_id) for variant in variants())
    return next(filter(None, found), None)


def _parsed(line: bytes, variant: str) -> Puzzle:
    row = json.loads(line)
    if not isinstance(row, dict) or row.keys() != _FIELDS.keys():
        raise ValueError(f"a puzzle has exactly these fields: {', '.join(_FIELDS)}")
    for name, kind in _FIELDS.items():
        if not isinstance(row[name], kind) or not row[name]:
            raise ValueError(f"{name} is empty, or not of type {kind.__name__}")
    for theme in row["themes"]:
        if str(theme) not in THEMES:
            raise ValueError(f"{theme!r} is not one of the themes: {', '.join(THEMES)}")
    return Puzzle.from_json(row | {"variant": variant, "solution": row["solution"].split()})
