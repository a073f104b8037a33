"""Training one stage, inside its run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from zoo.data.claims import Claim
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_pairs
from zoo.data.splits import Split
from zoo.errors import UserError
from zoo.families.fever.sets.contexts import ContextBuilder
from zoo.families.fever.sets.gold import Gold
from zoo.families.fever.sets.questions import (
    Asker,
    Question,
    first_hop_questions,
    ranking_rows,
    score_questions,
    second_hop_questions,
    thinned,
)
from zoo.families.fever.sets.retriever import Retriever, ranker_names
from zoo.metrics.classification import Confusion
from zoo.metrics.ranking import RECIPROCAL_RANK
from zoo.progress import log, progress
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.settings.fever import Stage
from zoo.text.subwords import SubwordTokenizer
from zoo.training.fine_tuning import FineTuning, Hyperparameters
from zoo.training.run import Run

Item = TypeVar("Item")


def stage_setting(settings: Settings, stage: Stage, name: str) -> Any:
    """FEVER_<STAGE>_<NAME>, unless all families have a setting called `name` and it is set."""
    return getattr(settings.common, name, None) or getattr(settings.fever, f"FEVER_{stage.upper()}_{name}")


@dataclass(frozen=True)
class StageTraining:
    run: Run
    stage: Stage
    checkpoint: Checkpoint | SavedTransformer

    def train_ranker(self, gold: Gold, claims: Split[Claim]) -> None:
        limit, thinning = self.run.settings.fever.FEVER_CANDIDATES, self._setting("THINNING")
        ask = first_hop_questions if self.stage == "ranker" else second_hop_questions
        training, validation = (self._questions(gold, ask, side, limit) for side in claims)
        pairs, targets = ranking_rows(gold, training, limit)
        self._require(pairs, validation)
        log.info(
            "%s: %d positive and %d negative rows from %d claims, and %d held-out claims.",
            *(self.stage, (targets > 0).sum(), (targets < 0).sum(), *map(len, claims)),
        )
        tuning = self._tuning(())
        self._fit(
            tuning,
            pairs,
            targets,
            lambda: score_questions(validation, tuning.logits),
            RECIPROCAL_RANK,
            epoch_rows=lambda random: thinned(targets, thinning, random),
        )

    def verifier_pairs(self, gold: Gold, claims: Split[Claim]) -> Split[Pair]:
        """Validation never reads gold evidence: it is to show how the verifier will do in use."""
        settings = self.run.settings
        retriever = Retriever(gold.index, ranker_names(settings, settings.common.model_folder), settings)
        log.info("verifier: retrieving evidence with %s.", retriever.description)
        sides = []
        for name, side in zip(claims._fields, claims, strict=True):
            path = self.run.work / f"{name}.jsonl"
            if not path.exists():
                sampling, seed = settings.fever.FEVER_VERIFIER_EVIDENCE, settings.common.SEED
                builder = ContextBuilder(retriever, sampling, name == "training", seed)
                builder.write(self._fitting(side, lambda claim: claim.text), path)
            sides.append(list(read_pairs(path, NLI_LABELS)) if path.stat().st_size else [])
        return Split(*sides)

    def train_verifier(self, pairs: Split[Pair]) -> None:
        fever = self.run.settings.fever
        training, validation = (self._fitting(side, lambda pair: pair.statement) for side in pairs)
        self._require(training, validation)
        targets = np.array([NLI_LABELS.index(str(pair.label)) for pair in training])
        counts = np.bincount(targets, minlength=len(NLI_LABELS))
        shown = ", ".join(f"{count} {label}" for count, label in zip(counts, NLI_LABELS, strict=True))
        log.info("verifier: rows: %s, and %d held out.", shown, len(validation))
        weights = len(targets) / (np.count_nonzero(counts) * counts[targets])
        tuning = self._tuning(NLI_LABELS)

        def validate() -> dict[str, float]:
            predicted = [NLI_LABELS[number] for number in tuning.logits(validation).argmax(axis=1)]
            confusion = Confusion.of([pair.label for pair in validation], predicted, NLI_LABELS)
            return {"accuracy": confusion.accuracy, "macro-F1": confusion.macro_f1}

        # A file's contexts are most like the five best sentences, whatever their scores.
        sampling = "balanced" if fever.FEVER_VERIFIER_PAIRS else fever.FEVER_VERIFIER_EVIDENCE
        options = {"weights": weights} if fever.FEVER_VERIFIER_BALANCE_LABELS else {}
        self._fit(tuning, training, targets, validate, "macro-F1", {"sampling": sampling}, **options)

    def _fit(
        self,
        tuning: FineTuning,
        pairs: Sequence[Pair],
        targets: np.ndarray,
        validate: Callable[[], dict[str, float]],
        monitor: str,
        details: dict[str, str] | None = None,
        **options: Any,
    ) -> None:
        before = validate()
        after = tuning.train(pairs, targets, validate, monitor, **options)
        changes = ", ".join(f"{name} {100 * before[name]:.1f} to {100 * after[name]:.1f}" for name in before)
        log.info("%s, on the held-out claims: %s.", self.stage, changes)
        with self.run.saving(self.stage, tuning.labels) as draft:
            tuning.save(draft)
            draft.details |= details or {}
            for name, value in before.items():
                draft.metrics |= {
                    f"validation {name} before training": value,
                    f"validation {name}": after[name],
                }

    def _tuning(self, labels: Sequence[str]) -> FineTuning:
        values = map(self._setting, ("EPOCHS", "BATCH_SIZE", "LEARNING_RATE", "MAX_LENGTH"))
        epochs, batch_size, learning_rate, max_length = values
        hyperparameters = Hyperparameters(
            epochs, batch_size, learning_rate, max_length, self.run.settings.fever.FEVER_FROZEN_BLOCKS
        )
        return FineTuning(self.run, self.stage, self.checkpoint, labels, hyperparameters)

    def _questions(self, gold: Gold, ask: Asker, claims: Sequence[Claim], limit: int) -> list[Question]:
        questions: list[Question] = []
        with progress(f"{self.stage}, finding candidates", len(claims)) as advance:
            for claim in self._fitting(claims, lambda claim: claim.text):
                questions += ask(gold, claim, limit)
                advance(1)
        return questions

    def _fitting(self, items: Sequence[Item], claim_of: Callable[[Item], str]) -> list[Item]:
        """A claim is never cut, and one that is too long must not end a run of hours."""
        length = min(self._setting("MAX_LENGTH"), self.checkpoint.max_length)
        tokenizer, kept = SubwordTokenizer(self.checkpoint.tokenizer_file, length, statement_first=True), []
        for item in items:
            try:
                tokenizer.check(claim_of(item))
            except UserError:
                continue
            kept.append(item)
        if skipped := len(items) - len(kept):
            log.warning(
                "%s: left out %d claims that are too long for %d tokens.", self.stage, skipped, length
            )
        return kept

    def _require(self, training: Sequence[Any], validation: Sequence[Any]) -> None:
        if not training or not validation:
            raise UserError(
                f"The {self.stage} has no rows to {'validate' if training else 'train'} on. Check that the "
                f"evidence is in FEVER_CORPUS and the claims fit FEVER_{self.stage.upper()}_MAX_LENGTH."
            )

    def _setting(self, name: str) -> Any:
        return stage_setting(self.run.settings, self.stage, name)
