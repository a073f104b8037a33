"""Starting the server."""

import errno
import ipaddress
import socket
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn

from zoo.checker.fact_checker import FactChecker
from zoo.errors import UserError
from zoo.progress import log
from zoo.settings import Settings
from zoo.web.app import create_app
from zoo.web.checking import Checking
from zoo.web.model_pool import ModelPool

SECONDS_TO_FINISH = 10


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(f"Port {port} is in use. Choose another with --port.") from None
        raise UserError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def run_server(
    listener: socket.socket,
    settings: Settings,
    corpus: Sequence[Path],
    models: Sequence[str],
    names: Sequence[str],
    exact: bool,
    announce: Callable[[str], None],
) -> None:
    """Load the models, `announce` the address, and answer until interrupted."""
    log.info("Loading the models.")
    checker = FactChecker(corpus or None, exact=exact, settings=settings)
    pool = ModelPool(settings, exact, models)
    checker.prepare()
    corpus_name = ", ".join(path.resolve().name for path in corpus) or None
    app = create_app(Checking(checker), pool, corpus_name, names)
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if not address.is_loopback:
        log.warning("There is no login: whoever can reach this machine can read from the corpus.")
    shown = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    announce(f"http://{shown}:{port}/")
    # No access log, so that nothing about visitors is recorded.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=SECONDS_TO_FINISH
    )
    uvicorn.Server(config).run([listener])
