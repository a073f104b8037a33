"""Training a stage's network on cached features, with or without the domain head."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

import keras
import numpy as np

from zoo.data.batching import cut
from zoo.data.labels import translate
from zoo.errors import UserError
from zoo.families.stance.plan import StagePlan
from zoo.families.stance.preparing import StageData
from zoo.families.stance.rows import UNLABELLED, draw_epoch
from zoo.families.stance.stages import Stage, outputs
from zoo.families.stance.trained_stage import TrainedStage
from zoo.families.stance.validation import cross_entropy, label_figures
from zoo.models import catalog
from zoo.models.inference import forward
from zoo.saving.draft import Draft
from zoo.settings.common import CommonSettings
from zoo.training.adam import FusedAdam
from zoo.training.loop import TrainingSpec
from zoo.training.run import Run
from zoo.training.state import TrainingState

ARCHITECTURE = "stance"
RELATEDNESS_HIDDEN_SIZE, RELATEDNESS_BATCH_SIZE, RELATEDNESS_RATE = 32, 256, 0.02
# A small table gets smaller batches, or it would end before it had learnt anything.
MIN_BATCHES = 16


def flip_strength(progress: float) -> float:
    """Ganin and Lempitsky's lambda, as `progress` goes from 0 to 1."""
    return 2 / (1 + math.exp(-10 * progress)) - 1


def annealed_rate(start: float, progress: float) -> float:
    return start / (1 + 10 * progress) ** 0.75


def train_relatedness(run: Run, plan: StagePlan, stage: StageData) -> TrainedStage:
    stance, rows = run.settings.stance, stage.rows
    # The common settings belong to the second stage, if there is one.
    common = run.settings.common if stance.COLLAPSE_RELATED_LABELS else CommonSettings()
    epochs, rate = common.EPOCHS or stance.RELATEDNESS_EPOCHS, common.LEARNING_RATE or RELATEDNESS_RATE
    plan = dataclasses.replace(
        plan, epochs=epochs, total_epochs=epochs, learning_rate=rate, keep_from_epoch=0
    )
    network = _NetworkTrainer(
        run,
        stage,
        config={"hidden_dim": RELATEDNESS_HIDDEN_SIZE},
        weights=np.where(rows.targets == 0, stance.RELATED_WEIGHT, 1),
        monitored=rows.monitored(only_fnc=False),
    )
    batch_size = common.BATCH_SIZE or _batch_size(RELATEDNESS_BATCH_SIZE, stage)
    network.train(stage.name, plan, lambda random: cut(random.permutation(rows.training), batch_size), 0, 0)
    return network.result()


def train_stance(run: Run, plan: StagePlan, stage: StageData) -> TrainedStage:
    stance, rows = run.settings.stance, stage.rows
    config: dict[str, Any] = {
        "hidden_dim": stance.HIDDEN_SIZE,
        "label_hidden_dim": stance.LABEL_HIDDEN_SIZE,
        "num_domains": len(rows.domain_names) if stance.USE_DOMAINS else 0,
        "domain_hidden_dim": stance.DOMAIN_HIDDEN_SIZE,
        "dropout": round(1 - stance.TRAIN_KEEP_PROB, 9),
        # L2_ALPHA weighs half the squared weights against a summed loss, and Keras takes the mean.
        "l2": stance.L2_ALPHA / (2 * plan.batch_size),
    }
    vectors = stage.featurizer.vectors
    if vectors and stage.featurizer.spec.kind == "cnn":
        start = stage.start and stage.start.saved.manifest.networks[stage.name].config
        config |= {
            "vocabulary_size": len(vectors.words) + 1,
            "embedding_dim": start["embedding_dim"] if start else vectors.embedding_dim,
            "filter_sizes": list(stance.FILTER_SIZES),
            "num_filters": stance.NUM_FILTERS,
        }
    batch_size = run.settings.common.BATCH_SIZE or _batch_size(plan.batch_size, stage)

    def batches(random: np.random.Generator) -> list[np.ndarray]:
        return cut(draw_epoch(rows, stance, random), batch_size)

    def attempt(restart: int) -> tuple[float, _NetworkTrainer]:
        network = _NetworkTrainer(
            run, stage, config, rows.targets != UNLABELLED, rows.monitored(stance.ONLY_FNC_VAL)
        )
        name = f"{stage.name}-{restart + 1}" if restart else stage.name
        return network.train(name, plan, batches, stance.EPOCH_START, restart), network

    return min(map(attempt, range(stance.NUM_MODELS_TO_TRAIN)), key=lambda each: each[0])[1].result()


def _batch_size(usual: int, stage: StageData) -> int:
    return min(usual, max(8, len(stage.rows.training) // MIN_BATCHES))


class _NetworkTrainer:
    """A network over cached features. `weights` is each row's weight in the label loss."""

    def __init__(
        self, run: Run, stage: StageData, config: dict[str, Any], weights: np.ndarray, monitored: np.ndarray
    ) -> None:
        self.run, self.stage, self.weights, self.monitored = run, stage, weights.astype(np.float32), monitored
        example = stage.featurizer.inputs(stage.features, np.arange(1))
        names = {"features": "feature_dim", "appended": "appended_dim"}
        widths = {width: example[name].shape[1] for name, width in names.items() if name in example}
        self.config = {"num_classes": len(stage.rows.labels), **widths, **config}
        self.heads = ("label", "domain") if config.get("num_domains") else ("label",)

    def train(
        self, name: str, plan: StagePlan, batches: Callable[..., Any], first_epoch: int, restart: int
    ) -> float:
        """Build, train and keep the best weights. Gives their held-out label loss."""
        stance = self.run.settings.stance
        self.run.seed(restart)
        self.model = model = catalog.build(ARCHITECTURE, self.config)
        if self.stage.start:
            copy_weights(self.stage.start, model, self.stage.rows.labels, self.stage.rows.domain_names)
        elif (vectors := self.stage.featurizer.vectors) and "vocabulary_size" in self.config:
            model.get_layer("vectors").set_weights([np.pad(vectors.matrix, ((1, 0), (0, 0)))])
        label_loss = keras.metrics.SparseCategoricalCrossentropy("label_loss", from_logits=True)
        shares = {"label": stance.RATIO_LOSS, "domain": 1 - stance.RATIO_LOSS}
        model.compile(
            FusedAdam(plan.learning_rate, global_clipnorm=stance.CLIP_RATIO),
            {head: keras.losses.SparseCategoricalCrossentropy(from_logits=True) for head in self.heads},
            {head: shares[head] for head in self.heads},
            # Keras reports each head's own loss only where there are several.
            metrics=None if "domain" in self.heads else {"label": label_loss},
        )
        self.forward = forward(model)

        def schedule(state: TrainingState) -> None:
            progress = state.epoch / plan.total_epochs
            model.optimizer.learning_rate = annealed_rate(plan.learning_rate, progress)
            if "domain" in self.heads:
                model.get_layer("flip").strength.assign(flip_strength(progress))

        spec = TrainingSpec(
            batches=batches,
            load=self._load,
            validate=self._validate,
            monitor="label_loss",
            epochs=plan.epochs,
            seed=(self.run.settings.common.SEED if stance.RAND2 is None else stance.RAND2) + restart,
            first_epoch=first_epoch,
            keep_from_epoch=plan.keep_from_epoch,
            before_epoch=schedule,
        )
        return self.run.train(name, model, spec).best["label_loss"]

    def result(self) -> TrainedStage:
        def save(draft: Draft) -> None:
            draft.add_network(self.stage.name, ARCHITECTURE, self.config, self.model)

        return TrainedStage(
            self._outputs(self.monitored)["label"], self.monitored, self.model.get_layer("label"), save
        )

    def _load(self, batch: np.ndarray) -> tuple[Any, ...]:
        rows = self.stage.rows
        targets = {"label": rows.targets[batch].clip(min=0), "domain": rows.domains[batch]}
        weights = {"label": self.weights[batch], "domain": np.ones(len(batch), np.float32)}
        by_head = ({head: each[head] for head in self.heads} for each in (targets, weights))
        return self.stage.featurizer.inputs(self.stage.features, batch), *by_head

    def _outputs(self, batch: np.ndarray) -> dict[str, np.ndarray]:
        return outputs(self.forward, self.stage.featurizer, self.stage.features, batch)

    def _validate(self) -> dict[str, float]:
        rows, monitored = self.stage.rows, self.monitored
        scored = rows.validation if "domain" in self.heads else monitored
        logits = self._outputs(scored)
        labels = logits["label"][np.isin(scored, monitored)]
        figures = label_figures(labels, rows.targets[monitored], rows.labels, self.weights[monitored])
        if "domain" in self.heads:
            figures["domain_loss"] = cross_entropy(logits["domain"], rows.domains[scored])
            figures["domain_accuracy"] = np.mean(logits["domain"].argmax(axis=1) == rows.domains[scored])
        return figures


def copy_weights(start: Stage, model: keras.Model, labels: Sequence[str], domains: Sequence[str]) -> None:
    """Copy a trained stage's weights. A new label, or a head for other domains, starts afresh."""
    trained = {layer.name: layer for layer in start.saved.network(start.name).layers}
    same_domains = list(domains) == start.details["domains"]
    for layer in model.layers:
        if not layer.weights or (
            layer.name.startswith(("flip", "domain")) and not (same_domains and layer.name in trained)
        ):
            continue
        weights = [np.array(weight) for weight in layer.get_weights()]
        theirs = trained[layer.name].get_weights() if layer.name in trained else []
        is_head = layer.name == "label"
        shapes = [[each.shape[: -1 if is_head else None] for each in side] for side in (weights, theirs)]
        if shapes[0] != shapes[1]:
            raise UserError(
                f"PRETRAINED_MODEL_PATH: the layer {layer.name!r} has another size in {start.saved.folder}. "
                "Leave the layer sizes unset, and they are taken from it."
            )
        if is_head:
            for column, label in enumerate(labels):
                if shared := translate(label, start.labels):
                    for ours, known in zip(weights, theirs, strict=True):
                        ours[..., column] = known[..., start.labels.index(shared)]
        layer.set_weights(weights if is_head else theirs)
