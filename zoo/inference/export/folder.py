"""The folder that an export of any format goes into."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zoo.errors import UserError
from zoo.files import exclusive, settled
from zoo.saving.own_files import IsOurs, replacing_own_files

DESCRIPTION = "export.json"
_SAVED_MODEL_FILES = re.compile(
    r"(export|tokenizer)\.json|(saved_model|fingerprint)\.pb|variables/variables\.(index|data-\d+-of-\d+)"
)


@contextmanager
def export_folder(folder: Path, overwrite: bool) -> Iterator[Path]:
    """Yield a draft, which must get a DESCRIPTION. Only an earlier export is ever replaced."""
    folder.resolve().parent.mkdir(parents=True, exist_ok=True)
    with exclusive(folder):
        _check_target(settled(folder), overwrite)
        with replacing_own_files(folder, _export_files, private=False) as draft:
            yield draft


def _is_export(folder: Path) -> bool:
    try:
        keys = json.loads((folder / DESCRIPTION).read_bytes()).keys()
    except (OSError, ValueError, AttributeError, RecursionError):
        return False
    return "factzoo" in keys and bool(keys & {"signatures", "format"})


def _export_files(folder: Path) -> IsOurs:
    """For an export without a receipt, as those of 0.1.0 are."""
    is_export = _is_export(folder)
    return lambda path: is_export and bool(_SAVED_MODEL_FILES.fullmatch(path.relative_to(folder).as_posix()))


def _check_target(folder: Path, overwrite: bool) -> None:
    if _is_export(folder):
        if not overwrite:
            raise UserError(f"{folder} already holds an export. Choose another --output, or add --overwrite.")
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} exists and is not an export. Choose a new folder for --output.")
