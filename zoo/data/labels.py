"""The one label vocabulary. Each family spells the same few classes in its own way."""

import functools
import re
import unicodedata
from collections.abc import Mapping, Sequence

from zoo.data.rows import fold
from zoo.errors import UserError, suggestion

NLI_LABELS = ("entailment", "neutral", "contradiction")
STANCE_LABELS = ("agree", "disagree", "discuss", "unrelated")
RELATEDNESS_LABELS = ("related", "unrelated")
SUPPORTS, REFUTES, NOT_ENOUGH_INFO = FEVER_LABELS = ("SUPPORTS", "REFUTES", "NOT ENOUGH INFO")

LabelMap = Mapping[str, str]
"""From the labels as a file writes them to the classes that they stand for."""

_SPELLINGS = (
    "entailment entails entailed entail e agree agrees supports support supported",
    "contradiction contradictory contradict contradicts c disagree disagrees refutes refute refuted",
    "neutral n discuss discusses notenoughinfo notenoughinformation nei noinfo",
    "unrelated",
    "related",
    "notentailment nonentailment",
)
_CLASSES = {spelling: index for index, spellings in enumerate(_SPELLINGS) for spelling in spellings.split()}

# The corpora mark with these a row on which the labellers did not agree, or whose label is withheld.
_NO_LABEL = ("", "-", "-1", "hidden")


@functools.lru_cache(maxsize=4096)
def label_key(label: str) -> str:
    """`Not_Sure` and `not sure` are one label, as are `1` and `1.0`. `A+`, `A-`, `1` and `-1` are four."""
    plain = unicodedata.normalize("NFKC", label).casefold()
    return re.sub(r"[\s_]+|(?<=[^\W\d])-(?=\w)", "", plain).removesuffix(".0").removesuffix(".")


def translate(label: str, names: Sequence[str]) -> str | None:
    """The one of `names` that is `label`, or else the first that means the same."""
    if label in names:
        return label
    key, meaning = label_key(label), _CLASSES.get(fold(label), -1)
    same = next((name for name in names if label_key(name) == key), None)
    return same or next((name for name in names if _CLASSES.get(fold(name)) == meaning), None)


def mapped_label(text: str, label_map: LabelMap | None) -> str | None:
    """What `label_map` makes of this label, if it lists it."""
    return next((new for old, new in (label_map or {}).items() if label_key(old) == label_key(text)), None)


def marks_no_label(text: str) -> bool:
    return label_key(text) in _NO_LABEL


def refuse_two_numbers(written: set[str], where: object) -> None:
    """Refuse a file labelled only 0 and 1. A 2, a -1 or `neutral` shows three classes."""
    plain = {text.strip().casefold().removesuffix(".0") for text in written}
    if plain & {"0", "1"} and not plain & {"2", "-1", "neutral"}:
        raise UserError(
            f"{where}: the only numbers among the labels are 0 and 1, which is ambiguous: 1 is neutral in "
            f"SNLI, but entailment or its opposite in two-class sets. Write {', '.join(NLI_LABELS)} instead, "
            "or say what they mean, as in LABEL_MAP=1:entailment,0:not_entailment."
        )


def parse_label(text: str, names: Sequence[str], where: str, label_map: LabelMap | None = None) -> str | None:
    """A file's label as one of `names`, or None for a row without a label."""
    text = (mapped_label(text, label_map) or text).strip()
    plain = text.casefold().removesuffix(".0")
    if plain in names:
        return plain
    if marks_no_label(text):
        return None
    # FEVER's classes and the stances have been numbered in several orders, so a number there says nothing.
    if tuple(names) == NLI_LABELS and plain in map(str, range(len(names))):
        return names[int(plain)]
    if label := translate(text, names):
        return label
    hint = suggestion(text[:40], names)
    raise UserError(f"{where}: unknown label {text[:40]!r}. The labels are {', '.join(names)}.{hint}")
