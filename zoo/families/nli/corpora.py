"""Which pairs a run trains on, and which it is judged by."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from zoo.data.labels import NLI_LABELS
from zoo.data.pairs import Pair, read_labelled_pairs
from zoo.data.splits import split_by_group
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


def read_training_data(settings: Settings) -> TrainingData:
    nli, common = settings.nli, settings.common
    if nli.NLI_ALPHA and (nli.NLI_GENRE or (nli.NLI_CORPUS == "snli" and not nli.NLI_TRAIN_FILE)):
        raise UserError("NLI_ALPHA needs NLI_CORPUS = 'multinli' or an NLI_TRAIN_FILE, and no NLI_GENRE.")
    data = TrainingData(alpha=nli.NLI_ALPHA)
    genre = None if nli.NLI_GENRE == "snli" else nli.NLI_GENRE
    if nli.NLI_GENRE == "snli" or (nli.NLI_CORPUS == "snli" and not genre):
        dataset, train_name, dev_name = "snli", nli.NLI_SNLI_TRAIN, nli.NLI_SNLI_DEV
    else:
        dataset, train_name, dev_name = "multinli", nli.NLI_MULTINLI_TRAIN, nli.NLI_MULTINLI_MATCHED
    own_train, own_dev = (name and common.data_path(name) for name in (nli.NLI_TRAIN_FILE, nli.NLI_DEV_FILE))
    train_file = own_train or common.data_path(train_name, dataset)
    dev_file = own_dev or (None if own_train else common.data_path(dev_name, dataset))
    data.train = data.read(train_file)
    if genre:
        data.train = _of_genre(data.train, genre, train_file)
    if not dev_file:
        premises = [pair.evidence for pair in data.train]  # One usually comes with several hypotheses.
        data.train, data.dev = split_by_group(data.train, premises, HELD_OUT_SHARE, common.SEED)
        if not data.dev:
            raise UserError(f"{train_file} has only one premise, so none can be held out. Set NLI_DEV_FILE.")
        log.info("%s: holding out %d pairs to pick the best checkpoint.", train_file, len(data.dev))
    elif genre:
        every_genre = data.read(dev_file)
        data.dev = _of_genre(every_genre, genre, dev_file)
        data.watched = [pair for pair in every_genre if pair.genre != genre]
    else:
        data.dev = data.read(dev_file)
    if nli.NLI_GENRE == "snli" and (matched := common.find_data(nli.NLI_MULTINLI_MATCHED)):
        data.dev = [dataclasses.replace(pair, genre="snli") for pair in data.dev]
        data.watched = data.read(matched)
    if nli.NLI_ALPHA:
        data.mixed_in = data.read(common.data_path(nli.NLI_SNLI_TRAIN, "snli"))
    if len({pair.label for pair in data.pairs}) < 2:
        raise UserError(f"{train_file}: every training pair is {data.train[0].label}. It takes two labels.")
    return data


def _of_genre(pairs: list[Pair], genre: str, path: Path) -> list[Pair]:
    chosen = [pair for pair in pairs if pair.genre == genre]
    if not chosen:
        known = ", ".join(sorted({pair.genre for pair in pairs} - {""})[:20]) or "none"
        raise UserError(f"{path} has no pairs of the genre {genre!r}. Its genres: {known}.")
    return chosen
