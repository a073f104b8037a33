"""Open predictors that stand in for a model's name, such as fakes in a test of a command."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zoo.inference.predictor import Predictor

_provided: list[Mapping[str, Predictor]] = []


@contextmanager
def providing(predictors: Mapping[str, Predictor]) -> Iterator[None]:
    """Within the block, a setting or an option that gives one of these names gets its predictor."""
    _provided.append(predictors)
    try:
        yield
    finally:
        _provided.pop()


def provided(name: str | Path | None) -> Any:
    """The predictor that was provided under `name`, or None."""
    return next((each[str(name)] for each in reversed(_provided) if str(name) in each), None)
