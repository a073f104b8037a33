"""Extracting relations with a saved model."""

import dataclasses
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from zoo.data.given_rows import given_rows, given_texts
from zoo.data.relations import (
    COLUMNS,
    RelationRow,
    language_among,
    raw_row,
    table_row,
)
from zoo.data.rows import Row
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.families.lorem.decoding import Tagged, decode
from zoo.families.lorem.lexicon import LEXICON_FILE, Lexicon
from zoo.families.lorem.preprocessor import RelationPreprocessor
from zoo.families.lorem.tagger import Tagger, saved_taggers
from zoo.families.lorem.triple_files import triple_text
from zoo.forking import per_process
from zoo.inference.predictor import Predictor
from zoo.progress import log
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.lorem import CONSISTENT, LoremSettings

# Below this confidence int8 could have turned the choice of span, so the row is tagged again in float32.
CLOSE_CALL = 0.6


@dataclass(frozen=True)
class Extraction:
    row: RelationRow
    tags: tuple[str, ...]
    """One for each of the row's tokens."""
    confidence: float | None = None

    @property
    def error(self) -> str | None:
        return self.row.error

    @property
    def triple(self) -> tuple[str, str, str] | None:
        marked = [position for position, tag in enumerate(self.tags) if tag != "O"]
        return (self.row.names[0], self.row.text(marked), self.row.names[1]) if marked else None

    def to_record(self) -> Record:
        return {
            "id": self.row.id,
            "sentence": self.row.sentence,
            "language": self.row.language,
            "tokens": list(self.row.tokens),
            "predicted_tags": list(self.tags),
            "triple": self.triple and list(self.triple),
            "confidence": self.confidence and round(self.confidence, 6),
            "error": self.error,
        }

    def to_text(self) -> str:
        if self.error:
            return f"error: {self.error}"
        return (
            f"{triple_text(self.triple)}  (confidence {self.confidence:.3f})"
            if self.triple
            else "no relation"
        )


class RelationExtractor(Predictor[RelationRow, Extraction]):
    """Tags each row with its language's own tagger times the consistent one, or with whichever there is."""

    family = "lorem"

    def __init__(
        self, taggers: dict[str, Tagger], lexicon: Lexicon, languages: Sequence[str], exact: bool
    ) -> None:
        self.taggers, self.lexicon, self.exact = taggers, lexicon, exact
        self.languages = tuple(languages)
        """Those that it was trained on, and then those that it was told to expect."""
        self.options = LoremSettings()
        self._warned: set[str] = set()

    @per_process
    def model(self) -> Any:
        from zoo.models.composite import side_by_side

        return side_by_side({name: tagger.model for name, tagger in self.taggers.items()})

    @property
    def preprocessor(self) -> RelationPreprocessor:
        return RelationPreprocessor(self.taggers, self._rows)

    def configure(self, settings: Settings) -> Any:
        self.options = settings.lorem
        return self.options.LOREM_DECODING, self.options.LOREM_LEAST_CONFIDENCE

    def parse(self, texts: Sequence[str]) -> RelationRow:
        row = self._raw_row(texts)
        if error := self.resolved(row).error:
            raise UserError(error)
        return row

    def predict(self, items: Iterable[Any]) -> list[Extraction]:
        """A row that cannot be tagged gets an `error` and no triple; the others are not affected."""
        rows = self._rows(items)
        groups: dict[tuple[str, ...], list[int]] = {}
        for number, row in enumerate(rows):
            if not row.error:
                groups.setdefault(self.taggers_for(row.language), []).append(number)
        tagged: dict[int, Tagged] = {}
        for names, numbers in groups.items():
            taggers = [self.taggers[name] for name in names]
            tagged |= self._tag(taggers, rows, numbers, self.exact)
            if not self.exact and any(tagger.can_compile for tagger in taggers):
                doubtful = [number for number in numbers if not tagged[number].confidence >= CLOSE_CALL]
                tagged |= self._tag(taggers, rows, doubtful, exact=True)
        return [self._extraction(row, tagged.get(number)) for number, row in enumerate(rows)]

    def only(self, name: str) -> "RelationExtractor":
        """The same model with one of its taggers."""
        alone = RelationExtractor({name: self.taggers[name]}, self.lexicon, self.languages, self.exact)
        alone.options = self.options
        return alone

    def taggers_for(self, language: str | None) -> tuple[str, ...]:
        return tuple(name for name in self.taggers if name in (language, CONSISTENT))

    def resolved(self, row: RelationRow) -> RelationRow:
        """The row with the language that it will be read in, and with any reason why it cannot be."""
        row = dataclasses.replace(row, language=self._language(row))
        if row.error:
            return row
        names = self.taggers_for(row.language)
        refusals = [self.taggers[name].reader.refusal(row) for name in names]
        if not names:
            refusals = [
                f"This model tags {', '.join(self.taggers)} only. Give the row's language as one of those."
            ]
        return dataclasses.replace(row, error=next(filter(None, refusals), None))

    def _tag(
        self, taggers: Sequence[Tagger], rows: Sequence[RelationRow], numbers: Sequence[int], exact: bool
    ) -> dict[int, Tagged]:
        if not numbers:
            return {}
        potentials = [
            tagger.potentials([rows[number] for number in numbers], exact=exact) for tagger in taggers
        ]
        return dict(zip(numbers, decode(potentials, self.options.LOREM_DECODING), strict=True))

    def _language(self, row: RelationRow) -> str | None:
        if not row.language:
            return self.languages[0] if len(self.languages) == 1 else self.lexicon.language(row.tokens)
        language = language_among(row.language, self.languages)
        if language not in (*self.languages, *self._warned):
            self._warned.add(language)
            log.warning("This model was not trained on the language %r.", language)
        return language

    def _rows(self, items: Iterable[Any]) -> list[RelationRow]:
        return [self.resolved(self._as_row(item)) for item in given_rows(items, COLUMNS)]

    def _as_row(self, item: Any) -> RelationRow:
        if isinstance(item, Row):
            return table_row(item, item.line, self.lexicon)
        return item if isinstance(item, RelationRow) else self._raw_row(given_texts(item))

    def _raw_row(self, texts: Sequence[str]) -> RelationRow:
        if isinstance(texts, str) or len(texts) not in (3, 4):
            raise UserError(
                'This model takes three texts, "sentence" "first entity" "second entity", '
                "and then if you like a language code."
            )
        return raw_row(texts[0], texts[1], texts[2], "".join(texts[3:]), lexicon=self.lexicon)

    def _extraction(self, row: RelationRow, tagged: Tagged | None) -> Extraction:
        confident = tagged and tagged.confidence >= self.options.LOREM_LEAST_CONFIDENCE
        tags = tuple(tagged.tags) if tagged and confident else ("O",) * len(row.tokens)
        return Extraction(row, tags, tagged.confidence if tagged else None)


def load(saved: SavedModel, exact: bool) -> RelationExtractor:
    taggers = saved_taggers(saved)
    lexicon = Lexicon(json.loads(saved.file(LEXICON_FILE).read_bytes()))
    return RelationExtractor(taggers, lexicon, saved.detail("languages"), exact)
