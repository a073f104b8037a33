"""A Keras model that trains and predicts on raw pairs of texts."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from zoo.data.given_pairs import Examples, class_number, given_examples
from zoo.data.labels import NLI_LABELS, label_key
from zoo.data.splits import split_by_group
from zoo.errors import UserError
from zoo.families.nli.in_memory import InMemoryClassifier, TaskConfig, write_model
from zoo.inference.loading import find_starting_model
from zoo.inference.preprocessors import SubwordPreprocessor
from zoo.inference.transformer import checkpoint_labels
from zoo.models.task_loader import TASK_NAME
from zoo.saving.checkpoint import Checkpoint
from zoo.saving.provenance import origins_of, without_local_paths
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings
from zoo.settings.loading import program_settings
from zoo.training.fine_tuning import adamw, starting_model
from zoo.training.text_datasets import batched, is_tokenized, unpacked

BATCH_SIZE, LEARNING_RATE = 32, 5e-5


@keras.saving.register_keras_serializable("zoo", TASK_NAME)
class TextPairClassifier(keras.Model):
    """A transformer that classifies (premise, hypothesis) pairs. Make one with `from_preset`.

    It is compiled already. `fit`, `evaluate` and `predict` take a list of pairs or of dictionaries, a data
    frame, or a `tf.data.Dataset`; given the arrays of `preprocessor`, they are Keras's own.

    Attributes:
        labels: The classes, in the order of the logits.
        backbone: The `TransformerEncoder`.
        model: The plain network, which shares these weights.
        preprocessor: From rows to that network's inputs.

    Example:
        classifier = zoo.TextPairClassifier.from_preset("nli-mini", labels=["favor", "against", "none"])
        classifier.fit([("I cycle every day.", "Bike lanes"), ...], ["favor", ...], epochs=3)
        classifier.predict([("They only block the traffic.", "Bike lanes")])[0].label
        classifier.save("saved_models/bikes")
    """

    def __init__(self, model: keras.Model, task: TaskConfig, **options: Any) -> None:
        options.setdefault("name", "text_pair_classifier")
        super().__init__(inputs=model.input, outputs=model.output, **options)
        # Past Keras's tracking, which would count its layers twice.
        object.__setattr__(self, "model", model)
        self.task = task
        self.preprocessor = SubwordPreprocessor(task.tokenizer_json, task.sequence_length)
        self.compile()

    @classmethod
    def from_preset(
        cls,
        name: str | Path,
        labels: Sequence[str] | None = None,
        *,
        num_classes: int | None = None,
        sequence_length: int = 256,
        frozen_blocks: int | None = 0,
    ) -> Self:
        """A classifier with pretrained weights. Its head keeps what it knows of any of these labels.

        Args:
            name: A preset, a hub id, a checkpoint's folder, or a transformer that was trained here.
            labels: The classes. None: the model's own.
            num_classes: In place of `labels`, classes called "0", "1" and so on.
            sequence_length: The most tokens of a pair in `fit` and `evaluate`. Only the premise is cut.
            frozen_blocks: The embeddings and this many blocks are not trained. None: everything is.
        """
        settings = program_settings({})
        source = find_starting_model(name, settings)
        chosen = _chosen_labels(source, labels, num_classes, settings)
        if sequence_length < 16:
            raise UserError(f"sequence_length must be at least 16, not {sequence_length}.")
        model = starting_model(source, chosen, checkpoint_labels=settings.common.CHECKPOINT_LABELS)
        if frozen_blocks is not None:
            model.get_layer("encoder").freeze(frozen_blocks)
        task = TaskConfig(
            preset=without_local_paths(str(name), Path()),
            labels=chosen,
            sequence_length=min(sequence_length, source.max_length),
            max_length=source.max_length,
            arguments=source.classifier_config(len(chosen)),
            tokenizer_json=source.tokenizer_file.read_text(encoding="utf-8"),
            origins=[each.model_dump() for each in origins_of([source.weights_file])],
        )
        return cls(model, task)

    @property
    def labels(self) -> tuple[str, ...]:
        return self.task.labels

    @property
    def backbone(self) -> keras.layers.Layer:
        return self.get_layer("encoder")

    def compile(
        self, optimizer: Any = "auto", loss: Any = "auto", *, metrics: Any = "auto", **options: Any
    ) -> None:
        """As Keras's. The defaults are AdamW at 5e-5, cross-entropy on the logits, and accuracy."""
        if keras.backend.backend() == "tensorflow":
            options.setdefault("jit_compile", False)  # XLA would compile again for each length of batch.
        super().compile(
            optimizer=adamw(LEARNING_RATE) if optimizer == "auto" else optimizer,
            loss=keras.losses.SparseCategoricalCrossentropy(from_logits=True)
            if loss in ("auto", "sparse_categorical_crossentropy")
            else loss,
            metrics=[keras.metrics.SparseCategoricalAccuracy("accuracy")] if metrics == "auto" else metrics,
            **options,
        )

    def compile_from_config(self, config: dict[str, Any]) -> None:
        """Keras restores the optimiser only for its own `compile`."""
        self.compile(**keras.saving.deserialize_keras_object(config))
        if self.optimizer:
            self.optimizer.build(self.trainable_variables)

    def fit(
        self,
        x: Any = None,
        y: Any = None,
        batch_size: int | None = None,
        epochs: int = 1,
        *,
        validation_split: float = 0.0,
        validation_data: Any = None,
        validation_batch_size: int | None = None,
        shuffle: bool = True,
        class_weight: Mapping[Any, float] | None = None,
        sample_weight: Any = None,
        **options: Any,
    ) -> keras.callbacks.History:
        """As Keras's, on text.

        Args:
            x: The rows.
            y: Each row's label: its name, or its position in `labels`. None: the rows hold theirs, in a
                column called `label`, or as a dataset's `(x, y)`.
            batch_size: None: that of a batched dataset, or else 32.
            epochs: Passes over the rows.
            validation_split: The share of rows to hold out. They share no premise with the others.
            validation_data: Rows that hold their labels, `(x, y)` or `(x, y, sample_weight)`.
            validation_batch_size: None: `batch_size`.
            shuffle: Whether each epoch draws new batches, of rows of similar length.
            class_weight: A weight in the loss by label.
            sample_weight: Each row's weight in the loss.
            **options: `callbacks`, `verbose` and Keras's other arguments.
        """
        numbered = {
            class_number(label, self.labels, "class_weight"): weight
            for label, weight in (class_weight or {}).items()
        }
        held_out = None
        if is_tokenized(x):
            options |= {"y": y, "batch_size": batch_size, "sample_weight": sample_weight, "shuffle": shuffle}
            options |= {"class_weight": numbered or None, "validation_split": validation_split}
        else:
            examples, batch_size = self._examples(x, y, sample_weight, batch_size)
            if validation_split and validation_data is None:
                examples, held_out = _split(examples, validation_split)
            by_class = np.array([numbered.get(number, 1) for number in range(len(self.labels))], np.float32)
            examples = replace(examples, weights=examples.weights * by_class[examples.targets])
            x, options["shuffle"] = self._dataset(examples, batch_size, shuffle), False
        if validation_data is not None:
            given = _parts(validation_data)
            held_out = None if is_tokenized(given[0]) else self._examples(*given)[0]
        if held_out:
            validation_data = self._dataset(held_out, validation_batch_size or batch_size)
        else:
            options["validation_batch_size"] = validation_batch_size
        return super().fit(x, epochs=epochs, validation_data=validation_data, **options)

    def evaluate(
        self,
        x: Any = None,
        y: Any = None,
        batch_size: int | None = None,
        *,
        sample_weight: Any = None,
        **options: Any,
    ) -> Any:
        """As Keras's, on rows and labels as `fit` takes them."""
        if is_tokenized(x):
            return super().evaluate(x, y, batch_size, sample_weight=sample_weight, **options)
        return super().evaluate(self._dataset(*self._examples(x, y, sample_weight, batch_size)), **options)

    def predict(self, x: Any, batch_size: int | None = None, verbose: Any = "auto", **options: Any) -> Any:
        """A `Prediction` for each row, with its `label` and `probabilities`, as the saved model will give.

        The whole of a long premise is read, in windows. Given the arrays of `preprocessor`, it gives logits.
        """
        if is_tokenized(x):
            return super().predict(x, batch_size, verbose, **options)
        if "_predictor" not in vars(self):
            self._predictor = InMemoryClassifier(self.model, self.task)
        return self._predictor.predict(unpacked(x)[0] if isinstance(x, tf.data.Dataset) else x)

    def save(self, filepath: str | Path, overwrite: bool | None = None, **options: Any) -> None:
        """Write a saved model's folder, for `zoo.load` and the commands; or, by that suffix, a `.keras` file.

        Args:
            filepath: The folder or file.
            overwrite: Whether to replace what is there. None: a `.keras` file is replaced, a folder is not.
            **options: Keras's, for a `.keras` file.
        """
        path = Path(filepath).expanduser()
        if path.suffix in (".h5", ".hdf5"):
            raise UserError("Save to a folder or a .keras file. For a .weights.h5 file, use save_weights.")
        if path.suffix == ".keras":
            super().save(path, overwrite is not False, **options)
        else:
            write_model(path, self.model, self.task, bool(overwrite))

    def get_config(self) -> dict[str, Any]:
        task = asdict(self.task)
        return {"name": self.name, "model": keras.saving.serialize_keras_object(self.model), "task": task}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        config = {name: keras.saving.deserialize_keras_object(value) for name, value in config.items()}
        return cls(config["model"], TaskConfig(**config["task"]), name=config["name"])

    def _examples(
        self, x: Any, y: Any = None, sample_weight: Any = None, batch_size: int | None = None
    ) -> tuple[Examples, int | None]:
        if isinstance(x, tf.data.Dataset):
            if y is not None or sample_weight is not None:
                raise UserError(
                    "A dataset must hold its own labels and weights, as (x, y) or (x, y, weight)."
                )
            x, y, sample_weight, own_size = unpacked(x)
            batch_size = batch_size or own_size
        return given_examples(self.labels, x, y, sample_weight), batch_size

    def _dataset(self, examples: Examples, batch_size: int | None, shuffle: bool = False) -> tf.data.Dataset:
        try:
            encoded = self.preprocessor.encode(examples.pairs)
        except UserError as error:
            raise UserError(f"{error} Or give from_preset a larger sequence_length.") from None
        sizes = batch_size or BATCH_SIZE, self.task.sequence_length
        random = np.random.default_rng(_seed()) if shuffle else None
        return batched(encoded, examples.targets, examples.weights, *sizes, random)


def _seed() -> int:
    """From NumPy's global state, which `keras.utils.set_random_seed` fixes."""
    return int(np.random.randint(2**31))


def _parts(validation_data: Any) -> tuple[Any, ...]:
    """`(x, y)` and `(x, y, weights)` as they are, and anything else as `(x,)`."""
    is_packed = isinstance(validation_data, tuple) and len(validation_data) in (2, 3)
    return validation_data if is_packed else (validation_data,)


def _split(examples: Examples, share: float) -> tuple[Examples, Examples]:
    if not 0 < share < 1:
        raise UserError(f"validation_split must be between 0 and 1, not {share}.")
    rows = np.arange(len(examples.pairs))
    # One fixed seed, so that a second call of `fit` does not validate on what the first trained on.
    premises = [pair.evidence for pair in examples.pairs]
    held = np.isin(rows, split_by_group(rows.tolist(), premises, share, seed=0).validation)
    if not held.any():
        raise UserError("The rows have only one premise, so none can be held out. Give validation_data.")
    return examples.where(~held), examples.where(held)


def _chosen_labels(
    source: Checkpoint | SavedTransformer,
    labels: Sequence[str] | None,
    num_classes: int | None,
    settings: Settings,
) -> tuple[str, ...]:
    if labels is None and num_classes is None:
        if source.outputs < 2:
            raise UserError(f"{source.name} has no classes of its own. Give from_preset your labels.")
        if isinstance(source, SavedTransformer):
            return source.labels
        own = checkpoint_labels(source, settings.common.CHECKPOINT_LABELS)
        # Checkpoints order NLI's classes differently, and its data sets number them in this order.
        return NLI_LABELS if set(own) == set(NLI_LABELS) else own
    if isinstance(labels, str | int):
        raise UserError(f'labels must be a list of names, such as ["favor", "against"], not {labels!r}.')
    names = tuple(str(label).strip() for label in (range(num_classes or 0) if labels is None else labels))
    if len(set(map(label_key, filter(None, names)))) != len(names) or len(names) < 2:
        raise UserError(f"labels must name two or more classes, each once, not {list(names)!r:.200}.")
    if num_classes not in (None, len(names)):
        raise UserError(f"num_classes is {num_classes}, but there are {len(names)} labels.")
    return names
