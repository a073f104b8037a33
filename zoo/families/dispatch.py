"""From a family's name to its code, which is imported only when it is used. Each package has:

- `train.train` and `train.prepare`: train into the settings' model folder; build the caches for that
- `predict.load`: a `Predictor` for one of its saved models
- `evaluate.evaluate`: `Report`s, by default on its test set
- `export.graph_builder`: what builds a model's SavedModel
"""

from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from zoo.data.claims import holds_claims
from zoo.data.labels import NLI_LABELS, translate
from zoo.errors import UserError
from zoo.inference.model_files import PAIR_FILES, ModelFiles
from zoo.inference.predictor import Predictor
from zoo.metrics.report import Report
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.common import Family
from zoo.settings.effect import refuse_unused_in_training

if TYPE_CHECKING:
    from zoo.families.fever.train import PassageTrainer


def train(
    settings: Settings, overwrite: bool = False, train_on_passages: "PassageTrainer | None" = None
) -> None:
    """The FEVER family needs `train_on_passages`. `zoo.checker.training.train` supplies it."""
    refuse_unused_in_training(settings)
    own = [train_on_passages] if settings.common.FAMILY == "fever" and train_on_passages else []
    _train_module(settings.common.FAMILY).train(settings, overwrite, *own)


def prepare(settings: Settings) -> None:
    refuse_unused_in_training(settings)
    _train_module(settings.common.FAMILY).prepare(settings)


def load(saved: SavedModel, exact: bool) -> Predictor:
    return _predict_module(saved.manifest.family).load(saved, exact)


def model_files(predictor: Any, entities: Path | None = None) -> ModelFiles:
    """How this model's input files are read. `entities` is a tagger's file of entities."""
    _check_entities(predictor, entities)
    match predictor.family:
        case "fever":
            from zoo.families.fever import files as fever

            return fever.model_files(predictor)
        case "lorem":
            from zoo.families.lorem import files as lorem

            return lorem.model_files(predictor, entities)
    return PAIR_FILES


def evaluate(
    predictor: Predictor, settings: Settings, input: Path | None = None, entities: Path | None = None
) -> list[Report]:
    _check_entities(predictor, entities)
    meanings = {translate(label, NLI_LABELS) for label in getattr(predictor, "labels", ())}
    is_nli = predictor.family == "nli" and meanings == set(NLI_LABELS)
    # An NLI model that is given claims is scored as a verifier.
    family = "fever" if is_nli and input and holds_claims(input) else predictor.family
    return _evaluate_module(family).evaluate(predictor, settings, input, *([entities] if entities else []))


def export(predictor: Predictor, folder: Path, overwrite: bool = False) -> dict[str, Any]:
    """Write a TensorFlow SavedModel into `folder`, and give the description that is saved with it."""
    from zoo.inference.export.writing import write_saved_model

    build = _export_module(predictor.family).graph_builder(predictor)
    return write_saved_model(predictor, build, folder, overwrite)


def _check_entities(predictor: Predictor, entities: Path | None) -> None:
    if entities and predictor.family != "lorem":
        raise UserError("--entities is for relation models only.")


def _train_module(family: Family) -> ModuleType:
    match family:
        case "stance":
            from zoo.families.stance import train as stance

            return stance
        case "nli":
            from zoo.families.nli import train as nli

            return nli
        case "fever":
            from zoo.families.fever import train as fever

            return fever
        case "lorem":
            from zoo.families.lorem import train as lorem

            return lorem


def _predict_module(family: Family) -> ModuleType:
    match family:
        case "stance":
            from zoo.families.stance import predict as stance

            return stance
        case "nli":
            from zoo.families.nli import predict as nli

            return nli
        case "fever":
            from zoo.families.fever import predict as fever

            return fever
        case "lorem":
            from zoo.families.lorem import predict as lorem

            return lorem


def _evaluate_module(family: Family) -> ModuleType:
    match family:
        case "stance":
            from zoo.families.stance import evaluate as stance

            return stance
        case "nli":
            from zoo.families.nli import evaluate as nli

            return nli
        case "fever":
            from zoo.families.fever import evaluate as fever

            return fever
        case "lorem":
            from zoo.families.lorem import evaluate as lorem

            return lorem


def _export_module(family: Family) -> ModuleType:
    match family:
        case "stance":
            from zoo.families.stance import export as stance

            return stance
        case "nli":
            from zoo.families.nli import export as nli

            return nli
        case "fever":
            from zoo.families.fever import export as fever

            return fever
        case "lorem":
            from zoo.families.lorem import export as lorem

            return lorem
