"""A relation model's preprocessor."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from zoo.data.relations import RelationRow
from zoo.errors import UserError
from zoo.families.lorem.tagger import Tagger
from zoo.inference.preprocessors import Preprocessor, not_empty


class RelationPreprocessor(Preprocessor):
    """Gives a tagger's word vectors or subwords, entity marks and cues, for (sentence, entity, entity) rows.

    For a model of several taggers, it gives each one's inputs under its name: a language or `consistent`.

    Args:
        taggers: The trained taggers by name, which hold the vocabularies.
        read_rows: How the caller's rows become `RelationRow`s with a language.

    Example:
        tagger = zoo.load("lorem")
        tagger.model(tagger.preprocessor([("Ada was born in London.", "Ada", "London")]))
    """

    def __init__(
        self, taggers: Mapping[str, Tagger], read_rows: Callable[[Iterable[Any]], list[RelationRow]]
    ) -> None:
        self.taggers, self.read_rows = taggers, read_rows

    def __call__(self, rows: Iterable[Any]) -> dict[str, Any]:
        read = not_empty(self.read_rows(rows))
        for number, row in enumerate(read, 1):
            if row.error:
                raise UserError(f"input:{number}: {row.error}")
        by_tagger = {name: _inputs(tagger, read) for name, tagger in self.taggers.items()}
        return by_tagger if len(by_tagger) > 1 else next(iter(by_tagger.values()))


def _inputs(tagger: Tagger, rows: list[RelationRow]) -> dict[str, np.ndarray]:
    if refusal := next(filter(None, map(tagger.reader.refusal, rows)), None):
        raise UserError(f"The {tagger.name} tagger cannot read every row. {refusal} Use `only(name)`.")
    return tagger.batch(tagger.reader.encode(rows), np.arange(len(rows)))
