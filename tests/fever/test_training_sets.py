import random
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from tests.fever.towns import OverlapRanker, page, write_lines, write_towns
from zoo.data.claims import Claim, read_claims
from zoo.data.pairs import Pair
from zoo.data.tables import read_rows
from zoo.documents import Sentence
from zoo.families.fever.sets import retriever
from zoo.families.fever.sets.contexts import ContextBuilder
from zoo.families.fever.sets.gold import GoldEvidence
from zoo.families.fever.sets.ranking import (
    first_hop_examples,
    ranking_rows,
    score_examples,
    second_hop_examples,
    thinned,
)
from zoo.families.fever.sets.sampling import SAMPLINGS, RankedEvidence
from zoo.families.fever.sets.split import crosses_pages, distinct, held_out_pages, pages_of, split
from zoo.inference.provided import providing
from zoo.retrieval import open_corpus
from zoo.settings import load_settings

BRIDGE, BUILDER = ("Alva", 2), ("Alvason", 1)
TWO_HOPS = Claim("Alva bridge built by a man", 1, "SUPPORTS", ((BRIDGE, BUILDER),), pages=("Alva", "Alvason"))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_towns(tmp_path_factory.mktemp("towns")) / "fever"


@pytest.fixture(scope="module")
def gold(data):
    return GoldEvidence(open_corpus(data / "wiki-pages"))


@pytest.fixture
def builder(gold):
    def make(sampling, use_gold=True, rankers=("first",)):
        with providing(dict.fromkeys(rankers, OverlapRanker())):
            found = retriever.DomlinRetriever(gold.index, rankers, load_settings())
        return ContextBuilder(found, sampling, use_gold, 0)

    return make


def rows_of(gold, examples):
    pairs, targets = ranking_rows(gold, examples, 20)
    assert len(set(pairs)) == len(pairs)
    return {pair.evidence: target for pair, target in zip(pairs, targets, strict=True)}


def sentences(document, count):
    return tuple(Sentence(document, line, f"{document}{line}.", document) for line in range(count))


def test_first_hop_rows_never_call_gold_a_negative(gold):
    rows = rows_of(gold, first_hop_examples(gold, TWO_HOPS, 20))
    assert [text for text, target in rows.items() if target == 1] == [
        "Alva: the bridge was built by Alvason."
    ]
    assert rows["Alva: the mill runs."] == rows["Alvason: the dog sleeps."] == -1
    assert "Alvason: a man born in norland." not in rows


def test_gold_that_the_search_misses_is_trained_on_but_scored_as_a_miss(gold):
    claim = Claim("Alva bridge", 1, "SUPPORTS", ((BRIDGE,),), pages=("Bova",))
    examples = list(first_hop_examples(gold, claim, 20))
    rows = rows_of(gold, examples)
    assert rows["Alva: the bridge was built by Alvason."] == 1
    assert rows["Alva: the lake is deep."] == -1
    assert set(score_examples(examples, OverlapRanker().logits).values()) == {0.0}


def test_second_hop_rows_are_conditioned_on_the_gold_first_sentence(gold):
    first = "Alva: the bridge was built by Alvason. Alvason: "
    assert rows_of(gold, second_hop_examples(gold, TWO_HOPS, 20)) == {
        f"{first}a man born in norland.": 1,
        f"{first}the dog sleeps.": -1,
        f"{first}a film opened.": -1,
    }


@pytest.mark.parametrize("group", [(BRIDGE,), (BRIDGE, ("Alva", 0)), (BRIDGE, BUILDER, ("Bova", 0))])
def test_the_second_hop_takes_only_groups_of_two_pages(gold, group):
    assert not list(second_hop_examples(gold, Claim("Alva bridge", 1, "SUPPORTS", (group,)), 20))


def test_gold_is_found_in_either_unicode_spelling(tmp_path):
    corpus = write_lines(tmp_path / "wiki.jsonl", [page("Caf\u00e9_Orva", "It is old .", "It sells tea .")])
    gold = GoldEvidence(open_corpus(corpus))
    claim = Claim("Caf\u00e9 Orva sells tea.", 1, "SUPPORTS", ((("Cafe\u0301_Orva", 1),),))
    examples = list(first_hop_examples(gold, claim, 20))
    assert sorted(rows_of(gold, examples).values()) == [-1, 1]
    assert score_examples(examples, OverlapRanker().logits)["mean reciprocal rank"] == 1


def test_thinning_is_a_rate_and_is_drawn_afresh():
    targets = np.array([1] * 7 + [-1] * 400)
    first, second = (thinned(targets, 4, np.random.default_rng(epoch)) for epoch in (0, 1))
    assert Counter(targets[first]) == Counter(targets[second]) == {1: 7, -1: 100}
    assert len(set(first)) == 107 and set(first) != set(second)


def test_a_repeated_claim_becomes_one_with_all_its_evidence():
    claims = [
        Claim("x", 1, "NOT ENOUGH INFO", ()),
        Claim("x", 2, "SUPPORTS", ((BRIDGE,),)),
        Claim("x", 3, "SUPPORTS", ((BUILDER,),)),
    ]
    assert distinct(claims) == [Claim("x", 2, "SUPPORTS", ((BRIDGE,), (BUILDER,)))]


@pytest.mark.parametrize("seed", range(5))
def test_no_page_has_claims_on_both_sides(data, gold, seed):
    claims = list(read_claims(data / "train.jsonl"))
    held_out = held_out_pages(claims, 0.1, seed)
    sides = split(claims, lambda claim: bool(held_out & pages_of(claim, gold.index)), 100, 1000, seed)
    training, validation = ({claim.text.split()[0] for claim in side} for side in sides)
    assert validation == held_out and not training & validation
    assert (len(sides.training), len(sides.validation)) == (100, 18)
    assert all(any(map(crosses_pages, side)) for side in sides)


def test_the_2019_rule_takes_five_gold_sentences_longest_group_first():
    a, b = sentences("A", 6), sentences("B", 2)
    groups = [(a[0],), (a[1], b[0]), (a[1],), *((each,) for each in a[2:])]
    rule = SAMPLINGS["gold"].with_gold
    assert rule(groups, RankedEvidence(), random.Random(0)) == [(a[1], b[0], a[0], a[2], a[3])]
    assert rule([], RankedEvidence(a[:5], a[:2]), random.Random(0)) == [a[:2]]


def test_the_original_rules_give_each_size_that_they_allow_and_no_other():
    found, group = RankedEvidence(sentences("A", 5)), sentences("B", 2)
    rule, draw = SAMPLINGS["original"].with_gold, random.Random(0)
    verifiable = [rule([group, group[:1]], found, draw) for _ in range(200)]
    assert {len(first) for first, _ in verifiable} == {2, 3, 4, 5}
    assert {len(second) for _, second in verifiable} == {1, 2, 3, 4, 5}
    assert all(first[-2:] == group for first, _ in verifiable)
    unverifiable = [context for _ in range(200) for context in rule([], found, draw)]
    assert {len(set(context)) for context in unverifiable} == {2, 3, 4}
    assert {context[:2] for context in unverifiable} == {found.best[:2]}


def test_the_original_text_marks_a_title_unless_its_page_opens():
    a, b = sentences("A", 3), sentences("B", 3)
    assert SAMPLINGS["original"].text([a[0], a[2], b[1], b[2]]) == "A0. A2. B <t> B1. B2."


@pytest.mark.parametrize("seed", range(30))
def test_a_balanced_context_has_the_same_size_and_order_whatever_the_label(seed):
    draw, pool = random.Random(seed), sentences("A", 5) + sentences("B", 5)
    found = RankedEvidence(tuple(draw.sample(pool, draw.randint(3, 5))))
    groups = [tuple(draw.sample(pool, draw.randint(1, 3))) for _ in range(3)]
    rule = SAMPLINGS["balanced"].with_gold
    contexts = rule(groups, found, draw)
    assert all(any(set(group) <= set(context) for context in contexts) for group in groups)
    for context in contexts + rule([], found, draw):
        assert len(set(context)) == len(found.best)
        assert list(context) == [sentence for sentence in pool if sentence in context]


@pytest.mark.parametrize("sampling", SAMPLINGS)
def test_without_gold_a_context_depends_on_the_claim_alone(builder, sampling):
    labelled, bare = builder(sampling, use_gold=False).build(
        [TWO_HOPS, Claim(TWO_HOPS.text, 1, pages=TWO_HOPS.pages)]
    )
    assert [row | {"label": "hidden"} for row in labelled["rows"]] == bare["rows"]


def test_the_updated_recipe_reads_no_gold_and_the_2019_one_ranks_none(builder):
    wrong = Claim("Alva bridge", 1, "REFUTES", ((("Bova", 1),),), pages=("Alva",))
    assert builder("predicted").build([wrong])[0]["rows"][0]["context"] == "the bridge was built by Alvason ."
    gold_builder = builder("gold")
    assert gold_builder.build([wrong])[0]["rows"][0]["context"] == "Bova . the mill runs ."
    assert gold_builder.retriever.rankers[0].pairs_scored == 0


def test_a_second_hop_ranker_adds_the_linked_sentence(builder):
    claim = Claim("Alva bridge man", pages=("Alva",))
    one, two = (
        builder("predicted", rankers=names).build([claim])[0]["rows"][0] for names in (["a"], ["a", "b"])
    )
    assert list(BUILDER) not in one["predicted_evidence"]
    assert two["predicted_evidence"][:2] == [list(BRIDGE), list(BUILDER)]


def test_a_claim_whose_gold_is_not_in_the_corpus_is_left_out_and_reported(builder, tmp_path, caplog):
    lost = Claim("Alva bridge", 2, "SUPPORTS", ((BRIDGE, ("Nowhere", 0)),))
    builder("balanced").write([TWO_HOPS, lost], tmp_path / "rows.jsonl")
    assert [claim.id for claim in read_claims(tmp_path / "rows.jsonl")] == ["1"]
    assert "Left out 1 claims" in caplog.text


@pytest.mark.parametrize(
    ("hop", "build", "suffix"), [(1, first_hop_examples, "tsv"), (2, second_hop_examples, "jsonl")]
)
def test_a_ranker_s_set_is_written_as_it_is_trained_on(factzoo, data, gold, hop, build, suffix):
    command = "ranker-set", data / "dev.jsonl", "--corpus", data / "wiki-pages", "--hop", hop, "--output"
    factzoo(*command, f"rows.{suffix}")
    examples = [each for claim in read_claims(data / "dev.jsonl") for each in build(gold, claim, 20)]
    pairs, targets = ranking_rows(gold, examples, 20)
    rows = list(read_rows(Path(f"rows.{suffix}"), []))
    columns = ["sentence"] if hop == 1 else ["first", "second"]
    assert [Pair(row.text("claim"), " ".join(map(row.text, columns))) for row in rows] == pairs
    assert [int(row.text("target")) for row in rows] == list(targets) and set(targets) == {1, -1}
    assert (rows[0].text("page"), rows[0].text("line")) == [("Ekzy", "2"), ("Ekzyson", "1")][hop - 1]
    assert "is also an input" in factzoo(*command, data / "dev.jsonl", fails=True).err
