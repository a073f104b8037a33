"""`factzoo export`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from zoo.cli.options import Assignments, Model, Overwrite, SettingsFile, gather_settings


def export(
    output: Annotated[
        Path, Option(metavar="DIR", help="A new folder. For TF Serving, end it in a version: serving/nli/1.")
    ],
    model: Model = None,
    format: Annotated[
        Literal["savedmodel", "hub", "factzoo"],
        Option(
            case_sensitive=False,
            help="savedmodel: for TensorFlow. hub: for transformers and sentence-transformers. "
            "factzoo: a copy of any trained model to share, without its log or your paths.",
        ),
    ] = "savedmodel",
    overwrite: Overwrite = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Write a model as a TensorFlow SavedModel, or as a folder to publish on the Hugging Face hub."""
    settings = gather_settings(file, assignments)
    from zoo.experiments import exporting

    exporting.export(model, output, format, overwrite=overwrite, settings=settings)
