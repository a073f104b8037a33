"""The continuous bag of words of Williams et al. (2018)."""

import keras

from zoo.models.pair_layers import compare, masked_sum
from zoo.models.pair_parts import PairParts


def build_cbow(
    vocabulary_size: int,
    embedding_dim: int = 300,
    hidden_dim: int = 300,
    num_classes: int = 3,
    *,
    dropout: float = 0.5,
    train_embeddings: bool = True,
    num_frozen_words: int = 0,
    init_stddev: float | None = 0.1,
) -> keras.Model:
    """The sum of each sentence's word vectors, compared by three ReLU layers.

    It maps the word ids `premise` and `hypothesis`, each [batch, length] and padded with zeros, to logits.

    Args:
        vocabulary_size: The number of word ids, including 0, which is padding.
        embedding_dim: The size of a word vector.
        hidden_dim: The units of each ReLU layer.
        num_classes: The number of logits.
        dropout: The rate after the embeddings and before the output layer.
        train_embeddings: False freezes all the word vectors.
        num_frozen_words: The vectors of this many last ids are frozen in any case. See `WordEmbedding`.
        init_stddev: Dense layers start from a normal distribution of this deviation. None: Glorot uniform.

    Example:
        >>> model = build_cbow(vocabulary_size=100, embedding_dim=8, hidden_dim=8)
        >>> model({"premise": np.array([[5, 9, 2]]), "hypothesis": np.array([[5, 7, 0]])}).shape[-1]
        3
    """
    parts = PairParts(
        vocabulary_size,
        embedding_dim,
        hidden_dim,
        num_classes,
        dropout=dropout,
        train_embeddings=train_embeddings,
        num_frozen_words=num_frozen_words,
        init_stddev=init_stddev,
    )
    features = compare(*parts.pool(masked_sum, parts.embed()))
    for number in (1, 2, 3):
        features = parts.dense("relu", f"hidden_{number}")(features)
    return parts.classify(features, "cbow")
