"""The graph's text operations against the Python ones, on seeded random text."""

import itertools
import json
import random
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf
from nltk.stem.snowball import EnglishStemmer
from tokenizers import Tokenizer, normalizers

from zoo.data.relation_features import ending, shape
from zoo.data.word_table import WordTable
from zoo.families.lorem import export as taggers
from zoo.families.stance import export_features
from zoo.families.stance import export_stems as stems
from zoo.inference.export import strings, transformers
from zoo.inference.export.graph import Graph
from zoo.text.cues import cue_features
from zoo.text.similarity import TextPairs
from zoo.text.terms import terms_of
from zoo.text.words import tokenize

WORDS = """the lake Lakes isn't can't cannot gonna it's Dr. U.S. etc. 3,000.5 well-known -LRB- [SEP] ... --
running Café Straße ΟΔΟΣ İ ﬁne Ｗide ǅ 東京 한국어 हिंदी ½ ² ´ ☃ 😀 e\u0301"""
PARTS = [
    *WORDS.split(),
    *" " * 12,
    *".,'\"’“-&#(_\n\t\0\xa0\xad\u200b\u3000\x1c\ufffd\ue000",
    "x" * 101,
]
DRAW = random.Random(0)
TEXTS = ["", *("".join(DRAW.choices(PARTS, k=DRAW.randint(1, 12))) for _ in range(1500))]


@pytest.fixture
def graph():
    return Graph(Path())


def decoded(rows):
    return [[each.decode() for each in row] for row in rows.to_list()]


def test_tokens_and_terms(graph):
    tokens = strings.tokenize(tf.constant(TEXTS))
    assert decoded(tokens) == [tokenize(text) for text in TEXTS]
    assert decoded(stems.term_reader(graph)(tokens)) == [list(terms_of(text)) for text in TEXTS]


def test_the_cue_features_are_those_of_python(graph):
    chance = random.Random(0)
    words = [
        "Otter",
        "rides",
        "the",
        "ferry",
        "not",
        "didn't",
        "NO",
        "hoax",
        "true",
        "reportedly",
        "yet",
        "to",
        "confirm",
        ".",
        "?",
        "!",
        "U.S.",
        "猫",
        "re-open",
    ]
    sizes = [0, 1, 2, 9, 200]
    pairs = [tuple(" ".join(chance.choices(words, k=chance.choice(sizes))) for _ in "ha") for _ in range(60)]
    read_terms = stems.term_reader(graph)
    for batch in (pairs, [("", "")]):
        tokens = [strings.tokenize(tf.constant(side)) for side in zip(*batch, strict=True)]
        found = export_features.cue_features(tokens, [*map(read_terms, tokens)], read_terms)
        np.testing.assert_allclose(found, cue_features(TextPairs.of(batch)), atol=1e-5)


def test_stems(graph):
    rules = f"{stems.STEP_2} {stems.STEP_3} {stems.STEP_4}".split()
    middles = ["", "e", "y", "l", "eed", "ity", *{stems._Rule.parse(rule).suffix for rule in rules}]
    starts = [
        "",
        "'",
        "y",
        "a",
        "t",
        "ow",
        "hop",
        "hopp",
        "say",
        "gener",
        "rel",
        "adopt",
        "analog",
        "controll",
    ]
    ends = ["", "s", "ss", "es", "ies", "ied", "ed", "ing", "ly", "edly", "ingly", "'s", "s'", "ness"]
    words = [*map("".join, itertools.product(starts, sorted(middles), ends)), *stems.IRREGULAR.split()]
    found = stems.stemmer(graph)(tf.constant(words)).numpy()
    wrong = {
        word: stem
        for word, stem in zip(words, found, strict=True)
        if stem.decode() != EnglishStemmer().stem(word)
    }
    assert not wrong


def test_word_pieces(graph, tiny_nli):
    pytest.importorskip("tensorflow_text")
    tokenizer = Tokenizer.from_file(str(tiny_nli / "tokenizer.json"))
    tokenizer.normalizer, tokenizer.encode_special_tokens = normalizers.BertNormalizer(lowercase=False), True
    split = transformers.word_pieces(graph, tokenizer, json.loads(tokenizer.to_str()))
    assert split(tf.constant(TEXTS)).to_list() == [
        tokenizer.encode(text, add_special_tokens=False).ids for text in TEXTS
    ]


def test_a_taggers_word_features(graph):
    words = sorted({"", *(word for text in TEXTS for word in tokenize(text))})
    entries = [
        "the",
        "lake",
        "Lake",
        "run",
        "x",
        "##s",
        "##ning",
        "##x",
        "##xx",
        "##東",
        "##京",
        "##lake",
        "##e",
    ]
    table = WordTable(entries, np.random.default_rng(0).normal(size=(len(entries), 4)).astype(np.float16))
    given = tf.constant(words)
    np.testing.assert_allclose(taggers._Embedder(graph, table)(given), table.embed(words), atol=1e-5)
    assert taggers._shape(given).numpy().tolist() == [shape(word) for word in words]
    assert [each.decode() for each in taggers._ending(given).numpy()] == [ending(word) for word in words]
