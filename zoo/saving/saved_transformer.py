"""A fine-tuned transformer among a saved model's networks."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zoo.files import fingerprint
from zoo.saving.manifest import probe_name, weights_name
from zoo.saving.saved_model import SavedModel


@dataclass(frozen=True)
class SavedTransformer:
    """A fine-tuned network of a saved model, as the runtime's `ModelSource`."""

    saved: SavedModel
    network: str

    @property
    def name(self) -> str:
        return f"{self.saved.folder.name} ({self.network})"

    @property
    def tokenizer_file(self) -> Path:
        return self.saved.file(tokenizer_name(self.network))

    @property
    def max_length(self) -> int:
        return self.saved.detail(f"{self.network}_max_length")

    @property
    def fingerprint(self) -> str:
        manifest = self.saved.manifest
        # With the probe, so that a compiled model from the cache has always passed it.
        files = [
            manifest.files.get(name(self.network)) for name in (weights_name, tokenizer_name, probe_name)
        ]
        return fingerprint(files, manifest.networks[self.network].config, self.max_length)

    @property
    def encoder(self) -> dict[str, Any]:
        return self.saved.manifest.networks[self.network].config["encoder"]

    @property
    def labels(self) -> tuple[str, ...]:
        """Its classes; a ranker has none. A stance model's stages each record their own."""
        stage = self.saved.manifest.details.get(self.network)
        return tuple(stage["labels"]) if isinstance(stage, dict) else self.saved.manifest.labels

    @property
    def outputs(self) -> int:
        return len(self.labels) or 1

    @property
    def weights_file(self) -> Path:
        return self.saved.file(weights_name(self.network))

    def classifier_config(self, num_classes: int) -> dict[str, Any]:
        """The arguments of `build_transformer` for this network with that many classes."""
        return self.saved.manifest.networks[self.network].config | {"num_classes": num_classes}

    def build(self) -> Any:
        return self.saved.network(self.network)


def tokenizer_name(network: str) -> str:
    return f"{network}.tokenizer.json"
