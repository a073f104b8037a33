"""Grounding checkpoints as predictors: two-class ones with a format of their own, and token-level ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from zoo.data.labels import translate
from zoo.data.pairs import Pair
from zoo.errors import UserError
from zoo.inference.input_formats import InputFormat, known_format
from zoo.inference.predictor import softmax
from zoo.inference.preprocessors import Preprocessor, not_empty
from zoo.inference.transformer import TransformerClassifier
from zoo.saving.checkpoint import Checkpoint
from zoo.text.subwords import EncodedPair, pad

ENTAILMENT, NOT_ENTAILMENT = "entailment", "not_entailment"


class GroundingClassifier(TransformerClassifier):
    """Says whether the evidence supports a statement, reading both in the checkpoint's own format."""

    def __init__(
        self, checkpoint: Checkpoint, input_format: InputFormat, supported: int, exact: bool
    ) -> None:
        labels = [ENTAILMENT if number == supported else NOT_ENTAILMENT for number in range(2)]
        super().__init__(checkpoint, labels, exact)
        self.input_format, self.supported = input_format, supported

    @property
    def preprocessor(self) -> Preprocessor:  # type: ignore[override]
        return _FormatPreprocessor(self)

    def encode(self, pair: Pair, question: str = "") -> EncodedPair:
        return self.input_format.encode(self.scorer.tokenizer, pair.statement, pair.evidence, question)

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        return self.scorer.rescored(list(map(self.encode, pairs)), self._rescore)

    def check(self, item: Pair) -> None:
        self.input_format.room(self.scorer.tokenizer, item.statement)

    def pieces(self, statement: str, evidence: str, question: str = "") -> list[str]:
        tokenizer = self.scorer.tokenizer
        return tokenizer.windows(evidence, self.input_format.room(tokenizer, statement, question))


class TokenGroundingClassifier(GroundingClassifier):
    """Scores each token of the statement, which is as well supported as its weakest token."""

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        weakest = np.array([each.min(initial=1) for each in self.token_support(pairs, [""] * len(pairs))])
        columns = np.column_stack([weakest if label == ENTAILMENT else 1 - weakest for label in self.labels])
        return np.log(np.maximum(columns, np.finfo("float32").tiny))

    def token_support(self, pairs: Sequence[Pair], questions: Sequence[str]) -> list[np.ndarray]:
        """For each pair, the probability that each of its statement's `token_spans` is supported."""
        tokenizer, encoded = self.scorer.tokenizer, list(map(self.encode, pairs, questions))
        claims = tokenizer.tokens(pair.statement for pair in pairs)
        # The statement comes last, before the closing special tokens.
        ends = [len(each.token_ids) - len(tokenizer.template[-1][1]) for each in encoded]
        return [
            softmax(logits[end - len(claim) : end])[:, self.supported]
            for logits, claim, end in zip(
                self.scorer.rescored(encoded, self._rescore), claims, ends, strict=True
            )
        ]


@dataclass(frozen=True)
class _FormatPreprocessor(Preprocessor):
    classifier: GroundingClassifier

    def __call__(self, rows: Iterable[Any]) -> dict[str, np.ndarray]:
        return pad(not_empty(list(map(self.classifier.encode, self.classifier.pairs(rows)))))


def grounding_classifier(
    checkpoint: Checkpoint, given: Sequence[str] | None, exact: bool
) -> GroundingClassifier | None:
    """None for a checkpoint that reads plain pairs. `given` names the classes if the checkpoint does not."""
    own = checkpoint.token_labels or checkpoint.labels
    known = known_format(checkpoint) if len(own) == 2 and not checkpoint.is_own_export else None
    if not (known or checkpoint.token_labels):
        return None
    names = given if given and checkpoint.has_unnamed_classes else own
    supported = supported_class(names)
    if supported is None and known and names is own:
        supported = known.supported
    if supported is None or len(own) != 2:
        if not checkpoint.has_unnamed_classes:
            raise UserError(
                f"{checkpoint.name} tags tokens as {', '.join(own[:3])} and so on, and judges no pairs. "
                "An entity tagger serves `run --model TAGGER --text FILE`, and TokenClassifier in Python."
            )
        raise UserError(
            f"{checkpoint.name} does not name its {len(own)} classes. If there are two, look up their "
            "order and give it, as in --set CHECKPOINT_LABELS=supported,unsupported."
        )
    kind = TokenGroundingClassifier if checkpoint.token_labels else GroundingClassifier
    return kind(checkpoint, known or InputFormat(), supported, exact)


def supported_class(labels: Sequence[str]) -> int | None:
    """Of two classes, the one that means supported, if just one does."""
    found = [number for number, label in enumerate(labels) if translate(label, [ENTAILMENT])]
    return found[0] if len(labels) == 2 and len(found) == 1 else None
