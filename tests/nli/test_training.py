"""Trained models, through the ways that users reach them."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import zoo
from tests.model_check import check_model
from tests.tiny import tiny_checkpoint
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.errors import UserError
from zoo.families import dispatch
from zoo.families.nli.alignment import align
from zoo.families.nli.word_training import WordTraining
from zoo.models.catalog import PAIR_MODELS
from zoo.settings.loading import SAMPLE_FOLDER, SAMPLE_SETTINGS, load_settings
from zoo.text.words import tokenize

TRAIN_FILE = "snli/snli_1.0_train.jsonl"
PAIRS = read_labelled_pairs(SAMPLE_FOLDER / TRAIN_FILE, NLI_LABELS)
QUICK = {
    "FAMILY": "nli",
    "NLI_DEV_FILE": TRAIN_FILE,
    "NLI_TRAIN_EMBEDDINGS": True,
    "NLI_HIDDEN_SIZE": 16,
    "NLI_KEEP_RATE": 0.95,
    "NLI_SEQUENCE_LENGTH": 40,
    "NLI_PROJECTION": True,
    "NLI_SHARED_ENCODERS": True,
    "LEARNING_RATE": 0.008,
    "BATCH_SIZE": 6,
    "EPOCHS": 15,
}


def train(folder, name, **flags):
    flags = QUICK | {"SAVE_FOLDER": folder, "MODEL_NAME": name} | flags
    dispatch.train(load_settings(flags=flags, sample=SAMPLE_SETTINGS))
    return Path(folder) / name


@pytest.fixture(scope="module")
def models(tmp_path_factory, tiny_ranker):
    folder = tmp_path_factory.mktemp("models")
    for name in PAIR_MODELS:
        train(folder, name, NLI_MODEL=name)
    train(
        folder, "transformer", NLI_MODEL="transformer", NLI_ENCODER=tiny_ranker, LEARNING_RATE=4e-3, EPOCHS=25
    )
    return folder


@pytest.fixture
def script(factzoo):
    return lambda name, *arguments, **options: factzoo(*arguments, script=name, **options)


@pytest.mark.slow
def test_every_architecture_passes_the_shared_check(models):
    check_model(
        [models / name for name in [*PAIR_MODELS, "transformer"]],
        PAIRS,
        [pair.label for pair in PAIRS],
        long_item=("A dog runs. " * 40, "The girl is reading. " * 7),
        empty_items=[("", "A dog runs."), ("A dog runs.", ""), ("", "")],
    )


def test_words_outside_the_training_data_keep_their_vectors(models):
    model = zoo.load(models / "cbow")
    assert model.vocabulary.index["moon"] >= model.vocabulary.seen
    logits = model.logits([Pair(word, "A dog.") for word in ("Moon", "moon", "mars", "qqq", "zzz")])
    assert np.allclose(logits[0], logits[1]) and np.allclose(logits[3], logits[4])
    assert not np.allclose(logits[1], logits[2]) and not np.allclose(logits[1], logits[3])


def test_as_a_verifier_it_reads_all_evidence_and_refuses_a_claim_that_it_would_cut(models):
    model = zoo.load(models / "esim")
    for count in (40, 41, 70, 71, 333):
        words = [f"w{number}" for number in range(count)]
        pieces = [tokenize(piece) for piece in model.pieces("A claim.", " ".join(words))]
        assert {len(piece) for piece in pieces} == {40}
        assert all(any(set(words[at : at + 10]) <= set(piece) for piece in pieces) for at in range(count))
    with pytest.raises(UserError, match="has 41 tokens, and this model can check at most 40"):
        model.pieces("word " * 41, "Evidence.")


def test_verify_takes_a_word_model(factzoo, models, tiny_ranker):
    names = [f"VERIFY_VERIFIER={models / 'bilstm'}", f"VERIFY_RANKER={tiny_ranker}", "VERIFY_EMBEDDER=None"]
    factzoo(
        "verify",
        "Paris is in France.",
        "--exact",
        "--output",
        "out.jsonl",
        *(f"--set={name}" for name in names),
    )
    record = json.loads(Path("out.jsonl").read_text())
    assert sum(record["probabilities"].values()) == pytest.approx(1, abs=1e-4)
    assert record["evidence"]


def test_the_heat_map(factzoo, models):
    texts = ("A dog costs $5 or $\\bad{ now.", "An animal isn't outside.")
    factzoo("run", *texts, "--model", models / "esim", "--heat-map", "map.png")
    assert Path("map.png").read_bytes().startswith(b"\x89PNG")
    alignment = align(zoo.load(models / "esim"), Pair(texts[1], texts[0]))
    assert alignment.weights.shape == (6, len(tokenize(texts[0])))
    np.testing.assert_allclose(alignment.weights.sum(axis=1), 1, atol=1e-5)
    refused = factzoo("run", *texts, "--model", models / "cbow", "--heat-map", "other.png", fails=True)
    assert "needs an ESIM model" in refused.err


def test_predictions_have_every_row_in_order(script, models):
    pairs = [PAIRS[number * 7 % 36] for number in range(150)]
    rows = "".join(f"{n}\t{900 - n}\t{pair.evidence}\t{pair.statement}\n" for n, pair in enumerate(pairs))
    Path("test.tsv").write_text(f"index\tpairID\tsentence1\tsentence2\n{rows}150\t=1+1\t\tx\n")
    script(
        "predictions",
        "cbow",
        "cbow",
        "--ckptpath",
        models,
        "--alpha",
        0.15,
        "--emb_train",
        "--input",
        "test.tsv",
    )
    header, *lines, last = Path("cbow_test_predictions.csv").read_bytes().decode().splitlines()
    answers = zoo.load(models / "cbow").predict(pairs)
    assert header == "pairID,gold_label"
    assert lines == [f"{900 - number},{answer.label}" for number, answer in enumerate(answers)]
    assert last.startswith("'=1+1,")


def test_the_original_flags_override_var_py_and_test_reuses_the_model(script):
    Path("var.py").write_text(
        "NLI_KEEP_RATE = 0.7\nNLI_GENRE = 'travel'\nEPOCHS = 2\nNLI_VALIDATE_EVERY = 1\n"
    )
    flags = "cbow pet --keep_rate 0.9 --seq_length 25 --emb_train --alpha 0.15 --learning_rate 0.01"
    flags = [*flags.split(), "--emb_to_load", 50, "--ckptpath", "kept", "--logpath", "logs", "--sample"]
    trained = script("train_mnli", *flags)
    manifest = json.loads(Path("kept/pet/manifest.json").read_text())
    expected = {
        "NLI_KEEP_RATE": 0.9,
        "NLI_SEQUENCE_LENGTH": 25,
        "NLI_TRAIN_EMBEDDINGS": True,
        "NLI_ALPHA": 0.15,
    }
    expected |= {"LEARNING_RATE": 0.01, "NLI_VECTOR_LIMIT": 50, "NLI_GENRE": None, "EPOCHS": 2}
    assert manifest["settings"].items() >= expected.items()
    for part in (
        "SNLI test (9 rows)",
        "matched dev (15 rows)",
        "mismatched dev (6 rows)",
        "accuracy letters",
    ):
        assert part in trained.out and part in Path("logs/pet.log").read_text()
    history = json.loads(Path("kept/pet/history.json").read_text())["classifier"]
    best = max(entry["accuracy"] for entry in history)
    assert len(history) == 4
    assert re.search(rf"\nMultiNLI matched dev.*\n +accuracy +{100 * best:.2f}", trained.out)
    assert script("train_mnli", *flags, "--test").out == trained.out
    assert Path("logs/pet_mismatched_predictions.csv").read_text().count("\n") == 3
    assert "already holds a model" in script("train_mnli", *flags, fails=True).err


def test_an_interrupted_run_ends_as_an_unbroken_one(monkeypatch):
    flags = {"NLI_CORPUS": "multinli", "NLI_ALPHA": 0.5, "NLI_VALIDATE_EVERY": 4, "NLI_RATE_DECAY": 0.9}
    flags |= {"EPOCHS": None, "NLI_PATIENCE": 8}
    whole = train(".", "whole", **flags)
    with monkeypatch.context() as patch:
        should_stop = WordTraining._should_stop

        def interrupt(self, state):
            if state.epoch == 2:
                raise KeyboardInterrupt
            return should_stop(self, state)

        patch.setattr(WordTraining, "_should_stop", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train(".", "broken", **flags)
    broken = train(".", "broken", **flags)
    assert re.search("resuming after step 12.*Stopping: ", (broken / "training.log").read_text(), re.DOTALL)
    assert (broken / "history.json").read_text() == (whole / "history.json").read_text()
    np.testing.assert_array_equal(zoo.load(broken).logits(PAIRS), zoo.load(whole).logits(PAIRS))


def test_a_model_that_has_not_begun_to_learn_is_on_no_plateau():
    flags = {"LEARNING_RATE": 1e-12, "NLI_HIDDEN_SIZE": 1, "NLI_INITIAL_DEVIATION": 1e-9, "EPOCHS": 7}
    history = json.loads((train(".", "slow", **flags) / "history.json").read_text())["classifier"]
    assert [entry["accuracy"] for entry in history] == [1 / 3] * 7


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train_snli esm x", "The types are cbow, bilstm, esim.*Did you mean esim"),
        ("train_genre cbow x", "Give --genre"),
        ("train_snli cbow x --keep_rate 0", "NLI_KEEP_RATE"),
        ("train_snli cbow x --test", "There is no model in"),
        ("train_snli esim cbow --test", "is of the type cbow, not esim"),
        ("train_snli cbow x --set NLI_EMBEDDING_SIZE=300", "16 wide, and the settings ask for 300"),
        ("predictions cbow cbow --output out.csv", "--output needs --input"),
    ],
)
def test_mistakes_are_named(script, models, arguments, message):
    assert re.search(message, script(*arguments.split(), "--sample", "--ckptpath", models, fails=True).err)


def test_a_checkpoint_with_two_classes_is_scored_on_a_file_with_three(factzoo):
    folder = tiny_checkpoint("binary", labels=("entailment", "not_entailment"))
    answers = zoo.load(folder, exact=True).predict(PAIRS)
    right = [
        (pair.label == "entailment") == (answer.label == "entailment")
        for pair, answer in zip(PAIRS, answers, strict=True)
    ]
    shown = factzoo("test", "--model", folder, "--input", SAMPLE_FOLDER / TRAIN_FILE).out
    assert re.search(rf"accuracy +{100 * np.mean(right):.2f}", shown)


def test_an_interrupted_run_can_be_ended_with_its_best_checkpoint(monkeypatch, factzoo):
    def interrupt(self, state):
        if state.epoch == 2:
            raise KeyboardInterrupt
        return False

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(WordTraining, "_should_stop", interrupt)
        train("saved_models", "nli", EPOCHS=None)
    assert "EPOCHS=1" in factzoo("test", "--set", "FAMILY=nli", fails=True).err
    history = json.loads((train("saved_models", "nli", EPOCHS=1) / "history.json").read_text())
    assert [entry["epoch"] for entry in history["classifier"]] == [1, 2]


def test_an_nli_model_that_is_given_claims_is_scored_as_a_verifier(models, factzoo, tiny_ranker):
    claims, ranker = SAMPLE_FOLDER / "fever/dev.jsonl", f"FEVER_VERIFIER_RANKERS={tiny_ranker}"
    outcome = factzoo("test", "--sample", "--model", models / "cbow", "--input", claims, "--set", ranker)
    assert "FEVER score" in outcome.out


def test_a_dev_hypothesis_that_is_too_long_is_found_before_training(tmp_path, tiny_ranker):
    (tmp_path / "dev.csv").write_text("premise,hypothesis,label\na," + "lake " * 300 + ",neutral\n")
    with pytest.raises(UserError, match="NLI_MAX_TOKENS"):
        train(".", "x", NLI_MODEL="transformer", NLI_ENCODER=tiny_ranker, NLI_DEV_FILE=tmp_path / "dev.csv")


def test_a_model_is_refused_once_its_builder_computes_something_else(models, monkeypatch):
    from zoo.models.pair_parts import PairParts

    dense = PairParts.dense
    monkeypatch.setattr(
        PairParts, "dense", lambda parts, kind, *rest: dense(parts, "relu" if kind == "tanh" else kind, *rest)
    )
    with pytest.raises(UserError, match="architecture, 'esim', has changed"):
        zoo.load(models / "esim").predict(PAIRS[:1])
    assert zoo.load(Path(__file__).parents[1] / "stored/nli").predict(PAIRS[:1])  # It has no probe.


def test_the_compiled_cache_does_not_get_a_transformer_past_its_probe(models, tmp_path, monkeypatch):
    from zoo.models.catalog import ARCHITECTURES

    build = ARCHITECTURES["transformer"]
    monkeypatch.setitem(
        ARCHITECTURES,
        "transformer",
        lambda encoder, **rest: build(encoder | {"activation": "relu"}, **rest),
    )
    monkeypatch.setenv("FACTZOO_CACHE", str(tmp_path / "cache"))
    manifest = shutil.copytree(models / "transformer", tmp_path / "old") / "manifest.json"
    fields = json.loads(manifest.read_text())
    del fields["files"]["classifier.probe.safetensors"]
    manifest.write_text(json.dumps(fields))
    assert zoo.load("old").predict(PAIRS[:1])  # The same weights, compiled from the changed code.
    with pytest.raises(UserError, match="has changed"):
        zoo.load(models / "transformer").predict(PAIRS[:1])


def test_a_probe_is_checked_in_float32_under_mixed_precision(models, monkeypatch):
    monkeypatch.setattr("zoo.inference.engine.scorer.prefers_keras", lambda: True)
    model = zoo.load(models / "transformer")
    assert model.predict(PAIRS[:1]) and model.scorer.precision == "float16"
