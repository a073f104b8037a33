import hashlib
import json
import re
import shlex
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest
import yaml
from huggingface_hub import constants
from safetensors.numpy import load_file

import zoo
from tests.tiny import ARCHITECTURES, tiny_checkpoint, tiny_saved_model
from zoo.errors import UserError
from zoo.saving.checkpoint import open_checkpoint
from zoo.saving.draft import Draft, model_files
from zoo.saving.manifest import Origin
from zoo.saving.model_card import code
from zoo.saving.provenance import without_local_paths
from zoo.saving.saved_model import open_saved_model
from zoo.settings import SAMPLE_FOLDER, command_settings, load_settings
from zoo.settings.effect import refuse_unused_in_training

STORED = Path(__file__).parents[1] / "stored"
COMMIT = "c0ffee" + "0" * 34
PAIRS = [("A dog runs.", "A cat sleeps.")]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A hub on loopback, which serves the folders in `hub/OWNER/NAME`. Gives the requests that it gets."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            _, owner, name, _, revision, file = self.path.split("/")
            path = tmp_path / "hub" / owner / name / file
            found = path.is_file() and revision in ("main", COMMIT)
            content = path.read_bytes() if found else b""
            self.send_response(200 if found else 404)
            headers = (
                {"ETag": hashlib.sha256(content).hexdigest()} if found else {"X-Error-Code": "EntryNotFound"}
            )
            for header in (headers | {"X-Repo-Commit": COMMIT, "Content-Length": len(content)}).items():
                self.send_header(*header)
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *arguments):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
    )
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield asked
    server.shutdown()
    server.server_close()


def card_command(folder):
    return shlex.split(re.search("^factzoo (train .*)", Path(folder, "README.md").read_text(), re.M)[1])


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_exporting_a_checkpoint_gives_it_back(architecture):
    original = open_checkpoint(tiny_checkpoint("original", architecture))
    zoo.export("original", "out", "hub")
    again = open_checkpoint("out")
    assert again.classifier_config(3) == original.classifier_config(3)
    assert (again.labels, again.max_length) == (original.labels, original.max_length)
    np.testing.assert_equal(load_file(again.weights_file), load_file(original.weights_file))


def test_a_ranker_keeps_its_raw_score_and_only_an_export_is_replaced(factzoo):
    tiny_saved_model(Path("ranker"), "bert", ())
    command = "export", "--model", "ranker", "--format", "hub", "--output"
    factzoo(*command, "out")
    config = json.loads(Path("out/config.json").read_text())
    assert len(config["id2label"]) == 1 and "Identity" in config["sentence_transformers"]["activation_fn"]
    assert '("claim", "sentence")' in Path("out/README.md").read_text()
    assert "already holds an export" in factzoo(*command, "out", fails=True).err
    assert "not an export" in factzoo(*command, "ranker", "--overwrite", fails=True).err


@pytest.mark.parametrize("family", ["stance", "nli", "lorem"])
def test_a_model_that_is_no_transformer_is_shared_in_our_own_format(family):
    with pytest.raises(UserError, match="no class for this model.*--format factzoo"):
        zoo.export(STORED / family, "out", "hub")
    assert not Path("out").exists()
    zoo.export(STORED / family, "out", "factzoo")
    original, copy = (open_saved_model(folder).manifest for folder in (STORED / family, Path("out")))
    assert (copy.files, copy.networks, copy.details) == (original.files, original.networks, original.details)


def test_our_own_model_loads_from_the_hub_and_then_from_disk(hub):
    zoo.export(STORED / "nli", "hub/ada/cbow", "factzoo")
    expected = zoo.load(STORED / "nli").predict(PAIRS)
    assert zoo.load("ada/cbow").predict(PAIRS) == expected
    assert hub and not any(path.endswith("var.py") for path in hub)
    hub.clear()
    assert zoo.load("ada/cbow").labels and zoo.load(f"ada/cbow@{COMMIT[:7]}").labels and not hub
    for name in ("ada/missing", "ada/cbow@other"):
        with pytest.raises(UserError, match="no such"):
            zoo.load(name)
    shutil.copytree("hub/ada/cbow", "hub/ada/altered")
    Path("hub/ada/altered/vocabulary.json").write_text("[]")
    with pytest.raises(UserError, match="checksum is wrong"):
        zoo.load("ada/altered")


@pytest.mark.slow
def test_the_card_names_the_base_and_its_commands_train_the_same_model(factzoo, hub, tiny_nli, tmp_path):
    shutil.copytree(tiny_nli, tmp_path / f"cache/models--ada--base/snapshots/{COMMIT}")
    shutil.copytree(SAMPLE_FOLDER / "snli", "private")
    mine = {"DATA_DIR": tmp_path / "private", "NLI_TRAIN_FILE": tmp_path / "private/snli_1.0_dev.jsonl"}
    chosen = mine | {
        "NLI_MODEL": "transformer",
        "NLI_ENCODER": "ada/base",
        "EPOCHS": 1,
        "MODEL_NAME": "my model",
    }
    factzoo(
        "train", "nli", *(word for name, value in chosen.items() for word in ("--set", f"{name}={value}"))
    )
    folder = Path("saved_models/my model")
    card, manifest = (folder / "README.md").read_text(), open_saved_model(folder).manifest
    assert yaml.safe_load(card.split("---")[1])["base_model"] == "ada/base"
    assert f"revision `{COMMIT}`" in card and "`snli_1.0_dev.jsonl`" in card and "safetensors" not in card
    assert f"{100 * manifest.metrics['dev accuracy']:.2f}%" in card
    zoo.export(folder, "as_hub", "hub")
    zoo.export(folder, "as_ours", "factzoo")
    for path in (folder / "README.md", *Path().glob("as_*/*")):
        assert not re.search(b"private|" + re.escape(bytes(tmp_path)), path.read_bytes()), path
    factzoo(*card_command(folder))
    again = open_saved_model(Path("saved_models/my model_again")).manifest
    assert again.files["classifier.probe.safetensors"] == manifest.files["classifier.probe.safetensors"]
    # Its reader has the data in a DATA_DIR of their own, and so would train that very model.
    Path("private").rename("theirs")
    Path("var.py").write_text("DATA_DIR = 'theirs'")
    shared = [word.replace("FOLDER", "as_hub") for word in card_command("as_hub")]
    factzoo("prepare", *shared[1:])
    assert not hub


def test_a_verifier_is_trained_again_with_the_rankers_and_retrieval_that_it_had():
    settings = load_settings(flags={"FAMILY": "fever", "MODEL_NAME": "mine", "FEVER_STAGES": ["verifier"]})
    hop_ranker = Origin(name="mine_hop_ranker", revision=None, sha256="0", trained_here=True)
    draft = Draft(Path("mine_verifier"), "verifier", ("a", "b"), origins=(hop_ranker,))
    draft.details["retrieval_settings"] = {"VERIFY_EMBEDDER": None, "VERIFY_HOPS": 2}
    draft.folder.mkdir()
    draft.finish(settings, {"fever/train.jsonl": "1"}, draft.folder)
    _, _, file, *assignments = card_command(draft.folder)
    again = command_settings(file, assignments[1::2])
    refuse_unused_in_training(again)
    assert again.fever.FEVER_VERIFIER_RANKERS == ("ranker", "mine_hop_ranker")
    assert (again.common.MODEL_NAME, again.verify.VERIFY_EMBEDDER) == ("mine_again", None)


def test_an_unedited_card_of_the_first_release_is_ours_to_replace():
    shutil.copytree(STORED / "nli", "old")
    card = (
        "# A FactZoo nli model\n\n- Networks: classifier (cbow)\n- Labels: a, b\n- Data: `a/b.csv`\n"
        "- dev accuracy: 0.5000\n\nRun it with `factzoo run --model FOLDER`.\n"
        "Train it again with `factzoo train --settings FOLDER/var.py`.\n"
        "It inherits the licence terms and the biases of its data, and will do worse on other kinds of "
        "text.\n"
    )
    for text, is_ours in ((card, True), (f"{card}My notes.\n", False)):
        Path("old/README.md").write_text(text)
        assert model_files(Path("old"))(Path("old/README.md")) == is_ours


def test_paths_and_labels_are_made_safe_to_publish():
    given = {
        "a": ["/d/x/y.csv", "/home/ada/z.csv", "C:\\Users\\ada\\w.csv", "../ada/v.csv"],
        "/d/k": "own/id",
    }
    assert without_local_paths(given, Path("/d")) == {
        "a": ["x/y.csv", "z.csv", "w.csv", "v.csv"],
        "k": "own/id",
    }
    assert code("a`\n<b>") == "`` a` <b> ``"


@pytest.mark.parametrize(
    ("given", "public"),
    [
        ("a.csv,/home/ada/b.jsonl:0.15", "a.csv,b.jsonl:0.15"),
        ("/home/ada/a.csv:2, /d/snli/b.jsonl,x/c.csv", "a.csv:2,snli/b.jsonl,x/c.csv"),
        ("pages,/home/ada/more", "pages,more"),
        ("/home/Lovelace, Ada/a,b.csv", "a,b.csv"),
        ({"/ada/law/a.csv": 1, "/ada/news/a.csv": 2}, {"law/a.csv": 1, "news/a.csv": 2}),
        ({"labels": ["/people/born", "/film/born"], "LABEL_MAP": {"/a/b": "/c/d"}},) * 2,
    ],
)
def test_several_files_lose_their_folders_and_stay_several(given, public):
    assert without_local_paths(given, Path("/d")) == public


@pytest.mark.parametrize("labels", [("Support", "Deny", "C"), ("0", "1")])
def test_a_hub_export_keeps_its_class_names_whatever_its_folder_is_called(labels):
    zoo.export(tiny_saved_model(Path("mine"), "bert", labels), "beats-minicheck", "hub")
    assert zoo.load("beats-minicheck").labels == labels


def test_a_manifest_cannot_name_a_function_for_keras_to_call():
    manifest = Path(shutil.copytree(STORED / "fever", "theirs"), "manifest.json")
    fields = json.loads(manifest.read_text())
    function = {"module": "keras.ops", "class_name": "function", "config": "tanh"}
    next(iter(fields["networks"].values()))["config"]["encoder"]["activation"] = function
    manifest.write_text(json.dumps(fields))
    with pytest.raises(UserError, match="has a bad networks"):
        zoo.load("theirs")


def test_a_loaded_model_in_place_of_a_name_is_explained():
    model = zoo.load(STORED / "nli")
    for call in (lambda: zoo.export(model, "out"), lambda: zoo.compare([model, model])):
        with pytest.raises(UserError, match="name or folder, not a WordClassifier"):
            call()
