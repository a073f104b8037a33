"""Settings: Relation extraction (LOREM)."""

import re
from typing import Literal, Self

from pydantic import field_validator, model_validator

from zoo.settings.section import Section, setting

LANGUAGE = "{language}"
"""In a path, this stands for a language's code."""
CONSISTENT = "consistent"

Decoding = Literal["valid", "argmax", "clean"]


class LoremSettings(Section):
    """Relation extraction (LOREM)"""

    LOREM_LEVEL: Literal["individual", "consistent", "combined"] = setting(
        "individual",
        "individual: a tagger for each language. consistent: one for all. combined: their product (LOREM).",
        heading="Languages and data",
    )
    LOREM_LANGUAGES: tuple[str, ...] = setting(("en",), "The languages to train on.", min_length=1)
    LOREM_UNSEEN_LANGUAGES: tuple[str, ...] = setting(
        (), "Languages without training data, which the consistent tagger reads through their vectors."
    )
    LOREM_TRAIN: str = setting(
        "relations/{language}/train.json",
        "Training sentences. The entities of X.json are in X_entities.json.",
    )
    LOREM_DEV: str | None = setting(
        "relations/{language}/dev.json", "Picks the best epoch. None: a fifth of the training sentences does."
    )
    LOREM_TEST: str = setting("relations/{language}/test.json", "What test_model.py scores.")
    LOREM_SKIP_IDS: tuple[str, ...] = setting(
        (), "Leave out training rows whose senid starts with one of these."
    )
    LOREM_NEGATIVE_RATIO: float = setting(
        0.3,
        'Unrelated pairs to derive for each training row, which teach "no relation". 0: the rows alone.',
        ge=0,
        le=10,
    )
    LOREM_PHRASES: bool = setting(True, 'Learn the full phrase ("was born in") beside the head ("born").')
    LOREM_PHRASE_IDS: tuple[str, ...] = setting(
        (), "Training rows whose senid starts with one of these mark the full phrase, and not the head."
    )
    LOREM_SENTENCES_PER_LANGUAGE: int = setting(
        90_000, "The consistent tagger learns from a random sample of this many rows of each language.", ge=1
    )

    LOREM_MODEL: Literal["cnn_lstm", "cnn", "lstm", "transformer"] = setting(
        "cnn_lstm",
        "The relation tagger under the CRF: cnn_lstm, cnn, lstm or transformer.",
        heading="The tagger",
    )
    LOREM_POOLING: Literal["piecewise", "global"] = setting(
        "piecewise",
        "The CNN pools over each piece that the entities cut the sentence into, or over all of it.",
    )
    LOREM_UNITS: int = setting(200, "Filters, and LSTM units each way.", ge=1, le=4096)
    LOREM_DROPOUT: float = setting(0.3, "The share of features dropped in training.", ge=0, lt=1)
    LOREM_CUES: bool = setting(
        True, "Also read each word's ending, its shape and its distance to each entity."
    )
    LOREM_LOSS: Literal["likelihood", "marginals"] = setting(
        "likelihood", "likelihood: of the whole tag sequence. marginals: of each tag alone, as the original."
    )
    LOREM_PATIENCE: int | None = setting(None, "Stop after this many epochs with no better dev F1.", ge=1)
    LOREM_ENCODER: str = setting(
        "cross-encoder/ms-marco-MiniLM-L6-v2", "The checkpoint that the transformer tagger fine-tunes."
    )
    LOREM_TRANSFER_FROM: str | None = setting(None, "A trained tagger whose weights training starts from.")
    LOREM_REUSE: tuple[str, ...] = setting((), "Trained models whose taggers are taken as they are.")

    LOREM_VECTORS: str | None = setting(
        None,
        'Word vectors, such as "vectors/cc.{language}.300.vec". None: derive them from the encoder below.',
        heading="Word vectors",
    )
    LOREM_CONSISTENT_VECTORS: str | None = setting(
        None,
        "Aligned ones for the consistent tagger, such as wiki.{language}.align.vec. None: LOREM_VECTORS.",
    )
    LOREM_VECTOR_LIMIT: int = setting(300_000, "How many vectors to load from the top of each file.", ge=1)
    LOREM_TUNE_VECTORS: Literal["none", "consistent", "all"] = setting(
        "consistent", "Which taggers fine-tune the vectors of their training words: none, consistent or all."
    )
    LOREM_VECTOR_ENCODER: str = setting(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "The checkpoint to derive vectors from.",
    )
    LOREM_VECTOR_WIDTH: int = setting(128, "The width of derived vectors, at most the encoder's.", ge=1)

    LOREM_DECODING: Decoding = setting(
        "valid",
        "Read when running or testing. valid: the best valid span. argmax, clean: the original's ways.",
        heading="Decoding",
    )
    LOREM_LEAST_CONFIDENCE: float = setting(
        0.0, "Read when running or testing. Give no relation below this confidence.", ge=0, le=1
    )
    LOREM_RELATION_ODDS: float = setting(
        4.0,
        "Read when running or testing. Entities that you give are this many times likelier to be related "
        "than those found in raw text.",
        gt=0,
        le=1e9,
    )
    LOREM_ENTITY_MODEL: str = setting(
        "ner", "Read when running on raw text. The token classifier that finds the entities."
    )

    @field_validator("LOREM_LANGUAGES", "LOREM_UNSEEN_LANGUAGES")
    @classmethod
    def _are_codes(cls, languages: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch(r"[A-Za-z]{2,8}([_-][A-Za-z0-9]{1,8})*", code) for code in languages):
            raise ValueError('must list language codes, such as ["en", "pt"]')
        return tuple(dict.fromkeys(code.lower() for code in languages))

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if both := set(self.LOREM_LANGUAGES) & set(self.LOREM_UNSEEN_LANGUAGES):
            raise ValueError(f"{min(both)} is in both LOREM_LANGUAGES and LOREM_UNSEEN_LANGUAGES")
        if self.LOREM_UNSEEN_LANGUAGES and self.LOREM_LEVEL == "individual":
            raise ValueError("LOREM_UNSEEN_LANGUAGES needs a LOREM_LEVEL of consistent or combined")
        if len(self.LOREM_LANGUAGES + self.LOREM_UNSEEN_LANGUAGES) > 1:
            names = ["LOREM_TEST"] + ["LOREM_TRAIN", "LOREM_DEV"] * (len(self.LOREM_LANGUAGES) > 1)
            for name in names:
                if LANGUAGE not in (getattr(self, name) or LANGUAGE):
                    raise ValueError(f"with several languages, {name} must hold {LANGUAGE}")
        return self
