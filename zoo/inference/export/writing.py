"""Writing a model's graph as a SavedModel folder."""

import json
import os
import re
from pathlib import Path
from typing import Any

from zoo.errors import UserError
from zoo.files import exclusive, settled
from zoo.inference.export.graph import Builder, Graph
from zoo.inference.predictor import Predictor
from zoo.saving.own_files import IsOurs, replacing_own_files
from zoo.version import VERSION

DESCRIPTION = "export.json"
_EXPORT_FILES = re.compile(
    r"(export|tokenizer)\.json|(saved_model|fingerprint)\.pb|variables/variables\.(index|data-\d+-of-\d+)"
)
OTHERWISE = "`factzoo serve` and `zoo.load` run it."


def write_saved_model(predictor: Predictor, build: Builder, folder: Path, overwrite: bool) -> dict[str, Any]:
    """Write the graph that `build` makes into `folder`, and give the description that is saved with it."""
    if os.environ["KERAS_BACKEND"] != "tensorflow":
        raise UserError("A SavedModel is TensorFlow's format. Export with KERAS_BACKEND=tensorflow.")
    folder.resolve().parent.mkdir(parents=True, exist_ok=True)
    with exclusive(folder):
        _check_target(settled(folder), overwrite)
        with replacing_own_files(folder, _export_files, private=False) as draft:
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


def _is_export(folder: Path) -> bool:
    try:
        return {"factzoo", "signatures"} <= json.loads((folder / DESCRIPTION).read_bytes()).keys()
    except (OSError, ValueError, AttributeError, RecursionError):
        return False


def _export_files(folder: Path) -> IsOurs:
    """For an export without a receipt, as those of 0.1.0 are."""
    is_export = _is_export(folder)
    return lambda path: is_export and bool(_EXPORT_FILES.fullmatch(path.relative_to(folder).as_posix()))


def _check_target(folder: Path, overwrite: bool) -> None:
    if _is_export(folder):
        if not overwrite:
            raise UserError(f"{folder} already holds an export. Choose another --output, or add --overwrite.")
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} exists and is not an export. Choose a new folder for --output.")
