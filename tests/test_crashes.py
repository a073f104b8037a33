from pathlib import Path

import pytest

from tests import crashes


@pytest.mark.slow
@pytest.mark.parametrize("name", crashes.EXPERIMENTS)
def test_a_killed_command_loses_nothing_and_then_ends_as_an_unbroken_one(name, factzoo, monkeypatch):
    # Only the run that is killed needs a process of its own.
    monkeypatch.setenv("FACTZOO_CACHE", str(crashes.KEPT.resolve() / "cache"))
    monkeypatch.setattr(
        crashes, "finish", lambda *command: Path("errors.txt").write_text(factzoo(*command).err)
    )
    experiment = crashes.EXPERIMENTS[name]()
    trial = crashes.Trial(experiment)
    assert trial.kill_when(lambda _: trial.is_under_way())
    assert experiment.result() == trial.earlier
    crashes.finish(*experiment.command)
    assert experiment.result() == trial.unbroken
