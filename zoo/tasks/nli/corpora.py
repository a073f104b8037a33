"""Which pairs a run trains on, and which it is judged by."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.errors import UserError
from zoo.progress import log
from zoo.settings import Settings

HELD_OUT_SHARE = 0.1


@dataclass
class TrainingData:
    train: list[Pair] = field(default_factory=list)
    dev: list[Pair] = field(default_factory=list)
    mixed_in: list[Pair] = field(default_factory=list)
    """SNLI, of which each epoch draws the share `alpha`."""
    alpha: float = 0.0
    watched: list[Pair] = field(default_factory=list)
    """Other genres, whose accuracy is only logged."""
    files: list[Path] = field(default_factory=list)

    @property
    def pairs(self) -> list[Pair]:
        return self.train + self.mixed_in

    @property
    def targets(self) -> np.ndarray:
        return class_numbers(self.pairs)

    @property
    def validation(self) -> list[Pair]:
        return self.dev + self.watched

    def epoch_rows(self, random: np.random.Generator) -> np.ndarray:
        """Rows of `pairs`."""
        drawn = random.choice(len(self.mixed_in), int(self.alpha * len(self.mixed_in)), replace=False)
        return np.concatenate([np.arange(len(self.train)), len(self.train) + drawn])

    def figures(self, logits: np.ndarray) -> dict[str, float]:
        """From the logits of `validation`: the accuracy on `dev`, and on each genre."""
        right = logits.argmax(axis=1) == class_numbers(self.validation)
        genres = np.array([pair.genre for pair in self.validation])
        by_genre = {f"accuracy {name}": right[genres == name].mean() for name in np.unique(genres) if name}
        return {"accuracy": right[: len(self.dev)].mean(), **by_genre}

    def read(self, path: Path) -> list[Pair]:
        self.files.append(path)
        return read_labelled_pairs(path, NLI_LABELS)


def class_numbers(pairs: list[Pair]) -> np.ndarray:
    return np.array([NLI_LABELS.index(str(pair.label)) for pair in pairs], np.int32)


def find_file(settings: Settings, relative: str) -> Path | None:
    """A corpus file, also if it lies where the official archive unpacks it: snli_1.0/snli_1.0_dev.jsonl."""
    name = Path(relative).name
    for candidate in (relative, f"{'_'.join(name.split('_')[:2])}/{name}"):
        if settings.common.has_data(candidate):
            return settings.common.data_path(candidate)
    return None


def corpus_file(settings: Settings, relative: str, dataset: str | None) -> Path:
    return find_file(settings, relative) or settings.common.data_path(relative, dataset)


def read_training_data(settings: Settings) -> TrainingData:
    nli, common = settings.nli, settings.common
    data = TrainingData(alpha=nli.NLI_ALPHA)
    genre = None if nli.NLI_GENRE == "snli" else nli.NLI_GENRE
    if nli.NLI_GENRE == "snli" or (nli.NLI_CORPUS == "snli" and not genre):
        dataset, train_name, dev_name = "snli", nli.NLI_SNLI_TRAIN, nli.NLI_SNLI_DEV
    else:
        dataset, train_name, dev_name = "multinli", nli.NLI_MULTINLI_TRAIN, nli.NLI_MULTINLI_MATCHED
    own_train, own_dev = (name and common.data_path(name) for name in (nli.NLI_TRAIN_FILE, nli.NLI_DEV_FILE))
    train_file = own_train or corpus_file(settings, train_name, dataset)
    dev_file = own_dev or (None if own_train else corpus_file(settings, dev_name, dataset))
    data.train = data.read(train_file)
    if genre:
        data.train = _of_genre(data.train, genre, train_file)
    if not dev_file:
        data.train, data.dev = _hold_out(data.train, common.SEED, train_file)
    elif genre:
        every_genre = data.read(dev_file)
        data.dev = _of_genre(every_genre, genre, dev_file)
        data.watched = [pair for pair in every_genre if pair.genre != genre]
    else:
        data.dev = data.read(dev_file)
    if nli.NLI_GENRE == "snli" and (matched := find_file(settings, nli.NLI_MULTINLI_MATCHED)):
        data.dev = [dataclasses.replace(pair, genre="snli") for pair in data.dev]
        data.watched = data.read(matched)
    if nli.NLI_ALPHA:
        data.mixed_in = data.read(corpus_file(settings, nli.NLI_SNLI_TRAIN, "snli"))
    if len({pair.label for pair in data.pairs}) < 2:
        raise UserError(f"{train_file}: every training pair is {data.train[0].label}. It takes two labels.")
    return data


def _of_genre(pairs: list[Pair], genre: str, path: Path) -> list[Pair]:
    chosen = [pair for pair in pairs if pair.genre == genre]
    if not chosen:
        known = ", ".join(sorted({pair.genre for pair in pairs} - {""})[:20]) or "none"
        raise UserError(f"{path} has no pairs of the genre {genre!r}. Its genres: {known}.")
    return chosen


def _hold_out(pairs: list[Pair], seed: int, path: Path) -> tuple[list[Pair], list[Pair]]:
    """Split by premise, since one usually comes with several hypotheses."""
    premises = sorted({pair.evidence for pair in pairs})
    if len(premises) < 2:
        raise UserError(f"{path} has only one premise, so none can be held out. Set NLI_DEV_FILE.")
    order = np.random.default_rng(seed).permutation(len(premises))
    held = {premises[index] for index in order[: max(1, round(HELD_OUT_SHARE * len(premises)))]}
    dev = [pair for pair in pairs if pair.evidence in held]
    log.info("%s: holding out %d of %d pairs to pick the best checkpoint.", path, len(dev), len(pairs))
    return [pair for pair in pairs if pair.evidence not in held], dev
