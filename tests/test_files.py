"""No output replaces an input, and what holds users' text is theirs alone."""

import os
import shutil
import stat
from pathlib import Path

import pytest

from zoo.cache import cached_folder
from zoo.data.writers import check_output, write_records
from zoo.errors import UserError
from zoo.files import replacing_file, replacing_folder
from zoo.inference.journal import answer_into_file
from zoo.retrieval import build_index, open_corpus
from zoo.settings import load_settings
from zoo.training.run import start_run

STORED = Path(__file__).parent / "stored"
VERDICT = {"claim": "Apples are red.", "predicted_label": "SUPPORTS", "probabilities": 1, "disputed": False}


@pytest.fixture(autouse=True)
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)


@pytest.fixture
def docs():
    Path("docs/sub").mkdir(parents=True)
    Path("docs/a.csv").write_text("fruit,colour\napple,red\n")
    Path("docs/sub/unreadable.csv").write_bytes(b"\0\0\xff")
    return Path("docs")


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def modes(folder):
    return {mode(path) for path in (Path(folder), *Path(folder).rglob("*"))}


@pytest.fixture(params=["folder", "index"])
def check(request, docs):
    if request.param == "folder":
        return lambda output: check_output(output, [docs])
    build_index(docs, "index")
    return lambda output: open_corpus("index").check_output(output)


def test_no_file_among_the_documents_is_replaced(check, docs):
    Path("outside.csv").write_text("mine")
    (docs / "out.csv").symlink_to("../outside.csv")
    Path("in.csv").symlink_to("docs/a.csv")
    (docs / "later.csv").write_text("added since")
    for name in ("docs/a.csv", "docs/sub/unreadable.csv", "docs/out.csv", "in.csv", "docs/later.csv"):
        with pytest.raises(UserError, match="would be lost"):
            check(Path(name))
    check(Path("outside.csv"))


def test_an_output_among_the_documents_is_replaced_until_it_is_edited_and_is_no_evidence(check, docs):
    output = docs / "new" / "out.jsonl"
    for text in ("Pears are green.", "Pears are blue."):
        check(output)
        write_records(output, [VERDICT | {"text": text}])
    index = open_corpus(docs)
    assert index.passage_count == 1 and not any("out.jsonl" in each for each in index.unread)
    output.write_text(output.read_text().replace("blue", "blue, says Ana"))
    with pytest.raises(UserError, match="would be lost"):
        check(output)


@pytest.mark.parametrize("suffix", [".csv", ".json", ".jsonl"])
def test_verdicts_without_a_receipt_may_be_replaced(docs, suffix):
    write_records(output := docs / f"out{suffix}", [VERDICT])
    check_output(output, [docs])
    write_records(other := docs / f"claims{suffix}", [{"claim": "Apples are red.", "label": "SUPPORTS"}])
    with pytest.raises(UserError, match="would be lost"):
        check_output(other, [docs])


def test_a_version_1_index_guards_the_folder_in_which_its_files_are_found(docs):
    index = open_corpus(shutil.copytree(STORED / "index", "index"))
    index.check_output(docs / "sub/unreadable.csv")
    (docs / "bridge.md").write_bytes(bytes(index.files.by_name["bridge.md"].stamp[0]))
    for path in (docs / "sub/unreadable.csv", Path("index/factzoo-index.json")):
        with pytest.raises(UserError, match="would be lost"):
            index.check_output(path)


def test_a_model_s_files_are_not_replaced(factzoo):
    shutil.copytree(STORED / "nli", "model")
    with pytest.raises(UserError, match="would be lost"):
        check_output(Path("model/vocabulary.json"), [])


@pytest.mark.parametrize("earlier", [None, 0o600, 0o640, 0o444, 0o666])
def test_a_new_file_is_private_and_a_replaced_one_keeps_its_mode(earlier):
    path = Path("out.csv")
    Path(".draft-out.csv").touch(0o644)  # A killed writer's.
    if earlier:
        path.touch()
        path.chmod(earlier)
    with replacing_file(path) as draft:
        draft.write_text("text")
        assert mode(draft) == 0o600
    assert mode(path) == (earlier or 0o600)


def test_a_mode_is_not_granted_to_another_group(monkeypatch):
    if os.geteuid():
        pytest.skip("Only root can give a file to any group.")
    write_records(path := Path("out.csv"), [VERDICT])
    os.chown(path, 1, 1)
    path.chmod(0o660)
    write_records(path, [VERDICT])
    assert (path.stat().st_uid, path.stat().st_gid, mode(path)) == (1, 1, 0o660)
    monkeypatch.setattr(os, "chown", lambda *_: os.close(-1))
    write_records(path, [VERDICT])
    assert mode(path) == 0o600


def test_a_settings_file_is_not_private(factzoo):
    factzoo("init")
    assert mode("var.py") == 0o644


def test_a_folder_is_private_until_it_is_shared(docs):
    def write():
        with replacing_folder(Path("model")) as draft:
            (draft / "words.json").write_text("[]")
        (docs / "b.txt").write_text(f"It is {os.urandom(4).hex()}.")
        build_index(docs, "index")

    for name in ("model", "index"):
        Path(name).mkdir()
    write()
    assert modes("model") == modes("index") == {0o700, 0o600}
    for name in ("model", "index"):
        Path(name).chmod(0o750)
    write()
    assert modes("model") == modes("index") == {0o750, 0o640}


@pytest.mark.parametrize("parent", [None, Path("mine")])
def test_cached_features_are_private(parent):
    folder = cached_folder("features", "key", lambda draft: (draft / "terms.json").write_text("{}"), parent)
    assert modes(folder) == {0o700, 0o600}


def test_a_journal_is_private():
    def answer(rows):
        (journal,) = Path().glob(".out.jsonl.journal-*")
        return [{"mode": mode(journal)}]

    answer_into_file(Path("out.jsonl"), [1], 1, answer, 1, "key")
    assert Path("out.jsonl").read_text() == f'{{"mode": {0o600}}}\n'


def test_a_training_run_works_in_private():
    with start_run(load_settings(), [], overwrite=False, folder=Path("model")) as run:
        assert mode(run.work) == 0o700
