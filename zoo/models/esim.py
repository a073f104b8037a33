"""The Enhanced Sequential Inference Model of Chen et al. (2017), without the TreeLSTM."""

import keras

from zoo.models.pair_layers import SoftAlignment, compare, masked_max, masked_mean
from zoo.models.pair_parts import PairParts


def build_esim(
    vocabulary_size: int,
    embedding_dim: int = 300,
    hidden_dim: int = 300,
    num_classes: int = 3,
    *,
    shared_encoders: bool = False,
    projection: bool = False,
    dropout: float = 0.5,
    train_embeddings: bool = True,
    num_frozen_words: int = 0,
    init_stddev: float | None = 0.1,
) -> keras.Model:
    """The MultiNLI baseline's ESIM. With `projection` and `shared_encoders` it is Chen et al.'s own.

    It maps the word ids `premise` and `hypothesis`, each [batch, length] and padded with zeros, to logits.

    Args:
        vocabulary_size: The number of word ids, including 0, which is padding.
        embedding_dim: The size of a word vector.
        hidden_dim: The units of each LSTM direction and dense layer.
        num_classes: The number of logits.
        shared_encoders: Whether both sentences go through the same LSTMs.
        projection: Whether a ReLU layer reduces the enhanced states before the second BiLSTM.
        dropout: The rate after the embeddings and before the output layer.
        train_embeddings: False freezes all the word vectors.
        num_frozen_words: The vectors of this many last ids are frozen in any case. See `WordEmbedding`.
        init_stddev: Dense layers start from a normal distribution of this deviation. None: Glorot uniform.

    Example:
        >>> model = build_esim(vocabulary_size=100, embedding_dim=8, hidden_dim=8)
        >>> model({"premise": np.array([[5, 9, 2]]), "hypothesis": np.array([[5, 7, 0]])}).shape[-1]
        3
    """
    parts = PairParts(
        vocabulary_size,
        embedding_dim,
        hidden_dim,
        num_classes,
        shared_encoders=shared_encoders,
        dropout=dropout,
        train_embeddings=train_embeddings,
        num_frozen_words=num_frozen_words,
        init_stddev=init_stddev,
    )
    encoded = parts.encode(parts.embed(), "encode")
    *aligned, _ = SoftAlignment(name="align")(*encoded, *parts.masks)
    enhanced = [compare(states, other) for states, other in zip(encoded, aligned, strict=True)]
    if projection:
        project = parts.dense("relu", "project")
        enhanced = [parts.drop(project(states)) for states in enhanced]
    composed = parts.encode(enhanced, "compose")
    pooled = [*parts.pool(masked_mean, composed), *parts.pool(masked_max, composed)]
    return parts.classify(parts.dense("tanh", "hidden")(keras.ops.concatenate(pooled, -1)), "esim")
