"""FactZoo: a Keras model zoo that checks text against evidence.

zoo.FactChecker("my_documents/").verify(["The bridge opened in 1932."])
zoo.load("verifier").predict([("A dog runs.", "An animal moves.")])
zoo.train("nli", NLI_MODEL="transformer", NLI_TRAIN_FILE="mine.csv").model.summary()
"""

from typing import TYPE_CHECKING, Any

from zoo import environment
from zoo.errors import UserError
from zoo.version import VERSION

if TYPE_CHECKING:
    from zoo.api import load, train
    from zoo.checker.fact_checker import FactChecker
    from zoo.data.pairs import Pair
    from zoo.experiments.comparison import compare
    from zoo.experiments.evaluation import evaluate
    from zoo.experiments.exporting import export
    from zoo.experiments.sweeping import sweep
    from zoo.families.lorem.preprocessor import RelationPreprocessor
    from zoo.families.nli.preprocessor import WordPreprocessor
    from zoo.families.nli.text_pair_classifier import TextPairClassifier
    from zoo.families.stance.preprocessor import StancePreprocessor
    from zoo.inference.preprocessors import SubwordPreprocessor

__all__ = [
    "FactChecker",
    "Pair",
    "RelationPreprocessor",
    "StancePreprocessor",
    "SubwordPreprocessor",
    "TextPairClassifier",
    "UserError",
    "WordPreprocessor",
    "compare",
    "evaluate",
    "export",
    "load",
    "sweep",
    "train",
]
__version__ = VERSION

environment.configure()


def __getattr__(name: str) -> Any:
    """Imports a public name on first use, so that `import zoo` stays light."""
    match name:
        case "FactChecker":
            from zoo.checker import fact_checker

            return fact_checker.FactChecker
        case "Pair":
            from zoo.data import pairs

            return pairs.Pair
        case "evaluate":
            from zoo.experiments import evaluation

            return evaluation.evaluate
        case "compare":
            from zoo.experiments import comparison

            return comparison.compare
        case "export":
            from zoo.experiments import exporting

            return exporting.export
        case "sweep":
            from zoo.experiments import sweeping

            return sweeping.sweep
        case "load" | "train":
            from zoo import api

            return getattr(api, name)
        case "models":
            import zoo.models

            return zoo.models
        case "testing":
            import zoo.testing

            return zoo.testing
        case "TextPairClassifier":
            from zoo.families.nli import text_pair_classifier

            return text_pair_classifier.TextPairClassifier
        case "SubwordPreprocessor":
            from zoo.inference import preprocessors

            return preprocessors.SubwordPreprocessor
        case "WordPreprocessor":
            from zoo.families.nli import preprocessor as nli

            return nli.WordPreprocessor
        case "StancePreprocessor":
            from zoo.families.stance import preprocessor as stance

            return stance.StancePreprocessor
        case "RelationPreprocessor":
            from zoo.families.lorem import preprocessor as lorem

            return lorem.RelationPreprocessor
    raise AttributeError(f"module 'zoo' has no attribute {name!r}")
