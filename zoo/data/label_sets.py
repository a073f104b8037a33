"""The classes of a training run: the family's standard ones, or whichever the training files have."""

import dataclasses
import difflib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from zoo import limits
from zoo.data.labels import (
    NLI_LABELS,
    LabelMap,
    label_key,
    mapped_label,
    marks_no_label,
    parse_label,
    translate,
)
from zoo.data.pairs import Pair, label_column, pairs_with_rows
from zoo.errors import UserError, suggestion

Name = TypeVar("Name")

# A label is taken for a typo if another is spelt nearly the same and is this many times as common.
TYPO_FREQUENCY_RATIO, TYPO_SIMILARITY = 20, 0.8
# Among standard labels, another on no more than this share of the rows is taken for a typo too.
STRAY_SHARE = 0.01
# SNLI marks about 1% of its rows with -1. On this many rows, and this share of them, it may be a class.
MINUS_ONE_ROWS, MINUS_ONE_SHARE = 10, 0.1


def read_training_pairs(
    path: Path, standard: Sequence[str], label_map: LabelMap | None = None, bodies: Path | None = None
) -> list[Pair]:
    """Every row's pair, with a label as `infer_labels` gives it."""
    pairs, written = [], []
    places: dict[str, str] = {}
    for pair, row in pairs_with_rows(path, bodies):
        pairs.append(pair)
        written.append(row.text(*label_column(standard)))
        places.setdefault(written[-1], row.where)
    labels = infer_labels(written, places, standard, label_map)
    return [dataclasses.replace(pair, label=label) for pair, label in zip(pairs, labels, strict=True)]


def infer_labels(
    written: Sequence[str], places: Mapping[str, str], standard: Sequence[str], label_map: LabelMap | None
) -> list[str | None]:
    """Each row's class, or None for a row without one. `places` says where each text first occurs.

    If every label means one of the `standard` ones, they come in that spelling. Otherwise they are the
    user's own and keep theirs, so that the `neutral` of favor/against/neutral does not become `discuss`.
    """
    rows = Counter(written)
    _refuse_minus_one(rows, places, label_map)
    chosen = {text: mapped_label(text, label_map) for text in rows}
    names: dict[str, str] = {}
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for text, count in rows.most_common():
        name = _plain(chosen[text] or text)
        if not marks_no_label(name) or (name == "-1" and chosen[text]):
            names[text] = spellings.setdefault(label_key(name), name)
            counts[names[text]] += count
    # 0 and 1 alone are any two classes. Beside one of these they are numbered as in SNLI.
    signs = {"2", "neutral"} & spellings.keys() or {"-1"} & set(map(_plain, rows.keys() - names))
    has_snli_numbers = tuple(standard) == NLI_LABELS and bool(signs)

    def as_standard(name: str) -> str | None:
        is_number = has_snli_numbers and name in ("0", "1", "2")
        return parse_label(name, standard, "") if is_number else translate(name, standard)

    ours = {name: found for name in counts if (found := as_standard(name))}
    if len(ours) == len(counts):
        names = {text: ours[name] for text, name in names.items()}
    else:
        unchecked = {name: places[text] for text, name in names.items() if not chosen[text]}
        _refuse_too_many(counts, places[next(iter(names))])
        _refuse_typos(counts, unchecked, ours, standard)
    return [names.get(text) for text in written]


def join_labels(
    sets: Mapping[Name, Sequence[Pair]], standard: Sequence[str]
) -> tuple[tuple[str, ...], dict[Name, list[Pair]]]:
    """The classes that occur in these sets, and the sets with one spelling for each class.

    Standard classes come in their usual order, and any others after them, sorted.
    """
    found = {
        name: list(dict.fromkeys(pair.label for pair in pairs if pair.label)) for name, pairs in sets.items()
    }
    own = [name for name in sets if not set(found[name]) <= set(standard)]
    labels: list[str] = []
    respelt: dict[Name, dict[str | None, str]] = {}
    for name in (*own, *(name for name in sets if name not in own)):
        earlier = tuple(labels)
        respelt[name] = {label: translate(label, earlier) or label for label in found[name]}
        if (
            own
            and name not in own
            and len(found[name]) > 1
            and set(earlier).isdisjoint(respelt[name].values())
        ):
            raise UserError(
                f"{own[0]} has the labels {', '.join(found[own[0]])}, and {name} has none of them. To train "
                f"on both, say which of {', '.join(standard)} each one means, as in "
                f"LABEL_MAP={found[own[0]][0]}:{standard[0]},..."
            )
        labels += [label for label in respelt[name].values() if label not in labels]
    others = sorted(set(labels) - set(standard), key=_natural_order)
    joined = {
        name: [
            pair
            if (label := respelt[name].get(pair.label)) == pair.label
            else dataclasses.replace(pair, label=label)
            for pair in pairs
        ]
        for name, pairs in sets.items()
    }
    return (*(label for label in standard if label in labels), *others), joined


def _plain(text: str) -> str:
    """With single spaces, and without the fraction that pandas gives a column of numbers with gaps."""
    return re.sub(r"^(-?\d+)\.0$", r"\1", " ".join(text.split()))


def _natural_order(label: str) -> list[tuple[str, int]]:
    """Puts `level 2` before `level 10`."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d{0,18})", label.casefold())]


def _refuse_minus_one(rows: Counter[str], places: Mapping[str, str], label_map: LabelMap | None) -> None:
    marked = [text for text in rows if _plain(text) == "-1" and mapped_label(text, label_map) is None]
    others = {_plain(text) for text in rows if not marks_no_label(text)}
    count = sum(rows[text] for text in marked)
    is_common = count >= max(MINUS_ONE_ROWS, MINUS_ONE_SHARE * rows.total())
    if (
        is_common
        and others
        and others != {"0", "1", "2"}
        and all(re.fullmatch(r"-?\d+", each) for each in others)
    ):
        raise UserError(
            f"{places[marked[0]]}: {count} rows are labelled -1, which may be a class or, as in SNLI, "
            "no label. Name it, as in LABEL_MAP=-1:against, or leave those rows out with LABEL_MAP=-1:-"
        )


def _refuse_too_many(counts: Counter[str], where: str) -> None:
    if len(counts) > min(limits.CLASSES, max(20, counts.total() // 2)):
        raise UserError(
            f"{where}: {counts.total():,} rows have {len(counts):,} different labels, such as "
            f"{next(iter(counts))[:40]!r}. Does the label column hold classes? A model may have up to "
            f"{limits.CLASSES:,}, with at least two rows for each on average."
        )


def _refuse_typos(
    counts: Counter[str], places: Mapping[str, str], ours: Mapping[str, str], standard: Sequence[str]
) -> None:
    """A mistyped label would otherwise become a class of its own."""
    strays = sum(count for name, count in counts.items() if name not in ours)
    is_standard = len(ours) > 1 and strays <= max(1, STRAY_SHARE * counts.total())
    for name, where in places.items():
        commoner = [
            label_key(other) for other in counts if counts[other] >= TYPO_FREQUENCY_RATIO * counts[name]
        ]
        # `unrelated` beside `related`, or `level 12` beside `level 1`, is no typo.
        is_typo = not re.search(r"\d", name) and any(
            not label_key(name).endswith(other) and not other.endswith(label_key(name))
            for other in difflib.get_close_matches(label_key(name), commoner, cutoff=TYPO_SIMILARITY)
        )
        if name not in ours and (is_standard or is_typo):
            known = standard if is_standard else [other for other in counts if other != name]
            raise UserError(
                f"{where}: unknown label {name[:40]!r}. The labels are {', '.join(known[:20])}."
                f"{suggestion(name[:40], known)} If it is a class of its own, map it to itself in LABEL_MAP."
            )
