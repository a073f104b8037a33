"""From the verifier's readings to probabilities that mean what they say."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from zoo.data.labels import FEVER_LABELS, NOT_ENOUGH_INFO
from zoo.data.text_files import read_text
from zoo.errors import UserError
from zoo.settings.verify import VerifySettings
from zoo.tasks.fever.readings import Case
from zoo.tasks.predictor import softmax
from zoo.tasks.presets import PRESETS

BUNDLED = Path(__file__).with_name("calibration.json")
FEWEST_CLAIMS = 30
# The pull of the earlier calibration. It keeps a small labelled set from overturning what a large one showed.
PRIOR_STRENGTH = 50.0
LEAST_PROBABILITY = 1e-5

FEATURES = 8
Weights = Annotated[list[float], Field(min_length=FEATURES, max_length=FEATURES)]
UNFITTED = ((np.eye(3, FEATURES) + np.eye(3, FEATURES, 3)) / 2).tolist()


class Calibration(BaseModel):
    """A multinomial logistic regression over `features`. Unfitted, it averages the two readings."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format_version: Annotated[int, Field(le=1)] = 1
    models: tuple[str, str]
    """The ranker and the verifier that it was fitted for."""
    weights: Annotated[list[Weights], Field(min_length=3, max_length=3)] = UNFITTED
    """A row for each of FEVER_LABELS."""
    without_evidence: Annotated[float, Field(ge=0.5, le=1)] = 0.9
    """The probability of NOT ENOUGH INFO when nothing relevant is found."""

    def probabilities(self, case: Case) -> dict[str, float]:
        if case.readings:
            chances = softmax(np.array(self.weights) @ features(case)).tolist()
        else:
            chances = [(1 - self.without_evidence) / 2] * 2 + [self.without_evidence]
        return dict(zip(FEVER_LABELS, chances, strict=True))

    def fitted(self, cases: Sequence[Case]) -> "Calibration":
        """This calibration, moved towards the labels of these cases."""
        from scipy.optimize import minimize

        read = [case for case in cases if case.readings]
        inputs = np.array([features(case) for case in read]).reshape(len(read), FEATURES)
        targets = np.eye(3)[[FEVER_LABELS.index(case.claim.label) for case in read]]
        prior = np.array(self.weights, dtype=float)

        def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
            change = flat.reshape(prior.shape)
            chances = softmax(inputs @ (prior + change).T).clip(min=1e-300)
            value = PRIOR_STRENGTH / 2 * (change**2).sum() - (targets * np.log(chances)).sum()
            return value, (PRIOR_STRENGTH * change + (chances - targets).T @ inputs).ravel()

        change = minimize(loss, np.zeros(prior.size), jac=True, method="L-BFGS-B").x.reshape(prior.shape)
        unread = [case.claim.label == NOT_ENOUGH_INFO for case in cases if not case.readings]
        share = (sum(unread) + PRIOR_STRENGTH * self.without_evidence) / (len(unread) + PRIOR_STRENGTH)
        weights = (prior + change).round(4).tolist()
        return Calibration(models=self.models, weights=weights, without_evidence=round(max(0.5, share), 4))


def features(case: Case) -> np.ndarray:
    """The log-probabilities of the strongest and the leading reading, the latter's relevance, and one."""
    leading = case.leading()
    logs = np.log(np.maximum([*case.strongest().probabilities, *leading.probabilities], LEAST_PROBABILITY))
    return np.array([*logs, leading.relevance, 1.0])


def open_calibration(settings: VerifySettings) -> Calibration:
    """The user's own; else the bundled one, for the models that it was fitted for; else none."""
    names = settings.VERIFY_RANKER, settings.VERIFY_VERIFIER
    ranker, verifier = (PRESETS[name].hub_id if name in PRESETS else name for name in names)
    path = Path(settings.VERIFY_CALIBRATION or BUNDLED).expanduser()
    try:
        calibration = Calibration.model_validate_json(read_text(path))
    except ValidationError:
        raise UserError(
            f"{path} is not a calibration that this FactZoo reads. Run `factzoo calibrate`."
        ) from None
    if calibration.models == (ranker, verifier):
        return calibration
    if settings.VERIFY_CALIBRATION:
        raise UserError(
            f"{path} was fitted for {' and '.join(calibration.models)}. "
            "Unset VERIFY_CALIBRATION, or use those models."
        )
    return Calibration(models=(ranker, verifier))
