"""The saved models in SAVE_FOLDER, as their manifests describe them. No weights are read."""

from dataclasses import dataclass
from pathlib import Path

from zoo.errors import UserError
from zoo.progress import log
from zoo.saving.manifest import MANIFEST, Manifest, damaged, read_manifest


@dataclass(frozen=True)
class ModelSummary:
    folder: Path
    manifest: Manifest
    size: int
    """The bytes that prediction needs."""

    @property
    def architectures(self) -> str:
        return ", ".join(dict.fromkeys(each.architecture for each in self.manifest.networks.values()))


def saved_models(save_folder: Path) -> list[ModelSummary]:
    """By name. One that cannot be used is reported and left out."""
    found = []
    for path in sorted(save_folder.glob(f"[!.]*/{MANIFEST}")):
        try:
            found.append(_describe(path.parent))
        except (UserError, OSError) as error:
            log.warning("Left out: %s", error)
    return found


def _describe(folder: Path) -> ModelSummary:
    manifest = read_manifest(folder)
    for name in manifest.files:
        if not (folder / name).is_file():
            raise damaged(folder, f"{name} is missing")
    return ModelSummary(folder, manifest, sum((folder / name).stat().st_size for name in manifest.files))
