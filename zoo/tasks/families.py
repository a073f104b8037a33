"""The table of families. Each is a package here, imported only when it is used, with these functions:

- `train.train(settings, overwrite)` trains into the settings' model folder
- `train.prepare(settings)` builds the caches that training would build
- `predict.load(saved, exact)` gives a `Predictor` for one of its saved models
- `evaluate.evaluate(predictor, settings, input, entities)` gives `Report`s, by default on its test set
"""

import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING

from zoo.metrics.report import Report
from zoo.settings import Settings

if TYPE_CHECKING:
    from zoo.saving.saved_model import SavedModel
    from zoo.tasks.predictor import Predictor


def train(settings: Settings, overwrite: bool = False) -> None:
    pkgutil.resolve_name(f"zoo.tasks.{settings.common.FAMILY}.train:train")(settings, overwrite)


def prepare(settings: Settings) -> None:
    pkgutil.resolve_name(f"zoo.tasks.{settings.common.FAMILY}.train:prepare")(settings)


def load(saved: "SavedModel", exact: bool) -> "Predictor":
    return pkgutil.resolve_name(f"zoo.tasks.{saved.manifest.family}.predict:load")(saved, exact)


def evaluate(
    predictor: "Predictor", settings: Settings, input: Path | None = None, entities: Path | None = None
) -> list[Report]:
    function = pkgutil.resolve_name(f"zoo.tasks.{predictor.family}.evaluate:evaluate")
    return function(predictor, settings, input, entities)
