"""The routes for triples, in this process, with capitals standing in for an entity recogniser."""

import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.lorem.test_raw_text import TEXT, TRIPLES, capitals
from zoo.families.lorem.predict import RelationExtractor
from zoo.settings import load_settings
from zoo.web.app import create_app
from zoo.web.limits import LIMITS
from zoo.web.model_pool import ModelPool


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    shutil.copytree(Path(__file__).parents[1] / "stored/lorem", folder / "tagger")
    pool = ModelPool(load_settings(flags={"SAVE_FOLDER": str(folder)}), exact=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RelationExtractor, "entity_finder", staticmethod(capitals))
        yield TestClient(create_app(None, pool, None), base_url="http://localhost")


def test_a_text_and_a_file_give_the_same_triples(client):
    from_text = client.post("/api/triples", json={"model": "tagger", "text": TEXT}).json()
    upload = {"files": ("notes.txt", TEXT.encode())}
    from_file = client.post("/api/triples-files", data={"model": "tagger"}, files=upload).json()
    for answer, name in ((from_text, "Text"), (from_file, "notes.txt")):
        assert [tuple(each["triple"]) for each in answer["triples"]] == TRIPLES
        assert answer["triples"][1]["location"] == f"{name}, line 3"
        assert "unrelated pairs" in answer["notes"][0]


def test_the_page_offers_the_taggers_and_escapes_what_it_is_sent(client):
    assert '<option value="tagger">' in client.get("/relations").text
    upload = {"files": ("<i>.txt", TEXT.encode())}
    shown = client.post("/relations", data={"model": "tagger"}, files=upload).text
    assert "&lt;i&gt;.txt, line 3" in shown and "<i>" not in shown


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ({"model": "tagger", "text": " "}, 422, "Give a text"),
        ({"model": "verifier", "text": "Ida"}, 422, "no relation model"),
        ({"model": "../tagger", "text": "Ida"}, 404, "No such model"),
        ({"model": "tagger", "text": "a" * (LIMITS.text_characters + 1)}, 422, "may have 100,000"),
    ],
    ids=["empty", "family", "unknown", "long"],
)
def test_refusals(client, body, status, message):
    response = client.post("/api/triples", json=body)
    assert response.status_code == status and message in response.json()["detail"]
