"""Own labels, several files, and starting from a trained model."""

import json
from pathlib import Path

import numpy as np
import pytest

import zoo
from zoo.data.pairs import Pair
from zoo.families.nli.corpora import read_training_data
from zoo.settings import load_settings

CUES = {"favor": "true", "against": "false", "none": "lake", "neutral": "dog"}
ROWS = [(f"{number} {cue}", cue, label) for number in range(10) for label, cue in CUES.items()]
QUICK = {"sample": True, "BATCH_SIZE": 6, "NLI_KEEP_RATE": 1.0}


def write_table(path, rows=ROWS):
    Path(path).write_text("premise,hypothesis,label\n" + "".join(",".join(row) + "\n" for row in rows))
    return path


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own_task")
    settings = {"NLI_HIDDEN_SIZE": 12, "LEARNING_RATE": 0.02, "EPOCHS": 12, "NLI_TRAIN_EMBEDDINGS": True}
    file = write_table(folder / "own.csv")
    return zoo.train("nli", SAVE_FOLDER=folder, NLI_TRAIN_FILE=file, NLI_DEV_FILE=file, **settings, **QUICK)


def test_own_labels_carry_through_test_and_run(own, factzoo):
    assert own.labels == ("neutral", "against", "favor", "none")
    (report,) = zoo.evaluate(own, write_table("test.csv", [(*row[:2], row[2].upper()) for row in ROWS]))
    assert report.figures["accuracy"] == report.figures["F1 none"] == 1
    assert factzoo("run", "--model", own.saved.folder, "1 false", "false").out.startswith("against ")
    assert "Give --input" in factzoo("test", "--sample", "--model", own.saved.folder, fails=True).err


def test_a_word_model_starts_another_run_with_what_it_knows_of_shared_labels(own):
    rows = [(f"{number} zebra", "true", label) for number in range(5) for label in ("favor", "new")]
    settings = {"NLI_TRAIN_FILE": write_table("next.csv", rows), "NLI_TRANSFER_FROM": own.saved.folder}
    settings |= {"LABEL_MAP": "favor:pro", "LEARNING_RATE": 1e-12, "EPOCHS": 1, **QUICK}
    with pytest.raises(zoo.UserError, match="has NLI_HIDDEN_SIZE = 12, not 300"):
        zoo.train("nli", NLI_HIDDEN_SIZE=300, **settings)
    second, pairs = zoo.train("nli", **settings), [Pair("true", "3 moon"), Pair("lake", "dog")]
    assert second.labels == ("new", "pro") and "zebra" in second.vocabulary.index
    np.testing.assert_allclose(second.logits(pairs)[:, 1], own.logits(pairs)[:, 2], atol=1e-4)
    assert json.loads(Path("saved_models/nli/manifest.json").read_text())["settings"]["NLI_HIDDEN_SIZE"] == 12
    assert {row["gold"] for row in zoo.evaluate("nli", "next.csv")[0].rows} == {"pro", "new"}


def test_several_files_are_mixed_by_weight_and_keep_the_held_out_premises_out():
    target = [(f"p{number}", "h", ("SUPPORTS", "REFUTES")[number % 2]) for number in range(20)]
    write_table("target.csv", target)
    write_table("other.csv", [(f"p{number}", "h", "neutral") for number in range(42)])
    data = read_training_data(load_settings(flags={"NLI_TRAIN_FILE": "target.csv:2,other.csv:0.25"}))
    assert (data.labels, len(data.dev)) == (("entailment", "neutral", "contradiction"), 2)
    assert not {pair.evidence for pair in data.dev} & {pair.evidence for pair in data.pairs}
    assert np.bincount(data.targets[data.epoch_rows(np.random.default_rng(0))] == 1).tolist() == [36, 10]
