"""What a model was made from, in names that say nothing of the machine that it was made on."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from zoo.files import checksum
from zoo.saving.manifest import MANIFEST, Origin, manifest_fields, read_manifest

# More training files than this in one folder are a corpus, which goes by the folder's name.
MOST_FILES_OF_A_FOLDER = 6
_SNAPSHOT = re.compile(r"/models--(?P<repository>[^/]+)/snapshots/(?P<commit>[^/]+)/[^/]+$")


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
        return {
            without_local_paths(key, data_folder): without_local_paths(item, data_folder)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [without_local_paths(item, data_folder) for item in value]
    if not isinstance(value, str) or not re.match(r"[/\\]|(~\w*|\.\.|[A-Za-z]:)[/\\]", value):
        return value
    path, root = Path(value).expanduser(), _absolute(data_folder)
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else PureWindowsPath(value).name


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
