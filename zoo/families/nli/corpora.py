"""Which pairs a run trains on, and which it is judged by."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from zoo.data.batching import weighted_rows
from zoo.data.label_sets import join_labels, read_training_pairs
from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, only_labelled, read_labelled_pairs
from zoo.data.splits import split_by_group
from zoo.errors import UserError
from zoo.progress import log
from zoo.settings import Settings

HELD_OUT_SHARE = 0.1


@dataclass(frozen=True)
class NliData:
    labels: tuple[str, ...]
    sets: list[list[Pair]]
    """The training pairs of each file. The first is the target task's."""
    weights: list[float]
    """The passes over each set in an epoch."""
    dev: list[Pair]
    watched: list[Pair]
    """Other genres, whose accuracy is only logged."""
    files: list[Path]

    @cached_property
    def pairs(self) -> list[Pair]:
        return [pair for pairs in self.sets for pair in pairs]

    @property
    def targets(self) -> np.ndarray:
        return class_numbers(self.pairs, self.labels)

    @property
    def validation(self) -> list[Pair]:
        return self.dev + self.watched

    def epoch_rows(self, random: np.random.Generator) -> np.ndarray:
        """Rows of `pairs`."""
        return weighted_rows([len(pairs) for pairs in self.sets], self.weights, random)

    def figures(self, logits: np.ndarray) -> dict[str, float]:
        """From the logits of `validation`: the accuracy on `dev`, and on each genre."""
        right = logits.argmax(axis=1) == class_numbers(self.validation, self.labels)
        genres = np.array([pair.genre for pair in self.validation])
        by_genre = {f"accuracy {name}": right[genres == name].mean() for name in np.unique(genres) if name}
        return {"accuracy": right[: len(self.dev)].mean(), **by_genre}


def class_numbers(pairs: Sequence[Pair], labels: Sequence[str]) -> np.ndarray:
    """-1 for a class that the model lacks, so that such a dev pair counts as an error."""
    numbers: dict[str | None, int] = {label: number for number, label in enumerate(labels)}
    return np.array([numbers.get(pair.label, -1) for pair in pairs], np.int32)


def read_training_data(settings: Settings) -> NliData:
    nli, common = settings.nli, settings.common
    genre = None if nli.NLI_GENRE == "snli" else nli.NLI_GENRE
    weights, dev_file = _files(settings)
    first, *others = weights
    read = {
        path: only_labelled(read_training_pairs(path, NLI_LABELS, common.LABEL_MAP), path) for path in weights
    }
    if genre:
        read[first] = _of_genre(read[first], genre, first)
    labels, sets = join_labels(read, NLI_LABELS)
    if len(labels) < 2:
        raise UserError(f"{first}: every training pair is {labels[0]}. It takes two labels.")
    counts = Counter(pair.label for pairs in sets.values() for pair in pairs)
    log.info("Labels: %s.", ", ".join(f"{label} ({counts[label]:,})" for label in labels))
    files, watched = list(weights), []

    def read_dev(path: Path) -> list[Pair]:
        files.append(path)
        known = NLI_LABELS if set(labels) <= set(NLI_LABELS) else labels
        return read_labelled_pairs(path, known, label_map=common.LABEL_MAP, standard=NLI_LABELS)

    if not dev_file:
        premises = [pair.evidence for pair in sets[first]]  # One usually comes with several hypotheses.
        sets[first], dev = split_by_group(sets[first], premises, HELD_OUT_SHARE, common.SEED)
        if not dev:
            raise UserError(f"{first} has only one premise, so none can be held out. Set NLI_DEV_FILE.")
        held_out = {pair.evidence for pair in dev}
        sets |= {path: [pair for pair in sets[path] if pair.evidence not in held_out] for path in others}
        log.info("%s: holding out %d pairs to pick the best checkpoint.", first, len(dev))
    elif genre:
        every_genre = read_dev(dev_file)
        dev = _of_genre(every_genre, genre, dev_file)
        watched = [pair for pair in every_genre if pair.genre != genre]
    else:
        dev = read_dev(dev_file)
    if nli.NLI_GENRE == "snli" and (matched := common.find_data(nli.NLI_MULTINLI_MATCHED)):
        dev = [dataclasses.replace(pair, genre="snli") for pair in dev]
        watched = read_dev(matched)
    return NliData(labels, list(sets.values()), list(weights.values()), dev, watched, files)


def _files(settings: Settings) -> tuple[dict[Path, float], Path | None]:
    """The training files with their weights, and the dev file if there is one."""
    nli, common = settings.nli, settings.common
    if nli.NLI_ALPHA and (nli.NLI_GENRE or (nli.NLI_CORPUS == "snli" and not nli.NLI_TRAIN_FILE)):
        raise UserError("NLI_ALPHA needs NLI_CORPUS = 'multinli' or an NLI_TRAIN_FILE, and no NLI_GENRE.")
    if (nli.NLI_GENRE or nli.NLI_CORPUS) == "snli":
        dataset, train_name, dev_name = "snli", nli.NLI_SNLI_TRAIN, nli.NLI_SNLI_DEV
    else:
        dataset, train_name, dev_name = "multinli", nli.NLI_MULTINLI_TRAIN, nli.NLI_MULTINLI_MATCHED
    dev_file = common.data_path(nli.NLI_DEV_FILE) if nli.NLI_DEV_FILE else None
    if nli.NLI_TRAIN_FILE:
        weights = common.weighted_paths(nli.NLI_TRAIN_FILE)
    else:
        weights = {common.data_path(train_name, dataset): 1.0}
        dev_file = dev_file or common.data_path(dev_name, dataset)
    if nli.NLI_ALPHA:
        snli = common.data_path(nli.NLI_SNLI_TRAIN, "snli")
        weights[snli] = weights.get(snli, 0) + nli.NLI_ALPHA
    return weights, dev_file


def _of_genre(pairs: list[Pair], genre: str, path: Path) -> list[Pair]:
    chosen = [pair for pair in pairs if pair.genre == genre]
    if not chosen:
        known = ", ".join(sorted({pair.genre for pair in pairs} - {""})[:20]) or "none"
        raise UserError(f"{path} has no pairs of the genre {genre!r}. Its genres: {known}.")
    return chosen
