import errno
import json
import subprocess
import sys

import pytest

import zoo
from tests.tiny import tiny_checkpoint
from zoo.tasks.bulk import answer_into_file
from zoo.tasks.transformer import Relevance


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_a_file_gives_one_row_each_and_the_same_as_python(tmp_path, factzoo, tiny_nli):
    (tmp_path / "a.csv").write_text("id;Hypothesis;Premise;label\nb;a lake;orva is deep;-\na;a dog;;odd\n")
    factzoo("run", "--model", tiny_nli, "--input", "a.csv", "--output", "out.jsonl", "--exact")
    answers = zoo.load(tiny_nli, exact=True).predict([("orva is deep", "a lake"), zoo.Pair("a dog", "")])
    for name, row, answer in zip("ba", records(tmp_path / "out.jsonl"), answers, strict=True):
        assert (row["id"], row["predicted_label"]) == (name, answer.label)
        assert row["probabilities"] == pytest.approx(answer.probabilities, abs=1e-5)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.csv", "out.jsonl"]


def test_class_names_come_from_the_checkpoint(tmp_path):
    names = ("CONTRADICTION", "Entailment", "NOT_ENOUGH_INFO")
    assert zoo.load(tiny_checkpoint(tmp_path / "a", labels=names)).labels == (
        "contradiction",
        "entailment",
        "neutral",
    )
    unnamed = tiny_checkpoint(tmp_path / "b", labels=("LABEL_0", "LABEL_1"))
    with pytest.raises(zoo.UserError, match="CHECKPOINT_LABELS"):
        zoo.load(unnamed)
    assert zoo.load(unnamed, CHECKPOINT_LABELS="neutral,refutes").labels == ("neutral", "contradiction")


def test_a_ranker_needs_no_names_and_a_bare_encoder_needs_training(tmp_path, factzoo, tiny_ranker):
    assert factzoo("run", "--model", tiny_ranker, "a lake", "orva", "--exact").out.startswith("score ")
    bare = tiny_checkpoint(tmp_path / "bare", head=False)
    assert "needs training first" in factzoo("run", "--model", bare, "a", "b", fails=True).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "a", "b"], "There is no model in saved_models"),
        (["run", "a", "b", "--model", "verifer"], "Did you mean verifier"),
        (["run", "--input", "gone.csv"], "gone.csv: no such file"),
        (["verify", "A claim.", "--output", "out.pdf"], "must end in"),
        (["train"], "factzoo download"),
        (["train", "--set", "EPOCH=1"], "Did you mean EPOCHS"),
    ],
)
def test_a_mistake_ends_in_one_message(factzoo, arguments, message):
    outcome = factzoo(*arguments, fails=True)
    assert message in outcome.err
    assert outcome.err.count("\n") == 1 and not outcome.out


def test_help_and_mistakes_need_no_tensorflow():
    program = """
import sys, zoo.cli
for arguments in (["--help"], ["train", "--set", "EPOCH=1"], ["train"], ["run", "a", "b"], ["verify"]):
    sys.argv[1:] = arguments
    try:
        zoo.cli.main()
    except SystemExit:
        pass
assert not {"tensorflow", "keras"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_init_writes_the_defaults_once(tmp_path, factzoo):
    factzoo("init")
    assert 'DATA_DIR = "data"' in (tmp_path / "var.py").read_text()
    assert "already exists" in factzoo("init", fails=True).err


def test_a_full_disk_is_named(factzoo, monkeypatch, tmp_path):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    (tmp_path / "var.py").write_text("SEED = 1")
    monkeypatch.setattr("os.fsync", full)
    assert "disk is full" in factzoo("init", "--overwrite", fails=True).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["SEED = 1"]


@pytest.mark.parametrize(("key", "answered"), [("same", [4, 5, 6]), ("other", list(range(7)))])
def test_an_interrupted_file_carries_on_and_the_old_one_survives(tmp_path, key, answered):
    output, seen = tmp_path / "out.jsonl", []
    output.write_text("earlier")

    def dies(chunk):
        if 4 in chunk:
            raise KeyboardInterrupt
        return [Relevance(0.0, item) for item in chunk]

    def lives(chunk):
        seen.extend(chunk)
        return [Relevance(0.0, item) for item in chunk]

    with pytest.raises(KeyboardInterrupt):
        answer_into_file(output, range(7), 7, dies, 2, "same")
    assert output.read_text() == "earlier"
    with (tmp_path / ".out.jsonl.journal").open("a") as journal:
        journal.write('{"id": 4, "sco')
    answer_into_file(output, range(7), 7, lives, 2, key)
    assert [row["id"] for row in records(output)] == list(range(7))
    assert seen == answered
