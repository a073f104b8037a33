"""What a model was made from, in names that say nothing of the machine that it was made on."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from zoo.files import checksum
from zoo.saving.manifest import MANIFEST, Origin, manifest_fields, read_manifest

# More training files than this in one folder are a corpus, which goes by the folder's name.
MOST_FILES_OF_A_FOLDER = 6
_SNAPSHOT = re.compile(r"/models--(?P<repository>[^/]+)/snapshots/(?P<commit>[^/]+)/[^/]+$")
_LOCAL_PATH = re.compile(r"\s*([/\\]|(~\w*|\.\.|[A-Za-z]:)[/\\])")
# One entry of `a.csv,b.csv:0.15`. The comma in `Lovelace, Ada/a.csv` ends none, as it follows no suffix.
_LISTED_FILE = re.compile(r"(.+?(?:[.:=]\w+\s*(?=,)|(?=,\s*[/~])|$)),?", re.DOTALL)
# A class may look like a path, as Freebase's relations do: /people/person/nationality.
_HOLD_LABELS = ("labels", "LABEL_MAP")


def public_data(data: Mapping[str, str]) -> dict[str, str]:
    """A manifest's data without the folders' names, such as a user's, unless they tell two files apart."""
    files = Counter(PurePosixPath(name).name for name in data)
    folders = Counter(PurePosixPath(name).parent for name in data)

    def shown(path: PurePosixPath) -> str:
        is_corpus = folders[path.parent] > MOST_FILES_OF_A_FOLDER
        return str(path) if is_corpus or files[path.name] > 1 else path.name

    return {shown(PurePosixPath(name)): digest for name, digest in data.items()}


def origins_of(paths: Iterable[Path]) -> tuple[Origin, ...]:
    """The checkpoints and saved models among a run's files, each saved one followed by its own origins."""
    found: list[Origin] = []
    for path in filter(Path.is_file, map(_absolute, paths)):
        if (path.name == MANIFEST or path.suffix == ".h5") and manifest_fields(path.parent):
            found += [_origin(path, trained_here=True), *read_manifest(path.parent).origins]
        elif path.suffix == ".safetensors":
            found.append(_origin(path, trained_here=False))
    return tuple(dict.fromkeys(found))


def origins_in_hub_cache(data: Mapping[str, str]) -> tuple[Origin, ...]:
    """For a model that recorded only its checkpoint's checksum, by which the hub's cache names a file."""
    from huggingface_hub.constants import HF_HUB_CACHE

    digests = [digest for name, digest in data.items() if name.endswith(".safetensors")]
    cached = {path.resolve().name: path for path in Path(HF_HUB_CACHE).glob("*/snapshots/*/*.safetensors")}
    return origins_of(cached[digest] for digest in digests if digest in cached)


def without_local_paths(value: Any, data_folder: Path) -> Any:
    """A JSON-like value in which each path is one within the data folder, or else only a file's name."""
    if isinstance(value, Mapping):
        items = (
            item if key in _HOLD_LABELS else without_local_paths(item, data_folder)
            for key, item in value.items()
        )
        return dict(zip(_public_paths(list(value), data_folder), items, strict=True))
    if isinstance(value, str):
        listed = _LISTED_FILE.findall(value)
        return ",".join(_public_paths(listed, data_folder)) if any(map(_LOCAL_PATH.match, listed)) else value
    if not isinstance(value, list | tuple):
        return value
    if all(isinstance(item, str) for item in value):
        return _public_paths(value, data_folder)
    return [without_local_paths(item, data_folder) for item in value]


def _public_paths(names: Sequence[str], data_folder: Path) -> list[str]:
    """Two files of one name keep their folders' names too, or they would become one."""
    root = _absolute(data_folder)
    counts = Counter(PureWindowsPath(name).name for name in set(names))

    def public(name: str) -> str:
        if not _LOCAL_PATH.match(name):
            return name
        if (path := Path(name.strip()).expanduser()).is_relative_to(root):
            return path.relative_to(root).as_posix()
        given = PureWindowsPath(name.strip())
        return f"{given.parent.name}/{given.name}".lstrip("/") if counts[given.name] > 1 else given.name

    return list(map(public, names))


def _origin(path: Path, trained_here: bool) -> Origin:
    snapshot = _SNAPSHOT.search(path.as_posix())
    return Origin(
        name=snapshot["repository"].replace("--", "/") if snapshot else path.parent.name,
        revision=snapshot["commit"] if snapshot else None,
        sha256=checksum(path),
        trained_here=trained_here,
    )


def _absolute(path: Path) -> Path:
    """Links are not followed: in the hub's cache they lead to files without names."""
    return Path(os.path.abspath(path.expanduser()))  # noqa: PTH100
