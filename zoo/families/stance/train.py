"""Training a stance model: each stage in turn, into one saved model."""

from collections.abc import Sequence

import numpy as np

from zoo.families.stance.defaults import resolve_defaults
from zoo.families.stance.domains import Domain, read_domains, training_files
from zoo.families.stance.features import VECTOR_KINDS
from zoo.families.stance.plan import StagePlan, make_plan
from zoo.families.stance.preparing import StageData, prepare_stages
from zoo.families.stance.rows import draw_epoch
from zoo.families.stance.stages import RELATEDNESS, STANCE
from zoo.families.stance.trained_stage import TrainedStage
from zoo.families.stance.validation import choose_offsets, confusion_of, prior_offsets
from zoo.inference.loading import find_starting_model
from zoo.progress import log
from zoo.saving.draft import Draft
from zoo.saving.manifest import MANIFEST
from zoo.settings import Settings
from zoo.settings.stance import StanceSettings
from zoo.training.run import Run, start_run

CUE_LOGIT_ADJUSTMENT = 0.5


def prepare(settings: Settings) -> None:
    settings = resolve_defaults(settings)
    plan = make_plan(settings)
    prepare_stages(settings, plan, read_domains(settings) if plan.trained else [])


def train(settings: Settings, overwrite: bool, domains: Sequence[Domain] | None = None) -> None:
    """`domains` saves reading them again, where several models are trained on one split."""
    settings = resolve_defaults(settings)
    plan, stance = make_plan(settings), settings.stance
    files = (
        [path for name in stance.domains for path in training_files(settings, name)] if plan.trained else []
    )
    if STANCE in plan.trained and stance.feature_kind in VECTOR_KINDS and STANCE not in plan.starts:
        files.append(settings.common.data_path(stance.EMBEDDING_PATH))
    if STANCE in plan.trained and stance.USE_TRANSFORMER_FEATURES and STANCE not in plan.starts:
        files.append(find_starting_model(stance.TRANSFORMER_ENCODER, settings).weights_file)
    files += [stage.saved.folder / MANIFEST for stage in (*plan.reused.values(), *plan.starts.values())]
    with start_run(settings, files, overwrite) as run:
        stages = prepare_stages(settings, plan, domains or read_domains(settings)) if plan.trained else []
        trained = [_train_stage(run, plan, stage) for stage in stages]
        labels = plan.reused[STANCE].labels if STANCE in plan.reused else stages[-1].rows.labels
        kind = "hierarchy" if stance.USE_HIERARCHY else "single"
        with run.saving(kind, (*labels, "unrelated") if stance.USE_HIERARCHY else labels) as draft:
            for name, reused in plan.reused.items():
                reused.copy_into(draft, name)
            for stage, result in zip(stages, trained, strict=True):
                _save(draft, settings, stage, result, last=stage is stages[-1])


def _train_stage(run: Run, plan: StagePlan, stage: StageData) -> TrainedStage:
    # Keras is imported only once the data has been read.
    from zoo.families.stance.network_training import train_relatedness, train_stance
    from zoo.families.stance.transformer_training import train_transformer

    if stage.name == RELATEDNESS:
        return train_relatedness(run, plan, stage)
    if stage.featurizer.spec.kind == "transformer":
        return train_transformer(run, plan, stage)
    return train_stance(run, plan, stage)


def _logit_offsets(stance: StanceSettings, stage: StageData, trained: TrainedStage) -> np.ndarray:
    rows = stage.rows
    if stance.TUNE_DECISION:
        learnt = rows.targets[rows.labelled(rows.training, stance.ONLY_FNC_VAL)]
        counts = np.bincount(learnt, minlength=len(rows.labels))
        return choose_offsets(trained.logits, rows.targets[trained.monitored], rows.labels, counts)
    default = CUE_LOGIT_ADJUSTMENT if stage.featurizer.spec.has_cues else 0
    # The shares that the network saw, which weights and sampling change.
    drawn = rows.labelled(draw_epoch(rows, stance, np.random.default_rng(0)), only_fnc=False)
    counts = np.bincount(rows.targets[drawn], minlength=len(rows.labels))
    return prior_offsets(counts, default if stance.LOGIT_ADJUSTMENT is None else stance.LOGIT_ADJUSTMENT)


def _save(draft: Draft, settings: Settings, stage: StageData, trained: TrainedStage, last: bool) -> None:
    from zoo.training.curves import draw_confusion

    rows, targets = stage.rows, stage.rows.targets[trained.monitored]
    if stage.name == STANCE and (offsets := _logit_offsets(settings.stance, stage, trained)).any():
        log.info("Shifting the logits of %s by %s.", ", ".join(rows.labels), offsets.round(2).tolist())
        trained = trained.shifted(offsets)
    trained.save(draft)
    stage.featurizer.save(draft, stage.name)
    draft.details[stage.name] |= {
        "labels": list(rows.labels),
        "domains": list(rows.domain_names),
        "fever_sentences": settings.stance.USE_FEVER_SENT,
    }
    confusion = confusion_of(trained.logits, targets, rows.labels)
    report = confusion.report(f"The {stage.name} stage on held-out rows")
    draft.metrics.update({f"{stage.name} {name}": value for name, value in report.figures.items()})
    draw_confusion(draft.folder / ("confusion.png" if last else f"{stage.name}_confusion.png"), confusion)
    log.info("%s", report.to_text())
