"""Running a program to its end, for the parts that measure one."""

import subprocess
from collections.abc import Sequence

LONGEST_RUN = 300


def output_of(command: Sequence[str]) -> str:
    """What it prints. Raises `ChildProcessError` if it fails or runs too long."""
    try:
        finished = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=LONGEST_RUN,
        )
    except subprocess.TimeoutExpired:
        raise ChildProcessError(f"{command[0]} ran for over {LONGEST_RUN} s") from None
    if finished.returncode:
        cause = finished.stderr.strip().rpartition("\n")[2]
        raise ChildProcessError(f"{command[0]} ended with status {finished.returncode}: {cause}")
    return finished.stdout
