"""The graph of a ranker or a verifier."""

from zoo.families.fever.predict import HopRanker
from zoo.inference.export import transformers
from zoo.inference.export.graph import Builder
from zoo.inference.transformer import Ranker, TransformerClassifier


def graph_builder(predictor: Ranker | TransformerClassifier) -> Builder:
    names = ("claim", "first", "second") if isinstance(predictor, HopRanker) else ()
    return lambda graph: transformers.build(graph, predictor, names)
