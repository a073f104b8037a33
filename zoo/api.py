"""`zoo.load`."""

from pathlib import Path
from typing import Any

from zoo.families.loading import open_for_use
from zoo.inference.predictor import Predictor
from zoo.settings.loading import program_settings


def load(name: str | Path | None = None, *, exact: bool = False, **settings: Any) -> Predictor:
    """A saved model, a preset or a hub checkpoint, ready to `predict`. Keywords override `./var.py`."""
    return open_for_use(name, program_settings(settings), exact)
