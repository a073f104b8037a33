import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoo.documents import read_string
from zoo.documents.in_memory import text_documents, text_pages
from zoo.documents.json_values import json_blocks
from zoo.errors import UserError


def facts(value):
    pages = read_string(json.dumps(value), "a.json")
    return [(each.title, each.text) for page in pages for each in page.document().sentences]


def test_true_false_and_null_are_told_apart():
    assert facts({"name": "Orva Inn", "extras": {"hasSauna": True, "dog_bed": False, "WiFi": None}})[1:] == [
        ("Orva Inn: extras", "has Sauna: yes"),
        ("Orva Inn: extras", "dog bed: no"),
        ("Orva Inn: extras", "WiFi: not stated"),
    ]
    assert facts([{"plan": "Pro", "trial": False, "limit": None}]) == [
        ("", "plan: Pro; trial: no; limit: not stated")
    ]


def test_records_in_a_list_keep_their_fields_together_and_their_prose_apart():
    review = "The rooms were quiet and very clean, and the staff helped us at every hour. " * 2
    found = facts({"title": "Inn", "rooms": [{"name": "Loft", "beds": [1, 2], "review": review}]})
    assert found[1] == ("Inn: rooms", "name: Loft; beds: 1, 2")
    assert found[2:] == [("Inn: rooms: Loft: review", review[:75])] * 2


def test_nested_fields_beside_a_text_are_read_but_not_an_embedding():
    row = {"text": "It boils.", "specs": {"watts": 900}, "embedding": [0.25] * 300}
    assert facts([row]) == [("", "It boils."), ("specs", "watts: 900")]
    assert facts(["One.", "Two."]) == [("", "One."), ("", "Two.")]


WORDS = st.text("abcdefghijklmnopqrstuvwxyz", min_size=3, max_size=8)
VALUES = st.recursive(
    WORDS | st.integers(), lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=25
)


@given(VALUES)
def test_no_value_is_lost(value):
    def leaves(each):
        inner = each.values() if isinstance(each, dict) else each if isinstance(each, list) else None
        return [each] if inner is None else [leaf for item in inner for leaf in leaves(item)]

    read = " ".join(block.text for block in json_blocks(value))
    assert all(str(leaf) in read for leaf in leaves(value))


def test_documents_of_every_usual_shape():
    given = [
        "A string.",
        {"text": "A dict.", "name": "a.md"},
        SimpleNamespace(page_content="LangChain.", metadata={"source": "a.md"}),
        SimpleNamespace(text="LlamaIndex.", metadata={"file_name": "b.pdf"}),
        {"page_content": "Dumped.", "metadata": {"source": "c.json"}},
        {"price": 5, "stock": {"leeds": False}},
    ]
    pages = [page for each in text_documents(given) for page in text_pages(each)]
    assert [(page.id, page.entries[-1][1]) for page in pages] == [
        ("Document 1", "A string."),
        ("a.md", "A dict."),
        ("(3) a.md", "LangChain."),
        ("b.pdf", "LlamaIndex."),
        ("c.json", "Dumped."),
        ("Document 6#1", "leeds: no"),
    ]
    assert pages[0].title == "" and not list(Path().iterdir())
    assert text_documents("One.") == text_documents(["One."])
    assert text_pages(text_documents(" \n")[0]) == []


@pytest.mark.parametrize("given", [5, [5], b"bytes", [Path("a.md")], Path("a.md"), [None]])
def test_what_is_no_document_is_refused(given):
    with pytest.raises(UserError):
        text_documents(given)
