import json
import zipfile
from pathlib import Path

import keras
import numpy as np
import pandas as pd
import pytest
import tensorflow as tf

import zoo
from tests.new_process import in_new_process
from tests.tiny import tiny_checkpoint
from zoo.data.given_pairs import given_examples
from zoo.training.text_datasets import unpacked

CUES = {"favor": "true", "against": "false", "none": "lake"}
LABELS = list(CUES)
FRAME = pd.DataFrame(
    [(f"{number % 5} {cue}", f"{cue} {cue}", label) for number in range(10) for label, cue in CUES.items()],
    columns=["Premise", "Hypothesis", "Label"],
)
PAIRS, NAMES = list(zip(FRAME.Premise, FRAME.Hypothesis, strict=True)), list(FRAME.Label)
NUMBERS = [LABELS.index(name) for name in NAMES]


@pytest.fixture(scope="module")
def fitted(tiny_nli):
    keras.utils.set_random_seed(0)
    classifier = zoo.TextPairClassifier.from_preset(tiny_nli, LABELS, frozen_blocks=1)
    classifier.compile(keras.optimizers.Adam(0.01))
    callbacks = [keras.callbacks.EarlyStopping(patience=5, restore_best_weights=True)]
    options = {"callbacks": callbacks, "class_weight": {"none": 2}, "verbose": 0}
    return classifier, classifier.fit(FRAME, batch_size=4, epochs=8, validation_split=0.2, **options).history


def probabilities(answers):
    return [list(answer.probabilities.values()) for answer in answers]


def test_it_learns_from_raw_strings_and_names_its_answers(fitted):
    classifier, history = fitted
    assert max(history["val_accuracy"]) == 1 and history["loss"][-1] < history["loss"][0] / 2
    assert [answer.label for answer in classifier.predict(PAIRS)] == NAMES
    assert classifier.evaluate(PAIRS, NAMES, verbose=0, return_dict=True)["accuracy"] == 1
    assert classifier.predict(classifier.preprocessor(FRAME), verbose=0).argmax(axis=1).tolist() == NUMBERS


def test_the_saved_model_gives_the_same_answers_on_the_compiled_path(fitted):
    classifier, rows = fitted[0], [*PAIRS[:3], ("a town " * 300 + "false", "dog")]
    classifier.save("mine")
    loaded = zoo.load("mine", exact=True)
    np.testing.assert_allclose(
        *(probabilities(each.predict(rows)) for each in (loaded, classifier)), atol=1e-4
    )
    with pytest.raises(zoo.UserError, match="already holds a model"):
        classifier.save("mine")

    following = zoo.TextPairClassifier.from_preset("mine", ["None", "new", "favor", "other"])
    before, after = (np.array(each(classifier.preprocessor(PAIRS))) for each in (classifier, following))
    np.testing.assert_allclose(after[:, [2, 0]], before[:, [0, 2]], atol=1e-5)


def test_a_keras_file_remembers_its_base_for_the_card_but_not_where_that_was(fitted, tiny_nli):
    fitted[0].save("mine.keras")
    with zipfile.ZipFile("mine.keras") as file:
        assert json.dumps(str(Path(tiny_nli).parent))[1:-1] not in file.read("config.json").decode()
    keras.saving.load_model("mine.keras").save("again")
    assert f"`{Path(tiny_nli).name}`, a local checkpoint" in Path("again/README.md").read_text()


def test_a_head_that_checkpoint_labels_names_is_kept():
    folder = tiny_checkpoint("unnamed", labels=("LABEL_0", "LABEL_1"))
    Path("var.py").write_text("CHECKPOINT_LABELS = ['no', 'yes']")
    classifier = zoo.TextPairClassifier.from_preset(folder)
    inputs = classifier.preprocessor(PAIRS[:2])
    np.testing.assert_allclose(classifier(inputs), zoo.load(folder).model(inputs), atol=1e-6)


@pytest.mark.slow
def test_a_keras_file_predicts_in_a_new_process(fitted):
    fitted[0].save("mine.keras")
    script = f"""
import keras, zoo.models
model = keras.saving.load_model("mine.keras")
labels = [each.label for each in model.predict({PAIRS[:3]})]
result = *labels, model.backbone.frozen_blocks, int(model.optimizer.iterations)
model.save("again")
"""
    assert in_new_process(script) == ("favor", "against", "none", 1, int(fitted[0].optimizer.iterations))
    assert zoo.load("again").labels == tuple(LABELS)


@pytest.mark.parametrize("batch_size", [None, 4])
@pytest.mark.parametrize(
    "columns",
    [
        ((FRAME.Premise.tolist(), FRAME.Hypothesis.tolist()), NAMES),
        (np.array(PAIRS), NAMES, [1.0] * len(NAMES)),
        ({"premise": FRAME.Premise.tolist(), "hypothesis": FRAME.Hypothesis.tolist()}, NUMBERS),
        FRAME.to_dict("list"),
    ],
)
def test_datasets_of_every_shape_give_the_same_examples(columns, batch_size):
    dataset = tf.data.Dataset.from_tensor_slices(columns)
    *parts, size = unpacked(dataset.batch(batch_size) if batch_size else dataset)
    examples = given_examples(LABELS, *parts)
    assert [(pair.evidence, pair.statement) for pair in examples.pairs] == PAIRS
    assert (examples.targets.tolist(), size) == (NUMBERS, batch_size)


def test_labels_are_names_or_positions_and_rows_without_one_are_skipped():
    written = ["SUPPORTS", 2, -1, float("nan"), np.int64(1)]
    assert given_examples(
        ["entailment", "neutral", "contradiction"], PAIRS[:5], written
    ).targets.tolist() == [0, 2, 1]
    assert given_examples(["-1", "1", "2"], PAIRS[:3], [1, 2.0, -1]).targets.tolist() == [1, 2, 0]


def test_mistakes_are_named(fitted, tiny_ranker):
    classifier, from_preset = fitted[0], zoo.TextPairClassifier.from_preset
    for call, message in [
        (lambda: classifier.fit(PAIRS), "No row has a label"),
        (lambda: classifier.fit(PAIRS, NAMES[1:]), "one value for each of the 30 rows"),
        (lambda: classifier.fit(PAIRS[:2], ["favor", "agianst"]), "input:2: unknown label.*mean against"),
        (lambda: classifier.fit(FRAME.replace("none", np.nan)), "keep_default_na"),
        (lambda: classifier.fit(["a text"], [0]), "two texts"),
        (lambda: classifier.fit([("a", "dog " * 300)], [0]), "sequence_length"),
        (lambda: classifier.fit(tf.data.Dataset.from_tensors("a").repeat()), "for ever"),
        (lambda: from_preset(tiny_ranker), "no classes of its own"),
        (lambda: from_preset(tiny_ranker, ["yes", "Yes"]), "each once"),
    ]:
        with pytest.raises(zoo.UserError, match=message):
            call()
