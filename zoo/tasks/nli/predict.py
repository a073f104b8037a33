"""Opening a trained NLI model."""

from zoo.saving.saved_model import SavedModel
from zoo.tasks.predictor import PairClassifier
from zoo.tasks.transformer import SavedTransformer, TransformerClassifier

NETWORK = "classifier"


def load(saved: SavedModel, exact: bool) -> PairClassifier:
    return TransformerClassifier(SavedTransformer(saved, NETWORK), saved.manifest.labels, exact)
