"""The rows that one stage learns from, and those that each epoch draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from zoo.data.labels import RELATEDNESS_LABELS, STANCE_LABELS
from zoo.data.pairs import Pair
from zoo.errors import UserError
from zoo.families.stance.domains import Domain
from zoo.settings.stance import StanceSettings
from zoo.text.similarity import TextPairs

UNLABELLED = -1


@dataclass(frozen=True)
class Rows:
    labels: tuple[str, ...]
    domain_names: tuple[str, ...]
    pairs: list[Pair]
    targets: np.ndarray
    """Each row's place in `labels`, or UNLABELLED."""
    domains: np.ndarray
    training: np.ndarray
    """Row numbers, as is `validation`."""
    validation: np.ndarray

    @cached_property
    def texts(self) -> TextPairs:
        return TextPairs.of((pair.statement, pair.evidence) for pair in self.pairs)

    def of_domain(self, rows: np.ndarray, name: str) -> np.ndarray:
        return rows[np.isin(self.domains[rows], np.flatnonzero(np.array(self.domain_names) == name))]

    def judged(self, only_fnc: bool) -> np.ndarray:
        """The held-out rows whose labels choose the best checkpoint."""
        return self.labelled(self.validation, only_fnc)

    def labelled(self, rows: np.ndarray, only_fnc: bool) -> np.ndarray:
        rows = self.of_domain(rows, "FNC") if only_fnc else rows
        return rows[self.targets[rows] != UNLABELLED]


def relatedness_rows(domains: Sequence[Domain]) -> Rows:
    """The first stage learns from the domains that have unrelated rows."""
    chosen = [domain for domain in domains if any(pair.label == "unrelated" for pair in domain.training)]
    if not chosen:
        raise UserError(
            "The first stage needs unrelated rows, and the training data has none. Add some, set "
            "USE_HIERARCHY = False, or take it from a trained model with RELATED_UNRELATED_MODEL_PATH."
        )
    targets: dict[str | None, int] = {label: int(label == "unrelated") for label in STANCE_LABELS}
    return _gather(chosen, RELATEDNESS_LABELS, targets, None, None)


def stance_rows(domains: Sequence[Domain], stance: StanceSettings) -> Rows:
    """The rows whose labels are switched on, and those of unlabelled domains."""
    present = {pair.label for domain in domains for pair in domain.training}
    switches = {
        "discuss": stance.USE_DISCUSS_LABEL,
        "unrelated": stance.USE_UNRELATED_LABEL and not stance.USE_HIERARCHY,
    }
    labels = tuple(label for label in STANCE_LABELS if label in present and switches.get(label, True))
    targets: dict[str | None, int] = {None: UNLABELLED} | {label: at for at, label in enumerate(labels)}
    # FEVER and SNLI are far larger than FNC-1, and must not outvote it.
    multiple = stance.EXTRA_SAMPLES_PER_EPOCH or (1 if stance.USE_FNC_DATA else None)
    rows = _gather(domains, labels, targets, stance.VALIDATION_SAMPLES, multiple)
    if not len(rows.judged(stance.ONLY_FNC_VAL)):
        raise UserError("No held-out row has a label that is in use. Raise VALIDATION_SET_SIZE, or add rows.")
    return rows


def _gather(
    domains: Sequence[Domain],
    labels: tuple[str, ...],
    targets: dict[str | None, int],
    most: int | None,
    multiple: float | None,
) -> Rows:
    """Each domain validates on at most `most` rows, and later ones on `multiple` times the first one's."""
    entries: list[tuple[Pair, int, bool]] = []
    for number, domain in enumerate(domains):
        held = [pair for pair in domain.validation if pair.label in targets]
        kept = np.sort(np.random.default_rng(0).permutation(len(held))[:most])
        entries += [(pair, number, False) for pair in domain.training if pair.label in targets]
        entries += [(held[row], number, True) for row in kept]
        if number == 0 and multiple and held:
            most = min(most or np.iinfo(np.int32).max, max(1, round(multiple * len(kept))))
    learnt = {targets[pair.label] for pair, _, held_out in entries if not held_out} - {UNLABELLED}
    if len(learnt) < 2:
        found = ", ".join(labels[target] for target in learnt) or "none"
        raise UserError(f"The training rows need at least two of the labels in use, and have: {found}.")
    pairs, numbers, is_held = zip(*entries, strict=True)
    return Rows(
        labels=labels,
        domain_names=tuple(domain.name for domain in domains),
        pairs=list(pairs),
        targets=np.array([targets[pair.label] for pair in pairs], np.int32),
        domains=np.array(numbers, np.int32),
        training=np.flatnonzero(np.logical_not(is_held)),
        validation=np.flatnonzero(is_held),
    )


def draw_epoch(rows: Rows, stance: StanceSettings, random: np.random.Generator) -> np.ndarray:
    """One epoch's row numbers, shuffled. By default that is every training row once."""
    by_domain = [found for name in rows.domain_names if len(found := rows.of_domain(rows.training, name))]
    pools = [
        [found[rows.targets[found] == at] for at in np.unique(rows.targets[found])] for found in by_domain
    ]
    counts = [np.array([len(pool) for pool in domain]) for domain in pools]
    if stance.BALANCE_LABELS:
        counts = [np.full_like(each, each.min()) for each in counts]
    most = stance.SAMPLES_PER_EPOCH or len(rows.training)
    if stance.EXTRA_SAMPLES_PER_EPOCH:
        most = min(most, max(1, round(stance.EXTRA_SAMPLES_PER_EPOCH * min(each.sum() for each in counts))))
    drawn = []
    for domain, sizes in zip(pools, counts, strict=True):
        shares = np.cumsum([0, *sizes**stance.LABEL_SHARE_POWER])
        quotas = np.diff(np.round(shares / shares[-1] * min(most, sizes.sum()))).astype(int)
        for pool, quota in zip(domain, quotas, strict=True):
            drawn.append(np.resize(_spread(random.permutation(pool), rows.texts.evidence), quota))
    return random.permutation(np.concatenate(drawn))


def _spread(pool: np.ndarray, articles: np.ndarray) -> np.ndarray:
    """Every article's first row, then every article's second: a short draw then covers the most articles."""
    order = np.argsort(articles[pool], kind="stable")
    grouped = articles[pool][order]
    turn = np.empty(len(pool), int)
    turn[order] = np.arange(len(pool)) - np.searchsorted(grouped, grouped)
    return pool[np.argsort(turn, kind="stable")]
