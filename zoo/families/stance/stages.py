"""One trained stage of a saved model: its features, its network and its labels."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from zoo.data.batching import cut
from zoo.data.pairs import Pair
from zoo.errors import UserError
from zoo.families.stance.features import Features, Featurizer, unpack_selection
from zoo.forking import per_process
from zoo.inference.lazy_forward import lazy_forward
from zoo.inference.loading import find_trained
from zoo.inference.transformer import TransformerClassifier
from zoo.saving.draft import Draft
from zoo.saving.manifest import MANIFEST, damaged
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.text.similarity import TextPairs

RELATEDNESS, STANCE = "relatedness", "stance"
BATCH_SIZE = 256
BATCH_WORDS = BATCH_SIZE * 500


@dataclass(frozen=True)
class Stage:
    saved: SavedModel
    name: str
    """RELATEDNESS or STANCE. Its files, networks and details begin with this."""
    exact: bool = True

    def __post_init__(self) -> None:
        details = self.saved.manifest.details.get(self.name)
        if not isinstance(details, dict) or not {"labels", "features", "domains"} <= details.keys():
            raise damaged(self.saved.folder, f"{MANIFEST} does not describe its {self.name} stage")

    @property
    def details(self) -> dict[str, Any]:
        return self.saved.manifest.details[self.name]

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.details["labels"])

    @property
    def reads_sentences(self) -> bool:
        return self.details["features"]["kind"] == "transformer"

    @cached_property
    def featurizer(self) -> Featurizer:
        return Featurizer.load(self.saved, self.name)

    def run(self, pairs: Sequence[Pair], read_all: bool) -> tuple[np.ndarray, list[list[str]]]:
        """The logits, and for each pair the sentences that a transformer read."""
        featurizer = self.featurizer.untruncated() if read_all else self.featurizer
        features = featurizer.extract(TextPairs.of((pair.statement, pair.evidence) for pair in pairs))
        read: list[list[str]] = [[] for _ in pairs]
        if self.reads_sentences:
            read = [unpack_selection(selection)[1] for selection in features["selections"]]
            logits = self._transformer.logits(selected_pairs(features))
        else:
            logits = outputs(self._forward, featurizer, features, np.arange(len(pairs)))["label"]
        return logits, read

    @per_process
    def model(self) -> Any:
        return self.saved.network(self.name)

    def inputs(self, pairs: Sequence[Pair]) -> dict[str, np.ndarray]:
        """What `model` reads of these pairs in training."""
        features = self.featurizer.extract(TextPairs.of((pair.statement, pair.evidence) for pair in pairs))
        if self.reads_sentences:
            return self._transformer.preprocessor(selected_pairs(features))
        return self.featurizer.inputs(features, np.arange(len(pairs)))

    def copy_into(self, draft: Draft, name: str) -> None:
        manifest = self.saved.manifest

        def renamed(entries: dict[str, Any]) -> dict[str, Any]:
            own = (entry for entry in entries if entry.startswith(self.name))
            return {name + entry.removeprefix(self.name): entries[entry] for entry in own}

        for file, source in renamed({file: self.saved.file(file) for file in manifest.files}).items():
            shutil.copyfile(source, draft.file(file))
        draft.networks.update(renamed(manifest.networks))
        draft.details.update(renamed(manifest.details))
        draft.metrics.update(renamed(manifest.metrics))

    @cached_property
    def _transformer(self) -> TransformerClassifier:
        return TransformerClassifier(SavedTransformer(self.saved, self.name), self.labels, self.exact)

    _forward = lazy_forward(lambda self: self.model)


def outputs(
    forward: Callable[[Any], Any], featurizer: Featurizer, features: Features, rows: np.ndarray
) -> dict[str, np.ndarray]:
    """A network's outputs for these rows, a batch at a time."""
    parts = (part for batch in cut(rows, BATCH_SIZE) for part in _within_budget(features, batch))
    batches = [forward(featurizer.inputs(features, part)) for part in parts]
    return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}


def _within_budget(features: Features, rows: np.ndarray) -> list[np.ndarray]:
    """The CNN pads a batch to its longest text, so one with a very long text is halved until it fits."""
    if "word_ids" not in features or len(rows) == 1:
        return [rows]
    texts = np.concatenate([features["statements"][rows], features["evidence"][rows]])
    if len(rows) * np.diff(features["word_ids"].indptr)[texts].max() <= BATCH_WORDS:
        return [rows]
    return [part for half in np.array_split(rows, 2) for part in _within_budget(features, half)]


def selected_pairs(features: Features) -> list[Pair]:
    """What a transformer reads of each pair."""
    chosen = map(unpack_selection, features["selections"])
    return [Pair(headline, " ".join(sentences)) for headline, sentences in chosen]


def stages_of(saved: SavedModel, exact: bool = True) -> dict[str, Stage]:
    stages = {
        name: Stage(saved, name, exact) for name in (RELATEDNESS, STANCE) if name in saved.manifest.networks
    }
    if not stages:
        raise damaged(saved.folder, f"{MANIFEST} lists no stance network")
    return stages


def starting_stages(settings: Settings) -> dict[str, Stage]:
    """The stages of PRETRAINED_MODEL_PATH, if it is set."""
    name = settings.stance.PRETRAINED_MODEL_PATH
    return stages_of(find_trained(name, settings, "stance", "PRETRAINED_MODEL_PATH")) if name else {}


def open_stage(settings: Settings, setting: str, name: str) -> Stage | None:
    """The stage that a setting points to, if it is set. A four-label model can serve as a first stage."""
    given = getattr(settings.stance, setting)
    if given is None:
        return None
    saved = find_trained(given, settings, "stance", setting)
    stages = stages_of(saved)
    stage = stages.get(name) or next(iter(stages.values()))
    if setting == "RELATED_UNRELATED_MODEL_PATH":
        fits, need = "unrelated" in stage.labels, "the label unrelated"
    else:
        fits, need = "unrelated" not in stage.labels, "a model trained with USE_UNRELATED_LABEL = False"
    if not fits:
        raise UserError(
            f"{setting} needs {need}, and {saved.folder} has the labels {', '.join(stage.labels)}."
        )
    return stage
