"""A Keras model's forward function, for a class that must not import TensorFlow until it is called."""

from collections.abc import Callable
from typing import Any

from zoo.forking import per_process


def lazy_forward(model_of: Callable[[Any], Any]) -> per_process[Callable[[Any], Any]]:
    """A property that traces `model_of(self)` on first use, and again in a forked child."""

    def traced_forward(owner: Any) -> Callable[[Any], Any]:
        from zoo.models.inference import forward

        return forward(model_of(owner))

    return per_process(traced_forward)
