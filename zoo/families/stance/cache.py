"""The feature cache. An entry's key covers its texts, settings and code, so a stale one is never used."""

import dataclasses
import hashlib
import inspect
import time
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from scipy import sparse

from zoo.cache import cached_folder
from zoo.data import vectors as vector_files
from zoo.families.stance import features, sentence_encoder
from zoo.families.stance.features import Features, Featurizer
from zoo.families.stance.rows import Rows
from zoo.files import checksum, fingerprint
from zoo.progress import log
from zoo.settings import Settings
from zoo.settings.rendering import render_settings
from zoo.text import cues, selection, sentences, similarity, subwords, terms, words
from zoo.text.terms import TermStatistics

FEATURES, TERMS = "features.h5", "terms.json"
_CODE = (
    features,
    sentence_encoder,
    vector_files,
    cues,
    selection,
    sentences,
    similarity,
    subwords,
    terms,
    words,
)


def cached_features(
    settings: Settings, rows: Rows, featurizer: Featurizer, fit_terms: bool, sources: Any
) -> tuple[Featurizer, Features]:
    """The rows' features, and the featurizer that made them, with its terms fitted if `fit_terms`.

    `sources` changes whenever the featurizer's vectors, encoder or given terms do.
    """
    stance, texts = settings.stance, rows.texts
    only_fnc = stance.ONLY_VECT_FNC and "FNC" in rows.domain_names
    fitted_on = rows.of_domain(rows.training, "FNC") if only_fnc else rows.training
    content = hashlib.sha256(np.stack([texts.statements, texts.evidence]).tobytes() + fitted_on.tobytes())
    content.update(fingerprint(texts.texts).encode())
    code = [checksum(Path(inspect.getfile(module))) for module in _CODE]
    key = fingerprint(content.hexdigest(), vars(featurizer.spec), stance.MAX_FEATURES, sources, code)

    def write(folder: Path) -> None:
        log.info("Making %s features for %d rows.", featurizer.spec.kind, len(rows.pairs))
        started, statistics = time.monotonic(), featurizer.terms
        if fit_terms:
            seen = np.union1d(texts.statements[fitted_on], texts.evidence[fitted_on])
            statistics = TermStatistics.fit((texts.terms[text] for text in seen), stance.MAX_FEATURES)
        statistics.save(folder / TERMS)
        made = dataclasses.replace(featurizer, terms=statistics).extract(texts)
        _write(folder / FEATURES, made)
        (folder / "var.py").write_text(render_settings(settings, "common", "stance"), encoding="utf-8")
        lines = [
            f"{featurizer.spec}",
            f"Domains: {', '.join(rows.domain_names)}",
            f"Rows: {len(rows.training)} to train on, {len(rows.validation)} held out",
            f"Terms: {len(statistics.texts_with)}, from {statistics.texts} training texts",
            *(f"{name}: {array.shape}" for name, array in made.items()),
            f"Seconds: {time.monotonic() - started:.1f}",
        ]
        (folder / "features.log").write_text("\n".join(lines) + "\n", encoding="utf-8")

    chosen = Path(stance.PICKLE_SAVE_FOLDER).expanduser().resolve() if stance.PICKLE_SAVE_FOLDER else None
    folder = cached_folder("features", key, write, chosen)
    log.info("The %s features are in %s.", featurizer.spec.kind, folder)
    return dataclasses.replace(featurizer, terms=TermStatistics.load(folder / TERMS)), _read(
        folder / FEATURES
    )


def _write(path: Path, made: Features) -> None:
    # Through a Python file, a full disk is an ordinary OSError.
    with path.open("w+b") as stream, h5py.File(stream, "w") as file:
        for name, array in made.items():
            if sparse.issparse(array):
                for part in ("data", "indices", "indptr", "shape"):
                    file[f"{name}/{part}"] = getattr(array, part)
            else:
                file.create_dataset(
                    name, data=array, dtype=h5py.string_dtype() if array.dtype == object else None
                )


def _read(path: Path) -> Features:
    def array(entry: Any) -> Any:
        if isinstance(entry, h5py.Group):
            parts = tuple(entry[part][()] for part in ("data", "indices", "indptr"))
            return sparse.csr_array(parts, tuple(entry["shape"][()]))
        return entry.asstr()[()] if entry.dtype == object else entry[()]

    with h5py.File(path) as file:
        return {name: array(entry) for name, entry in file.items()}
