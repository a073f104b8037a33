import csv
import shutil
from pathlib import Path

import pytest

import zoo
from zoo.errors import UserError
from zoo.experiments.sweeping import Sweep, Trial, plan_runs
from zoo.settings import SAMPLE_FOLDER, command_settings
from zoo.settings.parsing import parse_choices
from zoo.training.run import Run


def planned(*vary, seeds=None, assignments=()):
    runs = plan_runs(command_settings(None, assignments, FAMILY="nli"), parse_choices(vary), seeds)
    return {settings.common.MODEL_NAME: settings for _, settings in runs}


def test_a_value_that_a_run_would_not_read_adds_no_run():
    runs = planned("nli_model=cbow,ESIM", "NLI_PROJECTION=True,False", seeds=[3])
    assert list(runs) == [
        "nli-nli_model=cbow-seed=3",
        "nli-nli_model=esim-nli_projection=True-seed=3",
        "nli-nli_model=esim-nli_projection=False-seed=3",
    ]
    assert [each.nli.NLI_PROJECTION for each in runs.values()] == [False, True, False]
    assert len(planned("NLI_MODEL=cbow,transformer", assignments=["NLI_HIDDEN_SIZE=7"])) == 2


def test_names_are_plain_and_follow_the_values():
    assert list(planned("LEARNING_RATE=1e-3,0.001,None")) == [
        "nli-learning_rate=0.001-seed=0",
        "nli-learning_rate=None-seed=0",
    ]
    names = planned("NLI_VECTORS=a/b.txt,a_b.txt,../a/b.txt")
    assert len(names) == 3 and all(Path(name).name == name for name in names)
    names = planned("NLI_TRAIN_FILE=/home/ada/a.csv,/home/bo/a.csv")
    assert len(names) == 2 and not any("home" in name for name in names)
    assert parse_choices(["FILTER_SIZES=[2,3],[4]", "a=[[1],None]"]) == {
        "FILTER_SIZES": [[2, 3], [4]],
        "A": [[1], None],
    }


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ("EPOCHS=1,0", "EPOCHS = '0'"),
        ("EPOCH=1,2", "Did you mean EPOCHS"),
        ("HIDDEN_SIZE=1,2", "no effect"),
        ("NLI_PROJECTION=True,False", "no effect"),
        ("MODEL_NAME=a,b", "cannot vary"),
        ("EPOCHS", "NAME=A,B"),
    ],
)
def test_a_mistake_shows_before_any_training(vary, message):
    with pytest.raises(UserError, match=message):
        planned(vary)


def test_the_table_gives_the_mean_and_deviation_of_the_runs_that_worked():
    trials = [Trial("a", {"EPOCHS": 1}, seed, {"accuracy": score}) for seed, score in enumerate((0.5, 0.7))]
    text = Sweep([*trials, Trial("c", {"EPOCHS": 1}, 2, error="it diverged")], "dev").to_text()
    assert (
        text.splitlines()[3].split() == ["1", "2", "60.00", "±", "14.14"] and "c failed: it diverged" in text
    )


def test_a_sweep_resumes_and_keeps_only_what_is_still_right(factzoo, monkeypatch):
    shutil.copytree(SAMPLE_FOLDER / "snli", "data/snli")
    Path("var.py").write_text("FAMILY = 'nli'\nNLI_VECTORS = None\nNLI_EMBEDDING_SIZE = 4\nNLI_EPOCHS = 1")
    trained, train = [], Run.train

    def interrupted_once(run, *arguments):
        trained.append(run.folder.name)
        if len(trained) == 2:
            raise KeyboardInterrupt
        return train(run, *arguments)

    monkeypatch.setattr(Run, "train", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        zoo.sweep(vary={"NLI_HIDDEN_SIZE": [4]}, seeds=[0, 1])
    command = "sweep", "--vary", "NLI_HIDDEN_SIZE=4", "--seeds", "0,1"
    assert "±" in factzoo(*command, "--output", "runs.csv").out
    assert [name[-1] for name in trained] == ["0", "1", "1"]
    rows = list(csv.DictReader(Path("runs.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["model"], row["SEED"]) for row in rows] == [(trained[0], "0"), (trained[1], "1")]
    (trial,) = zoo.sweep(vary={"NLI_HIDDEN_SIZE": [4]}, test=True).trials
    assert trial.scores == zoo.evaluate(trial.name)[0].figures and len(trained) == 3
    assert "trained with EPOCHS = 1" in factzoo(*command, "--set", "EPOCHS=2", fails=True).err
    data = Path("data/snli/snli_1.0_train.jsonl")
    data.write_bytes(data.read_bytes().partition(b"\n")[2])
    assert "other data" in factzoo(*command, fails=True).err
