"""An NLI model's graph, from raw premises and hypotheses."""

import tensorflow as tf

from zoo.data.word_pairs import UNKNOWN
from zoo.families.nli.predict import WordClassifier
from zoo.inference.export import strings, transformers
from zoo.inference.export.graph import Builder, Graph, Tensor, classes, padded, same_number, texts_named
from zoo.inference.transformer import TransformerClassifier


def graph_builder(predictor: WordClassifier | TransformerClassifier) -> Builder:
    if isinstance(predictor, WordClassifier):
        return lambda graph: _build_word_model(graph, predictor)
    return lambda graph: transformers.build(graph, predictor)


def _build_word_model(graph: Graph, predictor: WordClassifier) -> None:
    find, network = strings.finder(graph, predictor.vocabulary.index), graph.network(predictor.model)

    def numbers(texts: Tensor) -> Tensor:
        tokens = strings.tokenize(texts)[:, : predictor.sequence_length]
        return padded(tokens.with_values(tf.maximum(find(tokens.values), UNKNOWN)))

    def answer(*texts: Tensor) -> dict[str, Tensor]:
        inputs = dict(zip(predictor.order, map(numbers, same_number(*texts)), strict=True))
        return classes(network(inputs), predictor.labels)

    graph.serve(answer, *texts_named(*predictor.order))
