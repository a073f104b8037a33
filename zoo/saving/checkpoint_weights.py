"""Reading a checkpoint's safetensors, in one file or in shards."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from zoo.errors import UserError
from zoo.saving.checkpoint_layout import plain_name

FLOAT_TYPES = ("F64", "F32", "F16", "BF16")


class StoredWeights:
    """Weights by their `plain_name`. Only the files' headers are read until a weight is asked for."""

    def __init__(self, paths: list[Path]) -> None:
        self._places: dict[str, tuple[Path, str]] = {}
        self.shapes: dict[str, tuple[int, ...]] = {}
        for path in paths:
            with _opened(path) as file:
                for stored in file.keys():  # noqa: SIM118
                    self._places[plain_name(stored)] = path, stored
                    self.shapes[plain_name(stored)] = tuple(file.get_slice(stored).get_shape())

    def stored_name(self, name: str) -> str:
        return self._places[name][1]

    def read(self, name: str) -> np.ndarray:
        """In float32, whichever floating-point type it is stored in."""
        import ml_dtypes  # noqa: F401  (It teaches NumPy bfloat16.)

        path, stored = self._places[name]
        with _opened(path) as file:
            if (kind := file.get_slice(stored).get_dtype()) not in FLOAT_TYPES:
                raise UserError(
                    f"{path} holds quantised weights ({stored} is {kind}). Choose the original checkpoint."
                )
            return file.get_tensor(stored).astype("float32", copy=False)


def _opened(path: Path) -> Any:
    try:
        return safe_open(path, "numpy")
    except (OSError, SafetensorError) as error:
        raise UserError(f"{path} is damaged ({error}). Delete it, then save or download it again.") from None
