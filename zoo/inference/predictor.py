"""What a loaded model of any family can do."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

import numpy as np

from zoo.data.given_pairs import PairParser
from zoo.data.labels import translate
from zoo.data.pairs import Pair
from zoo.data.writers import Record
from zoo.inference.engine.scorer import Rescore
from zoo.inference.preprocessors import Preprocessor
from zoo.settings import Settings
from zoo.settings.common import Family

if TYPE_CHECKING:
    import keras


class Result(Protocol):
    def to_record(self) -> Record:
        """Its row in an output file."""

    def to_text(self) -> str:
        """What the terminal shows."""


# What a classifier says of a piece of evidence that has no bearing on the statement.
UNDECIDED = ("neutral", "not_entailment", "unrelated", "none", "other", "irrelevant")

Item = TypeVar("Item")
Answer = TypeVar("Answer", bound=Result)


class Predictor(ABC, Generic[Item, Answer]):
    family: Family
    fingerprint: str = ""
    """Changes whenever its answers could. `open_model` sets it."""
    trained_with: Mapping[str, Any] = {}
    """The settings of its training, if it is a saved model. `open_model` sets them."""

    @property
    def model(self) -> "keras.Model":
        """The Keras model, in float32. It is built on first use: `predict` may not need TensorFlow at all."""
        raise NotImplementedError

    @property
    def preprocessor(self) -> Preprocessor:
        """From the rows that `predict` takes to the inputs of `model`."""
        raise NotImplementedError

    def configure(self, settings: Settings) -> Any:
        """Take the settings that apply at prediction time, and give their values for the fingerprint."""

    def check(self, item: Item) -> None:
        """Refuse, cheaply, an input that `predict` would refuse."""

    @abstractmethod
    def parse(self, texts: Sequence[str]) -> Item:
        """One input from its texts, in the family's customary order."""

    @abstractmethod
    def predict(self, items: Iterable[Any]) -> list[Answer]:
        """One answer for each input, in order.

        An input is a record, the texts that `parse` takes, or a mapping with the column names of a file.
        A data frame, or a mapping of lists, gives an input for each of its rows.
        """


@dataclass(frozen=True)
class Prediction:
    label: str
    probabilities: dict[str, float]
    id: str | int | None = None
    sentences: tuple[str, ...] | None = None
    """What was read, if the model reads only part of the evidence."""

    @classmethod
    def of(cls, labels: Sequence[str], logits: np.ndarray, pair: Pair) -> "Prediction":
        scores = softmax(logits)
        return cls(labels[int(scores.argmax())], dict(zip(labels, scores.tolist(), strict=True)), pair.id)

    def to_record(self) -> Record:
        record = {"id": self.id, "predicted_label": self.label, "probabilities": rounded(self.probabilities)}
        return record if self.sentences is None else record | {"sentences": list(self.sentences)}

    def to_text(self) -> str:
        read = (f"\n  read: {sentence}" for sentence in self.sentences or ())
        return f"{self.label}  ({describe_probabilities(self.probabilities)}){''.join(read)}"


class PairPredictor(PairParser, Predictor[Pair, Answer]):
    """A model of a statement and its evidence."""

    reads_all = True

    def at_training_length(self) -> Self:
        """This model, cutting long texts as training did. Published scores of test sets are made so."""
        other = copy.copy(self)
        other.reads_all = False
        return other

    def predict(self, items: Iterable[Any]) -> list[Answer]:
        pairs = self.pairs(items)
        return self.answer(pairs) if pairs else []

    def pieces(self, statement: str, evidence: str) -> list[str]:
        """The evidence in as many overlapping pieces as it takes for this model to read all of it."""
        return [evidence]

    def logits_by_piece(
        self,
        pairs: Sequence[Pair],
        logits: Callable[[Sequence[Pair]], np.ndarray],
        pieces: Callable[[str, str], list[str]] | None = None,
    ) -> list[np.ndarray]:
        """For each pair, [pieces of its evidence, outputs]."""
        if not self.reads_all:
            return list(logits(pairs)[:, None])
        split = [(pieces or self.pieces)(pair.statement, pair.evidence) or [""] for pair in pairs]
        found = logits(
            [Pair(pair.statement, each) for pair, own in zip(pairs, split, strict=True) for each in own]
        )
        return np.split(found, np.cumsum([len(own) for own in split[:-1]], dtype=int))

    @abstractmethod
    def answer(self, pairs: Sequence[Pair]) -> list[Answer]: ...


class PairClassifier(PairPredictor[Prediction]):
    """A subclass gives `labels` and `logits`."""

    labels: tuple[str, ...]

    @abstractmethod
    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        """[pairs, labels]; log-probabilities will do."""

    def label_map(self, settings: Settings) -> dict[str, str]:
        """For reading a test file: the LABEL_MAP of its training, and over it that of these settings."""
        return dict(self.trained_with.get("LABEL_MAP") or {}) | (settings.common.LABEL_MAP or {})

    def rescoring(self, rescore: Rescore) -> Self:
        """This model, with another rule for which answers are scored again in float32."""
        return self

    def answer(self, pairs: Sequence[Pair]) -> list[Prediction]:
        return self.strongest(pairs, self.logits_by_piece(pairs, self.logits))

    def strongest(self, pairs: Sequence[Pair], by_piece: Sequence[np.ndarray]) -> list[Prediction]:
        """For each pair, the answer of the window with the highest probability for a label not UNDECIDED."""
        sides = [translate(label, UNDECIDED) is None for label in self.labels]
        return [
            Prediction.of(self.labels, logits[(softmax(logits) * sides).max(axis=1).argmax()], pair)
            for logits, pair in zip(by_piece, pairs, strict=True)
        ]


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits.astype(np.float64) - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def rounded(probabilities: dict[str, float]) -> dict[str, Any]:
    return {label: round(value, 7) for label, value in probabilities.items()}


def describe_probabilities(probabilities: dict[str, float]) -> str:
    return ", ".join(f"{label} {value:.3f}" for label, value in probabilities.items())
