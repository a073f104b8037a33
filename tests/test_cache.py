import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from zoo.cache import cached_folder


@pytest.fixture
def writer(tmp_path, monkeypatch):
    monkeypatch.setenv("FACTZOO_CACHE", str(tmp_path))

    def write(folder):
        write.calls += 1
        time.sleep(0.05)
        (folder / "data").write_text("whole")

    write.calls = 0
    return write


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "data").unlink(),
        lambda folder: (folder / "data").write_text("who"),
        lambda folder: (folder / "data").write_text("WHOLE"),
        lambda folder: (folder / "contents.json").write_text("{"),
    ],
)
def test_a_damaged_entry_is_written_again(writer, damage):
    folder = cached_folder("part", "key", writer)
    time.sleep(0.02)
    damage(folder)
    assert (cached_folder("part", "key", writer) / "data").read_text() == "whole"
    assert writer.calls == 2


def test_writers_at_the_same_time_write_once(writer):
    with ThreadPoolExecutor(3) as pool:
        texts = list(
            pool.map(lambda _: (cached_folder("part", "key", writer) / "data").read_text(), range(3))
        )
    assert (texts, writer.calls) == (["whole"] * 3, 1)


def test_an_interrupted_writer_leaves_no_entry(writer):
    def interrupted(folder):
        (folder / "data").write_text("wh")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_folder("part", "key", interrupted)
    assert (cached_folder("part", "key", writer) / "data").read_text() == "whole"


@pytest.mark.parametrize("users_own", [False, True])
def test_only_our_entries_long_unused_are_forgotten(writer, tmp_path, users_own):
    parent = tmp_path / "mine" if users_own else None
    unused, used, other = (
        cached_folder("part", key, writer, parent) for key in ("a" * 24, "b" * 24, "album")
    )
    for folder in (unused, used, other):
        os.utime(folder, (0, 0))
    for key in (used.name, "new"):
        cached_folder("part", key, writer, parent)
    assert (unused.exists(), used.exists(), other.exists()) == (users_own, True, True)
