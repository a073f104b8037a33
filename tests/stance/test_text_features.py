import random

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from tests.tiny import tiny_checkpoint
from zoo.data.vectors import WordVectors
from zoo.families.stance.features import FeatureSpec, Featurizer
from zoo.text.cues import CUES, cue_features
from zoo.text.selection import SentenceSelector
from zoo.text.similarity import TextPairs, cosines, similarities
from zoo.text.subwords import SubwordTokenizer
from zoo.text.terms import TermStatistics, terms_of

TEXTS = ["cat dog", "dog fish bird", "cat bird", "fish"]
STATISTICS = TermStatistics.fit(map(terms_of, TEXTS), 10)
VECTORS = WordVectors(["cat", "dog", "the"], np.array([[1, 0], [0, 2], [4, 4]], np.float32))


def inputs(spec, pairs):
    featurizer = Featurizer(spec, STATISTICS, VECTORS if spec.kind not in ("tf", "relational") else None)
    return featurizer.inputs(featurizer.extract(TextPairs.of(pairs)), np.arange(len(pairs)))


def test_terms_keep_negations_and_ignore_how_a_word_is_written():
    assert terms_of("The Café didn’t re-open, and it's NOT closing!") == (
        "cafe",
        "not",
        "open",
        "not",
        "close",
    )
    assert terms_of("U.S. 1,000") == terms_of("u.s. 1000")


def test_the_cosine_is_that_of_scikit_learn():
    reference = TfidfVectorizer().fit_transform(TEXTS)
    found = cosines(TextPairs.of([(TEXTS[0], TEXTS[1]), (TEXTS[1], TEXTS[3])]), STATISTICS.idf)
    assert found == pytest.approx(
        [(reference[0] @ reference[1].T)[0, 0], (reference[1] @ reference[3].T)[0, 0]]
    )


def test_words_never_seen_in_training_still_match():
    found = cosines(TextPairs.of([("zebra", "Zebras!"), ("zebra", "quokka")]), STATISTICS.idf)
    assert found == pytest.approx([1, 0])


@pytest.mark.parametrize("seed", range(5))
def test_a_pairs_similarities_do_not_depend_on_the_other_pairs(seed):
    chance, words = random.Random(seed), ["cat", "dog", "zebra", "the", "!", "猫", "not"]
    pairs = [
        tuple(" ".join(chance.choices(words, k=chance.choice([0, 1, 5, 99]))) for _ in "se") for _ in range(8)
    ]
    together = similarities(TextPairs.of(pairs), STATISTICS.idf)
    alone = np.vstack([similarities(TextPairs.of([pair]), STATISTICS.idf) for pair in pairs])
    assert together.shape == (8, 12) and np.isfinite(together).all()
    np.testing.assert_allclose(together, alone, atol=1e-6)


def test_cues_tell_what_is_said_and_not_what_it_is_about():
    otter, mayor, plain = cue_features(
        TextPairs.of(
            [
                ("Otter rides ferry", "The otter never rides the ferry. It is a HOAX."),
                ("Mayor sells bridge", "The mayor didn’t sell the bridge! It is not true."),
                ("Otter rides ferry", "The otter rides the ferry. It is a treat."),
            ]
        )
    )
    lead = dict(zip(CUES, otter[len(CUES) + 1 :] ** 2, strict=False))
    assert {name: share for name, share in lead.items() if share} == pytest.approx(
        {"refuting": 1 / 3, "negating": 2 / 3}
    )
    assert np.abs(otter - mayor).sum() < np.abs(otter - plain).sum() / 3


def test_a_negative_headline_reverses_the_signed_cues():
    real, fake = cue_features(TextPairs.of((f"Otter is {word}", "It is a myth.") for word in ("big", "fake")))
    half = (len(real) - len(CUES) - 1) // 2
    assert real[-half:].any() and real[-half:].tolist() == (-fake[-half:]).tolist()


def test_tf_and_relational_vectors():
    assert STATISTICS.vocabulary == ["bird", "cat", "dog", "fish"]
    pair = [("cat", "cat cat cat dog dog dog dog")]
    assert inputs(FeatureSpec("tf"), pair)["features"][0, :8] == pytest.approx([0, 1, 0, 0, 0, 0.6, 0.8, 0])
    relational = inputs(FeatureSpec("relational"), pair)["features"]
    assert relational.shape == (1, 9)
    assert relational[0, :8] == pytest.approx([0, 0.16, 0.64, 0, 0, 0.6, 0, 0], abs=1e-6)


def test_mean_vectors_skip_unknown_words_and_pair_each_headline_with_its_own_article():
    pairs = [("Cat zebra", "cat dog"), ("", "the dog")]
    assert inputs(FeatureSpec("average"), pairs)["features"].tolist() == [[1, 0, 0.5, 1], [0, 0, 2, 3]]
    assert inputs(FeatureSpec("average", remove_stop_words=True), pairs)["features"][1].tolist() == [
        0,
        0,
        0,
        2,
    ]
    assert inputs(FeatureSpec("relational_average"), pairs)["features"][0].tolist() == [0.25, 1, 0.5, 0]


def test_the_cnn_keeps_the_start_of_a_long_article():
    found = inputs(
        FeatureSpec("cnn", statement_length=2, evidence_length=3), [("dog cat cat", "cat dog the cat")]
    )
    assert (found["statement"].tolist(), found["evidence"].tolist()) == ([[2, 1]], [[1, 2, 3]])


def selector(folder, length, architecture="bert"):
    tokenizer = SubwordTokenizer(tiny_checkpoint(folder, architecture) / "tokenizer.json", length, False)
    return SentenceSelector(tokenizer, length, STATISTICS.idf)


def test_the_lead_the_match_and_the_denial_are_chosen_in_order(tmp_path):
    lead, match, denial = "Big red hens lay ten eggs.", "A zebra met a quokka.", "It was a hoax."
    filler = [f"Old men eat {number} hot pies." for number in range(20)]
    article = " ".join([lead, *filler[:10], match, *filler[10:], denial])
    _, sentences = selector(tmp_path, 66).select("Zebra quokka", article)
    assert sentences == [lead, match, denial]


@pytest.mark.parametrize("architecture", ["bert", "roberta"])
def test_all_that_is_chosen_fits_the_models_input(tmp_path, architecture):
    chooser, chance = selector(tmp_path, 64, architecture), random.Random(0)
    roomy = SubwordTokenizer(tmp_path / "tokenizer.json", 10_000, False)
    words = ["cat", "Dog.", "hoax", "x" * 90, "\n\n", "猫", "not", "A."]
    for _ in range(40):
        texts = [" ".join(chance.choices(words, k=chance.choice([0, 3, 60]))) for _ in "ha"]
        headline, sentences = chooser.select(*texts)
        assert len(roomy.encode([(headline, " ".join(sentences))])[0].token_ids) <= 64
        assert all(sentence in " ".join(texts[1].split()) for sentence in sentences)
