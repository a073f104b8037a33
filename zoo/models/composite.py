"""The several networks of one predictor, as one Keras model."""

from collections.abc import Mapping

import keras


def side_by_side(models: Mapping[str, keras.Model]) -> keras.Model:
    """A model whose layers, inputs and outputs are those models and theirs, by name. It shares their weights.

    A single model stays as it is.
    """
    if len(models) == 1:
        return next(iter(models.values()))
    inputs = {
        name: {
            key: keras.Input(batch_shape=tensor.shape, dtype=tensor.dtype, name=f"{name}_{key}")
            for key, tensor in model.input.items()
        }
        for name, model in models.items()
    }
    outputs = {
        name: keras.Model(model.input, model.output, name=name)(inputs[name])
        for name, model in models.items()
    }
    return keras.Model(inputs, outputs, name="side_by_side")
