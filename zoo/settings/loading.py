"""Merging and validating settings."""

import dataclasses
import difflib
import itertools
import re
import typing
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from zoo import limits
from zoo.errors import UserError, suggestion
from zoo.progress import log
from zoo.settings.common import SAMPLE_VECTORS, CommonSettings
from zoo.settings.fever import FeverSettings
from zoo.settings.lorem import LoremSettings
from zoo.settings.nli import NliSettings
from zoo.settings.parsing import Given, Source, parse_assignment, parse_file
from zoo.settings.schedule import ScheduleSettings, confined_to_family, schedule_of
from zoo.settings.section import Section
from zoo.settings.stance import StanceSettings
from zoo.settings.verify import VerifySettings

SAMPLE_FOLDER = Path(__file__).parent.parent / "sample"
DEFAULT_FILE = Path("var.py")
FOLDERS = ("DATA_DIR", "SAVE_FOLDER", "PICKLE_SAVE_FOLDER")
# A file is ours if it has the heading that `factzoo init` writes, or a name that is ours alone.
_HEADING, _OWN_PREFIXES = "FactZoo's settings", ("VERIFY_", "NLI_", "LOREM_", "CHECKPOINT_LABELS")
# What `--sample` changes: where the data is, and unless the user has chosen them, sizes too large for it.
SAMPLE_SIZES = {"LOREM_UNITS": 32, "NLI_HIDDEN_SIZE": 32, "NLI_PATIENCE": 40}
SAMPLE_SETTINGS: dict[str, Any] = {
    "DATA_DIR": str(SAMPLE_FOLDER),
    "EMBEDDING_PATH": SAMPLE_VECTORS,
    "LOREM_VECTORS": SAMPLE_VECTORS,
    "LOREM_CONSISTENT_VECTORS": None,
    "NLI_VECTORS": SAMPLE_VECTORS,
    **SAMPLE_SIZES,
}


@dataclasses.dataclass(frozen=True)
class Settings:
    common: CommonSettings
    stance: StanceSettings
    nli: NliSettings
    verify: VerifySettings
    fever: FeverSettings
    lorem: LoremSettings
    schedule: ScheduleSettings
    given: Mapping[str, Given] = dataclasses.field(default_factory=dict, compare=False, repr=False)
    """Each setting that is not left to its default, and where it came from."""

    def values(self, *sections: str) -> dict[str, Any]:
        """The settings of these sections, or of all, as JSON-like values by name."""
        dumps = (getattr(self, section).model_dump(mode="json") for section in sections or SECTIONS)
        return {name: value for dump in dumps for name, value in dump.items()}

    def value(self, name: str) -> Any:
        return next(getattr(getattr(self, s), name) for s in SECTIONS if name in SECTIONS[s].model_fields)

    def replace(self, **changes: Any) -> "Settings":
        return _merge(self.given.items(), _layer(changes, "", "flag"))

    def overridden(self, values: Mapping[str, Any], where: str) -> "Settings":
        """`replace` for values that the user chose, which must then take effect as `--set` must."""
        return _merge(self.given.items(), _layer(values, where, "command"))

    def without(self, names: Collection[str]) -> "Settings":
        """With these back at their defaults."""
        return _merge((name, entry) for name, entry in self.given.items() if name not in names)


SECTIONS: dict[str, type[Section]] = {
    name: section for name, section in typing.get_type_hints(Settings).items() if name != "given"
}
FIELDS = {name: field for section in SECTIONS.values() for name, field in section.model_fields.items()}

Layer = Iterable[tuple[str, Given]]


def load_settings(
    file: Path | None = None,
    assignments: Iterable[str] = (),
    flags: Mapping[str, Any] | None = None,
    sample: Mapping[str, Any] | None = None,
    inherited: Layer = (),
) -> Settings:
    """The defaults, overridden in turn by `inherited`, `file`, `sample`, `NAME=VALUE` and `flags`."""
    in_file = confined_to_family(parse_file(file, _source(file))) if file else {}
    chosen = {
        name for name in SAMPLE_SIZES if name in in_file and in_file[name].value != FIELDS[name].default
    }
    for_sample = {name: value for name, value in (sample or {}).items() if name not in chosen}
    return _merge(
        inherited,
        in_file.items(),
        _layer(for_sample, "--sample", "flag"),
        map(parse_assignment, assignments),
        _layer(flags or {}, "", "flag"),
    )


def command_settings(
    file: str | Path | None = None, assignments: Iterable[str] = (), sample: bool = False, **flags: Any
) -> Settings:
    """What a command would use: `file` or else `./var.py`, then `--sample`, each `--set`, and `flags`."""
    file = Path(file).expanduser() if file else None
    given = {name: value for name, value in flags.items() if value is not None}
    for_sample = SAMPLE_SETTINGS if sample else None
    return load_settings(file or default_file(), assignments, given, for_sample, inherited_folders(file))


def call_settings(keywords: Mapping[str, Any], settings: Settings | None) -> Settings:
    """For a function that does all that a command does, and so answers for the `--set` in its `settings`."""
    return settings.overridden(keywords, "") if settings else program_settings(keywords)


def default_file() -> Path | None:
    return DEFAULT_FILE if DEFAULT_FILE.is_file() else None


def inherited_folders(file: Path | None) -> Layer:
    """What `./var.py` gives a recipe: where things are on this machine. The rest would change its result."""
    if not file or _source(file) != "recipe":
        return ()
    try:
        given = _working_folder_settings().given
    except UserError as error:
        log.warning("%s is left aside. %s", DEFAULT_FILE, error)
        return ()
    return [(name, given[name]) for name in FOLDERS if name in given]


def program_settings(keywords: Mapping[str, Any], settings: Settings | None = None) -> Settings:
    """`keywords` over `settings`, or else over what a command in this folder would use."""
    if settings is None:
        return _merge(_working_folder_settings().given.items(), _layer(keywords, "", "command"))
    # Whoever made `settings` has checked those, perhaps for other uses than this caller's.
    kept = [(name, dataclasses.replace(entry, source="flag")) for name, entry in settings.given.items()]
    return _merge(kept, _layer(keywords, "", "command"))


def _working_folder_settings() -> Settings:
    """Those of `./var.py`, unless that is another program's module of the same name."""
    try:
        return load_settings(default_file())
    except UserError as error:
        with DEFAULT_FILE.open("rb") as stream:
            start = stream.read(limits.SETTINGS_BYTES).decode("utf-8-sig", errors="replace")
        names = re.findall(r"^(\w+)\s*=", start.upper(), re.MULTILINE)
        own = [name for name in FIELDS if name.startswith(_OWN_PREFIXES)]
        if _HEADING in start or any(difflib.get_close_matches(name, own, 1, cutoff=0.9) for name in names):
            raise
        if FIELDS.keys() & set(names):
            log.warning("%s is taken for another program's, and left aside. %s", DEFAULT_FILE, error)
    except OSError as error:
        log.warning("%s cannot be read, and is left aside: %s.", DEFAULT_FILE, error.strerror)
    return load_settings()


def _source(file: Path) -> Source:
    if all((file.parent / name).is_file() for name in ("manifest.json", "training.log")):
        return "record"
    return "shared" if file.resolve() == DEFAULT_FILE.resolve() else "recipe"


def _layer(values: Mapping[str, Any], where: str, source: Source) -> Layer:
    return ((name, Given(value, where, source)) for name, value in values.items())


def _merge(*layers: Layer) -> Settings:
    given: dict[str, Given] = {}
    for name, entry in itertools.chain(*layers):
        if name.upper() not in FIELDS:
            raise UserError(f"{entry.at}there is no setting called {name}.{suggestion(name, FIELDS)}")
        given.pop(name.upper(), None)  # So that the order tells which of two names was set last.
        given[name.upper()] = entry
    sections: dict[str, Any] = {name: _validate(section, given) for name, section in SECTIONS.items()}
    common = sections["common"]
    values = dict(common) | dict(sections["schedule"])
    schedule = {plain: name and values[name] for plain, name in schedule_of(common.FAMILY, given).items()}
    return Settings(**sections | {"common": common.model_copy(update=schedule)}, given=given)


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
        raise UserError(f"{given[name].at}{name} = {given[name].value!r}: {problem}.") from None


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
