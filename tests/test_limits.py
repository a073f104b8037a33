"""A full disk and oversized input, in processes whose files or memory are capped."""

import gzip
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from zoo import limits


def capped(limit, size, *arguments):
    program = f"import resource as r, zoo.cli; r.setrlimit(r.{limit}, ({size}, {size})); zoo.cli.main()"
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("name", "option", "start", "message"),
    [
        ("a.jsonl.gz", "--input", b'{"claim": "', "a line may hold"),
        ("a.json.gz", "--input", b"[\n", "over the limit"),
        ("a.txt.gz", "--text", b"", "over the limit"),
    ],
)
def test_a_small_file_that_unpacks_past_a_limit_is_refused_in_little_memory(
    monkeypatch, name, option, start, message
):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # Each of its threads reserves memory.
    megabyte = gzip.compress(b"a" * 10**6)
    Path(name).write_bytes(gzip.compress(start) + megabyte * (5 * limits.DOCUMENT_BYTES // 10**6))
    assert message in capped("RLIMIT_DATA", 300 * 10**6, "verify", option, name)


def test_a_stray_cell_far_out_in_a_workbook_is_refused(factzoo):
    workbook = openpyxl.Workbook()
    workbook.active["A1"], workbook.active["XFD2"] = "claim", "stray"
    workbook.save("a.xlsx")
    assert "2,000 columns" in factzoo("verify", "--input", "a.xlsx", fails=True).err


@pytest.mark.slow
def test_a_disk_that_fills_while_a_model_is_saved_is_named_and_the_run_carries_on(factzoo):
    command = "train", "nli", "--sample", "--set", "EPOCHS=1"
    assert "disk is full" in capped("RLIMIT_FSIZE", 500_000, *command)
    assert "resuming" in factzoo(*command).err
