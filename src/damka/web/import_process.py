"""Reading an import's file in a process of its own, which takes no turns from the server's threads.

The child writes the games to a spool file, and its reports to standard output, both as pickles.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import IO, Any

from damka.app import importing
from damka.app.context import App
from damka.app.importing import ImportReport, Options
from damka.pdn import PdnError
from damka.store.profiles import Profile


def import_file(
    app: App, profile: Profile, file: Path, options: Options
) -> Generator[ImportReport, None, None]:
    """Import step by step, with the report so far after each. It writes a spool beside `file`."""
    spool, report = file.with_suffix(".spool"), ImportReport()
    # -P keeps whatever lies in the current folder from being imported.
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin
        assert child.stdout
        try:
            with child.stdin:
                pickle.dump((file, spool, options), child.stdin)
            for report in _unpickled(child.stdout):
                if isinstance(report, PdnError):
                    raise report
                yield report
            if child.wait():
                raise ChildProcessError(f"the reader of PDN ended with status {child.returncode}")
        finally:
            child.kill()
    with spool.open("rb") as games:
        yield from importing.store(app, profile, _unpickled(games), options, report)


def _unpickled(stream: IO[bytes]) -> Iterator[Any]:
    while True:
        try:
            yield pickle.load(stream)
        except EOFError:
            return


def _tell(news: ImportReport | PdnError) -> None:
    pickle.dump(news, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _read(file: Path, spool: Path, options: Options) -> None:
    if sys.platform != "win32":
        os.nice(5)
    report = ImportReport()
    try:
        with file.open("rb") as source, spool.open("wb") as games:
            for batch in importing.read(source, file.stat().st_size, options, report):
                pickle.dump(batch, games)
                _tell(report)
    except PdnError as error:
        _tell(error)
    except (BrokenPipeError, KeyboardInterrupt):
        # The server is gone. Leave without flushing, which would fail again.
        os._exit(1)


if __name__ == "__main__":
    _read(*pickle.load(sys.stdin.buffer))
