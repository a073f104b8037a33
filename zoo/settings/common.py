"""Settings that all families share."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, field_validator

from zoo.errors import UserError
from zoo.settings.section import Section, setting

Family = Literal["stance", "nli", "fever", "lorem"]

DEFAULT_VECTORS = "vectors/glove.6B.50d.top50k.txt"
SAMPLE_VECTORS = "vectors/sample.txt"
MOST_PASSES = 100


def file_weights(value: Any) -> Any:
    """A list as a dictionary of weights. Text stays as it is, since one file's name may hold a comma."""
    if isinstance(value, list | tuple):
        value = dict(name_and_weight(str(name)) for name in value)
    if not isinstance(value, dict):
        return value
    if not value or not all(_is_weight(weight) for weight in value.values()):
        raise ValueError(f"must name files, each with a weight above 0 and at most {MOST_PASSES}")
    return {str(name): weight for name, weight in value.items()}


def name_and_weight(text: str) -> tuple[str, float]:
    found = re.fullmatch(r"(.+?)\s*[:=]\s*(-?\d*\.?\d+)", text.strip())
    return (found[1], float(found[2])) if found else (text.strip(), 1.0)


def _is_weight(weight: Any) -> bool:
    return isinstance(weight, int | float) and 0 < weight <= MOST_PASSES


WeightedFiles = Annotated[str | dict[str, float] | None, BeforeValidator(file_weights)]
"""One file, a list, `{name: weight}` or `a.csv,b.csv:0.15`. `CommonSettings.weighted_paths` finds them."""


class CommonSettings(Section):
    """All families"""

    FAMILY: Family = setting("stance", "What train_model.py trains: stance, nli, fever or lorem.")
    DATA_DIR: str = setting("data", "Where the data sets are. Data files in settings are relative to it.")
    SAVE_FOLDER: str = setting("saved_models", "Where trained models go.")
    MODEL_NAME: str | None = setting(None, "The model's folder in SAVE_FOLDER. None: the family's name.")
    EPOCHS: int | None = setting(
        None,
        "Passes over the data. None: STANCE_EPOCHS, NLI_EPOCHS, LOREM_EPOCHS or each FEVER stage's.",
        heading="Schedule, for this file's FAMILY or with --set for one run",
        ge=1,
    )
    BATCH_SIZE: int | None = setting(
        None, "Examples a step, over all workers. None: the family's own, such as NLI_BATCH_SIZE.", ge=1
    )
    LEARNING_RATE: float | None = setting(
        None, "The starting or peak rate. None: the family's own, such as NLI_LEARNING_RATE.", gt=0
    )
    SEED: int = setting(0, "Fixes the splits, the first weights, dropout and the data order.", ge=0, lt=2**31)
    CHECKPOINT_LABELS: tuple[str, ...] | None = setting(
        None,
        'The classes, in order, of a hub checkpoint that calls them LABEL_0...: ["entailment", ...].',
        heading="Hub checkpoints",
    )
    LABEL_MAP: dict[str, str] | None = setting(
        None,
        'Renames the labels of your files: {"favor": "agree", ...}, or favor:agree,... "-" leaves a label\'s '
        "rows out. None: the classes are the training file's, whatever they are.",
    )

    @field_validator("LABEL_MAP", mode="before")
    @classmethod
    def _as_label_map(cls, value: Any) -> Any:
        if isinstance(value, str):
            entries = [re.split("[:=]", part, maxsplit=1) for part in value.split(",") if part.strip()]
            if any(len(entry) != 2 for entry in entries):
                raise ValueError("must be written as old:new,old:new")
            value = dict(entries)
        if not isinstance(value, dict):
            return value
        return {
            str(old).strip(): "-" if new is None else str(new).strip() or "-" for old, new in value.items()
        }

    @field_validator("MODEL_NAME")
    @classmethod
    def _is_a_plain_name(cls, name: str | None) -> str | None:
        if name is not None and (not name.strip() or name.startswith(".") or set(name) & set("/\\")):
            raise ValueError("must be a plain folder name; SAVE_FOLDER says where it goes")
        return name

    @property
    def save_folder(self) -> Path:
        return Path(self.SAVE_FOLDER).expanduser()

    @property
    def model_folder(self) -> Path:
        return self.save_folder / (self.MODEL_NAME or self.FAMILY)

    def find_data(self, relative: str) -> Path | None:
        """A file or folder in DATA_DIR, where an archive unpacks it (snli_1.0/), or in the working one."""
        root, given = Path(self.DATA_DIR).expanduser(), Path(relative).expanduser()
        unpacked = re.match(r"(?:snli|multinli)_\d\.\d", given.name)
        places = [root / given, *([root / unpacked[0] / given.name] if unpacked else []), given]
        return next(filter(Path.exists, places), None)

    def data_path(self, relative: str, dataset: str | None = None) -> Path:
        """The same, but it must exist. `dataset` is its name in `factzoo download`, if it has one."""
        if not (path := self.find_data(relative)):
            path = Path(self.DATA_DIR).expanduser() / Path(relative).expanduser()
            dataset = "glove" if relative == DEFAULT_VECTORS else dataset
            fetch = f"Run `factzoo download {dataset}`" if dataset else "Put the file there"
            raise UserError(
                f"{path} is missing. {fetch}, or set DATA_DIR (now {self.DATA_DIR!r}) to the folder that "
                f"holds {relative}, in var.py or with --set. To try the small bundled data, add --sample."
            )
        return path

    def weighted_paths(self, files: str | dict[str, float]) -> dict[Path, float]:
        """The files of a `WeightedFiles` setting, which must exist, each with its passes in an epoch."""
        if isinstance(files, str):
            names = [name for name in files.split(",") if name.strip()]
            try:
                files = {files: 1.0} if self.find_data(files) else file_weights(names)
            except ValueError as error:
                raise UserError(f"{files!r} {error}.") from None
        assert isinstance(files, dict)
        return {self.data_path(name): weight for name, weight in files.items()}
