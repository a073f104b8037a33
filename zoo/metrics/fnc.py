"""The official score of the Fake News Challenge (FNC-1)."""

import itertools
from pathlib import Path

import numpy as np

from zoo.data.labels import STANCE_LABELS
from zoo.data.pairs import BODY_ID, LABEL, STATEMENT, read_label
from zoo.data.rows import Row
from zoo.data.tables import read_rows
from zoo.errors import UserError
from zoo.metrics.classification import Confusion
from zoo.metrics.report import Report

COLUMNS = [("Headline", *STATEMENT), BODY_ID, ("Stance", *LABEL)]
# Gold in rows, predictions in columns: a quarter for telling related from unrelated, the rest for the stance.
POINTS = np.array([[1, 0.25, 0.25, 0], [0.25, 1, 0.25, 0], [0.25, 0.25, 1, 0], [0, 0, 0, 0.25]])


def fnc_figures(confusion: Confusion) -> dict[str, float]:
    most = confusion.counts.sum(axis=1) @ POINTS.diagonal()
    return {"FNC score": float((confusion.counts * POINTS).sum() / most)} | confusion.figures()


def fnc_report(confusion: Confusion, title: str) -> Report:
    """The score, then the usual figures. The confusion's labels are STANCE_LABELS."""
    points = float((confusion.counts * POINTS).sum())
    gold = confusion.counts.sum(axis=1)
    most, all_unrelated = float(gold @ POINTS.diagonal()), float(gold @ POINTS[:, -1])
    report = confusion.report(title, fnc_figures(confusion))
    totals = f"Points: {points:.2f} of {most:.2f}. Always answering unrelated gets {all_unrelated:.2f}."
    return Report(report.title, report.figures, f"{report.details}\n\n{totals}")


def score_files(gold: Path, predictions: Path) -> Report:
    """Rows pair by position, as in the official scorer, because a headline and body can come twice."""
    truths, guesses = (list(read_rows(path, COLUMNS)) for path in (gold, predictions))
    if not truths:
        raise UserError(f"{gold} has no rows.")
    for truth, guess in itertools.zip_longest(truths, guesses):
        if truth is None or guess is None:
            raise UserError(
                f"{predictions} has {len(guesses):,} rows and {gold} has {len(truths):,}. "
                "Give one prediction for each gold row, in the same order."
            )
        if _key(truth) != _key(guess):
            raise UserError(
                f"{guess.where} is about {_key(guess)!r}, but {truth.where} is about {_key(truth)!r}. "
                "Give one prediction for each gold row, in the same order."
            )
    confusion = Confusion.of([*map(_stance, truths)], [*map(_stance, guesses)], STANCE_LABELS)
    return fnc_report(confusion, predictions.name)


def _key(row: Row) -> tuple[str, str]:
    """The same whether or not the row was guarded against formulas, as our own submission is."""
    headline, body = (row.text(*names).strip().lstrip("'") for names in (STATEMENT, BODY_ID))
    return " ".join(headline.split()), body


def _stance(row: Row) -> str:
    if label := read_label(row, STANCE_LABELS):
        return label
    raise UserError(f"{row.where}: the stance is missing. It must be one of {', '.join(STANCE_LABELS)}.")
