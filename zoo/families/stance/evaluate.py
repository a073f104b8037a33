"""Scoring a stance model."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from zoo.data.labels import RELATEDNESS_LABELS, STANCE_LABELS
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.errors import UserError
from zoo.families.stance.domains import read_test_set
from zoo.families.stance.predict import StanceClassifier
from zoo.inference.predictor import Prediction
from zoo.inference.scoring import scored_pairs
from zoo.metrics.classification import Confusion, classified_set
from zoo.metrics.fnc import fnc_figures, fnc_report
from zoo.metrics.report import Report
from zoo.progress import log
from zoo.settings import Settings

TEST_SETS = {"FNC": "FNC-1 test", "FEVER": "FEVER dev", "SNLI": "SNLI test"}


def evaluate(predictor: StanceClassifier, settings: Settings, input: Path | None = None) -> list[Report]:
    if input:
        return [score(predictor, _read_gold(input, predictor, settings), input.name)]
    details = predictor.stage.details
    seen = (name for name in details["domains"] if name in TEST_SETS)
    name = settings.stance.TEST_DATASET or predictor.stage.saved.manifest.settings.get("TEST_DATASET")
    if not (name := name or next(seen, None)):
        raise UserError("This model was trained on your own tables. Give --input FILE, or set TEST_DATASET.")
    pairs = read_test_set(
        settings, name, settings.stance.USE_FEVER_SENT or details.get("fever_sentences", False)
    )
    return [score(predictor.at_training_length(), pairs, TEST_SETS[name])]


def _read_gold(path: Path, predictor: StanceClassifier, settings: Settings) -> list[Pair]:
    labels = predictor.labels
    if labels == RELATEDNESS_LABELS or set(labels) <= set(STANCE_LABELS):
        labels = tuple(dict.fromkeys((*STANCE_LABELS, *labels)))
    return read_labelled_pairs(path, labels, label_map=predictor.label_map(settings), standard=STANCE_LABELS)


def score(predictor: StanceClassifier, pairs: Sequence[Pair], title: str) -> Report:
    """A model that lacks some labels is scored on the other rows, and gets no FNC score."""
    if predictor.labels == RELATEDNESS_LABELS:
        pairs = [
            each if each.label == "unrelated" else dataclasses.replace(each, label="related")
            for each in pairs
        ]
    known = [pair for pair in pairs if pair.label in predictor.labels]
    if not known:
        raise UserError(f"{title} has no row with one of this model's labels: {', '.join(predictor.labels)}.")
    is_fnc = predictor.labels == STANCE_LABELS and title not in (TEST_SETS["FEVER"], TEST_SETS["SNLI"])
    report = report_of(predictor, known, predictor.predict(known), title, is_fnc)
    if len(known) < len(pairs):
        log.warning(
            "Left out %d of %d rows, whose labels this model lacks.", len(pairs) - len(known), len(pairs)
        )
        only = f"{title}, {' and '.join(predictor.labels)} only"
        return dataclasses.replace(report, title=only + report.title.removeprefix(title))
    return report


def report_of(
    predictor: StanceClassifier, pairs: Sequence[Pair], answers: Sequence[Prediction], name: str, is_fnc: bool
) -> Report:
    labels, rows = STANCE_LABELS if is_fnc else predictor.labels, scored_pairs(predictor, pairs, answers)
    confusion = Confusion.of([row.gold for row in rows], [row.predicted for row in rows], labels)
    report = fnc_report(confusion, name) if is_fnc else confusion.report(name)
    scored = classified_set(name, rows, labels, fnc_figures if is_fnc else Confusion.figures)
    return dataclasses.replace(report, scored=scored)
