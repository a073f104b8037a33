"""What the head sees of a claim and of each of its words. Fitting and checking both come through here.

No feature depends on the rest of the corpus, so unrelated documents cannot change a verdict.
"""

import functools
import itertools
import math
import re
import weakref
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from zoo.checker.premises import in_prose
from zoo.checker.reading import Readings
from zoo.checker.scope import ScopeMatch, scope_matches
from zoo.checker.selecting import Passage
from zoo.checker.terms import NEGATION, Terms, Word, stated, terms_of, weight_of, words_of
from zoo.data.labels import FEVER_LABELS
from zoo.retrieval import Index
from zoo.text.quantities import Quantity, comparable, converts, satisfies, states

# Log-probabilities and ranker scores are divided by these, to be of the size of the other features.
LOG_SCALE, RELEVANCE_SCALE = 5.0, 8.0
PREFIX_LETTERS = 5
CACHED_DOCUMENTS = 64
NEAR_COPY, NEARBY_CHARACTERS = 0.7, 90

_FIELD_END = re.compile(r"; |, (?:and|but|while|compared) |(?<=\)) (?=\d)")
_DOCUMENT_TERMS: weakref.WeakKeyDictionary[Index, dict[str, Terms]] = weakref.WeakKeyDictionary()


class FeatureNames(NamedTuple):
    claim: tuple[str, ...]
    words: tuple[str, ...]


class Features(NamedTuple):
    claim: np.ndarray
    words: np.ndarray
    """[words, features]"""
    states: np.ndarray | None
    """[1 + words, hidden size], for a head that reads them."""
    names: FeatureNames | None = None

    def only(self, names: FeatureNames | None) -> "Features":
        """The columns that a head was fitted on. So a stored head outlives the adding of features."""
        if names is None or self.names is None or names == self.names:
            return self
        claim, words = (
            [own.index(each) for each in wanted] for own, wanted in zip(self.names, names, strict=True)
        )
        return Features(self.claim[claim], self.words[:, words], self.states, names)


class WordMatch(NamedTuple):
    """How one word of the claim stands to the evidence."""

    is_content: bool
    is_name: bool
    is_quantity: bool
    is_negation: bool
    not_in_best: bool
    not_in_passage: bool
    not_in_documents: bool
    no_related_form: bool
    """Nor has the passage a word that starts alike."""
    name_not_in_passage: bool
    name_not_in_documents: bool
    quantity_not_in_best: bool
    quantity_not_in_passage: bool
    quantity_not_in_documents: bool
    quantity_differs: bool
    """It is not in the best sentence, which has another of its kind."""
    new_pair: bool
    """It and the word before are not neighbours in the passage."""
    only_negated: bool
    """The passage has it only in sentences that have a negation."""
    in_question: bool
    affirms_denied: bool
    """Its clause has no negation, but a field of the passage says no to it."""
    denies_affirmed: bool
    """Its clause has a negation, and the passage has it only without one."""
    denies_missing: bool
    quantity_replaced: bool
    """The passage lacks it, and has another of its kind amid most of the claim's words."""
    quantity_misplaced: bool
    """The passage has it, but another of its kind stands amid more of the claim's words."""
    borrowed: bool
    """A near copy of the best sentence, but for this word, which comes from another sentence."""
    substituted: bool
    """Likewise, but the passage lacks the word."""


def _by_label(*views: str) -> list[str]:
    return [f"{view} {label}" for view in views for label in FEVER_LABELS]


_MATCHES = (*WordMatch._fields, *ScopeMatch._fields)
_VIEWS = _by_label("passage", "best", "weakest clause", "mean clause", "rival")
# Saved heads refer to these. Add a name for a new feature, and never reuse one for another meaning.
NAMES = FeatureNames(
    claim=(
        *(f"{form} {view}" for form in ("log", "probability") for view in _VIEWS),
        *(f"{form} {match}" for form in ("count", "share") for match in _MATCHES),
        *("relevance", "similarity", "length", "clauses", "core sentences", "several documents"),
        *("subject not in best", "covered by best", "negation differs", "most refuted clause"),
    ),
    words=(
        *_MATCHES,
        "neighbours not in documents",
        *(f"{form} {view}" for form in ("log", "probability") for view in _by_label("clause")),
        *(f"log {view}" for view in _by_label("passage", "best")),
    ),
)


def features_of(readings: Readings) -> Features:
    found = readings.passage.found
    matches = np.hstack([_word_matches(readings), scope_matches(readings.passage)], dtype="float32")
    clause_of = {word: logs for words, logs in readings.of_clauses for word in words}
    by_clause = np.array([clause_of.get(word, readings.of_passage) for word in found.words])
    # A word alone says little; a run of words that the source lacks is an added fact.
    padded = np.pad(matches[:, [WordMatch._fields.index("not_in_documents")]], ((2, 2), (0, 0)))
    nearby = sum(padded[step : step + len(matches)] for step in (0, 1, 3, 4)) / 2
    whole = np.tile(np.hstack([readings.of_passage, readings.of_best]) / LOG_SCALE, (len(matches), 1))
    words = np.hstack([matches, nearby, by_clause / LOG_SCALE, np.exp(by_clause), whole], dtype="float32")
    return Features(_claim_features(readings, matches), words, readings.states, NAMES)


def _claim_features(readings: Readings, matches: np.ndarray) -> np.ndarray:
    passage = readings.passage
    words, best = passage.found.words, passage.core[0]
    clauses = np.array([logs for _, logs in readings.of_clauses] or [readings.of_passage])
    weakest = clauses[clauses[:, 0].argmin()]
    rival = max(readings.of_rivals, key=lambda logs: logs[0], default=readings.of_best)
    views = np.hstack([readings.of_passage, readings.of_best, weakest, clauses.mean(axis=0), rival])
    counts = matches.sum(axis=0)
    subject = next((word for word in words[:3] if word.is_name), None)
    negated = [bool(NEGATION.search(text)) for text in (passage.found.statement.text, best.sentence.text)]
    others = [
        math.tanh((best.relevance or 0) / RELEVANCE_SCALE),
        best.similarity,
        math.log(len(words)) / 3,
        len(readings.of_clauses) / 4,
        len(passage.core) / 2,
        len({each.sentence.document for each in passage.core}) > 1,
        subject is not None and subject not in best.matches,
        weight_of(best.matches) / max(1.0, weight_of(words)),
        negated[0] != negated[1],
        math.exp(clauses[:, 1].max()),
    ]
    shares = counts / max(1.0, counts[WordMatch._fields.index("is_content")])
    return np.hstack(
        [views / LOG_SCALE, np.exp(views), np.log1p(counts), np.minimum(shares, 2), others], dtype="float32"
    )


def _word_matches(readings: Readings) -> list[WordMatch]:
    passage = readings.passage
    found = passage.found
    sentences = [each.sentence for each in passage.sentences]
    best, shown = Terms.of([passage.core[0].sentence]), Terms.of(sentences)
    documents = [_document_terms(found.index, name) for name in {each.document for each in sentences}]
    affirmed = Terms.of(each for each in sentences if not NEGATION.search(stated(each.text)))
    prefixes = {stem[:PREFIX_LETTERS] for stem in shown.stems}
    pairs = frozenset().union(*(_pairs(each.text) for each in sentences))
    asked = frozenset().union(*(word.stems for word in words_of(found.statement.question)))
    denied = Terms.of(replace(each, title="") for each in sentences if in_prose(each.text).startswith("no "))
    negated = Terms.of(each for each in sentences if NEGATION.search(stated(each.text)))
    clause_texts = {word: clause.text for clause, _ in passage.clauses for word in clause.words}
    fields = _fields(passage)
    is_near_copy = weight_of(passage.core[0].matches) >= NEAR_COPY * weight_of(found.words)
    matches = []
    for before, word in zip([None, *found.words], found.words, strict=False):
        is_content = bool(word.weight)
        not_in_best, not_in_passage = (is_content and not terms.has(word) for terms in (best, shown))
        not_in_documents = not_in_passage and not any(terms.has(word) for terms in documents)
        quantity = word.quantity
        own_fit, other_fit = _fits(word, found.words, fields)
        is_denial = is_content and bool(NEGATION.search(clause_texts.get(word, found.statement.text)))
        matches.append(
            WordMatch(
                is_content=is_content,
                is_name=word.is_name,
                is_quantity=bool(quantity),
                is_negation=bool(NEGATION.search(word.text)),
                not_in_best=not_in_best,
                not_in_passage=not_in_passage,
                not_in_documents=not_in_documents,
                no_related_form=not_in_passage
                and not any(stem[:PREFIX_LETTERS] in prefixes for stem in word.stems),
                name_not_in_passage=word.is_name and not_in_passage,
                name_not_in_documents=word.is_name and not_in_documents,
                quantity_not_in_best=bool(quantity) and not_in_best,
                quantity_not_in_passage=bool(quantity) and not_in_passage,
                quantity_not_in_documents=bool(quantity) and not_in_documents,
                quantity_differs=bool(
                    quantity and not_in_best and any(comparable(each, quantity) for each in best.quantities)
                ),
                new_pair=before is not None and _pair(before, word) not in pairs,
                only_negated=is_content and not not_in_passage and not affirmed.has(word),
                in_question=bool(word.stems) and word.stems <= asked,
                affirms_denied=is_content and not is_denial and denied.has(word) and not affirmed.has(word),
                denies_affirmed=is_denial and affirmed.has(word) and not negated.has(word),
                denies_missing=is_denial and not_in_documents,
                quantity_replaced=not_in_passage and other_fit >= NEAR_COPY,
                quantity_misplaced=not not_in_passage and other_fit > own_fit,
                borrowed=is_near_copy and not_in_best and not not_in_passage,
                substituted=is_near_copy and not_in_passage,
            )
        )
    return matches


def _fields(passage: Passage) -> list[Terms]:
    """Each sentence, or in a table's row each cell with a figure, beside the cells that have none."""
    fields = []
    for sentence in (each.sentence for each in passage.sentences):
        cells = _FIELD_END.split(sentence.text)
        labels = [each for each in cells if not terms_of(each).quantities]
        own = [each for each in cells if each not in labels]
        fields += [Terms.of([replace(sentence, text="; ".join([*labels, each]))]) for each in own]
    return fields


def _fits(word: Word, words: Sequence[Word], fields: Sequence[Terms]) -> tuple[float, float]:
    """The share of the claim's other words that stand with this quantity, and with another of its kind."""
    if not (quantity := word.quantity) or quantity.is_year:
        return 0.0, 0.0
    clause = [
        each
        for each in words
        if each.quantity != quantity and abs(each.start - word.start) < NEARBY_CHARACTERS
    ]
    claimed = {each.quantity for each in words if each.quantity}
    # In "a Tier 1 platform" the number belongs to the name before it, and the next word is no unit.
    is_label = any(each.is_name and each.end + 1 == quantity.start for each in words)
    kinds = (quantity, replace(quantity, unit="")) if is_label else (quantity,)
    fits = {True: 0.0, False: 0.0}
    for field in fields:
        has = field.has(word)
        others = (each for each in field.quantities if any(comparable(each, kind) for kind in kinds))
        if has or any(not any(_accounts_for(one, each) for one in claimed) for each in others):
            fits[has] = max(fits[has], weight_of(field.matches(clause)) / max(1.0, weight_of(clause)))
    return fits[True], fits[False]


def _accounts_for(claimed: Quantity, source: Quantity) -> bool:
    """A bound counts only in its own unit: "4 hours" are under three years, but are about something else."""
    return states(source, claimed) or (satisfies(source, claimed) and not converts(source, claimed))


def _document_terms(index: Index, name: str) -> Terms:
    known = _DOCUMENT_TERMS.setdefault(index, {})
    if name not in known:
        if len(known) >= CACHED_DOCUMENTS:
            known.clear()
        document = index.document(name)
        known[name] = Terms.of(document.sentences if document else ())
    return known[name]


@functools.lru_cache(maxsize=1024)
def _pairs(text: str) -> frozenset[tuple[str, str]]:
    words: Sequence[Word] = words_of(text)
    return frozenset(itertools.starmap(_pair, itertools.pairwise(words)))


def _pair(first: Word, second: Word) -> tuple[str, str]:
    return first.text.lower(), second.text.lower()
