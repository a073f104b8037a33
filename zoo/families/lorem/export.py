"""A word-level tagger's graph: `WordReader` and decoding, from tokens and the entities' places among them."""

import functools
import unicodedata
from collections.abc import Callable

import numpy as np
import tensorflow as tf

from zoo.data.relation_features import BETWEEN, CUES, DISTANCE_STEPS, ENDING_LENGTH, OUTSIDE
from zoo.data.relation_tags import BEFORE, ENTITY_TAGS, STATES
from zoo.data.relations import SENTENCE_ENDS
from zoo.data.word_table import CONTINUATION, LONGEST_PIECE, LONGEST_WORD, WordTable
from zoo.errors import UserError
from zoo.families.lorem.inputs import ANY_LANGUAGE, WordReader
from zoo.families.lorem.predict import RelationExtractor
from zoo.families.lorem.tagger import Tagger
from zoo.inference.export import strings
from zoo.inference.export.graph import Builder, Graph, Tensor, checked, same_number
from zoo.inference.export.strings import characters_where, contains
from zoo.inference.export.writing import refusal
from zoo.models.crf import FORBIDDEN, log_likelihood, viterbi

INPUTS = (
    tf.TensorSpec([None, None], tf.string, "tokens"),
    tf.TensorSpec([None, 2], tf.int32, "first_entity"),
    tf.TensorSpec([None, 2], tf.int32, "second_entity"),
)


def graph_builder(predictor: RelationExtractor) -> Builder:
    if not all(isinstance(tagger.reader, WordReader) for tagger in predictor.taggers.values()):
        raise refusal("a transformer tagger aligns subwords with words in Python code")
    if predictor.options.LOREM_DECODING != "valid":
        raise UserError('An exported tagger always gives a valid span. Set LOREM_DECODING to "valid".')
    return lambda graph: _build(graph, predictor)


def _build(graph: Graph, predictor: RelationExtractor) -> None:
    """One signature for each language, named by its code."""
    normalise = graph.text_operations.normalize_utf8
    embedders: dict[str, _Embedder] = {}
    taggers = {name: _Tagger(graph, tagger, embedders) for name, tagger in predictor.taggers.items()}

    def answer(language: str, *inputs: Tensor) -> dict[str, Tensor]:
        padded_tokens, *spans = same_number(*inputs)
        tokens = tf.RaggedTensor.from_tensor(padded_tokens, padding="")
        distinct, places = tf.unique(tokens.values)
        words = normalise(tf.strings.reduce_join(strings.tokenize(distinct), axis=-1), "NFKC")
        numbers = tokens.with_values(places + 1).to_tensor()
        positions = _positions(tf.cast(tokens.row_lengths(), tf.int32), spans)
        chosen = (taggers[name] for name in predictor.taggers_for(language))
        opinions = [each.potentials(language, words, numbers, positions) for each in chosen]
        potentials = _joint([each[:, :, 0] if each.shape.rank == 5 else each for each in opinions])
        odds = predictor.relation_odds(predictor.taggers[name] for name in predictor.taggers_for(language))
        potentials = _with_prior(potentials, tokens, positions["pieces"], odds)
        head = phrase = viterbi(potentials)
        confidence = tf.minimum(1.0, tf.exp(log_likelihood(potentials, head)))
        if of_phrases := [each[:, :, 1] for each in opinions if each.shape.rank == 5]:
            phrase = _phrase_around(head, _joint(of_phrases))
        is_sure = confidence >= predictor.options.LOREM_LEAST_CONFIDENCE

        def tags(path: Tensor) -> Tensor:
            return tf.where(numbers > 0, tf.where(is_sure[:, None], tf.gather(list(STATES), path), "O"), "")

        return {"tags": tags(head), "phrase_tags": tags(phrase), "confidence": confidence}

    for language in predictor.languages:
        names = predictor.taggers_for(language)
        if names and all(taggers[name].embedder(language) for name in names):
            graph.serve(functools.partial(answer, language), *INPUTS, name=language)


def _joint(opinions: list[Tensor]) -> Tensor:
    potentials = tf.reduce_mean(opinions, 0)
    return potentials - tf.reduce_max(potentials, axis=(2, 3), keepdims=True)


def _with_prior(potentials: Tensor, tokens: tf.RaggedTensor, pieces: Tensor, odds: float) -> Tensor:
    """`with_prior`, for the rows whose entities are in one sentence."""
    ends = tf.reduce_any(tokens.to_tensor()[:, :, None] == sorted(SENTENCE_ENDS), axis=2)
    crosses = tf.reduce_any(ends & (pieces == BETWEEN), axis=1, keepdims=True)
    last = tf.one_hot(tokens.row_lengths() - 1, tf.shape(pieces)[1])
    shift = tf.where(crosses, 0.0, last * float(np.log(odds)))
    no_relation = np.zeros((len(STATES), len(STATES)), np.float32)
    no_relation[BEFORE, BEFORE] = 1
    return potentials - shift[:, :, None, None] * no_relation


def _phrase_around(head: Tensor, potentials: Tensor) -> Tensor:
    """The best path that covers the head, as in `decode_with_phrases`."""
    is_outside = np.array([tag == "O" for tag in STATES])
    in_head = ~tf.gather(is_outside, head)
    phrase = viterbi(tf.where(in_head[:, :, None, None] & is_outside, FORBIDDEN, potentials))
    return tf.where(tf.reduce_any(in_head, axis=1, keepdims=True), phrase, head)


class _Embedder:
    """`WordTable.embed`."""

    def __init__(self, graph: Graph, table: WordTable) -> None:
        self.index, self.matrix = graph.table(table.index, -1), graph.matrix(table.matrix)
        self.has_pieces, self.embedding_dim = table.has_pieces, table.embedding_dim

    def __call__(self, words: Tensor) -> Tensor:
        rows = strings.find(self.index, words)
        vectors = self._vectors(rows)
        if self.has_pieces:
            unknown = strings.part(tf.where(rows < 0, words, ""), 0, LONGEST_WORD)
            (count, total), (lower_count, lower_total) = map(self._pieces, (unknown, strings.lower(unknown)))
            vectors += tf.where((count <= lower_count)[:, None], total, lower_total)
        return tf.math.divide_no_nan(vectors, 2 * tf.sqrt(tf.reduce_mean(vectors**2, axis=1, keepdims=True)))

    def _vectors(self, rows: Tensor) -> Tensor:
        found = tf.cast(tf.gather(self.matrix, tf.maximum(rows, 0)), tf.float32)
        return tf.where(rows[:, None] >= 0, found, 0.0)

    def _pieces(self, words: Tensor) -> tuple[Tensor, Tensor]:
        """How many pieces each word has, longest first, and the sum of their vectors."""
        lengths, sizes = strings.length(words), tf.range(LONGEST_PIECE, 0, -1)
        repeated = tf.tile(words[:, None], [1, LONGEST_PIECE])

        def next_piece(start: Tensor, count: Tensor, total: Tensor) -> tuple[Tensor, Tensor, Tensor]:
            options = strings.part(repeated, start[:, None], sizes)
            opening = tf.where(start[:, None] == 0, self.index.lookup(options), -1)
            rows = tf.where(opening >= 0, opening, self.index.lookup(CONTINUATION + options))
            rows = tf.where(start[:, None] + sizes <= lengths[:, None], rows, -1)
            chosen = tf.argmax(tf.cast((rows >= 0) | (sizes == 1), tf.int32) * sizes, axis=1)
            return (
                tf.minimum(lengths, start + tf.gather(sizes, chosen)),
                count + tf.cast(start < lengths, tf.int32),
                total + self._vectors(tf.gather(rows, chosen, batch_dims=1)),
            )

        zeros = tf.zeros_like(lengths)
        state = zeros, zeros, tf.zeros([tf.size(words), self.embedding_dim])
        return tf.while_loop(lambda start, *_: tf.reduce_any(start < lengths), next_piece, state)[1:]


class _Tagger:
    def __init__(self, graph: Graph, tagger: Tagger, embedders: dict[str, _Embedder]) -> None:
        reader = tagger.reader
        assert isinstance(reader, WordReader)
        for table in reader.tables.values():
            if table.name not in embedders:
                embedders[table.name] = _Embedder(graph, table)
        self.embedders = {language: embedders[table.name] for language, table in reader.tables.items()}
        self.words, self.endings = (
            graph.table({key: number for number, key in enumerate(keys, 1)}, 0)
            for keys in (reader.words, reader.endings)
        )
        self.network = graph.network(tagger.model)

    def embedder(self, language: str) -> Callable[[Tensor], Tensor] | None:
        return self.embedders.get(language) or self.embedders.get(ANY_LANGUAGE)

    def potentials(
        self, language: str, words: Tensor, numbers: Tensor, positions: dict[str, Tensor]
    ) -> Tensor:
        """`numbers` gives each token's place among the distinct `words`, from 1, or 0 for padding."""
        embed = self.embedder(language)
        assert embed
        features = {
            "vectors": embed(words),
            "words": self.words.lookup(f"{language} " + strings.lower(words)),
            "endings": self.endings.lookup(f"{language} " + _ending(words)),
            "shapes": _shape(words),
        }
        inputs = {name: tf.gather(_after_zeros(values), numbers) for name, values in features.items()}
        return self.network(inputs | positions)


def _after_zeros(values: Tensor) -> Tensor:
    return tf.concat([tf.zeros_like(values[:1]), values], axis=0)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def _is_small(character: str) -> bool:
    return character.islower() or unicodedata.category(character) == "Lt"


def _ending(words: Tensor) -> Tensor:
    size = tf.where(strings.matches(words, f".*{characters_where(_is_wide)}"), 1, ENDING_LENGTH)
    return strings.lower(strings.part(words, tf.maximum(strings.length(words) - size, 0), size))


def _shape(words: Tensor) -> Tensor:
    capital = characters_where(str.isupper)
    holds = [
        contains(words, characters_where(str.isdigit)),
        ~contains(words, characters_where(str.isalpha)),
        contains(words, capital) & ~contains(words, characters_where(_is_small)),
        strings.matches(words, f"{capital}.*"),
    ]
    shapes = tf.fill(tf.shape(words), len(holds) + 1)
    for number in range(len(holds), 0, -1):
        shapes = tf.where(holds[number - 1], number, shapes)
    return shapes


def _positions(lengths: Tensor, spans: list[Tensor]) -> dict[str, Tensor]:
    """`position_features`, with zeros at padding."""
    first, second = spans
    sound = (first[:, 1] <= second[:, 0]) | (second[:, 1] <= first[:, 0])
    for span in spans:
        sound &= (span[:, 0] >= 0) & (span[:, 0] < span[:, 1]) & (span[:, 1] <= lengths)
    message = "An entity is [start, end) among its row's tokens. It may not be empty or overlap the other."
    at = tf.range(tf.reduce_max(checked(lengths, sound, message)))[None, :]
    passed = tf.concat(spans, axis=1)[:, None, :] <= at[:, :, None]
    features = {"entities": OUTSIDE, "pieces": 1 + tf.reduce_sum(tf.cast(passed, tf.int32), axis=2)}
    for name, cue, span in zip(("E1", "E2"), CUES, spans, strict=True):
        start, last = span[:, :1], span[:, 1:] - 1
        distances = at - tf.minimum(tf.maximum(at, start), last)
        tags = [1 + ENTITY_TAGS.index(f"{name}-{letter}") for letter in "IBES"]
        tag = tf.gather(tags, tf.cast(at == start, tf.int32) + 2 * tf.cast(at == last, tf.int32))
        features["entities"] = tf.where(distances == 0, tag, features["entities"])
        reached = tf.abs(distances)[:, :, None] >= DISTANCE_STEPS.astype(np.int32)
        features[cue] = (
            1 + len(DISTANCE_STEPS) + tf.sign(distances) * tf.reduce_sum(tf.cast(reached, tf.int32), 2)
        )
    return {name: tf.where(at < lengths[:, None], values, 0) for name, values in features.items()}
