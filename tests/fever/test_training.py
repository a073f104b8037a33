import json
import shutil
from pathlib import Path

import pytest

import zoo
from tests.fever.towns import claim, read_lines, write_lines, write_towns
from tests.model_check import check_model
from zoo.checker.training import train
from zoo.data.pairs import Pair
from zoo.families.fever.stages import StageTraining, stage_setting
from zoo.settings import load_settings
from zoo.settings.fever import STAGES
from zoo.training.run import OtherRun

ROOT = Path(__file__).parents[2]
BRIDGE = "Ekpo: the bridge was built by Ekposon."


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text(encoding="utf-8"))


def figures(report):
    lines = (line.strip().rpartition("  ") for line in report.splitlines() if line.startswith("  "))
    return {name.strip(): float(value) for name, _, value in lines}


@pytest.fixture(scope="module")
def values(tmp_path_factory, tiny_ranker):
    folder = write_towns(tmp_path_factory.mktemp("towns"), endings=("", " .", " !", " ?", " ,", " ;"))
    with (folder / "fever/train.jsonl").open("a", encoding="utf-8") as stream:
        stream.writelines(
            json.dumps(claim(-1, f"{town} bridge" + " is" * 200, "SUPPORTS", [(town, 2)])) + "\n"
            for town in ("Alva", "Bova")
        )
    return {
        "FAMILY": "fever",
        "DATA_DIR": folder,
        "SAVE_FOLDER": folder / "models",
        "FEVER_ENCODER": tiny_ranker,
        "FEVER_FROZEN_BLOCKS": None,
        "FEVER_VERIFIER_EVIDENCE": "predicted",
        "FEVER_VERIFIER_MAX_LENGTH": 64,
        "FEVER_RANKER_THINNING": 2,
        "FEVER_HOP_RANKER_THINNING": 1,
        "EPOCHS": 1,
        "BATCH_SIZE": 4,
        "LEARNING_RATE": 2e-3,
    }


@pytest.fixture(scope="module")
def models(values):
    """All three stages, from a run that was interrupted after the first."""
    settings, started = load_settings(flags=values), []
    real = StageTraining.train_ranker

    def interrupt_the_second(self, *arguments):
        started.append(self.stage)
        if len(started) == 2:
            raise KeyboardInterrupt
        real(self, *arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(StageTraining, "train_ranker", interrupt_the_second)
        with pytest.raises(KeyboardInterrupt):
            train(settings, overwrite=True)
        train(settings, overwrite=True)
    assert started == ["ranker", "hop_ranker", "hop_ranker"]
    return {stage: values["SAVE_FOLDER"] / f"fever_{stage}" for stage in STAGES}


@pytest.fixture
def command(factzoo, values):
    def call(*arguments, fails=False, **changes):
        options = [part for item in (values | changes).items() for part in ("--set", "{}={}".format(*item))]
        return factzoo(*arguments, *options, fails=fails)

    return call


@pytest.mark.slow
def test_the_rankers_learn_to_put_evidence_alone_above_zero(models):
    first, second = (zoo.load(models[stage], exact=True) for stage in STAGES[:2])
    right, wrong = first.predict(
        [("Ekpo bridge is true yes true", text) for text in (BRIDGE, "Ekpo: the mill runs.")]
    )
    assert right.score > 0 > wrong.score
    seconds = ["Ekposon: a man born in norland.", "Ekposon: the dog sleeps."]
    right, wrong = second.predict(
        [("Ekpo bridge built by a man is true yes true", BRIDGE, text) for text in seconds]
    )
    assert right.score > 0 > wrong.score


@pytest.mark.slow
def test_the_models_pass_the_shared_check(models):
    texts = {
        "bridge is true yes true": "entailment",
        "bridge is false no false": "contradiction",
        "has a cat": "neutral",
    }
    items = [Pair(f"Ekpo {text}", BRIDGE) for text in texts]
    odd = Pair("Ekpo bridge", BRIDGE * 20), [Pair("Ekpo", ""), Pair("", "")]
    check_model([models["verifier"]], items, list(texts.values()), *odd)
    # A score equals no label; the test above shows that the rankers learn.
    check_model([models["ranker"], models["hop_ranker"]], items, [1, 1, -1], *odd, key="score", least_share=0)


@pytest.mark.slow
def test_a_stage_records_what_it_learnt_from_and_how_it_did(models):
    ranker, verifier = manifest(models["ranker"]), manifest(models["verifier"])
    before = ranker["metrics"]["validation mean reciprocal rank before training"]
    assert before < ranker["metrics"]["validation mean reciprocal rank"] == 1
    assert [name.split("/")[1] for name in ranker["data"]] == [
        "model.safetensors",
        "train.jsonl",
        "wiki-001.jsonl",
    ]
    assert {"fever_ranker/manifest.json", "fever_hop_ranker/manifest.json"} < set(verifier["data"])
    assert "too long for 128 tokens" in (models["ranker"] / "training.log").read_text(encoding="utf-8")


@pytest.mark.slow
def test_each_model_is_tested_alone_and_so_is_the_starting_ranker(command, models, tiny_ranker):
    before, after = (
        command("test", "--model", model).out.split("\n\n") for model in (tiny_ranker, "fever_ranker")
    )
    assert figures(before[0])["mean reciprocal rank"] < figures(after[0])["mean reciprocal rank"] == 100
    assert figures(after[0])["recall at five"] == 50
    hop = command("test", "--model", "fever_hop_ranker").out
    assert hop.splitlines()[0] == before[1].splitlines()[0] and "second hop" in hop and "first hop" not in hop
    assert figures(hop)["mean reciprocal rank"] == 100
    verifier = command("test", "--model", "fever_verifier").out
    assert "evidence from fever_ranker and fever_hop_ranker" in verifier
    assert figures(verifier)["FEVER score"] == 100
    assert "Give --model fever_ranker or" in command("test", fails=True).err


@pytest.mark.slow
def test_the_rankers_run_on_texts_and_tables(command, models):
    Path("in.csv").write_text(f"Claim;First;Second;Sentence\nEkpo bridge;{BRIDGE};a man.;{BRIDGE}\n")
    for model, texts in [("fever_ranker", [BRIDGE]), ("fever_hop_ranker", [BRIDGE, "a man."])]:
        shown = command("run", "--exact", "--model", model, "Ekpo bridge", *texts).out
        assert command("run", "--exact", "--model", model, "--input", "in.csv").out == f"1\t{shown}"
    assert "three texts" in command("run", "--model", "fever_hop_ranker", "a", "b", fails=True).err


@pytest.mark.slow
def test_hidden_rows_are_predicted_but_not_scored_until_they_are_labelled(command, models):
    write_lines(
        "rows.jsonl",
        [{"cid": "7", "query": "Ekpo bridge is false no false", "context": BRIDGE, "label": "hidden"}],
    )
    write_lines("claims.jsonl", [claim(7, "Ekpo bridge is false no false", "REFUTES", [("Ekpo", 2)])])
    command("run", "--exact", "--model", "fever_verifier", "--input", "rows.jsonl", "--output", "p.jsonl")
    command("nli-fever", "submit", "p.jsonl", "--claims", "claims.jsonl", "--output", "s.jsonl")
    assert read_lines("s.jsonl") == [{"id": 7, "predicted_label": "REFUTES", "predicted_evidence": []}]
    assert "no label" in command("test", "--model", "fever_verifier", "--input", "rows.jsonl", fails=True).err
    command("nli-fever", "label", "rows.jsonl", "--claims", "claims.jsonl", "--output", "dev.jsonl")
    assert (
        figures(command("test", "--model", "fever_verifier", "--input", "dev.jsonl").out)["accuracy"] == 100
    )


@pytest.mark.slow
def test_verify_takes_the_models_through_the_settings_that_training_names(command, models, values):
    options = command("train").err.split("CLAIM")[-1].split()
    assert options[1::2] == [f"VERIFY_{stage.upper()}={folder}" for stage, folder in models.items()]
    corpus, claims = (values["DATA_DIR"] / "fever" / name for name in ("wiki-pages", "dev.jsonl"))
    command("verify", "--exact", "--input", claims, "--corpus", corpus, "--output", "out.jsonl", *options)
    first, second = read_lines("out.jsonl")[:2]
    assert (first["predicted_label"], second["predicted_label"]) == ("SUPPORTS", "REFUTES")
    assert first["predicted_evidence"][0] == ["Ekzy", 2]


@pytest.mark.slow
def test_finished_stages_are_neither_redone_nor_destroyed(command, models, values, tmp_path):
    written = [(folder / "manifest.json").stat().st_mtime_ns for folder in models.values()]
    assert command("train").err.count("is kept") == 3
    assert "is kept" in command("train", "--overwrite", FEVER_STAGES="ranker", FEVER_VERIFIER_CLAIMS=9).err
    error = command("train", FEVER_HOP_RANKER_THINNING=3, fails=True).err
    assert "fever_hop_ranker already holds a model, trained with FEVER_HOP_RANKER_THINNING = 1" in error
    with pytest.raises(OtherRun):  # A sweep stops at this kind of error, and at no other.
        train(load_settings(flags=values | {"FEVER_HOP_RANKER_THINNING": 3}))
    moved = shutil.copytree(values["DATA_DIR"], tmp_path / "moved")
    assert command("train", DATA_DIR=moved, SAVE_FOLDER=moved / "models").err.count("is kept") == 3
    shutil.rmtree(moved / "models/fever_hop_ranker")
    assert "other rankers" in command("train", SAVE_FOLDER=moved / "models", fails=True).err
    write_lines(moved / "fever/train.jsonl", read_lines(moved / "fever/train.jsonl")[1:])
    assert "other data" in command("train", DATA_DIR=moved, fails=True).err
    assert written == [(folder / "manifest.json").stat().st_mtime_ns for folder in models.values()]


def test_the_verifier_trains_alone_on_nli_style_rows_with_no_corpus(command, tmp_path):
    labels = {"true yes": "SUPPORTS", "false no": "REFUTES", "a cat": "NOT ENOUGH INFO"}
    rows = [
        {"cid": f"{number}{word}", "query": f"{number} is {word}", "context": context, "label": label}
        for number in range(100)
        for word, label in labels.items()
        for context in ("a town", "a mill")
    ]
    write_lines("rows.jsonl", rows)
    changes = {"FEVER_STAGES": "verifier", "FEVER_VERIFIER_PAIRS": "rows.jsonl"}
    assert "and 60 held out" in command("train", DATA_DIR=tmp_path, SAVE_FOLDER="out", **changes).err
    assert [path.name for path in Path("out").glob("[!.]*")] == ["fever_verifier"]
    assert manifest(Path("out/fever_verifier"))["metrics"]["validation accuracy"] == 1


def test_a_later_stage_s_bad_input_is_refused_before_any_training(command, values):
    claims = read_lines(values["DATA_DIR"] / "fever/train.jsonl")
    one_hop = write_lines(
        Path("one.jsonl").resolve(), [each for each in claims if "man" not in each["claim"]]
    )
    elsewhere = write_lines(Path("other.jsonl").resolve(), [claim(1, "Orva", "SUPPORTS", [("Orva", 0)])])
    for changes, message in [
        ({"FEVER_TRAIN": one_hop}, "leave hop_ranker out of FEVER_STAGES"),
        ({"FEVER_TRAIN": elsewhere}, "Set FEVER_CORPUS"),
        ({"FEVER_TRAIN": "fever/dev.jsonl"}, "cannot be one of FEVER_TEST_SETS"),
        ({"FEVER_VERIFIER_ENCODER": "rankr"}, "no model called rankr"),
        ({"FEVER_VERIFIER_RANKERS": "rankr"}, "no model called rankr"),
        ({"FEVER_VERIFIER_PAIRS": "none.jsonl"}, "none.jsonl is missing"),
    ]:
        assert message in command("train", SAVE_FOLDER="out", fails=True, **changes).err
    assert not Path("out").exists()


def test_the_2019_recipe_states_the_published_values():
    settings = load_settings(ROOT / "recipes/fever_bert.py")
    names = "EPOCHS", "BATCH_SIZE", "LEARNING_RATE", "MAX_LENGTH"
    assert [[stage_setting(settings, stage, name) for name in names] for stage in STAGES] == [
        [2, 32, 2e-5, 128],
        [2, 16, 2e-5, 256],
        [2, 12, 3e-5, 370],
    ]
    assert {stage_setting(settings.replace(EPOCHS=5), stage, "EPOCHS") for stage in STAGES} == {5}
