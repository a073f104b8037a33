"""A saved model to pass on: what prediction needs, without the log, the curves or this machine's paths."""

import json
import shutil
from pathlib import Path
from typing import Any

from zoo.inference.export.folder import DESCRIPTION, export_folder
from zoo.saving.manifest import FORMAT_VERSION, MANIFEST, Manifest
from zoo.saving.model_card import FOLDER, can_train_again, model_card, training_command
from zoo.saving.provenance import origins_in_hub_cache, public_data, without_local_paths
from zoo.saving.saved_model import SavedModel
from zoo.settings import SAMPLE_FOLDER, load_settings
from zoo.settings.effect import without_effect
from zoo.settings.loading import FIELDS, FOLDERS
from zoo.settings.rendering import render_settings
from zoo.version import VERSION

USAGE = (
    "```python\nimport zoo\n",
    'model = zoo.load("OWNER/NAME")  # This repository on the hub, or this folder.\n```',
)


def write_shared_copy(saved: SavedModel, folder: Path, overwrite: bool) -> dict[str, Any]:
    manifest = public_manifest(saved.manifest)
    description = {
        "factzoo": VERSION,
        "format": "factzoo",
        "family": manifest.family,
        "labels": manifest.labels,
    }
    with export_folder(folder, overwrite) as draft:
        for name in manifest.files:
            shutil.copyfile(saved.file(name), draft / name)
        card = model_card(manifest, folder.resolve().name, USAGE, write_recipe(draft, saved.manifest))
        (draft / "README.md").write_text(card, encoding="utf-8")
        (draft / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")
        (draft / DESCRIPTION).write_text(json.dumps(description, indent=1) + "\n", encoding="utf-8")
    return description


def public_manifest(manifest: Manifest) -> Manifest:
    data_folder = Path(manifest.settings.get("DATA_DIR", "data"))
    settings = {name: value for name, value in manifest.settings.items() if name not in FOLDERS}
    return manifest.model_copy(
        update={
            "format_version": FORMAT_VERSION,  # Reading has migrated it.
            "settings": without_local_paths(settings, data_folder),
            "details": without_local_paths(manifest.details, data_folder),
            "data": public_data(manifest.data),
            "origins": manifest.origins or origins_in_hub_cache(manifest.data),
        }
    )


def write_recipe(draft: Path, manifest: Manifest) -> list[str]:
    """Write a `var.py` that trains it again in its reader's own folders, and give the card's lines."""
    if not can_train_again(manifest):
        return []
    public = public_manifest(manifest)
    settings = load_settings(flags={name: value for name, value in public.settings.items() if name in FIELDS})
    settings = settings.without(without_effect(settings))
    recipe = render_settings(settings, "common", manifest.family, leave_out=FOLDERS)
    (draft / "var.py").write_text(recipe, encoding="utf-8")
    is_sample = manifest.settings.get("DATA_DIR") == str(SAMPLE_FOLDER)
    command = training_command(public, FOLDER, ["--sample"] * is_sample)
    return [f"With the training data in `DATA_DIR`, and this folder as {FOLDER}:", "", command]
