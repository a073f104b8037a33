"""Training a stance model: each stage in turn, into one saved model."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from zoo.families.stance.domains import Domain, read_domains, training_files
from zoo.families.stance.features import VECTOR_KINDS
from zoo.families.stance.plan import StagePlan, make_plan
from zoo.families.stance.preparing import Prepared, prepare_stages
from zoo.families.stance.stages import STANCE
from zoo.families.stance.validation import choose_offsets, confusion_of
from zoo.inference.loading import find_starting_model
from zoo.progress import log
from zoo.saving.draft import Draft
from zoo.saving.manifest import MANIFEST
from zoo.settings import Settings
from zoo.training.run import Run, start_run

if TYPE_CHECKING:
    from zoo.families.stance.fitting import Fitted


def prepare(settings: Settings) -> None:
    plan = make_plan(settings)
    prepare_stages(settings, plan, read_domains(settings) if plan.trained else [])


def train(settings: Settings, overwrite: bool, domains: Sequence[Domain] | None = None) -> None:
    """`domains` saves reading them again, where several models are trained on one split."""
    plan, stance = make_plan(settings), settings.stance
    files = (
        [path for name in stance.domains for path in training_files(settings, name)] if plan.trained else []
    )
    if STANCE in plan.trained and stance.feature_kind in VECTOR_KINDS and not plan.start:
        files.append(settings.common.data_path(stance.EMBEDDING_PATH))
    if STANCE in plan.trained and stance.USE_TRANSFORMER_FEATURES:
        files.append(find_starting_model(stance.TRANSFORMER_ENCODER, settings).weights_file)
    files += [stage.saved.folder / MANIFEST for stage in (*plan.borrowed.values(), plan.start) if stage]
    with start_run(settings, files, overwrite) as run:
        stages = prepare_stages(settings, plan, domains or read_domains(settings)) if plan.trained else []
        fitted = [_fit(run, plan, stage) for stage in stages]
        labels = plan.borrowed[STANCE].labels if STANCE in plan.borrowed else stages[-1].rows.labels
        kind = "hierarchy" if stance.USE_HIERARCHY else "single"
        with run.saving(kind, (*labels, "unrelated") if stance.USE_HIERARCHY else labels) as draft:
            for name, borrowed in plan.borrowed.items():
                borrowed.copy_into(draft, name)
            for stage, result in zip(stages, fitted, strict=True):
                _save(draft, settings, stage, result, last=stage is stages[-1])


def _fit(run: Run, plan: StagePlan, stage: Prepared) -> "Fitted":
    from zoo.families.stance.fitting import fit_stage  # Keras is imported only once the data has been read.

    return fit_stage(run, plan, stage)


def _save(draft: Draft, settings: Settings, stage: Prepared, fitted: "Fitted", last: bool) -> None:
    from zoo.training.curves import draw_confusion

    rows, targets = stage.rows, stage.rows.targets[fitted.judged]
    if settings.stance.TUNE_DECISION and stage.name == STANCE:
        learnt = rows.targets[rows.labelled(rows.training, settings.stance.ONLY_FNC_VAL)]
        counts = np.bincount(learnt, minlength=len(rows.labels))
        offsets = choose_offsets(fitted.logits, targets, rows.labels, counts)
        log.info("Shifting the logits of %s by %s.", ", ".join(rows.labels), offsets.round(2).tolist())
        fitted = fitted.shifted(offsets)
    fitted.save(draft)
    stage.featurizer.save(draft, stage.name)
    draft.details[stage.name] |= {
        "labels": list(rows.labels),
        "domains": list(rows.domain_names),
        "fever_sentences": settings.stance.USE_FEVER_SENT,
    }
    confusion = confusion_of(fitted.logits, targets, rows.labels)
    report = confusion.report(f"The {stage.name} stage on held-out rows")
    draft.metrics.update({f"{stage.name} {name}": value for name, value in report.figures.items()})
    draw_confusion(draft.folder / ("confusion.png" if last else f"{stage.name}_confusion.png"), confusion)
    log.info("%s", report.to_text())
