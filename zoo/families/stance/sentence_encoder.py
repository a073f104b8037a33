"""Sentence vectors for the first stage. They tell when two texts share a subject but no words."""

import shutil
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from zoo.data.batching import batches_by_length
from zoo.forking import per_process
from zoo.inference.lazy_forward import lazy_forward
from zoo.progress import progress
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.draft import Draft
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import tokenizer_name
from zoo.text.sentences import tidy
from zoo.text.subwords import EncodedPair, SubwordTokenizer, pad

ARCHITECTURE = "sentence_encoder"
TOKENS, CHARACTERS = 128, 1500
BATCH_SIZE = 32
CACHED_TEXTS = 20_000


class SentenceEncoder:
    """Reads the start of each text. The network is built on first use."""

    def __init__(self, config: dict[str, Any], tokenizer_file: Path, build: Callable[[], Any]) -> None:
        self.config, self.tokenizer_file, self._build = config, tokenizer_file, build
        self._cache: dict[str, np.ndarray] = {}

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> "SentenceEncoder":
        config = {"encoder": checkpoint.encoder}

        def build() -> Any:
            from zoo.models import catalog

            model = catalog.build(ARCHITECTURE, config)
            checkpoint.load_encoder(model.get_layer("encoder"))
            return model

        return cls(config, checkpoint.tokenizer_file, build)

    @classmethod
    def from_saved(cls, saved: SavedModel, name: str) -> "SentenceEncoder":
        config = saved.manifest.networks[name].config
        return cls(config, saved.file(tokenizer_name(name)), lambda: saved.network(name))

    def save(self, draft: Draft, name: str) -> None:
        draft.add_network(name, ARCHITECTURE, self.config, self._model)
        shutil.copyfile(self.tokenizer_file, draft.file(tokenizer_name(name)))

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """[texts, width], each row of length one."""
        from zoo.models.inference import padded_length

        if len(self._cache) > CACHED_TEXTS:
            self._cache.clear()
        starts = [tidy(text[:CHARACTERS]) for text in texts]
        new = [text for text in dict.fromkeys(starts) if text not in self._cache]
        encoded = {text: self._tokenizer.encode(text).ids for text in new}
        with progress("Sentence vectors", len(new)) as advance:
            for numbers in batches_by_length([len(encoded[text]) for text in new], BATCH_SIZE):
                batch = [new[number] for number in numbers]
                rows = [EncodedPair(encoded[text], [0] * len(encoded[text])) for text in batch]
                vectors = self._forward(pad(rows, padded_length(len(rows[-1].token_ids))))
                self._cache.update(zip(batch, vectors, strict=True))
                advance(len(batch))
        return np.stack([self._cache[text] for text in starts])

    @cached_property
    def _tokenizer(self) -> Any:
        tokenizer = SubwordTokenizer(self.tokenizer_file, TOKENS, statement_first=True).backend
        tokenizer.enable_truncation(TOKENS)
        return tokenizer

    @per_process
    def _model(self) -> Any:
        return self._build()

    _forward = lazy_forward(lambda self: self._model)
