"""The fitted heads, run in NumPy so that checking starts without TensorFlow.

`zoo.models.grounding_head` is the model that was fitted, and a test holds the two to the same results.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from zoo.checker.features import FeatureNames, Features
from zoo.files import checksum
from zoo.inference.predictor import PairClassifier
from zoo.inference.presets import PRESETS
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.saved_transformer import SavedTransformer

FOLDER = Path(__file__).with_name("heads")
# The first reads the default verifier's hidden states. The second needs only logits.
WITH_STATES, WITH_LOGITS = "verifier.safetensors", "any_nli.safetensors"
# In a trained verifier's manifest: the revision of the preset, if its head still suits the hidden states.
STATES_DETAIL = "head_revision"
LAYERS = ("word_hidden", "word_output", "claim_hidden", "claim_output")


@dataclass(frozen=True)
class HeadSettings:
    """Fitted on held-out predictions."""

    company_weight: float = 0.0
    """What the logarithm of a text's number of claims adds to each one's logit for SUPPORTS."""
    score_scale: float = 1.0
    """Turns a claim's lead for SUPPORTS into the log-odds of its score."""
    word_margin: float = 1.0
    """A word is marked if its logit is this near the worst word's."""
    settled_lead: float | None = None
    """A claim that leads by this for SUPPORTS on its core or its passage alone is read no further."""


@dataclass(frozen=True)
class Head:
    """An ensemble. Each layer's `kernel` and `bias` has the members along its first axis."""

    weights: Mapping[str, np.ndarray]
    settings: HeadSettings = HeadSettings()
    fingerprint: str = ""
    names: FeatureNames | None = None
    """The features that it was fitted on."""

    @classmethod
    def load(cls, path: Path) -> "Head":
        with safe_open(path, "numpy") as file:
            weights = {name: file.get_tensor(name).astype("float32") for name in file.keys()}  # noqa: SIM118
            settings, names = (
                json.loads(file.metadata().get(key, "null")) for key in ("settings", "features")
            )
        return cls(
            weights, HeadSettings(**settings), checksum(path), names and FeatureNames(*map(tuple, names))
        )

    def save(self, path: Path) -> None:
        halved = {name: np.ascontiguousarray(values, "float16") for name, values in self.weights.items()}
        save_file(
            halved, path, {"settings": json.dumps(asdict(self.settings)), "features": json.dumps(self.names)}
        )

    @property
    def reads_states(self) -> bool:
        return "projection" in self.weights

    def reduced(self, features: Features) -> np.ndarray:
        """The states along their principal components: [1 + words, state_dim]."""
        if not self.reads_states or features.states is None:
            return np.zeros((1 + len(features.words), 0), "float32")
        return (features.states - self.weights["mean"]) @ self.weights["projection"]

    def __call__(self, features: Features) -> tuple[np.ndarray, np.ndarray]:
        """The logits of FEVER_LABELS, and of each word's being unsupported."""
        features = features.only(self.names)
        states = self.reduced(features)
        words = np.maximum(0, self._dense("word_hidden", features.words, states[1:]))
        faults = self._dense("word_output", features.words, words)
        share = (1 + np.tanh(faults / 2)).mean(axis=1, keepdims=True) / 2
        worst = features.claim[None], faults.max(axis=1, keepdims=True), share
        pooled = states[:1], words.max(axis=1, keepdims=True), words.mean(axis=1, keepdims=True)
        hidden = np.maximum(0, self._dense("claim_hidden", *worst, *pooled))
        return self._dense("claim_output", *worst, hidden).mean(axis=0)[0], faults.mean(axis=0)[:, 0]

    def _dense(self, name: str, *inputs: np.ndarray) -> np.ndarray:
        kernel = self.weights[f"{name}.kernel"]
        joined = np.concatenate(
            [np.broadcast_to(each, (len(kernel), *each.shape[-2:])) for each in inputs], -1
        )
        return joined @ kernel + self.weights[f"{name}.bias"][:, None]


def open_head(verifier: PairClassifier) -> Head:
    """Hidden states mean something only for the checkpoint that the head was fitted on, or one near it."""
    if len(verifier.labels) == 2:
        return Head({})  # Its own probability is the score.
    source = getattr(verifier, "source", None)
    is_default = isinstance(source, Checkpoint) and source.folder.name == PRESETS["verifier"].revision
    if isinstance(source, SavedTransformer):
        is_default = source.saved.manifest.details.get(STATES_DETAIL) == PRESETS["verifier"].revision
    return Head.load(FOLDER / (WITH_STATES if is_default else WITH_LOGITS))
