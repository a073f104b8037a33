"""What a loaded model of any family can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

import numpy as np

from zoo.data.pairs import Pair, body_files, read_pairs
from zoo.data.writers import Record, Writer
from zoo.errors import UserError
from zoo.metrics.classification import Confusion
from zoo.runtime.scorer import Rescore
from zoo.settings import Settings
from zoo.settings.common import Family


class Result(Protocol):
    def to_record(self) -> Record:
        """Its row in an output file."""

    def to_text(self) -> str:
        """What the terminal shows."""


Item = TypeVar("Item")
Answer = TypeVar("Answer", bound=Result)


class Predictor(ABC, Generic[Item, Answer]):
    family: Family
    fingerprint: str = ""
    """Changes whenever its answers could. `open_model` sets it."""
    exports: Mapping[str, Writer] = {}
    """Writers of the family's own output formats, by suffix."""

    def files_beside(self, path: Path) -> list[Path]:
        """The other files that `read(path)` finds by itself. As inputs, they must not be overwritten."""
        return []

    def configure(self, settings: Settings) -> Any:
        """Take the settings that apply at prediction time, and give their values for the fingerprint."""

    def check(self, item: Item) -> None:
        """Refuse, cheaply, an input that `predict` would refuse."""

    @abstractmethod
    def parse(self, texts: Sequence[str]) -> Item:
        """One input from its texts, in the family's customary order."""

    @abstractmethod
    def read(self, path: Path, entities: Path | None = None) -> Iterator[Item]:
        """One input for each row of a file."""

    @abstractmethod
    def predict(self, items: Iterable[Item | Sequence[str]]) -> list[Answer]:
        """One answer for each input, in order. An input is a record, or the texts that `parse` takes."""


@dataclass(frozen=True)
class Prediction:
    label: str
    probabilities: dict[str, float]
    id: str | int | None = None
    sentences: tuple[str, ...] | None = None
    """What was read, if the model reads only part of the evidence."""

    @classmethod
    def of(cls, labels: Sequence[str], logits: np.ndarray, pair: Pair) -> "Prediction":
        chances = softmax(logits)
        return cls(labels[int(chances.argmax())], dict(zip(labels, chances.tolist(), strict=True)), pair.id)

    def to_record(self) -> Record:
        record = {"id": self.id, "predicted_label": self.label, "probabilities": rounded(self.probabilities)}
        return record if self.sentences is None else record | {"sentences": list(self.sentences)}

    def to_text(self) -> str:
        read = (f"\n  read: {sentence}" for sentence in self.sentences or ())
        return f"{self.label}  ({describe_probabilities(self.probabilities)}){''.join(read)}"


class PairPredictor(Predictor[Pair, Answer]):
    """A model of a statement and its evidence."""

    order: tuple[str, str] = ("premise", "hypothesis")
    """What the family calls its two texts, in its customary order."""
    statement_first = False

    def parse(self, texts: Sequence[str]) -> Pair:
        if isinstance(texts, str) or len(texts) != 2:
            raise UserError('This model takes two texts: "{}" "{}".'.format(*self.order))
        statement, evidence = texts if self.statement_first else texts[::-1]
        return Pair(statement.strip(), evidence.strip())

    def read(self, path: Path, entities: Path | None = None) -> Iterator[Pair]:
        return read_pairs(path)

    def files_beside(self, path: Path) -> list[Path]:
        return body_files(path)

    def predict(self, items: Iterable[Pair | Sequence[str]]) -> list[Answer]:
        pairs = [item if isinstance(item, Pair) else self.parse(item) for item in items]
        return self.answer(pairs) if pairs else []

    @abstractmethod
    def answer(self, pairs: Sequence[Pair]) -> list[Answer]: ...


class PairClassifier(PairPredictor[Prediction]):
    """A subclass gives `labels` and `logits`."""

    labels: tuple[str, ...]

    @abstractmethod
    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        """[pairs, labels]; log-probabilities will do."""

    def pieces(self, statement: str, evidence: str) -> list[str]:
        """The evidence in as many overlapping pieces as it takes for this model to read all of it."""
        return [evidence]

    def rescoring(self, rescore: Rescore) -> Self:
        """This model, for a caller that knows better than it does which answers are worth float32."""
        return self

    def answer(self, pairs: Sequence[Pair]) -> list[Prediction]:
        rows = zip(self.logits(pairs), pairs, strict=True)
        return [Prediction.of(self.labels, logits, pair) for logits, pair in rows]

    def confusion(self, pairs: Sequence[Pair]) -> Confusion:
        """Against the pairs' own labels."""
        predicted = [prediction.label for prediction in self.predict(pairs)]
        return Confusion.of([pair.label for pair in pairs], predicted, self.labels)


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits.astype(np.float64) - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def rounded(probabilities: dict[str, float]) -> dict[str, Any]:
    return {label: round(value, 7) for label, value in probabilities.items()}


def describe_probabilities(probabilities: dict[str, float]) -> str:
    return ", ".join(f"{label} {value:.3f}" for label, value in probabilities.items())
