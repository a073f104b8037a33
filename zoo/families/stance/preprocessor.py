"""A stance model's preprocessor."""

from collections.abc import Iterable, Sequence
from typing import Any

from zoo.data.given_pairs import PairParser
from zoo.families.stance.stages import Stage
from zoo.inference.preprocessors import Preprocessor, not_empty


class StancePreprocessor(Preprocessor):
    """Gives the features that a stance model was trained on, for (headline, article) rows.

    For a model of two stages, it gives each stage's inputs under its name: `relatedness` and `stance`.

    Args:
        stages: The trained stages, which hold the vocabularies and the idf weights.
        parser: How rows become pairs.

    Example:
        stance = zoo.load("stance")
        stance.model(stance.preprocessor([("Otter rides the ferry", "The story is a hoax.")]))
    """

    def __init__(self, stages: Sequence[Stage], parser: PairParser) -> None:
        self.stages, self.parser = stages, parser

    def __call__(self, rows: Iterable[Any]) -> dict[str, Any]:
        pairs = not_empty(self.parser.pairs(rows))
        by_stage = {stage.name: stage.inputs(pairs) for stage in self.stages}
        return by_stage if len(by_stage) > 1 else by_stage[self.stages[0].name]
