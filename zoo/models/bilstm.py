"""The BiLSTM sentence encoder of Williams et al. (2018)."""

from typing import Any

import keras

from zoo.models.pair_layers import compare, masked_mean
from zoo.models.pair_parts import PairParts


def build_bilstm(**config: Any) -> keras.Model:
    parts = PairParts(**config)
    encoded = parts.encode(parts.embed(), "encode")
    features = compare(*parts.pool(masked_mean, encoded))
    return parts.classify(parts.dense("relu", "hidden")(features), "bilstm")
