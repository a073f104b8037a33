"""The `pairID,gold_label` files that MultiNLI's leaderboards take."""

import csv
from collections.abc import Iterable
from pathlib import Path

from zoo.data.writers import Record, spreadsheet_text
from zoo.errors import UserError
from zoo.files import checksum, fingerprint, replacing_file
from zoo.tasks.bulk import answer_into_file
from zoo.tasks.predictor import PairClassifier

ROWS_AT_A_TIME = 4096


def write_submission(predictor: PairClassifier, input: Path, output: Path) -> None:
    """One line for every row, in the input's order. Any labels in it are ignored."""
    total = sum(1 for _ in predictor.read(input))
    if not total:
        raise UserError(f"{input} has no rows.")
    key = fingerprint(predictor.fingerprint, checksum(input))
    answer_into_file(output, predictor.read(input), total, predictor.predict, ROWS_AT_A_TIME, key, _write)


def _write(path: Path, records: Iterable[Record]) -> None:
    # No byte-order mark, which a scorer would take for part of the first column's name.
    with replacing_file(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(["pairID", "gold_label"])
        writer.writerows([spreadsheet_text(str(row["id"])), row["predicted_label"]] for row in records)
