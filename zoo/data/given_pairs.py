"""Pairs, and their labels, as a Python caller gives them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from zoo.data.given_rows import given_rows, given_texts
from zoo.data.labels import marks_no_label, parse_label
from zoo.data.pairs import EVIDENCE, ID, LABEL, STATEMENT, Pair
from zoo.data.rows import Column, Row
from zoo.errors import UserError
from zoo.progress import log

_READ_AS_MISSING = ("none", "na", "n/a", "null")


class PairParser:
    """Reads records, tuples of texts, mappings by column name and data frames."""

    order: tuple[str, str] = ("premise", "hypothesis")
    """What the family calls its two texts, in its customary order."""
    statement_first = False
    columns: Sequence[Column] = (STATEMENT, EVIDENCE)

    def parse(self, texts: Sequence[str]) -> Pair:
        if isinstance(texts, str) or len(texts) != 2:
            raise UserError('This model takes two texts: "{}" "{}".'.format(*self.order))
        statement, evidence = texts if self.statement_first else texts[::-1]
        return Pair(statement.strip(), evidence.strip())

    def from_row(self, row: Row, number: int) -> Pair:
        return Pair(row.text(*STATEMENT).strip(), row.text(*EVIDENCE).strip(), id=row.identifier(ID, number))

    def pairs(self, items: Iterable[Any]) -> list[Pair]:
        return [self.as_pair(item) for item in given_rows(items, self.columns)]

    def as_pair(self, item: Any) -> Pair:
        """From one of `given_rows`."""
        if isinstance(item, Row):
            return self.from_row(item, item.line)
        return item if isinstance(item, Pair) else self.parse(given_texts(item))


@dataclass(frozen=True)
class Examples:
    pairs: list[Pair]
    targets: np.ndarray
    """Each pair's position in the model's labels."""
    weights: np.ndarray

    def where(self, chosen: np.ndarray) -> "Examples":
        return Examples(list(compress(self.pairs, chosen)), self.targets[chosen], self.weights[chosen])


def given_examples(labels: Sequence[str], x: Any, y: Any = None, sample_weight: Any = None) -> Examples:
    """Keras's `x`, `y` and `sample_weight`, as text. Without `y`, each row must hold its own label.

    A label is a name, in any of our spellings, or a position in `labels`. Rows without one are left out.
    """
    parser = PairParser()
    rows = list(given_rows(x, parser.columns))
    written = [_own_label(row) for row in rows] if y is None else _one_each(y, len(rows), "y")
    weights = (
        [1] * len(rows) if sample_weight is None else _one_each(sample_weight, len(rows), "sample_weight")
    )
    targets = np.array(
        [class_number(label, labels, f"input:{number}") for number, label in enumerate(written, 1)], np.int32
    )
    labelled = targets >= 0
    if not labelled.any():
        raise UserError(f"No row has a label. Give them as y, or in a column called {' or '.join(LABEL)}.")
    if not labelled.all():
        for number, name in enumerate(labels):
            if name.casefold() in _READ_AS_MISSING and number not in targets:
                raise UserError(
                    f"No row has the label {name}, and {(~labelled).sum():,} have no label. pandas may have "
                    "read it as a missing value: give read_csv or read_excel keep_default_na=False."
                )
        log.warning("Skipped %d of %d rows, which have no label.", (~labelled).sum(), len(rows))
    return Examples(list(map(parser.as_pair, rows)), targets, np.array(weights, np.float32)).where(labelled)


def class_number(label: Any, labels: Sequence[str], where: str) -> int:
    """-1 for no label."""
    is_missing = label is None or str(label) in ("nan", "<NA>") and not isinstance(label, str)
    text = "" if is_missing else str(label).strip()
    number = text.removesuffix(".0")
    # Where the labels are themselves numbers, such as 1 to 5, a number can only be a name.
    if number.isdecimal() and not any(name.isdecimal() for name in labels) and int(number) < len(labels):
        return int(number)
    if marks_no_label(text) and number not in labels:
        return -1
    return labels.index(str(parse_label(text, labels, where)))


def _own_label(row: Any) -> str | None:
    return row.text(*LABEL) if isinstance(row, Row) else getattr(row, "label", None)


def _one_each(values: Any, rows: int, name: str) -> list[Any]:
    array = np.asarray(values, dtype=object)
    if array.shape not in ((rows,), (rows, 1)):
        raise UserError(
            f"{name} must have one value for each of the {rows} rows, not the shape {array.shape}."
        )
    return array.ravel().tolist()
