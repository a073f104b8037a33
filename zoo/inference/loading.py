"""From a model's name to a predictor."""

import os
from collections.abc import Callable
from pathlib import Path

from zoo.errors import UserError, suggestion
from zoo.files import fingerprint, settled
from zoo.inference.grounding import grounding_classifier
from zoo.inference.predictor import Predictor
from zoo.inference.presets import PRESETS, REVISIONS
from zoo.inference.transformer import checkpoint_predictor
from zoo.saving.checkpoint import Checkpoint, open_checkpoint
from zoo.saving.checkpoint_files import HUB_ID
from zoo.saving.hub_models import open_from_hub
from zoo.saving.saved_model import SavedModel, is_saved_model, open_saved_model
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.settings.common import Family
from zoo.settings.fever import STAGES
from zoo.training.run import work_folder


def find_model(name: str | Path | None, settings: Settings) -> SavedModel | Checkpoint:
    """Open a folder, a name under SAVE_FOLDER, a preset or a hub id, in that order; None is MODEL_NAME."""
    if name is None:
        folder = settings.common.model_folder
        if not settled(folder).is_dir():
            stages = [f"{folder.name}_{stage}" for stage in STAGES]
            if trained := [stage for stage in stages if is_saved_model(folder.with_name(stage))]:
                raise UserError(f"{folder.name} is trained in stages. Give --model {' or '.join(trained)}.")
            if work_folder(folder).is_dir():
                raise UserError(
                    f"The training of {folder} has not finished. Run its command again to carry on. For an "
                    "NLI word model, --set EPOCHS=1 ends it after the present epoch with its best weights."
                )
            raise UserError(f"There is no model in {folder}. Train it with train_model.py, or give --model.")
        return open_saved_model(folder)
    if not isinstance(name, str | os.PathLike):
        raise UserError(
            f"Give a model's name or folder, not a {type(name).__name__}. A trained model is in "
            "SAVE_FOLDER/MODEL_NAME, and a TextPairClassifier is where you save it."
        )
    name, save_folder = str(name), settings.common.save_folder
    folders = [folder for folder in (Path(name).expanduser(), save_folder / name) if settled(folder).is_dir()]
    for folder in folders:
        if is_saved_model(folder):
            return open_saved_model(folder)
        if (folder / "config.json").is_file():
            return open_checkpoint(folder)
    if name in PRESETS:
        return open_checkpoint(PRESETS[name].hub_id, PRESETS[name].revision)
    if folders:
        return open_saved_model(folders[0])
    # A mistyped path is not sent to the hub as if it were an id.
    owner = Path(name.partition("@")[0]).parent
    if (hub_id := HUB_ID.fullmatch(name)) and not owner.is_dir() and owner.name != save_folder.name:
        return open_from_hub(hub_id, REVISIONS.get(name))
    known = [*PRESETS, *(path.name for path in save_folder.glob("[!.]*"))]
    raise UserError(
        f"There is no model called {name}: it is not a folder, a name in {save_folder}, a preset or a hub id "
        f"(owner/name).{suggestion(Path(name).name, known)} `factzoo models` lists the names."
    )


def find_trained(name: str, settings: Settings, family: Family, setting: str) -> SavedModel:
    """The saved model of this family that a setting names."""
    folders = Path(name).expanduser(), settings.common.save_folder / name
    folder = next(filter(is_saved_model, folders), None)
    if folder is None:
        exists = any(settled(each).exists() for each in folders)
        raise UserError(
            f"{setting}: {name} {'is not a saved model' if exists else 'does not exist'}. "
            "Give a trained model's folder, or its name in SAVE_FOLDER."
        )
    saved = open_saved_model(folder)
    if saved.manifest.family != family:
        raise UserError(f"{setting}: {folder} is a {saved.manifest.family} model, not a {family} model.")
    return saved


def open_found(
    found: SavedModel | Checkpoint,
    settings: Settings,
    exact: bool,
    load_saved: Callable[[SavedModel, bool], Predictor],
) -> Predictor:
    """The predictor for what `find_model` gave. `load_saved` is the `load` of a saved model's family."""
    predictor: Predictor
    if isinstance(found, Checkpoint):
        labels = settings.common.CHECKPOINT_LABELS
        predictor = grounding_classifier(found, labels, exact) or checkpoint_predictor(found, labels, exact)
        predictor.fingerprint = fingerprint(found.fingerprint, labels, exact)
    else:
        predictor = load_saved(found, exact)
        predictor.trained_with = found.manifest.settings
        predictor.fingerprint = fingerprint(found.manifest.model_dump(), exact, predictor.configure(settings))
    return predictor


def find_starting_model(name: str | Path, settings: Settings) -> Checkpoint | SavedTransformer:
    """What a classifier or ranker is fine-tuned from: a checkpoint, or the transformer of a saved model."""
    found = find_model(name, settings)
    if isinstance(found, Checkpoint):
        return found
    for network, described in found.manifest.networks.items():
        if described.architecture == "transformer":
            return SavedTransformer(found, network)
    setting = {"nli": "NLI_TRANSFER_FROM", "stance": "PRETRAINED_MODEL_PATH"}.get(found.manifest.family)
    raise UserError(
        f"{name} holds no transformer classifier or ranker. To train on from a {found.manifest.family} "
        f"model of its kind, give it as {setting or 'LOREM_TRANSFER_FROM'}."
    )


def find_encoder(name: str, settings: Settings) -> Checkpoint:
    """A pretrained checkpoint, for a use that needs only its encoder."""
    found = find_model(name, settings)
    if not isinstance(found, Checkpoint):
        raise UserError(f"{name} is a trained FactZoo model. Name a hub checkpoint, a preset or its folder.")
    return found
