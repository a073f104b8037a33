"""Hub checkpoints as Keras models. Opening one is light; only building it imports Keras."""

import copy
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from zoo.errors import UserError
from zoo.saving import checkpoint_files as files
from zoo.saving import checkpoint_layout as layout
from zoo.saving.checkpoint_config import encoder_config, head_config, max_length
from zoo.saving.checkpoint_weights import StoredWeights

if TYPE_CHECKING:
    import keras

OWN_LABELS = "factzoo_labels"
"""The key of `config.json` in which our hub export repeats its classes."""


def open_checkpoint(name_or_folder: str | Path, revision: str | None = None) -> "Checkpoint":
    """A checkpoint in a folder, or on the Hugging Face hub. It is downloaded only if it is not on disk.

    A name may end in `@revision`, which counts before `revision`.
    """
    return Checkpoint(str(name_or_folder), files.locate(str(name_or_folder), revision))


class Checkpoint:
    """An encoder in the hub's layout, of one of the architectures in `checkpoint_layout.LAYOUTS`.

    `encoder` holds the arguments of `TransformerEncoder`. `labels` are the checkpoint's own names for the
    `outputs` of its sequence-classification head, in order, and `token_labels` those of its
    token-classification head. It has at most one of the two.
    """

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder = name, folder
        self._hub = files.read_json(folder / files.CONFIG)
        self.encoder = encoder_config(self._hub, name)
        self.max_length = max_length(self._hub, self.encoder)
        self._shards = files.weight_files(folder)
        names = files.CONFIG, *(path.name for path in self._shards), *files.TOKENIZER_FILES
        self.fingerprint = files.stamp(folder, names)
        self._weights = StoredWeights(self._shards)
        self._placeholders: dict[str, np.ndarray] = {}
        # Both kinds of head can have the same name and shape, so the declared class decides.
        classes = [str(each) for each in self._hub.get("architectures") or ()]
        per_sequence = all(each.endswith("ForSequenceClassification") for each in classes)
        per_token = any(each.endswith("ForTokenClassification") for each in classes)
        self.labels = self._labels(per_token=False) if per_sequence else ()
        self.token_labels = self._labels(per_token=True) if per_token else ()
        self.outputs, self.has_head = len(self.labels), bool(self.labels)

    @cached_property
    def tokenizer_file(self) -> Path:
        """A tokenizer.json that the `tokenizers` library reads alone."""
        return files.tokenizer_file(self.folder)

    @property
    def weights_file(self) -> Path:
        """The file that a training run records. Of shards it is the last, which any fine-tuning changes."""
        return self._shards[-1]

    @property
    def embedding_dim(self) -> int:
        return self.encoder.get("embedding_dim", self.encoder["hidden_dim"])

    @property
    def is_own_export(self) -> bool:
        """Whether it still has the classes that FactZoo exported it with, which need no interpreting."""
        return bool(self.labels) and self._hub.get(OWN_LABELS) == list(self.labels)

    @property
    def has_unnamed_classes(self) -> bool:
        names = () if self.is_own_export else self.labels or self.token_labels
        return any(re.fullmatch(r"(label.?)?\d+", name, re.IGNORECASE) for name in names)

    def require_head(self) -> None:
        if not self.has_head:
            raise UserError(
                f"{self.name} has no classification head, so it needs training first. "
                "Fine-tune it with `factzoo train`, or choose a trained checkpoint."
            )

    def classifier_config(self, num_classes: int, per_token: bool = False) -> dict[str, Any]:
        """The arguments of `build_transformer` for this encoder, under its architecture's usual head."""
        return {"encoder": self.encoder, "num_classes": num_classes, **head_config(self._hub, per_token)}

    def build(self) -> "keras.Model":
        """The model with its trained head, of either kind."""
        if self.token_labels:
            return self.build_for_training(len(self.token_labels), keep_head=True, per_token=True)
        self.require_head()
        return self.build_for_training(self.outputs, keep_head=True)

    def build_for_training(self, outputs: int, keep_head: bool, per_token: bool = False) -> "keras.Model":
        """The model with its trained head, or with a new last layer of `outputs` logits."""
        trained = len(self.token_labels if per_token else self.labels)
        if keep_head and outputs != trained:
            raise UserError(f"Cannot keep the head of {self.name}: it has {trained} outputs, not {outputs}.")
        from zoo.models.transformer import build_transformer

        model = build_transformer(**self.classifier_config(outputs, per_token))
        self.load_encoder(model.get_layer("encoder"))
        if keep_head:
            self._assign(layout.head_variables(model))
            return model
        # Pretraining leaves a trained layer of the same shape in BERT's pooler and in ModernBERT's head.
        pool = layout.head_variables(model, ("pool", "head_norm"))
        if all(layout.plain_name(name) in self._weights.shapes for name in pool):
            self._assign(pool)
        return model

    def load_encoder(self, encoder_layer: Any) -> None:
        """Fill a `TransformerEncoder` that was made from `self.encoder`."""
        if not encoder_layer.built:
            encoder_layer.build()
        used = self._assign(layout.encoder_variables(encoder_layer))
        if not self.encoder["max_positions"]:
            # DeBERTa keeps a table of absolute positions for its pretraining decoder alone.
            used.add("embeddings.position_embeddings.weight")
        unused = sorted(
            name for name in self._weights.shapes.keys() - used if not layout.NOT_OF_THE_ENCODER.match(name)
        )
        if unused:
            raise self._mismatch(
                f"the weight {self._weights.stored_name(unused[0])} has no place in the model"
            )

    def token_embeddings(self) -> np.ndarray:
        """[vocabulary, embedding_dim]. It needs no Keras."""
        return self._read(self._weight_name("embeddings.tokens"))

    def without_token_embeddings(self) -> "Checkpoint":
        """With a vocabulary of one token, for the compiler, whose graph is given the tokens' vectors."""
        name, other = self._weight_name("embeddings.tokens"), copy.copy(self)
        if self._weights.shapes.get(name) != (
            expected := (self.encoder["vocabulary_size"], self.embedding_dim)
        ):
            raise self._mismatch(f"{name} has the shape {self._weights.shapes.get(name)}, not {expected}")
        other.encoder = self.encoder | {"vocabulary_size": 1}
        other._placeholders = {name: np.zeros((1, self.embedding_dim), "float32")}
        return other

    def _assign(self, variables: layout.Variables) -> set[str]:
        by_plain_name = {layout.plain_name(name): parts for name, parts in variables.items()}
        for name, parts in by_plain_name.items():
            value = self._read(name)
            rows, *rest = parts[0].shape[::-1] if parts[0].name == "kernel" else parts[0].shape
            if value.shape != (expected := (rows * len(parts), *rest)):
                raise self._mismatch(f"{name} has the shape {value.shape}, not {expected}")
            for variable, part in zip(parts, np.split(value, len(parts)), strict=True):
                variable.assign(layout.transposed(variable, part))
        return set(by_plain_name)

    def _read(self, name: str) -> np.ndarray:
        if name not in self._weights.shapes:
            raise self._mismatch(f"the weight {name} is missing")
        return self._placeholders[name] if name in self._placeholders else self._weights.read(name)

    def _weight_name(self, layer: str, per_token: bool = False) -> str:
        name = layout.hub_name(self.encoder["architecture"], layer, per_token=per_token)
        return layout.plain_name(f"{name}.weight")

    def _labels(self, per_token: bool) -> tuple[str, ...]:
        count = self._weights.shapes.get(self._weight_name("head.classify", per_token), (0,))[0]
        by_number = self._hub.get("id2label")
        if not by_number or not count:
            return tuple(f"LABEL_{number}" for number in range(count))
        if not isinstance(by_number, dict) or set(by_number) != {str(number) for number in range(count)}:
            raise self._mismatch(f"id2label does not name each of the head's {count} outputs")
        return tuple(str(by_number[str(number)]) for number in range(count))

    def _mismatch(self, fault: str) -> UserError:
        return UserError(f"The weights of {self.name} do not fit its config.json: {fault}.")
