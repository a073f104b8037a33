import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from tests.tiny import tiny_checkpoint
from zoo.cli import main  # Importing zoo first keeps TensorFlow quiet.

# As training sets it. Otherwise the kernels would depend on which test first imports TensorFlow.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache."""
    os.environ["FACTZOO_CACHE"] = str(tmp_path_factory.mktemp("cache"))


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
def tiny_nli(tmp_path_factory):
    return tiny_checkpoint(tmp_path_factory.mktemp("tiny_nli"))


@pytest.fixture(scope="session")
def tiny_ranker(tmp_path_factory):
    return tiny_checkpoint(tmp_path_factory.mktemp("tiny_ranker"), labels=("LABEL_0",))
