"""A language's training and validation rows."""

import dataclasses
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from zoo.data.relation_tags import marked_span, overlap, span_tags
from zoo.data.relations import RelationRow, entities_beside, read_labelled_relations
from zoo.errors import UserError
from zoo.progress import log
from zoo.settings import Settings
from zoo.settings.lorem import LANGUAGE

HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class Corpus:
    train: list[RelationRow]
    dev: list[RelationRow]
    files: list[Path]


def language_file(settings: Settings, pattern: str, language: str) -> Path:
    return settings.common.data_path(pattern.replace(LANGUAGE, language))


def read_corpus(settings: Settings, language: str) -> Corpus:
    options = settings.lorem
    paths = [
        language_file(settings, pattern, language)
        for pattern in (options.LOREM_TRAIN, options.LOREM_DEV)
        if pattern
    ]
    train, *dev = (_learnable(path, language) for path in paths)
    train = [row for row in train if not str(row.id).startswith(options.LOREM_SKIP_IDS)]
    if not train:
        raise UserError(f"LOREM_SKIP_IDS leaves no rows of {paths[0]}.")
    if not dev:
        train, *dev = _hold_out(train, paths[0], _random(settings, language))
    return Corpus(train, dev[0], [*paths, *map(entities_beside, paths)])


def consistent_sample(settings: Settings, language: str, rows: Sequence[RelationRow]) -> list[RelationRow]:
    """A language's share of the consistent tagger's training rows: all, if it has too few."""
    chosen = _random(settings, language).permutation(len(rows))[: settings.lorem.LOREM_SENTENCES_PER_LANGUAGE]
    return [rows[number] for number in chosen]


def _random(settings: Settings, language: str) -> np.random.Generator:
    return np.random.default_rng([settings.common.SEED, zlib.crc32(language.encode())])


def _learnable(path: Path, language: str) -> list[RelationRow]:
    rows = read_labelled_relations(path)
    faults = [_fault(row) for row in rows]
    kept = [
        dataclasses.replace(row, language=language)
        for row, fault in zip(rows, faults, strict=True)
        if not fault
    ]
    if len(kept) < len(rows):
        row, fault = next(pair for pair in zip(rows, faults, strict=True) if pair[1])
        count = f"{len(rows) - len(kept)} of {len(rows)}"
        message = f"{path}: {count} rows are unusable. The first has the senid {row.id!r}: {fault}"
        if not kept:
            raise UserError(message)
        log.warning("%s They are left out.", message)
    return kept


def _fault(row: RelationRow) -> str | None:
    if row.error:
        return row.error
    tags = list(row.tags or ())
    span = marked_span(tags, "R")
    if tags != span_tags("R", span, len(tags)):
        return "Its tags are not one relation (R-S, or R-B, any R-I, R-E)."
    if span and any(overlap(span, entity) for entity in row.entities):
        return "Its relation lies over an entity."
    return None


def _hold_out(rows: list[RelationRow], path: Path, random: np.random.Generator) -> list[list[RelationRow]]:
    """By sentence, because a sentence has several rows and must not be on both sides."""
    sentences = list(dict.fromkeys(row.tokens for row in rows))
    if len(sentences) < 2:
        raise UserError(f"{path} has one sentence, so none can be held out. Add more, or set LOREM_DEV.")
    count = max(1, round(HELD_OUT_SHARE * len(sentences)))
    held = {sentences[number] for number in random.permutation(len(sentences))[:count]}
    return [[row for row in rows if (row.tokens in held) == side] for side in (False, True)]
