"""A training run: its lock, its work folder and log, and the moment at which it becomes a saved model."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zoo.errors import UserError
from zoo.files import (
    beside,
    checksum,
    exclusive,
    fingerprint,
    private_folder,
    replacing_file,
    settled,
)
from zoo.forking import renew_tensorflow
from zoo.progress import log
from zoo.saving.draft import Draft, model_files
from zoo.saving.manifest import Origin, manifest_fields
from zoo.saving.own_files import replacing_own_files
from zoo.saving.provenance import origins_of
from zoo.settings import Settings, load_settings
from zoo.training.distribution import current_context

if TYPE_CHECKING:
    import keras

    from zoo.training.loop import TrainingSpec
    from zoo.training.state import TrainingState

LOG, KEY = "training.log", "key"
# Where things are does not change what is learnt, so a run resumes after its folders have moved.
LOCATION_SETTINGS = ("DATA_DIR", "SAVE_FOLDER", "MODEL_NAME")
ONLY_FOR_TESTING = (
    "NLI_TEST_FILE",
    "NLI_UNLABELLED_FILES",
    "TEST_RESULTS_CSV",
    "UNLABELED_CSV",
    "LOREM_TEST",
)


class AlreadyTrained(UserError):
    """The folder holds the model that these settings and data would make."""


class OtherRun(UserError):
    """The folder holds a model or an interrupted run that had other settings or data."""


@dataclass
class Run:
    settings: Settings
    folder: Path
    """Where the model will be."""
    work: Path
    """Survives an interruption, and is removed once the model is saved."""
    data: dict[str, str]
    origins: tuple[Origin, ...] = ()
    histories: dict[str, list[dict[str, float]]] = field(default_factory=dict)

    def seed(self, offset: int = 0) -> None:
        """Call before building each network, so that its first weights depend on the seed alone."""
        import keras

        keras.utils.set_random_seed(self.settings.common.SEED + offset)

    def train(self, stage: str, model: "keras.Model", spec: "TrainingSpec") -> "TrainingState":
        """Train one network. A stage that finished before an interruption only gets its weights back."""
        from zoo.training.loop import train_network

        state = train_network(model, spec, self.work / stage)
        self.histories[stage] = state.history
        return state

    @contextmanager
    def saving(self, kind: str, labels: Sequence[str]) -> Iterator[Draft]:
        """Yield the draft of the saved model. Any earlier model stays until the new one is whole."""
        from zoo.training.curves import write_curves

        if not current_context().is_chief:
            yield Draft(self.work, kind, tuple(labels))  # It goes when this worker's scratch folder does.
            return
        with replacing_own_files(self.folder, model_files) as folder:
            draft = Draft(folder, kind, tuple(labels), origins=self.origins)
            yield draft
            write_curves(folder, self.histories)
            shutil.copyfile(self.work / LOG, folder / LOG)
            draft.finish(self.settings, self.data, self.folder)
        log.info("Saved the model in %s.", self.folder)


@contextmanager
def start_run(
    settings: Settings,
    data_files: Iterable[Path],
    overwrite: bool,
    folder: Path | None = None,
    free: Sequence[str] = (),
    also: Mapping[str, Any] | None = None,
) -> Iterator[Run]:
    """Begin or resume training into `folder`, or the settings' own. Enter it before importing Keras.

    The settings named in `free` only say when to stop, so a run may resume with other values of them.
    `also` holds the settings of other sections that affect training.
    """
    folder, data_files = folder or settings.common.model_folder, list(data_files)
    # TensorFlow leaves these kernels off on AMD processors, where they fine-tune a transformer faster too.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
    renew_tensorflow()
    context = current_context()
    with context.together(), ExitStack() as held:

        def lock_target() -> None:
            folder.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(exclusive(folder))
            if not (work_folder(folder) / KEY).exists():
                shutil.rmtree(work_folder(folder), ignore_errors=True)
            _check_target(folder, overwrite, settings, data_files)

        context.from_chief(lock_target)
        data = checksums(data_files)
        values = settings.values("common", settings.common.FAMILY) | dict(also or {})
        training_settings = _training_settings(values)
        context.require_same(fingerprint(training_settings), "settings")
        context.require_same(sorted(data.values()), "data")
        key = fingerprint(training_settings | dict.fromkeys(free), list(data.values()))
        work = Path(context.from_chief(lambda: str(_open_work(folder, key, overwrite))))
        if not context.is_chief:
            work = Path(held.enter_context(tempfile.TemporaryDirectory())) / "work"
            work.mkdir()
        with logging_to(work / LOG):
            log.info("Training %s.", folder)
            log.debug("Settings: %s", values)
            yield Run(settings, folder, work, data, origins_of(data_files))
        (work / KEY).unlink(missing_ok=True)  # First, so that what a kill leaves now is never resumed.
        shutil.rmtree(work)


def _training_settings(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value for name, value in values.items() if name not in (*LOCATION_SETTINGS, *ONLY_FOR_TESTING)
    }


def _check_target(folder: Path, overwrite: bool, settings: Settings, data_files: Sequence[Path]) -> None:
    # Web apps and browser extensions have a manifest.json too, so its contents decide.
    if fields := manifest_fields(settled(folder)):
        if not overwrite:
            difference = _difference(fields, settings, data_files)
            raise (OtherRun if difference else AlreadyTrained)(
                f"{folder} already holds a model, trained with {difference or 'these settings and data'}. "
                "Set another MODEL_NAME, or add --overwrite."
            )
    elif settled(folder).exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"{folder} exists and is not a saved model. Move it, or set another MODEL_NAME.")


def _difference(manifest: dict[str, Any], settings: Settings, data_files: Sequence[Path]) -> str | None:
    """What was different, for a message. A setting that is newer than the model had its default there."""
    earlier = load_settings().values() | manifest.get("settings", {})
    for name, value in _training_settings(settings.values("common", settings.common.FAMILY)).items():
        if earlier[name] != value:
            return f"{name} = {earlier[name]!r}"
    is_same = sorted(manifest.get("data", {}).values()) == sorted(checksums(data_files).values())
    return None if is_same else "other data or starting weights"


def checksums(paths: Iterable[Path]) -> dict[str, str]:
    files = [file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    found: dict[str, str] = {}
    for number, file in enumerate(filter(Path.is_file, dict.fromkeys(files)), 1):
        name = f"{file.resolve().parent.name}/{file.name}"
        found[f"{name} ({number})" if name in found else name] = checksum(file)
    return found


def work_folder(folder: Path) -> Path:
    return beside(folder, "training")


def _open_work(folder: Path, key: str, overwrite: bool) -> Path:
    work = work_folder(folder)
    key_file = work / KEY
    if key_file.is_file() and key_file.read_text(encoding="utf-8") == key:
        return private_folder(work)
    if any(work.glob("*/latest.h5")) and not overwrite:
        raise OtherRun(
            f"An interrupted run for {folder} had other settings or data. Restore them to resume it, "
            "set another MODEL_NAME, or add --overwrite to start afresh."
        )
    shutil.rmtree(work, ignore_errors=True)
    private_folder(work)
    with replacing_file(key_file) as draft:
        draft.write_text(key, encoding="utf-8")
    return work


class _LogFile(logging.FileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        raise  # A full disk ends the run with its usual message.


@contextmanager
def logging_to(path: Path) -> Iterator[None]:
    path.touch(0o600)  # A warning can quote a row.
    handler = _LogFile(path, encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        handler.close()
