import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tiny import ARCHITECTURES, WORDS, tiny_checkpoint
from zoo.errors import UserError
from zoo.text.subwords import SubwordTokenizer, pad

TEXTS = st.lists(st.sampled_from([*WORDS.split(), "x" * 30, "Zoë", "1,200", "[SEP]", "。", "\n"])).map(
    " ".join
)


@pytest.fixture(scope="module", params=ARCHITECTURES)
def file(request, tmp_path_factory):
    return tiny_checkpoint(tmp_path_factory.mktemp("tokenizer"), request.param) / "tokenizer.json"


@pytest.mark.parametrize("statement_first", [True, False])
def test_pairs_are_joined_as_the_library_joins_them(file, statement_first):
    tokenizer = SubwordTokenizer(file, 64, statement_first)
    pair = ("a lake", "the deep river")
    expected = tokenizer.backend.encode(*(pair if statement_first else pair[::-1]))
    assert tokenizer.encode([pair]) == [(expected.ids, expected.type_ids)]


@pytest.mark.parametrize("statement_first", [True, False])
def test_only_the_evidence_is_cut(file, statement_first):
    tokenizer = SubwordTokenizer(file, 64, statement_first)
    statement = " ".join(["lake"] * 45)
    ids = tokenizer.encode([(statement, "river " * 100)])[0].token_ids
    [lake], [river] = tokenizer.tokens(["lake", "river"])
    assert (len(ids), ids.count(lake), ids.count(river)) == (64, 45, tokenizer.room(statement))


def test_a_statement_that_crowds_out_its_evidence_is_refused(file):
    with pytest.raises(UserError, match="58 tokens.*shorter statements"):
        SubwordTokenizer(file, 64, True).encode([(" ".join(["lake"] * 58), "the river")])


def test_text_that_spells_special_tokens_stays_text(file):
    tokenizer = SubwordTokenizer(file, 256, True)
    [ids] = tokenizer.tokens(["[CLS] a[SEP]b [PAD] <s></s> <pad>"])
    assert len(ids) > 20
    assert not {0, 1, 2} & set(ids)


def test_a_batch_is_padded_on_the_right(file):
    batch = pad(SubwordTokenizer(file, 64, True).encode([("", ""), ("a \ud800 lake", "the river")]))
    assert {array.dtype.name for array in batch.values()} == {"int32"}
    mask = batch["padding_mask"].tolist()
    assert mask[0] == sorted(mask[0], reverse=True)
    assert sum(mask[0]) in (3, 4)
    assert all(mask[1])


@given(text=TEXTS, size=st.integers(4, 40))
def test_windows_fit_and_cover_the_text(file, text, size):
    tokenizer = SubwordTokenizer(file, 64, True)
    assert all(len(ids) <= size for ids in tokenizer.tokens(tokenizer.windows(text, size)))
    apart = "".join(tokenizer.windows(text, size, overlap=0))
    assert "".join(apart.split()) == "".join(text.split())


def test_windows_overlap_and_keep_words_whole(file):
    words = [str(number) for number in range(100, 160)]
    windows = [window.split() for window in SubwordTokenizer(file, 64, True).windows(" ".join(words), 32)]
    assert {word for window in windows for word in window} == set(words)
    assert all(after[0] in before for before, after in zip(windows, windows[1:], strict=False))
