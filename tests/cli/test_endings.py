"""Faults that any command can meet end in one message."""

from pathlib import Path

import pytest

from zoo.cli import app


@pytest.mark.parametrize("command", ["verify", "run"])
def test_a_text_typed_in_another_encoding_is_refused(factzoo, command):
    assert (
        '"Caf? is open." was typed in another encoding'
        in factzoo(command, "Caf\udce9 is open.", fails=True).err
    )


def test_a_path_in_another_encoding_is_a_path(factzoo):
    Path("caf\udce9.txt").write_text("The cafe is open.")
    assert "holds 1 document" in factzoo("index", "caf\udce9.txt", "-o", "index").out


def test_the_root_folder_is_no_output(factzoo):
    Path("a.txt").write_text("Apples are red.")
    assert "is not an index" in factzoo("index", "a.txt", "-o", "/", fails=True).err
    assert "is a folder" in factzoo("init", "/", "--overwrite", fails=True).err


def fail():
    raise ImportError("TensorFlow could not be loaded") from fail.cause


@pytest.mark.parametrize(
    "cause",
    [
        MemoryError(),
        ImportError("libtensorflow_framework.so.2: failed to map segment from shared object"),
        RuntimeError("Exception from src/inference/src/cpp/core.cpp:1: std::bad_alloc"),
        RuntimeError("can't start new thread"),
        RuntimeError("[CPU] FullyConnected node with name 'Add_1' can't alloc"),
    ],
)
def test_a_lack_of_memory_is_known_in_each_library_s_words(factzoo, monkeypatch, cause):
    monkeypatch.setitem(app.SCRIPTS, "fail", fail)
    fail.cause = cause
    assert "not enough memory" in factzoo(script="fail", fails=True).err
    fail.cause = ValueError("a fault of ours")
    with pytest.raises(ImportError):
        factzoo(script="fail")
