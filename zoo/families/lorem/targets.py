"""What a tagger with two CRFs learns from a row: the states that each token may have.

Most rows mark the head or the full phrase, not both. The other is then only known to lie around it or inside
it, and every path that does so counts as right.
"""

import dataclasses
from collections.abc import Sequence

import numpy as np

from zoo.data.relation_tags import STATES, span_states, states_around, states_inside
from zoo.data.relations import RelationRow
from zoo.families.lorem.english import full_phrase


def with_phrases(rows: Sequence[RelationRow], phrase_ids: tuple[str, ...]) -> list[RelationRow]:
    """With the full phrase where it is known. Rows whose id starts with one of `phrase_ids` mark it."""
    marking = {row.language for row in rows if str(row.id).startswith(phrase_ids)}

    def labelled(row: RelationRow) -> RelationRow:
        if not row.relation or not row.entities:
            return row
        if str(row.id).startswith(phrase_ids):
            return dataclasses.replace(row, phrase=row.relation, has_head=False)
        if row.language == "en":
            return dataclasses.replace(row, phrase=full_phrase(row.tokens, row.relation, *row.entities))
        return row if row.language in marking else dataclasses.replace(row, phrase=row.relation)

    return list(map(labelled, rows))


def allowed_states(row: RelationRow) -> np.ndarray:
    """[tokens, head and phrase, states]."""
    length, relation = len(row.tokens), row.relation
    one_hot = np.eye(len(STATES), dtype=bool)
    is_exact = row.has_head or not relation
    head = (
        states_inside(relation, length)
        if relation and not is_exact
        else one_hot[span_states(relation, length)]
    )
    phrase = one_hot[span_states(row.phrase, length)] if row.phrase else states_around(relation, length)
    return np.stack([head, phrase], axis=1)
