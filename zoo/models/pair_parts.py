"""What every word-level pair model shares: its inputs, its embeddings and its output layer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import keras
from keras import ops

from zoo.models.bidirectional_lstm import BidirectionalLstm
from zoo.models.pair_layers import Tensor, WordEmbedding

SIDES = ("premise", "hypothesis")


@dataclass
class PairParts:
    """A builder makes one of these from its arguments, starts with `embed` and ends with `classify`.

    Sentences travel as lists of two tensors, the premise first. The model takes a dictionary of two int32
    arrays of word ids, with zeros as padding on the right, and gives logits. `build_esim` describes the
    arguments.
    """

    vocabulary_size: int
    embedding_dim: int = 300
    hidden_dim: int = 300
    num_classes: int = 3
    shared_encoders: bool = False
    projection: bool = False
    dropout: float = 0.5
    train_embeddings: bool = True
    num_frozen_words: int = 0
    init_stddev: float | None = 0.1

    def __post_init__(self) -> None:
        self.inputs = {side: keras.Input((None,), dtype="int32", name=side) for side in SIDES}
        self.masks = [ops.cast(ops.not_equal(ids, 0), "float32") for ids in self.inputs.values()]

    def embed(self) -> list[Tensor]:
        sizes = self.vocabulary_size, self.embedding_dim, self.num_frozen_words
        embedding = WordEmbedding(*sizes, trainable=self.train_embeddings, name="embed")
        return [self.drop(embedding(ids)) for ids in self.inputs.values()]

    def encode(self, sentences: Sequence[Tensor], name: str) -> list[Tensor]:
        """A BiLSTM for each sentence, or with `shared_encoders` one for both."""
        if self.shared_encoders:
            encoders = [BidirectionalLstm(self.hidden_dim, name=name)] * 2
        else:
            encoders = [BidirectionalLstm(self.hidden_dim, name=f"{name}_{side}") for side in SIDES]
        return [encoder(*each) for encoder, *each in zip(encoders, sentences, self.masks, strict=True)]

    def pool(self, pooling: Callable[[Tensor, Tensor], Tensor], sentences: Sequence[Tensor]) -> list[Tensor]:
        return [pooling(states, mask) for states, mask in zip(sentences, self.masks, strict=True)]

    def dense(self, activation: str | None, name: str, units: int | None = None) -> keras.layers.Dense:
        initializers = {
            f"{weight}_initializer": keras.initializers.RandomNormal(stddev=self.init_stddev)
            for weight in ("kernel", "bias")
            if self.init_stddev
        }
        return keras.layers.Dense(units or self.hidden_dim, activation, name=name, **initializers)

    def drop(self, values: Tensor) -> Tensor:
        return keras.layers.Dropout(self.dropout)(values)

    def classify(self, features: Tensor, name: str) -> keras.Model:
        logits = self.dense(None, "classify", self.num_classes)(self.drop(features))
        return keras.Model(self.inputs, logits, name=name)
