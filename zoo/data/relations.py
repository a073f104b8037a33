"""Sentences with two entities: from LOREM's pair of files, from a table or from raw text."""

import itertools
import re
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from zoo import limits
from zoo.data.relation_tags import ENTITY_TAGS, RELATION_TAGS, Span, marked_span, overlap, span_tags
from zoo.data.rows import Row
from zoo.data.tables import JSON_KINDS, read_rows
from zoo.data.text_files import file_kind
from zoo.errors import UserError, suggestion
from zoo.text.entities import CutSentence, cut_at_entities, single_spaced, token_pattern

SENTENCE = ("sentence", "text", "sent")
FIRST = ("entity1", "e1", "subject", "head", "arg1", "argument1", "first entity")
SECOND = ("entity2", "e2", "object", "tail", "arg2", "argument2", "second entity")
COLUMNS = (SENTENCE, FIRST, SECOND)
LANGUAGE = ("language", "lang")
ID = ("senid", "id")
SENTENCE_ENDS = frozenset(".!?。！？।")


@dataclass(frozen=True, slots=True)
class RelationRow:
    id: str | int | None
    sentence: str
    tokens: tuple[str, ...] = ()
    entities: tuple[Span, ...] = ()
    """The first and the second entity, in either order in the sentence; neither if there is an `error`."""
    language: str | None = None
    tags: tuple[str, ...] | None = None
    """The true relation tags, if they are known."""
    names: tuple[str, ...] = ()
    """The entities' texts."""
    error: str | None = None
    """Why this row, and only this row, cannot be tagged."""
    phrase: Span | None = None
    """The true full phrase, if it is known."""
    has_head: bool = True
    """Whether `tags` mark the relation's head itself, and not a phrase that holds it."""

    @classmethod
    def of(
        cls,
        sentence: str,
        cut: Callable[[], CutSentence],
        language: str | None = None,
        id: str | int | None = None,
    ) -> "RelationRow":
        """A raw sentence as `cut` tokenises it, or with the reason why it cannot."""
        try:
            tokens, entities, names = cut()
        except UserError as error:
            return cls(id, sentence, language=language, error=str(error))
        if too_long := _too_long(tokens):
            return cls(id, sentence, language=language, error=too_long)
        return cls(id, sentence, tokens, entities, language, names=names)

    @property
    def relation(self) -> Span | None:
        return marked_span(self.tags or (), "R")

    @property
    def crosses_sentences(self) -> bool:
        return not SENTENCE_ENDS.isdisjoint(self.tokens[min(self.entities)[1] : max(self.entities)[0]])

    def is_within(self, length: int) -> bool:
        """Whether all that the row marks lies in its first `length` tokens."""
        return all(end <= length for _, end in filter(None, (*self.entities, self.relation, self.phrase)))

    def between(self, first: Span, second: Span, phrase: Span | None) -> "RelationRow":
        """The same relation between other entities."""
        names = tuple(" ".join(self.tokens[start:end]) for start, end in (first, second))
        return replace(self, entities=(first, second), names=names, phrase=phrase)

    def unrelated(self, first: Span, second: Span) -> "RelationRow":
        """Two entities of this sentence that have no relation."""
        return replace(self.between(first, second, None), tags=("O",) * len(self.tokens), has_head=True)

    def moved(self, tokens: tuple[str, ...], move: Callable[[Span], Span]) -> "RelationRow":
        """This row in an edited sentence. `move` gives each span's new place."""
        relation = self.relation
        tags = tuple(span_tags("R", relation and move(relation), len(tokens)))
        edited = replace(self, sentence=" ".join(tokens), tokens=tokens, tags=tags)
        first, second = map(move, self.entities)
        return edited.between(first, second, self.phrase and move(self.phrase))

    def text(self, positions: Sequence[int]) -> str:
        """Those tokens, spaced as the sentence spaces them: "didn't", and Chinese with none."""
        tokens = [self.tokens[position] for position in positions]
        spaced = " ".join(tokens)
        pattern = " ?".join(map(token_pattern, tokens))
        found = spaced not in self.sentence and re.search(pattern, self.sentence)
        return found[0] if found else spaced


def language_among(stated: str, known: Container[str]) -> str:
    """A row's language as `known` spells it, or as a plain code: `pt-br`, `por` and `portuguese` are `pt`."""
    plain = stated.replace("_", "-").partition("-")[0]
    if stated in known or plain in known or len(plain) <= 2:
        return stated if stated in known else plain
    import pycountry

    found = pycountry.languages.get(alpha_3=plain) or pycountry.languages.get(name=plain)
    return getattr(found, "alpha_2", plain)


def raw_row(
    sentence: str,
    first: str,
    second: str,
    language: str = "",
    id: str | int | None = None,
    lexicon: Container[str] = (),
) -> RelationRow:
    """`lexicon` holds the words that text without spaces, such as Chinese, is cut into."""
    cut = partial(cut_at_entities, sentence, first, second, lexicon)
    return RelationRow.of(single_spaced(sentence), cut, language.strip().lower() or None, id)


def read_relations(
    path: Path, entities: Path | None = None, lexicon: Container[str] = ()
) -> Iterator[RelationRow]:
    """Stream LOREM's sentence file, or a table with a sentence and two entities in each row."""
    if entities or is_tokenized(path):
        return read_tokenized(path, entities)
    return (table_row(row, number, lexicon) for number, row in enumerate(read_rows(path, COLUMNS), 1))


def table_row(row: Row, number: int, lexicon: Container[str]) -> RelationRow:
    sentence, first, second = (row.text(*names) for names in COLUMNS)
    return raw_row(sentence, first, second, row.text(*LANGUAGE), row.identifier(ID, number), lexicon)


def read_tokenized(path: Path, entities: Path | None = None) -> Iterator[RelationRow]:
    """Stream LOREM's two files, which must agree row by row."""
    entities = entities or entities_beside(path)
    both = itertools.zip_longest(
        read_rows(path, [("tokens",)]), read_rows(entities, [("tokens",), ("tags",)])
    )
    for number, (row, marks) in enumerate(both, 1):
        if row is None or marks is None:
            extra, short = (row, entities) if row else (marks, path)
            raise UserError(f"{extra.where}: row {number} has no partner, because {short} ends before it.")
        identifier, other = _single(row, ID), _single(marks, ID)
        if str(identifier) != str(other):
            raise UserError(f"{row.where}: the senid is {identifier!r}, but {marks.where} has {other!r}.")
        language, other = (str(_single(each, LANGUAGE) or "").strip().lower() for each in (row, marks))
        if language and other and language != other:
            raise UserError(f"{row.where}: the language is {language!r}, but {marks.where} has {other!r}.")
        tokens = _strings(row, "tokens")
        _check_same_tokens(row, tokens, marks)
        tags = _tags(row, RELATION_TAGS, len(tokens)) if row.get("tags") else None
        spans, error = _entity_spans(_tags(marks, ENTITY_TAGS, len(tokens)))
        error = error or _too_long(tokens)
        yield RelationRow(
            id=number if identifier is None else identifier,
            sentence=" ".join(tokens),
            tokens=tokens,
            entities=() if error else spans,
            language=language or other or None,
            tags=tags,
            names=tuple(" ".join(tokens[start:end]) for start, end in spans),
            error=error,
        )


def read_labelled_relations(path: Path, entities: Path | None = None) -> list[RelationRow]:
    """The rows to train or score on."""
    if not entities and not is_tokenized(path):
        raise UserError(f"{path} has no rows with tokens and tags. Training and scoring need LOREM's format.")
    rows = list(read_tokenized(path, entities))
    if not rows:
        raise UserError(f"{path} has no rows.")
    for number, row in enumerate(rows, 1):
        if row.tags is None:
            raise UserError(
                f"{path}: row {number} (senid {row.id!r}) has no tags, which only `run` can do without."
            )
    return rows


def entities_beside(path: Path) -> Path:
    suffix = "".join(path.suffixes[-2 if path.suffix.lower() == ".gz" else -1 :])
    entities = path.with_name(f"{path.name.removesuffix(suffix)}_entities{suffix}")
    if not entities.is_file():
        raise UserError(
            f"{path} needs its entity tags. Put them in {entities.name} beside it "
            "(`run` and `test` also take --entities FILE)."
        )
    return entities


def is_tokenized(path: Path) -> bool:
    first = next(read_rows(path, []), None) if file_kind(path) in (*JSON_KINDS, ".txt") else None
    return first is not None and first.has("tokens") and not first.has(*FIRST)


def _single(row: Row, names: Sequence[str]) -> Any:
    """LOREM wraps an id or a language in a list of one."""
    value = row.get(*names)
    value = value[0] if isinstance(value, list) and len(value) == 1 else value
    if value is not None and not isinstance(value, str | int):
        raise UserError(f'{row.where}: {names[0]} must be one text or number, as in ["en"].')
    return value


def _strings(row: Row, name: str) -> tuple[str, ...]:
    values = row.get(name)
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise UserError(f'{row.where}: {name} must be a list of texts, as in ["a", "b"].')
    try:
        "".join(values).encode()
    except UnicodeEncodeError:
        raise UserError(
            f"{row.where}: {name} holds half of a Unicode character (a lone surrogate)."
        ) from None
    return tuple(values)


def _check_same_tokens(row: Row, tokens: tuple[str, ...], marks: Row) -> None:
    others = _strings(marks, "tokens")
    if len(others) != len(tokens):
        raise UserError(
            f"{row.where}: the row has {len(tokens)} tokens, but {marks.where} has {len(others)}."
        )
    for number, (token, other) in enumerate(zip(tokens, others, strict=True), 1):
        if token != other and single_spaced(token) != single_spaced(other):
            raise UserError(f"{row.where}: token {number} is {token!r}, but {marks.where} has {other!r}.")


def _tags(row: Row, valid: Sequence[str], length: int) -> tuple[str, ...]:
    tags = tuple(tag.strip().upper() for tag in _strings(row, "tags"))
    if len(tags) != length:
        raise UserError(f"{row.where}: the row has {length} tokens and {len(tags)} tags.")
    for tag in tags:
        if tag not in valid:
            swapped = tag in RELATION_TAGS + ENTITY_TAGS
            hint = " Are the sentence and entity files swapped?" if swapped else suggestion(tag, valid)
            raise UserError(f"{row.where}: {tag[:40]!r} is not one of the tags {', '.join(valid)}.{hint}")
    return tags


def _entity_spans(tags: Sequence[str]) -> tuple[tuple[Span, ...], str | None]:
    spans = []
    for name in ("E1", "E2"):
        span = marked_span(tags, name)
        if span is None:
            return (), f"No token is tagged {name}."
        spans.append(span)
    if overlap(*spans) or any("O" in tags[start:end] for start, end in spans):
        return (), "Each entity must be one unbroken run of tokens."
    return tuple(spans), None


def _too_long(tokens: Sequence[str]) -> str | None:
    if len(tokens) <= limits.SENTENCE_TOKENS:
        return None
    return f"The sentence has {len(tokens):,} tokens, and the limit is {limits.SENTENCE_TOKENS:,}."
