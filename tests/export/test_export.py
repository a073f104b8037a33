import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.tiny import tiny_checkpoint
from zoo.data.pairs import read_pairs
from zoo.errors import UserError
from zoo.families import dispatch
from zoo.families.dispatch import export, model_files
from zoo.families.loading import open_model
from zoo.settings import load_settings
from zoo.settings.loading import SAMPLE_FOLDER, SAMPLE_SETTINGS

pytest.importorskip("tensorflow_text")

STORED = Path(__file__).parents[1] / "stored"
PAIRS = [
    *(
        (pair.statement, pair.evidence)
        for pair in read_pairs(SAMPLE_FOLDER / "fnc1/competition_test_stances.csv")
    ),
    ("The Café isn't open [SEP].", ""),
    ("", "The lake is deep. " * 200),
]


def trained(name, **flags):
    settings = load_settings(None, (), {"MODEL_NAME": name, "EPOCHS": 1} | flags, SAMPLE_SETTINGS)
    dispatch.train(settings)
    return settings.common.model_folder


def pair_inputs(predictor, pairs):
    sides = list(zip(*pairs, strict=True))
    return dict(zip(predictor.order, sides if predictor.statement_first else sides[::-1], strict=True))


def tagger_inputs(rows):
    longest = max(len(row.tokens) for row in rows)
    return {
        "tokens": [[*row.tokens, *[""] * (longest - len(row.tokens))] for row in rows],
        "first_entity": [row.entities[0] for row in rows],
        "second_entity": [row.entities[1] for row in rows],
    }


def call_in_a_new_process(calls):
    command = [sys.executable, "-I", Path(__file__).with_name("caller.py")]
    ended = subprocess.run(command, input=json.dumps(calls), capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr[-3000:]
    return json.loads(ended.stdout)


def assert_same_answers(name, found, expected):
    if "score" in found:
        np.testing.assert_allclose(found["score"], [each.score for each in expected], atol=1e-5, err_msg=name)
        return
    assert found["label"] == [each.label for each in expected], name
    probabilities = [list(each.probabilities.values()) for each in expected]
    np.testing.assert_allclose(found["probabilities"], probabilities, atol=1e-5, err_msg=name)


@pytest.mark.slow
def test_a_process_without_zoo_gets_the_same_answers(tiny_ranker, monkeypatch):
    monkeypatch.setattr(
        "zoo.inference.engine.scorer.prefers_keras", lambda: True
    )  # Saves compiling the references.
    monkeypatch.setattr("zoo.training.curves.write_curves", lambda folder, histories: None)
    monkeypatch.setattr("zoo.training.curves.draw_confusion", lambda path, confusion: None)
    one_stage = {"FAMILY": "stance", "USE_HIERARCHY": False}
    models = {
        "nli": STORED / "nli",
        "hierarchy": STORED / "stance",
        "cnn": trained("cnn", **one_stage, USE_CNN_FEATURES=True, CNN_BODY_LENGTH=20, REMOVE_STOPWORDS=True),
        "means": trained("means", **one_stage, USE_AVG_EMBEDDINGS=True, USE_CUE_FEATURES=True),
        "ranker": tiny_ranker,
        "ids": tiny_checkpoint("deberta", "deberta-v2"),
    }
    calls, expected = {}, {}
    for name, folder in models.items():
        predictor = open_model(folder, load_settings(), exact=True)
        description = export(predictor, Path("exports", name))
        assert ("token_ids" in description["inputs"]) == (name == "ids")
        pairs = (
            PAIRS[:-2] + PAIRS[-1:] if name == "ids" else PAIRS
        )  # Its vocabulary spells [SEP] as one piece.
        batches = [pair_inputs(predictor, each) for each in (pairs, [("", "")], [("deep " * 300, "lake")])]
        calls[name] = {"folder": f"exports/{name}", "batches": batches[: 3 if name == "ranker" else 2]}
        cutting = predictor.at_training_length()
        expected[name] = [cutting.predict(zip(*batch.values(), strict=True)) for batch in batches[:2]]
    tagger = open_model(STORED / "lorem", load_settings())
    export(tagger, Path("exports/tagger"))
    rows = list(model_files(tagger).read(SAMPLE_FOLDER / "relations/en/train.json"))
    overlapping = tagger_inputs(rows[:1]) | {"second_entity": [rows[0].entities[0]]}
    calls["tagger"] = {
        "folder": "exports/tagger",
        "signature": "en",
        "batches": [tagger_inputs(rows), overlapping],
    }

    answers = call_in_a_new_process(calls)

    for name in models:
        for found, predicted in zip(answers[name][:2], expected[name], strict=True):
            assert_same_answers(name, found, predicted)
    assert "Split it into shorter statements" in answers["ranker"][2]["error"]
    tagged, refused = answers["tagger"]
    extractions = tagger.predict(rows)
    assert [tuple(filter(None, row)) for row in tagged["tags"]] == [each.tags for each in extractions]
    np.testing.assert_allclose(tagged["confidence"], [each.confidence for each in extractions], atol=1e-5)
    assert "overlap" in refused["error"]


def test_other_folders_are_left_alone(factzoo):
    Path("mine").mkdir()
    for name in ("export.json", "saved_model.pb"):
        Path("mine", name).write_text("{}")
    command = "export", "--model", STORED / "nli", "--output"
    assert "is not an export" in factzoo(*command, "mine", "--overwrite", fails=True).err
    assert {path.read_text() for path in Path().glob("*/*")} == {"{}"}
    factzoo(*command, "ours")
    Path("ours/.written.json").unlink()  # As the first release wrote it.
    Path("ours/assets/notes.txt").write_text("kept")
    before = {*Path("ours").rglob("*"), Path("ours/.written.json")}
    assert "add --overwrite" in factzoo(*command, "ours", fails=True).err
    factzoo(*command, "ours", "--overwrite")
    assert set(Path("ours").rglob("*")) == before


def test_what_has_no_graph_is_refused_with_the_reason():
    stance = open_model(STORED / "stance", load_settings())
    stance.stage.details["features"]["kind"] = "transformer"
    tagger = open_model(STORED / "lorem", load_settings(flags={"LOREM_DECODING": "clean"}))
    for predictor, reason in ((stance, "sentences that Python code splits"), (tagger, "LOREM_DECODING")):
        with pytest.raises(UserError, match=reason):
            export(predictor, Path("out"))
    assert not any(Path().iterdir())
