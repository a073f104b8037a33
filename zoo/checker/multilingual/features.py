"""What the multilingual head sees. Fitting and checking both come through here.

Against a translation nearly every word is missing, which says nothing. There the features on words are zero,
and only those on quantities are left, which are compared by value.
"""

import itertools
import math
from collections.abc import Mapping

import numpy as np

from zoo.checker.features import NEAR_COPY, FeatureNames, Features
from zoo.checker.multilingual.terms import terms_in, words_in
from zoo.checker.reading import Readings
from zoo.checker.selecting import Passage
from zoo.checker.terms import Word, weight_of

LOG_SCALE = 5.0
LABELS = ("supports", "refutes", "neither")
# A sentence in another language counts as the evidence if its cosine is this near the best sentence's.
NEAR_COSINE = 0.1


def is_translated(passage: Passage) -> bool:
    """Whether the evidence, or a part that matters, is in another language than the claim."""
    least, language = passage.core[0].similarity - NEAR_COSINE, passage.found.statement.language
    return any(each.language != language and each.similarity >= least for each in passage.sentences)


def multilingual_features(readings: Readings, translated: bool | None = None) -> Features:
    """Fitting sets `translated`, to learn from English examples as from translations too."""
    passage = readings.passage
    translated = is_translated(passage) if translated is None else translated
    marks = word_marks(passage, translated)
    views = {
        f"{view}_{label}": value
        for view, logs in (("passage", readings.of_passage), ("best", readings.of_best))
        for label, value in zip(LABELS, logs, strict=True)
    }
    whole = {name: value / LOG_SCALE for name, value in views.items()} | {"is_translated": translated}
    # A word alone says little; a run of words that the source lacks is an added fact.
    missing, content = marks["not_retrieved"], marks["is_content"] > 0
    nearby = np.zeros(len(missing))
    if content.any():
        nearby[content] = np.convolve(missing[content], [1, 1, 0, 1, 1])[2:-2] / 2
    words = marks | {"missing_nearby": nearby} | {name: np.full(len(nearby), whole[name]) for name in whole}
    runs = [len(list(run)) for is_missing, run in itertools.groupby(missing[content]) if is_missing]
    claim: dict[str, float] = {
        **whole,
        **{f"{name}_probability": math.exp(value) for name, value in views.items()},
        **{f"{name}_count": math.log1p(values.sum()) for name, values in marks.items()},
        **{f"{name}_share": min(2, values.sum() / max(1, content.sum())) for name, values in marks.items()},
        "longest_missing_run": math.log1p(max(runs, default=0)),
        "opening_missing": float(missing[content][:1].sum()),
        "best_cosine": passage.core[0].similarity,
        "highest_cosine": max(each.similarity for each in passage.sentences),
        "core_sentences": 0 if translated else len(passage.core) / 2,
    }
    return _named(claim, words, readings.states)


def word_marks(passage: Passage, translated: bool) -> dict[str, np.ndarray]:
    """For each of the claim's words, how it stands to the evidence."""
    found, best = passage.found, passage.core[0]
    shown = frozenset().union(*(each.matches for each in passage.sentences))
    documents = {each.sentence.document for each in passage.sentences}
    nearby = (*found.ranked, *(each for each in found.others if each.sentence.document in documents))
    retrieved = frozenset().union(*(each.matches for each in nearby))
    question = words_in(found.statement.question, found.statement.language)
    asked = frozenset().union(*(word.stems for word in question))
    values = terms_in(best.sentence, best.language).other_value(found.words)
    is_near_copy = weight_of(best.matches) >= NEAR_COPY * weight_of(found.words)

    def marks(word: Word) -> dict[str, bool]:
        is_compared, is_quantity = (
            bool(word.stems and not word.quantity and not translated),
            bool(word.quantity),
        )
        return {
            "is_content": bool(word.weight),
            "is_quantity": is_quantity,
            "not_in_best": is_compared and word not in best.matches,
            "not_in_passage": is_compared and word not in shown,
            "not_retrieved": is_compared and word not in retrieved,
            # The best sentence may be about another subject, while a sentence beside it names the claim's.
            "borrowed": is_compared and word not in best.matches and word in shown,
            "changed_in_copy": is_compared and is_near_copy and word not in best.matches,
            "only_in_question": is_compared and word not in shown and word.stems <= asked,
            "quantity_not_in_best": is_quantity and word not in best.matches,
            "quantity_not_in_passage": is_quantity and word not in shown,
            "quantity_not_retrieved": is_quantity and word not in retrieved,
            "quantity_differs": values is not None and word.quantity == values[0],
        }

    rows = list(map(marks, found.words))
    return {name: np.array([row[name] for row in rows], "float32") for name in rows[0]}


def _named(
    claim: Mapping[str, float], words: Mapping[str, np.ndarray], states: np.ndarray | None
) -> Features:
    return Features(
        np.array(list(claim.values()), "float32"),
        np.stack(list(words.values()), axis=1, dtype="float32"),
        states,
        FeatureNames(tuple(claim), tuple(words)),
    )
