import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.loopback import environment, isolated
from tests.training.worker_process import train_stance, train_toy
from zoo.training.cluster import Cluster, read_cluster

MEMBER = ("-m", "tests.training.worker_process")
TWO = ["127.0.0.1:7000", "127.0.0.1:7001"]


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    monkeypatch.setattr(
        "zoo.training.curves.write_curves",
        lambda folder, histories: (folder / "history.json").write_text(json.dumps(histories)),
    )


def results_of(command):
    ended = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr[-5000:]
    print(ended.stderr)
    return json.loads(ended.stdout)


def assert_same_history(history, expected):
    assert history == [pytest.approx(entry, abs=1e-5) for entry in expected]


def assert_like_one_device(results, alone):
    """The multi-worker run was interrupted and resumed; the single-process one was not."""
    assert_same_history(results["history"], alone["history"])
    np.testing.assert_allclose(*(np.concatenate(each["weights"]) for each in (results, alone)), atol=1e-5)
    assert results["seeds"] == alone["seeds"]


@pytest.mark.slow
def test_three_devices_learn_what_one_does():
    assert_like_one_device(results_of([sys.executable, *MEMBER, "devices"]), train_toy("alone"))


@pytest.mark.slow
def test_two_workers_learn_what_one_does_and_only_the_chief_saves():
    chief, after_a_loss, other = results_of(isolated(*MEMBER, "workers"))
    assert "Another worker has stopped" in after_a_loss
    assert chief == other
    assert_like_one_device(chief, train_toy("alone"))
    train_stance()
    together, alone = (json.loads(Path(at, "saved_models/stance/history.json").read_text()) for at in "0.")
    for stage in ("relatedness", "stance"):
        assert_same_history(together[stage], alone[stage])
    assert {path.name for path in Path("0/saved_models").glob("[!.]*")} == {"plain", "stance"}
    assert not any(Path("1").iterdir())
    assert "already holds a model" in other["taken"]
    assert "127.0.0.1:7001 and the chief do not have the same settings" in other["unlike"]


def config(cluster, role="worker", index=0):
    return json.dumps({"cluster": cluster, "task": {"type": role, "index": index}})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" ", None),
        ("{}", None),
        (config({"worker": TWO[:1]}), None),
        (config({"worker": TWO}, index="1"), Cluster(tuple(TWO), 1)),
        (config({"worker": TWO[1:], "chief": TWO[:1]}), Cluster(tuple(TWO), 1)),
        (config({"worker": TWO[1:], "chief": TWO[:1]}, "chief"), Cluster(tuple(TWO), 0)),
    ],
)
def test_reading_a_cluster(monkeypatch, text, expected):
    monkeypatch.setenv("TF_CONFIG", text)
    assert read_cluster() == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{'cluster': 1}", "is not JSON"),
        ("[]", 'needs a "cluster" and a "task"'),
        (json.dumps({"cluster": {"worker": TWO}}), 'needs a "cluster" and a "task"'),
        (config({"worker": TWO}, index=2), "index as 2, but lists 2"),
        (config({"worker": TWO}, index=-1), "index as -1"),
        (config({"worker": TWO}, "chief"), "type as 'chief'"),
        (config({"workers": TWO}), "the job 'workers'"),
        (config({"worker": TWO[0]}), "a list of addresses"),
        (config({"worker": ["127.0.0.1", TWO[0]]}), "not HOST:PORT"),
        (config({"worker": ["127.0.0.1:70000", TWO[0]]}), "not HOST:PORT"),
        (config({"worker": TWO[:1] * 2}), "the same address"),
        (config({"chief": TWO}, "chief"), "more than one chief"),
    ],
)
def test_a_bad_cluster_is_refused_before_anything_is_written(factzoo, monkeypatch, text, message):
    monkeypatch.setenv("TF_CONFIG", text)
    assert message in factzoo("train", "--sample", fails=True).err
    assert not any(Path().iterdir())
