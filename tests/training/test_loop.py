import dataclasses
import json
import shutil

import keras
import numpy as np
import pytest

from zoo.data.batching import bucketed_batches, cut
from zoo.errors import UserError
from zoo.files import beside, exclusive
from zoo.models import catalog
from zoo.models.flip_gradient import FlipGradient
from zoo.saving.saved_model import open_saved_model
from zoo.settings import load_settings
from zoo.training import loop
from zoo.training.run import checksums, start_run
from zoo.training.step import make_step

INPUTS = np.random.default_rng(0).normal(size=(40, 3)).astype("float32")
TARGETS = INPUTS.sum(axis=1, keepdims=True)


def build_toy():
    inputs = keras.Input((3,))
    return keras.Model(inputs, keras.layers.Dense(1)(keras.layers.Dropout(0.3)(inputs)))


@pytest.fixture(autouse=True)
def toy_architecture(monkeypatch):
    monkeypatch.setitem(catalog.ARCHITECTURES, "toy", build_toy)
    monkeypatch.setattr("zoo.training.curves.write_curves", lambda folder, histories: None)


def train(name, die_at=None, overwrite=False, seed=0, **changes):
    settings = load_settings(flags={"MODEL_NAME": name, "SEED": seed})
    loads = iter(range(1000))

    def load(rows):
        if next(loads) == die_at:
            raise KeyboardInterrupt
        return INPUTS[rows], TARGETS[rows]

    with start_run(settings, [], overwrite) as run:
        run.seed()
        model = build_toy()
        model.compile(keras.optimizers.Adam(0.1), "mse")
        spec = loop.TrainingSpec(
            batches=lambda random: cut(random.permutation(40), 8),
            load=load,
            validate=lambda: {"loss": np.mean((model(INPUTS) - TARGETS) ** 2)},
            monitor="loss",
            epochs=3,
            seed=seed,
        )
        state = run.train("toy", model, dataclasses.replace(spec, **changes))
        with run.saving("toy", []) as draft:
            draft.add_network("toy", "toy", {}, model)
    return state, open_saved_model(run.folder).network("toy").get_weights()[0].tolist()


@pytest.mark.parametrize("die_at", [5, 8])
def test_a_resumed_run_ends_like_an_unbroken_one(monkeypatch, caplog, die_at):
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    with pytest.raises(KeyboardInterrupt):
        train("broken", die_at)
    with pytest.raises(UserError, match="other settings"):
        train("broken", seed=1)
    assert train("broken") == train("whole")
    assert f"resuming after step {die_at}" in caplog.text


def test_the_best_checkpoint_is_kept_by_the_improvement_rule():
    scores = iter([0.5, 0.7, 0.701])
    state, weights = train(
        "three", validate=lambda: {"score": next(scores)}, monitor="score", min_relative_delta=0.01
    )
    scores = iter([0.5, 0.7])
    assert state.best["epoch"] == 2
    assert weights == train("two", validate=lambda: {"score": next(scores)}, monitor="score", epochs=2)[1]


def test_a_model_is_replaced_only_on_request_and_only_by_a_whole_one(tmp_path):
    _, weights = train("a")
    folder = tmp_path / "saved_models" / "a"
    with pytest.raises(UserError, match="--overwrite"):
        train("a")
    with pytest.raises(KeyboardInterrupt):
        train("a", die_at=7, overwrite=True, seed=1)
    folder.rename(beside(folder, "previous"))  # As if killed between the two renames.
    assert open_saved_model(folder).network("toy").get_weights()[0].tolist() == weights
    assert train("a", overwrite=True, seed=1)[1] != weights


def test_other_folders_and_other_runs_are_left_alone(tmp_path):
    (tmp_path / "saved_models" / "notes").mkdir(parents=True)
    (tmp_path / "saved_models" / "notes" / "mine.txt").write_text("mine")
    with pytest.raises(UserError, match="not a saved model"):
        train("notes", overwrite=True)
    with exclusive(tmp_path / "saved_models" / "busy"), pytest.raises(UserError, match="Another run"):
        train("busy")


def test_a_damaged_model_is_refused(tmp_path):
    train("a")
    source, folder = tmp_path / "saved_models" / "a", tmp_path / "copy"
    manifest = json.loads((source / "manifest.json").read_text())
    for name, content, message in [
        ("toy.weights.h5", "cut", "checksum"),
        ("manifest.json", "{", "cannot be read"),
        ("manifest.json", json.dumps(manifest | {"format_version": 99}), "Upgrade"),
        ("manifest.json", json.dumps(manifest | {"files": {"../a": "0"}}), "bad files"),
        ("manifest.json", json.dumps(manifest | {"files": {"gone": "0"}}), "gone is missing"),
        (
            "manifest.json",
            json.dumps(manifest).replace('"architecture": "toy"', '"architecture": "os:system"'),
            "unknown",
        ),
    ]:
        shutil.copytree(source, folder, dirs_exist_ok=True)
        (folder / name).write_text(content)
        with pytest.raises(UserError, match=message):
            open_saved_model(folder).network("toy")


def test_buckets_hold_each_row_once_and_waste_little():
    lengths = np.random.default_rng(0).integers(1, 50, 1003)
    batches = bucketed_batches(np.arange(1003), lengths, 10, np.random.default_rng(1))
    assert sorted(np.concatenate(batches)) == list(range(1003))
    assert sum(len(rows) * lengths[rows].max() for rows in batches) < 1.1 * lengths.sum()


def test_data_files_with_the_same_name_each_keep_their_checksum(tmp_path):
    for language in ("en", "es"):
        (tmp_path / language / "data").mkdir(parents=True)
        (tmp_path / language / "data" / "train.json").write_text(language)
    assert len(set(checksums([tmp_path]).values())) == 2


def test_a_steps_figures_are_of_its_own_batch_and_it_reads_the_present_flip_strength():
    inputs = keras.Input((1,))
    shared, flip = keras.layers.Dense(1, use_bias=False, kernel_initializer="ones"), FlipGradient(0.0)
    model = keras.Model(inputs, {"a": keras.layers.Identity(name="a")(inputs), "b": flip(shared(inputs))})
    model.compile(keras.optimizers.SGD(0.5), {"a": "mae", "b": "mae"}, metrics={"a": "mse"})
    model.optimizer.build(model.trainable_variables)
    ones = np.ones((1, 1), np.float32)
    batches = [(size * ones, {"a": 0 * ones, "b": 0 * ones}) for size in (3, 1)]
    step = make_step(model, batches[0])
    step(batches[0])
    flip.strength.assign(1.0)
    assert sorted(step(batches[1]).values()) == [1, 1, 1, 2]
    assert shared.get_weights()[0].item() == 1.5


@pytest.mark.parametrize("manifest", ['{"name": "app", "format_version": 2, "files": {}}', "[]", "{"])
def test_another_programs_manifest_does_not_make_a_folder_ours(tmp_path, manifest):
    (tmp_path / "saved_models/app").mkdir(parents=True)
    (tmp_path / "saved_models/app/manifest.json").write_text(manifest)
    with pytest.raises(UserError, match="not a saved model"):
        train("app", overwrite=True)
    assert (tmp_path / "saved_models/app/manifest.json").read_text() == manifest


@pytest.mark.parametrize("has_receipt", [True, False])
def test_overwriting_replaces_only_what_training_wrote(tmp_path, has_receipt):
    _, weights = train("a")
    folder = tmp_path / "saved_models/a"
    ours = {path.name for path in folder.iterdir()}
    if not has_receipt:
        (folder / ".written.json").unlink()
    for name in ("results/empty", "tensorboard"):
        (folder / name).mkdir(parents=True)
    mine = {
        "notes.txt": "a",
        ".hidden": "b",
        "results/var.py": "c",
        "tensorboard/x": "d",
        "README.md": "card",
    }
    for name, text in mine.items():
        (folder / name).write_text(text)
    (folder / "notes.txt").chmod(0o500)
    (folder / "link").symlink_to("../../gone")
    mine["README.kept-1.md"] = mine.pop("README.md")
    for seed in (1, 2):
        assert train("a", overwrite=True, seed=seed)[1] != weights
        assert {name: (folder / name).read_text() for name in mine} == mine
        assert {path.name for path in folder.iterdir()} == {
            *ours,
            "link",
            *(name.split("/")[0] for name in mine),
        }
    assert (folder / "notes.txt").stat().st_mode & 0o777 == 0o500
    assert (folder / "link").is_symlink() and (folder / "results/empty").is_dir()
