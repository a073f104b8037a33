"""The input files of rankers and verifiers."""

from collections.abc import Iterator
from pathlib import Path

from zoo.data.pairs import Pair
from zoo.data.tables import read_rows
from zoo.families.fever.predict import HOP_COLUMNS, HopRanker
from zoo.inference.model_files import PAIR_FILES, ModelFiles
from zoo.inference.predictor import Predictor


def model_files(predictor: Predictor) -> ModelFiles:
    if not isinstance(predictor, HopRanker):
        return PAIR_FILES

    def read(path: Path) -> Iterator[Pair]:
        return (predictor.from_row(row, number) for number, row in enumerate(read_rows(path, HOP_COLUMNS), 1))

    return ModelFiles(read)
