"""Checkpoints in other shapes than one float32 file with a tokenizer.json, and refused downloads."""

import fnmatch
import io
import json
import shutil
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pytest
from huggingface_hub.errors import GatedRepoError
from safetensors.numpy import load_file, save_file

from tests.tiny import WORDS, tiny_checkpoint
from zoo.errors import UserError
from zoo.saving.checkpoint import open_checkpoint
from zoo.saving.checkpoint_files import CONVERSION_BOT, SHARD_INDEX, WEIGHTS
from zoo.saving.checkpoint_layout import hub_weights
from zoo.text.subwords import SubwordTokenizer


def shard(folder, dtype=ml_dtypes.bfloat16):
    """Replace the weights by three shards, and give what they hold."""
    weights = {name: value.astype(dtype) for name, value in load_file(folder / WEIGHTS).items()}
    places = {name: f"model-0000{number % 3 + 1}-of-00003.safetensors" for number, name in enumerate(weights)}
    for file in set(places.values()):
        save_file({name: weights[name] for name in weights if places[name] == file}, folder / file)
    (folder / SHARD_INDEX).write_text(json.dumps({"weight_map": places}))
    (folder / WEIGHTS).unlink()
    return {name: value.astype("float32") for name, value in weights.items()}


def test_shards_in_bfloat16_load_whole(tmp_path):
    expected = shard(tiny_checkpoint(tmp_path))
    checkpoint = open_checkpoint(tmp_path)
    np.testing.assert_equal(hub_weights(checkpoint.build()), expected)
    assert checkpoint.token_embeddings().dtype == np.float32
    shard(tiny_checkpoint(tmp_path, seed=1))
    assert open_checkpoint(tmp_path).fingerprint != checkpoint.fingerprint


def test_a_missing_shard_is_named(tmp_path):
    shard(tiny_checkpoint(tmp_path))
    (tmp_path / "model-00002-of-00003.safetensors").unlink()
    with pytest.raises(UserError, match="has no model-00002-of-00003.safetensors"):
        open_checkpoint(tmp_path)


@pytest.mark.parametrize(
    "places", [{}, None, {"a": "../other.safetensors"}, {"a": "pytorch_model.bin"}, {"a": 1}]
)
def test_an_index_lists_only_safetensors_beside_it(tmp_path, places):
    shard(tiny_checkpoint(tmp_path))
    (tmp_path / SHARD_INDEX).write_text(json.dumps({"weight_map": places}))
    with pytest.raises(UserError, match="does not list safetensors"):
        open_checkpoint(tmp_path)


def test_quantised_weights_are_refused(tmp_path):
    shard(tiny_checkpoint(tmp_path), "int8")
    with pytest.raises(UserError, match="quantised"):
        open_checkpoint(tmp_path).token_embeddings()


def test_a_sentencepiece_model_alone_cuts_text_as_sentencepiece_does(tmp_path):
    import sentencepiece

    model = io.BytesIO()
    specials = {"pad_id": 0, "bos_id": 1, "eos_id": 2, "unk_id": 3}
    specials |= {"pad_piece": "[PAD]", "bos_piece": "[CLS]", "eos_piece": "[SEP]", "unk_piece": "[UNK]"}
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(WORDS.split()), model_writer=model, vocab_size=32, minloglevel=2, **specials
    )
    for path in tiny_checkpoint(tmp_path, "deberta-v2").glob("tokenizer*"):
        path.unlink()
    (tmp_path / "spm.model").write_bytes(model.getvalue())
    text = "the river  runs north"
    pieces = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue()).encode(text)
    (pair,) = SubwordTokenizer(open_checkpoint(tmp_path).tokenizer_file, 99, True).encode([(text, text)])
    assert pair.token_ids == [1, *pieces, 2, *pieces, 2]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A stand-in hub with one repository: a folder for each commit, of which `aaa` is main."""
    remote, cache = tmp_path / "remote", tmp_path / "hub"

    def snapshot_download(repository, revision, allow_patterns):
        folder = cache / "models--owner--tiny" / "snapshots" / revision
        folder.mkdir(parents=True, exist_ok=True)
        for path in (remote / revision).iterdir():
            if any(fnmatch.fnmatch(path.name, pattern) for pattern in allow_patterns):
                shutil.copy(path, folder)
        return folder

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(cache))
    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    monkeypatch.setattr(
        "huggingface_hub.hf_hub_download",
        lambda owner, name, revision: snapshot_download(owner, "aaa", [name]) / name,
    )
    return remote


def test_shards_are_downloaded_once(hub):
    shard(tiny_checkpoint(hub / "aaa"))
    assert open_checkpoint("owner/tiny").outputs == 3
    shutil.rmtree(hub)
    assert open_checkpoint("owner/tiny").outputs == 3


@pytest.mark.parametrize(
    ("author", "parent", "loads"),
    [(CONVERSION_BOT, "aaa", True), ("anyone", "aaa", False), (CONVERSION_BOT, "old", False)],
)
def test_pickled_weights_come_from_the_hub_s_own_conversion_of_that_commit(
    hub, monkeypatch, author, parent, loads
):
    (tiny_checkpoint(hub / "aaa") / WEIGHTS).rename(hub / "aaa/pytorch_model.bin")
    tiny_checkpoint(hub / "bbb")
    api = SimpleNamespace(
        get_repo_discussions=lambda *_, **__: [SimpleNamespace(author=author, git_reference="refs/pr/1")],
        list_repo_commits=lambda *_, **__: [SimpleNamespace(commit_id=each) for each in ("bbb", parent)],
    )
    monkeypatch.setattr("huggingface_hub.HfApi", lambda: api)
    if loads:
        assert open_checkpoint("owner/tiny").folder.name == "bbb"
        shutil.rmtree(hub)
        assert open_checkpoint("owner/tiny").folder.name == "bbb"
    else:
        with pytest.raises(UserError, match="convert them to safetensors"):
            open_checkpoint("owner/tiny")


@pytest.mark.parametrize("status", [401, 403])
def test_a_gated_repository_says_where_to_accept_its_terms(monkeypatch, status):
    def refuse(*_, **__):
        raise GatedRepoError("Gated", response=SimpleNamespace(status_code=status, headers={}, request=None))

    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)
    with pytest.raises(
        UserError, match="gated. Accept its terms at https://huggingface.co/owner/gated, .*HF_TOKEN"
    ):
        open_checkpoint("owner/gated")
