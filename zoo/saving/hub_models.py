"""A repository on the Hugging Face hub, which holds either a checkpoint or one of our saved models."""

import re
from pathlib import Path

from zoo.progress import log
from zoo.saving.checkpoint import Checkpoint, open_checkpoint
from zoo.saving.checkpoint_files import NotOnHub, hub_errors, in_hub_cache
from zoo.saving.manifest import MANIFEST, manifest_fields, read_manifest
from zoo.saving.saved_model import SavedModel, open_saved_model


def open_from_hub(hub_id: re.Match[str], default_revision: str | None) -> SavedModel | Checkpoint:
    """For a match of `HUB_ID`. The network is used only if no complete copy is on disk."""
    repository, revision = hub_id["repository"], hub_id["revision"] or default_revision
    if folder := in_hub_cache(repository, revision, _saved_model_files):
        return open_saved_model(folder)
    try:
        return open_checkpoint(hub_id[0], revision)
    except NotOnHub:
        if not (folder := _download(repository, revision)):
            raise
    return open_saved_model(folder)


def _saved_model_files(folder: Path) -> list[Path]:
    """Those of a complete snapshot; none of any other."""
    names = read_manifest(folder).files if manifest_fields(folder) else ()
    paths = [folder / name for name in names]
    return paths if all(map(Path.is_file, paths)) else []


def _download(repository: str, revision: str | None) -> Path | None:
    """Only the files that the manifest lists, whose checksums opening then verifies."""
    from huggingface_hub import hf_hub_download

    with hub_errors(repository, revision):
        folder = Path(hf_hub_download(repository, MANIFEST, revision=revision)).parent
        if not manifest_fields(folder):
            return None
        names = read_manifest(folder).files
        log.info("Downloading %s. This happens once.", repository)
        for name in names:
            hf_hub_download(repository, name, revision=folder.name)  # By its commit, as a branch may move.
    return folder
