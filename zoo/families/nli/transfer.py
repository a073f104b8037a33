"""Starting a word model from one that is trained already: NLI_TRANSFER_FROM."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from zoo.data.labels import LabelMap
from zoo.data.vectors import WordVectors
from zoo.errors import UserError
from zoo.families.nli.predict import NETWORK, TRANSFORMER, WordClassifier
from zoo.inference.loading import find_trained
from zoo.settings import Settings
from zoo.settings.nli import NliSettings
from zoo.training.fine_tuning import copy_shared_classes

if TYPE_CHECKING:
    import keras

# The settings that shape the weights, by the builder's argument.
_SHAPES = {
    "embedding_dim": "NLI_EMBEDDING_SIZE",
    "hidden_dim": "NLI_HIDDEN_SIZE",
    "shared_encoders": "NLI_SHARED_ENCODERS",
    "projection": "NLI_PROJECTION",
}


def source_model(settings: Settings) -> WordClassifier | None:
    name = settings.nli.NLI_TRANSFER_FROM
    if not name or settings.nli.NLI_MODEL == TRANSFORMER:
        return None
    saved = find_trained(name, settings, "nli", "NLI_TRANSFER_FROM")
    if saved.manifest.kind == TRANSFORMER:
        raise UserError(f"{name} is a transformer. Give it as NLI_ENCODER, with NLI_MODEL = 'transformer'.")
    return WordClassifier(saved)


def inherited_settings(settings: Settings, source: WordClassifier) -> Settings:
    """With the source's type and sizes. Asking for others is refused."""
    config = source.saved.manifest.networks[NETWORK].config
    inherited = {"NLI_MODEL": source.architecture}
    inherited |= {name: config[argument] for argument, name in _SHAPES.items() if argument in config}
    for name, value in inherited.items():
        given, asked = settings.given.get(name), settings.value(name)
        # var.py lists every default, and those ask for nothing.
        is_chosen = given and (given.source == "command" or asked != NliSettings.model_fields[name].default)
        if is_chosen and asked != value and not (given and given.where == "--sample"):
            raise UserError(
                f"NLI_TRANSFER_FROM: {source.saved.folder} has {name} = {value!r}, not {asked!r}. "
                f"Leave {name} out."
            )
    return settings.replace(**inherited)


def trained_vectors(source: WordClassifier) -> WordVectors:
    """All its words with their vectors as trained, to serve as the new run's pretrained ones."""
    return WordVectors(source.vocabulary.words, source.model.get_layer("embed").get_vectors())


def copy_weights(
    source: WordClassifier, model: "keras.Model", labels: Sequence[str], label_map: LabelMap | None
) -> None:
    """Those above the embeddings. A class that the source lacks starts afresh."""
    for layer in model.layers:
        if layer.name == "classify":
            copy_shared_classes(source.model.get_layer("classify"), source.labels, layer, labels, label_map)
        elif layer.weights and layer.name != "embed":
            layer.set_weights(source.model.get_layer(layer.name).get_weights())
