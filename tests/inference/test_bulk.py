import json
import os
import signal
import subprocess
import time
from contextlib import nullcontext, suppress
from pathlib import Path

import pytest

from tests.loopback import environment, isolated
from zoo.errors import UserError
from zoo.families import bulk_job
from zoo.inference.bulk import ray_workers
from zoo.inference.bulk.driver import Request, answer_files
from zoo.inference.bulk.outputs import input_key
from zoo.inference.bulk.worker import Worker
from zoo.settings import load_settings

PAGES = {"lake.md": "The lake is deep. It is north of Orva.", "mill.md": "The mill was built by the river."}


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return Path(path)


def table(path, rows):
    lines = (f"{path}-{row},The lake is {row} deep.,A lake has {row} dogs.\n" for row in range(rows))
    return write(path, "id,premise,hypothesis\n" + "".join(lines))


@pytest.fixture
def answered(monkeypatch):
    """Has one worker in this process stand in for Ray. It lists the chunks that were answered."""
    pieces = []

    def replies(job, planned, workers):
        worker = Worker(job, ".")
        try:
            for piece in planned:
                pieces.append((piece["input"], piece["start"]))
                if len(pieces) == getattr(answer_files, "die_at", None):
                    raise KeyboardInterrupt
                yield json.loads(worker(piece)["reply"])
        finally:
            ray_workers.log.removeHandler(worker.warnings)

    monkeypatch.setattr(ray_workers, "connected", lambda address: nullcontext())
    monkeypatch.setattr(ray_workers, "replies", replies)
    monkeypatch.setattr(bulk_job, "ROWS_AT_A_TIME", 4)
    return pieces


def test_each_file_gets_what_run_would_write(factzoo, tiny_nli, answered):
    files = [table("in/a.csv", 9), table("in/more/a.csv", 2)]
    write("in/test_stances.csv", "Headline,Body ID\nA lake,7\n")
    write("in/test_bodies.csv", "Body ID,articleBody\n7,The lake is deep.\n")
    everything = sorted(Path("in").rglob("*.csv"))
    factzoo("bulk", "run", *everything, files[0], "--model", tiny_nli, "--output", "out", "--format", "CSV")
    for path in (*files, Path("in/test_stances.csv")):
        factzoo("run", "--input", path, "--model", tiny_nli, "--output", "alone.csv")
        assert (Path("out") / path.relative_to("in")).read_bytes() == Path("alone.csv").read_bytes()
    assert not Path("out/test_bodies.csv").exists()


def test_texts_get_the_report_that_verify_would_write(factzoo, tiny_nli, tiny_ranker, answered):
    write("essay.md", "# Notes\n\nThe Nile is a river. Paris is a lake.\n")
    models = "--set", f"VERIFY_RANKER={tiny_ranker}", "--set", f"VERIFY_VERIFIER={tiny_nli}"
    models += "--set", "VERIFY_EMBEDDER=None"
    factzoo("bulk", "verify", "essay.md", "--text", "--format", "html", "--output", "out", *models)
    factzoo("verify", "--text", "essay.md", "--output", "alone.html", *models)
    assert Path("out/essay.html").read_text() == Path("alone.html").read_text()


def test_only_what_is_missing_or_changed_is_answered_again(tiny_nli, answered, monkeypatch):
    job = bulk_job.RunJob(load_settings(), str(tiny_nli))
    request = Request([table("a.csv", 3), table("b.csv", 9), table("c.csv", 1)], Path("out"))
    monkeypatch.setattr(answer_files, "die_at", 3, raising=False)
    with pytest.raises(KeyboardInterrupt):
        answer_files(job, request)
    assert not Path("out/b.jsonl").exists()
    answer_files(job, request)
    assert answered[3:] == [("b.csv", 4), ("b.csv", 8), ("c.csv", 0)]
    ids = [json.loads(line)["id"] for line in Path("out/b.jsonl").read_text().splitlines()]
    assert ids == [f"b.csv-{row}" for row in range(9)]
    table("a.csv", 2)
    answer_files(job, request)
    assert answered[6:] == [("a.csv", 0)]
    write("out/c.jsonl", "my notes")
    with pytest.raises(UserError, match="has been changed since"):
        answer_files(job, request)


def test_a_worker_takes_chunks_in_any_order_but_no_other_version_of_a_file(tiny_nli, answered):
    job, path = bulk_job.RunJob(load_settings(), str(tiny_nli)), table("a.csv", 10)
    key = input_key(job.open(), path)
    pieces = [{"input": "a.csv", "key": key, "start": start} for start in (4, 8, 0)]
    ids = [record["id"] for reply in ray_workers.replies(job, pieces, 1) for record in reply["records"]]
    assert ids == [f"a.csv-{row}" for row in (4, 5, 6, 7, 8, 9, 0, 1, 2, 3)]
    table("a.csv", 11)
    assert "another version" in next(ray_workers.replies(job, pieces, 1))["error"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.csv", "missing.csv", "--output", "out"], "no such file"),
        (["a.csv", "--output", "a.csv"], "Give --output a folder"),
        (["a.csv", "A.tsv", "--output", "out"], "would both be written"),
        (["a.csv", "--output", ".", "--format", "csv", "--overwrite"], "also an input"),
        (["a.csv", "--output", "mine"], "--overwrite"),
        (["a.csv", "--output", "out", "--format", "html"], "--format must be"),
        (["a.csv", "bad.jsonl", "--output", "out"], "bad.jsonl"),
        (["a.csv", "--output", "out", "--address", "ray://127.0.0.1:10001"], "HOST:PORT"),
    ],
)
def test_mistakes_are_refused_before_any_work(factzoo, tiny_nli, answered, arguments, message):
    table("a.csv", 2), table("A.tsv", 2), write("bad.jsonl", "{"), write("mine/a.jsonl", "mine")
    assert message in factzoo("bulk", "run", *arguments, "--model", tiny_nli, fails=True).err
    assert not answered and not Path("out").exists()


def family_of(parent):
    """The command lines of a process's descendants, by their ids."""
    found = {}
    for children in Path(f"/proc/{parent}/task").glob("*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                found |= {int(child): Path(f"/proc/{child}/cmdline").read_text()} | family_of(child)
    return found


def listening(process):
    """The addresses that have an open port in a process's network, as the kernel spells them."""
    tables = (path.read_text().splitlines()[1:] for path in Path(f"/proc/{process}/net").glob("tcp*"))
    return {row[1].split(":")[0] for table in tables for row in map(str.split, table) if row[3] == "0A"}


@pytest.mark.slow
def test_ray_keeps_to_loopback_and_survives_the_loss_of_its_workers(factzoo, tiny_nli, tiny_ranker):
    for name, text in PAGES.items():
        write(f"pages/{name}", text)
    files = [
        write(f"{size}.txt", "".join(f"The lake is {row} deep.\n" for row in range(size)))
        for size in (1, 600, 7)
    ]
    write(
        "var.py",
        f"VERIFY_RANKER = {str(tiny_ranker)!r}\nVERIFY_VERIFIER = {str(tiny_nli)!r}\n"
        "VERIFY_EMBEDDER = None\n",
    )
    options = "--corpus", "pages"
    for path in files:
        factzoo("verify", "--input", path, "--output", f"alone/{path.stem}.jsonl", *options)
    command = isolated("-m", "zoo", "bulk", "verify", *files, "--output", "out", "--workers", 2, *options)
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True) as driver:
        try:
            while not Path("out/1.jsonl").exists() and driver.poll() is None:
                time.sleep(0.02)
            family = family_of(driver.pid)
            workers = [each for each, line in family.items() if "Map(Worker)" in line]
            for worker in workers:
                os.kill(worker, signal.SIGKILL)
            was_at_work = workers and not Path("out/600.jsonl").exists()
            addresses = listening(driver.pid)
            notices = driver.communicate(timeout=400)[1]
        finally:
            driver.terminate()
    assert driver.returncode == 0 and "Traceback" not in notices, notices
    assert was_at_work
    assert addresses and addresses <= {"0100007F", "0000000000000000FFFF00000100007F"}
    assert not any("dashboard.py" in line for line in family.values())
    for path in files:
        assert Path(f"out/{path.stem}.jsonl").read_bytes() == Path(f"alone/{path.stem}.jsonl").read_bytes()
