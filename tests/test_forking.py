import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tiny import tiny_checkpoint

SCRIPT = """
import os, signal, sys, threading
import zoo

stored, ranker, verifier, never_compiled = sys.argv[1:]
checker = zoo.FactChecker(
    VERIFY_RANKER=ranker, VERIFY_VERIFIER=verifier, VERIFY_EMBEDDER=ranker, VERIFY_MIN_RELEVANCE=-100
)
models = {name: zoo.load(f"{stored}/{name}") for name in ("nli", "stance", "lorem")}


def answers():
    found = checker.verify(["Marie Curie discovered radium.", "The Nile is a river."] * 4)
    for name, model in models.items():
        found += model.predict([("Ana built a mill.", "Ana", "a mill")[: 3 if name == "lorem" else 2]] * 40)
    return [each.to_record() for each in found]


def in_child(work):
    if not (child := os.fork()):
        signal.alarm(120)
        work()
        sys.exit()  # With the interpreter's whole clean-up, as a gunicorn worker ends.
    assert os.waitpid(child, 0)[1] == 0


def same():
    assert answers() == expected


expected = answers()
in_child(lambda: (same(), zoo.load(never_compiled).predict([("a", "b")])))
in_child(lambda: None)
same()

busy, pairs = zoo.load(verifier), [("a lake", f"river {number}") for number in range(300)]
thread = threading.Thread(target=lambda: [busy.predict(pairs) for _ in range(10)])
busy.check(zoo.Pair("a", "b"))  # The graph starts to load.
in_child(lambda: busy.predict(pairs))
thread.start()
in_child(lambda: busy.predict(pairs))
thread.join()
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_what_was_used_before_a_fork_works_in_the_child(tmp_path, tiny_ranker, tiny_nli):
    folders = Path(__file__).with_name("stored"), tiny_ranker, tiny_nli, tiny_checkpoint(tmp_path / "new")
    inherited = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    environment = inherited | {"FACTZOO_CACHE": str(tmp_path / "cold"), "CUDA_VISIBLE_DEVICES": ""}
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", SCRIPT, *folders]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
