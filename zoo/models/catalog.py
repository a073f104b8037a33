"""The table of architectures. A saved model names an entry here, so loading never runs code from its folder."""

import pkgutil
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import keras

ARCHITECTURES = {
    "transformer": "zoo.models.transformer:build_transformer",
}


def build(architecture: str, config: dict[str, Any]) -> "keras.Model":
    """A new model, from its builder's JSON-like keyword arguments."""
    return pkgutil.resolve_name(ARCHITECTURES[architecture])(**config)
