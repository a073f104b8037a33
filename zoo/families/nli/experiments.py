"""What the MultiNLI baselines' scripts do around training: logs, closing reports and submission files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zoo.data.labels import NLI_LABELS
from zoo.data.rows import fold
from zoo.data.text_files import require_file
from zoo.errors import UserError
from zoo.families.nli.evaluate import evaluate, has_test_set, test_files
from zoo.families.nli.predict import TRANSFORMER, WordClassifier, load
from zoo.families.nli.submission import write_submissions
from zoo.families.nli.train import check_model_type, train
from zoo.inference.loading import find_model, open_found
from zoo.inference.predictor import PairClassifier, Predictor
from zoo.metrics.report import Report
from zoo.progress import log
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.common import DEFAULT_VECTORS
from zoo.settings.effect import TESTING, refuse_unused, refuse_unused_in_training
from zoo.training.run import logging_to


def run_experiment(
    settings: Settings, only_test: bool, overwrite: bool, log_folder: Path | None
) -> list[Report]:
    """Train unless `only_test`, and give the best checkpoint's reports on the test sets that are there."""
    with _log_copy(settings, log_folder):
        if not only_test:
            refuse_unused_in_training(settings)
            available = test_files(settings)  # Before training, so that a wrong NLI_TEST_FILE costs no time.
            train(settings, overwrite)
            if not available:
                return []
        predictor = open_trained(settings)
        if not only_test and not has_test_set(predictor, settings):
            return []
        reports = evaluate(predictor, settings)
        log.debug("%s", "\n\n".join(report.to_text() for report in reports))
    if only_test and settings.nli.NLI_CORPUS == "multinli":
        found = [
            path for name in settings.nli.NLI_UNLABELLED_FILES if (path := settings.common.find_data(name))
        ]
        if not found:
            log.info("DATA_DIR has none of NLI_UNLABELLED_FILES, so no predictions were written.")
        write_submissions(predictor, settings, found, log_folder)
    return reports


def predict_unlabelled(
    settings: Settings, input: Path | None, output: Path | None, folder: Path | None
) -> None:
    """Write a submission file for `input`, or for each of NLI_UNLABELLED_FILES."""
    if output and not input:
        raise UserError("--output needs --input. For the default files, --logpath says where their CSVs go.")
    if input:
        require_file(input)
    inputs = [input] if input else list(map(settings.common.data_path, settings.nli.NLI_UNLABELLED_FILES))
    write_submissions(open_trained(settings), settings, inputs, folder, output)


def open_trained(settings: Settings) -> PairClassifier:
    """The model called MODEL_NAME, which must be of the type NLI_MODEL."""
    wanted = settings.nli.NLI_MODEL
    check_model_type(wanted)
    saved = find_model(None, settings)
    if not isinstance(saved, SavedModel) or saved.manifest.family != "nli":
        raise UserError(f"{settings.common.model_folder} is not an NLI model.")
    predictor = open_found(saved, settings, True, load)
    assert isinstance(predictor, PairClassifier)
    found = predictor.architecture if isinstance(predictor, WordClassifier) else TRANSFORMER
    if found != wanted:
        raise UserError(f"The model in {settings.common.model_folder} is of the type {found}, not {wanted}.")
    refuse_unused(settings, {*TESTING["nli"], "NLI_UNLABELLED_FILES"}, predictor.trained_with)
    return predictor


def as_nli_model(predictor: Predictor, name: str | Path) -> PairClassifier:
    if not isinstance(predictor, PairClassifier) or NLI_LABELS[0] not in predictor.labels:
        raise UserError(f"{name} is not an NLI model.")
    return predictor


def vector_settings(emb_to_load: str) -> dict[str, int | str]:
    """The baselines' code takes this flag as a count of vectors, and their README as a path. Both work."""
    if emb_to_load.isdecimal():
        return {"NLI_VECTOR_LIMIT": int(emb_to_load)}
    path = Path(emb_to_load).expanduser().absolute()
    if not path.is_dir():
        require_file(path)
        return {"NLI_VECTORS": str(path)}
    places = [path, path / Path(DEFAULT_VECTORS).parent]
    found = [
        file for place in places for file in sorted(place.glob("*.txt*")) if fold(file.name)[:5] == "glove"
    ]
    found = [file for file in found if file.name == Path(DEFAULT_VECTORS).name][:1] or found
    if len(found) != 1:
        raise UserError(f"{emb_to_load} holds {len(found)} GloVe files. Give --emb_to_load the file to use.")
    return {"NLI_VECTORS": str(found[0])}


@contextmanager
def _log_copy(settings: Settings, folder: Path | None) -> Iterator[None]:
    if not folder:
        yield
        return
    folder.mkdir(parents=True, exist_ok=True)
    with logging_to(folder / f"{settings.common.model_folder.name}.log"):
        yield
