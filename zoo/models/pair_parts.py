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
    arrays of word numbers, with zeros as padding on the right, and gives logits.
    """

    seen_words: int
    unseen_words: int
    embedding_size: int
    hidden_size: int = 300
    classes: int = 3
    dropout: float = 0.5
    train_embeddings: bool = False
    shared_encoders: bool = False
    projection: bool = False
    initial_deviation: float | None = 0.1

    def __post_init__(self) -> None:
        self.inputs = {side: keras.Input((None,), dtype="int32", name=side) for side in SIDES}
        self.real = [ops.cast(ops.not_equal(ids, 0), "float32") for ids in self.inputs.values()]

    def embed(self) -> list[Tensor]:
        sizes = self.seen_words, self.unseen_words, self.embedding_size
        embedding = WordEmbedding(*sizes, trainable=self.train_embeddings, name="embed")
        return [self.drop(embedding(ids)) for ids in self.inputs.values()]

    def encode(self, sentences: Sequence[Tensor], name: str) -> list[Tensor]:
        """A BiLSTM for each sentence, or with `shared_encoders` one for both."""
        if self.shared_encoders:
            encoders = [BidirectionalLstm(self.hidden_size, name=name)] * 2
        else:
            encoders = [BidirectionalLstm(self.hidden_size, name=f"{name}_{side}") for side in SIDES]
        return [encoder(*each) for encoder, *each in zip(encoders, sentences, self.real, strict=True)]

    def pool(self, pooling: Callable[[Tensor, Tensor], Tensor], sentences: Sequence[Tensor]) -> list[Tensor]:
        return [pooling(states, real) for states, real in zip(sentences, self.real, strict=True)]

    def dense(self, activation: str | None, name: str, units: int | None = None) -> keras.layers.Dense:
        initializers = {
            f"{weight}_initializer": keras.initializers.RandomNormal(stddev=self.initial_deviation)
            for weight in ("kernel", "bias")
            if self.initial_deviation
        }
        return keras.layers.Dense(units or self.hidden_size, activation, name=name, **initializers)

    def drop(self, values: Tensor) -> Tensor:
        return keras.layers.Dropout(self.dropout)(values)

    def classify(self, features: Tensor, name: str) -> keras.Model:
        logits = self.dense(None, "classify", self.classes)(self.drop(features))
        return keras.Model(self.inputs, logits, name=name)
