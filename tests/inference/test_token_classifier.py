import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tiny import tiny_checkpoint
from zoo.errors import UserError
from zoo.inference.engine.scorer import PairScorer
from zoo.inference.token_classifier import TokenClassifier, decode_entities
from zoo.saving.checkpoint import open_checkpoint
from zoo.text.subwords import SubwordTokenizer

TAGS = ("O", "B-PER", "I-PER", "I-LOC", "B-LOC", "S-LOC", "E-PER", "ORG")


@pytest.mark.parametrize(
    ("tokens", "tags", "expected"),
    [
        ("Ada| Love|lace| ran", "B-PER I-PER O O", [("Ada Lovelace", "PER")]),
        ("Ada|m| Eve|,", "B-PER B-PER B-PER O", [("Adam", "PER"), ("Eve", "PER")]),
        ("in| New| York| Ada", "O I-LOC I-LOC I-PER", [("New York", "LOC"), ("Ada", "PER")]),
        (
            "Rome| Oslo| A| B| C",
            "S-LOC I-LOC B-PER E-PER I-PER",
            [("Rome", "LOC"), ("Oslo", "LOC"), ("A B", "PER"), ("C", "PER")],
        ),
        ("Acme| Ltd|\n\nAcme", "ORG ORG ORG", [("Acme Ltd", "ORG"), ("Acme", "ORG")]),
        ("在|北|京|住", "O B-LOC I-LOC O", [("北京", "LOC")]),
        ("un|Ada", "O B-PER", []),
    ],
)
def test_tags_become_entities_of_whole_words(tokens, tags, expected):
    ends = np.cumsum([len(each) for each in tokens.split("|")]).tolist()
    text, chances = tokens.replace("|", ""), 0.9 * np.eye(len(TAGS))[list(map(TAGS.index, tags.split()))]
    found = decode_entities(text, list(zip([0, *ends], ends, strict=False)), chances, TAGS)
    assert [(each.text, each.label) for each in found] == expected
    assert all(text[each.start : each.end] == each.text and each.score == 0.9 for each in found)


@pytest.fixture(scope="module")
def dog_finder(tmp_path_factory):
    """Its model tags each `dog` as a person, and it reads 20 tokens at a time."""
    checkpoint = open_checkpoint(tiny_checkpoint(tmp_path_factory.mktemp("ner"), labels=TAGS, head="tokens"))
    tokenizer = SubwordTokenizer(checkpoint.tokenizer_file, 20, True)

    def engine(inputs):
        assert all(len(each.token_ids) <= 20 for each in inputs)
        logits, dog = np.empty(len(inputs), object), tokenizer.tokens(["dog"])[0]
        for row, each in enumerate(inputs):
            logits[row] = 9 * np.eye(len(TAGS))[np.isin([*each.token_ids, 0], dog).astype(int)]
        return logits

    finder = TokenClassifier(checkpoint)
    finder._open = lambda: PairScorer(tokenizer, engine)
    return finder


@given(
    st.lists(
        st.lists(
            st.sampled_from(["dog", "Dog", "river", "xyzzy,", "😀", "[SEP]", "\n", "\ud83d"]), max_size=60
        ),
        max_size=3,
    )
)
def test_offsets_hold_in_texts_of_any_length(dog_finder, rows):
    texts = [" ".join(words) for words in rows]
    found = [[(each.start, each.end) for each in own] for own in dog_finder.entities(texts)]
    assert found == [[each.span() for each in re.finditer("(?i)dog", text)] for text in texts]


def test_only_a_named_token_head_finds_entities(tmp_path, tiny_nli):
    with pytest.raises(UserError, match="no token-classification head"):
        TokenClassifier(open_checkpoint(tiny_nli))
    with pytest.raises(UserError, match="does not name its tags"):
        TokenClassifier(
            open_checkpoint(tiny_checkpoint(tmp_path, labels=("LABEL_0", "LABEL_1"), head="tokens"))
        )
