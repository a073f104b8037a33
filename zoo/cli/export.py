"""`factzoo export`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, Model, Overwrite, SettingsFile, gather_settings
from zoo.progress import log


def export(
    output: Annotated[
        Path, Option(metavar="DIR", help="A new folder. For TF Serving, end it in a version: serving/nli/1.")
    ],
    model: Model = None,
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Write a model as a TensorFlow SavedModel, which runs without FactZoo."""
    settings = gather_settings(file, assignments)
    from zoo.families import dispatch
    from zoo.families.loading import open_for_use
    from zoo.inference.export.writing import DESCRIPTION

    description = dispatch.export(open_for_use(model, settings, exact=True), output, overwrite)
    inputs, outputs = (", ".join(description[part]) for part in ("inputs", "outputs"))
    log.info("Wrote %s. It takes %s and gives %s; see its %s.", output, inputs, outputs, DESCRIPTION)
