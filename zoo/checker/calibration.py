"""A linear layer over the head's output, fitted by `factzoo calibrate` or when a verifier is trained."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from zoo.data.answers import Answer
from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO, SUPPORTS
from zoo.data.text_files import read_text
from zoo.errors import UserError
from zoo.files import writing_text
from zoo.inference.predictor import PairClassifier
from zoo.inference.presets import PRESETS
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings.verify import VerifySettings

FILE_IN_MODEL = "calibration.json"
FEWEST_LABELLED = 30
# The L2 penalty on a correction. It keeps a small labelled set from overturning what a large one showed.
PRIOR_STRENGTH = 10.0
# The bias is the share of each label among the user's claims, which a few dozen already show.
BIAS_PRIOR_STRENGTH = 1.0
# Likewise for the three weights that mix the head's output and the verifier's two readings.
MIX_PRIOR_STRENGTH = 10.0

# First the log-probabilities from the head, and from the verifier for the passage and the best sentence.
FEATURES = (
    *(
        f"{source}_{label}"
        for source in ("head", "passage", "sentence")
        for label in ("supports", "refutes", "neither")
    ),
    *("relevance", "bias", "missing_words", "missing_names", "missing_quantities", "log_claims"),
)
_MIXES = np.array([np.eye(len(FEATURES), 3, -first) for first in (0, 3, 6)])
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

    @classmethod
    def of(cls, features: Sequence[np.ndarray | None], label: str | bool) -> "Labelled":
        """From the features of each of its claims; None for one without evidence."""
        read = np.array([each for each in features if each is not None]).reshape(-1, len(FEATURES))
        return cls(read, label, len(read) < len(features))


def gold_label(row: Claim | Answer, statements: int) -> str | bool:
    """An answer's three-way label is that of a claim only if the answer has no other."""
    if isinstance(row, Claim):
        return str(row.label)
    return row.verdict if row.verdict and statements == 1 else bool(row.supported)


class Calibration(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format_version: Literal[2] = 2
    models: tuple[str, str]
    """The ranker and the verifier that it was fitted for."""
    weights: dict[str, tuple[float, float, float]] = {}
    """For each feature, what it adds to the logit of each of FEVER_LABELS."""
    without_evidence: Annotated[float, Field(ge=0.5, le=1)] = 0.9
    """The probability of NOT ENOUGH INFO when nothing relevant is found."""
    multilingual: "Calibration | None" = None
    """The same for the multilingual head. Its `models` are the embedder and the verifier."""

    @field_validator("weights")
    @classmethod
    def _are_known(cls, weights: dict) -> dict:
        if not weights.keys() <= set(FEATURES):
            raise ValueError("unknown feature")
        return weights

    @classmethod
    def of(cls, verifier: PairClassifier, models: tuple[str, str]) -> "Calibration":
        """The one that was saved with a trained verifier, or else one that changes nothing."""
        source = getattr(verifier, "source", None)
        if isinstance(source, SavedTransformer) and FILE_IN_MODEL in source.saved.manifest.files:
            return _read(source.saved.file(FILE_IN_MODEL)).model_copy(update={"models": models})
        return cls(models=models)

    @classmethod
    def for_fine_tuned(cls, models: tuple[str, str]) -> "Calibration":
        """Before any fitting, the mean of the head and of the verifier's reading of the passage."""
        return cls(models=models, weights=_named(np.tensordot([-0.5, 0.5, 0], _MIXES, 1)))

    @property
    def matrix(self) -> np.ndarray:
        return np.array([self.weights.get(name, (0, 0, 0)) for name in FEATURES], float)

    def logits(self, features: np.ndarray) -> np.ndarray:
        return features[..., :3] + features @ self.matrix

    def predicted(self, example: Labelled) -> str:
        return NOT_ENOUGH_INFO if example.lacks_evidence else weakest_label(self.logits(example.features))

    def fitted(self, examples: Sequence[Labelled], score_scale: float, mixing: bool = False) -> "Calibration":
        """This one, corrected to fit these labels. A text's score is that of its weakest claim.

        With `mixing`, the weight of the head against the verifier's own readings is nearly free to move.
        """
        from scipy.optimize import minimize

        read = [each for each in examples if len(each.features) and not each.lacks_evidence]
        features = np.vstack([np.zeros((0, len(FEATURES))), *(each.features for each in read)])
        texts = np.repeat(np.arange(len(read)), [len(each.features) for each in read])
        labels, start = [each.label for each in read], self.logits(features)
        # In units of each feature's spread, so that the prior holds all of them alike.
        scales = np.maximum(1, np.vstack([np.zeros(len(FEATURES)), features]).std(axis=0))
        strengths = [BIAS_PRIOR_STRENGTH if name == "bias" else PRIOR_STRENGTH for name in FEATURES]
        # A parameter is one entry of the matrix, or with `mixing` the diagonal of one source's block.
        basis = np.vstack([np.eye(3 * len(FEATURES)), _MIXES.reshape(3, -1)[: 3 * mixing]])
        prior = np.hstack([np.repeat(strengths * scales**2, 3), [MIX_PRIOR_STRENGTH] * 3 * mixing])

        def loss(parameters: np.ndarray) -> tuple[float, np.ndarray]:
            logits = start + features @ (parameters @ basis).reshape(-1, 3)
            value, slopes = _cross_entropy(logits, texts, labels, score_scale)
            gradient = basis @ (features.T @ slopes).ravel()
            return value + prior @ parameters**2 / 2, gradient + prior * parameters

        found = minimize(loss, np.zeros(len(basis)), jac=True, method="L-BFGS-B").x @ basis
        unread = [each.label in (NOT_ENOUGH_INFO, False) for each in examples if each.lacks_evidence]
        share = (sum(unread) + PRIOR_STRENGTH * self.without_evidence) / (len(unread) + PRIOR_STRENGTH)
        weights = _named(self.matrix + found.reshape(-1, 3))
        return Calibration(models=self.models, weights=weights, without_evidence=round(max(0.5, share), 4))

    def save(self, path: str | Path) -> None:
        """Write the file that VERIFY_CALIBRATION names."""
        with writing_text(Path(path), "utf-8") as stream:
            stream.write(self.model_dump_json(indent=1) + "\n")


def margins(logits: np.ndarray) -> np.ndarray:
    """How far SUPPORTS leads the likelier of the other two labels."""
    return logits[..., 0] - logits[..., 1:].max(axis=-1)


def weakest_label(logits: Iterable[np.ndarray | None]) -> str:
    """A text's label, given each claim's logits; None for a claim without evidence."""
    claims = [np.array([-np.inf, -np.inf, 0]) if each is None else each for each in logits]
    return FEVER_LABELS[min(claims, key=lambda each: float(margins(each))).argmax()] if claims else SUPPORTS


def _cross_entropy(
    logits: np.ndarray, texts: np.ndarray, labels: Sequence[str | bool], score_scale: float
) -> tuple[float, np.ndarray]:
    """The sum over the texts, and its gradient for the logits. `texts` gives each claim's text, in order."""
    from scipy.special import expit, log_softmax

    rows = np.lexsort((margins(logits), texts))[np.searchsorted(texts, np.arange(len(labels)))]
    weakest, slopes = logits[rows], np.zeros_like(logits)
    is_three_way = np.array([isinstance(each, str) for each in labels], bool)

    targets = np.array([[each == name for name in FEVER_LABELS] for each in labels], float).reshape(-1, 3)
    logs = log_softmax(weakest, axis=1) if len(rows) else weakest

    supported, leads = np.array([each is True for each in labels], bool), score_scale * margins(weakest)
    directions = np.eye(3)[0] - np.eye(3)[1 + weakest[:, 1:].argmax(axis=1)]
    two_way_slopes = score_scale * (expit(leads) - supported)[:, None] * directions
    two_way_losses = np.logaddexp(0, np.where(supported, -leads, leads))

    slopes[rows] = np.where(is_three_way[:, None], np.exp(logs) - targets, two_way_slopes)
    return float(np.where(is_three_way, -(logs * targets).sum(axis=1), two_way_losses).sum()), slopes


def _named(matrix: np.ndarray) -> dict[str, Any]:
    return dict(zip(FEATURES, matrix.round(4).tolist(), strict=True))


def open_calibration(settings: VerifySettings) -> Calibration:
    """The user's own, or else one that changes nothing."""
    names = settings.VERIFY_RANKER, settings.VERIFY_VERIFIER
    ranker, verifier = (PRESETS[name].hub_id if name in PRESETS else name for name in names)
    if not settings.VERIFY_CALIBRATION:
        return Calibration(models=(ranker, verifier))
    path = Path(settings.VERIFY_CALIBRATION).expanduser()
    calibration = _read(path)
    if calibration.models != (ranker, verifier):
        raise UserError(
            f"{path} was fitted for {' and '.join(calibration.models)}. "
            "Unset VERIFY_CALIBRATION, or use those models."
        )
    return calibration


def _read(path: Path) -> Calibration:
    try:
        return Calibration.model_validate(_migrated(json.loads(read_text(path))))
    except (ValidationError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise UserError(
            f"{path} is not a calibration that this FactZoo reads. Run `factzoo calibrate`."
        ) from None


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
