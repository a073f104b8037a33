"""Scoring any classifier of premises and hypotheses."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from zoo.data.labels import NLI_LABELS, mapped_label, translate
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.errors import UserError
from zoo.inference.predictor import PairClassifier
from zoo.inference.scoring import scored_pairs
from zoo.metrics.classification import Confusion, classified_set
from zoo.metrics.report import Report, ScoredRow
from zoo.settings import Settings

NOT_ENTAILMENT = "not_entailment"


def evaluate(predictor: PairClassifier, settings: Settings, input: Path | None = None) -> list[Report]:
    """One report for `input`, or one for each of the standard test sets that DATA_DIR holds."""
    if not input and not has_test_set(predictor, settings):
        raise UserError(
            f"This model's labels are {', '.join(predictor.labels[:20])}, so SNLI and MultiNLI cannot test "
            "it. Give --input, or set NLI_TEST_FILE."
        )
    files = {input.name: input} if input else test_files(settings)
    files = files or {"SNLI test": settings.common.data_path(settings.nli.NLI_SNLI_TEST, "snli")}
    labels, label_map = gold_labels(predictor), predictor.label_map(settings)
    sets = {
        title: read_labelled_pairs(path, labels, None, label_map, NLI_LABELS) for title, path in files.items()
    }
    if not input and not settings.nli.NLI_TEST_FILE:
        predictor = predictor.at_training_length()
    return [score(predictor, pairs, title) for title, pairs in sets.items()]


def has_test_set(predictor: PairClassifier, settings: Settings) -> bool:
    """Whether NLI_TEST_FILE is set, or the standard test sets have labels that this model knows."""
    labels, label_map = gold_labels(predictor), predictor.label_map(settings)
    is_standard = all(translate(mapped_label(each, label_map) or each, labels) for each in NLI_LABELS)
    return is_standard or bool(settings.nli.NLI_TEST_FILE)


def test_files(settings: Settings) -> dict[str, Path]:
    """Those that are there, by title. MultiNLI's test labels are not public, so its dev sets stand in."""
    nli = settings.nli
    if nli.NLI_TEST_FILE:
        return {Path(nli.NLI_TEST_FILE).name: settings.common.data_path(nli.NLI_TEST_FILE)}
    names = {
        "SNLI test": nli.NLI_SNLI_TEST,
        "MultiNLI matched dev": nli.NLI_MULTINLI_MATCHED,
        "MultiNLI mismatched dev": nli.NLI_MULTINLI_MISMATCHED,
    }
    return {title: path for title, name in names.items() if (path := settings.common.find_data(name))}


def gold_labels(predictor: PairClassifier) -> tuple[str, ...]:
    """The labels that a file may use. A model with two classes can be scored on files with three."""
    if all(label in NLI_LABELS for label in predictor.labels):
        return NLI_LABELS
    return (*NLI_LABELS, NOT_ENTAILMENT) if _is_binary(predictor) else predictor.labels


def scored_rows(predictor: PairClassifier, pairs: Sequence[Pair]) -> list[ScoredRow]:
    """Each pair's gold and predicted label, in terms that can be compared."""
    if _is_binary(predictor):
        other = translate(NOT_ENTAILMENT, predictor.labels)
        pairs = [
            pair if pair.label == "entailment" else dataclasses.replace(pair, label=other) for pair in pairs
        ]
    return scored_pairs(predictor, pairs, predictor.predict(pairs))


def score(predictor: PairClassifier, pairs: Sequence[Pair], title: str) -> Report:
    """Accuracy, F1 and the confusion matrix, and the accuracy of each genre."""
    rows = scored_rows(predictor, pairs)
    labels = predictor.labels if _is_binary(predictor) else gold_labels(predictor)
    report = Confusion.of([row.gold for row in rows], [row.predicted for row in rows], labels).report(title)
    by_genre: dict[str, list[bool]] = {}
    for pair, row in zip(pairs, rows, strict=True):
        if pair.genre:
            by_genre.setdefault(pair.genre, []).append(row.correct)
    genres = {f"accuracy {genre}": sum(right) / len(right) for genre, right in sorted(by_genre.items())}
    return Report(report.title, report.figures | genres, report.details, classified_set(title, rows, labels))


def _is_binary(predictor: PairClassifier) -> bool:
    labels = predictor.labels
    return len(labels) == 2 and "entailment" in labels and translate(NOT_ENTAILMENT, labels) is not None
