"""`zoo.text.similarity` and `zoo.text.cues` as TensorFlow operations."""

from collections.abc import Callable
from functools import cached_property

import tensorflow as tf

from zoo.inference.export import strings
from zoo.inference.export.graph import Tensor
from zoo.text import cues
from zoo.text.similarity import NGRAM_SPAN, SPANS

Sides = list[tf.RaggedTensor]
"""The statements' and then the evidence's."""
TermReader = Callable[[tf.RaggedTensor], tf.RaggedTensor]


class Overlap:
    """How often each unit comes in a pair's statement, and in the first `span` units of its evidence."""

    def __init__(self, units: Sides, span: int | None, idf: Callable[[Tensor], Tensor] | None = None) -> None:
        statement, evidence = units[0], units[1][:, :span]
        distinct, numbers = tf.unique(tf.concat([statement.values, evidence.values], 0), tf.int64)
        width = tf.maximum(tf.size(distinct, tf.int64), 1)
        rows = tf.concat([statement.value_rowids(), evidence.value_rowids()], 0)
        cells, places = tf.unique(rows * width + numbers)
        self.rows, self.pairs = cells // width, statement.nrows()
        self.weights = tf.gather(idf(distinct), cells % width) if idf else 1.0
        self.statement, self.evidence = (
            tf.math.unsorted_segment_sum(tf.ones_like(side, tf.float32), side, tf.size(cells))
            for side in (places[: tf.size(statement.values)], places[tf.size(statement.values) :])
        )

    def total(self, values: Tensor) -> Tensor:
        return tf.math.unsorted_segment_sum(values, self.rows, self.pairs)

    @cached_property
    def cosine(self) -> Tensor:
        left, right = (tf.math.log1p(side) * self.weights for side in (self.statement, self.evidence))
        return tf.math.divide_no_nan(
            self.total(left * right), tf.sqrt(self.total(left**2) * self.total(right**2))
        )

    @cached_property
    def shared(self) -> Tensor:
        return self.total(tf.sign(self.statement * self.evidence))

    @cached_property
    def covered(self) -> Tensor:
        present = tf.sign(self.statement) * self.weights
        return tf.math.divide_no_nan(self.total(present * tf.sign(self.evidence)), self.total(present))


def similarities(terms: Sides, idf: Callable[[Tensor], Tensor]) -> Tensor:
    neighbours = [side[:, :-1].with_values(side[:, :-1].values + "\n" + side[:, 1:].values) for side in terms]
    overlaps = [Overlap(terms, span, idf) for span in SPANS]
    overlaps.append(Overlap(neighbours, None))
    overlaps.append(Overlap([_character_ngrams(side[:, :NGRAM_SPAN]) for side in terms], None))
    columns = [column for overlap in overlaps for column in (overlap.cosine, overlap.covered)]
    whole = overlaps[SPANS.index(None)]
    shared = whole.shared
    missing = tf.minimum(20.0, whole.total(tf.sign(whole.statement)) - shared)
    return tf.sqrt(tf.stack([*columns, tf.math.log1p(shared) / 3, tf.math.log1p(missing) / 3], axis=1))


def _character_ngrams(terms: tf.RaggedTensor) -> tf.RaggedTensor:
    starts = tf.ragged.range(tf.maximum(strings.length(terms.values) - 1, 0))
    runs = strings.part(tf.gather(" " + terms.values + " ", starts.value_rowids()), starts.values, 4)
    return terms.with_values(starts.with_values(runs)).merge_dims(1, 2)


def cue_features(tokens: Sides, terms: Sides, read_terms: TermReader) -> Tensor:
    headlines, articles = map(_sentences, tokens)
    pairs, pair_of = articles.nrows(), articles.value_rowids()
    found = _cues(articles.values)
    coverage = Overlap([tf.gather(terms[0], pair_of), read_terms(articles.values)], None).covered
    positions = tf.cast(tf.ragged.range(articles.row_lengths()).values, tf.float32)

    def total(values: Tensor) -> Tensor:
        return tf.math.unsorted_segment_sum(values, pair_of, pairs)

    def largest(values: Tensor, rows: Tensor = pair_of) -> Tensor:
        return tf.maximum(tf.math.unsorted_segment_max(values, rows, pairs), 0)

    weights = [*(decay**positions for decay in cues.POSITION_DECAYS), coverage**2]
    shares = [total(each[:, None] * found) / tf.maximum(total(each), 1e-6)[:, None] for each in weights]
    size = tf.maximum(Overlap([terms[0], terms[0]], None).shared, 1)
    ours, theirs = map(_by_polarity, terms)
    polarities = [Overlap([one, other], None).shared / size for one in ours for other in theirs]
    in_first = total(coverage * tf.cast(positions == 0, tf.float32))
    length = tf.math.log1p(tf.cast(articles.row_lengths(), tf.float32)) / 4
    of_article = tf.concat(
        [
            tf.sqrt(tf.concat(shares, axis=1)),
            largest(coverage[:, None] * found),
            tf.sqrt(tf.stack(polarities, axis=1)),
            tf.stack([largest(coverage), in_first, length], axis=1),
        ],
        axis=1,
    )
    of_headline = largest(_cues(headlines.values), headlines.value_rowids())
    is_negative = tf.reduce_max(of_headline[:, : cues.NEGATIVE_CUES], axis=1, keepdims=True)
    return tf.concat([of_headline, is_negative, of_article, (1 - 2 * is_negative) * of_article], axis=1)


def _sentences(tokens: tf.RaggedTensor) -> tf.RaggedTensor:
    """[texts, sentences, tokens]"""
    is_end = tf.reduce_any(tokens.values[:, None] == cues.SENTENCE_ENDS, axis=1)
    is_first = tf.ragged.range(tokens.row_lengths()).values == 0
    starts = tf.where(is_first | tf.concat([[True], is_end], 0)[:-1])[:, 0]
    sentences = tf.RaggedTensor.from_row_starts(tokens.values, starts, validate=False)
    texts = tf.gather(tokens.value_rowids(), starts)
    return tf.RaggedTensor.from_value_rowids(sentences, texts, tokens.nrows(), validate=False)


def _cues(sentences: tf.RaggedTensor) -> Tensor:
    texts = " " + strings.lower(tf.strings.reduce_join(sentences, axis=1, separator=" ")) + " "
    return tf.cast(tf.stack([strings.contains(texts, each) for each in cues.CUES.values()], 1), tf.float32)


def _by_polarity(terms: tf.RaggedTensor) -> Sides:
    """Each text's affirmed terms, and its negated ones."""
    terms = terms[:, : cues.NEGATION_SPAN]
    is_negation = tf.reduce_any(terms.values[:, None] == sorted(cues.NEGATION_TERMS), axis=1)
    positions, negated = tf.ragged.range(terms.row_lengths()).values, tf.zeros_like(is_negation)
    for distance in range(1, cues.NEGATION_SCOPE + 1):
        negated |= tf.concat([[False] * distance, is_negation], 0)[:-distance] & (positions >= distance)
    return [
        tf.ragged.boolean_mask(terms, terms.with_values(kept & ~is_negation)) for kept in (~negated, negated)
    ]
