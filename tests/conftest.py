import gc
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.tiny import tiny_checkpoint
from zoo.cli import main  # Importing zoo first keeps TensorFlow quiet.

# As training sets it. Otherwise the kernels would depend on which test first imports TensorFlow.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A worker takes one file at a time. These go first, so that neither is left with a long one at the end.
LONGEST_FILES = ("test_docs", "training", "tuning", "test_models", "test_export", "test_bulk", "test_crashes")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not any(name in item.nodeid.partition("::")[0] for name in LONGEST_FILES))


def pytest_collection_finish():
    # Tracing makes millions of objects, and each full collection would visit all that was imported again.
    gc.freeze()
    gc.set_threshold(50_000)
    # Optimising a tiny model's graph takes longer than running it. Slow tests have it done, as users do.
    if tensorflow := sys.modules.get("tensorflow"):
        tensorflow.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})


@pytest.fixture(autouse=True)
def optimised_graphs_if_slow(request):
    tensorflow = sys.modules.get("tensorflow")
    if not (tensorflow and request.node.get_closest_marker("slow")):
        yield
        return
    optimizer = tensorflow.config.optimizer
    was_disabled = optimizer.get_experimental_options()["disable_meta_optimizer"]
    optimizer.set_experimental_options({"disable_meta_optimizer": False})
    yield
    optimizer.set_experimental_options({"disable_meta_optimizer": was_disabled})


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """The same folder for all the workers of one run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def shared_folder(run_folder):
    """`shared_folder(name, fill)`: a folder that the first worker to ask has filled. Tests only read it."""

    def folder(name, fill):
        path, done = run_folder / "shared" / name, run_folder / "shared" / f"{name}.done"
        path.parent.mkdir(exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not done.exists():
                path.mkdir(exist_ok=True)
                fill(path)
                done.touch()
        return path

    return folder


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory, run_folder):
    """Tests neither read nor fill the user's cache. The workers share their compiled models.

    FACTZOO_TEST_CACHE names a cache that keeps those from one run to the next.
    """
    own = tmp_path_factory.mktemp("cache")
    shared = Path(os.environ.get("FACTZOO_TEST_CACHE") or run_folder / "shared_cache").absolute()
    for part in ("compiled", "tokenizers"):
        (shared / part).mkdir(parents=True, exist_ok=True)
        (own / part).symlink_to(shared / part)
    os.environ["FACTZOO_CACHE"] = str(own)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    """Away from the checkout's var.py and saved models."""
    monkeypatch.chdir(tmp_path)


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def factzoo(monkeypatch, capsys):
    """Runs a command in this process. It must succeed, or with `fails=True` end in one clear error."""

    def call(*arguments, fails=False, script=None):
        monkeypatch.setattr(sys, "argv", ["factzoo", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as ending:
            main(script)
        outcome = Outcome(ending.value.code or 0, *capsys.readouterr())
        assert bool(outcome.status) == fails, outcome.err
        return outcome

    return call


@pytest.fixture(scope="session")
def tiny_nli(shared_folder):
    return shared_folder("tiny_nli", tiny_checkpoint)


@pytest.fixture(scope="session")
def tiny_ranker(shared_folder):
    return shared_folder("tiny_ranker", lambda folder: tiny_checkpoint(folder, labels=("LABEL_0",)))
