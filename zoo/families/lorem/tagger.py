"""One trained network with its reader: a language's own tagger, or the consistent one."""

import functools
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from zoo.data.batching import batches_by_length
from zoo.data.relations import RelationRow
from zoo.data.word_table import WordTable
from zoo.families.lorem.inputs import Encoded, Reader, SubwordReader, WordReader, table_files, vocabulary_name
from zoo.forking import per_process
from zoo.inference.engine.keras_engine import prefers_keras
from zoo.inference.engine.scorer import open_scorer
from zoo.inference.lazy_forward import lazy_forward
from zoo.saving.draft import Draft
from zoo.saving.manifest import Network, damaged, weights_name
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import tokenizer_name
from zoo.text.subwords import EncodedPair

if TYPE_CHECKING:
    import keras

BATCH_SIZE = 64


class _Encoder(NamedTuple):
    """A transformer tagger's encoder, as the engine's `ModelSource`."""

    name: str
    fingerprint: str
    tokenizer_file: Path
    max_length: int
    build: Callable[[], "keras.Model"]


@dataclass
class Tagger:
    name: str
    """A language's code, or `consistent`."""
    reader: Reader
    network: Network
    build: Callable[[], "keras.Model"]
    saw_negatives: bool
    """Whether it was trained on unrelated pairs. If not, it names a relation for any pair."""
    fingerprint: str | None = None
    """Of its weights, once they are saved."""

    @property
    def has_phrases(self) -> bool:
        return bool(self.network.config.get("phrases"))

    @property
    def can_compile(self) -> bool:
        return isinstance(self.reader, SubwordReader) and self.fingerprint is not None and not prefers_keras()

    @per_process
    def model(self) -> "keras.Model":
        return self.build()

    _forward = lazy_forward(lambda self: self.model)

    @per_process
    def _compiled(self) -> Callable[[Any], Any]:
        """Like `_forward`, with the encoder on the compiled path. The layers after it stay in Keras."""
        import keras

        from zoo.models.inference import forward
        from zoo.models.transformer import INPUT_NAMES

        assert isinstance(self.reader, SubwordReader) and self.fingerprint
        states = self.model.get_layer("encoder").output
        others = {name: tensor for name, tensor in self.model.input.items() if name not in INPUT_NAMES}
        head = forward(keras.Model(others | {states.name: states}, self.model.output))
        encoder = _Encoder(
            f"the {self.name} tagger's encoder",
            self.fingerprint,
            self.reader.tokenizer_file,
            self.reader.max_length,
            lambda: keras.Model({name: self.model.input[name] for name in INPUT_NAMES}, states),
        )
        scorer = open_scorer(encoder, exact=False, statement_first=True)

        def call(batch: dict[str, np.ndarray]) -> np.ndarray:
            lengths = batch["padding_mask"].sum(axis=1)
            rows = zip(batch["token_ids"].tolist(), batch["segment_ids"].tolist(), lengths, strict=True)
            encoded = scorer.run(
                [EncodedPair(tokens[:size], segments[:size]) for tokens, segments, size in rows]
            )
            padded = np.zeros((*batch["token_ids"].shape, states.shape[-1]), np.float32)
            for row, found, length in zip(padded, encoded, lengths, strict=True):
                row[:length] = found[:length]
            return head({name: batch[name] for name in others} | {states.name: padded})

        return call

    def batch(self, encoded: Encoded, numbers: np.ndarray) -> dict[str, np.ndarray]:
        from zoo.models.inference import padded_length

        longest = max(len(encoded.rows[number]) for number in numbers)
        length = padded_length(longest)
        return encoded.batch(numbers, max(longest, min(length, self.reader.max_length or length)))

    def potentials(
        self, rows: Sequence[RelationRow], encoded: Encoded | None = None, exact: bool = True
    ) -> list[np.ndarray]:
        """Each row's [tokens, states, states], or [tokens, 2, states, states] with phrases.

        `encoded` saves reading the same rows again.
        """
        encoded = encoded or self.reader.encode(rows)
        call = self._compiled if not exact and self.can_compile else self._forward
        found: dict[int, np.ndarray] = {}
        for numbers in batches_by_length(encoded.lengths, BATCH_SIZE):
            found.update(zip(numbers.tolist(), call(self.batch(encoded, numbers)), strict=True))
        return [found[number][: len(row.tokens)] for number, row in enumerate(rows)]

    def save(self, draft: Draft) -> None:
        draft.add_network(self.name, self.network.architecture, self.network.config, self.model)
        draft.details.setdefault("readers", {})[self.name] = self.reader.save(draft, self.name)
        if self.saw_negatives:
            draft.details.setdefault("saw_negatives", []).append(self.name)


def saved_taggers(saved: SavedModel) -> dict[str, Tagger]:
    """A saved model's taggers. No network is built until it is needed."""

    @functools.cache
    def table(name: str) -> WordTable:
        return WordTable.load(*map(saved.file, table_files(name)))

    def reader(name: str) -> Reader:
        details = saved.manifest.details["readers"][name]
        if "vectors" not in details:
            return SubwordReader(saved.file(tokenizer_name(name)), details["max_length"])
        tables = {language: table(stored) for language, stored in details["vectors"].items()}
        return WordReader(tables, **json.loads(saved.file(vocabulary_name(name)).read_bytes()))

    try:
        return {
            name: Tagger(
                name,
                reader(name),
                network,
                functools.partial(saved.network, name),
                name in saved.manifest.details.get("saw_negatives", ()),
                saved.manifest.files[weights_name(name)],
            )
            for name, network in saved.manifest.networks.items()
        }
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(saved.folder, "its manifest does not describe its vocabularies") from error
