"""Training one stage, inside its run."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np

from zoo.data.batching import weighted_rows
from zoo.data.claims import Claim
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_pairs
from zoo.data.splits import DataSplit
from zoo.errors import UserError
from zoo.families.fever.sets.contexts import ContextBuilder
from zoo.families.fever.sets.gold import GoldEvidence
from zoo.families.fever.sets.ranking import (
    EXAMPLE_BUILDERS,
    RankingExample,
    ranking_rows,
    score_examples,
    thinned,
)
from zoo.families.fever.sets.retriever import DomlinRetriever, ranker_names
from zoo.metrics.classification import Confusion
from zoo.metrics.ranking import RECIPROCAL_RANK
from zoo.progress import log, progress
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.draft import Draft
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.settings.fever import Stage
from zoo.settings.verify import NOT_FOR_RETRIEVAL
from zoo.text.subwords import SubwordTokenizer
from zoo.training.fine_tuning import FineTuning, Hyperparameters
from zoo.training.run import Run

Item = TypeVar("Item")
RETRIEVAL_DETAIL = "retrieval_settings"


def stage_setting(settings: Settings, stage: Stage, name: str) -> Any:
    """FEVER_<STAGE>_<NAME>, unless all families have a setting called `name` and it is set."""
    return getattr(settings.common, name, None) or getattr(settings.fever, f"FEVER_{stage.upper()}_{name}")


def retrieval_values(settings: Settings) -> dict[str, Any]:
    """The VERIFY_ settings that shape what this run learns from."""
    values = settings.values("verify") if settings.fever.trains_on_checker_passages else {}
    return {name: value for name, value in values.items() if name not in NOT_FOR_RETRIEVAL}


def balancing_weights(labels: Sequence[str]) -> np.ndarray:
    """A weight for each row, so that every label has the same total."""
    counts = Counter(labels)
    return np.array([len(labels) / (len(counts) * counts[label]) for label in labels])


class PairSets(NamedTuple):
    training: list[list[Pair]]
    weights: list[float]
    """For each training set, the passes over it in an epoch."""
    validation: list[Pair]


@dataclass(frozen=True)
class StageTraining:
    run: Run
    stage: Stage
    checkpoint: Checkpoint | SavedTransformer

    def train_ranker(self, gold: GoldEvidence, claims: DataSplit[Claim]) -> None:
        limit, thinning = self.run.settings.fever.FEVER_CANDIDATES, self._setting("THINNING")
        training, validation = (self._examples(gold, side, limit) for side in claims)
        pairs, targets = ranking_rows(gold, training, limit)
        self.require_rows(pairs, validation)
        log.info(
            "%s: %d positive and %d negative rows from %d claims, and %d held-out claims.",
            *(self.stage, (targets > 0).sum(), (targets < 0).sum(), *map(len, claims)),
        )
        tuning = self.tuning(())

        def validate() -> dict[str, float]:
            return score_examples(validation, tuning.logits)

        before = validate()
        after = tuning.train(
            pairs, targets, validate, RECIPROCAL_RANK, lambda random: thinned(targets, thinning, random)
        )
        with self.saving(tuning, before, after):
            pass

    def verifier_pairs(self, gold: GoldEvidence, claims: DataSplit[Claim]) -> PairSets:
        """Validation never reads gold evidence: it is to show how the verifier will do in use."""
        settings = self.run.settings
        retriever = DomlinRetriever(
            gold.index, ranker_names(settings, settings.common.model_folder), settings
        )
        log.info("verifier: retrieving evidence with %s.", retriever.description)
        sides = []
        for name, side in zip(claims._fields, claims, strict=True):
            path = self.run.work / f"{name}.jsonl"
            if not path.exists():
                sampling, seed = settings.fever.FEVER_VERIFIER_EVIDENCE, settings.common.SEED
                builder = ContextBuilder(retriever, sampling, name == "training", seed)
                builder.write(self.short_enough(side, lambda claim: claim.text), path)
            sides.append(list(read_pairs(path, NLI_LABELS)) if path.stat().st_size else [])
        return PairSets([sides[0]], [1.0], sides[1])

    def train_verifier(self, sets: PairSets) -> None:
        """On ready pairs. A verifier that learns from the checker's passages is trained in `zoo.checker`."""
        fever = self.run.settings.fever
        *parts, validation = (
            self.short_enough(each, lambda pair: pair.statement) for each in (*sets.training, sets.validation)
        )
        for part in parts:
            self.require_rows(part, validation)
        training, sizes = [pair for part in parts for pair in part], list(map(len, parts))
        labels = [str(pair.label) for pair in training]
        self.log_labels(labels, len(validation))
        tuning = self.tuning(NLI_LABELS)

        def validate() -> dict[str, float]:
            predicted = [NLI_LABELS[number] for number in tuning.logits(validation).argmax(axis=1)]
            confusion = Confusion.of([pair.label for pair in validation], predicted, NLI_LABELS)
            return {"accuracy": confusion.accuracy, "macro-F1": confusion.macro_f1}

        before = validate()
        after = tuning.train(
            training,
            np.array([NLI_LABELS.index(label) for label in labels]),
            validate,
            "macro-F1",
            lambda random: weighted_rows(sizes, sets.weights, random),
            balancing_weights(labels) if fever.FEVER_VERIFIER_BALANCE_LABELS else None,
        )
        with self.saving(tuning, before, after) as draft:
            # A file's contexts are most like the five best sentences, whatever their scores.
            from_file = fever.FEVER_VERIFIER_PAIRS is not None
            draft.details["sampling"] = "balanced" if from_file else fever.FEVER_VERIFIER_EVIDENCE

    def log_labels(self, labels: Sequence[str], held_out: int) -> None:
        shown = ", ".join(f"{count} {label}" for label, count in Counter(labels).most_common())
        log.info("%s: rows: %s, and %d held out.", self.stage, shown, held_out)

    @contextmanager
    def saving(
        self, tuning: FineTuning, before: dict[str, float], after: dict[str, float]
    ) -> Iterator[Draft]:
        """Save the model with its held-out figures. The caller may add to the draft."""
        changes = ", ".join(f"{name} {100 * before[name]:.1f} to {100 * after[name]:.1f}" for name in before)
        log.info("%s, on the held-out claims: %s.", self.stage, changes)
        with self.run.saving(self.stage, tuning.labels) as draft:
            tuning.save(draft)
            draft.details[RETRIEVAL_DETAIL] = retrieval_values(self.run.settings)
            for name, value in before.items():
                draft.metrics |= {
                    f"validation {name} before training": value,
                    f"validation {name}": after[name],
                }
            yield draft

    def tuning(self, labels: Sequence[str]) -> FineTuning:
        values = map(self._setting, ("EPOCHS", "BATCH_SIZE", "LEARNING_RATE", "MAX_LENGTH"))
        epochs, batch_size, learning_rate, max_length = values
        hyperparameters = Hyperparameters(
            epochs, batch_size, learning_rate, max_length, self.run.settings.fever.FEVER_FROZEN_BLOCKS
        )
        return FineTuning(self.run, self.stage, self.checkpoint, labels, hyperparameters)

    def _examples(self, gold: GoldEvidence, claims: Sequence[Claim], limit: int) -> list[RankingExample]:
        examples: list[RankingExample] = []
        with progress(f"{self.stage}, finding candidates", len(claims)) as advance:
            for claim in self.short_enough(claims, lambda claim: claim.text):
                examples += EXAMPLE_BUILDERS[self.stage](gold, claim, limit)
                advance(1)
        return examples

    def short_enough(self, items: Sequence[Item], claim_of: Callable[[Item], str]) -> list[Item]:
        """Leave out the claims that the tokenizer would refuse, so that one cannot end a run of hours."""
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

    def require_rows(self, training: Sequence[Any], validation: Sequence[Any]) -> None:
        if not training or not validation:
            raise UserError(
                f"The {self.stage} has no rows to {'validate' if training else 'train'} on. Check that their "
                "evidence is in FEVER_CORPUS or their own documents, and that the claims fit "
                f"FEVER_{self.stage.upper()}_MAX_LENGTH."
            )

    def _setting(self, name: str) -> Any:
        return stage_setting(self.run.settings, self.stage, name)
