import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from zoo.saving.cache import cached_folder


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


def test_only_entries_long_unused_are_forgotten(writer):
    unused, used = (cached_folder("part", key, writer) for key in ("unused", "used"))
    for folder in (unused, used):
        os.utime(folder, (0, 0))
    cached_folder("part", "used", writer)
    cached_folder("part", "new", writer)
    assert (unused.exists(), used.exists()) == (False, True)
