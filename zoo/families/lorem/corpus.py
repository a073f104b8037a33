"""A language's training and validation rows."""

import dataclasses
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from zoo.data.relation_tags import marked_span, overlap, span_tags
from zoo.data.relations import RelationRow, entities_beside, language_among, read_labelled_relations
from zoo.data.splits import split_by_group
from zoo.errors import UserError
from zoo.families.lorem.targets import with_phrases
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
        # By sentence, because a sentence has several rows and must not be on both sides.
        train, *dev = split_by_group(
            train, [row.tokens for row in train], HELD_OUT_SHARE, settings.common.SEED
        )
        if not dev[0]:
            raise UserError(
                f"{paths[0]} has one sentence, so none can be held out. Add more, or set LOREM_DEV."
            )
    if options.LOREM_PHRASES:
        train, dev[0] = (with_phrases(rows, options.LOREM_PHRASE_IDS) for rows in (train, dev[0]))
    return Corpus(train, dev[0], [*paths, *map(entities_beside, paths)])


def consistent_sample(settings: Settings, language: str, rows: Sequence[RelationRow]) -> list[RelationRow]:
    """A language's share of the consistent tagger's training rows: all, if it has too few."""
    chosen = _random(settings, language).permutation(len(rows))[: settings.lorem.LOREM_SENTENCES_PER_LANGUAGE]
    return [rows[number] for number in chosen]


def _random(settings: Settings, language: str) -> np.random.Generator:
    return np.random.default_rng([settings.common.SEED, zlib.crc32(language.encode())])


def rows_in(language: str, rows: Sequence[RelationRow], path: Path) -> list[RelationRow]:
    """Those that state this language or none. One file may hold several."""
    stated = [language_among(row.language or language, [language]) for row in rows]
    kept = [
        dataclasses.replace(row, language=language)
        for row, code in zip(rows, stated, strict=True)
        if code == language
    ]
    if others := ", ".join(sorted(set(stated) - {language})[:10]):
        if not kept:
            raise UserError(f"{path} has rows in {others}, and none in {language}. Set LOREM_LANGUAGES.")
        log.warning("%s: for %s, left out %d rows in %s.", path, language, len(rows) - len(kept), others)
    return kept


def _learnable(path: Path, language: str) -> list[RelationRow]:
    rows = rows_in(language, read_labelled_relations(path), path)
    faults = [_fault(row) for row in rows]
    kept = [row for row, fault in zip(rows, faults, strict=True) if not fault]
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
