"""Building endgame tables for a local server's page.

The work is done by a child process, so that its gigabytes go back to the system when it ends. The
child prints the positions that it has solved so far, a number a line, and then any error.
"""

import logging
import os
import subprocess
import sys
import threading
import time
from dataclasses import dataclass, field

from damka.engine.endgames.tablebase import Tablebase, reopen, tablebase
from damka.errors import ConflictError
from damka.rules import RuleSet, rule_set

SECONDS_A_POSITION = 0.6e-6
"""About the processor time in `docs/programmers/performance.md`. Two idle cores take less."""
_SETTLING_SECONDS = 60
"""The estimate leans on that figure as much as on this long a time of the build's own pace."""

log = logging.getLogger(__name__)


@dataclass
class Build:
    rules: RuleSet
    pieces: int
    positions: int
    """How many there were to solve at the start."""
    child: subprocess.Popen[str]
    solved: int = 0
    started: float = field(default_factory=time.monotonic)
    is_running: bool = True
    is_stopped: bool = False
    failure: str | None = None

    @property
    def seconds_left(self) -> float:
        seconds = time.monotonic() - self.started + _SETTLING_SECONDS
        pace = (self.solved + _SETTLING_SECONDS / SECONDS_A_POSITION) / seconds
        return max(0, self.positions - self.solved) / pace


class TableBuilds:
    """Runs one build at a time, and has this process take up its tables when it ends."""

    def __init__(self) -> None:
        self.latest: Build | None = None
        self._follower: threading.Thread | None = None
        self._lock = threading.Lock()

    def start(self, rules: RuleSet, pieces: int) -> None:
        """Asking again for the build that is running does nothing. Raises `OSError` if the disk
        has too little room."""
        tables = tablebase(rules)
        with self._lock:
            if self.latest and self.latest.is_running:
                if (self.latest.rules, self.latest.pieces) == (rules, pieces):
                    return
                raise ConflictError("Other tables are being built.", "already_building")
            tables.require_room(pieces)
            # -P keeps whatever lies in the current folder from being imported.
            command = [sys.executable, "-P", "-m", __name__, rules.name, str(pieces)]
            child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            self.latest = Build(rules, pieces, tables.positions_missing(pieces), child)
            self._follower = threading.Thread(target=_follow, args=(self.latest,), daemon=True)
            self._follower.start()

    def stop(self) -> None:
        """The tables that are finished stay, and the next build goes on from them."""
        with self._lock:
            if self.latest and self._follower:
                self.latest.is_stopped = True
                self.latest.child.kill()
                self._follower.join()


def _follow(build: Build) -> None:
    message = "the process ended early, perhaps for lack of memory"
    with build.child as child:
        for line in child.stdout or ():
            if line.strip().isdigit():
                build.solved = int(line)
            else:
                message = line.strip()
    if child.returncode and not build.is_stopped:
        log.error("The endgame tables could not be built: %s", message)
        build.failure = message
    reopen(build.rules)
    build.is_running = False


def _build(variant: str, pieces: str) -> None:
    if sys.platform != "win32":
        os.nice(10)
    tables = Tablebase.to_build(rule_set(variant))
    try:
        # Once the server is gone, printing fails, and that ends the build.
        tables.build(int(pieces), lambda solved, _: print(solved, flush=True))
    except (OSError, MemoryError) as error:
        print(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    _build(*sys.argv[1:])
