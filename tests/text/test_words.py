import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zoo.text.words import REWRITES, tokenize

PIECES = "a n ' t s n't 's 're . , : 1 20 - -- U.S. Dr can not & \" ` '' -LRB- [ é ’ … _ B gon na 字 \u200b"
TEXTS = st.lists(st.sampled_from([*PIECES.split(" "), " ", " ", "\n", "\xa0"]), max_size=10).map(
    "".join
) | st.text(max_size=20)
quick = settings(max_examples=400, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("raw", "treebank", "tokens"),
    [
        ("She can't go, he's late!", "She ca n't go , he 's late !", None),
        ("Dr. Lee paid $3.50 for 1,000. She left.", "Dr. Lee paid $ 3.50 for 1,000 . She left .", None),
        ("A well-known dogs' home; at 8:30, o'clock", "A well-known dogs ' home ; at 8:30 , o'clock", None),
        ("“I cannot” (so-so)", "`` I can not '' -LRB- so-so -RRB-", '" I can not " ( so-so )'),
        ("It’s in the U.S.", "It 's in the U.S. .", "It 's in the U.S."),
        ("Wait…no—stop", "Wait ... no -- stop", None),
        ("Café\xa0Zürich,\tहिन्दी", "Café Zürich , हिन्दी", None),
        (" \n", "", None),
    ],
)
def test_raw_and_tokenised_text_give_the_same_tokens(raw, treebank, tokens):
    assert tokenize(raw) == tokenize(treebank) == (tokens or treebank).split()


@quick
@given(TEXTS)
def test_tokenising_twice_changes_nothing(text):
    assert tokenize(" ".join(tokenize(text))) == tokenize(text)


@quick
@given(TEXTS)
def test_caching_words_equals_rewriting_the_whole_text(text):
    rewritten = text
    for pattern, replacement in REWRITES:
        rewritten = re.sub(pattern, replacement, rewritten, flags=re.ASCII)
    assert tokenize(text) == rewritten.split()


@quick
@given(st.lists(TEXTS, min_size=1, max_size=5))
def test_tensorflow_gives_the_same_tokens(texts):
    tf = pytest.importorskip("tensorflow")
    strings = tf.constant(texts)
    for pattern, replacement in REWRITES:
        strings = tf.strings.regex_replace(strings, pattern, replacement)
    found = [[token.decode() for token in row] for row in tf.strings.split(strings).to_list()]
    assert found == [tokenize(text) for text in texts]
