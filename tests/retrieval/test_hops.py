import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.indexes import index_documents
from zoo.retrieval import (
    Document,
    Sentence,
    content_stems,
    first_hop,
    open_corpus,
    read_documents,
    second_hop,
)
from zoo.retrieval import index as index_module
from zoo.retrieval.corpus import SAMPLE_CORPUS

FILM = "Orva-COLON-_The_Return_-LRB-2004_film-RRB-"
PAGES = {
    FILM: [
        "Orva : The Return is a 2004 drama .",
        "",
        f"It stars Ann Vell and a friend .\ta friend\tTom Dray\tgone\tNo such page\tit\t{FILM}",
        "It was shot in Elm Park by Quist .",
    ],
    "Orva-COLON-_The_Return_-LRB-novel-RRB-": ["Orva : The Return is a book ."],
    "Ann_Vell": ["Ann Vell is a Danish actress .", "She keeps bees .", "She was born in 1970 ."],
    "Tom_Dray": ["Tom Dray is a singer ."],
    "Elm_Park,_Ohio": ["Elm Park is a village ."],
    "Caf\u00e9_Orva": ["It serves tea ."],
    "It_-LRB-novel-RRB-": ["A horror story ."],
    "C++": ["C++ has templates and a title field ."],
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    path = tmp_path_factory.mktemp("dump") / "wiki.jsonl"
    rows = (
        {"id": page, "lines": "\n".join(f"{number}\t{text}" for number, text in enumerate(lines))}
        for page, lines in PAGES.items()
    )
    path.write_text("\n".join(map(json.dumps, rows)))
    return open_corpus(path)


@pytest.fixture(scope="module")
def sample():
    return open_corpus()


def cited(candidates):
    return [(each.sentence.document, each.sentence.line) for each in candidates]


def document(name, title, *texts):
    return Document(
        name, title, tuple(Sentence(name, line, text, title, (), name) for line, text in enumerate(texts))
    )


def test_an_id_is_found_in_either_unicode_spelling_and_cited_in_nfd(wiki):
    assert wiki.document("Caf\u00e9_Orva") == wiki.document("Cafe\u0301_Orva")
    assert wiki.document("Nowhere") is None
    assert cited(first_hop(wiki, "cafe orva is a bar", 1)) == [("Cafe\u0301_Orva", 0)]


def test_a_named_page_gives_its_opening_though_no_other_word_is_shared(wiki):
    [best] = first_hop(wiki, "ANN VELL plays football.", 1)
    assert best.sentence.text == "Ann Vell is a Danish actress."
    [best] = first_hop(wiki, "Someone keeps bees.", 1)
    assert best.sentence.text == "She keeps bees."


def test_a_date_is_refuted_by_another_date(wiki):
    assert cited(first_hop(wiki, "Ann Vell was born in 1985.", 1)) == [("Ann_Vell", 2)]


def test_a_qualifier_picks_among_pages_of_one_title(wiki):
    assert cited(first_hop(wiki, "Orva: The Return (film) is long.", 1)) == [(FILM, 0)]
    assert "novel" in first_hop(wiki, "The novel Orva: The Return is long.", 1)[0].sentence.document


def test_a_stop_word_names_a_page_only_with_a_capital(wiki):
    assert cited(first_hop(wiki, "King wrote It.", 5)) == [("It_-LRB-novel-RRB-", 0)]
    assert first_hop(wiki, "King wrote it.", 5) == []


def test_given_pages_replace_the_search(wiki):
    found = first_hop(wiki, "Ann Vell is Danish.", 9, pages=["Tom_Dray", "Gone", "It (novel)", "Tom_Dray"])
    assert sorted(cited(found)) == [("It_-LRB-novel-RRB-", 0), ("Tom_Dray", 0)]
    assert first_hop(wiki, "Ann Vell is Danish.", 9, pages=[]) == []


def test_search_syntax_is_plain_words(wiki):
    assert cited(first_hop(wiki, 'C++ AND (title:"x" -templates)', 1)) == [("C++", 0)]


def test_the_second_hop_follows_links_and_mentions_but_not_to_its_own_page(wiki):
    stars, shot = wiki.document(FILM).sentences[1:]
    found = cited(second_hop(wiki, "Orva: The Return stars someone born in 1970.", stars, 9))
    assert found[0] == ("Ann_Vell", 2)
    assert {page for page, _ in found} >= {"Ann_Vell", "Tom_Dray"}
    assert FILM not in dict(found)
    assert cited(second_hop(wiki, "Orva was shot in a village.", shot, 1)) == [("Elm_Park,_Ohio", 0)]


@pytest.mark.parametrize(
    ("claim", "first", "second"),
    [
        (
            "Marie Curie was born in the capital of Poland.",
            "born in Warsaw",
            "capital and largest city of Poland",
        ),
        ("Penicillin was discovered by a Scottish physician.", "by Alexander Fleming", "Scottish physician"),
        ("Apollo 11 was commanded by a man born in Ohio.", "by Neil Armstrong", "born in Ohio"),
    ],
)
def test_the_sample_has_second_hops(sample, claim, first, second):
    [start] = [each.sentence for each in first_hop(sample, claim, 6) if first in each.sentence.text]
    assert second in second_hop(sample, claim, start, 1)[0].sentence.text


def test_documents_come_back_from_memory_as_they_went_in():
    Path("a.md").write_text("# Mars\n\nIt is red.\n\n## Moons\n\nIt has two.")
    documents = read_documents("a.md") + read_documents(SAMPLE_CORPUS / "nile.md")
    index = index_documents(documents)
    assert [index.document(each.id) for each in documents] == documents
    assert first_hop(index, "Mars has moons", 1)[0].sentence.text == "It has two."


def test_the_end_of_a_very_long_document_is_found_without_reading_the_rest():
    filler = [f"The plant made {number} engines that week." for number in range(20_000)]
    index = index_documents([document("log", "Plant", *filler, "The plant was flooded in March.")])
    [best] = first_hop(index, "The plant was flooded.", 1)
    assert best.sentence.line == 20_000
    assert index._passage.cache_info().currsize < 15
    assert [each.line for each in index.context(best.sentence, 2)] == [19_998, 19_999, 20_000]
    sentences = index.document("log").sentences
    assert [each.line for each in sentences] == list(range(20_001))
    assert index.context(sentences[60], 70) == list(sentences[:131])


def test_a_page_named_in_passing_does_not_crowd_out_the_evidence():
    noise = document("water", "Water", *[f"Fact number {number} is dull." for number in range(30)])
    evidence = document("paper", "", "Methods are given.", "Fluoride in drinking water prevents tooth decay.")
    found = first_hop(index_documents([noise, evidence]), "Water with fluoride prevents tooth decay.", 2)
    assert ("paper", 1) in cited(found)


def test_ties_do_not_depend_on_the_order_of_indexing():
    documents = [document(f"d{number}", "", "Otters eat fish.") for number in range(200)]
    shuffled = random.Random(0).sample(documents, len(documents))
    first, second = (first_hop(index_documents(each), "Otters eat", 5) for each in (documents, shuffled))
    assert len(first) == 5 and first == second


def test_common_words_still_rank_when_only_rare_ones_are_searched(monkeypatch):
    monkeypatch.setattr(index_module, "POSTINGS_BUDGET", 1)
    documents = [
        document(f"d{number}", "", "Otters sleep." if number < 30 else "Fish swim.") for number in range(99)
    ]
    index = index_documents([*documents, document("both", "", "Otters fish.")])
    assert [each.page.id for each in index.search(["otter", "fish"], 1)] == ["both"]


def test_one_index_serves_several_threads(sample):
    claims = [f"The Moon was reached in {year} by Neil Armstrong." for year in range(1900, 1960)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda claim: first_hop(sample, claim, 4), claims))
    assert found == [first_hop(sample, claim, 4) for claim in claims]


def test_content_stems():
    assert content_stems("The CAFÉS weren't running; 1,000 ﬁsh!") >= {"cafe", "run", "1000", "fish"}
    assert content_stems("It is not the one's") == {"one"}
    assert content_stems("巴黎") == {"巴", "黎"}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from(["Paris", "the", "It", "Moon", "1969", "\ud800", "a" * 300]) | st.text(max_size=6)
    )
)
def test_any_claim_gets_distinct_real_sentences_in_order(sample, pieces):
    claim = " ".join(pieces)
    first = first_hop(sample, claim, 5)
    second = second_hop(sample, claim, Sentence("x", 0, claim, claim), 5)
    for found in (first, second):
        assert len(set(cited(found))) == len(found) <= 5
        assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)
        assert all(each.sentence in sample.document(each.sentence.document).sentences for each in found)
