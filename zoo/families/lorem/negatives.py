"""Pairs of entities without a relation, derived from labelled rows, and related pairs that look like them.

| Kind | Unrelated | Its related counterpart |
|---|---|---|
| Names (English) | Two names of a sentence that no words link | Two names that its rows do link |
| Arguments | The subject of one relation, and the object of another's | The labelled rows |
| Sentences | An entity from each of two sentences, joined | A labelled row with a sentence joined to it |
"""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from zoo.data.relation_tags import Span, overlap
from zoo.data.relations import RelationRow
from zoo.families.lorem import english
from zoo.families.lorem.name_pairs import label_name_pairs

Sentence = Sequence[RelationRow]
"""The rows that share a sentence."""

NAMES_SHARE, ARGUMENTS_SHARE, SENTENCES_SHARE = 0.7, 0.18, 0.12
# A list of ten names has 45 unrelated pairs, which teach little more than three do.
MOST_PER_SENTENCE = 4
LONGEST_JOINED = 25
LONGEST_REPLACED_SUBJECT = 4
_ENGLISH_JOINTS = ((".",), (".",), (",", "and"), (";",), (",", "while"), (",", "but"))


@dataclass(frozen=True)
class Pool:
    """Rows of one kind, of which an epoch takes `count` at random."""

    rows: Sequence[RelationRow]
    count: int

    def draw(self, random: np.random.Generator) -> np.ndarray:
        return random.permutation(len(self.rows))[: self.count]


@dataclass(frozen=True)
class DerivedPairs:
    related_names: Pool
    unrelated_names: Pool
    arguments: Pool
    related_sentences: Pool
    unrelated_sentences: Pool

    @property
    def pools(self) -> list[Pool]:
        return [getattr(self, field.name) for field in dataclasses.fields(self)]


def derive_pairs(rows: Sequence[RelationRow], ratio: float, random: np.random.Generator) -> DerivedPairs:
    """Up to `ratio` unrelated pairs for each row. A kind that the rows give too few of stays short."""
    by_sentence: dict[tuple[str | None, tuple[str, ...]], list[RelationRow]] = {}
    for row in rows:
        if row.entities and row.relation:
            by_sentence.setdefault((row.language, row.tokens), []).append(row)
    sentences, count = list(by_sentence.values()), ratio * len(rows)
    related, unrelated = _name_pairs([each for each in sentences if each[0].language == "en"], random)
    arguments = [row for each in sentences for row in _some(list(_crossed_arguments(each)), random)]
    of_names = min(len(unrelated), round(NAMES_SHARE * count))
    unit = (count - of_names) / (ARGUMENTS_SHARE + SENTENCES_SHARE) if not unrelated else count
    joined = list(_joined_sentences(sentences, random))
    return DerivedPairs(
        Pool(related, round(NAMES_SHARE * count)),
        Pool(unrelated, of_names),
        Pool(arguments, round(ARGUMENTS_SHARE * unit)),
        Pool([row for row in joined if row.relation], round(SENTENCES_SHARE * unit / 2)),
        Pool([row for row in joined if not row.relation], round(SENTENCES_SHARE * unit)),
    )


def drawn(pools: Sequence[Pool], random: np.random.Generator) -> list[RelationRow]:
    return [pool.rows[number] for pool in pools for number in pool.draw(random)]


def _some(rows: Sequence[RelationRow], random: np.random.Generator) -> list[RelationRow]:
    return drawn([Pool(rows, MOST_PER_SENTENCE)], random)


def _name_pairs(
    sentences: Sequence[Sentence], random: np.random.Generator
) -> tuple[list[RelationRow], list[RelationRow]]:
    find_names = english.NameFinder(rows[0].tokens for rows in sentences)
    found = [find_names(rows[0].tokens) for rows in sentences]
    subjects = [
        row.tokens[slice(*row.entities[0])]
        for rows, names in zip(sentences, found, strict=True)
        for row in rows
        if row.entities[0] in names
    ]
    related: list[RelationRow] = []
    unrelated: list[RelationRow] = []
    for rows, names in zip(sentences, found, strict=True):
        pairs = list(label_name_pairs(rows, names)) if len(names) > 1 else []
        # Most subjects are no names, which would leave few related pairs. So a name takes the place of one.
        if names and subjects and (subject := _replaceable_subject(rows, names)):
            name = subjects[random.integers(len(subjects))]
            pairs += _with_subject(rows, names, subject, name)
        related += [row for row in pairs if row.relation]
        unrelated += _some([row for row in pairs if not row.relation], random)
    return related, unrelated


def _replaceable_subject(rows: Sentence, names: Sequence[Span]) -> Span | None:
    subjects = (row.entities[0] for row in rows if row.relation and row.entities[0] < row.relation)
    return min(
        (
            span
            for span in subjects
            if span[1] - span[0] <= LONGEST_REPLACED_SUBJECT
            and span < names[-1]
            and not any(overlap(span, name) for name in names)
            and rows[0].tokens[span[0]].lower() not in english.PREPOSITIONS | english.RELATIVES
            and rows[0].tokens[span[1]].isalpha()
        ),
        default=None,
    )


def _with_subject(
    rows: Sentence, names: Sequence[Span], subject: Span, name: tuple[str, ...]
) -> list[RelationRow]:
    """The pairs of `name`, where it stands in place of `subject`."""
    tokens = (*rows[0].tokens[: subject[0]], *name, *rows[0].tokens[subject[1] :])
    growth = len(tokens) - len(rows[0].tokens)

    def move(span: Span) -> Span:
        return span[0] + growth * (span[0] >= subject[1]), span[1] + growth * (span[1] >= subject[1])

    def is_whole(row: RelationRow) -> bool:
        spans = filter(None, (*row.entities, row.relation, row.phrase))
        return not any(subject[0] < edge < subject[1] for span in spans for edge in span)

    moved = [row.moved(tokens, move) for row in rows if is_whole(row)]
    pairs = label_name_pairs(moved, sorted(map(move, [*names, subject]))) if moved else ()
    return [row for row in pairs if move(subject) in row.entities]


def _crossed_arguments(rows: Sentence) -> Iterator[RelationRow]:
    """Only where the two relations have nothing in common, and neither subject could stand for the other."""
    seen = set()
    for one, other in itertools.permutations(rows, 2):
        pair = one.entities[0], other.entities[1]
        subjects = one.entities[0], other.entities[0]
        spans = itertools.product((*one.entities, one.relation), (*other.entities, other.relation))
        if pair in seen or any(ours and theirs and overlap(ours, theirs) for ours, theirs in spans):
            continue
        is_linked = any(
            overlap(row.entities[0], first) and overlap(row.entities[1], second)
            for row in rows
            for first, second in (pair, pair[::-1], subjects, subjects[::-1])
        )
        if not is_linked and not any(_may_be_pronoun(one.tokens, span) for span in subjects):
            seen.add(pair)
            yield one.unrelated(*pair)


def _may_be_pronoun(tokens: Sequence[str], span: Span) -> bool:
    """In any language, these are single short words."""
    return span[1] - span[0] == 1 and len(tokens[span[0]]) <= 5


def _joined_sentences(sentences: Sequence[Sentence], random: np.random.Generator) -> Iterator[RelationRow]:
    short = [rows for rows in sentences if len(rows[0].tokens) <= LONGEST_JOINED]
    chosen = [short[number] for number in random.permutation(len(short))]
    rows = sorted((each[random.integers(len(each))] for each in chosen), key=lambda row: row.language or "")
    for left, right in itertools.pairwise(rows):
        if left.language != right.language or _may_be_pronoun(right.tokens, right.entities[0]):
            continue
        opening, closing = left.tokens, right.tokens
        if left.language == "en" and opening[-1] == "." and left.is_within(len(opening) - 1):
            joint = _ENGLISH_JOINTS[random.integers(len(_ENGLISH_JOINTS))]
            opening = (*opening[:-1], *joint)
            if joint != (".",) and closing[0].lower() in english.FUNCTION_WORDS:
                closing = (closing[0].lower(), *closing[1:])
        tokens, shift = (*opening, *closing), len(opening)
        left = left.moved(tokens, lambda span: span)
        right = right.moved(tokens, lambda span: (span[0] + shift, span[1] + shift))  # noqa: B023
        yield (left, right)[random.integers(2)]
        pair = left.entities[random.integers(2)], right.entities[random.integers(2)]
        yield left.unrelated(*(pair if random.random() < 0.6 else pair[::-1]))
