"""Putting a saved model's folder together."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zoo.files import checksum
from zoo.saving.manifest import (
    FORMAT_VERSION,
    MANIFEST,
    Manifest,
    Network,
    Origin,
    manifest_fields,
    probe_name,
    weights_name,
)
from zoo.saving.model_card import is_unedited_card_of_0_1, local_card
from zoo.saving.own_files import IsOurs
from zoo.settings import Settings
from zoo.settings.rendering import render_settings

if TYPE_CHECKING:
    import keras

HEADER_BYTES = 1_000_000
_RUN_FILES = re.compile(
    r"manifest\.json|var\.py|training\.log|history\.json|learning_curves\.png|(relatedness_)?confusion\.png"
    r"|tensorboard/[^/]+/events\.out\.tfevents\.[^/]+"
)


@dataclass
class Draft:
    """A model being saved. A family adds its networks, files, details and metrics."""

    folder: Path
    kind: str
    labels: tuple[str, ...]
    details: dict[str, Any] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    networks: dict[str, Network] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)
    origins: tuple[Origin, ...] = ()
    """From `provenance.origins_of`."""

    def file(self, name: str) -> Path:
        """Where to write a file that prediction needs."""
        self.files.append(name)
        return self.folder / name

    def add_network(self, name: str, architecture: str, config: dict[str, Any], model: "keras.Model") -> None:
        """Save the weights and a probe of a model that `catalog.build(architecture, config)` made."""
        from zoo.saving.probes import write_probe

        # Keras saves a compiled model's optimiser with its weights, which would triple the file.
        model.compile(optimizer=None)
        path = self.file(weights_name(name))
        # HDF5 crashes on a full disk, so the space is claimed first.
        path.write_bytes(bytes(4 * model.count_params() + HEADER_BYTES))
        model.save_weights(path)
        write_probe(self.file(probe_name(name)), model, config)
        self.networks[name] = Network(architecture=architecture, config=config)

    def finish(self, settings: Settings, data: dict[str, str], target: Path) -> None:
        """Write the manifest, the copy of the settings and the model card. `target` is where it will be."""
        family = settings.common.FAMILY
        manifest = Manifest(
            format_version=FORMAT_VERSION,
            family=family,
            kind=self.kind,
            labels=self.labels,
            networks=self.networks,
            details=self.details,
            files={name: checksum(self.folder / name) for name in self.files},
            settings=settings.values("common", family),
            seed=settings.common.SEED,
            data=data,
            metrics=self.metrics,
            origins=self.origins,
        )
        (self.folder / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")
        (self.folder / "var.py").write_text(render_settings(settings, "common", family), encoding="utf-8")
        (self.folder / "README.md").write_text(local_card(manifest, target), encoding="utf-8")


def model_files(folder: Path) -> IsOurs:
    """A test for the files that training wrote, for a folder from 0.1.0, which has no receipt."""
    fields = manifest_fields(folder)
    if fields is None:
        return lambda path: False

    def is_ours(path: Path) -> bool:
        name = path.relative_to(folder).as_posix()
        if name == "README.md":  # A model card is made to be added to.
            return is_unedited_card_of_0_1(path.read_text(encoding="utf-8", errors="replace"))
        return name in fields.get("files", ()) or bool(_RUN_FILES.fullmatch(name))

    return is_ours
