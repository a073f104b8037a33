"""FactZoo: a Keras model zoo that checks text against evidence.

zoo.FactChecker("my_documents/").verify(["The bridge opened in 1932."])
zoo.load("verifier").predict([("A dog runs.", "An animal moves.")])
"""

from typing import TYPE_CHECKING, Any

from zoo import environment
from zoo.errors import UserError
from zoo.version import VERSION

if TYPE_CHECKING:
    from zoo.api import load
    from zoo.checker.fact_checker import FactChecker
    from zoo.data.pairs import Pair
    from zoo.experiments.comparison import compare
    from zoo.experiments.evaluation import evaluate
    from zoo.experiments.sweeping import sweep

__all__ = ["FactChecker", "Pair", "UserError", "compare", "evaluate", "load", "sweep"]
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
        case "sweep":
            from zoo.experiments import sweeping

            return sweeping.sweep
        case "load":
            from zoo import api

            return api.load
    raise AttributeError(f"module 'zoo' has no attribute {name!r}")
