"""Fine-tuning a verifier on the checker's passages, and fitting the checker's last step to it."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from zoo.checker.calibration import FILE_IN_MODEL, Calibration, Labelled, weakest_label
from zoo.checker.deciding import HeadDecider
from zoo.checker.head import FOLDER, STATES_DETAIL, WITH_LOGITS, Head, open_head
from zoo.checker.reading import passage_pair
from zoo.checker.retrieving import Retrieved
from zoo.checker.routing import Router
from zoo.checker.statement import Statement
from zoo.checker.steps import Examined, Models, Steps
from zoo.checker.training.examples import ROWS_AT_A_TIME, LabelledText, PairBuilder
from zoo.data.answers import Answer
from zoo.data.batching import chunks
from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS, NLI_LABELS, SUPPORTS, translate
from zoo.data.pairs import Pair
from zoo.data.splits import DataSplit
from zoo.families.fever.sets.retriever import retrieval_settings
from zoo.families.fever.stages import StageTraining, balancing_weights
from zoo.inference.engine.keras_engine import KerasEngine
from zoo.inference.engine.scorer import PairScorer
from zoo.inference.presets import PRESETS
from zoo.inference.transformer import TransformerClassifier
from zoo.metrics.classification import Confusion
from zoo.progress import log, progress
from zoo.retrieval import Index
from zoo.saving.provenance import without_local_paths
from zoo.text.subwords import SubwordTokenizer
from zoo.training.fine_tuning import FineTuning

FOLDS = 5
_COLUMNS = [NLI_LABELS.index(str(translate(label, NLI_LABELS))) for label in FEVER_LABELS]


class _VerifierInTraining(TransformerClassifier):
    """Runs the Keras model itself, with whatever weights it has at the moment."""

    def __init__(self, tuning: FineTuning) -> None:
        start = tuning.checkpoint
        super().__init__(start, tuning.labels, exact=True)
        self._open = cache(
            lambda: PairScorer(
                SubwordTokenizer(start.tokenizer_file, start.max_length, statement_first=False),
                KerasEngine(lambda: tuning.model, start.max_length, mixed=False),
            )
        )


class _Calibrated(NamedTuple):
    head: Head
    calibration: Calibration
    figures: dict[str, float]
    """Cross-validated, since the same rows fit the calibration."""


def train_verifier(stage: StageTraining, rows: DataSplit[Claim | Answer], corpus: Index | None) -> None:
    """`corpus` is the evidence for rows that bring no documents."""
    settings, tuning = retrieval_settings(stage.run.settings), stage.tuning(NLI_LABELS)
    verifier = _VerifierInTraining(tuning)
    head = open_head(verifier)
    start = Calibration.of(verifier, (settings.verify.VERIFY_RANKER, stage.run.folder.name))
    steps = Steps.default(settings, Models.open(settings, False, verifier), head, start)
    training, held_out = (
        stage.short_enough([LabelledText.of(row, steps) for row in side], lambda text: text.longest)
        for side in rows
    )
    builder = PairBuilder(steps, Router.default(settings, False, start, None), corpus)
    examples = builder.pairs(training, stage.run.work / "training.jsonl")
    validation = _Validation(builder, list(filter(builder.is_english, held_out)))
    stage.require_rows(examples, validation.pairs)
    pairs, labels = zip(*examples, strict=True)
    names = [" or ".join(each) for each in labels]
    stage.log_labels(names, len(validation.texts))

    examples_before = validation.labelled(validation.examined(), head, start)
    before = validation.figures(list(map(start.predicted, examples_before)))
    tuning.train(
        pairs,
        np.array([[translate(name, each) is not None for name in NLI_LABELS] for each in labels]),
        lambda: validation.figures(validation.predicted(tuning.logits(validation.pairs)[:, _COLUMNS])),
        "macro-F1",
        weights=balancing_weights(names) if settings.fever.FEVER_VERIFIER_BALANCE_LABELS else None,
        cache_frozen_blocks=True,
    )

    # Training moves the hidden states that the default head reads. After a long run, the other may do better.
    heads = [head, Head.load(FOLDER / WITH_LOGITS)] if head.reads_states else [head]
    examined = validation.examined()
    best = max(
        (validation.calibrated(examined, each, start.models) for each in heads),
        key=lambda each: each.figures["macro-F1"],
    )
    log.info("verifier: these figures are the whole checker's, on %s.", validation.description)
    with stage.saving(tuning, before, best.figures) as draft:
        models = tuple(without_local_paths(start.models, Path()))  # An export copies this file as it is.
        best.calibration.model_copy(update={"models": models}).save(draft.file(FILE_IN_MODEL))
        draft.details["sampling"] = "checker"
        draft.details[STATES_DETAIL] = PRESETS["verifier"].revision if best.head.reads_states else None


class _Validation:
    """The held-out texts. Their evidence is retrieved once, with no help from gold evidence."""

    def __init__(self, builder: PairBuilder, texts: Sequence[LabelledText]) -> None:
        self.texts = texts
        self.queries = [each for text in texts for each in builder.queries(text)]
        found: dict[tuple[Statement, Index], Retrieved] = {}
        with progress("Held-out passages", len(self.queries)) as advance:
            for chunk in chunks(self.queries, ROWS_AT_A_TIME):
                found |= dict(zip(chunk, builder.steps.retrieve(chunk), strict=True))
                advance(len(chunk))
        self.steps = replace(builder.steps, retrieve=lambda asked: [found[each] for each in asked])
        self.passages = [self.steps.select(found[each]) for each in self.queries]
        self.pairs: list[Pair] = [passage_pair(each) for each in self.passages if each.core]
        self.is_three_way = all(isinstance(text.label, str) for text in texts)
        self.description = "three labels" if self.is_three_way else "supported against unsupported"

    def figures(self, predicted: Sequence[str]) -> dict[str, float]:
        """Given one of FEVER_LABELS for each text."""
        sides = [[text.label for text in self.texts], predicted]
        gold, given = (
            [str(each if self.is_three_way else each in (SUPPORTS, True)) for each in side] for side in sides
        )
        confusion = Confusion.of(gold, given, FEVER_LABELS if self.is_three_way else ("True", "False"))
        return {"accuracy": confusion.accuracy, "macro-F1": confusion.macro_f1}

    def predicted(self, logits: np.ndarray) -> list[str]:
        """Each text's label by the verifier alone, given its logits for `pairs`."""
        rows = iter(logits)
        claims = (
            next(rows)[[1, 0, 2] if each.found.statement.is_denial else [0, 1, 2]] if each.core else None
            for each in self.passages
        )
        return [weakest_label(list(itertools.islice(claims, len(text.statements)))) for text in self.texts]

    def examined(self) -> list[Examined]:
        examined = []
        with progress("Checking the held-out claims", len(self.queries)) as advance:
            for chunk in chunks(self.queries, ROWS_AT_A_TIME):
                examined += self.steps.examine(chunk, rescore=False)
                advance(len(chunk))
        return examined

    def labelled(self, examined: Sequence[Examined], head: Head, start: Calibration) -> list[Labelled]:
        decide = HeadDecider(head, start)
        features = (decide(each.statement, each.readings).features for each in examined)
        return [
            Labelled.of(list(itertools.islice(features, len(text.statements))), text.label)
            for text in self.texts
        ]

    def calibrated(self, examined: Sequence[Examined], head: Head, models: tuple[str, str]) -> _Calibrated:
        start, scale = Calibration.for_fine_tuned(models), head.settings.score_scale
        examples = self.labelled(examined, head, start)
        folds = [
            start.fitted([each for at, each in enumerate(examples) if at % FOLDS != fold], scale, mixing=True)
            for fold in range(FOLDS)
        ]
        predicted = [folds[at % FOLDS].predicted(each) for at, each in enumerate(examples)]
        return _Calibrated(head, start.fitted(examples, scale, mixing=True), self.figures(predicted))
