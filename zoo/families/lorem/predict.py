"""Extracting relations with a saved model."""

import dataclasses
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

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
from zoo.families.lorem.decoding import Tagged, decode_with_phrases, with_prior
from zoo.families.lorem.lexicon import LEXICON_FILE, Lexicon
from zoo.families.lorem.preprocessor import RelationPreprocessor
from zoo.families.lorem.tagger import Tagger, saved_taggers
from zoo.families.lorem.triple_files import triple_text
from zoo.forking import per_process
from zoo.inference.loading import find_encoder
from zoo.inference.predictor import Predictor
from zoo.progress import log
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.lorem import CONSISTENT, LoremSettings

if TYPE_CHECKING:
    from zoo.families.lorem.raw_text import EntityFinder, Triple

# Below this confidence int8 could have turned the choice of span, so the row is tagged again in float32.
CLOSE_CALL = 0.6


@dataclass(frozen=True)
class Extraction:
    row: RelationRow
    tags: tuple[str, ...]
    """One for each of the row's tokens. They mark the relation's head, such as "born"."""
    phrase_tags: tuple[str, ...]
    """These mark the full phrase, such as "was born in". If the tagger has not learnt that, the head."""
    confidence: float | None = None

    @property
    def error(self) -> str | None:
        return self.row.error

    @property
    def triple(self) -> tuple[str, str, str] | None:
        """With the full phrase. None if the entities have no relation."""
        phrase = self._marked(self.phrase_tags)
        return (self.row.names[0], phrase, self.row.names[1]) if phrase else None

    @property
    def head(self) -> str | None:
        return self._marked(self.tags)

    def _marked(self, tags: Sequence[str]) -> str | None:
        marked = [position for position, tag in enumerate(tags) if tag != "O"]
        return self.row.text(marked) if marked else None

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
            "head": self.head,
            "phrase_tags": list(self.phrase_tags),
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
        self._settings: Settings | None = None
        self._warned: set[str] = set()

    @per_process
    def model(self) -> Any:
        from zoo.models.composite import side_by_side

        return side_by_side({name: tagger.model for name, tagger in self.taggers.items()})

    @property
    def preprocessor(self) -> RelationPreprocessor:
        return RelationPreprocessor(self.taggers, self._rows)

    def configure(self, settings: Settings) -> Any:
        self.options, self._settings = settings.lorem, settings
        return (
            self.options.LOREM_DECODING,
            self.options.LOREM_LEAST_CONFIDENCE,
            self.options.LOREM_RELATION_ODDS,
        )

    def parse(self, texts: Sequence[str]) -> RelationRow:
        row = self._raw_row(texts)
        if error := self.resolved(row).error:
            raise UserError(error)
        return row

    def predict(self, items: Iterable[Any], *, given: bool = True) -> list[Extraction]:
        """A row that cannot be tagged gets an `error` and no triple; the others are not affected.

        Entities that a person has `given` are mostly related, and those that were merely found are not.
        """
        rows = self._rows(items)
        groups: dict[tuple[str, ...], list[int]] = {}
        for number, row in enumerate(rows):
            if not row.error:
                groups.setdefault(self.taggers_for(row.language), []).append(number)
        tagged: dict[int, tuple[Tagged, list[str]]] = {}
        for names, numbers in groups.items():
            taggers = [self.taggers[name] for name in names]
            tagged |= self._tag(taggers, rows, numbers, self.exact, given)
            if not self.exact and any(tagger.can_compile for tagger in taggers):
                doubtful = [number for number in numbers if not tagged[number][0].confidence >= CLOSE_CALL]
                tagged |= self._tag(taggers, rows, doubtful, True, given)
        return [self._extraction(row, tagged.get(number)) for number, row in enumerate(rows)]

    def extract(self, text: Any, find_entities: "EntityFinder | None" = None) -> list["Triple"]:
        """The triples that raw text states, each with its confidence and place.

        Args:
            text: A string, a `Path` to a document or a folder of them, or a list of either.
            find_entities: Gives the entities of each of a list of sentences. Default: `LOREM_ENTITY_MODEL`.

        Example:
            >>> [each.triple for each in zoo.load("lorem_en").extract("Marie Curie was born in Warsaw.")]
            [('Marie Curie', 'was born in', 'Warsaw')]
        """
        return list(self.stream_triples(text, find_entities))

    def stream_triples(self, text: Any, find_entities: "EntityFinder | None" = None) -> Iterator["Triple"]:
        """`extract`, a few sentences at a time."""
        # The document readers would slow every other use of a tagger.
        from zoo.families.lorem.documents import sentences_of
        from zoo.families.lorem.raw_text import find_triples

        return find_triples(self, sentences_of(text), find_entities or self.entity_finder)

    @cached_property
    def entity_finder(self) -> "EntityFinder":
        from zoo.families.lorem.raw_text import whole_names
        from zoo.inference.token_classifier import TokenClassifier

        assert self._settings
        classifier = TokenClassifier(
            find_encoder(self.options.LOREM_ENTITY_MODEL, self._settings), self.exact
        )
        return lambda texts: list(map(whole_names, texts, classifier.entities(texts)))

    @property
    def has_phrases(self) -> bool:
        return any(tagger.has_phrases for tagger in self.taggers.values())

    @property
    def saw_negatives(self) -> bool:
        return any(tagger.saw_negatives for tagger in self.taggers.values())

    def only(self, name: str) -> "RelationExtractor":
        """The same model with one of its taggers."""
        alone = RelationExtractor({name: self.taggers[name]}, self.lexicon, self.languages, self.exact)
        alone.options = self.options
        return alone

    def taggers_for(self, language: str | None) -> tuple[str, ...]:
        return tuple(name for name in self.taggers if name in (language, CONSISTENT))

    def relation_odds(self, taggers: Iterable[Tagger]) -> float:
        """For given entities in one sentence. Only unrelated pairs in training call for this correction."""
        return self.options.LOREM_RELATION_ODDS if any(each.saw_negatives for each in taggers) else 1.0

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
        self,
        taggers: Sequence[Tagger],
        rows: Sequence[RelationRow],
        numbers: Sequence[int],
        exact: bool,
        given: bool,
    ) -> dict[int, tuple[Tagged, list[str]]]:
        if not numbers:
            return {}
        potentials = [
            tagger.potentials([rows[number] for number in numbers], exact=exact) for tagger in taggers
        ]
        odds = self.relation_odds(taggers) if given else 1.0
        priors = [1.0 if rows[number].crosses_sentences else odds for number in numbers]
        potentials = [list(map(with_prior, each, priors)) for each in potentials]
        return dict(zip(numbers, decode_with_phrases(potentials, self.options.LOREM_DECODING), strict=True))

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

    def _extraction(self, row: RelationRow, tagged: tuple[Tagged, list[str]] | None) -> Extraction:
        nothing = ("O",) * len(row.tokens)
        if not tagged:
            return Extraction(row, nothing, nothing)
        (head, confidence), phrase = tagged
        if confidence >= self.options.LOREM_LEAST_CONFIDENCE:
            return Extraction(row, tuple(head), tuple(phrase), confidence)
        return Extraction(row, nothing, nothing, confidence)


def load(saved: SavedModel, exact: bool) -> RelationExtractor:
    taggers = saved_taggers(saved)
    lexicon = Lexicon(json.loads(saved.file(LEXICON_FILE).read_bytes()))
    return RelationExtractor(taggers, lexicon, saved.detail("languages"), exact)
