import json
import random
import shutil
from collections import Counter

import numpy as np
import pytest
from scipy import sparse

from zoo.data.pairs import Pair
from zoo.data.splits import split_by_story
from zoo.errors import UserError
from zoo.families.stance.domains import Domain, read_domains, read_fever, read_snli
from zoo.families.stance.plan import make_plan
from zoo.families.stance.preparing import prepare_stages
from zoo.families.stance.rows import UNLABELLED, draw_epoch, headline_pairs, stance_rows
from zoo.families.stance.validation import choose_offsets, prior_offsets
from zoo.settings import SAMPLE_FOLDER


def texts(pairs):
    return {text for pair in pairs for text in (pair.statement, pair.evidence)}


@pytest.mark.parametrize("seed", range(10))
def test_validation_shares_no_story_with_training(seed):
    chance = random.Random(seed)
    related = [
        Pair(f"{s} h{chance.randrange(3)}", f"{s} a{chance.randrange(3)}", "agree") for s in [*range(20)] * 9
    ]
    crossing = [Pair(chance.choice(related).statement, pair.evidence, "unrelated") for pair in related]
    training, validation = split_by_story(related + crossing, 0.2, seed)
    assert not texts(training) & texts(validation)
    assert 27 <= sum(pair.label == "agree" for pair in validation) <= 36
    assert sum(pair.label == "agree" for pair in training + validation) == len(related)


def test_no_row_is_lost_where_every_text_comes_once():
    pairs = [Pair(f"h{row}", f"a{row}", "unrelated" if row % 2 else "agree") for row in range(50)]
    assert tuple(map(len, split_by_story(pairs, 0.2, 0))) == (40, 10)


def test_a_table_of_one_story_is_split_by_article():
    pairs = [Pair("headline", f"a{row // 2}", "agree") for row in range(20)]
    training, validation = split_by_story(pairs, 0.2, 0)
    assert len(validation) == 4 and texts(training) & texts(validation) == {"headline"}


def test_snlis_hypothesis_is_the_headline(tmp_path):
    (tmp_path / "snli.csv").write_text("premise,hypothesis,label\nP,H,1\nP,G,2\nP,F,-1\n")
    found = [(pair.statement, pair.evidence, pair.label) for pair in read_snli(tmp_path / "snli.csv")]
    assert found == [("H", "P", "discuss"), ("G", "P", "disagree")]


def test_fever_gives_pages_or_the_numbered_sentences(tmp_path):
    page = {"id": "Caf\u00e9", "lines": "0\tDr. Lee came. He sat\n1\t\n2\tIt is shut"}
    claims = [
        {"claim": "Open.", "label": "REFUTES", "evidence": [[[0, 0, "Cafe\u0301", 2]], [[0, 0, "Gone", 0]]]},
        {"claim": "Blue.", "label": "NOT ENOUGH INFO", "evidence": [[[0, 0, None, None]]]},
    ]
    wiki, path = tmp_path / "wiki.jsonl", tmp_path / "claims.jsonl"
    wiki.write_text(json.dumps(page))
    path.write_text("\n".join(map(json.dumps, claims)))
    assert [(pair.evidence, pair.label) for pair in read_fever(path, wiki, True)] == [
        ("It is shut", "disagree")
    ]
    assert [pair.evidence for pair in read_fever(path, wiki, False)] == ["Dr. Lee came. He sat It is shut"]


def domain(name, **counts):
    labels = [label for label, count in counts.items() for _ in range(count)]
    pairs = [Pair(f"{name} {row}", f"{name} article {row // 5}", label) for row, label in enumerate(labels)]
    return Domain(name, pairs, pairs[::2])


DOMAINS = [domain("FNC", agree=40, disagree=10, discuss=90), domain("FEVER", agree=300, disagree=100)]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({}, [40, 10, 90, 300, 100]),
        ({"EXTRA_SAMPLES_PER_EPOCH": 1}, [40, 10, 90, 105, 35]),
        ({"EXTRA_SAMPLES_PER_EPOCH": 2}, [40, 10, 90, 210, 70]),
        ({"BALANCE_LABELS": True}, [10, 10, 10, 100, 100]),
        (
            {"BALANCE_LABELS": True, "USE_DISCUSS_LABEL": False, "EXTRA_SAMPLES_PER_EPOCH": 1},
            [10, 10, 10, 10],
        ),
        ({"SAMPLES_PER_EPOCH": 120, "LABEL_SHARE_POWER": 0.5}, [40, 20, 60, 76, 44]),
    ],
)
def test_what_an_epoch_draws_of_each_domain_and_label(stance_settings, flags, expected):
    stance = stance_settings(USE_FEVER_DATA=True, USE_TF_VECTORS=True, **flags).stance
    rows = stance_rows(DOMAINS, stance)
    drawn = draw_epoch(rows, stance, np.random.default_rng(0))
    counts = Counter(zip(rows.domains[drawn], rows.targets[drawn], strict=True))
    assert [counts[key] for key in sorted(counts)] == expected
    assert set(drawn) <= set(rows.training)
    assert len(set(drawn)) == len(drawn) or "LABEL_SHARE_POWER" in flags


def test_a_short_draw_covers_every_article(stance_settings):
    stance = stance_settings(SAMPLES_PER_EPOCH=28, USE_TF_VECTORS=True).stance
    rows = stance_rows(DOMAINS[:1], stance)
    assert len({rows.pairs[row].evidence for row in draw_epoch(rows, stance, np.random.default_rng(0))}) == 28


def test_later_domains_validate_on_no_more_rows_than_the_first(stance_settings):
    rows = stance_rows(DOMAINS, stance_settings().stance)
    assert np.bincount(rows.domains[rows.validation]).tolist() == [70, 70]
    assert set(rows.domains[rows.monitored(only_fnc=True)]) == {0}


def test_an_unlabelled_domains_labels_reach_neither_training_nor_validation(stance_settings):
    settings = stance_settings(three=True, USE_FEVER_DATA=True, USE_DOMAINS=True, UNLABELED_DOMAINS="fnc")
    rows = stance_rows(read_domains(settings), settings.stance)
    assert rows.labels == ("agree", "disagree")
    assert set(rows.targets[rows.domains == 0]) == {UNLABELLED}
    assert set(rows.domains[rows.monitored(only_fnc=False)]) == {1}


def test_offsets_undo_a_bias():
    chance = np.random.default_rng(0)
    targets = chance.integers(3, size=3000)
    logits = 2 * np.eye(3)[targets] + chance.normal(size=(3000, 3)) + [0, -1, 0.5]
    assert choose_offsets(logits, targets, "abc", np.ones(3)) == pytest.approx([0, 1, -0.5], abs=0.25)


def test_offsets_are_chosen_for_twenty_labels_too():
    chance = np.random.default_rng(0)
    targets = chance.integers(20, size=200)
    logits = 3 * np.eye(20)[targets] + chance.normal(size=(200, 20)) + 2 * np.eye(20)[7]
    assert choose_offsets(logits, targets, [*map(str, range(20))], np.ones(20)).argmin() == 7


def test_logit_adjustment_at_full_strength_undoes_the_prior():
    counts = np.array([30, 10, 60])
    assert np.ptp(np.log(counts) + prior_offsets(counts, 1)) == pytest.approx(0)
    assert not prior_offsets(counts, 0).any()


def test_a_headline_stands_in_for_the_article_that_agrees_with_it():
    labels = {"It is fake": "agree", "It is real": "disagree", "Tax falls": "unrelated"}
    pairs = [Pair(headline, "A long article.", label) for headline, label in labels.items()]
    pairs.append(Pair("It is real", "Nobody knows.", "discuss"))
    assert headline_pairs(pairs) == [Pair("It is real", "It is fake", "disagree")]


def prepared(settings):
    return prepare_stages(settings, make_plan(settings), read_domains(settings))[-1]


def test_terms_are_fitted_on_training_text_alone(stance_settings):
    stage = prepared(stance_settings(three=True, USE_TF_VECTORS=True))
    learnt = " ".join(texts(stage.rows.pairs[row] for row in stage.rows.training))
    places = {
        "orva",
        "tessel",
        "marlo",
        "quill",
        "kessa",
        "velin",
        "arden",
        "pellam",
        "brisk",
        "lorn",
        "sabl",
    }
    held_out = {place for place in places if place.title() not in learnt}
    assert held_out and places - set(stage.featurizer.terms.texts_with) == held_out
    assert sparse.issparse(stage.features["frequencies"])


@pytest.mark.parametrize("only_fnc", [True, False])
def test_the_vocabulary_can_be_kept_to_fnc(stance_settings, only_fnc):
    stage = prepared(stance_settings(three=True, USE_FEVER_DATA=True, ONLY_VECT_FNC=only_fnc))
    assert ("norland" in stage.featurizer.terms.vocabulary) != only_fnc


def test_the_cache_is_reused_until_anything_behind_it_changes(stance_settings, tmp_path):
    data, cache = shutil.copytree(SAMPLE_FOLDER, tmp_path / "data"), tmp_path / "cache"

    def entries(**flags):
        place = {"DATA_DIR": str(data), "PICKLE_SAVE_FOLDER": str(cache)}
        prepared(stance_settings(three=True, USE_AVG_EMBEDDINGS=True, **place, **flags))
        return {path: path.stat().st_mtime_ns for path in cache.glob("*/features.h5")}

    def edit(name, old, new):
        (data / name).write_text(
            (data / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8"
        )

    first = entries()
    assert {"features.log", "var.py"} < {path.name for path in next(iter(first)).parent.iterdir()}
    assert entries(EPOCHS=3, HIDDEN_SIZE=5) == first
    assert len(entries(SEED=1)) == 2
    assert len(entries(REMOVE_STOPWORDS=True)) == 3
    edit("fnc1/train_bodies.csv", "otter", "outer")
    assert len(entries()) == 4
    edit("vectors/sample.txt", "1", "2")
    assert len(entries()) == 5


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"USE_TF_VECTORS": True, "USE_CNN_FEATURES": True}, "one kind of features"),
        ({"USE_TF_VECTORS": False, "USE_CUE_FEATURES": False}, "no features"),
        ({"USE_HIERARCHY": True, "USE_UNRELATED_LABEL": False}, "USE_HIERARCHY needs"),
        ({"USE_FNC_DATA": False}, "there is no data"),
        ({"USE_HIERARCHY": True, "USE_FNC_DATA": False, "USE_SNLI_DATA": True}, "unrelated rows"),
        ({"USE_DOMAINS": True}, "two domains"),
        ({"USE_DOMAINS": True, "USE_SNLI_DATA": True, "USE_TRANSFORMER_FEATURES": True}, "does not apply"),
        ({"USE_SNLI_DATA": True, "UNLABELED_DOMAINS": "SNLI"}, "needs USE_DOMAINS"),
        ({"UNLABELED_DOMAINS": "FEVER"}, "the domains are FNC"),
        ({"USE_HIERARCHY": True, "COLLAPSE_RELATED_LABELS": True}, "needs USE_HIERARCHY = False"),
        ({"three": True, "THREE_LABEL_MODEL_PATH": "x"}, "need USE_HIERARCHY"),
        ({"three": True, "USE_FNC_DATA": False, "USE_SNLI_DATA": True, "ONLY_FNC_VAL": True}, "ONLY_FNC_VAL"),
        ({"TEST_DATASET": "fever"}, "USE_FEVER_DATA is off"),
        ({"SAVE_EPOCH": 3, "EPOCHS": 3}, "SAVE_EPOCH"),
        ({"TOTAL_EPOCHS": 5, "EPOCHS": 3, "EPOCH_START": 3}, "TOTAL_EPOCHS"),
        ({"LR_FACTOR": 0.1, "LEARNING_RATE": 0.2}, "two names"),
        ({"PRETRAINED_MODEL_PATH": "nowhere"}, "nowhere does not exist"),
    ],
)
def test_contradictions_are_refused_before_any_work(stance_settings, flags, message):
    with pytest.raises(UserError, match=message):
        make_plan(stance_settings(**flags))


@pytest.mark.parametrize("stories", [2, 6])
def test_with_few_stories_both_parts_keep_unrelated_rows(stories):
    pairs = [
        Pair(f"h{(story + other) % stories}", f"a{story} {row}", "unrelated" if other else "agree")
        for story in range(stories)
        for row in range(5)
        for other in (0, 1)
    ]
    for part in split_by_story(pairs, 0.2, 0):
        assert {pair.label for pair in part} == {"agree", "unrelated"}
