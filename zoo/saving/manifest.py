"""`manifest.json`: what a saved model is, and which files belong to it."""

import json
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, ConfigDict, PositiveInt, StringConstraints, ValidationError, field_validator

from zoo.errors import UserError
from zoo.saving.migrations import migrated
from zoo.settings.common import Family

FORMAT_VERSION = 2
MANIFEST = "manifest.json"

# No separator and no leading dot, so a manifest cannot point outside its folder.
FileName = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$")]


class Network(BaseModel):
    model_config = ConfigDict(frozen=True)

    architecture: str
    config: dict[str, Any]

    @field_validator("config")
    @classmethod
    def _names_no_code(cls, config: dict[str, Any]) -> dict[str, Any]:
        """Where a builder expects an activation's name, Keras would import and call a serialised object."""
        if '"class_name":' in json.dumps(config):
            raise ValueError("must hold only plain values")
        return config


class Origin(BaseModel):
    """A checkpoint or saved model that training started from, or built on."""

    model_config = ConfigDict(frozen=True)

    name: str
    """Its hub id if it has a `revision`, and otherwise its folder's name."""
    revision: str | None
    sha256: str
    trained_here: bool


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: PositiveInt
    family: Family
    kind: str
    """Which of the family's predictors runs it."""
    labels: tuple[str, ...]
    networks: dict[FileName, Network]
    details: dict[str, Any]
    """Whatever else the predictor needs."""
    files: dict[FileName, str]
    """The SHA-256 of each file that prediction needs."""
    settings: dict[str, Any]
    seed: int
    data: dict[str, str]
    """The SHA-256 of each file that it was trained on."""
    metrics: dict[str, float]
    origins: tuple[Origin, ...] = ()


def weights_name(network: str) -> str:
    return f"{network}.weights.h5"


def probe_name(network: str) -> str:
    return f"{network}.probe.safetensors"


def manifest_fields(folder: Path) -> dict[str, Any] | None:
    """The folder's manifest, unchecked, if it is one that FactZoo wrote."""
    try:
        fields = json.loads((folder / MANIFEST).read_bytes())
        is_ours = {"format_version", "networks"} <= fields.keys() and fields["family"] in get_args(Family)
    except (OSError, ValueError, KeyError, AttributeError, RecursionError):
        return None
    return fields if is_ours else None


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise UserError(f"{folder} is not a saved model: it has no {MANIFEST}.")
    try:
        fields = json.loads(path.read_bytes())
        version = fields["format_version"]
        if version > FORMAT_VERSION:
            raise UserError(
                f"{folder} has format version {version}, and this FactZoo reads up to {FORMAT_VERSION}. "
                "Upgrade FactZoo."
            )
        return Manifest(**migrated(fields))
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(folder, f"{MANIFEST} has a bad {'.'.join(map(str, first['loc']))}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise damaged(folder, f"{MANIFEST} cannot be read") from None


class DamagedModel(UserError):
    """The fault is the model's, not the input's."""


def damaged(folder: Path, problem: str) -> DamagedModel:
    return DamagedModel(f"The model in {folder} is damaged: {problem}. Copy it again, or train it again.")
