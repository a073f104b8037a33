"""The default checkpoints, on the bundled pages and on a user's own."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import zoo
from zoo.retrieval import open_corpus
from zoo.settings import load_settings

pytestmark = pytest.mark.slow

MAKEFILE = Path(__file__).parents[2] / "Makefile"


@pytest.fixture(scope="module")
def checker():
    return zoo.FactChecker(settings=load_settings())


def test_the_demo_gives_each_verdict_and_then_starts_offline_without_tensorflow(checker):
    claims = shlex.split(
        re.search(r"factzoo verify (.*?)\n\n", MAKEFILE.read_text(), re.DOTALL)[1].replace("\\\n", "")
    )
    labels = ["SUPPORTS", "REFUTES", "NOT ENOUGH INFO"]
    assert [verdict.label for verdict in checker.verify(claims)] == labels
    program = """
import json, sys
def forbid(event, arguments):
    assert event not in ("socket.connect", "socket.getaddrinfo"), arguments
sys.addaudithook(forbid)
import zoo
print(json.dumps([verdict.label for verdict in zoo.FactChecker().verify(sys.argv[1:])]))
assert "tensorflow" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", program, *claims], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == labels


def test_a_verdict_does_not_depend_on_its_company(checker):
    claim = "Marie Curie was born in the capital of Poland."
    (alone,) = checker.verify(claim)
    assert checker.verify(["Jupiter is the smallest planet.", claim, "The Nile is in Africa."])[1] == alone
    assert alone.label == "SUPPORTS"
    assert [each.document for each in alone.evidence if each.decisive] == ["marie-curie.md", "warsaw.md"]


def test_evidence_at_the_end_of_a_long_sentence_is_read(checker, tmp_path):
    sentence = (
        "the river rose slowly through the long wet spring, " * 120 + "and Ana Reyes built the Orva mill."
    )
    (tmp_path / "a.jsonl").write_text(json.dumps({"doc_id": 1, "title": "", "abstract": [sentence]}))
    (verdict,) = checker.over(open_corpus(tmp_path / "a.jsonl")).verify("Ana Reyes built the Orva mill.")
    assert verdict.label == "SUPPORTS"


@pytest.mark.parametrize(
    ("claim", "other"),
    [
        ("The Orva bridge opened in 1932.", "The Orva bridge opened in 1987."),
        ("The museum is in Leeds.", "The museum is located in York."),
        ("Employees get 25 days of annual leave.", "Employees get 20 days of annual leave."),
    ],
)
def test_sources_that_disagree(checker, tmp_path, claim, other):
    (tmp_path / "handbook.txt").write_text(claim)
    (tmp_path / "memo.txt").write_text(other)
    assert checker.over(open_corpus(tmp_path)).verify(claim)[0].disputed


def test_a_claim_is_never_cut(checker):
    with pytest.raises(zoo.UserError, match="Split it"):
        checker.verify("The Nile is long and " * 200)


POLICY = "Parking costs $5 an hour. Tents have a two-year warranty. The timeout is 300 seconds."


@pytest.mark.parametrize(
    ("question", "answer", "unsupported"),
    [
        ("Is parking free?", "No.", None),
        ("Is parking free?", "Yes.", "Yes."),
        (None, "According to the policy, tents have a 24-month warranty. Hope this helps!", None),
        (None, "The timeout is five minutes.", None),
        (None, "Thanks for asking, parking costs $8 an hour.", "8"),
        (None, "Tents have a two-year warranty, and stoves are covered for life.", "life"),
    ],
)
def test_answers(checker, question, answer, unsupported):
    result = checker.verify_text(answer, [POLICY], question)
    marked = " ".join(answer[start:end] for start, end in result.spans)
    assert result.grounded == (unsupported is None) and (unsupported or "") in marked
    assert "Tents" not in marked and "Thanks" not in marked


def test_a_true_sentence_is_not_blamed_for_the_one_before(checker):
    result = checker.verify_text(
        "Ana Reyes was born in 1900. She died in 1974.", "Ana Reyes was born in 1897. She died in 1974."
    )
    assert [each.label for each in result.claims] == ["REFUTES", "SUPPORTS"]
