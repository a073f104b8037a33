"""Sentence vectors from a bare encoder on the compiled path, for retrieval by meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from zoo.files import fingerprint
from zoo.inference.engine.scorer import PairScorer, open_scorer
from zoo.saving.checkpoint import Checkpoint

# Sentence encoders are trained on short texts.
MAX_TOKENS = 128


@dataclass(frozen=True)
class _MeanPooled:
    """A checkpoint's encoder under mean pooling, as the runtime's `ModelSource`."""

    checkpoint: Checkpoint

    @property
    def name(self) -> str:
        return self.checkpoint.name

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.checkpoint.fingerprint, "mean pooling")

    @property
    def tokenizer_file(self) -> Path:
        return self.checkpoint.tokenizer_file

    @property
    def max_length(self) -> int:
        return min(MAX_TOKENS, self.checkpoint.max_length)

    def token_embeddings(self) -> np.ndarray:
        return self.checkpoint.token_embeddings()

    def without_token_embeddings(self) -> "_MeanPooled":
        return _MeanPooled(self.checkpoint.without_token_embeddings())

    def build(self) -> Any:
        from zoo.models.sentence_encoder import build_sentence_encoder

        model = build_sentence_encoder(self.checkpoint.encoder)
        self.checkpoint.load_encoder(model.get_layer("encoder"))
        return model


class Embedder:
    """Gives each text a vector of length one. The model is opened on first use."""

    def __init__(self, checkpoint: Checkpoint, exact: bool = False) -> None:
        source = _MeanPooled(checkpoint)
        self.fingerprint = fingerprint(source.fingerprint, exact)
        self._open = cache(partial(open_scorer, source, exact=exact, statement_first=True))

    @property
    def scorer(self) -> PairScorer:
        return self._open()

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """[texts, hidden_dim]. Only the start of a long text is read."""
        return self.scorer.run(self.scorer.tokenizer.encode_single(texts))
