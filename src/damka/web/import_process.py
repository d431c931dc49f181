"""Reading an import's file in a process of its own, which takes no turns from the server's threads.

The child has the file as its standard input, and answers with pickles: each a report with a batch
of games, or the error that ends the reading.
"""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Iterator
from tempfile import TemporaryFile
from typing import IO, Any

from damka.app import importing
from damka.app.context import App
from damka.app.importing import ImportReport, Options
from damka.pdn import PdnError
from damka.store.profiles import Profile


def import_file(
    app: App, profile: Profile, file: IO[bytes], options: Options
) -> Generator[ImportReport, None, None]:
    """Import step by step, with the report so far after each."""
    report = ImportReport()
    # -P keeps whatever lies in the current folder from being imported.
    command = [sys.executable, "-P", "-m", __name__, json.dumps(vars(options))]
    with TemporaryFile() as spool:
        with subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE) as child:
            assert child.stdout
            try:
                for news in _unpickled(child.stdout):
                    if isinstance(news, PdnError):
                        raise news
                    report, batch = news
                    spool.write(batch)
                    if report.stage == "reading":
                        yield report
                if status := child.wait():
                    raise ChildProcessError(f"the reader of PDN ended with status {status}")
            finally:
                child.kill()
        spool.seek(0)
        yield from importing.store(app, profile, _unpickled(spool), options, report)


def _unpickled(stream: IO[bytes]) -> Iterator[Any]:
    while True:
        try:
            yield pickle.load(stream)
        except EOFError:
            return


def _tell(news: tuple[ImportReport, bytes] | PdnError) -> None:
    pickle.dump(news, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _read(source: IO[bytes], options: Options) -> None:
    if sys.platform != "win32":
        os.nice(5)
    report = ImportReport()
    try:
        for batch in importing.read(source, options, report):
            _tell((report, pickle.dumps(batch)))
    except PdnError as error:
        _tell(error)
    except (BrokenPipeError, KeyboardInterrupt):
        # The server is gone. Leave without flushing, which would fail again.
        os._exit(1)


if __name__ == "__main__":
    _read(sys.stdin.buffer, Options(**json.loads(sys.argv[1])))
