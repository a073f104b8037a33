"""Training, saving and running relation models on the bundled sample."""

import csv
import functools
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from tokenizers import Tokenizer

import zoo
from tests.model_check import check_model
from tests.tiny import tiny_checkpoint
from zoo.data.relations import raw_row, read_labelled_relations
from zoo.data.vectors import load_vectors
from zoo.data.word_table import WordTable
from zoo.errors import UserError
from zoo.families import dispatch
from zoo.families.lorem.corpus import read_corpus
from zoo.families.lorem.negatives import derive_pairs
from zoo.families.lorem.train import TaggerPlan
from zoo.settings import load_settings
from zoo.settings.loading import SAMPLE_FOLDER, SAMPLE_SETTINGS

RELATIONS = SAMPLE_FOLDER / "relations"
ROWS = read_labelled_relations(RELATIONS / "en" / "train.json")
QUICK = {"EPOCHS": 4, "BATCH_SIZE": 8, "LEARNING_RATE": 0.02, "LOREM_UNITS": 16, "LOREM_DROPOUT": 0}
# Tracing a network takes longer than anything a test does with it.
loaded = functools.cache(zoo.load)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("taggers")


def settings_for(folder, name="model", **changes):
    flags = {"FAMILY": "lorem", "SAVE_FOLDER": str(folder), "MODEL_NAME": name} | QUICK
    # The training rows pick the epoch, because the sample's dev rows are too few to tell epochs apart.
    flags["LOREM_DEV"] = "relations/{language}/train.json"
    return load_settings(flags=flags | changes, sample=SAMPLE_SETTINGS)


def train(folder, name, **changes):
    dispatch.train(settings_for(folder, name, **changes))
    return folder / name


def aligned_files(folder, **widths):
    """Each language's own file, in which the same word has the same vector."""
    lines = (SAMPLE_FOLDER / "vectors" / "sample.txt").read_text().splitlines()
    for language, width in widths.items():
        own = [f"{word} {' '.join(['0.5'] * width)}" for word in (f"só{language}", f"aqui{language}")]
        kept = [" ".join(line.split()[: width + 1]) for line in lines]
        (folder / f"wiki.{language}.vec").write_text(f"{len(lines) + 2} {width}\n" + "\n".join(own + kept))
    return str(folder / "wiki.{language}.vec")


@pytest.fixture(scope="module")
def encoder(folder):
    return tiny_checkpoint(folder / "encoder", head=False)


@pytest.fixture(scope="module")
def english(folder, encoder):
    """CNN+LSTM over vectors that are derived on the way. Five more rows have a phrase around their head."""
    derived = {"LOREM_VECTORS": None, "LOREM_VECTOR_ENCODER": str(encoder), "LOREM_VECTOR_WIDTH": 16}
    names = ("Ida", "Orva", "Lena", "Norland", "Paul")
    for suffix, marks in (("", "O O R-S O O O"), ("_entities", "E1-S O O O E2-S O")):
        rows = (
            {
                "senid": [f"born{at}"],
                "tokens": [names[at - 1], "was", "born", "in", name, "."],
                "tags": marks.split(),
            }
            for at, name in enumerate(names)
        )
        text = (RELATIONS / f"en/train{suffix}.json").read_text() + "".join(
            f"{json.dumps(row)}\n" for row in rows
        )
        (folder / f"more{suffix}.json").write_text(text)
    data = dict.fromkeys(("LOREM_TRAIN", "LOREM_DEV"), str(folder / "more.json"))
    return train(folder, "english", LOREM_NEGATIVE_RATIO=2, **data, **derived)


@pytest.fixture(scope="module")
def consistent(folder):
    options = {"LOREM_LEVEL": "consistent", "LOREM_LANGUAGES": "en,es", "LOREM_MODEL": "cnn"}
    options["LOREM_POOLING"] = "global"
    return train(
        folder, "consistent", LOREM_CONSISTENT_VECTORS=aligned_files(folder, en=16, es=16), **options
    )


@pytest.fixture(scope="module")
def combined(folder, english, consistent):
    """Two taggers are reused, Spanish is trained, and Portuguese is added through its vectors."""
    return train(
        folder,
        "combined",
        LOREM_LEVEL="combined",
        LOREM_LANGUAGES="en,es",
        LOREM_UNSEEN_LANGUAGES="pt",
        LOREM_REUSE="english,consistent",
        LOREM_CONSISTENT_VECTORS=aligned_files(folder, pt=16),
        LOREM_MODEL="lstm",
        EPOCHS=20,
        LOREM_CUES=False,
        LOREM_LOSS="marginals",
    )


@pytest.fixture(scope="module")
def transformer(folder, encoder):
    return train(
        folder,
        "transformer",
        LOREM_MODEL="transformer",
        LOREM_LEVEL="consistent",
        LOREM_LANGUAGES="en,es",
        LOREM_ENCODER=str(encoder),
        LEARNING_RATE=0.01,
        LOREM_NEGATIVE_RATIO=0,
    )


@pytest.mark.slow
def test_every_architecture(combined, transformer):
    spanish = read_labelled_relations(RELATIONS / "es" / "train.json")
    check_model(
        [combined, transformer],
        ROWS + spanish,
        [list(row.tags) for row in ROWS + spanish],
        long_item=("the old mill , " * 30 + "Ida built Orva", "Ida", "Orva", "en"),
        empty_items=[("", "", ""), ("Ida Orva", "Ida", "Orva", "en")],
        key="predicted_tags",
    )
    model = loaded(combined)
    for name, rows in (("en", ROWS), ("es", spanish), ("consistent", ROWS)):
        assert np.mean([each.tags == each.row.tags for each in model.only(name).predict(rows)]) >= 0.9


LONG_ENTITY = "the old mill , " * 70
LONG_ITEM = (f"{LONG_ENTITY} supplies Orva", LONG_ENTITY, "Orva")


def test_a_long_sentence_is_read_whole(english):
    (found,) = loaded(english).predict([LONG_ITEM])
    assert found.tags == ("O",) * 280 + ("R-S", "O")


def test_a_transformer_runs_compiled_and_refuses_only_the_row_that_is_too_long(transformer, caplog):
    refused, *fast = zoo.load(transformer).predict([LONG_ITEM, *ROWS])
    assert "this transformer reads 256" in refused.error and "Compiling" in caplog.text
    exact = zoo.load(transformer, exact=True).predict(ROWS)
    assert [each.tags for each in fast] == [each.tags for each in exact]
    assert [each.confidence for each in fast] == pytest.approx([each.confidence for each in exact], abs=0.03)


def test_a_tagger_learns_the_full_phrase_and_no_relation(english):
    (phrase,) = loaded(english).predict([("Ida was born in Orva.", "Ida", "Orva")])
    assert (phrase.head, phrase.triple) == ("born", ("Ida", "was born in", "Orva"))
    rows = read_corpus(settings_for(english, LOREM_TRAIN=str(english.with_name("more.json"))), "en").train
    unrelated = derive_pairs(rows, 2, np.random.default_rng(0)).unrelated_sentences.rows
    answers = [
        (each.head, each.triple, each.to_text()) for each in loaded(english).predict(unrelated, given=False)
    ]
    assert answers.count((None, None, "no relation")) > len(answers) / 2
    assert loaded(english).saw_negatives


def test_a_file_is_scored_on_what_it_marks_and_with_unrelated_pairs(english, tmp_path):
    model, path = loaded(english), tmp_path / "more.json"
    shutil.copy(english.with_name("more_entities.json"), tmp_path)
    found = model.predict(read_labelled_relations(english.with_name("more.json")))
    for output, expected in (("tags", "heads"), ("phrase_tags", "full phrases")):
        rows = (
            {"senid": each.row.id, "tokens": each.row.tokens, "tags": getattr(each, output)} for each in found
        )
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        (report,) = dispatch.evaluate(model, load_settings(), path)
        assert f"scored on {expected}" in report.title and report.figures["f1"] == 1
    stored = zoo.load(Path(__file__).parents[1] / "stored/lorem")
    (untaught,) = dispatch.evaluate(stored, load_settings(), RELATIONS / "en/train.json")
    assert untaught.figures["precision with unrelated pairs"] < untaught.figures["precision"]
    assert (
        report.figures["precision with unrelated pairs"] > untaught.figures["precision with unrelated pairs"]
    )


@pytest.mark.slow
def test_an_export_gives_the_same_heads_and_phrases(english, tmp_path):
    pytest.importorskip("tensorflow_text")
    import tensorflow as tf

    rows = read_labelled_relations(english.with_name("more.json"))
    rows.append(raw_row("Norland exports wool. Mara Voss founded the mill.", "Norland", "the mill"))
    expected = loaded(english).predict(rows)
    assert any(each.tags != each.phrase_tags for each in expected)
    dispatch.export(loaded(english), tmp_path / "export")
    exported = tf.saved_model.load(str(tmp_path / "export"))
    found = exported.signatures["en"](
        tokens=tf.ragged.constant([row.tokens for row in rows]).to_tensor(),
        first_entity=tf.constant([row.entities[0] for row in rows]),
        second_entity=tf.constant([row.entities[1] for row in rows]),
    )
    for name in ("tags", "phrase_tags"):
        tags = [tuple(tag.decode() for tag in row if tag) for row in found[name].numpy()]
        assert tags == [getattr(each, name) for each in expected]
    assert found["confidence"].numpy() == pytest.approx([each.confidence for each in expected], abs=1e-5)


def test_run_prints_the_triple(factzoo, english):
    texts = "Mara Voss founded the mill.", "Mara Voss", "the mill"
    assert factzoo("run", "--model", english, *texts).out.startswith(
        "< Mara Voss , founded , the mill >  (conf"
    )
    assert "'Ida', is not in" in factzoo("run", "--model", english, texts[0], "Ida", "mill", fails=True).err
    assert "three texts" in factzoo("run", "--model", english, *texts[:2], fails=True).err


def test_a_table_gives_one_record_for_every_row(factzoo, english, tmp_path):
    table = tmp_path / "rows.csv"
    table.write_text(
        "sentence,entity1,entity2\n=Ida left.,Bo,left\nMara Voss founded the mill.,Mara Voss,the mill\n"
    )
    for name in ("out.jsonl", "out.csv", "out.txt"):
        factzoo("run", "--model", english, "--input", table, "--output", name)
    bad, good = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert list(bad) == list(good) and bad["triple"] is None and "'Bo'" in bad["error"]
    assert good["triple"] == ["Mara Voss", "founded", "the mill"] and good["error"] is None
    assert good["predicted_tags"] == ["O", "O", "R-S", "O", "O", "O"]
    first, second = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert first["sentence"] == "'=Ida left." and json.loads(second["triple"]) == good["triple"]
    assert (
        (tmp_path / "out.txt")
        .read_text()
        .endswith("\n\nSent: Mara Voss founded the mill.\nPred: < Mara Voss , founded , the mill >\n\n")
    )


def test_the_entities_file_is_never_overwritten(factzoo, english, tmp_path):
    shutil.copytree(RELATIONS / "en", tmp_path, dirs_exist_ok=True)
    outcome = factzoo(
        "run", "--model", english, "--input", "dev.json", "--output", "dev_entities.json", fails=True
    )
    assert "also an input" in outcome.err


def test_only_a_tagger_writes_the_export(factzoo, tiny_nli):
    assert (
        "must end in" in factzoo("run", "--model", tiny_nli, "a", "b", "--output", "out.txt", fails=True).err
    )


def test_prediction_settings_apply_to_a_saved_model(english):
    item = ("Ida then slowly sold and left Orva", "Ida", "Orva")
    plain = zoo.load(english, LOREM_RELATION_ODDS=1e9)
    strict = zoo.load(english, LOREM_RELATION_ODDS=1e9, LOREM_LEAST_CONFIDENCE=1)
    assert plain.predict([item])[0].triple and not strict.predict([item])[0].triple
    assert (
        len({model.fingerprint for model in (plain, strict, zoo.load(english, LOREM_DECODING="clean"))}) == 3
    )


def test_the_table_of_levels(factzoo, combined):
    lines = factzoo("test", "--model", combined, "--sample").out.split("F1 by level")[1].strip().splitlines()
    assert lines[0].split() == ["language", "rows", "between", "individual", "consistent", "combined"]
    assert [line.split()[:3] for line in lines[1:]] == [
        ["en", "4", "50.00"],
        ["es", "2", "100.00"],
        ["pt", "2", "100.00"],
    ]
    assert [len(line.split()) for line in lines[1:]] == [6, 6, 4]


def test_each_row_goes_to_its_languages_taggers(combined, english, consistent):
    model = loaded(combined)
    spanish = ("El pueblo abrió la escuela.", "El pueblo", "la escuela")
    items = [ROWS[0], spanish, (*spanish, "pt-BR"), ("sópt y aquipt", "sópt", "aquipt"), (*spanish, "nl")]
    found = model.predict(items)
    assert [each.row.language for each in found] == ["en", "es", "pt", "pt", "nl"]
    assert [bool(each.error) for each in found] == [False] * 4 + [True]
    assert [model.taggers_for(code) for code in ("es", "pt")] == [("es", "consistent"), ("consistent",)]
    for name, source in (("en", english), ("consistent", consistent)):
        assert model.only(name).predict(ROWS[:2]) == loaded(source).predict(ROWS[:2])


def test_unseen_words_get_their_own_vectors_from_the_saved_model(english):
    reader = loaded(english).taggers["en"].reader
    vectors = reader.encode([raw_row("quokkas outwit zebras", "quokkas", "zebras", "en")]).batch([0], 3)[
        "vectors"
    ][0]
    assert len({vector.tobytes() for vector in vectors}) == 3 and np.abs(vectors).sum(axis=1).all()


def test_transfer_starts_from_the_trained_weights(folder, consistent):
    options = {"LOREM_TRANSFER_FROM": "consistent", "LOREM_MODEL": "cnn", "LOREM_POOLING": "global"}
    vectors = str(folder / "wiki.{language}.vec")
    tagger = TaggerPlan(settings_for(folder, LOREM_VECTORS=vectors, **options)).tagger("en")
    parent = loaded(consistent).taggers["consistent"]
    for ours, theirs in zip(tagger.potentials(ROWS), parent.potentials(ROWS), strict=True):
        assert ours == pytest.approx(theirs, abs=1e-3)
    with pytest.raises(UserError, match="LOREM_UNITS is 16 there and 8 here"):
        TaggerPlan(settings_for(folder, LOREM_UNITS=8, **options)).tagger("en")


def test_the_consistent_tagger_takes_a_set_number_of_rows_from_each_language(folder):
    options = {"LOREM_LEVEL": "consistent", "LOREM_LANGUAGES": "en,es", "LOREM_SENTENCES_PER_LANGUAGE": 9}
    rows = TaggerPlan(settings_for(folder, **options)).corpus("consistent").train
    assert [row.language for row in rows] == ["en"] * 9 + ["es"] * 6 and len(set(rows)) == 15


def test_held_out_sentences_are_not_trained_on_and_unusable_rows_are_reported(tmp_path, caplog):
    for name in ("train.json", "train_entities.json"):
        (tmp_path / name).write_text((RELATIONS / "en" / name).read_text() * 2)
    path = tmp_path / "train.json"
    path.write_text(path.read_text().replace('"R-S"', '"R-I"', 1))
    corpus = read_corpus(
        settings_for(tmp_path, LOREM_TRAIN=str(path), LOREM_DEV=None, LOREM_SKIP_IDS="16"), "en"
    )
    assert len(corpus.train) + len(corpus.dev) == 29 and "1 of 32 rows" in caplog.text
    assert corpus.dev and not {row.tokens for row in corpus.dev} & {row.tokens for row in corpus.train}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"LOREM_UNSEEN_LANGUAGES": "pt"}, "needs a LOREM_LEVEL"),
        ({"LOREM_LEVEL": "combined", "LOREM_UNSEEN_LANGUAGES": "EN"}, "en is in both"),
        ({"LOREM_LANGUAGES": "../en"}, "language codes"),
        ({"LOREM_LANGUAGES": "en,es", "LOREM_TRAIN": "train.json"}, "LOREM_TRAIN must hold {language}"),
        ({"LOREM_LANGUAGES": "nl"}, "nl.train.json is missing"),
        ({"LOREM_VECTORS": "cc.{language}.vec"}, "cc.en.vec is missing"),
        ({"LOREM_REUSE": "nothing"}, "LOREM_REUSE: nothing does not exist"),
    ],
)
def test_mistakes_in_the_settings(tmp_path, changes, message):
    with pytest.raises(UserError, match=message):
        train(tmp_path, "model", **changes)


def test_vectors_of_the_consistent_tagger_must_be_equally_wide(tmp_path):
    options = {"LOREM_LEVEL": "consistent", "LOREM_LANGUAGES": "en,es"}
    with pytest.raises(UserError, match="8 wide, .* 16 wide"):
        train(tmp_path, "model", LOREM_VECTORS=aligned_files(tmp_path, en=16, es=8), **options)


def test_the_derived_file_keeps_the_encoders_geometry(factzoo, encoder, tmp_path):
    from zoo.saving.checkpoint import open_checkpoint

    for name in ("shared.vec", "shared.bin"):
        factzoo("vectors", "--encoder", encoder, "--width", 32, "--output", name)
    text, binary = (WordTable.of(load_vectors(tmp_path / name)) for name in ("shared.vec", "shared.bin"))
    assert text.name == binary.name and "[CLS]" not in text.index
    assert [text.words[row] for row in text.rows("rivers")] == ["river", "##s"]
    vocabulary = Tokenizer.from_file(str(encoder / "tokenizer.json")).get_vocab()
    lake, river = open_checkpoint(encoder).token_embeddings()[[vocabulary["lake"], vocabulary["river"]]]
    ours = text.matrix[text.find("lake")] - text.matrix[text.find("river")]
    assert np.linalg.norm(ours) == pytest.approx(np.linalg.norm(lake - river), rel=0.01)
    assert "--overwrite" in factzoo("vectors", "--encoder", encoder, "--output", "shared.vec", fails=True).err
    assert "32 wide" in factzoo("vectors", "--encoder", encoder, "--output", "wide.vec", fails=True).err


def test_rows_of_another_language_are_never_relabelled(tmp_path):
    with pytest.raises(UserError, match="has rows in es, and none in en"):
        read_corpus(settings_for(tmp_path, LOREM_TRAIN="relations/es/train.json"), "en")
