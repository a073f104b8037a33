"""Triples from raw text. The tagger is the stored one, and capitals stand in for an entity recogniser."""

import csv
import json
import re
from itertools import combinations
from pathlib import Path

import lxml.html
import numpy as np
import pytest

import zoo
from zoo.documents import read_documents
from zoo.families.lorem.documents import extract_into_file
from zoo.families.lorem.graph import MOST_EDGES, lay_out
from zoo.families.lorem.raw_text import whole_names
from zoo.inference.token_classifier import Entity
from zoo.text.entities import cut_words, token_spans

STORED = Path(__file__).parents[1] / "stored"
TEXT = "Ida Brandt lives in Norland.\n\nMara Voss founded Orva. Norland, Orva."
TRIPLES = [("Ida Brandt", "lives in", "Norland"), ("Mara Voss", "founded", "Orva")]


def capitals(sentences, pattern=r"[A-Z]\w+(?: [A-Z]\w+)*"):
    return [
        [Entity(each[0], "PER", *each.span(), 1.0) for each in re.finditer(pattern, text)]
        for text in sentences
    ]


@pytest.fixture(scope="module")
def model():
    model = zoo.load(STORED / "lorem")
    model.entity_finder = capitals
    return model


def test_entities_are_paired_within_a_sentence_and_each_triple_has_its_place(model, tmp_path, caplog):
    (path := tmp_path / "notes.txt").write_text(TEXT)
    found = model.extract(path)
    assert [each.triple for each in found] == TRIPLES
    assert [each.location for each in found] == ["notes.txt, line 1", "notes.txt, line 3"]
    assert found[0].confidence == pytest.approx(0.95346, abs=1e-4)
    for record in (each.to_record() for each in found):
        assert [record["sentence"][start:end] for start, end in record["spans"]] == record["triple"]
    assert "not trained on unrelated pairs" in caplog.text
    for given in (TEXT, TEXT.split("\n\n"), iter([TEXT]), {"text": TEXT}, tmp_path, read_documents(path)):
        assert [each.triple for each in model.extract(given)] == TRIPLES
    assert model.extract("") == model.extract([]) == []


def test_a_name_that_comes_twice_is_read_at_the_mention_that_was_found(model):
    text = "Norland , Ida Brandt lives in Norland."
    assert [each.object.start for each in model.extract(text) if each.triple == TRIPLES[0]] == [30]


def test_a_bad_file_stops_the_run_only_if_it_was_named(model, tmp_path, caplog):
    (tmp_path / "good.txt").write_text(TEXT)
    (bad := tmp_path / "bad.pdf").write_text("no PDF")
    assert len(model.extract(tmp_path)) == 2 and "bad.pdf" in caplog.text
    with pytest.raises(zoo.UserError, match="bad.pdf"):
        model.extract(bad)


def test_a_sentence_that_cannot_be_tagged_is_reported(model, caplog):
    sentence = "Ida lives in Orva " + "," * 1200
    assert [each.triple for each in model.extract([sentence, TEXT])] == TRIPLES
    assert "could not be tagged: 1." in caplog.text and "the limit is 1,000" in caplog.text


def test_every_kind_of_output(model, tmp_path):
    (path := tmp_path / "notes.txt").write_text(TEXT)
    for name in ("out.jsonl", "out.csv", "out.txt"):
        assert extract_into_file(model, path, tmp_path / name) == 2
    rows = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert [(row["id"], tuple(row["triple"])) for row in rows] == list(enumerate(TRIPLES, 1))
    table = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["subject"], row["relation"], row["object"]) for row in table] == TRIPLES
    assert "Pred: < Mara Voss , founded , Orva >" in (tmp_path / "out.txt").read_text()
    with pytest.raises(zoo.UserError, match="also an input"):
        extract_into_file(model, path, path)


def test_in_the_report_markup_stays_text(model, tmp_path, monkeypatch):
    markup = '</title></svg><img src="x" onerror="alert(1)">'
    monkeypatch.setattr(model, "entity_finder", lambda texts: capitals(texts, "Mara Voss|</title.*>"))
    (path := tmp_path / "<b>.txt").write_text(f"Mara Voss founded {markup}")
    extract_into_file(model, path, tmp_path / "report.html")
    page = lxml.html.parse(tmp_path / "report.html").getroot()
    assert not page.xpath("//img | //script | //b | //*[@src] | //link")
    assert page.xpath("string(//mark[@class='object'])") == markup and "<b>.txt" in page.findtext(".//title")
    assert page.xpath("//svg//a/@href") == ["#" + page.xpath("//tbody/tr/@id")[0]]


def test_the_command_says_what_is_wrong(factzoo):
    Path("notes.txt").write_text(TEXT)
    for arguments, message in [
        (("--model", STORED / "nli", "--text", "notes.txt"), "--text is for relation models"),
        (("--model", STORED / "lorem", "--text", "notes.txt", "a", "b"), "Give either"),
        (("--model", STORED / "lorem", "--text", "missing.txt"), "no such file"),
        (("--model", STORED / "lorem", "--text", "notes.txt", "--output", "out.png"), "must end in"),
    ]:
        assert message in factzoo("run", *arguments, fails=True).err


def test_pieces_of_a_name_are_joined():
    text = "The American Ida Brandt left the Holy Roman Empire, Orva and R."
    pieces = {"American": "MISC", "Ida Brandt": "PER", "Holy Roman": "MISC", "Empire": "LOC", "Orva": "LOC"}
    found = [
        Entity(name, label, text.index(name), text.index(name) + len(name), 1)
        for name, label in pieces.items()
    ]
    joined = whole_names(text, [*found, Entity("R", "ORG", len(text) - 2, len(text) - 1, 1)])
    assert [each.text for each in joined] == ["American", "Ida Brandt", "Holy Roman Empire", "Orva"]


def test_tokens_are_found_as_the_text_spells_them():
    text = "isn’t “x” [is] is—x…"
    spans = token_spans(text, cut_words(text), 0, len(text))
    assert " ".join(text[start:end] for start, end in spans) == "is n’t “ x ” [ is ] is — x …"


@pytest.mark.parametrize("seed", range(5))
def test_any_graph_draws_each_entity_once_and_no_two_boxes_overlap(seed):
    random = np.random.default_rng(seed)
    names = ["n" * length for length in range(1, 3 + 15 * seed)]
    records = []
    for number in range(1, 4 + 50 * seed):
        subject, target = random.choice(names, 2, replace=False).tolist()
        triple = [subject, "r" * random.integers(1, 40), target]
        record = dict(zip(("subject", "relation", "object"), triple, strict=True))
        records.append(
            record
            | {"id": number, "triple": triple, "confidence": 0.5, "subject_type": "", "object_type": ""}
        )
    graph = lay_out(records)
    assert len(graph.edges) + graph.left_out == len({tuple(each["triple"]) for each in records})
    assert len(graph.edges) <= MOST_EDGES
    ends = {edge.record[end] for edge in graph.edges for end in ("subject", "object")}
    assert sorted(node.box.title for node in graph.nodes) == sorted(ends)
    boxes = [each.box for each in (*graph.nodes, *graph.edges)]
    assert all(box.x + box.width <= graph.width and box.y < graph.height for box in boxes)
    for one, other in combinations(boxes, 2):
        assert one.y != other.y or one.x + one.width <= other.x or other.x + other.width <= one.x
