"""An index never cites what its documents no longer say, and a text never supports itself."""

import os
import shutil
from pathlib import Path

import pytest

from tests.indexes import index_documents
from zoo.errors import UserError
from zoo.retrieval import Document, Sentence, build_index, building, first_hop, open_corpus

STORED = Path(__file__).parents[1] / "stored" / "index"
APPLES, BANANAS = "Apples are red.", "Bananas are yellow."


@pytest.fixture
def docs():
    Path("project/docs").mkdir(parents=True)
    Path("project/docs/a.txt").write_text(APPLES)
    Path("project/docs/draft.md").write_text(BANANAS)
    build_index("project/docs", "project/index")
    return Path("project/docs")


def cited(index):
    return sorted(each.sentence.text for each in first_hop(index, "apples bananas cherries", 20))


@pytest.mark.parametrize("corpus", ["project/docs", "project/index"])
@pytest.mark.parametrize(
    "edit",
    [
        lambda path: path.chmod(0o600),
        lambda path: path.write_text(f"{BANANAS}\n\n"),
        lambda path: path.write_text("Bananas are blue."),
    ],
)
def test_an_edited_text_does_not_support_itself(docs, corpus, edit):
    edit(docs / "draft.md")
    os.link(docs / "draft.md", "linked.md")
    for draft in (docs / "draft.md", Path("linked.md")):
        index = open_corpus(corpus)
        assert index.holds(draft)
        assert (cited(index.without(draft)), index.without(draft).unread) == ([APPLES], ())


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_an_index_finds_the_documents_that_came_along_with_it(docs, carry):
    carry("project", "other")
    assert cited(open_corpus("other/index")) == [APPLES, BANANAS]
    Path("other/docs/draft.md").write_text(f"{BANANAS}\n")
    assert cited(open_corpus("other/index")) == [APPLES]
    report = build_index("other/docs", "other/index")
    assert (report.unchanged, report.changed) == (1, 1)
    assert open_corpus("other/index").holds(Path("other/docs/a.txt"))


def test_an_index_whose_documents_are_elsewhere_still_knows_a_draft(docs):
    moved = docs.rename("moved")
    index = open_corpus("project/index")
    assert (cited(index), index.unread) == ([APPLES, BANANAS], ())
    assert index.holds(Path(shutil.copy(moved / "draft.md", "renamed.md")))
    (moved / "draft.md").write_text("Bananas are blue.")
    assert cited(index.without(moved / "draft.md")) == [APPLES]
    Path("draft.md").write_text("Another text of that name.")
    assert not index.holds(Path("draft.md"))


def test_a_version_1_index_knows_an_edited_draft():
    shutil.copytree(STORED, "index")
    index, draft = open_corpus("index"), Path("bridge.md")
    draft.write_text("It was designed by Ana Reyes. It is red.\n")
    assert index.document("bridge.md") and not index.without(draft).document("bridge.md")
    draft.write_text("Bridge is a card game.")
    assert not index.holds(draft)


def test_files_changed_or_deleted_since_are_left_out_and_named(docs, caplog):
    (docs / "a.txt").write_text("Apples are big.")  # The same size.
    (docs / "draft.md").chmod(0o600)
    index = open_corpus("project/index")
    assert cited(index) == [BANANAS] and index.document("a.txt") is None
    assert [each.split(" since")[0] for each in index.unread] == ["a.txt has changed"]
    assert "a.txt has changed" in caplog.text
    (docs / "draft.md").unlink()
    assert cited(index.refreshed()) == []
    assert index.refreshed().unread[1].startswith("draft.md has been deleted")
    (docs / "a.txt").write_text(APPLES)
    assert cited(index.refreshed()) == [APPLES]


@pytest.mark.parametrize("corpus", ["project/docs", "project/index"])
def test_a_refreshed_index_follows_its_source_and_keeps_a_text_hidden(docs, corpus, monkeypatch):
    docs, folder = docs.absolute(), Path("project/index").absolute()
    index = open_corpus(corpus).without(Path("project/docs/draft.md"))
    monkeypatch.chdir("project")
    (docs / "picture.bmp~").touch()
    assert index.refreshed() is index
    (docs / "c.txt").write_text("Cherries are dark.")
    (docs / "draft.md").write_text("Bananas are blue.")
    build_index(docs, folder)
    newer = index.refreshed()
    assert (cited(index), cited(newer)) == ([APPLES], [APPLES, "Cherries are dark."])
    assert newer.refreshed() is newer and newer.fingerprint != index.fingerprint
    for path in docs.iterdir():
        path.unlink()
    build_index(docs, folder)
    assert (cited(newer.refreshed()), newer.refreshed().passage_count) == ([], 0)
    (docs / "a.txt").write_text(APPLES)
    build_index(docs, folder)
    assert cited(index.refreshed()) == [APPLES]


def test_a_refreshed_index_outlives_the_cache_but_not_its_documents(docs):
    index, own = open_corpus(docs), open_corpus("project/index")
    shutil.rmtree(index.folder)
    assert cited(index.refreshed()) == [APPLES, BANANAS] and index.folder.exists()
    shutil.rmtree("project")
    assert cited(index.refreshed()) == [] and index.refreshed().unread[0].startswith("docs cannot be read")
    with pytest.raises(UserError, match="no longer there"):
        own.refreshed()


def test_an_index_in_memory_never_changes_and_keeps_what_was_not_read():
    index = index_documents([Document("a", "A", (Sentence("a", 0, APPLES, "A"),), ("Page 2 is a scan.",))])
    assert index.refreshed() is index and index.unread == ("Page 2 is a scan.",)


def test_what_could_not_be_read_is_stored_and_names_no_folder(docs, tmp_path):
    (docs / "broken.docx").write_text("not a Word file")
    (docs / "rows.jsonl").write_text('{"text": "Cherries are dark."}')
    read_files = building.read_files

    def with_a_scan(sources):
        for source, pages in read_files(sources):
            yield source, (page._replace(unread=(f"{source.path} has a scan.",)) for page in pages)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "read_files", with_a_scan)
        build_index(docs, "project/index")
    assert build_index(docs, "project/index").unread_parts == ["rows.jsonl has a scan."]
    whole, part = open_corpus("project/index").unread
    assert (
        whole.startswith("broken.docx ") and str(tmp_path) not in whole and part == "rows.jsonl has a scan."
    )
    for name in ("broken.docx", "rows.jsonl"):
        (docs / name).unlink()
    build_index(docs, "project/index")
    assert open_corpus("project/index").unread == ()


def test_only_a_newer_reader_reads_the_same_bytes_again(docs, monkeypatch):
    before = open_corpus("project/index").fingerprint
    os.utime(docs / "a.txt")
    assert build_index(docs, "project/index").unchanged == 2
    assert open_corpus("project/index").fingerprint == before
    monkeypatch.setattr(building, "READER_VERSION", (99, "ocr"))
    assert [build_index(docs, "project/index").changed for _ in range(2)] == [2, 0]
    assert open_corpus("project/index").fingerprint != before


def test_a_version_1_index_is_read_afresh_and_closed_to_others():
    shutil.copytree(STORED, "index")
    Path("index").chmod(0o755)
    Path("docs").mkdir()
    Path("docs/bridge.md").write_text(APPLES)
    assert build_index("docs", "index").changed == 1
    assert cited(open_corpus("index")) == [APPLES] and Path("index").stat().st_mode & 0o077 == 0
