"""A word-level NLI model's graph, from raw premises and hypotheses."""

import tensorflow as tf

from zoo.data.word_pairs import UNKNOWN
from zoo.tasks.export import strings
from zoo.tasks.export.graph import Graph, Tensor, classes, padded, same_number, texts_named
from zoo.tasks.nli.predict import WordClassifier


def build(graph: Graph, predictor: WordClassifier) -> None:
    find, network = strings.finder(graph, predictor.vocabulary.index), graph.network(predictor.model)

    def numbers(texts: Tensor) -> Tensor:
        tokens = strings.tokenize(texts)[:, : predictor.sequence_length]
        return padded(tokens.with_values(tf.maximum(find(tokens.values), UNKNOWN)))

    def answer(*texts: Tensor) -> dict[str, Tensor]:
        inputs = dict(zip(predictor.order, map(numbers, same_number(*texts)), strict=True))
        return classes(network(inputs), predictor.labels)

    graph.serve(answer, *texts_named(*predictor.order))
