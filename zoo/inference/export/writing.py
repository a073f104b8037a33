"""Writing a model's graph as a SavedModel folder."""

import json
import os
from pathlib import Path
from typing import Any

from zoo.errors import UserError
from zoo.inference.export.folder import DESCRIPTION, export_folder
from zoo.inference.export.graph import Builder, Graph
from zoo.inference.predictor import Predictor
from zoo.version import VERSION

OTHERWISE = "`factzoo serve` and `zoo.load` run it."


def write_saved_model(predictor: Predictor, build: Builder, folder: Path, overwrite: bool) -> dict[str, Any]:
    """Write the graph that `build` makes into `folder`, and give the description that is saved with it."""
    if os.environ["KERAS_BACKEND"] != "tensorflow":
        raise UserError("A SavedModel is TensorFlow's format. Export with KERAS_BACKEND=tensorflow.")
    with export_folder(folder, overwrite) as draft:
        graph = Graph(draft)
        build(graph)
        graph.save()
        signature = next(iter(graph.signatures.values()))
        description = {
            "factzoo": VERSION,
            "family": predictor.family,
            "signatures": list(graph.signatures),
            "inputs": {spec.name: _spec(spec) for spec in signature.structured_input_signature[0]},
            "outputs": {name: _spec(output) for name, output in signature.structured_outputs.items()},
            "labels": getattr(predictor, "labels", ()),
            "needs_tensorflow_text": False,
        } | graph.details
        (draft / DESCRIPTION).write_text(json.dumps(description, indent=1) + "\n", encoding="utf-8")
    return description


def _spec(tensor: Any) -> dict[str, Any]:
    return {"type": tensor.dtype.name, "shape": tensor.shape.as_list()}


def refusal(reason: str) -> UserError:
    return UserError(f"This model cannot be exported: {reason}. {OTHERWISE}")
