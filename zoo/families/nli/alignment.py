"""A heat map of how ESIM aligns two sentences."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from zoo.data.pairs import Pair
from zoo.errors import UserError
from zoo.families.nli.predict import WordClassifier
from zoo.files import replacing_file
from zoo.inference.predictor import Predictor
from zoo.text.words import tokenize

PICTURE_KINDS = (".png", ".svg", ".pdf")
LAYER = "align"
INCHES_A_TOKEN = 0.32
LONGEST_SIDE_INCHES = 40
LONGEST_LABEL = 24


@dataclass(frozen=True)
class Alignment:
    premise: list[str]
    hypothesis: list[str]
    weights: np.ndarray
    """[hypothesis, premise]; each row sums to 1."""


def align(predictor: Predictor, pair: Pair) -> Alignment:
    """How much each hypothesis token attends to each premise token."""
    if not isinstance(predictor, WordClassifier) or LAYER not in [
        each.name for each in predictor.model.layers
    ]:
        raise UserError("This model does not align the two sentences. A heat map needs an ESIM model.")
    import keras

    from zoo.models.inference import forward

    texts = {"premise": pair.evidence, "hypothesis": pair.statement}
    tokens = {side: tokenize(text)[: predictor.sequence_length] for side, text in texts.items()}
    if not all(tokens.values()):
        raise UserError("A heat map needs words in both sentences.")
    inputs = {
        side: np.array([predictor.vocabulary.token_ids(each)], np.int32) for side, each in tokens.items()
    }
    attention = keras.Model(predictor.model.input, predictor.model.get_layer(LAYER).output[-1])
    return Alignment(tokens["premise"], tokens["hypothesis"], forward(attention)(inputs)[0])


def draw_heat_map(path: Path, alignment: Alignment) -> None:
    from matplotlib.figure import Figure

    rows, columns = alignment.weights.shape
    size = [min(LONGEST_SIDE_INCHES, 2.5 + INCHES_A_TOKEN * count) for count in (columns, rows)]
    figure = Figure(figsize=size)
    axes = figure.subplots()
    image = axes.imshow(alignment.weights, cmap="Blues", vmin=0, vmax=1)
    premise, hypothesis = (
        [token[:LONGEST_LABEL] for token in tokens] for tokens in (alignment.premise, alignment.hypothesis)
    )
    # Matplotlib would read "$" as the start of a formula.
    axes.set_xticks(range(columns), premise, rotation=90, parse_math=False)
    axes.set_yticks(range(rows), hypothesis, parse_math=False)
    axes.set(xlabel="premise", ylabel="hypothesis")
    figure.colorbar(image, cax=axes.inset_axes((1.03, 0, 0.4 / columns, 1)), label="attention")
    with replacing_file(path) as draft:
        figure.savefig(draft, dpi=120, bbox_inches="tight")
