"""One trained network with its reader: a language's own tagger, or the consistent one."""

import functools
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from zoo.data.batching import cut
from zoo.data.relations import RelationRow
from zoo.data.word_table import WordTable
from zoo.families.lorem.inputs import Encoded, Reader, SubwordReader, WordReader, table_files, vocabulary_name
from zoo.forking import per_process
from zoo.inference.engine.keras_engine import prefers_keras
from zoo.saving.draft import Draft
from zoo.saving.manifest import Network, damaged, weights_name
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import tokenizer_name

if TYPE_CHECKING:
    import keras

BATCH_SIZE = 64


@dataclass
class Tagger:
    name: str
    """A language's code, or `consistent`."""
    reader: Reader
    network: Network
    build: Callable[[], "keras.Model"]
    fingerprint: str | None = None
    """Of its weights, once they are saved."""

    @property
    def can_compile(self) -> bool:
        return isinstance(self.reader, SubwordReader) and self.fingerprint is not None and not prefers_keras()

    @per_process
    def model(self) -> "keras.Model":
        return self.build()

    @per_process
    def _forward(self) -> Callable[[Any], Any]:
        from zoo.models.inference import forward

        return forward(self.model)

    @per_process
    def _compiled(self) -> Callable[[Any], Any]:
        from zoo.families.lorem.compiled import compiled_forward

        assert isinstance(self.reader, SubwordReader) and self.fingerprint
        return compiled_forward(self.model, self.reader, self.fingerprint)

    def batch(self, encoded: Encoded, numbers: np.ndarray) -> dict[str, np.ndarray]:
        from zoo.models.inference import padded_length

        longest = max(len(encoded.rows[number]) for number in numbers)
        length = padded_length(longest)
        return encoded.batch(numbers, max(longest, min(length, self.reader.max_length or length)))

    def potentials(
        self, rows: Sequence[RelationRow], encoded: Encoded | None = None, exact: bool = True
    ) -> list[np.ndarray]:
        """Each row's [tokens, states, states]. `encoded` saves reading the same rows again."""
        encoded = encoded or self.reader.encode(rows)
        call = self._compiled if not exact and self.can_compile else self._forward
        found: dict[int, np.ndarray] = {}
        for numbers in cut(np.argsort(encoded.lengths, kind="stable"), BATCH_SIZE):
            found.update(zip(numbers.tolist(), call(self.batch(encoded, numbers)), strict=True))
        return [found[number][: len(row.tokens)] for number, row in enumerate(rows)]

    def save(self, draft: Draft) -> None:
        draft.add_network(self.name, self.network.architecture, self.network.config, self.model)
        draft.details.setdefault("readers", {})[self.name] = self.reader.save(draft, self.name)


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
                saved.manifest.files[weights_name(name)],
            )
            for name, network in saved.manifest.networks.items()
        }
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(saved.folder, "its manifest does not describe its vocabularies") from error
