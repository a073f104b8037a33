"""A user's own correction to the head: a linear layer over its output, fitted by `factzoo calibrate`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO
from zoo.data.text_files import read_text
from zoo.errors import UserError
from zoo.files import writing_text
from zoo.inference.predictor import softmax
from zoo.inference.presets import PRESETS
from zoo.settings.verify import VerifySettings

FEWEST_LABELLED = 30
# The pull towards no correction. It keeps a small labelled set from overturning what a large one showed.
PRIOR_STRENGTH = 10.0
# The bias is the share of each label among the user's claims, which a few dozen already show.
BIAS_PRIOR_STRENGTH = 1.0

# First the log-probabilities from the head, and from the verifier for the passage and the best sentence.
FEATURES = (
    *(
        f"{source}_{label}"
        for source in ("head", "passage", "sentence")
        for label in ("supports", "refutes", "neither")
    ),
    *("relevance", "bias", "missing_words", "missing_names", "missing_quantities", "log_claims"),
)
# Version 1 held whole weights over eight of those features. What a user's labels added to these carries over.
_VERSION_1_FEATURES = FEATURES[3:11]
_VERSION_1_START = (
    (0.4958, 0.0607, 0.0655, 0.5795, 0.0952, 0.0423, -0.0151, -0.1306),
    (-0.0113, 0.3209, 0.0751, 0.0006, 0.4535, 0.1023, 0.0443, 0.0656),
    (0.0155, 0.1184, 0.3594, -0.0801, -0.0487, 0.3554, -0.0292, 0.065),
)
_VERSION_1_MODELS = ["cross-encoder/ms-marco-MiniLM-L6-v2", "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"]


class Labelled(NamedTuple):
    """A claim with one of FEVER_LABELS, or a text that is supported or not."""

    features: np.ndarray
    """[claims with evidence, FEATURES]"""
    label: str | bool
    lacks_evidence: bool


class Calibration(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format_version: Literal[2] = 2
    models: tuple[str, str]
    """The ranker and the verifier that it was fitted for."""
    weights: dict[str, tuple[float, float, float]] = {}
    """For each feature, what it adds to the logit of each of FEVER_LABELS."""
    without_evidence: Annotated[float, Field(ge=0.5, le=1)] = 0.9
    """The probability of NOT ENOUGH INFO when nothing relevant is found."""

    @field_validator("weights")
    @classmethod
    def _are_known(cls, weights: dict) -> dict:
        if not weights.keys() <= set(FEATURES):
            raise ValueError("unknown feature")
        return weights

    def logits(self, features: np.ndarray) -> np.ndarray:
        return features[..., :3] + features @ np.array(
            [self.weights.get(name, (0, 0, 0)) for name in FEATURES]
        )

    def fitted(self, examples: Sequence[Labelled], score_scale: float) -> "Calibration":
        """The correction that best fits these labels. A text's score is that of its weakest claim."""
        from scipy.optimize import minimize

        read = [each for each in examples if len(each.features) and not each.lacks_evidence]
        # In units of each feature's spread, so that the prior holds all of them alike.
        scales = np.maximum(
            1, np.vstack([np.zeros((1, len(FEATURES))), *(each.features for each in read)]).std(axis=0)
        )
        prior = np.array([[BIAS_PRIOR_STRENGTH if name == "bias" else PRIOR_STRENGTH] for name in FEATURES])
        prior = prior * scales[:, None] ** 2

        def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
            weights = flat.reshape(-1, 3)
            total, gradient = (prior * weights**2).sum() / 2, prior * weights
            for features, label, _ in read:
                value, row, slope = _loss(features[:, :3] + features @ weights, label, score_scale)
                total, gradient = total + value, gradient + np.outer(features[row], slope)
            return total, gradient.ravel()

        found = minimize(loss, np.zeros(3 * len(FEATURES)), jac=True, method="L-BFGS-B").x.reshape(-1, 3)
        unread = [each.label in (NOT_ENOUGH_INFO, False) for each in examples if each.lacks_evidence]
        share = (sum(unread) + PRIOR_STRENGTH * self.without_evidence) / (len(unread) + PRIOR_STRENGTH)
        weights = dict(zip(FEATURES, found.round(4).tolist(), strict=True))
        return Calibration(models=self.models, weights=weights, without_evidence=round(max(0.5, share), 4))

    def save(self, path: str | Path) -> None:
        """Write the file that VERIFY_CALIBRATION names."""
        with writing_text(Path(path), "utf-8") as stream:
            stream.write(self.model_dump_json(indent=1) + "\n")


def margins(logits: np.ndarray) -> np.ndarray:
    """How far SUPPORTS leads the likelier of the other two labels."""
    return logits[..., 0] - logits[..., 1:].max(axis=-1)


def _loss(logits: np.ndarray, label: str | bool, score_scale: float) -> tuple[float, int, np.ndarray]:
    """The cross-entropy, the claim that it depends on, and its gradient for that claim's logits."""
    if isinstance(label, str):
        chances, target = softmax(logits[0]), np.eye(3)[FEVER_LABELS.index(label)]
        return -float(np.log(max(chances @ target, 1e-300))), 0, chances - target
    row = int(margins(logits).argmin())
    lead = score_scale * margins(logits[row])
    direction = np.eye(3)[0] - np.eye(3)[1 + logits[row, 1:].argmax()]
    chance = softmax(np.array([lead, 0.0]))[0]
    return float(np.logaddexp(0, -lead if label else lead)), row, score_scale * (chance - label) * direction


def open_calibration(settings: VerifySettings) -> Calibration:
    """The user's own, or else one that changes nothing."""
    names = settings.VERIFY_RANKER, settings.VERIFY_VERIFIER
    ranker, verifier = (PRESETS[name].hub_id if name in PRESETS else name for name in names)
    if not settings.VERIFY_CALIBRATION:
        return Calibration(models=(ranker, verifier))
    path = Path(settings.VERIFY_CALIBRATION).expanduser()
    try:
        calibration = Calibration.model_validate(_migrated(json.loads(read_text(path))))
    except (ValidationError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise UserError(
            f"{path} is not a calibration that this FactZoo reads. Run `factzoo calibrate`."
        ) from None
    if calibration.models != (ranker, verifier):
        raise UserError(
            f"{path} was fitted for {' and '.join(calibration.models)}. "
            "Unset VERIFY_CALIBRATION, or use those models."
        )
    return calibration


def _migrated(stored: dict[str, Any]) -> dict[str, Any]:
    if stored.get("format_version", 1) != 1:
        return stored
    # For other models, version 1 started from the mean of two readings.
    start = (
        _VERSION_1_START if stored["models"] == _VERSION_1_MODELS else (np.eye(3, 8) + np.eye(3, 8, 3)) / 2
    )
    change = np.array(stored.get("weights", start), float).reshape(3, 8) - start
    return stored | {
        "format_version": 2,
        "weights": dict(zip(_VERSION_1_FEATURES, change.T.round(4).tolist(), strict=True)),
    }
