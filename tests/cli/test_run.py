import errno
import json
import subprocess
import sys

import pytest
from safetensors.numpy import load_file, save_file

import zoo
from tests.tiny import tiny_checkpoint
from zoo.inference.journal import answer_into_file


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


def test_the_order_of_a_checkpoints_classes_changes_no_answer(tmp_path, tiny_nli):
    path = tiny_checkpoint(tmp_path, labels=("contradiction", "neutral", "entailment")) / "model.safetensors"
    weights = load_file(path)
    save_file(weights | {name: weights[name][::-1].copy() for name in weights if "classifier" in name}, path)
    ours, theirs = (
        zoo.load(each, exact=True).predict([("a lake", "orva")])[0] for each in (tiny_nli, tmp_path)
    )
    assert theirs.probabilities == pytest.approx(ours.probabilities, abs=1e-6)


def test_a_statement_that_is_too_long_is_found_before_any_work(tmp_path, factzoo, tiny_nli):
    (tmp_path / "a.csv").write_text("premise,hypothesis\na,b\na," + "lake " * 300)
    outcome = factzoo("run", "--model", tiny_nli, "--input", "a.csv", fails=True)
    assert "a.csv, row 2" in outcome.err and not outcome.out


def test_a_ranker_needs_no_names_and_a_bare_encoder_needs_training(tmp_path, factzoo, tiny_ranker):
    assert factzoo("run", "--model", tiny_ranker, "a lake", "orva", "--exact").out.startswith("score ")
    bare = tiny_checkpoint(tmp_path / "bare", head=False)
    assert "needs training first" in factzoo("run", "--model", bare, "a", "b", fails=True).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "a", "b"], "There is no model in saved_models"),
        (["run", "a", "b", "--model", "verifer"], "Did you mean verifier"),
        (["run", "a", "b", "--model", "saved_models/gone"], "There is no model called"),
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
        return [{"id": item} for item in chunk]

    def lives(chunk):
        seen.extend(chunk)
        return [{"id": item} for item in chunk]

    with pytest.raises(KeyboardInterrupt):
        answer_into_file(output, range(7), 7, dies, 2, "same")
    assert output.read_text() == "earlier"
    with (tmp_path / ".out.jsonl.journal-same").open("a") as journal:
        journal.write('{"id": 4, "sco')
    with pytest.raises(KeyboardInterrupt):
        answer_into_file(output, range(7), 7, dies, 1, "mistyped")
    answer_into_file(output, range(7), 7, lives, 2, key)
    assert [row["id"] for row in records(output)] == list(range(7))
    assert seen == answered
    assert list(tmp_path.iterdir()) == [output]


def test_a_killed_writers_draft_is_cleared_by_the_next(tmp_path, factzoo):
    (tmp_path / ".draft-var.py").write_text("half")
    factzoo("init")
    assert [path.name for path in tmp_path.iterdir()] == ["var.py"]
