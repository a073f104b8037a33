"""A stance model's graph: `zoo.families.stance.features` and the gate, from raw headlines and articles."""

import numpy as np
import tensorflow as tf

from zoo.families.stance.export_features import Overlap, Sides, TermReader, cue_features, similarities
from zoo.families.stance.export_stems import term_reader
from zoo.families.stance.features import AVERAGED_KINDS
from zoo.families.stance.predict import StanceClassifier
from zoo.families.stance.stages import Stage
from zoo.inference.export import strings
from zoo.inference.export.graph import Builder, Graph, Tensor, classes, padded, same_number, texts_named
from zoo.inference.export.writing import refusal
from zoo.text.terms import STOP_WORDS


def graph_builder(predictor: StanceClassifier) -> Builder:
    stages = [stage for stage in (predictor.gate, predictor.stage) if stage]
    if any(stage.reads_sentences for stage in stages):
        raise refusal("its transformer reads sentences that Python code splits and chooses")
    if any(stage.featurizer.encoder for stage in stages):
        raise refusal("its first stage has a sentence encoder (RELATEDNESS_ENCODER), which has no graph")
    return lambda graph: _build(graph, predictor)


def _build(graph: Graph, predictor: StanceClassifier) -> None:
    stage, gate = _Stage(graph, predictor.stage), predictor.gate and _Stage(graph, predictor.gate)
    read_terms = term_reader(graph) if any(each and each.reads_terms for each in (stage, gate)) else None

    def answer(*texts: Tensor) -> dict[str, Tensor]:
        tokens = [strings.tokenize(side) for side in same_number(*texts)]
        terms: Sides = []
        if read_terms:
            both, rows = read_terms(tf.concat(tokens, axis=0)), tokens[0].nrows()
            terms = [both[:rows], both[rows:]]
        logits = stage.logits(tokens, terms, read_terms)
        if gate:
            logits = _gated(logits, gate.logits(tokens, terms, read_terms), gate.labels.index("unrelated"))
        return classes(logits, predictor.labels)

    graph.serve(answer, *texts_named(*predictor.order))


def _gated(stances: Tensor, gate: Tensor, column: int) -> Tensor:
    gate = tf.nn.log_softmax(gate)
    unrelated = gate[:, column : column + 1]
    related = tf.reduce_logsumexp(tf.concat([gate[:, :column], gate[:, column + 1 :]], 1), 1, keepdims=True)
    best_first = stances - tf.reduce_max(stances, axis=1, keepdims=True)
    stances = tf.where(related >= unrelated, best_first, -np.log(stances.shape[1], dtype=np.float32))
    return tf.concat([stances + related, unrelated], axis=1)


class _Stage:
    def __init__(self, graph: Graph, stage: Stage) -> None:
        self.labels, self.spec = stage.labels, stage.featurizer.spec
        self.network = graph.network(stage.saved.network(stage.name))
        self.reads_terms = self.spec.has_frequencies or self.spec.has_cues or self.spec.kind == "similarity"
        terms, vectors = stage.featurizer.terms, stage.featurizer.vectors
        if self.reads_terms:
            # No term holds a line break, so that stands for one that training did not see.
            self.idf = graph.table({term: terms.idf(term) for term in terms.texts_with}, terms.idf("\n"))
            self.columns = graph.table({term: column for column, term in enumerate(terms.vocabulary)}, -1)
            self.width = len(terms.vocabulary)
        if vectors:
            self.find = strings.finder(graph, vectors.index)
            self.skipped = graph.table(dict.fromkeys(sorted(STOP_WORDS) * self.spec.remove_stop_words, 1), 0)
            self.vectors = graph.matrix(vectors.matrix) if self.spec.kind in AVERAGED_KINDS else None

    def logits(self, tokens: Sides, terms: Sides, read_terms: TermReader | None) -> Tensor:
        spec, relational = self.spec, self.spec.kind.startswith("relational")
        cues = cue_features(tokens, terms, read_terms) if spec.has_cues and read_terms else None
        if spec.kind == "cues":
            inputs = {"features": cues}
        elif spec.kind == "similarity":
            inputs = {"features": similarities(terms, self.idf.lookup)}
        elif spec.kind == "cnn":
            statement, evidence = (self._vector_rows(side) + 1 for side in tokens)
            inputs = {
                "statement": padded(statement[:, : spec.statement_length]),
                "evidence": padded(evidence[:, : spec.evidence_length]),
            }
        elif spec.kind in AVERAGED_KINDS:
            inputs = {
                "features": _joined([self._mean(self._vector_rows(side)) for side in tokens], relational)
            }
        else:
            inputs = {"features": self._frequencies(terms, relational)}
        appended = [self._frequencies(terms, relational=False)] if spec.append_terms else []
        if appended := appended + [cues] * spec.append_cues:
            inputs["appended"] = tf.concat(appended, axis=1)
        return self.network(inputs)["label"]

    def _vector_rows(self, tokens: tf.RaggedTensor) -> tf.RaggedTensor:
        rows = self.find(tokens.flat_values)
        kept = (rows >= 0) & (self.skipped.lookup(strings.lower(tokens.flat_values)) == 0)
        return tf.ragged.boolean_mask(tokens.with_values(rows), tokens.with_values(kept))

    def _mean(self, rows: tf.RaggedTensor) -> Tensor:
        return tf.math.unsorted_segment_mean(
            tf.gather(self.vectors, rows.values), rows.value_rowids(), rows.nrows()
        )

    def _frequencies(self, terms: Sides, relational: bool) -> Tensor:
        def unit_counts(side: tf.RaggedTensor) -> Tensor:
            places = tf.stack([side.value_rowids(), self.columns.lookup(side.values) + 1], axis=1)
            counts = tf.scatter_nd(places, tf.ones(tf.shape(places)[:1]), [side.nrows(), self.width + 1])
            return tf.math.l2_normalize(counts[:, 1:], axis=1)

        cosine = Overlap(terms, None, self.idf.lookup).cosine
        return tf.concat(
            [_joined([unit_counts(side) for side in terms], relational), cosine[:, None]], axis=1
        )


def _joined(sides: list[Tensor], relational: bool) -> Tensor:
    left, right = sides
    return tf.concat([(left - right) ** 2, left * right] if relational else sides, axis=1)
