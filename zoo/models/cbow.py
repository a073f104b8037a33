"""The continuous bag of words of Williams et al. (2018)."""

from typing import Any

import keras

from zoo.models.pair_layers import compare, masked_sum
from zoo.models.pair_parts import PairParts


def build_cbow(**config: Any) -> keras.Model:
    parts = PairParts(**config)
    features = compare(*parts.pool(masked_sum, parts.embed()))
    for number in (1, 2, 3):
        features = parts.dense("relu", f"hidden_{number}")(features)
    return parts.classify(features, "cbow")
