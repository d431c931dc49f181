"""Running the app with uvicorn, in one process or several."""

import errno
import gc
import json
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from damka.web.api import create_app
from damka.web.site import Settings, Site

DEFAULT_PORT = 8432
_PORTS_TO_TRY = 20
_SETTINGS_VARIABLE = "_DAMKA_WORKER_SETTINGS"

_OPTIONS: dict[str, Any] = {
    "log_level": "warning",
    "access_log": False,
    "server_header": False,
    # Longer than a browser or a proxy keeps an idle connection, so that they close it first.
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": 3,
    "ws_max_size": 2**18,
    # Compression would cost each live connection far more memory than all the rest of it.
    "ws_per_message_deflate": False,
}


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket on `port`, or with None on the first free port from `DEFAULT_PORT`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise OSError(f"Cannot listen on {host}, port {candidate}: {error}") from error
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise OSError(f"Port {ports[0]} is in use. Choose another with --port.")


def serve(settings: Settings, listener: socket.socket, announce: Callable[[], None]) -> None:
    """Serve until interrupted. `announce` is called once the database has opened."""
    if settings.workers == 1:
        config = uvicorn.Config(_settled_app(settings), **_OPTIONS)
        announce()
        uvicorn.Server(config).run([listener])
        return
    Site(settings).db.close()  # To upgrade the database, or fail, once and not in each worker.
    os.environ[_SETTINGS_VARIABLE] = json.dumps(asdict(settings))
    config = uvicorn.Config(
        f"{__name__}:worker_app",
        factory=True,
        workers=settings.workers,
        # Loading the kernel on a busy machine can keep a healthy worker silent for a while.
        timeout_worker_healthcheck=60,
        **_OPTIONS,
    )
    announce()
    Multiprocess(config, sockets=[listener]).run()


def worker_app() -> FastAPI:
    """The app of one of several processes."""
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _settled_app(Settings(**json.loads(os.environ[_SETTINGS_VARIABLE])))


def _settled_app(settings: Settings) -> FastAPI:
    app = create_app(settings)
    # What exists now lives for good, and need not hold up every full garbage collection.
    gc.freeze()
    # A request makes thousands of short-lived objects, so the default would collect within each.
    gc.set_threshold(20_000, 20, 20)
    # A move gives up the GIL at each SQL statement. Beside a busy thread, such as an import, it
    # waits this long to get it back each time; the default is 25 times as long.
    sys.setswitchinterval(0.0002)
    return app


def _stop_with_parent() -> None:
    """Workers that outlived a killed server would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
