import pytest

from tests.crashes import EXPERIMENTS, Trial


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_killed_command_loses_nothing_and_then_ends_as_an_unbroken_one(name):
    trial = Trial(EXPERIMENTS[name]())
    assert trial.kill_when(lambda _: trial.is_under_way())
    assert trial.experiment.result() == trial.earlier
    assert not trial.kill_when(lambda _: False)
