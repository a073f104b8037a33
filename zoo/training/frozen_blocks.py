"""Running a transformer's frozen lower blocks once for each input, and training on what they give."""

from collections.abc import Callable, Sequence
from typing import Any

import keras
import numpy as np

from zoo.data.batching import batches_by_length
from zoo.models.inference import forward
from zoo.models.transformer import apply_head, transformer_inputs
from zoo.progress import progress
from zoo.text.subwords import EncodedPair

BATCH_SIZE = 8


class _LowerBlocks(keras.layers.Layer):
    def __init__(self, encoder: Any, blocks: int) -> None:
        super().__init__()
        self.encoder, self.blocks, self.built = encoder, blocks, True

    def call(self, inputs: dict[str, Any]) -> Any:
        return self.encoder.lower_states(inputs, self.blocks)

    def compute_output_shape(self, inputs_shape: dict[str, tuple]) -> tuple:
        return (None, None, self.encoder.hidden_dim)


class _UpperBlocks(keras.layers.Layer):
    def __init__(self, model: keras.Model, blocks: int) -> None:
        super().__init__()
        self.model, self.blocks, self.built = model, blocks, True

    def call(self, inputs: dict[str, Any], training: bool = False) -> Any:
        encoder = self.model.get_layer("encoder")
        pooled = encoder.call_from(inputs["states"], inputs["padding_mask"], self.blocks, training)
        return apply_head(self.model, pooled, training)

    def compute_output_shape(self, inputs_shape: dict[str, tuple]) -> tuple:
        return self.model.output_shape


class FrozenStates:
    """Splits a classifier above its lowest `blocks`. `upper` shares the classifier's weights."""

    def __init__(
        self, model: keras.Model, blocks: int, pad: Callable[[Sequence[EncodedPair]], dict[str, np.ndarray]]
    ) -> None:
        encoder, tokens = model.get_layer("encoder"), transformer_inputs()
        blocks = min(blocks, encoder.num_layers - 1)  # The last block may give only [CLS].
        inputs = {
            "states": keras.Input((None, encoder.hidden_dim), name="states"),
            "padding_mask": keras.Input((None,), dtype="int32", name="padding_mask"),
        }
        self.upper = keras.Model(inputs, _UpperBlocks(model, blocks)(inputs))
        self._lower = forward(keras.Model(tokens, _LowerBlocks(encoder, blocks)(tokens)))
        self._pad, self._hidden_dim = pad, encoder.hidden_dim
        self._states: dict[tuple[int, ...], np.ndarray] = {}

    def add(self, pairs: Sequence[EncodedPair]) -> None:
        """Run the lower blocks on those that are new."""
        new = {key: pair for pair in pairs if (key := tuple(pair.token_ids)) not in self._states}
        if not new:
            return
        with progress("Frozen blocks", len(new)) as advance:
            waiting = list(new)
            for rows in batches_by_length(list(map(len, waiting)), BATCH_SIZE):
                keys = [waiting[row] for row in rows]
                states = self._lower(self._pad([new[key] for key in keys]))
                self._states |= {key: row[: len(key)] for key, row in zip(keys, states, strict=True)}
                advance(len(keys))

    def inputs(self, pairs: Sequence[EncodedPair]) -> dict[str, np.ndarray]:
        """A batch for `upper`, of pairs that were added."""
        mask = self._pad(pairs)["padding_mask"]
        states = np.zeros((*mask.shape, self._hidden_dim), np.float32)
        for row, pair in zip(states, pairs, strict=True):
            row[: len(pair.token_ids)] = self._states[tuple(pair.token_ids)]
        return {"states": states, "padding_mask": mask}
