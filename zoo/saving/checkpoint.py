"""Hub checkpoints as Keras models. Opening one is light; only building it imports Keras."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError, safe_open

from zoo.errors import UserError
from zoo.saving import checkpoint_files as files
from zoo.saving import checkpoint_layout as layout

if TYPE_CHECKING:
    import keras


def open_checkpoint(name_or_folder: str | Path, revision: str | None = None) -> "Checkpoint":
    """A checkpoint in a folder, or on the Hugging Face hub. It is downloaded only if it is not on disk.

    A name may end in `@revision`, which counts before `revision`.
    """
    return Checkpoint(str(name_or_folder), files.locate(str(name_or_folder), revision))


class Checkpoint:
    """A BERT, RoBERTa, XLM-RoBERTa or DeBERTa-v3 checkpoint in the hub's layout.

    `labels` are the checkpoint's own names for its `outputs`, in order; without a head there are none.
    """

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder = name, folder
        hub = files.read_json(folder / files.CONFIG)
        self.encoder = layout.encoder_config(hub, name)
        self.max_length: int = hub["max_position_embeddings"] - self.encoder["first_position"]
        self.fingerprint = files.stamp(folder, (files.CONFIG, files.WEIGHTS, *files.TOKENIZER_FILES))
        with self._open_weights() as weights:
            self._stored = {layout.plain_name(stored): stored for stored in weights.keys()}  # noqa: SIM118
            # A tagger's head has the same name as a classifier's, so the declared class has a say too.
            classifies = all(
                kind.endswith("ForSequenceClassification") for kind in hub.get("architectures") or ()
            )
            head = self._first_stored(layout.CLASSIFY_NAMES) if classifies else None
            self.outputs: int = (
                weights.get_slice(self._stored[f"{head}.weight"]).get_shape()[0] if head else 0
            )
        self.has_head = head is not None
        self.labels = self._labels(hub.get("id2label"))

    @cached_property
    def tokenizer_file(self) -> Path:
        """A tokenizer.json that the `tokenizers` library reads alone."""
        return files.tokenizer_file(self.folder)

    @property
    def weights_file(self) -> Path:
        return self.folder / files.WEIGHTS

    @property
    def has_unnamed_classes(self) -> bool:
        return any(re.fullmatch(r"(label.?)?\d+", name, re.IGNORECASE) for name in self.labels)

    def require_head(self) -> None:
        if not self.has_head:
            raise UserError(
                f"{self.name} has no classification head, so it needs training first. "
                "Fine-tune it with `factzoo train`, or choose a trained checkpoint."
            )

    def classifier_config(self, num_classes: int) -> dict[str, Any]:
        return {"encoder": self.encoder, "outputs": num_classes}

    def build(self) -> "keras.Model":
        """The model with its trained head."""
        self.require_head()
        return self.build_for_training(self.outputs, keep_head=True)

    def build_for_training(self, outputs: int, keep_head: bool) -> "keras.Model":
        """The model with its trained head, or with a new last layer of `outputs` logits."""
        if keep_head and outputs != self.outputs:
            raise UserError(
                f"Cannot keep the head of {self.name}: it has {self.outputs} outputs, not {outputs}."
            )
        from zoo.models.transformer import build_transformer

        model = build_transformer(self.encoder, outputs)
        self.load_encoder(model.get_layer("encoder"))
        pool = self._first_stored(layout.POOL_NAMES)
        if keep_head or pool:
            self._assign([(pool or layout.POOL_NAMES[-1], model.get_layer("pool"))])
        if keep_head:
            self._assign([(str(self._first_stored(layout.CLASSIFY_NAMES)), model.get_layer("classify"))])
        return model

    def load_encoder(self, encoder_layer: Any) -> None:
        """Fill a `TransformerEncoder` that was made from `self.encoder`."""
        if not encoder_layer.built:
            encoder_layer.build()
        used = self._assign(layout.encoder_layers(encoder_layer))
        if not self.encoder["positions"]:
            # DeBERTa keeps a table of absolute positions for its pretraining decoder alone.
            used.add("embeddings.position_embeddings.weight")
        unused = sorted(
            name for name in self._stored.keys() - used if not layout.NOT_OF_THE_ENCODER.match(name)
        )
        if unused:
            raise self._mismatch(f"the weight {self._stored[unused[0]]} has no place in the model")

    def token_embeddings(self) -> Any:
        """[vocabulary, width], as a NumPy array. It needs no Keras."""
        name = "embeddings.word_embeddings.weight"
        if name not in self._stored:
            raise self._mismatch(f"the weight {name} is missing")
        with self._open_weights() as weights:
            return weights.get_tensor(self._stored[name])

    def _assign(self, layers: Iterable[tuple[str, Any]]) -> set[str]:
        used = set()
        with self._open_weights() as weights:
            for prefix, layer in layers:
                for variable in layer.weights:
                    name = f"{prefix}.{'bias' if variable.name in ('bias', 'beta') else 'weight'}"
                    if name not in self._stored:
                        raise self._mismatch(f"the weight {name} is missing")
                    value = weights.get_tensor(self._stored[name])
                    value = value.T if variable.name == "kernel" else value
                    if value.shape != tuple(variable.shape):
                        raise self._mismatch(
                            f"{name} has the shape {value.shape}, not {tuple(variable.shape)}"
                        )
                    variable.assign(value.astype("float32", copy=False))
                    used.add(name)
        return used

    def _labels(self, by_number: dict[str, str] | None) -> tuple[str, ...]:
        if not by_number or not self.has_head:
            return tuple(f"LABEL_{number}" for number in range(self.outputs))
        if set(by_number) != {str(number) for number in range(self.outputs)}:
            raise self._mismatch(f"id2label does not name each of the head's {self.outputs} outputs")
        return tuple(str(by_number[str(number)]) for number in range(self.outputs))

    def _first_stored(self, prefixes: tuple[str, ...]) -> str | None:
        return next((prefix for prefix in prefixes if f"{prefix}.weight" in self._stored), None)

    def _open_weights(self) -> Any:
        path = self.weights_file
        try:
            return safe_open(path, "numpy")
        except (OSError, SafetensorError) as error:
            raise UserError(
                f"{path} is damaged ({error}). Delete it, then save or download it again."
            ) from None

    def _mismatch(self, fault: str) -> UserError:
        return UserError(f"The weights of {self.name} do not fit its config.json: {fault}.")
