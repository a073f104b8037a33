"""Training CBOW, the BiLSTM, ESIM or any other word-level pair model, by the MultiNLI baselines' rules."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from zoo.data.batching import bucketed_batches
from zoo.data.vectors import WordVectors
from zoo.data.word_pairs import Vocabulary, WordPairs
from zoo.families.nli.corpora import NliData
from zoo.families.nli.predict import NETWORK, VOCABULARY, word_logits
from zoo.progress import log
from zoo.saving.draft import Draft
from zoo.settings import Settings

if TYPE_CHECKING:
    from zoo.training.loop import TrainingSpec
    from zoo.training.state import TrainingState

LEARNING_RATE = 0.0004
EMBEDDING_SIZE = 300
LEAST_GAIN = 0.0004
PATIENCE, GENRE_PATIENCE = 30_000, 10_000
FIT_ROWS = 5000
FIT = "training rows' accuracy"
PLATEAU_EPOCHS, PLATEAU_GAIN = 5, 0.0001


class WordTraining:
    def __init__(
        self, settings: Settings, data: NliData, vectors: WordVectors | None, batch_size: int
    ) -> None:
        import keras

        from zoo.models import catalog
        from zoo.models.inference import forward
        from zoo.training.adam import FusedAdam

        self.nli, self.common, self.data = settings.nli, settings.common, data
        self.batch_size = self.common.BATCH_SIZE or batch_size
        self.learning_rate = self.common.LEARNING_RATE or LEARNING_RATE
        self.vocabulary = Vocabulary.of(data.pairs, vectors)
        self.pairs, self.validation = (
            WordPairs(pairs, self.vocabulary, self.nli.NLI_SEQUENCE_LENGTH)
            for pairs in (data.pairs, data.validation)
        )
        self.targets = data.targets
        log.info(
            "%d training pairs, of which %d are cut to NLI_SEQUENCE_LENGTH; %d words.",
            len(self.pairs),
            self.pairs.cut,
            self.vocabulary.seen,
        )
        embedding_dim = vectors.embedding_dim if vectors else self.nli.NLI_EMBEDDING_SIZE or EMBEDDING_SIZE
        config = {
            "vocabulary_size": len(self.vocabulary.words),
            "embedding_dim": embedding_dim,
            "hidden_dim": self.nli.NLI_HIDDEN_SIZE,
            "num_classes": len(data.labels),
            "shared_encoders": self.nli.NLI_SHARED_ENCODERS,
            "projection": self.nli.NLI_PROJECTION,
            "dropout": round(1 - self.nli.NLI_KEEP_RATE, 9),
            "train_embeddings": self.nli.NLI_TRAIN_EMBEDDINGS,
            "num_frozen_words": len(self.vocabulary.words) - self.vocabulary.seen,
            "init_stddev": self.nli.NLI_INITIAL_DEVIATION,
        }
        self.config = catalog.accepted(self.nli.NLI_MODEL, config)
        self.model = catalog.build(self.nli.NLI_MODEL, self.config)
        self.model.get_layer("embed").set_vectors(
            self.vocabulary.embeddings(vectors, embedding_dim, self.common.SEED)
        )
        self.model.compile(
            FusedAdam(self.learning_rate, epsilon=1e-8),
            keras.losses.SparseCategoricalCrossentropy(from_logits=True),
        )
        self._forward = forward(self.model)

    def spec(self) -> "TrainingSpec":
        from zoo.models.inference import padded_length
        from zoo.training.loop import TrainingSpec

        return TrainingSpec(
            batches=lambda random: bucketed_batches(
                self.data.epoch_rows(random), self.pairs.sort_keys, self.batch_size, random
            ),
            load=lambda rows: (self.pairs.batch(rows, padded_length), self.targets[rows]),
            validate=lambda: self.data.figures(word_logits(self._forward, self.validation)),
            monitor="accuracy",
            epochs=self.common.EPOCHS,
            seed=self.common.SEED,
            validate_every=self.nli.NLI_VALIDATE_EVERY,
            min_relative_delta=LEAST_GAIN,
            before_epoch=self._set_rate,
            should_stop=self._should_stop,
        )

    def save(self, draft: Draft) -> None:
        draft.add_network(NETWORK, self.nli.NLI_MODEL, self.config, self.model)
        draft.file(VOCABULARY).write_text(json.dumps(self.vocabulary.words), encoding="utf-8")
        draft.details["sequence_length"] = self.nli.NLI_SEQUENCE_LENGTH

    def _set_rate(self, state: "TrainingState") -> None:
        self.model.optimizer.learning_rate = self.learning_rate * self.nli.NLI_RATE_DECAY**state.epoch

    def _should_stop(self, state: "TrainingState") -> bool:
        rows = np.arange(min(FIT_ROWS, len(self.data.sets[0])))
        right = word_logits(self._forward, self.pairs, rows).argmax(axis=1) == self.targets[rows]
        # Kept in the history, so that a resumed run stops where an unbroken one would.
        state.history[-1][FIT] = float(right.mean())
        log.info("Accuracy on the first %d training rows: %.4f", len(rows), right.mean())
        patience = self.nli.NLI_PATIENCE or (GENRE_PATIENCE if self.nli.NLI_GENRE else PATIENCE)
        # A small set can take many epochs to get past one answer for everything. That is no plateau.
        majority = np.bincount(self.targets[rows]).max() / len(rows)
        fits = [entry[FIT] for entry in state.history if entry.get(FIT, 0) > majority]
        reason = reason_to_stop(fits, state.step - int(state.best["step"]), patience)
        if reason:
            log.info("Stopping: %s.", reason)
        return reason is not None


def reason_to_stop(training_accuracies: Sequence[float], steps_since_best: int, patience: int) -> str | None:
    """Asked at the end of an epoch, with each epoch's accuracy on training rows."""
    if steps_since_best > patience:
        return f"the best checkpoint is {steps_since_best} steps old"
    recent = training_accuracies[-PLATEAU_EPOCHS:]
    if len(recent) == PLATEAU_EPOCHS and sum(recent) / len(recent) < min(recent) * (1 + PLATEAU_GAIN):
        return f"training accuracy has stood still for {PLATEAU_EPOCHS} epochs"
    return None
