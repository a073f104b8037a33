"""From pairs of texts to a network's inputs, in the same way for training and for prediction."""

import dataclasses
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from zoo.data.vectors import WordVectors
from zoo.families.stance.sentence_encoder import SentenceEncoder
from zoo.saving.draft import Draft
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import tokenizer_name
from zoo.text.cues import cue_features
from zoo.text.selection import SentenceSelector
from zoo.text.similarity import TextPairs, cosines, similarities
from zoo.text.subwords import SubwordTokenizer
from zoo.text.terms import STOP_WORDS, TermStatistics
from zoo.text.words import tokenize

AVERAGED_KINDS = ("average", "relational_average")
VECTOR_KINDS = (*AVERAGED_KINDS, "cnn")
ANY_LENGTH = 2**31 - 1

Features = dict[str, Any]
"""Arrays by name. `frequencies`, `means` and `word_ids` have a row for each distinct text, the rest for each
pair: `statements` and `evidence` say which texts are a pair's. Sparse ones stay so until a batch is cut."""


@dataclass(frozen=True)
class FeatureSpec:
    kind: str
    """`similarity` for the first stage, otherwise `StanceSettings.feature_kind`."""
    append_terms: bool = False
    remove_stop_words: bool = False
    statement_length: int = 0
    """The CNN's limit in words."""
    evidence_length: int = 0
    """The CNN's limit in words, or the transformer's whole input in tokens."""
    append_cues: bool = False

    @property
    def description(self) -> str:
        appended = " with TF appended" * self.append_terms + " with cues appended" * self.append_cues
        return f"{self.kind} features{appended}"

    @property
    def has_cues(self) -> bool:
        return self.append_cues or self.kind == "cues"

    @property
    def has_frequencies(self) -> bool:
        return self.append_terms or self.kind in ("tf", "relational")


@dataclass(frozen=True)
class Featurizer:
    spec: FeatureSpec
    terms: TermStatistics
    vectors: WordVectors | None = None
    encoder: SentenceEncoder | None = None
    tokenizer_file: Path | None = None

    @classmethod
    def load(cls, saved: SavedModel, stage: str) -> "Featurizer":
        spec = FeatureSpec(**saved.manifest.details[stage]["features"])
        vectors = encoder = None
        if spec.kind in VECTOR_KINDS:
            words = json.loads(saved.file(f"{stage}.words.json").read_bytes())
            # The CNN keeps its vectors among its weights.
            averaged = spec.kind in AVERAGED_KINDS
            vectors = WordVectors(
                words, np.load(saved.file(f"{stage}.vectors.npy")) if averaged else np.empty(0)
            )
        if f"{stage}.encoder" in saved.manifest.networks:
            encoder = SentenceEncoder.from_saved(saved, f"{stage}.encoder")
        tokenizer_file = saved.file(tokenizer_name(stage)) if spec.kind == "transformer" else None
        terms = TermStatistics.load(saved.file(f"{stage}.terms.json"))
        return cls(spec, terms, vectors, encoder, tokenizer_file)

    def save(self, draft: Draft, stage: str) -> None:
        draft.details.setdefault(stage, {})["features"] = dataclasses.asdict(self.spec)
        self.terms.save(draft.file(f"{stage}.terms.json"))
        if self.vectors:
            draft.file(f"{stage}.words.json").write_text(json.dumps(self.vectors.words), encoding="utf-8")
            if self.spec.kind in AVERAGED_KINDS:
                np.save(draft.file(f"{stage}.vectors.npy"), self.vectors.matrix)
        if self.encoder:
            self.encoder.save(draft, f"{stage}.encoder")

    def untruncated(self) -> "Featurizer":
        """Without the CNN's length limits: max pooling takes any length."""
        if self.spec.kind != "cnn":
            return self
        spec = dataclasses.replace(self.spec, statement_length=ANY_LENGTH, evidence_length=ANY_LENGTH)
        return dataclasses.replace(self, spec=spec)

    def extract(self, pairs: TextPairs) -> Features:
        spec = self.spec
        features: Features = {"statements": pairs.statements, "evidence": pairs.evidence}
        if spec.has_frequencies:
            features["frequencies"] = self.terms.frequencies(pairs.terms)
            features["cosines"] = cosines(pairs, self.terms.idf).astype(np.float32)[:, None]
        if spec.has_cues:
            features["cues"] = cue_features(pairs)
        if spec.kind == "similarity":
            features["similarities"] = self._similarities(pairs)
        elif spec.kind == "transformer":
            features["selections"] = self._selections(pairs)
        elif self.vectors:
            found = [self._vector_rows(self.vectors, text) for text in pairs.texts]
            if spec.kind == "cnn":
                features["word_ids"] = _ragged(found, max(spec.statement_length, spec.evidence_length))
            else:
                matrix = np.asarray(self.vectors.matrix)
                features["means"] = np.stack([matrix[rows].sum(axis=0) / max(1, len(rows)) for rows in found])
        return features

    def inputs(self, features: Features, rows: np.ndarray) -> dict[str, np.ndarray]:
        """The network's inputs for some of the pairs."""
        spec, sides = self.spec, (features["statements"][rows], features["evidence"][rows])

        def joined(name: str, relational: bool) -> np.ndarray:
            left, right = (features[name][side] for side in sides)
            parts = [(left - right) ** 2, left * right] if relational else [left, right]
            if name == "means":
                return np.hstack(parts)
            return sparse.hstack([*parts, sparse.csr_array(features["cosines"][rows])], "csr").toarray()

        if spec.kind == "similarity":
            inputs = {"features": features["similarities"][rows]}
        elif spec.kind == "cues":
            inputs = {"features": features["cues"][rows]}
        elif spec.kind == "cnn":
            inputs = {
                "statement": _padded(features["word_ids"][sides[0]], spec.statement_length),
                "evidence": _padded(features["word_ids"][sides[1]], spec.evidence_length),
            }
        else:
            source = "means" if spec.kind in AVERAGED_KINDS else "frequencies"
            inputs = {"features": joined(source, spec.kind.startswith("relational"))}
        appended = [joined("frequencies", False)] if spec.append_terms else []
        if spec.append_cues:
            appended.append(features["cues"][rows])
        return inputs | {"appended": np.hstack(appended)} if appended else inputs

    def _similarities(self, pairs: TextPairs) -> np.ndarray:
        found = similarities(pairs, self.terms.idf)
        if not self.encoder:
            return found
        vectors = self.encoder.embed(pairs.texts)
        cosine = np.einsum("ij,ij->i", vectors[pairs.statements], vectors[pairs.evidence])
        return np.hstack([found, cosine[:, None]])

    def _selections(self, pairs: TextPairs) -> np.ndarray:
        """For each pair, the headline and then the chosen sentences, one on a line."""
        sides = zip(pairs.statements, pairs.evidence, strict=True)
        chosen = (self._selector.select(pairs.texts[one], pairs.texts[other]) for one, other in sides)
        return np.array(["\n".join([headline, *sentences]) for headline, sentences in chosen], dtype=object)

    @cached_property
    def _selector(self) -> SentenceSelector:
        assert self.tokenizer_file
        length = self.spec.evidence_length
        return SentenceSelector(SubwordTokenizer(self.tokenizer_file, length, False), length, self.terms.idf)

    def _vector_rows(self, vectors: WordVectors, text: str) -> np.ndarray:
        """Words without a vector are skipped."""
        words = tokenize(text)
        if self.spec.remove_stop_words:
            words = [word for word in words if word.lower() not in STOP_WORDS]
        return np.array([row for row in map(vectors.find, words) if row is not None], np.int32)


def unpack_selection(selection: str) -> tuple[str, list[str]]:
    headline, *sentences = selection.split("\n")
    return headline, sentences


def _ragged(rows: list[np.ndarray], width: int) -> sparse.csr_array:
    """Each row's first `width` numbers plus one, so that the zeros of a sparse array are its padding."""
    cut = [row[:width] + 1 for row in rows]
    places = np.concatenate([np.arange(len(row)) for row in cut])
    return sparse.csr_array((np.concatenate(cut), places, np.cumsum([0, *map(len, cut)])), (len(cut), width))


def _padded(word_ids: sparse.csr_array, limit: int) -> np.ndarray:
    from zoo.models.inference import padded_length

    return word_ids[:, : min(limit, padded_length(int(np.diff(word_ids.indptr).max())))].toarray()
