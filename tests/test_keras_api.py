"""Every loaded predictor's Keras model and preprocessor."""

from pathlib import Path

import keras
import numpy as np
import pytest

import zoo
from zoo.data.pairs import Pair

STORED = Path(__file__).parent / "stored"
ROWS = [("A dog runs across a wet field.", "An animal is outside."), ("A cat.", "The cat isn't in Paris.")]


@pytest.mark.parametrize("name", ["nli", "fever", "hub"])
def test_the_model_gives_the_predictors_logits(name, tiny_nli):
    predictor = zoo.load(tiny_nli if name == "hub" else STORED / name, exact=True)
    assert isinstance(predictor.model, keras.Model) and predictor.model is predictor.model
    expected = predictor.logits([predictor.parse(row) for row in ROWS])
    np.testing.assert_allclose(predictor.model(predictor.preprocessor(ROWS)), expected, atol=1e-4)


def test_the_two_stages_of_a_stance_model_are_one_keras_model():
    stance, pairs = zoo.load(STORED / "stance"), [Pair(*row) for row in ROWS]
    assert isinstance(stance.preprocessor, zoo.StancePreprocessor)
    stance.model.save("stance.keras")
    outputs = keras.saving.load_model("stance.keras")(stance.preprocessor(ROWS))
    for stage in stance.preprocessor.stages:
        np.testing.assert_allclose(outputs[stage.name]["label"], stage.run(pairs, False)[0], atol=1e-5)
    assert sorted(outputs) == ["relatedness", "stance"]


def test_a_taggers_model_gives_its_potentials():
    tagger, rows = zoo.load(STORED / "lorem"), [("Ada was born in London.", "Ada", "London")]
    assert isinstance(tagger.preprocessor, zoo.RelationPreprocessor)
    expected = tagger.taggers["en"].potentials([tagger.resolved(tagger.parse(rows[0]))])
    np.testing.assert_allclose(tagger.model(tagger.preprocessor(rows)), expected, atol=1e-2)
    with pytest.raises(zoo.UserError, match="input:1: .*Paris"):
        tagger.preprocessor([("Ada was born in London.", "Ada", "Paris")])


def test_a_word_preprocessor_gives_a_new_model_its_pretrained_vectors():
    Path("vectors.txt").write_text("dog 1 2\nmoon 3 4\n")
    words = zoo.WordPreprocessor.from_rows(ROWS, "vectors.txt")
    embed = zoo.models.build_cbow(words.vocabulary_size, 2, 2).get_layer("embed")
    embed.set_vectors(words.embedding_matrix())
    assert np.array(embed(words([("Dog moon qqq", "")])["premise"])).tolist() == [[[1, 2], [3, 4], [0, 0]]]
