import bz2
import gzip
import zipfile
from pathlib import Path

import numpy as np
import pytest

from zoo.data import vectors as module
from zoo.data.vectors import load_vectors
from zoo.environment import cache_folder
from zoo.errors import UserError

PLAIN = "the 0.5 -1 2\nDog 1e-1 0 3\ndog 4 5 6\n"
WORDS, MATRIX = ["the", "Dog", "dog"], np.array([[0.5, -1, 2], [0.1, 0, 3], [4, 5, 6]], np.float32)
BINARY = b"3 3\n" + b"".join(
    f"{word} ".encode() + row.tobytes() + b"\n" for word, row in zip(WORDS, MATRIX, strict=True)
)


def load(content, name="vectors.txt", **options):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_vectors(Path(name), **options)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", PLAIN),
        ("fasttext.vec", "3 3\n" + PLAIN.replace("\n", " \n")),
        ("windows.txt", "\ufeff" + PLAIN.replace("\n", "\r\n") + "\r\n"),
        ("tabs.tsv", PLAIN.replace(" ", "\t")),
        ("repeat.txt", PLAIN + "the 9 9 9\n"),
        ("glove.txt.gz", gzip.compress(PLAIN.encode())),
        ("glove.txt.bz2", bz2.compress(PLAIN.encode())),
        ("word2vec.bin", BINARY),
        ("repeat.bin", b"4" + BINARY[1:] + b"the " + MATRIX[2].tobytes()),
        ("word2vec.bin.gz", gzip.compress(BINARY)),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_every_layout_gives_the_same_vectors(name, content):
    vectors = load(content, name, embedding_dim=3)
    assert vectors.words == WORDS
    np.testing.assert_array_equal(vectors.matrix, MATRIX)
    assert load_vectors(Path(name), limit=2).words == WORDS[:2]


def test_a_zip_must_hold_one_file():
    with zipfile.ZipFile("one.zip", "w") as archive:
        archive.writestr("a.txt", PLAIN)
    assert load_vectors(Path("one.zip")).words == WORDS
    with zipfile.ZipFile("one.zip", "a") as archive:
        archive.writestr("b.txt", PLAIN)
    with pytest.raises(UserError, match="a.txt, b.txt. Unpack it"):
        load_vectors(Path("one.zip"))


def test_a_fasttext_model():
    from gensim.models.fasttext import FastText, save_facebook_model

    model = FastText([["red", "dog", "runs"]] * 3, vector_size=4, min_count=1, bucket=50, epochs=1, workers=1)
    save_facebook_model(model, "model.bin")
    vectors = load_vectors(Path("model.bin"))
    np.testing.assert_allclose(vectors.matrix[vectors.find("Dog")], model.wv["dog"], atol=1e-6)


def test_tokens_with_spaces_are_read_whole():
    vectors = load("at\xa0home 1 2\n. . . 3 4\n7 5 6\n")
    assert vectors.words == ["at\xa0home", ". . .", "7"]
    assert vectors.matrix.tolist() == [[1, 2], [3, 4], [5, 6]]


def test_a_word_is_found_as_written_and_then_in_lower_case():
    assert [load(PLAIN).find(word) for word in ("the", "THE", "Dog", "DOG", "cat")] == [0, 0, 1, 2, None]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("v.txt", PLAIN + "cat 1 2\n", "v.txt:4: this vector is 2 wide, and the file's others 3"),
        ("v.txt", PLAIN + "cat 1 2 3 4\n", "v.txt:4: this vector is 4 wide"),
        ("v.txt", PLAIN + "cat 1 nan 3\n", "v.txt:4: expected a word and 3 finite numbers"),
        ("v.txt", PLAIN + "cat 1 2,5 3\n", "v.txt:4: expected a word and 3 finite numbers"),
        ("v.txt", b"caf\xe9 1 2\n", "v.txt:1: the word is not UTF-8"),
        ("v.txt", "the,1,2\n", "v.txt:1: expected a word and its numbers"),
        ("v.txt", "9 3\n" + PLAIN, "promises 9 words, and it has 3"),
        ("v.txt", PLAIN.encode("utf-16"), "is in UTF-16"),
        ("v.bin", b"9999999999999 300\n", "does not hold word vectors"),
        ("v.txt", "\n", "holds no word vectors"),
        ("v.txt", BINARY, "v.txt:2"),
        ("v.bin", BINARY[:-8], "v.bin is cut off"),
        ("v.bin", PLAIN, "does not hold word vectors"),
        ("v.txt.gz", gzip.compress(PLAIN.encode())[:-12], "v.txt.gz is cut off"),
    ],
    ids=lambda value: "",
)
def test_bad_files_are_refused(name, content, message):
    with pytest.raises(UserError, match=message):
        load(content, name)


@pytest.mark.parametrize("cached", [False, True])
def test_the_wrong_width_states_both(cached):
    Path("vectors.txt").write_text(PLAIN)
    if cached:
        load_vectors(Path("vectors.txt"))
    with pytest.raises(UserError, match="3 wide, and the settings ask for 300"):
        load_vectors(Path("vectors.txt"), embedding_dim=300)


def test_the_cache_is_used_until_it_is_stale_or_damaged(monkeypatch):
    load(PLAIN)
    with monkeypatch.context() as patch:
        patch.setattr(module, "_read", None)
        np.testing.assert_array_equal(load_vectors(Path("vectors.txt")).matrix, MATRIX)
    for file in cache_folder("vectors").glob("*/*.npy"):
        cut = file.read_bytes()[:-4]
        file.unlink()
        file.write_bytes(cut)
    np.testing.assert_array_equal(load_vectors(Path("vectors.txt")).matrix, MATRIX)
    assert load(PLAIN + "cat 1 1 1\n").words[-1] == "cat"


def test_a_link_keeps_its_own_suffix():
    Path("blob").write_bytes(gzip.compress(PLAIN.encode()))
    Path("v.txt.gz").symlink_to("blob")
    np.testing.assert_array_equal(load_vectors(Path("v.txt.gz")).matrix, MATRIX)
