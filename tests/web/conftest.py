import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
import requests
import uvicorn

from tests.checker.fakes import WordRanker, WordVerifier
from zoo.checker.fact_checker import FactChecker
from zoo.checker.steps import Models
from zoo.web.app import create_app
from zoo.web.checking import Checking
from zoo.web.model_pool import ModelPool
from zoo.web.server import listen

STORED = Path(__file__).parent.parent / "stored"


@dataclass
class Server:
    url: str
    folder: Path
    settings: dict
    checker: FactChecker | None = None

    def call(self, method, path, status=200, **options):
        with requests.Session() as session:
            session.trust_env = False
            response = session.request(method, self.url + path, timeout=120, **options)
        assert response.status_code == status, response.text
        return response

    def get(self, path, status=200, **options):
        return self.call("GET", path, status, **options)

    def post(self, path, status=200, **options):
        return self.call("POST", path, status, **options).json()


@contextmanager
def serving(checker, corpus_name=None):
    """The server on a thread of this process."""
    app = create_app(Checking(checker), ModelPool(checker.settings, exact=True), corpus_name)
    running = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=5))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield Server(url, Path.cwd(), {}, checker)
        finally:
            running.should_exit = True
            thread.join(60)


@pytest.fixture
def serve(caplog):
    """`serve(corpus)` starts a server with the stand-in models, and `serve(checker=...)` with others."""

    def start(corpus=None, checker=None):
        models = Models(WordRanker(), WordRanker(), WordVerifier())
        checker = checker or FactChecker(corpus, models=models, VERIFY_MULTILINGUAL_VERIFIER=None)
        return servers.enter_context(serving(checker, corpus and Path(corpus).name))

    with ExitStack() as servers:
        yield start
    assert not [each.getMessage() for each in caplog.get_records("call") if each.exc_info]


@pytest.fixture
def stand_in(serve):
    return serve()


@pytest.fixture(scope="package")
def server(tmp_path_factory, tiny_ranker, tiny_nli):
    """`factzoo serve` in a process of its own, with tiny models. Ctrl+C must end it without a traceback."""
    folder = tmp_path_factory.mktemp("server")
    shutil.copytree(STORED, folder / "saved_models")
    (folder / "temporary").mkdir()
    settings = {
        "VERIFY_RANKER": str(tiny_ranker),
        "VERIFY_VERIFIER": str(tiny_nli),
        "VERIFY_EMBEDDER": None,
        "VERIFY_MIN_RELEVANCE": -100,
    }
    (folder / "var.py").write_text("".join(f"{name} = {value!r}\n" for name, value in settings.items()))
    log = folder / "log.txt"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [sys.executable, "-m", "zoo", "serve", "--exact", "--port", "0", "--allow-host", "zoo.test"],
            cwd=folder,
            env=os.environ | {"TMPDIR": str(folder / "temporary"), "HF_HUB_OFFLINE": "1"},
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            # A shell's background job ignores Ctrl+C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        try:
            address = re.search(r"(http://127\.0\.0\.1:\d+)/", process.stdout.readline())
            assert address, log.read_text()
            yield Server(address[1], folder, settings)
            process.send_signal(signal.SIGINT)
            process.wait(30)
        finally:
            process.kill()
    assert "Traceback" not in log.read_text(), log.read_text()
