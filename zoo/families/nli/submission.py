"""The `pairID,gold_label` files that MultiNLI's leaderboards take."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from zoo.data.writers import Record, check_output, spreadsheet_text
from zoo.errors import UserError
from zoo.files import writing_text
from zoo.inference.journal import answer_file
from zoo.inference.model_files import PAIR_FILES
from zoo.inference.predictor import PairClassifier
from zoo.settings import Settings


def write_submissions(
    predictor: PairClassifier,
    settings: Settings,
    inputs: Sequence[Path],
    folder: Path | None,
    output: Path | None = None,
) -> None:
    """For each input, a file with one line for every row, in order. Any labels in it are ignored."""
    name = settings.common.model_folder.name
    outputs = [
        output or (folder or Path()) / f"{name}_{_short_name(path)}_predictions.csv" for path in inputs
    ]
    read = [*inputs, *(each for path in inputs for each in PAIR_FILES.companions(path))]
    for path in outputs:
        check_output(path, read, (".csv",))
        if outputs.count(path) > 1:
            raise UserError(f"Two of NLI_UNLABELLED_FILES would be written to {path}. Rename one.")
    for source, target in zip(inputs, outputs, strict=True):
        answer_file(predictor, PAIR_FILES, source, target, _write)


def _short_name(path: Path) -> str:
    stem = Path(path.name.lower().removesuffix(".gz")).stem
    return re.sub(r"^multinli_[\d.]+_test_(\w+)_unlabeled$", r"\1", stem)


def _write(path: Path, records: Iterable[Record]) -> None:
    # No byte-order mark, which a scorer would take for part of the first column's name.
    with writing_text(path) as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(["pairID", "gold_label"])
        writer.writerows([spreadsheet_text(str(row["id"])), row["predicted_label"]] for row in records)
