"""Corpora, vocabulary, batches and stopping: all that needs no network of weights."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from zoo.data.batching import bucketed_batches
from zoo.data.pairs import Pair
from zoo.data.vectors import WordVectors
from zoo.data.word_pairs import UNKNOWN, Vocabulary, WordPairs
from zoo.errors import UserError
from zoo.families.nli.corpora import read_training_data
from zoo.families.nli.experiments import vector_settings
from zoo.families.nli.word_training import reason_to_stop
from zoo.settings.loading import SAMPLE_FOLDER, SAMPLE_SETTINGS, load_settings


def training_data(**flags):
    return read_training_data(load_settings(flags=flags, sample=SAMPLE_SETTINGS))


def test_alpha_draws_a_fresh_share_of_snli_each_epoch():
    data = training_data(NLI_CORPUS="multinli", NLI_ALPHA=0.3)
    assert (*map(len, data.sets), len(data.dev)) == (30, 36, 15)
    first, second, again = (data.epoch_rows(np.random.default_rng(epoch)).tolist() for epoch in (0, 1, 0))
    assert first[:30] == second[:30] == list(range(30))
    assert len(first) == len(set(first)) == 30 + 10
    assert set(first) != set(second)
    assert first == again


def test_a_genre_is_judged_by_its_own_dev_pairs_and_the_others_are_logged():
    data = training_data(NLI_GENRE="Travel")
    assert {pair.genre for pair in data.pairs + data.dev} == {"travel"}
    logits = np.eye(3)[[0, 1, 2] + [0] * 12]
    figures = data.figures(logits)
    assert (figures["accuracy"], figures["accuracy travel"], figures["accuracy slate"]) == (1, 1, 1 / 3)
    snli = training_data(NLI_GENRE="snli")
    assert (len(snli.pairs), {pair.genre for pair in snli.dev}, len(snli.watched)) == (36, {"snli"}, 15)


def test_own_pairs_are_split_by_premise():
    rows = [f"p{number // 3};h{number};{('Entails', 'N', 'REFUTES')[number % 3]}\n" for number in range(60)]
    Path("own.csv").write_text("My pairs\n\nPremise;Hypothesis;Label\n" + "".join(rows))
    data = training_data(DATA_DIR=".", NLI_TRAIN_FILE="own.csv")
    assert (len(data.pairs), len(data.dev)) == (54, 6)
    assert not {pair.evidence for pair in data.pairs} & {pair.evidence for pair in data.dev}
    assert data.targets[:3].tolist() == [0, 1, 2]


def test_the_corpus_text_layout_and_nli_fever():
    header = "gold_label\tsentence1_binary_parse\tsentence1\tsentence2\tpairID\tlabel1\n"
    Path("train.txt").write_text(
        header + 'neutral\t( a )\t"Open\tb\t1\te\n-\t( c )\tc\td\t2\te\n0\t( e )\te\tf\t3\tn\n'
    )
    Path("dev.jsonl").write_text(
        json.dumps({"cid": "7", "query": "claim", "context": "page", "label": "REFUTES"})
    )
    data = training_data(DATA_DIR=".", NLI_TRAIN_FILE="train.txt", NLI_DEV_FILE="dev.jsonl")
    assert [(pair.evidence, pair.label) for pair in data.pairs] == [('"Open', "neutral"), ("e", "entailment")]
    assert data.dev == [Pair(statement="claim", evidence="page", label="contradiction", id="7")]


def test_the_official_archives_folders_are_found():
    shutil.copytree(SAMPLE_FOLDER / "snli", "snli_1.0")
    assert len(training_data(DATA_DIR=".").pairs) == 36


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"NLI_GENRE": "poetry"}, "genres: fiction, government, slate, telephone, travel"),
        ({"NLI_ALPHA": 0.2}, "NLI_ALPHA needs"),
        ({"NLI_ALPHA": 15, "NLI_CORPUS": "multinli"}, "less than or equal to 1"),
        ({"DATA_DIR": "."}, "factzoo download snli"),
    ],
)
def test_mistakes_are_named(flags, message):
    with pytest.raises(UserError, match=message):
        training_data(**flags)


def test_words_get_their_vectors_whether_or_not_training_saw_them():
    vectors = WordVectors(["dog", "Rex", "cat", "rex"], np.arange(1, 9, dtype="float32").reshape(4, 2))
    vocabulary = Vocabulary.of([Pair("Dog zzz", "Rex ZZZ")], vectors)
    table = vocabulary.embeddings(vectors, 2, seed=0)
    assert vocabulary.words[2 : vocabulary.seen] == ["Rex", "zzz", "dog"]
    rows = table[vocabulary.token_ids(["DOG", "Rex", "Cat", "REX", "never"])]
    assert rows.tolist() == [[1, 2], [3, 4], [5, 6], [7, 8], [0, 0]]
    assert vocabulary.token_ids(["never"]) == [UNKNOWN]
    assert table[vocabulary.token_ids(["Zzz"])].all()


def test_batches_are_cut_padded_and_alike_in_both_lengths():
    random = np.random.default_rng(0)
    lengths = random.integers(0, 25, (1600, 2))
    pairs = [Pair("b " * hypothesis, "a " * premise) for premise, hypothesis in lengths]
    numbered = WordPairs(pairs, Vocabulary.of(pairs, None), sequence_length=20)
    assert numbered.cut == (lengths.max(axis=1) > 20).sum()
    padded = 0
    for rows in bucketed_batches(np.arange(1600), numbered.sort_keys, 32, random):
        batch = numbered.batch(rows, lambda longest: longest)
        for side, ids in enumerate((batch["premise"], batch["hypothesis"])):
            assert (ids > 0).sum(axis=1).tolist() == lengths[rows, side].clip(max=20).tolist()
            padded += ids.size
    assert padded < 1.2 * numbered.lengths.sum()


@pytest.mark.parametrize(
    ("accuracies", "steps_since_best", "stops"),
    [
        ([0.7] * 4, 30_000, False),
        ([0.7], 30_001, True),
        ([0.1, 0.8, 0.8, 0.8, 0.8, 0.8002], 0, True),
        ([0.8, 0.8, 0.8, 0.8, 0.8006], 0, False),
        ([0.0] * 5, 0, False),
    ],
)
def test_the_stopping_rules(accuracies, steps_since_best, stops):
    assert bool(reason_to_stop(accuracies, steps_since_best, 30_000)) == stops


def test_emb_to_load_is_a_count_a_file_or_a_folder():
    Path("data").mkdir()
    with pytest.raises(UserError, match="holds 0 GloVe files"):
        vector_settings("data")
    file = Path("data/glove.840B.300d.txt")
    file.touch()
    assert vector_settings("500") == {"NLI_VECTOR_LIMIT": 500}
    assert vector_settings("data") == vector_settings(str(file)) == {"NLI_VECTORS": str(file.absolute())}
