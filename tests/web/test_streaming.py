import dataclasses
import gc
import json
import queue
from urllib.parse import urlsplit

import pytest

from tests.manual import python_examples
from zoo.retrieval import Index
from zoo.web import guard
from zoo.web.limits import LIMITS

POLICY = "Tents have a long warranty. Refunds take 5 days. The shop sells boots."
ANSWER = "Sure! Tents have a long warranty. Refunds take 20 days.\n\n- The shop sells boots\n- It sells kites"


@pytest.fixture
def verify_stream(stand_in):
    """The manual's client."""
    names = {}
    exec(python_examples("serving.md")[0], names)
    return lambda pieces, **first: names["verify_stream"](pieces, urlsplit(stand_in.url).netloc, **first)


def post_lines(server, body, status=200):
    return list(
        map(json.loads, server.call("POST", "/api/verify-stream", status, data=body).text.splitlines())
    )


@pytest.mark.parametrize("size", [1, 7, 1000])
@pytest.mark.parametrize("documents", [[POLICY], None], ids=["own", "corpus"])
def test_the_result_is_that_of_verify_text(stand_in, verify_stream, size, documents):
    pieces = [ANSWER[at : at + size] for at in range(0, len(ANSWER), size)]
    *verdicts, last = verify_stream(pieces, documents=documents or [], question="What are my rights?")
    expected = stand_in.checker.verify_text(ANSWER, documents, "What are my rights?").to_record()
    assert last == {"result": json.loads(json.dumps(expected))} and len(expected["claims"]) == 4
    assert [each["verdict"]["claim"] for each in verdicts] == [each["claim"] for each in expected["claims"]]


def test_a_verdict_arrives_before_the_body_has_ended(verify_stream):
    pieces = queue.Queue()
    lines = verify_stream(iter(pieces.get, None), documents=[POLICY], min_score=0)
    pieces.put("Refunds take 20 days. Tents")
    assert next(lines)["verdict"]["predicted_label"] == "REFUTES"
    pieces.put(" have a long warranty.")
    pieces.put(None)
    second, last = lines
    assert second["verdict"]["predicted_label"] == "SUPPORTS" and last["result"]["grounded"]


def test_nothing_of_a_stream_outlives_it(stand_in, verify_stream):
    assert "result" in list(verify_stream([ANSWER], documents=[{"name": "secret", "text": POLICY}]))[-1]
    # By the end of another request, the threads have let go of the last job's arguments.
    stand_in.post("/api/verify", json={"text": ANSWER})
    gc.collect()
    assert not [each for each in gc.get_objects() if type(each) is Index and each.document("secret")]


@pytest.mark.parametrize(
    "body, status, message",
    [
        ("", 422, "Line 1 of the body must be a JSON object"),
        ('{"document": []}', 422, "document"),
        ('{"documents": [" "]}', 422, "holds no text"),
        ('{"language": "Klingonese"}', 422, "Klingonese"),
        ('{}\n{"text": "A"}\nB', 200, "Line 3 of the body"),
        ('{}\n{"documents": ["A"]}', 200, "Line 2 of the body"),
        ("{}\n" + json.dumps({"text": "Orva is big. " * 201}), 200, "201 claims"),
        ("{}\n" + (json.dumps({"text": "a" * 60_000}) + "\n") * 2, 200, "100,000 characters"),
    ],
    ids=range(8),
)
def test_a_refusal_is_the_last_line(stand_in, body, status, message):
    assert message in post_lines(stand_in, body, status)[-1]["detail"]


def test_a_stream_that_stalls_is_ended_without_a_result(verify_stream, monkeypatch):
    pieces = queue.Queue()
    lines = verify_stream(iter(pieces.get, None), documents=[POLICY])
    pieces.put("Refunds take 20 days. ")
    assert "verdict" in next(lines)
    monkeypatch.setattr(guard, "LIMITS", dataclasses.replace(LIMITS, pause_seconds=0.05))
    pieces.put("Tents")
    (last,) = lines
    assert "too slowly" in last["detail"]
