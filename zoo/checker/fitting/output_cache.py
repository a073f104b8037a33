"""Model outputs kept on disk, so that a second fit, or a second measurement, runs no model twice."""

import functools
import hashlib
import io
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoo.checker.multilingual.steps import MultilingualModels
from zoo.checker.steps import Models
from zoo.inference.engine.batches import TokenStates
from zoo.inference.engine.scorer import Engine, PairScorer
from zoo.text.subwords import EncodedPair


class CachedEngine:
    """An engine whose outputs are looked up by their input's tokens. One file serves one model."""

    def __init__(self, engine: Engine, path: Path) -> None:
        self._engine = engine
        self._database = sqlite3.connect(path, timeout=60)
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, output BLOB, states BLOB)"
        )

    def __call__(self, pairs: Sequence[EncodedPair], states: TokenStates | None = None) -> np.ndarray:
        if not pairs:
            return self._engine(pairs, states)
        positions = states.positions if states else [[]] * len(pairs)
        keys = [
            hashlib.blake2b(repr((pair.token_ids, list(at))).encode(), digest_size=16).digest()
            for pair, at in zip(pairs, positions, strict=True)
        ]
        query = "SELECT output, states FROM outputs WHERE key = ?"
        rows = [self._database.execute(query, (key,)).fetchone() for key in keys]
        if missing := [at for at, row in enumerate(rows) if row is None]:
            new = TokenStates([positions[at] for at in missing]) if states else None
            outputs = self._engine([pairs[at] for at in missing], new)
            for row, at in enumerate(missing):
                rows[at] = outputs[row].tobytes(), _packed(new.by_row[row]) if new and positions[at] else None
            with self._database:
                self._database.executemany(
                    "REPLACE INTO outputs VALUES (?, ?, ?)", [(keys[at], *rows[at]) for at in missing]
                )
        if states:
            states.by_row |= {at: np.load(io.BytesIO(row[1])) for at, row in enumerate(rows) if row[1]}
        return np.array([np.frombuffer(row[0], "float32") for row in rows])


def cache_outputs(models: Models | MultilingualModels, folder: Path) -> None:
    """From now on, these models look their outputs up in `folder`. Empty it when a model changes."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("ranker", "verifier", "embedder"):
        if model := getattr(models, name, None):
            _cache_scorer(model.scorer, folder / name)


def _cache_scorer(scorer: PairScorer, stem: Path) -> None:
    scorer.engine = CachedEngine(scorer.engine, stem.with_suffix(".db"))
    if open_exact := scorer.open_exact:
        scorer.open_exact = functools.cache(
            lambda: CachedEngine(open_exact(), stem.with_suffix(".float32.db"))
        )


def _packed(array: np.ndarray) -> bytes:
    stream = io.BytesIO()
    np.save(stream, array)
    return stream.getvalue()
