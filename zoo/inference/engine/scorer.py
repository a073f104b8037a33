"""Scoring (statement, evidence) pairs with a transformer, with the fastest engine that the machine has."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, Protocol, runtime_checkable

import numpy as np

from zoo.cache import cached_folder
from zoo.forking import renew_tensorflow
from zoo.inference.engine.batches import TokenStates
from zoo.inference.engine.keras_engine import KerasEngine, prefers_keras
from zoo.progress import log
from zoo.text.subwords import EncodedPair, SubwordTokenizer

Rescore = Literal["close calls", "none", "all"]
"""Which pairs are scored in float32, where the first pass has less precision."""
# Two best logits nearer than this are a close call, whose label reduced precision could have changed.
CLOSE_CALL = 0.2


class Engine(Protocol):
    def __call__(self, pairs: Sequence[EncodedPair], states: TokenStates | None = None) -> np.ndarray: ...


class ModelSource(Protocol):
    """A hub checkpoint or a saved model. `fingerprint` changes whenever its weights or tokenizer do."""

    @property
    def name(self) -> str: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def tokenizer_file(self) -> Path: ...
    @property
    def max_length(self) -> int: ...
    def build(self) -> Any: ...


@runtime_checkable
class SeparableSource(Protocol):
    """One whose token table, which is most of the weights, need not pass through Keras to be compiled."""

    def token_embeddings(self) -> np.ndarray: ...
    def without_token_embeddings(self) -> ModelSource: ...


class PairScorer:
    """Gives a model's logits for pairs of texts. `precision` is float32, int8 or float16.

    Below float32, close calls are scored again by the engine that `open_exact` gives when first needed.
    """

    def __init__(
        self,
        tokenizer: SubwordTokenizer,
        engine: Engine,
        precision: str = "float32",
        open_exact: Callable[[], Engine] | None = None,
        close_call: float = CLOSE_CALL,
    ) -> None:
        self.tokenizer, self.precision = tokenizer, precision
        self.engine, self._close_call = engine, close_call
        self.open_exact = cache(open_exact) if open_exact else None

    def logits(self, pairs: Sequence[tuple[str, str]], rescore: Rescore = "close calls") -> np.ndarray:
        """Float32 [pairs, outputs], in the order of the (statement, evidence) pairs."""
        rows = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
        return self.rescored(self.tokenizer.encode(list(rows)), rescore)[[rows[pair] for pair in pairs]]

    def rescored(self, encoded: Sequence[EncodedPair], rescore: Rescore = "close calls") -> np.ndarray:
        """`logits` for inputs that the caller has encoded. A token classifier gives an array for each."""
        logits = (self.open_exact() if self.open_exact and rescore == "all" else self.engine)(encoded)
        if self.open_exact and (close_calls := self._close_calls(encoded, logits, rescore)):
            logits[close_calls] = self.open_exact()([encoded[row] for row in close_calls])
        return logits

    def run(
        self, encoded: Sequence[EncodedPair], states: TokenStates | None = None, exact: bool = False
    ) -> np.ndarray:
        """The model's output for inputs that the caller has encoded, with no second pass for close calls."""
        return (self.open_exact() if self.open_exact and exact else self.engine)(encoded, states)

    def _close_calls(self, encoded: Sequence[EncodedPair], logits: np.ndarray, rescore: Rescore) -> list[int]:
        if logits.dtype != object:
            return np.flatnonzero(~self._is_decisive(logits, rescore)).tolist()
        unpadded = (own[: len(pair.token_ids)] for pair, own in zip(encoded, logits, strict=True))
        return [row for row, own in enumerate(unpadded) if not self._is_decisive(own, rescore).all()]

    def _is_decisive(self, logits: np.ndarray, rescore: Rescore) -> np.ndarray:
        decisive = np.isfinite(logits).all(axis=1)  # An overflow in 16 bits is always scored again.
        if logits.shape[1] > 1 and rescore == "close calls":
            ranked = np.sort(np.nan_to_num(logits), axis=1)
            decisive &= ranked[:, -1] - self._close_call >= ranked[:, -2]
        return decisive


def open_scorer(source: ModelSource, *, exact: bool, statement_first: bool) -> PairScorer:
    """A scorer for `source`, which is compiled first if the cache does not hold it.

    `exact` asks for float32 throughout. `statement_first` is the order in which the model reads a pair.
    """
    open_tokenizer = cache(
        lambda: SubwordTokenizer(source.tokenizer_file, source.max_length, statement_first)
    )
    if not prefers_keras():
        return _compiled_scorer(source, exact, open_tokenizer)
    in_float32 = partial(KerasEngine, source.build, source.max_length, mixed=False)
    if exact or os.environ["KERAS_BACKEND"] != "tensorflow":
        return PairScorer(open_tokenizer(), in_float32())
    mixed = KerasEngine(source.build, source.max_length, mixed=True)
    return PairScorer(open_tokenizer(), mixed, "float16", in_float32)


def _start_tensorflow() -> None:
    """Without oneDNN, unless that is already settled: its allocator never gives memory back."""
    if "tensorflow" not in sys.modules and "TF_ENABLE_ONEDNN_OPTS" not in os.environ:
        os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"
        try:
            import tensorflow  # noqa: F401
        finally:
            del os.environ["TF_ENABLE_ONEDNN_OPTS"]
    renew_tensorflow()


def _compiled_scorer(
    source: ModelSource, exact: bool, open_tokenizer: Callable[[], SubwordTokenizer]
) -> PairScorer:
    from zoo.inference.engine.compiled import (
        EXACT,
        FAST,
        CompiledEngine,
        CompileReport,
        cache_key,
        save_token_table,
    )

    def compile_model(draft: Path) -> None:
        log.info("Compiling %s for this processor. This happens once.", source.name)
        build = source.build
        if isinstance(source, SeparableSource):
            build = source.without_token_embeddings().build
            save_token_table(draft, source.token_embeddings())
        _start_tensorflow()
        from zoo.inference.engine.compiling import compile_into
        from zoo.inference.engine.lowering import UnknownOperation

        try:
            compile_into(draft, build, open_tokenizer())
        except UnknownOperation as unknown:
            log.info("The compiler does not know %s, so Keras runs %s, more slowly.", unknown, source.name)
            for path in draft.iterdir():  # An empty entry saves trying again.
                path.unlink()

    entry = partial(cached_folder, "compiled", cache_key(source.fingerprint), compile_model)

    def open_exact() -> Engine:
        # The entry is looked up again: a server may outlive the cache that it started with.
        return CompiledEngine(entry(), EXACT, source.max_length)

    folder = entry()
    if not (folder / EXACT).exists():
        renew_tensorflow()
        return PairScorer(open_tokenizer(), KerasEngine(source.build, source.max_length, mixed=False))
    graph = FAST if not exact and (folder / FAST).exists() else EXACT
    engine = CompiledEngine(folder, graph, source.max_length)
    # The graph loads while the caller reads vocabularies, opens another model or searches.
    engine.load_in_background()
    if graph == EXACT:
        return PairScorer(open_tokenizer(), engine)
    close_call = max(CLOSE_CALL, 3 * CompileReport.read(folder).error)
    return PairScorer(open_tokenizer(), engine, "int8", open_exact, close_call)
