"""`zoo.export`."""

import shlex
from pathlib import Path
from typing import Any, Literal, get_args

from zoo.errors import UserError
from zoo.families import dispatch
from zoo.families.loading import open_for_use
from zoo.inference.export import hub
from zoo.inference.export.folder import DESCRIPTION
from zoo.inference.export.shared_copy import write_shared_copy
from zoo.inference.grounding import GroundingClassifier
from zoo.inference.loading import find_model
from zoo.progress import log
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.loading import call_settings

Format = Literal["savedmodel", "hub", "factzoo"]


def export(
    model: str | Path | None,
    output: str | Path,
    format: Format = "savedmodel",
    *,
    overwrite: bool = False,
    settings: Settings | None = None,
    **keywords: Any,
) -> dict[str, Any]:
    """Write a model for use elsewhere, as `factzoo export` does, and give the contents of its `export.json`.

    Args:
        model: A name that `zoo.load` takes. None: MODEL_NAME.
        output: A new folder.
        format: "savedmodel" for TensorFlow; "hub" for transformers and sentence-transformers; "factzoo" for a
            copy of a saved model without its log and this machine's paths.
        overwrite: Replace an earlier export.
        settings: In place of `./var.py`. Keywords override either.

    Example:
        zoo.export("nli", "published/nli", format="hub")
    """
    if format not in get_args(Format):
        raise UserError(f"There is no format called {format}. Give one of {', '.join(get_args(Format))}.")
    settings, folder = call_settings(keywords, settings), Path(output).expanduser()
    predictor = open_for_use(model, settings, exact=True)
    if isinstance(predictor, GroundingClassifier):
        raise UserError(f"{model} reads its input in a format of its own, which an export would lose.")
    if format == "savedmodel":
        description = dispatch.export(predictor, folder, overwrite)
        inputs, outputs = (", ".join(description[part]) for part in ("inputs", "outputs"))
        log.info("Wrote %s. It takes %s and gives %s; see its %s.", folder, inputs, outputs, DESCRIPTION)
        return description
    found = find_model(model, settings)
    if isinstance(found, SavedModel):
        description = (hub.export_saved if format == "hub" else write_shared_copy)(found, folder, overwrite)
    elif format == "hub":
        description = hub.export_checkpoint(found, getattr(predictor, "labels", ()), folder, overwrite)
    else:
        raise UserError(f"{model} is a checkpoint, not a model that FactZoo trained. Use --format hub.")
    log.info("Wrote %s. To publish it: hf upload OWNER/NAME %s", folder, shlex.quote(str(folder)))
    return description
