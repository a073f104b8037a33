"""The Enhanced Sequential Inference Model of Chen et al. (2017), without the TreeLSTM."""

from typing import Any

import keras

from zoo.models.pair_layers import SoftAlignment, compare, masked_max, masked_mean
from zoo.models.pair_parts import PairParts


def build_esim(**config: Any) -> keras.Model:
    """The MultiNLI baseline's shape. With `projection` and `shared_encoders` it is Chen et al.'s own."""
    parts = PairParts(**config)
    encoded = parts.encode(parts.embed(), "encode")
    *aligned, _ = SoftAlignment(name="align")(*encoded, *parts.real)
    enhanced = [compare(states, other) for states, other in zip(encoded, aligned, strict=True)]
    if parts.projection:
        project = parts.dense("relu", "project")
        enhanced = [parts.drop(project(states)) for states in enhanced]
    composed = parts.encode(enhanced, "compose")
    pooled = keras.ops.concatenate(
        [*parts.pool(masked_mean, composed), *parts.pool(masked_max, composed)], -1
    )
    return parts.classify(parts.dense("tanh", "hidden")(pooled), "esim")
