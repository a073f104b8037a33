"""Stand-in models whose answers follow from the words alone."""

import re
import zlib

import numpy as np

from zoo.data.labels import NLI_LABELS
from zoo.inference.predictor import PairClassifier
from zoo.inference.transformer import Ranker
from zoo.retrieval import content_stems


class WordRanker(Ranker):
    """Relevant from two shared words on."""

    def __init__(self):
        pass

    def pieces(self, statement, evidence):
        return [evidence]

    def windows(self, text, tokens):
        return [text]

    def logits(self, pairs):
        shared = [len(content_stems(pair.statement) & content_stems(pair.evidence)) for pair in pairs]
        return np.array([[count if count > 1 else -10] for count in shared])


class WordVerifier(PairClassifier):
    """Entailed if the evidence has every word; contradicted if only a number differs."""

    labels = NLI_LABELS

    def __init__(self):
        self.read_so_far = []

    def logits(self, pairs):
        self.read_so_far += pairs
        missing = [content_stems(pair.statement) - content_stems(pair.evidence) for pair in pairs]
        classes = [
            0 if not words else 2 if all(map(str.isdigit, words)) and re.search(r"\d", pair.evidence) else 1
            for pair, words in zip(pairs, missing, strict=True)
        ]
        return 8 * np.eye(3)[classes]


class WordEmbedder:
    """A bag of words, in which `synonyms` share a direction."""

    fingerprint = "words"

    def __init__(self, **synonyms):
        self.synonyms, self.embedded = synonyms, []

    def embed(self, texts):
        self.embedded += texts
        vectors = np.full((len(texts), 256), 1e-6, "float32")
        for vector, text in zip(vectors, texts, strict=True):
            for stem in content_stems(text):
                vector[zlib.crc32(self.synonyms.get(stem, stem).encode()) % 256] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
