"""A transformer tagger whose encoder runs on the compiled path. Its small head and its CRF stay in Keras."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import numpy as np

from zoo.cache import cached_folder
from zoo.families.lorem.inputs import SubwordReader
from zoo.inference.engine.compiled import EXACT, FAST, CompiledEngine, cache_key
from zoo.models.inference import forward
from zoo.models.transformer import INPUT_NAMES
from zoo.progress import log
from zoo.text.subwords import EncodedPair


def compiled_forward(model: keras.Model, reader: SubwordReader, fingerprint: str) -> Callable[[Any], Any]:
    """Like `forward(model)`: in int8, where compiling finds that a gain."""
    states = model.get_layer("encoder").output

    def compile_encoder(draft: Path) -> None:
        from zoo.inference.engine.compiling import compile_into

        log.info("Compiling the tagger's encoder for this processor. This happens once.")
        compile_into(
            draft,
            lambda: keras.Model({name: model.input[name] for name in INPUT_NAMES}, states),
            reader.tokenizer,
        )

    folder = cached_folder("compiled", cache_key(fingerprint), compile_encoder)
    engine = CompiledEngine(folder, FAST if (folder / FAST).exists() else EXACT, reader.max_length)
    others = {name: tensor for name, tensor in model.input.items() if name not in INPUT_NAMES}
    head = forward(keras.Model(others | {states.name: states}, model.output))

    def call(batch: dict[str, np.ndarray]) -> np.ndarray:
        lengths = batch["padding_mask"].sum(axis=1)
        rows = zip(batch["token_ids"].tolist(), batch["segment_ids"].tolist(), lengths, strict=True)
        encoded = engine(
            [EncodedPair(tokens[:length], segments[:length]) for tokens, segments, length in rows]
        )
        padded = np.zeros((*batch["token_ids"].shape, states.shape[-1]), np.float32)
        for row, found, length in zip(padded, encoded, lengths, strict=True):
            row[:length] = found[:length]
        return head({name: batch[name] for name in others} | {states.name: padded})

    return call
