"""Merging and validating settings."""

import dataclasses
import typing
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from zoo.errors import UserError, suggestion
from zoo.settings.common import SAMPLE_VECTORS, CommonSettings
from zoo.settings.fever import FeverSettings
from zoo.settings.lorem import LoremSettings
from zoo.settings.nli import NliSettings
from zoo.settings.parsing import Given, parse_assignment, parse_file
from zoo.settings.section import Section
from zoo.settings.stance import StanceSettings
from zoo.settings.verify import VerifySettings

SAMPLE_FOLDER = Path(__file__).parent.parent / "sample"
DEFAULT_FILE = Path("var.py")
# What `--sample` changes: where the data is, and whatever else the bundled data is too small for.
SAMPLE_SETTINGS: dict[str, Any] = {
    "DATA_DIR": str(SAMPLE_FOLDER),
    "EMBEDDING_PATH": SAMPLE_VECTORS,
    "LOREM_VECTORS": SAMPLE_VECTORS,
    "LOREM_CONSISTENT_VECTORS": None,
    "LOREM_UNITS": 32,
    "NLI_VECTORS": SAMPLE_VECTORS,
    "NLI_HIDDEN_SIZE": 32,
    "NLI_PATIENCE": 40,
}


@dataclasses.dataclass(frozen=True)
class Settings:
    common: CommonSettings
    stance: StanceSettings
    nli: NliSettings
    verify: VerifySettings
    fever: FeverSettings
    lorem: LoremSettings

    def values(self, *sections: str) -> dict[str, Any]:
        """The settings of these sections, or of all, as JSON-like values by name."""
        dumps = (getattr(self, section).model_dump(mode="json") for section in sections or SECTIONS)
        return {name: value for dump in dumps for name, value in dump.items()}

    def replace(self, **changes: Any) -> "Settings":
        kept = {
            name: value
            for s in SECTIONS
            for name, value in getattr(self, s).model_dump(exclude_unset=True).items()
        }
        return load_settings(flags=kept | changes)


SECTIONS: dict[str, type[Section]] = typing.get_type_hints(Settings)
FIELDS = {name: field for section in SECTIONS.values() for name, field in section.model_fields.items()}


def load_settings(
    file: Path | None = None,
    assignments: Iterable[str] = (),
    flags: Mapping[str, Any] | None = None,
    sample: Mapping[str, Any] | None = None,
) -> Settings:
    """The defaults, overridden in turn by `file`, `sample`, `NAME=VALUE` assignments and `flags`."""
    layers = [
        parse_file(file).items() if file else (),
        ((name, Given(value, "--sample")) for name, value in (sample or {}).items()),
        map(parse_assignment, assignments),
        ((name, Given(value, "")) for name, value in (flags or {}).items()),
    ]
    given: dict[str, Given] = {}
    for layer in layers:
        for name, entry in layer:
            if name.upper() not in FIELDS:
                raise UserError(f"{_at(entry)}there is no setting called {name}.{suggestion(name, FIELDS)}")
            given[name.upper()] = entry
    sections: dict[str, Any] = {name: _validate(section, given) for name, section in SECTIONS.items()}
    return Settings(**sections)


def default_file() -> Path | None:
    return DEFAULT_FILE if DEFAULT_FILE.is_file() else None


def program_settings(overrides: Mapping[str, Any]) -> Settings:
    """What a command in this folder would use, so that Python and the command line give the same answers."""
    return load_settings(default_file(), flags=overrides)


def _validate(section: type[Section], given: dict[str, Given]) -> Section:
    values = {
        name: _as_typed(name, entry.value) for name, entry in given.items() if name in section.model_fields
    }
    try:
        return section(**values)
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
        if not first["loc"]:
            raise UserError(f"Contradictory settings: {problem}.") from None
        name = str(first["loc"][0])
        raise UserError(f"{_at(given[name])}{name} = {given[name].value!r}: {problem}.") from None


def _as_typed(name: str, value: Any) -> Any:
    """Accept what people type: `a,b` for a list, and a choice in any letter case."""
    if isinstance(value, Path):
        return str(value)
    if not isinstance(value, str):
        return value
    annotation = FIELDS[name].annotation
    for kind in (annotation, *typing.get_args(annotation)):
        if typing.get_origin(kind) is tuple:
            return [part.strip() for part in value.split(",") if part.strip()]
        if typing.get_origin(kind) is typing.Literal:
            return {str(choice).casefold(): choice for choice in typing.get_args(kind)}.get(
                value.casefold(), value
            )
    return value


def _at(entry: Given) -> str:
    return f"{entry.where}: " if entry.where else ""
