"""What a new tagger is made from: word vectors, an encoder, or a tagger that is trained already."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zoo.data.relations import RelationRow
from zoo.data.vectors import load_vectors
from zoo.data.word_table import WordTable
from zoo.errors import UserError
from zoo.families.lorem.corpus import language_file
from zoo.families.lorem.inputs import ANY_LANGUAGE, Reader, SubwordReader, WordReader
from zoo.families.lorem.tagger import Tagger, saved_taggers
from zoo.families.lorem.vectors import derived_vectors
from zoo.inference.loading import find_encoder, find_trained
from zoo.saving.manifest import Network
from zoo.settings import Settings
from zoo.settings.lorem import CONSISTENT, LANGUAGE

if TYPE_CHECKING:
    import keras

# The settings behind the parts of a network's configuration that must agree for its weights to carry over.
_SHAPED_BY = {
    "branches": "LOREM_MODEL",
    "hidden_dim": "LOREM_UNITS",
    "cues": "LOREM_CUES",
    "embedding_dim": "the width of the word vectors",
}


class Sources:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.options = settings, settings.lorem
        origin = self.options.LOREM_TRANSFER_FROM
        self.origin = find_trained(origin, settings, "lorem", "LOREM_TRANSFER_FROM") if origin else None
        self.parents = saved_taggers(self.origin) if self.origin else {}
        self._table = functools.cache(self._load_table)

    def vector_files(self, name: str, languages: Sequence[str]) -> dict[str, Path | None]:
        """By language, for the tagger called `name`. None stands for the derived vectors."""
        aligned = self.options.LOREM_CONSISTENT_VECTORS if name == CONSISTENT else None
        pattern = aligned or self.options.LOREM_VECTORS
        if not pattern or LANGUAGE not in pattern:
            return {ANY_LANGUAGE: self.settings.common.data_path(pattern) if pattern else None}
        return {language: language_file(self.settings, pattern, language) for language in languages}

    def tables(
        self, name: str, languages: Sequence[str], embedding_dim: int | None = None
    ) -> dict[str, WordTable]:
        tables = {}
        for language, path in self.vector_files(name, languages).items():
            table = tables[language] = self._table(path)
            if table.embedding_dim != (embedding_dim := embedding_dim or table.embedding_dim):
                raise UserError(
                    f"{path or 'The derived file'} holds vectors {table.embedding_dim} wide, and the "
                    f"others are {embedding_dim} wide. The consistent tagger needs vectors that are aligned."
                )
        return tables

    def new_tagger(self, name: str, languages: Sequence[str], rows: Sequence[RelationRow]) -> Tagger:
        """Untrained, or with the weights of LOREM_TRANSFER_FROM. Keras is not imported yet."""
        parent, checkpoint = self._parent(name), None
        options = self.options
        config: dict[str, Any] = {"hidden_dim": options.LOREM_UNITS, "dropout": options.LOREM_DROPOUT}
        # Rows that mark the full phrase and nothing else need no second CRF.
        if options.LOREM_PHRASES and any(row.phrase != row.relation or not row.has_head for row in rows):
            config["phrases"] = True
        reader: Reader
        if options.LOREM_MODEL == "transformer":
            if parent:
                reader, config["encoder"] = parent.reader, parent.network.config.get("encoder")
            else:
                checkpoint = find_encoder(options.LOREM_ENCODER, self.settings)
                reader = SubwordReader(checkpoint.tokenizer_file, checkpoint.max_length)
                config["encoder"] = checkpoint.encoder
            network = Network(architecture="transformer_tagger", config=config)
        else:
            inherited = (
                parent.reader if parent and isinstance(parent.reader, WordReader) else WordReader({}, (), ())
            )
            tune = options.LOREM_TUNE_VECTORS in ("all", name)
            reader = WordReader(self.tables(name, languages), inherited.words, inherited.endings)
            reader = reader.learning(rows, words=tune, endings=options.LOREM_CUES)
            config |= {
                "branches": options.LOREM_MODEL.split("_"),
                "pooling": options.LOREM_POOLING,
                "cues": options.LOREM_CUES,
                "embedding_dim": reader.embedding_dim,
                "num_words": len(reader.words),
                "num_endings": len(reader.endings),
            }
            network = Network(architecture="tagger", config=config)
        if parent:
            self._check_fit(parent.network, network)

        def build() -> "keras.Model":
            from zoo.models import catalog

            model = catalog.build(network.architecture, network.config)
            if parent:
                _copy_weights(parent.model, model)
            if checkpoint:
                checkpoint.load_encoder(model.get_layer("encoder"))
            if options.LOREM_MODEL == "transformer":
                model.get_layer("encoder").freeze()
            return model

        saw_negatives = options.LOREM_NEGATIVE_RATIO > 0 or not all(row.relation for row in rows)
        return Tagger(name, reader, network, build, saw_negatives)

    def _load_table(self, path: Path | None) -> WordTable:
        if path is None:
            encoder = find_encoder(self.options.LOREM_VECTOR_ENCODER, self.settings)
            path = derived_vectors(encoder, min(self.options.LOREM_VECTOR_WIDTH, encoder.embedding_dim))
        return WordTable.of(load_vectors(path, self.options.LOREM_VECTOR_LIMIT))

    def _parent(self, name: str) -> Tagger | None:
        """The tagger of the same language, or else the consistent one, or else the only one."""
        if len(self.parents) <= 1:
            return next(iter(self.parents.values()), None)
        if parent := self.parents.get(name) or self.parents.get(CONSISTENT):
            return parent
        raise UserError(
            f"LOREM_TRANSFER_FROM has taggers for {', '.join(self.parents)}, and none for {name}. "
            "Name a model with one tagger, or with a consistent one."
        )

    def _check_fit(self, parent: Network, network: Network) -> None:
        for key, cause in _SHAPED_BY.items():
            theirs, ours = (each.config.get(key, "transformer") for each in (parent, network))
            if theirs != ours:
                raise UserError(
                    f"Cannot start from {self.options.LOREM_TRANSFER_FROM}: {cause} is {theirs} there "
                    f"and {ours} here. Make them the same."
                )


def _copy_weights(parent: "keras.Model", model: "keras.Model") -> None:
    """A vocabulary may have grown, and the parent's words keep the first rows."""
    trained = {layer.name: layer for layer in parent.layers}
    for layer in model.layers:
        if layer.weights and layer.name in trained:
            weights = [weight.copy() for weight in layer.get_weights()]
            for weight, source in zip(weights, trained[layer.name].get_weights(), strict=True):
                weight[: len(source)] = source
            layer.set_weights(weights)
