import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.tiny import ARCHITECTURES, tiny_checkpoint
from zoo.errors import UserError
from zoo.inference.loading import find_model
from zoo.inference.presets import PRESETS
from zoo.saving.checkpoint import open_checkpoint
from zoo.settings.loading import load_settings
from zoo.text.subwords import SubwordTokenizer, pad

# As (first, second). The last is long enough to reach DeBERTa's logarithmic position buckets.
PAIRS = [
    ("The bridge opened in 1932.", "The bridge opened in 1987."),
    ("Zoë’s café (Zürich) closed — it didn't pay 1,200 €.", "Zoë's café is still open."),
    (
        "The river rose slowly through the long wet spring of that year. " * 24
        + "The mill was built by Ana Reyes.",
        "Ana Reyes built the mill.",
    ),
]
PYTORCH_LOGITS = {
    "cross-encoder/ms-marco-MiniLM-L6-v2": [[0.7373], [2.30271], [5.45846]],
    "cross-encoder/nli-MiniLM2-L6-H768": [
        [4.76107, -3.18552, -1.25949],
        [4.66637, -3.31503, -1.03017],
        [-2.1071, 2.99997, -1.33611],
    ],
    "cross-encoder/nli-deberta-v3-small": [
        [5.96374, -3.4483, -2.44996],
        [6.55563, -3.46178, -3.071],
        [-3.44994, 4.35884, -1.09511],
    ],
}


def inputs(checkpoint, pairs=(("a lake", "the deep river"),)):
    return pad(SubwordTokenizer(checkpoint.tokenizer_file, checkpoint.max_length, True).encode(pairs))


def edit_config(folder, **changes):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def edit_weights(folder, change):
    save_file(change(load_file(folder / "model.safetensors")), folder / "model.safetensors")


@pytest.mark.parametrize("name", PYTORCH_LOGITS)
@pytest.mark.slow
def test_hub_checkpoints_match_pytorch(name):
    checkpoint = open_checkpoint(name)
    logits = checkpoint.build()(inputs(checkpoint, PAIRS))
    np.testing.assert_allclose(logits, PYTORCH_LOGITS[name], atol=1e-3)
    assert checkpoint.max_length == 512
    assert checkpoint.labels == (
        ("LABEL_0",) if "marco" in name else ("contradiction", "entailment", "neutral")
    )


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_a_bare_encoder_is_refused_until_it_is_trained(tmp_path, architecture):
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path, architecture, head=False))
    assert (checkpoint.has_head, checkpoint.labels) == (False, ())
    with pytest.raises(UserError, match="needs training first"):
        checkpoint.build()
    assert checkpoint.build_for_training(4, keep_head=False)(inputs(checkpoint)).shape == (1, 4)


def test_a_taggers_head_is_not_taken_for_a_classifiers(tmp_path):
    edit_config(tiny_checkpoint(tmp_path), architectures=["BertForTokenClassification"])
    assert not open_checkpoint(tmp_path).has_head


def test_a_new_head_keeps_the_rest(tiny_nli):
    checkpoint = open_checkpoint(tiny_nli)
    kept, fresh = checkpoint.build().get_weights(), checkpoint.build_for_training(3, False).get_weights()
    same = [np.array_equal(*both) for both in zip(kept, fresh, strict=True)]
    assert same == [True] * (len(same) - 2) + [False, False]
    with pytest.raises(UserError, match="3 outputs, not 2"):
        checkpoint.build_for_training(2, keep_head=True)


def test_labels_follow_their_numbers_not_the_files_order(tmp_path):
    edit_config(tiny_checkpoint(tmp_path), id2label={"2": "c", "0": "a", "1": "b"})
    assert open_checkpoint(tmp_path).labels == ("a", "b", "c")
    edit_config(tmp_path, id2label={"0": "a", "1": "b"})
    with pytest.raises(UserError, match="id2label"):
        open_checkpoint(tmp_path)


@pytest.mark.parametrize(
    "change",
    [
        lambda weights: {name: value.astype("float16") for name, value in weights.items()},
        lambda weights: {name: value.astype(ml_dtypes.bfloat16) for name, value in weights.items()},
        lambda weights: {name.replace("Norm.weight", "Norm.gamma"): value for name, value in weights.items()},
        lambda weights: weights | {"cls.predictions.bias": np.zeros(3, "float32")},
    ],
)
def test_other_spellings_of_the_same_weights(tmp_path, change):
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path))
    expected = checkpoint.build()(inputs(checkpoint))
    edit_weights(tmp_path, change)
    changed = open_checkpoint(tmp_path)
    np.testing.assert_allclose(changed.build()(inputs(changed)), expected, atol=0.03)
    assert changed.fingerprint != checkpoint.fingerprint


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"num_hidden_layers": 3}, "layer.2.attention.self.query.weight is missing"),
        ({"num_hidden_layers": 1}, "layer.1.* has no place"),
        ({"intermediate_size": 65}, "has the shape"),
        ({"model_type": "gpt2"}, "architecture 'gpt2'"),
        ({"hidden_size": "32"}, "hidden_size is '32', not a number"),
        ({"num_attention_heads": 5}, "heads do not divide"),
        ({"model_type": "modernbert", "mlp_bias": True}, "mlp_bias is True"),
        ({"model_type": "modernbert", "rope_parameters": {"full_attention": {"rope_type": "yarn"}}}, "yarn"),
        ({"hidden_act": "swish"}, "hidden_act is 'swish'"),
        ({"position_embedding_type": "relative_key"}, "position_embedding_type"),
    ],
)
def test_a_config_that_does_not_fit_is_refused(tmp_path, changes, message):
    edit_config(tiny_checkpoint(tmp_path), **changes)
    with pytest.raises(UserError, match=message):
        open_checkpoint(tmp_path).build()


def test_a_head_without_its_pooler_is_refused(tmp_path):
    tiny_checkpoint(tmp_path)
    edit_weights(
        tmp_path, lambda weights: {name: value for name, value in weights.items() if "pool" not in name}
    )
    with pytest.raises(UserError, match="pooler.dense.weight is missing"):
        open_checkpoint(tmp_path).build()


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
@pytest.mark.parametrize("damage", [os.remove, lambda path: os.truncate(path, 40)])
def test_a_missing_or_damaged_file_is_named(tmp_path, name, damage):
    damage(tiny_checkpoint(tmp_path) / name)
    with pytest.raises(UserError, match=name):
        inputs(open_checkpoint(tmp_path))


@pytest.mark.parametrize("name", ["./no/such/folder", "", "two words"])
def test_what_cannot_be_a_hub_id_is_not_looked_up(name):
    with pytest.raises(UserError, match="neither a model folder nor a hub id"):
        open_checkpoint(name)


def test_an_unknown_hub_id_is_told_from_a_failed_download(monkeypatch):
    def refuse(*_, **__):
        error = OSError("Not Found")
        error.response = SimpleNamespace(status_code=404)
        raise error

    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)
    with pytest.raises(UserError, match="no such checkpoint"):
        open_checkpoint("owner/unknown")


def test_offline_a_cached_checkpoint_opens_lightly_and_another_gets_a_message(tmp_path):
    repository = tmp_path / "models--owner--tiny"
    tiny_checkpoint(repository / "snapshots" / "abc")
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text("abc")
    script = """
import sys
from zoo.saving.checkpoint import open_checkpoint
assert open_checkpoint("owner/tiny").tokenizer_file.is_file()
assert not {"tensorflow", "keras", "transformers", "huggingface_hub.file_download"} & set(sys.modules)
open_checkpoint("owner/other")
"""
    environment = os.environ | {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert "UserError: owner/other is not on this machine" in done.stderr


@pytest.fixture
def hub_cache(tmp_path, monkeypatch):
    """Makes a repository whose main branch is at a snapshot that has only a config. Downloads fail."""

    def offline(*_, **__):
        raise OSError("no route")

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)

    def make(hub_id, *commits):
        repository = tmp_path / f"models--{hub_id.replace('/', '--')}"
        for commit in (*commits, "fff"):
            tiny_checkpoint(repository / "snapshots" / commit)
        (repository / "snapshots/fff/model.safetensors").unlink()
        (repository / "refs/refs/pr").mkdir(parents=True)
        (repository / "refs/main").write_text("fff")
        (repository / "refs/refs/pr/1").write_text(commits[0])
        return repository

    return make


def commit_of(name):
    return find_model(name, load_settings()).folder.name


def test_a_complete_snapshot_opens_wherever_main_points(hub_cache):
    repository = hub_cache("owner/tiny", "abc1234567")
    for name in ("owner/tiny", "owner/tiny@abc1234567", "owner/tiny@abc1234", "owner/tiny@refs/pr/1"):
        assert commit_of(name) == "abc1234567"
    (repository / "refs/main").unlink()
    assert commit_of("owner/tiny") == "abc1234567"
    with pytest.raises(UserError, match="owner/tiny@def is not on this machine.*owner/tiny@abc1234567"):
        commit_of("owner/tiny@def")


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_keeps_its_revision_when_main_moves(hub_cache, name):
    preset = PRESETS[name]
    (hub_cache(preset.hub_id, preset.revision, "abc") / "refs/main").write_text("abc")
    assert commit_of(name) == commit_of(preset.hub_id) == preset.revision
    assert commit_of(f"{preset.hub_id}@main") == "abc"


def test_weights_overwritten_in_place_are_noticed_even_if_no_time_changes(tmp_path, monkeypatch):
    stat = Path.stat

    def timeless(path, **options):
        return os.stat_result((*stat(path, **options)[:7], 0, 0, 0))

    monkeypatch.setattr(Path, "stat", timeless)
    keys = [open_checkpoint(tiny_checkpoint(tmp_path, seed=seed)).fingerprint for seed in (0, 0, 1)]
    assert keys[0] == keys[1] != keys[2]
