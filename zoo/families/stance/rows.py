"""The rows that one stage learns from, and those that each epoch draws."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from zoo.data.label_sets import join_labels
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

    def monitored(self, only_fnc: bool) -> np.ndarray:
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
    targets: dict[str | None, int] = {label: int(label == "unrelated") for label in _labels_of(chosen)}
    return _gather(chosen, RELATEDNESS_LABELS, targets, None, None)


def stance_rows(domains: Sequence[Domain], stance: StanceSettings) -> Rows:
    """The rows whose labels are switched on, and those of unlabelled domains."""
    if stance.feature_kind == "cues":
        domains = [_augmented(domain) for domain in domains]
    switches = {
        "discuss": stance.USE_DISCUSS_LABEL,
        "unrelated": stance.USE_UNRELATED_LABEL and not stance.has_two_stages,
    }
    labels = tuple(label for label in _labels_of(domains) if switches.get(label, True))
    targets: dict[str | None, int] = {None: UNLABELLED} | {label: at for at, label in enumerate(labels)}
    # FEVER and SNLI are far larger than FNC-1, and must not outvote it.
    multiple = stance.EXTRA_SAMPLES_PER_EPOCH or (1 if "FNC" in stance.domains else None)
    rows = _gather(domains, labels, targets, stance.VALIDATION_SAMPLES, multiple)
    if not len(rows.monitored(stance.ONLY_FNC_VAL)):
        raise UserError("No held-out row has a label that is in use. Raise VALIDATION_SET_SIZE, or add rows.")
    return rows


def _augmented(domain: Domain) -> Domain:
    if domain.name in ("FEVER", "SNLI"):  # Their statements do not sum up their evidence.
        return domain
    return dataclasses.replace(domain, training=domain.training + headline_pairs(domain.training))


def headline_pairs(pairs: Sequence[Pair]) -> list[Pair]:
    """Data augmentation: a headline that an article agrees with stands in for it, as a one-sentence article.

    News articles are long. Without these rows, a model has never seen evidence as short as users type.
    """
    agreeing: dict[str, list[str]] = {}
    for pair in pairs:
        if pair.label == "agree":
            agreeing.setdefault(pair.evidence, []).append(pair.statement)
    random, made = np.random.default_rng(0), []
    for pair in pairs:
        if pair.label != "unrelated" and (headlines := agreeing.get(pair.evidence)):
            made.append(dataclasses.replace(pair, evidence=headlines[random.integers(len(headlines))]))
    return [pair for pair in made if pair.statement != pair.evidence]


def _labels_of(domains: Sequence[Domain]) -> tuple[str, ...]:
    return join_labels({"training": [pair for each in domains for pair in each.training]}, STANCE_LABELS)[0]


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
    """One epoch's row numbers, shuffled. By default every training row, once for each unit of weight."""
    by_domain = {
        name: found for name in rows.domain_names if len(found := rows.of_domain(rows.training, name))
    }
    pools = [
        [found[rows.targets[found] == at] for at in np.unique(rows.targets[found])]
        for found in by_domain.values()
    ]
    counts = [np.array([len(pool) for pool in domain]) for domain in pools]
    if stance.BALANCE_LABELS:
        counts = [np.full_like(each, each.min()) for each in counts]
    most = stance.SAMPLES_PER_EPOCH or len(rows.training)
    if stance.EXTRA_SAMPLES_PER_EPOCH:
        most = min(most, max(1, round(stance.EXTRA_SAMPLES_PER_EPOCH * min(each.sum() for each in counts))))
    drawn = []
    for name, domain, sizes in zip(by_domain, pools, counts, strict=True):
        total = max(1, round(stance.user_tables.get(name, 1) * min(most, sizes.sum())))
        shares = np.cumsum([0, *sizes**stance.LABEL_SHARE_POWER])
        quotas = np.diff(np.round(shares / shares[-1] * total)).astype(int)
        for pool, quota in zip(domain, quotas, strict=True):
            drawn.append(np.resize(_round_robin(random.permutation(pool), rows.texts.evidence), quota))
    return random.permutation(np.concatenate(drawn))


def _round_robin(pool: np.ndarray, articles: np.ndarray) -> np.ndarray:
    """Every article's first row, then every article's second: a short draw then covers the most articles."""
    order = np.argsort(articles[pool], kind="stable")
    grouped = articles[pool][order]
    turn = np.empty(len(pool), int)
    turn[order] = np.arange(len(pool)) - np.searchsorted(grouped, grouped)
    return pool[np.argsort(turn, kind="stable")]
