"""Results on disk as they come, so that a run that is stopped loses nothing."""

import json
from pathlib import Path
from typing import Any


class Journal:
    """Values by key, as a line of JSON each. Raises `ValueError` if the file is something else."""

    def __init__(self, path: Path) -> None:
        self._path = path
        data = path.read_bytes() if path.exists() else b""
        # A run that was killed may have left half a line.
        whole = data[: data.rfind(b"\n") + 1]
        try:
            self.values: dict[str, Any] = dict(map(json.loads, whole.splitlines()))
        except (ValueError, TypeError):
            raise ValueError(f"{path} is damaged: delete it to do its work again") from None
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.truncate(len(whole))

    def add(self, key: str, value: object) -> None:
        self.values[key] = value
        with self._path.open("ab") as file:
            file.write(json.dumps([key, value]).encode() + b"\n")
