import asyncio
import http.client
import io
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import docx
import pytest
from fastapi import HTTPException

import zoo
from zoo.settings.loading import load_settings
from zoo.web.limits import LIMITS
from zoo.web.model_pool import ModelPool

CLAIMS = [
    "Marie Curie discovered radium.",
    "The Nile is a river.",
    "Mars has two moons.",
    "Paris is in Egypt.",
]
INPUTS = {
    "nli": ["A dog runs on the beach.", "An animal is outside."],
    "stance": ["The bridge has closed", "The council closed the bridge on Monday."],
    "lorem": ["Orva lies in Norland.", "Orva", "Norland"],
}


def cited(answer, field="text"):
    return {each[field] for verdict in answer["verdicts"] for each in verdict["evidence"]}


def assert_same(given, expected):
    assert (given["claim"], given["predicted_label"]) == (expected["claim"], expected["predicted_label"])
    assert given["predicted_evidence"] == expected["predicted_evidence"]
    assert given["probabilities"] == pytest.approx(expected["probabilities"], abs=1e-4)


def test_verdicts_are_those_of_the_library_with_every_field(server):
    expected = [each.to_record() for each in zoo.FactChecker(exact=True, **server.settings).verify(CLAIMS)]
    verdicts = server.post("/api/verify", json={"claims": CLAIMS})["verdicts"]
    assert [each["id"] for each in verdicts] == [1, 2, 3, 4]
    for verdict, record in zip(verdicts, expected, strict=True):
        assert_same(verdict, record)
        assert record.keys() - {"unread"} <= verdict.keys()
        assert record["evidence"][0].keys() | {"before", "after"} == verdict["evidence"][0].keys()


def test_a_long_text_is_checked_sentence_by_sentence_in_order(server):
    text = "# Notes\n\nIs it so?\n\n" + "\n\n".join(f"The Nile has {count} mills." for count in range(20))
    verdicts = server.post("/api/verify", json={"text": text})["verdicts"]
    assert [(each["sentence"], each["line"]) for each in verdicts] == [
        (f"The Nile has {count} mills.", 5 + 2 * count) for count in range(20)
    ]


def test_answers_get_what_the_library_gives(server):
    rows = [
        {
            "id": "a",
            "response": "Sure! Orva has a lake.",
            "retrieved_contexts": ["Orva has a mill and a lake."],
        },
        {"user_input": "Has Orva a lake?", "response": "I don't know.", "retrieved_contexts": []},
        {"response": CLAIMS[0]},
    ]
    results = server.post("/api/verify-answers", json={"answers": rows})["results"]
    for given, result in zip(
        results, zoo.FactChecker(exact=True, **server.settings).verify_answers(rows), strict=True
    ):
        expected = result.to_record()
        assert all(given[name] == expected[name] for name in ("id", "grounded", "spans", "skipped"))
        assert given["score"] == pytest.approx(result.score, abs=1e-4)
    body = {"text": rows[0]["response"], "documents": rows[0]["retrieved_contexts"]}
    assert server.post("/api/verify", json=body)["score"] == results[0]["score"]
    assert [server.post("/api/verify", json=body | {"min_score": least})["grounded"] for least in (0, 1)] == [
        True,
        False,
    ]
    assert "no column" in server.post("/api/verify-answers", 422, json={"answers": [{"a": 1}]})["detail"]


def test_concurrent_visitors_get_their_own_answers_and_documents(server):
    alone = server.post("/api/verify", json={"claims": CLAIMS})["verdicts"]
    before = server.get("/api/health").json()

    def visit(number):
        if number % 4 == 0:
            own = f"The Orva mill has {number} wheels."
            body = {"claims": ["The Orva mill has wheels."], "documents": [{"name": "mine", "text": own}]}
            assert cited(server.post("/api/verify", json=body)) == {own}
        elif number % 8 == 1:
            server.post("/api/verify", 422, json={"claims": ["xq " * 600]})
        else:
            (verdict,) = server.post("/api/verify", json={"claims": [CLAIMS[number % 4]]})["verdicts"]
            assert_same(verdict, alone[number % 4])

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(visit, range(48)))
    assert server.get("/api/health").json()["claims"] - before["claims"] == 42
    assert "mine" not in cited(server.post("/api/verify", json={"claims": ["The Orva mill"]}), "document")


def test_uploads_are_cited_by_name_and_nothing_of_them_stays(server):
    word, document = io.BytesIO(), docx.Document()
    document.add_paragraph("Orva has a deep lake.")
    document.save(word)
    files = [
        ("files", ("plan.DOCX", word.getvalue())),
        ("files", ("../notes.txt", b"Orva has a cold lake.")),
        ("files", ("C:\\mine\\notes.txt", "Orva has a small lake.".encode("utf-16"))),
    ]
    form = {"claims": ["Orva has a lake."], "pasted": "Orva has a blue lake."}
    assert cited(server.post("/api/verify-files", data=form, files=files), "location") == {
        'plan.DOCX, at "Orva has a deep lake."',
        "notes.txt, line 1",
        "(2) notes.txt, line 1",
        "Pasted text, line 1",
    }
    assert not [*server.folder.rglob("factzoo-upload-*"), *server.folder.rglob("notes.txt")]


def test_a_path_in_a_request_is_only_text(server, tmp_path):
    path = tmp_path / "private.txt"
    path.write_text("Orva has a hidden lake.")
    body = {"claims": ["Orva has a lake."], "documents": [{"name": str(path), "text": f"Orva: {path}"}]}
    assert cited(server.post("/api/verify", json=body)) == {f"Orva: {path}"}
    assert (
        "corpus" in server.post("/api/verify", 422, json={"claims": ["Orva"], "corpus": str(path)})["detail"]
    )


@pytest.mark.parametrize(
    "body, message",
    [
        ({}, "either claims or a text"),
        ({"claims": ["A claim."], "text": "A text."}, "either claims or a text"),
        ({"claims": ["  "]}, "Claim 1 is empty"),
        ({"claims": ["Orva \ud800"]}, "Claim 1"),
        ({"claims": "A claim."}, "list"),
        ({"claims": ["a"] * (LIMITS.claims + 1)}, "There are 201 claims, and a request may hold 200"),
        ({"claims": ["A.", "a" * (LIMITS.claim_characters + 1)]}, "Claim 2 has 2,001 characters"),
        ({"claims": ["A."], "documents": ["A."] * 51}, "There are 51 documents"),
        ({"text": "Orva is big.", "min_score": 2}, "min_score"),
        ({"text": "Orva is big. " * (LIMITS.claims + 1)}, "201 claims"),
        ({"claims": ["A claim."], "documents": [{"name": "blank", "text": " "}]}, "blank holds no text"),
        ({"claims": ["A claim."], "documents": [{"text": "a" * 1_100_000}] * 2}, "2,000,000 characters"),
    ],
)
def test_a_bad_request_gets_one_clear_message(server, body, message):
    assert message in server.post("/api/verify", 422, json=body)["detail"]


@pytest.mark.parametrize(
    "kind, body", [("application/json", "{"), ("text/plain", '{"claims": ["A claim."]}')]
)
def test_a_body_that_is_not_json_is_told_so(server, kind, body):
    assert (
        "valid JSON" in server.post("/api/verify", 422, data=body, headers={"Content-Type": kind})["detail"]
    )


@pytest.mark.parametrize(
    "path, most", [("/api/verify", LIMITS.json_bytes), ("/api/verify-files", LIMITS.form_bytes)]
)
def test_an_oversized_body_is_refused_before_it_is_sent(server, path, most):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=30)
    connection.request("POST", path, headers={"Content-Length": str(most + 1)})
    response = connection.getresponse()
    assert response.status == 413 and f"{most // 10**6} MB" in response.read().decode()
    connection.close()


def test_an_oversized_body_of_unstated_length_is_refused(server):
    pieces = iter([b" " * LIMITS.json_bytes, b"{}"])
    server.call("POST", "/api/verify", 413, data=pieces, headers={"Content-Type": "application/json"})


@pytest.mark.parametrize(
    "headers, status",
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "Zoo.test"}, 200),
        ({"Origin": "https://zoo.test"}, 200),
        ({"Host": "other.test", "Origin": "http://other.test"}, 403),
        ({"Host": "127.0.0.1.other.test"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_the_servers_own_names_and_pages_are_answered(server, headers, status):
    server.post("/api/verify-files", status, data={"claims": CLAIMS[:1]}, headers=headers)


def test_each_listed_model_answers_as_the_library_does(server):
    entries = server.get("/api/models").json()
    assert {entry["family"] for entry in entries} == set(INPUTS) and str(server.folder.parent) not in str(
        entries
    )
    for entry in {entry["family"]: entry for entry in reversed(entries)}.values():
        texts = INPUTS[entry["family"]]
        (result,) = server.post("/api/run", json={"model": entry["name"], "inputs": [texts]})["results"]
        (answer,) = zoo.load(server.folder / "saved_models" / entry["name"], exact=True).predict([texts])
        for name, value in (answer.to_record() | {"id": 1, "truncated": False}).items():
            assert result[name] == (
                pytest.approx(value, abs=1e-5) if isinstance(value, dict | float) else value
            )


def test_a_model_reads_all_of_a_long_text(server):
    body = {"model": server.get("/api/models").json()[-1]["name"], "inputs": [["a dog " * 300, "a dog"]]}
    assert not server.post("/api/run", json=body)["results"][0]["truncated"]
    too_long = [["a" * 90_000, "a"]] * 3
    assert "characters in all" in server.post("/api/run", 422, json=body | {"inputs": too_long})["detail"]
    assert "hypothesis" in server.post("/api/run", 422, json=body | {"inputs": [["a dog", " "]]})["detail"]


def test_a_request_can_name_no_model_but_the_listed_ones(server):
    listed = server.get("/api/models").json()[0]["name"]
    for name in (server.settings["VERIFY_VERIFIER"], f"saved_models/{listed}", "owner/model", "nli-mini"):
        server.post("/api/run", 404, json={"model": name, "inputs": [INPUTS["nli"]]})


def test_a_damaged_model_is_reported_to_the_host_and_its_folder_stays_private(caplog):
    folder = shutil.copytree(Path(__file__).parent.parent / "stored" / "nli", "saved_models/cut")
    Path(folder, "vocabulary.json").write_text("[]")
    with pytest.raises(HTTPException) as refusal:
        asyncio.run(ModelPool(load_settings(), exact=True).run("cut", [INPUTS["nli"]]))
    assert refusal.value.status_code == 500 and "saved_models" not in refusal.value.detail
    assert "vocabulary.json is cut off or altered" in caplog.text


def test_the_documented_examples_and_limits_are_the_real_ones(server):
    api = server.get("/openapi.json").json()
    manual = server.get("/docs").text
    assert len(api["paths"]) == 10 and all(f"{path}</code>" in manual for path in api["paths"])
    server.post("/api/verify", json=api["components"]["schemas"]["VerifyRequest"]["examples"][0])
    assert server.get("/api/limits").json() == vars(LIMITS)


def test_a_port_in_use_is_reported_before_any_model_loads(factzoo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        error = factzoo("serve", "--port", taken.getsockname()[1], fails=True).err
    assert "is in use" in error and "Loading" not in error


def test_an_empty_host_does_not_open_the_server_to_everyone(factzoo):
    assert "--host is empty" in factzoo("serve", "--host", "", fails=True).err


def test_a_missing_extra_is_named(factzoo, monkeypatch):
    monkeypatch.setattr("zoo.cli.serve.find_spec", lambda name: name != "uvicorn")
    assert "'.[serve]'" in factzoo("serve", fails=True).err
