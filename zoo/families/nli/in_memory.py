"""Running and saving a transformer classifier that is being trained in Python."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import keras
import numpy as np

from zoo.data.pairs import Pair
from zoo.errors import UserError
from zoo.families.nli.predict import NETWORK, TRANSFORMER
from zoo.inference.engine.batches import batches
from zoo.inference.predictor import PairClassifier
from zoo.inference.preprocessors import SubwordPreprocessor
from zoo.models.inference import forward
from zoo.saving.manifest import Origin
from zoo.saving.saved_model import is_saved_model
from zoo.saving.saved_transformer import tokenizer_name
from zoo.settings import load_settings
from zoo.training.run import start_run

BATCH_TOKENS = 4096


@dataclass(frozen=True)
class TaskConfig:
    """What a `TextPairClassifier` holds besides its weights."""

    preset: str
    labels: tuple[str, ...]
    sequence_length: int
    max_length: int
    """The most tokens that the encoder can read."""
    arguments: dict[str, Any]
    """Those of `build_transformer`."""
    tokenizer_json: str = field(repr=False)
    origins: list[dict[str, Any]]
    """The fields of each `Origin` that the model card credits."""


class InMemoryClassifier(PairClassifier):
    """Answers as the saved model would, with the weights as they are now."""

    family = "nli"

    def __init__(self, model: keras.Model, task: TaskConfig) -> None:
        self.labels, self._forward = task.labels, forward(model)
        self._tokenizer = SubwordPreprocessor(task.tokenizer_json, task.max_length).tokenizer

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        encoded = self._tokenizer.encode([(pair.statement, pair.evidence) for pair in pairs])
        logits = np.empty((len(pairs), len(self.labels)), np.float32)
        for rows, batch in batches(encoded, BATCH_TOKENS, self._tokenizer.max_length):
            logits[rows] = self._forward(batch)
        return logits

    def pieces(self, statement: str, evidence: str) -> list[str]:
        return self._tokenizer.windows(evidence, self._tokenizer.room(statement))


def write_model(folder: Path, model: keras.Model, task: TaskConfig, overwrite: bool) -> None:
    """As the saved model that `factzoo train nli` would write for a transformer."""
    flags = {"NLI_MODEL": TRANSFORMER, "NLI_ENCODER": task.preset, "NLI_MAX_TOKENS": task.sequence_length}
    settings = load_settings(flags={"FAMILY": "nli", **flags})
    if is_saved_model(folder) and not overwrite:
        raise UserError(f"{folder} already holds a model. Save to another folder, or give overwrite=True.")
    with start_run(settings, [], overwrite, folder) as run, run.saving(TRANSFORMER, task.labels) as draft:
        draft.origins = tuple(Origin(**fields) for fields in task.origins)
        # Saving drops a model's optimiser, so it gets another model with the same layers.
        draft.add_network(NETWORK, "transformer", task.arguments, keras.Model(model.input, model.output))
        draft.file(tokenizer_name(NETWORK)).write_text(task.tokenizer_json, encoding="utf-8")
        draft.details |= {f"{NETWORK}_max_length": task.max_length, "trained_in_python": True}
