"""Fetching a data set into DATA_DIR. No file is placed until the whole set has arrived and been unpacked."""

import itertools
import json
import logging
import shutil
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import pooch
import requests

from zoo.data.datasets import DATASETS, Download, File
from zoo.errors import UserError, suggestion
from zoo.files import checksum, exclusive, replacing_file
from zoo.progress import log, progress

CHUNK_BYTES = 1 << 16
NAMES_SHOWN = 3


def dataset_name(typed: str) -> str:
    """The name in DATASETS, whatever the letter case and hyphens."""
    spellings = {name.replace("-", ""): name for name in DATASETS}
    if known := spellings.get(typed.casefold().replace("-", "")):
        return known
    raise UserError(
        f"There is no data set called {typed}.{suggestion(typed, DATASETS)} "
        f"The names are {', '.join(DATASETS)}."
    )


def download_dataset(name: str, data_folder: Path, overwrite: bool = False) -> list[Path]:
    """Put the set's files in place, and give those that had to be written."""
    name = dataset_name(name)
    dataset = DATASETS[name]
    folder = data_folder / dataset.folder
    # The work folder outlives a failure, so that a second try does not fetch a whole archive again.
    work, receipt = folder / f".{name}.download", folder / f".{name}.checksums.json"
    folder.mkdir(parents=True, exist_ok=True)
    with exclusive(work):
        recorded = _read_receipt(receipt)
        present = {
            file.path: checksum(folder / file.path)
            for download in dataset.downloads
            for file in download.files
            if (folder / file.path).exists()
        }
        lacking = [
            download
            for download in dataset.downloads
            if any(present.get(file.path) != recorded.get(file.path, "") for file in download.files)
        ]
        if not lacking:
            shutil.rmtree(work, ignore_errors=True)
            return []
        unpacked = work / "unpacked"
        try:
            fresh: dict[str, str] = {}
            for download in lacking:
                fresh |= _unpack(_fetch(download, work), download, unpacked)
            changed = [path for path in fresh if present.get(path) != fresh[path]]
            if not overwrite and (conflicts := [path for path in changed if path in present]):
                raise _conflict(name, folder, conflicts)
            for path in changed:
                with replacing_file(folder / path, private=False) as draft:
                    shutil.move(unpacked / path, draft)
        finally:
            shutil.rmtree(unpacked, ignore_errors=True)
        with replacing_file(receipt, private=False) as draft:
            draft.write_text(json.dumps(recorded | fresh, indent=1), encoding="utf-8")
        shutil.rmtree(work)
    return [folder / path for path in changed]


def _read_receipt(path: Path) -> dict[str, str]:
    """The checksums of what earlier runs placed. Without them, the set is fetched again and compared."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def _fetch(download: Download, work: Path) -> Path:
    pooch.get_logger().setLevel(logging.WARNING)
    downloader = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), chunk_size=CHUNK_BYTES)
    if not (work / download.name).exists():
        log.info("Fetching %s", download.url)
    try:
        return Path(pooch.retrieve(download.url, download.sha256, download.name, work, downloader=downloader))
    except requests.RequestException as error:
        reason = "the connection failed or broke off"
        if isinstance(error, requests.HTTPError) and error.response is not None:
            reason = f"the server answered with status {error.response.status_code}"
        raise UserError(
            f"Cannot fetch {download.url}: {reason}. Run the same command to try again; or fetch the file "
            f"another way, save it as {work / download.name}, and then run it."
        ) from None
    except ValueError:
        raise UserError(
            f"{download.url} does not have the expected checksum, so it was discarded. Try again. If that "
            "fails too, its makers have changed it: docs/data.md shows where to unpack it yourself."
        ) from None


def _unpack(archive: Path, download: Download, folder: Path) -> dict[str, str]:
    """Write the files that the table lists and give their checksums. No name in an archive becomes a path."""
    checksums = {}
    with progress(f"Unpacking {download.name}", len(download.files)) as advance:
        for file in download.files:
            path = folder / file.path
            path.parent.mkdir(parents=True, exist_ok=True)
            with _open(archive, file) as source, path.open("wb") as target:
                if file.lines:
                    target.writelines(itertools.islice(source, file.lines))
                else:
                    shutil.copyfileobj(source, target)
            checksums[file.path] = checksum(path)
            advance(1)
    return checksums


@contextmanager
def _open(archive: Path, file: File) -> Iterator[IO[bytes]]:
    try:
        if file.member is None:
            with archive.open("rb") as whole:
                yield whole
        elif archive.suffix == ".zip":
            with zipfile.ZipFile(archive) as zipped, zipped.open(file.member) as member:
                yield member
        else:
            with tarfile.open(archive) as tar:
                if not tar.getmember(file.member).isfile() or not (stream := tar.extractfile(file.member)):
                    raise KeyError(file.member)
                yield stream
    except (KeyError, EOFError, zipfile.BadZipFile, tarfile.TarError, zlib.error):
        raise UserError(
            f"{archive} has no readable {file.member}. docs/data.md shows where to unpack it yourself."
        ) from None


def _conflict(name: str, folder: Path, paths: list[str]) -> UserError:
    more = f" and {len(paths) - NAMES_SHOWN} more" if len(paths) > NAMES_SHOWN else ""
    return UserError(
        f"{folder} already holds files that differ from the official ones: {', '.join(paths[:NAMES_SHOWN])}"
        f"{more}. Nothing was changed. Move them away and run the same command, or replace them with "
        f"`factzoo download {name} --overwrite`. The download is kept until then."
    )
