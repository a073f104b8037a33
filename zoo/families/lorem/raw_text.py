"""From a document's sentences to triples: find the entities, pair them, and keep the related pairs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zoo.data.batching import chunks
from zoo.data.relation_tags import Span, marked_span
from zoo.data.relations import RelationRow
from zoo.data.writers import Record
from zoo.documents import Sentence
from zoo.families.lorem.triple_files import triple_text
from zoo.inference.token_classifier import Entity
from zoo.progress import log
from zoo.text.entities import cut_at_mentions, token_spans

if TYPE_CHECKING:
    from zoo.families.lorem.predict import Extraction, RelationExtractor

EntityFinder = Callable[[Sequence[str]], Sequence[Sequence[Entity]]]
"""Gives each sentence's entities."""

SENTENCES_AT_A_TIME = 64
# These keep a sentence's pairs linear in its entities. Hardly a labelled relation reaches further.
MOST_CHARACTERS_BETWEEN = 300
MOST_ENTITIES_BETWEEN = 12


@dataclass(frozen=True)
class Triple:
    """A relation that a sentence states. The entities' offsets and `span` count its characters."""

    subject: Entity
    relation: str
    """The full phrase, such as "was born in"."""
    object: Entity
    head: str
    """The phrase's main word, such as "born"."""
    span: Span
    """Where the phrase stands."""
    confidence: float
    sentence: Sentence

    @property
    def triple(self) -> tuple[str, str, str]:
        return self.subject.text, self.relation, self.object.text

    @property
    def location(self) -> str:
        """Where a person finds the sentence, such as "notes.pdf, page 3"."""
        return self.sentence.location

    def to_record(self) -> Record:
        subject, target = self.subject, self.object
        return {
            "triple": list(self.triple),
            "confidence": round(self.confidence, 6),
            "location": self.location,
            "subject": subject.text,
            "relation": self.relation,
            "object": target.text,
            "head": self.head,
            "subject_type": subject.label,
            "object_type": target.label,
            "document": self.sentence.document,
            "line": self.sentence.line,
            "sentence": self.sentence.text,
            "spans": [[subject.start, subject.end], list(self.span), [target.start, target.end]],
        }

    def to_text(self) -> str:
        return f"{triple_text(self.triple)}  (confidence {self.confidence:.3f}; {self.location})"


def numbered_records(triples: Iterable[Triple]) -> Iterator[Record]:
    return ({"id": number} | triple.to_record() for number, triple in enumerate(triples, 1))


def find_triples(
    model: "RelationExtractor",
    sentences: Iterable[Sentence],
    find_entities: EntityFinder,
    warn: Callable[[str], None] = log.warning,
) -> Iterator[Triple]:
    """In the order of the text. `warn` hears at the end of any sentences that the tagger could not read."""
    if not model.saw_negatives:
        warn(
            "This tagger was not trained on unrelated pairs, so many of its triples will be false. "
            "Train one with a LOREM_NEGATIVE_RATIO above 0, as recipes/lorem_en.py does."
        )
    unread, first_cause = 0, ""
    for chunk in chunks(sentences, SENTENCES_AT_A_TIME):
        found = find_entities([sentence.text for sentence in chunk])
        pairs = [
            (sentence, entities, *pair)
            for sentence, entities in zip(chunk, found, strict=True)
            for pair in _candidate_pairs(sentence.text, entities)
        ]
        rows = [_row(model, sentence.text, first, second) for sentence, _, first, second in pairs]
        failed: dict[Sentence, str] = {}
        for pair, extraction in zip(pairs, model.predict(rows, given=False), strict=True):
            if extraction.error:
                failed.setdefault(pair[0], f"{pair[0].location}: {extraction.error}")
            elif triple := _triple(*pair, extraction):
                yield triple
        unread, first_cause = unread + len(failed), first_cause or next(iter(failed.values()), "")
    if unread:
        warn(f"Sentences that could not be tagged: {unread:,}. The first is at {first_cause}")


def whole_names(text: str, entities: Sequence[Entity]) -> list[Entity]:
    """A recogniser that is unsure of a name's type gives it in pieces: "Holy Roman" and "Empire".

    Pieces that touch are joined, but not a person to another type before it ("the American Ida Brandt").
    A letter on its own is dropped.
    """
    names: list[Entity] = []
    for entity in entities:
        last = names[-1] if names else None
        is_apart = not last or text[last.end : entity.start] not in ("", " ", "-", "–")
        if last and not is_apart and (last.label == entity.label or not entity.label.startswith("PER")):
            score = min(last.score, entity.score)
            names[-1] = Entity(text[last.start : entity.end], entity.label, last.start, entity.end, score)
        else:
            names.append(entity)
    return [name for name in names if len(name.text) > 1 or not name.text.isascii()]


def _candidate_pairs(text: str, entities: Sequence[Entity]) -> Iterator[tuple[Entity, Entity]]:
    """Two different names, in the order of the text, with some word between them that is in no name."""
    entities = sorted(entities, key=lambda entity: entity.start)
    for number, first in enumerate(entities):
        end, has_word = first.end, False
        for second in entities[number + 1 : number + 2 + MOST_ENTITIES_BETWEEN]:
            if second.start - first.end > MOST_CHARACTERS_BETWEEN:
                break
            has_word = has_word or any(map(str.isalpha, text[end : second.start]))
            end = max(end, second.end)
            if has_word and first.text.casefold() != second.text.casefold():
                yield first, second


def _row(model: "RelationExtractor", text: str, first: Entity, second: Entity) -> RelationRow:
    mentions = (first.start, first.end), (second.start, second.end)
    return RelationRow.of(text, lambda: cut_at_mentions(text, mentions, model.lexicon))


def _triple(
    sentence: Sentence, entities: Sequence[Entity], first: Entity, second: Entity, found: "Extraction"
) -> Triple | None:
    """Only a relation between the two reads as a statement, and a word of a third name is no relation."""
    head, phrase = marked_span(found.tags, "R"), marked_span(found.phrase_tags, "R")
    (_, start), (end, _) = found.row.entities
    if not head or not phrase or not start <= phrase[0] < phrase[1] <= end:
        return None
    places = token_spans(sentence.text, found.row.tokens[start:end], first.end, second.start)
    head, phrase = ((places[low - start][0], places[high - 1 - start][1]) for low, high in (head, phrase))
    if any(each.start < head[1] and head[0] < each.end for each in entities):
        return None
    relation, main_word = (sentence.text[slice(*span)] for span in (phrase, head))
    if not any(map(str.isalpha, main_word)):
        return None
    return Triple(first, relation, second, main_word, phrase, found.confidence or 0.0, sentence)
